"""Unknown is not "cannot run", one mistake is one annotation, and every question ends."""

import json
import os
import re
import subprocess
import sys
import time

import pytest
from support import ROOT, UNSAID, config, csv_text, tile_engine_config, words

import ckconstraints as ck
from ckconstraints.cli import console
from ckconstraints.engines import limit
from ckconstraints.errors import unknown_name
from ckconstraints.linting import tally

SIZES = ("m=128", "n=128", "k=128")
HUGE = ("gemm", *UNSAID, "tile_m=1..4096", "tile_n=1..4096", "tile_k=1..4096")
MIXED = """format: 1
model: mixed
operation: product
kind: [dtype, b_dtype]
parameters:
  dtype: {values: [fp16, fp8], role: fixed}
  b_dtype: {values: [fp16, fp8], role: fixed, default: = dtype}
  m: {range: 1..1000, role: problem}
rules:
  - {id: even, effect: unsupported, require: m % 2 == 0, message: odd}
"""


def test_each_combination_of_kinds_must_be_covered(cli, write):
    path = write("a.csv", csv_text("", "dtype=bf16 layout=rrr"))
    asked = ("gaps", path, *SIZES, "dtype=fp16,bf16", "--format", "json")
    assert cli(*asked, "--arch", "gfx942").json["result"] == "covered"
    kinds = cli(*asked, "layout=rcr,rrr", "--arch", "gfx942").json["kinds"]
    missing = {(each["kind"]["dtype"], each["kind"]["layout"]) for each in kinds if each["result"] == "gap"}
    assert missing == {("fp16", "rrr"), ("bf16", "rcr")}


@pytest.mark.parametrize("targets", [(), ("--arch", "gfx942,gfx950")])
def test_each_target_must_have_each_type(cli, write, targets):
    path = write("a.csv", csv_text("", "arch=gfx950", "arch=gfx950 dtype=bf16"))
    witness = cli("gaps", path, *SIZES, "dtype=fp16,bf16", *targets, "--format", "json").json["witness"]
    assert (witness["arch"], witness["dtype"]) == ("gfx942", "bf16")


@pytest.mark.parametrize("command", ["gaps", "applicable"])
def test_a_mixed_instance_serves_only_a_mixed_problem(cli, write, command):
    options = ("m=2", "dtype=fp16", "--models", write("own/mixed.yaml", MIXED).parent)
    mixed, plain = (write(f"{b}.csv", f"model,dtype,b_dtype\nmixed,fp16,{b}\n") for b in ("fp8", ""))
    assert [cli(command, each, *options).status for each in (mixed, plain)] == [1, 0]
    assert [cli(command, each, *options, "b_dtype=fp8").status for each in (mixed, plain)] == [0, 1]


@pytest.mark.parametrize("command", ["gaps", "applicable"])
def test_what_is_not_modelled_may_run_the_problem(cli, write, command):
    listed, other = write("a.csv", csv_text("")), write("b.log", "DeviceGemmNew<256, 128>\n")
    asked = ("m=1", "n=1", "k=1", "--arch", "gfx942")
    assert cli(command, listed, *asked).status == 1
    run = cli(command, listed, other, *asked)
    assert run.status == 3 and "undecided" in run.out.lower() and "0 of" not in run.out


def test_a_list_that_nothing_instantiates_covers_nothing(cli, write):
    line = ck.cpp_line("xdl_gemm", config("", "xdl_gemm"))
    spec = next(each for each in line.split(", ") if "GemmSpecialization" in each)
    path = write(
        "a.hpp", f"template <GemmSpecialization Spec>\nusing l = std::tuple<{line.replace(spec, 'Spec')}>;"
    )
    run = cli("gaps", path, "m=128", "n=128", "k=128..256:8", "--arch", "gfx942")
    assert run.status == 3 and "nothing instantiates it" in run.out
    assert cli("applicable", path, "m=128", "n=128", "k=136", "--arch", "gfx942").status == 3


def test_an_unmodelled_check_hides_no_repair(write):
    rule = "{id: unread, effect: unknown, partial: true, require: m < 0, message: Not read.}"
    catalog = ck.Catalog(models=write("own/a.yaml", f"format: 1\nextends: gemm\nrules: [{rule}]").parent)
    (found,) = ck.explain("gemm", config("tile_m=192 tile_n=64 m=768"), catalog=catalog)
    assert {"tile_m": 256} in found.repairs


def test_only_a_valid_verdict_is_true():
    assert ck.check("gemm", config())
    assert not ck.check("gemm", config("tile_m=100")) and not ck.check("gemm", {"arch": "gfx942"})


@pytest.mark.parametrize(
    ("kind", "name", "known", "hint"),
    [
        ("target", "gfx1030", "gfx1200 gfx1103", None),
        ("target", "gfx90c", "gfx90a", None),
        ("target", "gxf942", "gfx942 gfx950", "gfx942"),
        ("parameter", "M_Tile", "tile_n tile_m", "tile_m"),
        ("parameter", "tile_x", "tile_n tile_m", None),
        ("parameter", "tile", "tile_n tile_m", None),
        ("parameter", "NPerBlok", "m_per_block n_per_block", "n_per_block"),
    ],
)
def test_a_suggestion_names_no_other_gpu_or_axis(kind, name, known, hint):
    message = unknown_name(kind, name, known.split()).message
    assert f"did you mean {hint!r}" in message if hint else "did you mean" not in message


