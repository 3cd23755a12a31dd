import json
import subprocess
import sys

import pytest
from support import ROOT, tile_engine_config, words

import ckconstraints as ck

SPACE = ["enumerate", "gemm", *words("tile_m=64..256:64 epilogue=cshuffle,default")]


def test_count_is_the_number_alone(cli):
    assert cli(*SPACE, "--count").out == "7\n"


@pytest.mark.parametrize(("form", "suffix"), [("csv", "csv"), ("jsonl", "jsonl"), ("kernel-list", "txt")])
def test_what_is_written_lints_clean(cli, write, form, suffix):
    report = ck.lint(write(f"list.{suffix}", cli(*SPACE, "--format", form).out), arch="gfx942")
    assert not report.errors and report.summary == {"valid": 7, "invalid": 0, "unknown": 0}


@pytest.mark.parametrize("variant", ["universal", "batched", "grouped", "multi_d", "streamk"])
def test_kernel_list_keeps_the_variant(cli, write, variant):
    text = cli("enumerate", "gemm", *words(f"variant={variant}"), "--format", "kernel-list").out
    (found,) = ck.lint(write("k.txt", text), arch="gfx942").instances
    assert found.config["variant"] == variant


def test_kernel_list_line(cli):
    tile, traits = "128x128x32_2x2x1_32x32x16", "compv3_cshuffle_intrawave_False_False_True_False"
    run = cli("enumerate", "gemm", *words("pad_k=true"), "--format", "kernel-list")
    assert run.out == f"gemm_universal_fp16_rcr_{traits}_{tile}|{tile}|{traits}\n"


def test_kernel_list_for_several_targets_is_valid_on_all(cli):
    run = cli("enumerate", "gemm", *words("arch=gfx950,gfx942 tile_k=64,256"), "--format", "kernel-list")
    assert run.out.count("\n") == 1 and "128x128x64" in run.out


def test_limit_gives_the_first_rows(cli):
    whole = cli(*SPACE, "--format", "json").json["configurations"]
    assert (
        list(map(json.loads, cli(*SPACE, "--format", "jsonl", "--limit", "3").out.splitlines())) == whole[:3]
    )


def test_table_has_a_column_for_what_varies(cli):
    assert cli(*SPACE).out.splitlines()[1].split() == ["epilogue", "tile_m"]


def test_where_sees_derived_values(cli):
    assert (
        cli(*SPACE, "--where", "lds_bytes <= 16384", "--where", "epilogue == default", "--count").out == "2\n"
    )


def test_space_file_with_an_override(cli, write):
    path = write("c.json", tile_engine_config(tile_m={"min": 64, "max": 256, "step": 64}))
    command = [
        "enumerate",
        "gemm",
        "--space",
        path,
        "--arch",
        "gfx942",
        "--dtype",
        "fp16",
        "--layout",
        "rcr",
        "--count",
    ]
    assert (cli(*command).out, cli(*command, "epilogue=default").out) == ("3\n", "4\n")


def test_map(cli):
    found = cli(*SPACE, "--map", "epilogue,tile_m", "--format", "json").json
    assert found["counts"] == [[1, 1, 0, 1], [1, 1, 1, 1]]
    assert cli(*SPACE, "--map", "epilogue,tile_m").out.splitlines()[2].split() == [
        "cshuffle",
        "1",
        "1",
        ".",
        "1",
    ]


def test_an_empty_space_explains_itself(cli):
    run = cli("enumerate", "gemm", *words("scheduler=interwave"), "--count")
    assert (run.status, run.out) == (1, "0\n")
    assert "pipeline=compv3 scheduler=interwave" in run.err and "scheduler-unavailable" in run.err


def test_a_condition_can_be_part_of_the_conflict(cli):
    run = cli(*SPACE, "--where", "m_repeat == 3 and epilogue == cshuffle")
    assert run.status == 1 and "--where" in run.err


def test_unknown_points_are_counted_apart(cli):
    run = cli("enumerate", "gemm", *words("dtype=fp16,fp64"), "--count")
    assert run.out == "1\n" and "1 more are not modelled" in run.err


@pytest.mark.parametrize("effect", ["unsupported", "unknown"])
def test_points_where_a_rule_of_the_user_is_undefined_are_counted_apart(cli, write, effect):
    rule = f"{{id: ours, effect: {effect}, require: 1024 / (tile_m - 128) != 3, message: Not ours.}}"
    folder = write("m/ours.yaml", f"extends: gemm\nrules: [{rule}]").parent
    run = cli("enumerate", "gemm", *words("tile_m=128,256"), "--count", "--models", folder)
    assert run.out == "1\n" and "1 more are not modelled" in run.err


def test_long_work_reports_progress():
    seen = []
    ck.configurations(
        "gemm", {"arch": "gfx942", "dtype": "fp16", "layout": "rcr"}, progress=lambda *call: seen.append(call)
    ).count()
    assert seen and all(0 <= fraction <= 1 for _, fraction in seen)


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "ckconstraints", "enumerate", "gemm", "--arch", "gfx942"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert b"Error" not in process.stderr.read()
    assert process.returncode == 141
