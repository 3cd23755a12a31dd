"""prove, gaps and diff."""

from itertools import product
from math import gcd

import pytest
from support import config, csv_text, words

import ckconstraints as ck

PAIR = "format: 1\nmodel: pair\nparameters:\n  a: {range: 0..%d}\n  b: {range: 0..%d}\n"


def test_a_bound_is_proved_and_a_tighter_one_refuted(cli):
    ask = ("prove", "gemm", "--arch", "gfx942", "dtype=fp16", "layout=rcr", "--format", "json", "--claim")
    proved, refuted = cli(*ask, "lds_bytes <= 65536"), cli(*ask, "lds_bytes < 65536")
    assert (proved.status, proved.json["result"], proved.json["witness"]) == (0, "proved", None)
    assert (refuted.status, refuted.json["result"]) == (1, "refuted")
    (found,) = ck.explain("gemm", refuted.json["witness"])
    assert (found.verdict, found.derived["lds_bytes"]) == ("valid", 65536)


def test_a_claim_over_every_problem_size():
    assert ck.prove("gemm", "k % 32 == 0", config() | {"k_batch": 1}).result == "proved"
    proof = ck.prove("gemm", "k % 32 == 0", config("pad_k=true") | {"k_batch": 1})
    assert proof.result == "refuted" and proof.witness["k"] % 32
    assert ck.check("gemm", proof.witness).verdict == "valid"


def test_an_assumption_narrows_the_claim():
    given = config("tile_m=64,128,256")
    assert ck.prove("gemm", "m_repeat >= 2", given).witness["tile_m"] == 64
    assert ck.prove("gemm", "m_repeat >= 2", given, assume="tile_m > 64").result == "proved"


def test_a_claim_about_nothing_says_so(cli):
    run = cli("prove", "gemm", *words("tile_m=192"), "--claim", "tile_m == 0")
    assert "nothing valid meets" in (run.out + run.err).lower()


def test_an_undefined_claim_is_not_proved():
    assert ck.prove("gemm", "tile_m / (warp_k - 1) >= 0", config()).result == "refuted"


@pytest.mark.parametrize("most", [300, 2**31 - 1])
def test_a_gcd_of_two_long_ranges(write, most):
    catalog = ck.Catalog(models=[write("m/pair.yaml", PAIR % (most, most)).parent])
    witness = ck.prove("pair", "gcd(a, b) != 12", assume="a > b and b > 12", catalog=catalog).witness
    assert gcd(witness["a"], witness["b"]) == 12
    assert ck.prove("pair", "gcd(a, b) == 0", assume="a + b == 0", catalog=catalog).result == "proved"
    proof = ck.prove("pair", "gcd(a, b) == 6", assume="a == 12 and b == 18", catalog=catalog, timeout=3)
    assert proof.result == "proved" or (most > 300 and proof.result == "undecided")  # as Z3 4.13 leaves it


@pytest.mark.parametrize("command", ["prove", "gaps", "diff"])
def test_no_time_is_undecided(cli, write, command):
    arguments = {
        "prove": ["gemm", "--arch", "gfx942", "--claim", "lds_bytes <= 65536"],
        "gaps": [write("a.csv", csv_text("")), "m=1..4096", "n=1..4096", "k=1..4096"],
        "diff": ["gemm", "--arch", "gfx942,gfx950"],
    }[command]
    run = cli(command, *arguments, "--timeout", "0")
    assert run.status == 3 and "undecided" in (run.out + run.err).lower()


@pytest.mark.parametrize("kernels", [[""], ["", "pad_m=true"], ["tile_m=64", "pad_m=true pad_k=true"]])
@pytest.mark.parametrize(
    "sizes", ["m=64..512:64 n=128 k=64..256:32", "m=1..70 n=128,256 k=64..128:8", "m=128,256 n=128 k=128"]
)
def test_gaps_agrees_with_trying_every_problem(write, kernels, sizes):
    given = dict(word.split("=") for word in sizes.split())
    domains = ck.Catalog().model("gemm").read_many(given)
    missed = [
        problem
        for values in product(*domains.values())
        if (problem := dict(zip(domains, values, strict=True)))
        and all(ck.check("gemm", config(each) | problem).verdict != "valid" for each in kernels)
    ]
    found = ck.gaps(write("a.csv", csv_text(*kernels)), given)
    assert found.result == ("gap" if missed else "covered")
    assert not missed or {name: found.witness[name] for name in domains} in missed