def test_one_slip_is_one_annotation(cli, write):
    path = write("a.csv", csv_text("a_src_vector=3 c_vector=3", model="xdl_gemm"))
    rules = {each["rule"] for each in cli("lint", path, "--format", "json").json["instances"][0]["findings"]}
    annotation, _ = cli("lint", path, "--format", "github").out.splitlines()
    assert len(rules) > 1 and all(rule in annotation for rule in rules)
    assert len(cli("lint", path, "--format", "sarif").json["runs"][0]["results"]) == 1


def test_sarif_has_what_github_requires(cli, write):
    def run(text):
        return cli("lint", write("a.csv", text), "--format", "sarif").json["runs"][0]

    text = csv_text("", "", "tile_m=100", "tile_m=100", "tile_m=192 tile_n=64", "tile_k=1024")
    rules = (first := run(text))["tool"]["driver"]["rules"]
    assert all(each[key]["text"] for each in rules for key in ("shortDescription", "fullDescription", "help"))
    assert len({each["shortDescription"]["text"] for each in rules}) == len(rules) > 2
    prints = [
        [json.dumps(each["partialFingerprints"]) for each in log["results"]]
        for log in (first, run("\n" + text))
    ]
    assert prints[0] == prints[1] and len(set(prints[0])) == len(prints[0])


def test_the_summary_is_short(cli, write):
    path = write("a.log", "".join(f"DeviceGemmNew{number}<1>\n" for number in range(60)))
    out = cli("lint", path, *UNSAID).out
    assert "55 of 55 others" in out and out.count("\n") <= 4


@pytest.fixture
def no_grace(monkeypatch):
    monkeypatch.setattr(limit, "LEAST_SECONDS", 0)


@pytest.mark.parametrize("options", [("--count",), ("--format", "csv"), ("--map", "warp_m,warp_n")])
def test_the_time_limit_ends_an_enumeration(cli, no_grace, options):
    run = cli("enumerate", *HUGE, "--timeout", "0", *options)
    assert run.status == 3 and "time limit" in run.err


def test_a_listing_that_is_cut_short_says_so_and_is_whole_json(cli, no_grace):
    kernel = [each for each in words() if not each.startswith("tile_m")]
    run = cli("enumerate", "gemm", *kernel, "--timeout", "0", "--format", "json")
    assert run.status == 3 and "not whole" in run.err and len(run.json["configurations"]) == 1


def test_the_time_limit_ends_the_lint_of_a_space(cli, write, no_grace):
    path = write("a.json", tile_engine_config(**{f"tile_{axis}": {"min": 1, "max": 4096} for axis in "mnk"}))
    run = cli("lint", path, *UNSAID, "--timeout", "0", "--format", "json")
    assert run.status == 3 and run.json["spaces"][0]["verdict"] == "unknown"


def test_progress_is_for_terminals(cli, tree, monkeypatch):
    monkeypatch.setattr(console, "_QUIET_SECONDS", 0)
    assert cli("lint", "kernels.csv", *UNSAID).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "judging" in cli("lint", "kernels.csv", *UNSAID).err


def program(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "ckconstraints", *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment
    )


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_failed_write_is_an_error():
    with open("/dev/full", "w") as full:
        run = program("explain", "gemm", *words(), stdout=full)
    assert (
        run.returncode == 2 and run.stderr.startswith(b"error: cannot write") and run.stderr.count(b"\n") == 1
    )


def test_an_ascii_stream_gets_escapes(write):
    run = program("lint", write("é.csv", csv_text("tile_m=100")), PYTHONIOENCODING="ascii")
    assert (run.returncode, run.stderr) == (1, b"") and b"\\xe9.csv" in run.stdout


def test_one_range_gets_all_of_its_uncovered_values(cli, write):
    asked = ("gaps", write("a.csv", csv_text("")), "m=128", "k=128", "n=64..768:64")
    assert cli(*asked, "--format", "json").json["uncovered"] == {"n": [64, 192, 320, 448, 576, 704]}
    assert "n=64..704:128\n" in cli(*asked).out


@pytest.mark.parametrize("options", [(), ("--ignore", "shuffle-step-misfit")])
def test_a_long_list_is_counted_as_if_all_were_kept(cli, write, monkeypatch, options):
    path = write("a.csv", csv_text(*["", "tile_m=100", "tile_m=192 tile_n=64", "dtype=fp64"] * 12))

    def counts():
        return re.findall(r".*(?:times|instances: .*)", cli("lint", path, *options).out)

    whole = counts()
    monkeypatch.setattr(tally, "_KEPT", 3)
    monkeypatch.setattr(tally, "_KEPT_ALIKE", 2)
    assert counts() == whole and len(whole) > 3
    assert len(ck.lint(path, brief=True).instances) < 20 and len(ck.lint(path).instances) == 48


def test_no_shipped_help_holds_a_raw_expression():
    assert [rule.id for rule, _ in ck.rules() if re.search(r"\{\w.*\}", rule.help)] == []


def test_the_time_limit_is_on_the_whole_count_by_z3(cli, monkeypatch):
    clock = iter(range(10**9))
    monkeypatch.setattr(time, "monotonic", lambda: next(clock))
    kernel = [each for each in words() if not each.startswith(("tile_m", "tile_n"))]
    options = ("enumerate", "gemm", *kernel, "--engine", "z3", "--timeout", "30")
    assert cli(*options, "--count", "tile_m=64..1024:64", "tile_n=64..1024:64").status == 3
