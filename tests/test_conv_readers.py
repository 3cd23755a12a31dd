import json

import pytest
from support import config

import ckconstraints as ck

OPS = "PassThrough,PassThrough,PassThrough"


def transfers(a, b, c):
    return (
        ",".join(f"Seq(4,16,1),Seq(1,0,2),Seq(1,0,2),2,{size},8,true" for size in (a, b))
        + f",1,1,Seq(1,16,1,4),{c}"
    )


TENSORS = f"2,NHWGC,GKYXC,EmptyTuple,NHWGK,fp16,fp16,fp32,fp16,EmptyTuple,fp16,{OPS}"
WEIGHT = f"2,NHWGC,GKYXC,NHWGK,fp16,fp16,fp16,fp32,{OPS},Default"
CORE = f"128,64,128,32,8,8,32,32,2,2,{transfers(4, 2, 8)}"
WEIGHT_CORE = f"8,32,32,2,2,{transfers(4, 2, 8)}"
NATIVE = "2,Default,NHWGC,GKYXC,EmptyTuple,NHWGK,4,2,{c},1,0,0,64,128,32,1,2,1,32,32,16,fp16,fp16,MEMORY,Interwave,0,1,fp32,fp16,EmptyTuple,PassThrough"
EXPLICIT = (
    "DeviceGroupedConvBwdWeight_Explicit_Xdl<DeviceBatchedGemmXdlUniversal<Default, CRR> BlkSize: 128, BlkTile: 64x128x32, "
    "WaveTile: 32x32, K1: 8x4, WaveMap: 2x2, VmemReadVec: 4x2xSeq(1), BlkGemmPipelineScheduler: Intrawave, "
    "BlkGemmPipelineVersion: v3, BlkGemmPipelinePrefetchStages: 2>"
)
FORWARD = (
    f"DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle<{TENSORS},OddC,MNKPadding,1,{CORE},fp16,fp16,Default,1>"
)
LINES = {
    FORWARD: {"pipeline": "compv1", "specialization": "default", "vector_size_c": 8},
    f"DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor<{TENSORS},Default,MNKPadding,1,{CORE},fp16,fp16,Default>": {
        "split_image": True
    },
    f"DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<{TENSORS},Default,MNKPadding,{CORE},Intrawave,v5,fp16,fp16,false,1>": {
        "pipeline": "compv6"
    },
    f"DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<{TENSORS},Default,MNKPadding,{CORE},Intrawave,v4,fp16,fp16,true,1>": {
        "pipeline": "comp_async",
        "double_smem_buffer": True,
    },
    f"DeviceGroupedConvBwdWeight_Xdl_CShuffle<{WEIGHT},128,64,128,4,{WEIGHT_CORE},fp16,fp16,1,1>": {
        "pipeline": "compv1"
    },
    f"DeviceGroupedConvBwdWeight_Xdl_CShuffleV3<{WEIGHT},128,64,128,32,{WEIGHT_CORE},Interwave,v2,fp16,fp16,0,2>": {
        "pipeline": "mem",
        "scheduler": "interwave",
        "num_groups_to_merge": 2,
    },
    f"DeviceGroupedConvBwdWeightTwoStage_Xdl_CShuffle<{WEIGHT},128,64,128,32,{WEIGHT_CORE},Intrawave,v1,4,fp16,fp16,1,1>": {
        "two_stage": True,
        "num_groups_to_merge": 4,
    },
    "DeviceGroupedConvBwdDataMultipleD_Xdl_CShuffle<2,NHWGK,GKYXC,EmptyTuple,NHWGC,fp16,fp16,fp32,EmptyTuple,fp16,"
    f"{OPS},Default,1,1,1,{CORE},1,Default,fp16,fp16,1,1>": {"scheduler": "intrawave"},
    EXPLICIT: {"explicit_gemm": True, "two_stage": True, "pipeline": "compv3", "vector_size_c": 1},
    f"GroupedConvolutionForwardKernel<{NATIVE.format(c=8)}>": {"pipeline": "mem"},
    f"GroupedConvolutionBackwardWeightKernel<{NATIVE.format(c=1)},0>": {"two_stage": True},
    f"GroupedConvolutionBackwardWeightKernel<{NATIVE.format(c=1)},1,1,1>": {
        "two_stage": False,
        "streamk_reduction_strategy": "linear",
        "streamk_persistent": True,
    },
}
TILE = {"tile_m": 64, "tile_n": 128, "tile_k": 32, "warp_m": 1, "warp_n": 2, "warp_k": 1, "warp_tile_k": 16}


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.partition("<")[0])
def test_a_line_becomes_the_kernel_that_upstream_generates(write, line):
    report = ck.lint(write("nhwgc_bf16.conf", f"# a comment\n\n{line}\n"), arch="gfx950")
    assert report.errors == []
    (found,) = report.instances
    expected = TILE | {"dtype": "bf16", "vector_size_a": 4, "vector_size_b": 2} | LINES[line]
    assert found.line == 3 and {name: found.config[name] for name in expected} == expected


def test_the_wave_size_comes_from_the_target(write):
    report = ck.lint(write("nhwgc_fp16.conf", FORWARD), arch="gfx942,gfx1201")
    assert [(each.config["warp_k"], each.verdict) for each in report.instances] == [
        (1, "valid"),
        (2, "invalid"),
    ]


def test_depthwise_is_unknown(write):
    write("d/ngchw_depthwise.conf", "GroupedConvolutionForwardDepthwise<8,8,3,1,1,1,1,4,2,2,1,1>")
    path = write(
        "d/ngchw_fp16.json", '{"variant": "forward_depthwise", "instances": [{"id": 0, "tile_h": 8}]}'
    )
    assert ck.lint(path.parent, arch="gfx942").summary == {"valid": 0, "invalid": 0, "unknown": 2}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (FORWARD[:-30], "cut off"),
        (FORWARD.replace(",Default,1>", ",Default>"), "takes 49 arguments here, not 48"),
        (FORWARD.replace("ABD", "AD"), "did you mean"),
        (FORWARD.replace("32,32,2,2", "32,32,4,2"), "divides by zero"),
    ],
    ids=["cut", "short", "name", "waves"],
)
def test_a_bad_line_hides_no_other(write, line, message):
    report = ck.lint(write("nhwgc_fp16.conf", f"{FORWARD}\n{line}\n{FORWARD}"), arch="gfx942")
    assert [each.line for each in report.instances] == [1, 3]
    assert report.errors[0].line == 2 and message in report.errors[0].message


def test_dispatcher_list(cli, write):
    kernel = {
        key: value for key, value in config("", "conv_bwd_weight").items() if key not in ("arch", "dtype")
    }
    kernel |= {"id": 0, "streamk_reduction_strategy": None}
    listed = [
        kernel,
        kernel | {"tile_m": "wide"},
        kernel | {"streamk_enabled": True, "streamk_reduction_strategy": "TREE", "tile_m": 96},
    ]
    header = {"variant": "bwd_weight", "ndim_spatial": 3, "layout": "ndhwgc", "datatype": "bf16"}
    path = write("ndhwgc_bf16.json", json.dumps(header | {"instances": listed}, indent=1))
    report = ck.lint(path, arch="gfx942", layout="rcr")
    assert [(each.model, each.verdict, each.config["dtype"]) for each in report.instances] == [
        ("conv_bwd_weight", "valid", "bf16"),
        ("conv_bwd_weight", "invalid", "bf16"),
    ]
    assert "tile_m must be a whole number" in report.errors[0].message
    assert cli("explain", f"{path}:{report.instances[1].line + 3}", "--arch", "gfx942").status == 1