def test_one_gap_in_a_billion_problems_is_found_and_can_be_closed(cli, write):
    path = write("a.csv", csv_text("pad_m=true pad_n=true pad_k=true"))
    sizes = ("m=1..8192", "n=8..8192:8")
    assert cli("gaps", path, *sizes, "k=128..8192:8").status == 0
    run = cli("gaps", path, *sizes, "k=8188,8192", "--format", "json")
    assert (run.status, run.json["result"], run.json["witness"]["k"]) == (1, "gap", 8188)


def test_diff_counts_what_listing_both_sides_finds(cli):
    given = config("tile_m=128,256 tile_n=128,256 tile_k=64,128,256 warp_tile_k=8,16,32")
    sides = {
        arch: {
            tuple(value for name, value in each.items() if name != "arch")
            for each in ck.configurations("gemm", given | {"arch": arch})
        }
        for arch in ("gfx942", "gfx950")
    }
    run = cli(
        "diff",
        "gemm",
        *[f"{name}={value}" for name, value in (given | {"arch": "gfx942,gfx950"}).items()],
        "--format",
        "json",
    )
    assert run.json["only"] == {
        "gfx942": len(sides["gfx942"] - sides["gfx950"]),
        "gfx950": len(sides["gfx950"] - sides["gfx942"]),
    }
    assert run.json["only"]["gfx950"] > 0


def test_diff_of_two_versions_names_the_rule(cli):
    run = cli(
        "diff",
        "conv_fwd",
        *words("pipeline=compv3,compv6", "conv_fwd"),
        "--ck",
        "2026-01-10",
        "--ck",
        "2026-12-01",
    )
    assert run.status == 0 and "compv6" in run.out


@pytest.mark.parametrize(
    "sides", [["--arch", "gfx942"], ["--arch", "gfx942,gfx950,gfx90a"], ["--arch", "gfx942,MI300X"]]
)
def test_diff_needs_two_sides(cli, sides):
    run = cli("diff", "gemm", *sides)
    assert run.status == 2 and "two different targets" in run.err


def test_a_users_long_range_is_never_listed(write):
    rule = "rules:\n  - {id: r, effect: compile-error, require: a % 7 == 3 and b > a, message: no}\n"
    catalog = ck.Catalog(models=[write("m/pair.yaml", PAIR % (2**31 - 1, 2**31 - 1) + rule).parent])
    assert ck.explain("pair", {"a": 1_000_000, "b": 5}, catalog=catalog)[0].repairs == [{"a": 3}]
    assert ck.prove("pair", "b > 3", catalog=catalog).result == "proved"
    assert ck.audit("pair", catalog=catalog).remarks == []


def test_the_odd_repeat_guard_differs_from_the_cause_in_each_direction():
    def broken(model, witness):
        return {each.rule for each in ck.check(model, witness).findings}

    kind = {"arch": "gfx942", "dtype": "fp16"}
    sound = kind | {"tile_n": 224, "warp_n": 1, "warp_tile_n": 32}
    dropped = ck.prove("gemm", "holds('odd-repeat-guard')", sound).witness
    assert ck.check("gemm", dropped).verdict == "valid" and "odd-repeat-guard" in broken("gemm", dropped)
    wrong = kind | {"tile_m": 96, "warp_m": 1, "warp_n": 1, "warp_tile_m": 16, "vector_size_c": 1}
    passed = ck.prove(
        "conv_fwd",
        "holds('shuffle-step-misfit')",
        wrong,
        assume="holds('odd-repeat-guard')",
        ignore="shuffle-step-misfit",
    ).witness
    assert broken("conv_fwd", passed) - {"likely-spill"} == {"shuffle-step-misfit"}
