"""Upstream GEMM failures, each with a near miss."""

from collections import Counter
from itertools import product

from support import NEWEST, REFERENCE, REFERENCE_DATE, advice, config, faults

import ckconstraints as ck

STREAM_K = "gemm_fp16_rcr_compv3_cshuffle_intrawave_Atomic_False_False_False_True_256x256x32_2x2x1_"


def test_stream_k_list_has_four_warp_tiles():
    """https://github.com/ROCm/rocm-libraries/pull/5213"""
    space = config("variant=streamk persistent=true tile_m=256 tile_n=256")
    space |= {"warp_tile_m": "16,32", "warp_tile_n": "16,32", "warp_tile_k": "8,16,32"}
    found = ck.configurations("gemm", space, catalog=REFERENCE)
    tiles = [tuple(each[f"warp_tile_{axis}"] for axis in "mnk") for each in found]
    assert tiles == [(16, 16, 16), (16, 16, 32), (32, 32, 8), (32, 32, 16)]


def test_stream_k_list_is_checked_for_every_target(write):
    path = write("gemm_kernel_list.txt", f"{STREAM_K}16x16x8\n{STREAM_K}16x16x16\n")
    report = ck.lint(path, arch="gfx90a:xnack+;gfx942")
    assert [(each.line, each.arch, each.verdict) for each in report.instances] == [
        (1, "gfx90a", "invalid"),
        (1, "gfx942", "invalid"),
        (2, "gfx90a", "valid"),
        (2, "gfx942", "valid"),
    ]
    assert report.instances[1].findings[0].rule == "warp-tile-absent"


def test_shuffle_step_must_divide_the_repeat():
    """https://github.com/ROCm/rocm-libraries/issues/9684"""
    assert faults("tile_m=192") == {"shuffle-step-misfit": "wrong-result"}
    for near in ("epilogue=default", "warp_tile_m=16 warp_tile_n=16", "warp_m=1 warp_n=4"):
        assert faults(f"tile_m=192 {near}") == {}


def test_the_116_kernels_that_were_run():
    """Every tile_m=192 kernel with four waves and a square warp tile that builds: 26 were wrong, 90 right."""
    catalog, outcomes = NEWEST.at("2026-07-22"), Counter()
    for n, k, (pipeline, scheduler), (warp_m, warp_n), (mn, warp_tile_k) in product(
        (64, 128, 256),
        (64, 128),
        [("compv3", "intrawave"), ("compv4", "intrawave"), ("mem", "intrawave"), ("mem", "interwave")],
        [(1, 4), (2, 2), (4, 1)],
        [(16, 16), (16, 32), (32, 8), (32, 16)],
    ):
        kernel = config(
            f"variant=batched tile_m=192 tile_n={n} tile_k={k} pipeline={pipeline} scheduler={scheduler} "
            f"warp_m={warp_m} warp_n={warp_n} warp_tile_m={mn} warp_tile_n={mn} warp_tile_k={warp_tile_k}"
        )
        found = ck.check("gemm", kernel, catalog=catalog)
        if all(each.effect != "compile-error" for each in found.findings):
            outcomes[found.verdict, warp_m == 2 and mn == 32] += 1
    assert outcomes == {("invalid", True): 26, ("valid", False): 90}


def test_odd_n_repeat_is_only_advice():
    assert faults("tile_n=192") == {}
    assert "odd-repeat-guard" in advice("tile_n=192")


def test_instruction_that_the_target_lacks():
    """https://github.com/ROCm/rocm-libraries/pull/9978"""
    fp8 = "dtype=fp8 tile_k=128 warp_tile_m=16 warp_tile_n=16"
    assert faults(f"{fp8} warp_tile_k=128") == {"instruction-absent": "wrong-result"}
    assert faults(f"{fp8} warp_tile_k=32") == faults(f"{fp8} warp_tile_k=128 arch=gfx950") == {}


def test_eight_waves_in_compv3():
    """https://github.com/ROCm/rocm-libraries/issues/11161"""
    eight = "warp_m=2 warp_n=4"
    assert faults(eight) == {"compv3-eight-waves": "wrong-result"}
    assert (
        faults(eight, REFERENCE_DATE)
        == faults(f"{eight} pipeline=mem")
        == faults(f"{eight} pipeline=compv4")
        == {}
    )
    gfx12 = f"{eight} arch=gfx1201 warp_tile_m=16 warp_tile_n=16"
    assert faults(gfx12, "2026-08-01") == {"compv3-eight-waves-gfx12": "wrong-result"}
    assert faults(gfx12, "2026-09-01") == {}


def test_tile_engine_judges_every_tile_as_compv4():
    """https://github.com/ROCm/rocm-libraries/pull/8123"""
    assert faults("tile_k=128", REFERENCE_DATE) == {}
    assert "tile-engine-lds-as-compv4" in advice("tile_k=128", REFERENCE_DATE)
    assert "tile-engine-lds-as-compv4" not in advice("tile_k=64", REFERENCE_DATE) | advice("tile_k=128")
