"""CK Tile's GEMM and convolutions across upstream's changes, its targets, and operands of different types."""

import pytest
from support import NEWEST, REFERENCE_DATE, advice, config, csv_text, faults, tile_engine_config

import ckconstraints as ck

WMMA = "warp_tile_m=16 warp_tile_n=16"
GFX1250 = f"arch=gfx1250 {WMMA} warp_tile_k=32"
DEFAULT_TARGETS = "gfx908;gfx90a;gfx942;gfx950;gfx10-3-generic;gfx11-generic;gfx12-generic"


@pytest.mark.parametrize(
    ("changes", "then", "now"),
    [
        ("arch=gfx950 pipeline=comp_async k=96", "comp-async-three-loops", ""),
        ("pad_k=true k=56 k_batch=4", "split-k-too-fine", ""),
        ("pad_k=true k=48 k_batch=4", "split-k-too-fine", "split-k-too-fine"),
        ("pad_k=true k=8", "split-k-too-fine", ""),
        ("pad_k=true k=130", "k-tail-unmasked", "a-misaligned b-misaligned"),
        ("layout=ccr k=1000", "", "b-k-ragged"),
        ("layout=crr k=1000", "b-k-ragged", ""),
        ("layout=crr pad_m=true m=1002", "", "a-misaligned"),
        ("variant=streamk pad_k=true k=1000", "streamk-k-overrun", ""),
        ("dtype=bf16 m=1000 k_batch=2", "bf16-atomic-past-end", ""),
        ("dtype=bf16 m=1000 variant=streamk", "bf16-atomic-past-end", ""),
        ("dtype=bf16 m=1000 k_batch=2 arch=gfx950", "", ""),
        ("arch=gfx950 variant=grouped pipeline=comp_async", "grouped-pipeline-unfit", ""),
        ("dtype=bf8 b_dtype=fp8 warp_tile_k=32 " + WMMA, "warp-tile-absent", ""),
        ("b_dtype=int4 k_batch=2", "int4-split-k", ""),
    ],
)
def test_the_reference_tree_and_the_newest(changes, then, now):
    assert (set(faults(changes, REFERENCE_DATE)), set(faults(changes))) == (
        set(then.split()),
        set(now.split()),
    )


@pytest.mark.parametrize("strategy", ["linear", "reduction", "tree"])
@pytest.mark.parametrize(
    ("target", "then", "now"),
    [
        ("arch=gfx942", "", ""),
        (f"arch=gfx1100 {WMMA}", "streamk-flags-need-gfx9", ""),
        (f"arch=gfx12-generic {WMMA}", "streamk-flags-need-gfx9", "streamk-partials-race"),
        (GFX1250, "streamk-flags-need-gfx9", "streamk-flags-absent"),
    ],
)
def test_stream_k_reductions_on_each_target(strategy, target, then, now):
    changes = f"variant=streamk reduction_strategy={strategy} {target}"
    assert (list(faults(changes, "2026-05-20")), list(faults(changes))) == (then.split(), now.split())


def test_preshuffle_works_on_gfx1250():
    """https://github.com/ROCm/rocm-libraries/pull/10931"""
    kernel = config(f"{GFX1250} pipeline=preshufflev2 epilogue=default tile_k=64 warp_m=1 warp_n=4")
    assert ck.check("gemm", kernel).verdict == "valid"


@pytest.mark.parametrize("epilogue", ["tdm", "tdmstaged"])
def test_tdm_kernels_take_any_size_and_need_gfx1250(epilogue):
    changes = f"pipeline=comp_tdm_v1 epilogue={epilogue} m=333 n=333 k=333"
    assert set(faults(f"{GFX1250} {changes}").values()) == {"unknown"}
    assert faults(changes) == {"tdm-needs-gfx1250": "wrong-result"}


def test_merged_forward_groups_run_their_vectors_along_the_groups():
    depthwise = "num_groups_to_merge=8 specialization=filter3x3 vector_size_b=1 c=1 k=1"
    assert faults(f"{depthwise} g=32", model="conv_fwd") == {}
    assert list(faults(f"{depthwise} g=4 num_groups_to_merge=4 vector_size_a=4", model="conv_fwd")) == [
        "c-channels-misaligned"
    ]
    assert "a-channels-misaligned" in faults(f"{depthwise} g=32", "2026-02-20", "conv_fwd")


@pytest.mark.parametrize("model", ["gemm", "conv_fwd", "conv_bwd_data", "conv_bwd_weight"])
@pytest.mark.parametrize("arch", ["gfx1030", "gfx1036", "gfx10-3-generic", "gfx1010"])
def test_a_target_without_matrix_instructions_has_one_finding(model, arch):
    assert faults(f"arch={arch} tile_m=100", model=model) == {"no-matrix-unit": "unsupported"}


def test_a_list_may_be_built_for_a_target_that_cannot_run_it(write):
    report = ck.lint(
        write("kernels.csv", csv_text(f"{WMMA} warp_tile_k=16").replace("gfx942", "")), arch=DEFAULT_TARGETS
    )
    assert [each.arch for each in report.instances if each.verdict != "valid"] == ["gfx10-3-generic"]
    assert not any(each.fails(strict=True) for each in report.instances)


def test_gfx1251_is_judged_as_gfx1250():
    assert faults(f"{GFX1250} arch=gfx1251") == {}
    assert faults("arch=gfx1251") == {"instruction-absent": "wrong-result"}


def test_an_int4_b_has_its_own_vector_and_lds():
    def derived(date):
        found = ck.explain("gemm", config("b_dtype=int4 tile_k=64"), catalog=NEWEST.at(date))[0].derived
        return [found[name] for name in ("vector_size_a", "vector_size_b", "a_lds_bytes", "b_lds_bytes")]

    assert derived(REFERENCE_DATE) == [8, 32, 16384, 8192]
    assert derived(None) == [8, 32, 16384, 4096]


def test_a_mixed_kernel_covers_no_problem_of_one_type(write):
    path = write("kernels.csv", csv_text("b_dtype=int4"))
    problem = {"dtype": "fp16", "layout": "rcr", "m": 128, "n": 128, "k": 128}
    assert ck.gaps(path, problem, arch="gfx942").result == "gap"
    assert ck.gaps(path, problem | {"b_dtype": "int4"}, arch="gfx942").result == "covered"


def test_tile_engine_keeps_each_type_to_its_own_warp_tiles_on_gfx1250(cli, write):
    lengths = {"tile_k": [128], "warp_tile_m": [16], "warp_tile_n": [16], "warp_tile_k": [32, 64, 128]}
    path = write("default_config_gfx1250.json", tile_engine_config(**lengths))
    for dtype, kept in (("fp16", 1), ("fp8", 2)):
        run = cli("lint", str(path), "--arch", "gfx1250", "--dtype", dtype, "--layout", "rcr")
        assert run.status == 0 and f"keeps {kept}: {kept} valid" in run.out


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ("dtype=fp8 pipeline=comp_async tile_k=128 warp_tile_k=64", "async-8bit-short-k"),
        ("dtype=fp32 warp_tile_k=4 tile_m=256 tile_n=256", "fp32-accumulators-spill"),
        ("pipeline=comp_tdm epilogue=tdmstaged layout=rcc", "tdm-staged-needs-row-major-c"),
    ],
)
def test_tile_engine_drops_the_known_faults_of_gfx1250(changes, fault):
    assert fault in faults(f"{GFX1250} {changes}")
    assert "tile-engine-gfx1250-faults" in advice(f"{GFX1250} {changes}")
