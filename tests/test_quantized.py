"""The classic quantized and MoE kernels, as aiter and CK's lists write them, and their public incidents."""

import pytest
from support import SAMPLES

import ckconstraints as ck

BLOCK = "a8w8_blockscale_1x128x128_256x64x64x128_16x16_32x32_1x1_8x32x1_8x32x1_1x32x1x8_8_1x1_intrawave_v3"
SHUFFLED = "a8w8_blockscale_bpreshuffle_1x128x128_256x64x128x128_16x16_16x16_8x32x1_8x32x1_1x32x1x8_8_2x1_intrawave_v1"
MXFP4 = "a4w4_blockscale_256x64x128x128_16x16_16x16_8x32x1_8x32x1_1x32x1x8_8_2x2_intrawave_v3"
MOE_TABLE = SAMPLES / "gemm_moe_ck2stages_common.py"


def moe(stage, tile="256x32x128x128_1x4", operation="MulABScale", version=1, types="F8_F8_B16"):
    activation = "_silu" if stage == 1 else ""
    return f"moe_ck2stages_gemm{stage}_{tile}_{operation}_v{version}_Nswizzle0_Quant2_MulRoutedWeight0{activation}_{types}"


def rules(instance):
    return [each.rule for each in instance.findings]


@pytest.mark.parametrize(
    ("name", "row", "expected"),
    [
        (BLOCK, "gfx942,100,1000,1024,1", []),
        (BLOCK, "gfx942,64,64,256,0", ["scaled-too-few-k-loops"]),
        (BLOCK, "gfx942,64,64,1152,1", ["depth-misses-tile"]),
        (BLOCK, "gfx942,64,64,1168,1", ["split-cuts-scale-block"]),
        (BLOCK.replace("64x64x128", "64x64x256"), "gfx942,64,64,1024,0", ["v3-takes-one-scale"]),
        (SHUFFLED, "gfx950,3,256,128,0", []),
        (SHUFFLED, "gfx950,3,256,128,3", ["split-never-received"]),
        (SHUFFLED, "gfx950,3,192,128,0", ["width-misses-tile"]),
        (MXFP4, "gfx950,1,1024,1792,0", []),
        *[(MXFP4, f"gfx950,1,1024,{k},0", ["depth-misses-tile"]) for k in (1664, 1824, 1856)],  # aiter 4176
        (MXFP4, "gfx942,1,1024,1792,0", ["compiled-out"]),
    ],
)
def test_a_tuned_gemm_row(write, name, row, expected):
    (found,) = ck.lint(write("tuned.csv", f"gfx,M,N,K,splitK,kernelName\n{row},{name}\n")).instances
    assert rules(found) == expected


def test_repeats_that_a_name_leaves_out_fit_its_shuffle():
    (found,) = ck.explain(SHUFFLED, arch="gfx942")
    assert (found.config["m_xdl_per_wave"], found.config["n_xdl_per_wave"]) == (4, 2)
    name = "a8w8_bpreshuffle_256x32x64x512_16x16_16x16_32x8x1_32x8x1_1x32x1x8_8x8x1_1x2_intrawave_v1"
    (found,) = ck.explain(name, arch="gfx942")
    assert (found.verdict, found.config["m_xdl_per_wave"], found.config["n_xdl_per_wave"]) == ("valid", 1, 2)


SPLIT = moe(1, operation="MulABScaleExpertWeightA8W8blkscaleSplitk")
SCALED = moe(2, operation="MulABScaleExpertWeightA8W8blkscale")
FP4 = {"operation": "MulABScaleShuffled", "version": 3, "types": "FP4X2_FP4X2_B16"}


@pytest.mark.parametrize(
    ("inter_dim", "block_m", "ksplit", "names", "expected"),
    [
        (384, 32, 0, [moe(1), moe(2)], [[], []]),
        (192, 32, 0, [moe(1), moe(2)], [["width-misses-tile"], ["depth-misses-tile"]]),
        (384, 64, 0, [moe(1), moe(2)], [["block-m-mismatch"]] * 2),
        (384, 32, 0, [moe(2), moe(1)], [["stage-in-wrong-column"]] * 2),
        (384, 32, 4, [moe(1), moe(2)], [["ksplit-never-received"], []]),
        (384, 32, 8, [SPLIT, SCALED], [[], []]),
        (384, 32, 7, [SPLIT, SCALED], [["ksplit-misses-tiles"], []]),
        (384, 32, 8, [SPLIT.replace("Splitk", ""), SCALED], [["scaled-split-unavailable"], []]),
        (384, 32, 0, [moe(1, **FP4), moe(2, **FP4)], [[], ["depth-misses-tile"]]),  # aiter 2191
        (384, 32, 0, ["_ZN5aiter3fooE", moe(2, "256x32x64x64_1x4")], [["k-pack-misfit"]]),
        (384, 32, 0, [moe(1), "Null"], [[]]),
    ],
)
def test_each_stage_of_a_tuned_moe_row_is_an_instance(write, inter_dim, block_m, ksplit, names, expected):
    header = "cu_num,token,model_dim,inter_dim,expert,topk,block_m,ksplit,kernelName1,kernelName2,_tag"
    report = ck.lint(
        write("fmoe.csv", f"{header}\n256,16,4096,{inter_dim},8,2,{block_m},{ksplit},{','.join(names)}\n")
    )
    assert [rules(each) for each in report.instances] == expected and not report.errors
    faulty = [bool(each) and each != ["ksplit-never-received"] for each in expected]
    assert [each.verdict == "invalid" for each in report.instances] == faulty
    if expected[0] == ["block-m-mismatch"]:
        assert [each.fix for each in ck.diagnostics(report)] == [
            None
        ]  # no change to the kernel alone mends the row


