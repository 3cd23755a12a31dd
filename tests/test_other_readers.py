"""Type strings, and aiter's tables and tuned lists."""

import ckconstraints as ck

UNIVERSAL = (
    "DeviceGemmXdlUniversal<Default, RCR> BlkSize: 256, BlkTile: 128x128x64, WaveTile: 32x32, WaveMap: 2x2, VmemReadVec: 8x8, "
    "BlkGemmPipelineScheduler: Intrawave, BlkGemmPipelineVersion: v3, BlkGemmPipelinePrefetchStages: 2, Kpack: 8"
)
WEIGHT = "DeviceGroupedConvBwdWeight_Xdl_CShuffle<256, 128, 128, 4, Default, 8, 2, 2, 8, 2, 8, 2, 1, 1, 8>+4"
TABLE = """\
raise SystemExit("this file must never be run")

class kernelInstance:
    BLOCK_SIZE: int
    MPerBLOCK: int
    NPerBLOCK: int
    KPerBLOCK: int
    WAVE_TILE_M: int
    WAVE_TILE_N: int
    WAVE_MAP_M: int
    WAVE_MAP_N: int
    CBLOCK_TRANSFER: list[int]
    ABLOCK_TRANSFER: list[int]
    BBLOCK_TRANSFER: list[int]
    CBLOCK_SPV: list[int]
    CSHUFFLE_MX_PER_WAVE_PERSHUFFLE: int
    CSHUFFLE_NX_PER_WAVE_PERSHUFFLE: int
    LOOP_SCHED: str
    PIPELINE_VERSION: int

kernels = {
    0: kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [8, 8, 1], 1, 1, "Intrawave", 3),
    1: kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [8, 8, 1], 1, 1, "Interwave", PIPELINE_VERSION=3),
    2: kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [8, 8, 1], 1, 1, "Intrawave", 3),
    3: kernelInstance(threads(), 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [8, 8, 1], 1, 1, "Intrawave", 3),
}
kernels_950 = {
    -1: kernelInstance(256, 128, 64, 128, 32, 32, 2, 1, [1, 32, 1, 8], [8, 32, 1], [8, 32, 1], [8, 8, 1], 1, 1, "Intrawave", 3),
}
"""
NAME = "a8w8_rowwise_256x128x64x128_32x32_2x1_8x32x1_8x32x1_1x32x1x8_8x8x1_1x1_intrawave_v3"


def test_a_type_string_is_partial_and_says_what_is_missing():
    (found,) = ck.explain(UNIVERSAL, {"arch": "gfx942", "dtype": "fp16"})
    assert found.verdict == "unknown" and "a_cluster" in found.findings[0].message
    assert ck.check("xdl_gemm", found.config | found.completion).verdict == "valid"


def test_a_log_of_type_strings(write):
    too_small = UNIVERSAL.replace("WaveMap: 2x2", "WaveMap: 8x2")
    log = f"found 3 instances\nPerf: 0.2 ms, 9 TFlops, 80 GB/s, {UNIVERSAL}, KBatch 1\n{too_small}\n{WEIGHT}\nDeviceGemmDl<256, 128>\n{WEIGHT[:50]}\n"
    report = ck.lint(write("run.log", log), arch="gfx942", dtype="fp16")
    assert [(each.line, each.model, each.verdict) for each in report.instances] == [
        (2, "xdl_gemm", "unknown"),
        (3, "xdl_gemm", "invalid"),
        (4, "xdl_conv_bwd_weight", "unknown"),
        (5, None, "unknown"),
    ]
    assert [error.line for error in report.errors] == [6]


def test_aiter_table_in_the_order_of_its_own_class(write):
    report = ck.lint(write("ck_gemm_a8w8/gemm_a8w8_common.py", TABLE), arch="gfx942")
    assert [(each.verdict, [found.rule for found in each.findings]) for each in report.instances] == [
        ("valid", []),
        ("invalid", ["pipeline-unavailable"]),
        ("valid", ["duplicate-instance"]),
        ("unknown", ["unresolved-argument"]),
    ]
    assert (report.instances[0].config["ak1"], report.excluded) == (16, 1)


def test_an_aiter_kernel_that_is_not_modelled(write):
    assert ck.lint(write("ck_moe/moe_common.py", TABLE), arch="gfx950").not_modelled == {"aiter ck_moe": 5}


def test_tuned_rows_are_judged_with_their_problems(write):
    lines = [
        "gfx,M,N,K,libtype,splitK,kernelName",
        f"gfx942,100,128,1024,ck,1,{NAME}",
        f"gfx950,128,128,1024,ck,2,{NAME}",
        "gfx942,1,1,1,asm,0,other",
    ]
    first, second = ck.lint(write("tuned.csv", "\n".join(lines))).instances
    assert (first.verdict, first.config["gemm_spec"], first.config["k_batch"]) == ("valid", "mnk_padding", 2)
    assert (second.arch, second.findings[0].rule) == ("gfx950", "too-few-k-loops")
