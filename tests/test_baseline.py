"""Baselines, suppression comments and ignored rules."""

import json

import pytest
from support import DATA, UNSAID


@pytest.fixture
def lint(cli, tree):
    assert cli("lint", ".", *UNSAID, "--write-baseline", "base.json").status == 0
    return lambda *more: cli("lint", *(more or ["."]), *UNSAID, "--baseline", "base.json")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_old_faults_fail_no_run_and_keep_their_verdict(lint):
    run = lint(".", "--format", "json")
    assert run.status == 0 and run.json["summary"]["invalid"] == 12 and not run.json.get("stale")


def test_a_baseline_in_format_1_is_still_read(cli, tree):
    (tree / "base.json").write_bytes((DATA / "baseline_format_1.json").read_bytes())
    paths = {each["path"] for each in json.loads((tree / "base.json").read_text())["findings"]}
    run = cli("lint", *paths, *UNSAID, "--baseline", "base.json")
    assert run.status == 0 and "stale" not in run.err and "10 findings in the baseline" in run.out


def test_it_survives_moved_and_reformatted_lines(lint, tree):
    head, good, bad = (tree / "kernels.csv").read_text().splitlines()
    (tree / "kernels.csv").write_text("\n".join(["", head, bad, "", good]).replace(",", ";"))
    edit(tree / "instances.hpp", "#pragma once", "// a\n// b\n#pragma once")
    edit(tree / "instances.hpp", "S<1, 64, 1, 8>", "\n  S<1,64,1,8> /* c */")
    run = lint()
    assert run.status == 0 and "stale" not in run.err


@pytest.mark.parametrize("new", ["192,128", "192,64"], ids=["another fault", "the same one again"])
def test_a_new_fault_fails_at_its_line(lint, tree, new):
    text = (tree / "kernels.csv").read_text()
    (tree / "kernels.csv").write_text(text + text.splitlines()[-1].replace("192,64", new))
    run = lint()
    assert run.status == 1 and "kernels.csv:4" in run.out and "kernels.csv:3" not in run.out


def test_a_space_may_gain_valid_points_but_no_bad_ones(lint, tree):
    edit(tree / "space.json", "[128, 192]", "[64, 128, 192]")
    assert lint().status == 0
    edit(tree / "space.json", '"pad_m": {"values": [false]}', '"pad_m": {"values": [false, true]}')
    assert lint().status == 1


def test_stale_entries_are_reported_only_for_what_was_judged(lint, tree):
    edit(tree / "kernels.csv", "192", "256")
    run = lint()
    assert run.status == 0 and "stale in base.json: kernels.csv: shuffle-step-misfit on gfx942" in run.err
    assert "stale" not in lint("kernels.jsonl").err


def test_writing_for_one_file_keeps_the_others(lint, cli, tree):
    edit(tree / "kernels.csv", "192", "256")
    cli("lint", "kernels.csv", *UNSAID, "--write-baseline", "base.json")
    paths = {each["path"] for each in json.loads((tree / "base.json").read_text())["findings"]}
    assert "kernels.csv" not in paths and "kernels.jsonl" in paths


def test_it_works_from_another_folder(lint, cli, tree, monkeypatch):
    monkeypatch.chdir(tree / "ck_gemm_a8w8")
    assert cli("lint", "..", *UNSAID, "--baseline", "../base.json").status == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"format": 2, "findings": []}', "format"),
        ('{"format": 1, "findings": [{"pa', "JSON"),
        ("[]", "base.json"),
    ],
)
def test_a_bad_baseline_is_an_error(lint, tree, content, cause):
    (tree / "base.json").write_text(content)
    run = lint("kernels.csv")
    assert run.status == 2 and cause in run.err


def test_another_file_is_never_overwritten(cli, tree):
    before = (tree / "space.json").read_bytes()
    assert cli("lint", "kernels.csv", *UNSAID, "--write-baseline", "space.json").status == 2
    assert (tree / "space.json").read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("8>, 4>", "8>, 4> // ckconstraints: ignore[c-cluster-too-large]", 0),
        ("8>, 8>,", "8>, 8>,\n// ckconstraints: ignore[lds-overflow, c-cluster-too-large] until the port", 0),
        ("8>, 8>,", "8>, 8>, // ckconstraints: ignore[c-cluster-too-large]", 1),
        ("8>, 4>", "8>, 4> // ckconstraints: ignore[lds-overflow]", 1),
        ("8>, 4>", "8>, 4> // ckconstraints: ignore", 2),
        ("8>, 4>", "8>, 4> // ckconstraints: ignore[c-cluster-too-big]", 2),
    ],
)
def test_a_comment_silences_its_own_rule_on_its_own_entry(cli, tree, old, new, status):
    edit(tree / "instances.hpp", old, new)
    run = cli("lint", "instances.hpp", "--arch", "gfx942")
    assert run.status == status
    assert ("instances.hpp:9" in run.err) == (status == 2)


def test_an_ignored_rule(cli, tree):
    assert cli("lint", "kernels.csv", *UNSAID, "--ignore", "shuffle-step-misfit").status == 0
    run = cli("lint", "kernels.csv", *UNSAID, "--ignore", "shufle-step-misfit")
    assert run.status == 2 and "shuffle-step-misfit" in run.err
