"""Input past a limit, cut-off files, closed pipes and Ctrl-C."""

import resource
import signal
import subprocess
import sys

import pytest
from support import ROOT, SAMPLES, UNSAID, tile_engine_config

import ckconstraints as ck

PROGRAM = [sys.executable, "-m", "ckconstraints"]
TOY = "model: toy\nparameters: {a: {range: 1..9}}\n"
RULE = "rules: [{id: r, effect: advice, message: m, require: '%s'}]\n"
INSTANCE = (SAMPLES / "instances.hpp").read_text()
EXCESSES = {
    "deep JSON": ("a.json", '{"tile_config": ' + "[" * 200_000 + "]" * 200_000 + "}", "deep"),
    "deep YAML": ("m/a.yaml", TOY + "doc: " + "[" * 200_000 + "]" * 200_000, "nest"),
    "aliases": (
        "m/a.yaml",
        "doc: [&a0 [x, x]" + "".join(f", &a{n + 1} [*a{n}, *a{n}]" for n in range(60)) + "]",
        "aliases",
    ),
    "long expression": ("m/a.yaml", TOY + RULE % " or ".join(["a == 1"] * 100_000), "longer"),
    "deep expression": ("m/a.yaml", TOY + RULE % ("a" + " + a" * 900 + " > 0"), "nested"),
    "long chain": (
        "m/a.yaml",
        TOY + "derived:\n  d5000: a\n" + "".join(f"  d{n}: d{n + 1} + 1\n" for n in range(5000)),
        "chain",
    ),
    "many rows": (
        "m/a.yaml",
        TOY
        + "tables: {t: {key: [a, b, c, d], rows: [{a: %s, b: %s, c: %s, d: %s}]}}"
        % ((list(range(300)),) * 4),
        "rows",
    ),
    "squares": (
        "m/a.yaml",
        TOY
        + "derived:\n  d0: a\n"
        + "".join(f"  d{n + 1}: d{n} * d{n}\n" for n in range(40))
        + RULE % "d40 > 0",
        "product",
    ),
    "deep C++": ("a.hpp", INSTANCE.replace("S<8, 32, 1>", "S<" * 100_000 + "1" + ">" * 100_000, 1), "nest"),
    "deep chain": (
        "m/a.yaml",
        TOY + "derived:\n  d0: a\n" + "".join(f"  d{n + 1}: d{n} + 1\n" for n in range(5000)),
        "nested",
    ),
    "no step": ("a.json", tile_engine_config(tile_m={"min": 16, "max": 64, "step": 0}), "step"),
    "long range": ("a.json", tile_engine_config(tile_m={"min": 16, "max": 10**17, "step": 1}), "tile_m"),
}


def interruptible():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


@pytest.mark.parametrize("case", EXCESSES)
def test_an_excess_is_refused_within_a_gigabyte(write, case):
    name, text, cause = EXCESSES[case]
    path = write(name, text)
    command = (
        ["enumerate", "toy", "--models", path.parent] if name.endswith("yaml") else ["lint", path, *UNSAID]
    )
    run = subprocess.run(
        [*PROGRAM, *command], capture_output=True, text=True, preexec_fn=capped, timeout=60, cwd=ROOT
    )
    assert (
        run.returncode == 2
        and run.stderr.startswith(f"error: {path}:")
        and cause in run.stderr.partition(": /")[2][len(str(path)) :]
    )


def test_includes_that_multiply(cli, write):
    for n in range(30):
        write(
            f"m/f{n}.yaml",
            "include: [" + ", ".join(f"{{file: f{n + 1}, with: {{x: '$(x){x}'}}}}" for x in "ab") + "]",
        )
    write("m/f30.yaml", "doc: $(x)")
    run = cli(
        "enumerate", "toy", "--models", write("m/a.yaml", TOY + "include: [{file: f0, with: {x: a}}]").parent
    )
    assert run.status == 2 and "500 includes" in run.err


def test_a_model_at_the_limit_of_depth_works_in_both_engines(write):
    chain = "derived:\n  d0: a\n" + "".join(f"  d{n + 1}: d{n} + 1\n" for n in range(99))
    text = TOY + chain + RULE.replace("advice", "unsupported") % "d99 > 107"
    catalog = ck.Catalog(models=write("m/a.yaml", text).parent)
    assert (
        list(ck.configurations("toy", catalog=catalog, engine="z3"))
        == list(ck.configurations("toy", catalog=catalog))
        == [{"a": 9}]
    )


def test_a_huge_file_is_not_read(cli, write):
    with (path := write("a.csv", "")).open("wb") as file:
        file.truncate(1 << 32)
    run = cli("lint", path, *UNSAID)
    assert run.status == 2 and "larger than 256 MiB" in run.err


@pytest.mark.parametrize(
    "path",
    [
        each
        for each in sorted(SAMPLES.rglob("*.*"))
        if each.suffix not in (".log", ".pyc") and "moe" not in each.name
    ],
    ids=lambda path: path.name,
)
def test_a_cut_is_seen_unless_it_leaves_whole_entries(write, path):
    text = path.read_text()
    for end in range(len(text.rstrip())):
        report = ck.lint(
            write(path.relative_to(SAMPLES), text[:end]), arch="gfx942", dtype="fp16", layout="rcr"
        )
        whole = report.instances and all(each.verdict == "valid" for each in report.instances)
        assert report.failed() or (whole and set(text[end - 1 : end + 1]) & set("\n|")), text[:end]


@pytest.mark.parametrize("engine", ["compiled", "z3"])
@pytest.mark.parametrize(("ending", "status"), [("pipe", 141), ("interrupt", 130)])
def test_a_listing_ends_quietly(engine, ending, status):
    command = [*PROGRAM, "enumerate", "gemm", "--arch", "gfx942", "--format", "csv", "--engine", engine]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=ROOT, preexec_fn=interruptible
    ) as process:
        assert process.stdout.readline().startswith("model,")
        if ending == "pipe":
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert process.wait(60) == status
        assert [line for line in process.stderr.read().splitlines() if not line.endswith("%")] == []