def test_a_layer_needs_a_kernel_for_both_stages():
    def ask(inter_dim):
        return ck.applicable(MOE_TABLE, {"dtype": "fp4", "inter_dim": inter_dim}, arch="gfx950").problems[0]

    assert (ask(384).result, ask(384).unserved) == ("gap", [{"stage": 2}])
    assert (ask(512).result, ask(512).unserved) == ("runnable", [])


def test_an_untuned_moe_list_sets_aside_other_types_and_scales(write):
    text = "token,model_dim,inter_dim,expert,topk,dtype,q_dtype_a,q_dtype_w,q_type\n" + "".join(
        f"64,5120,384,96,6,torch.bfloat16,torch.{dtype},torch.{dtype},QuantType.{scales}\n"
        for dtype, scales in [("float8_e4m3fn", "per_1x128"), ("float4_e2m1fn_x2", "per_1x32")]
    )
    report = ck.applicable(MOE_TABLE, problems=write("untuned_fmoe.csv", text), arch="gfx950")
    assert [each.result for each in report.problems] == ["runnable", "gap"]
    assert {each.config["variant"] for each in report.problems[0].instances if each.verdict == "valid"} == {
        "moe_blockscale"
    }


@pytest.mark.parametrize(("date", "expected"), [("2025-07-04", ["moe-too-few-k-loops"]), ("2026-01-10", [])])
def test_int4_experts_of_width_256(date, expected):
    """aiter 614."""
    name = moe(2, operation="MulABScaleExpertWeightWin4", types="F8_I4_B16")
    (found,) = ck.explain(name, {"inter_dim": 256}, arch="gfx942", catalog=ck.Catalog(ck=date))
    assert rules(found) == expected


def test_a_block_scale_tile_within_one_scale():
    """RL 7920: tiles of 32 for inter_dim=160."""
    (found,) = ck.explain(SCALED, arch="gfx942")
    small = {
        "block_size": 64,
        "n_per_block": 32,
        "k_per_block": 32,
        "ak1": 8,
        "bk1": 8,
        "a_cluster": "4x16x1",
        "c_cluster": "1x8x1x8",
    }
    small |= {"a_src_vector": 8, "a_dst_vector": 8, "b_src_vector": 8, "inter_dim": 160}
    assert rules(ck.check("xdl_moe", found.config | small)) == ["scale-k-outruns-tile"]


@pytest.mark.parametrize("name", [BLOCK, SHUFFLED, MXFP4, moe(1), SPLIT, moe(2, **FP4)])
def test_a_kernel_reads_back_from_its_cpp(write, name):
    from ckconstraints.readers.cpp.templates import template_for

    (kernel,) = ck.explain(name, arch="gfx950")
    catalog = ck.Catalog()
    line = template_for(catalog.model(kernel.model), kernel.config["variant"], catalog).line(kernel.config)
    (found,) = ck.lint(write("list.hpp", f"using kernels = std::tuple<{line}>;\n"), arch="gfx950").instances
    assert (found.verdict, found.config) == ("valid", kernel.config)


def test_suggestions_are_written_as_rows_of_the_table(cli, write):
    run = cli(
        "suggest", MOE_TABLE, "--arch", "gfx950", "dtype=fp8", "stage=2", "inter_dim=384", "--format", "aiter"
    )
    assert run.out == "0: kernelInstanceGEMM2(128, 32, 128, 128, 1, 2, 1),\n"


def test_a_tile_length_in_packed_elements(write):
    transfer = "S<16, 4, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 1, 1, true"
    text = f"""using F6 = ck::f6x16_pk_t;
    constexpr int KPerBlock = 256 / ck::packed_size_v<F6>;
    using kernels = std::tuple<DeviceGemmMX_Xdl_CShuffleV3<Row, Col, Row, F6, int, F6, int, F16, F32, F16,
        PassThrough, PassThrough,
        PassThrough, GemmSpecialization::Default, 32, 64, 32, 32, KPerBlock, 1, 1, 16, 16, 2, 2, {transfer}, {transfer}, 2, 2,
        S<1, 16, 1, 4>, 8>>;
    """
    (found,) = ck.lint(write("list.hpp", text), arch="gfx950").instances
    assert (found.verdict, found.config["k_per_block"]) == ("valid", 16)
