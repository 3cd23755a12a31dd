import pytest
from support import NEWEST, config, csv_text, values, words

import ckconstraints as ck

NAME = "gemm_universal_fp16_rcr_compv3_cshuffle_intrawave_False_False_False_False_192x128x32_2x2x1_32x32x16"


def explain(changes, **options):
    (found,) = ck.explain("gemm", config(changes), **options)
    return found


def test_text_gives_effect_numbers_source_and_fix(cli):
    run = cli("explain", NAME, "--arch", "MI300X")
    assert run.status == 1 and run.out.startswith("invalid on gfx942\n")
    for part in (
        "computes wrong results",
        "tile_m 192 / (warp_m 2 * warp_tile_m 32)",
        "cshuffle_epilogue.hpp",
        "tile_m=128",
    ):
        assert part in run.out


def test_json_of_a_valid_kernel(cli):
    run = cli("explain", "gemm", *words(), "--format", "json")
    (found,) = run.json["instances"]
    assert run.status == 0 and run.json["summary"] == {"valid": 1, "invalid": 0, "unknown": 0}
    assert {"lds_bytes": 16384, "vector_size_a": 8, "vector_size_c": 8}.items() <= found["derived"].items()
    assert "repairs" not in found and found["properties"] == {}


def test_every_root_cause_and_no_consequence():
    found = explain("scheduler=interwave tile_m=32")
    assert [each.rule for each in found.findings if each.effect != "advice"] == [
        "scheduler-unavailable",
        "tile-m-misfit",
    ]


@pytest.mark.parametrize(
    "changes", ["tile_m=192", "warp_tile_k=64", "scheduler=interwave tile_m=100", "dtype=fp32"]
)
def test_repairs_work_and_keep_the_target_and_type(changes):
    found = explain(changes)
    assert found.repairs and len({len(each) for each in found.repairs}) == 1
    for repair in found.repairs:
        assert repair.keys().isdisjoint(["arch", "dtype", "layout"])
        assert ck.check("gemm", config(changes) | repair).verdict == "valid"


def test_nearest_repair_comes_first():
    assert explain("tile_m=120").repairs[0] == {"tile_m": 128}


def test_keep_pins_a_parameter():
    repairs = explain("tile_m=192", keep=["tile_m"]).repairs
    assert repairs and all("tile_m" not in each for each in repairs)


def test_no_repair_exists(cli):
    run = cli("explain", "gemm", *words("arch=gfx1100 dtype=fp32"), "--format", "json")
    assert run.status == 1 and run.json["instances"][0]["repairs"] == []


def test_partial_configuration_is_completed():
    given = values("arch=gfx1201 dtype=fp8 tile_m=96")
    (found,) = ck.explain("gemm", given)
    assert found.verdict == "unknown" and found.completion.keys().isdisjoint(given)
    assert ck.check("gemm", given | found.completion).verdict == "valid"


def test_partial_configuration_gets_its_minimal_conflict():
    (found,) = ck.explain(
        "gemm", values("arch=gfx942 dtype=fp16 tile_m=128 layout=rcr pipeline=compv3 scheduler=interwave")
    )
    assert found.verdict == "invalid"
    assert found.conflict.choices == {"pipeline": ("compv3",), "scheduler": ("interwave",)}


def test_file_and_line_with_an_override(cli, write):
    path = write("a.csv", csv_text("", "tile_m=192"))
    assert [cli("explain", f"{path}:{line}").status for line in (2, 3)] == [0, 1]
    assert cli("explain", f"{path}:3", "epilogue=default").status == 0
    assert "the nearest is on line 3" in cli("explain", f"{path}:9").err


def test_each_target_is_explained():
    found = ck.explain("gemm", config() | {"arch": "gfx942;GFX1100"})
    assert [(each.arch, each.verdict) for each in found] == [("gfx942", "valid"), ("gfx1100", "invalid")]


def test_unmodelled_is_unknown_with_its_reason():
    found = explain("dtype=fp4")
    assert found.verdict == "unknown" and "fp4" in found.findings[0].message


def test_running_out_of_time_is_undecided(cli):
    run = cli("explain", "gemm", "arch=gfx942", "--timeout", "0")
    assert run.status == 3 and "Undecided" in run.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["gemm", "tile_m=64"], "no target given"),
        (["gemm", "arch=gfx943"], "unknown target 'gfx943' (known: "),
        (["gem", "arch=gfx942"], "did you mean 'gemm'"),
        (["gemm", "arch=gfx942", "tile_mm=64"], "did you mean 'tile_m'"),
        (["gemm", "arch=gfx942", "tile_m=big"], "whole number"),
        (["gemm", "arch=gfx942", "tile_m=0"], "legal range"),
        (["gemm", "arch=gfx942", "tile_m=64,128"], "enumerate takes several"),
        (["gemm", "arch=gfx942", "lds_bytes=1"], "cannot be set"),
        (["gemm", "arch=gfx942", "--ck", "May"], "YYYY-MM-DD"),
        (["gemm", "--arhc", "gfx942"], "did you mean '--arch'"),
    ],
)
def test_bad_usage(cli, arguments, message):
    run = cli("explain", *arguments)
    assert (run.status, run.out) == (2, "") and message in run.err and run.err.count("\n") == 1


def test_every_model_has_a_valid_example():
    for name in NEWEST.names():
        assert ck.check(name, NEWEST.model(name).example).verdict == "valid"
