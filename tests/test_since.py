"""lint --since, in small repositories."""

import pytest
from support import SAMPLES, UNSAID, commit, csv_text, git, tile_engine_config

import ckconstraints as ck

GOOD, OTHER, BAD, WORSE = "tile_n=128", "tile_n=256", "tile_m=192 tile_n=64", "tile_m=160"
LIST = (SAMPLES / "instances.hpp").read_text()


@pytest.fixture
def repository(tmp_path, monkeypatch, write):
    def start(**files):
        for name, text in files.items():
            write(name.replace("__", "/").replace("_", "."), text)
        commit(tmp_path)

    monkeypatch.chdir(tmp_path)
    return start


@pytest.fixture
def since(cli):
    return lambda *more, path=".": cli("lint", path, "--since", "main", *UNSAID, *more)


def failing(report):
    return [
        (each["path"], each["line"])
        for each in report["instances"]
        if any(found["effect"] != "advice" and "silenced" not in found for found in each["findings"])
    ]


def test_old_faults_pass_and_keep_their_verdict(repository, since):
    repository(a_csv=csv_text(GOOD, BAD))
    run = since("--format", "json")
    assert run.status == 0 and run.json["summary"]["invalid"] == 1
    assert run.json["instances"][1]["findings"][0]["silenced"] == "since"
    assert "0 kernels added, 0 removed" in since().out.splitlines()[-1]


@pytest.mark.parametrize(
    ("rows", "lines"),
    [
        ((WORSE, GOOD, BAD), [2]),
        ((BAD, OTHER, GOOD), []),
        ((GOOD, BAD, OTHER, BAD), [5]),
        ((GOOD, WORSE), [3]),
        ((GOOD,), []),
    ],
    ids=["added", "reordered", "copied", "replaced", "removed"],
)
def test_only_what_the_change_brought_fails(repository, since, write, rows, lines):
    repository(a_csv=csv_text(GOOD, BAD))
    write("a.csv", csv_text(*rows))
    run = since("--format", "json")
    assert failing(run.json) == [("a.csv", line) for line in lines] and run.status == bool(lines)


def test_new_files_count_whether_committed_or_not(repository, since, write, tmp_path):
    repository(a_csv=csv_text(GOOD))
    git(tmp_path, "switch", "-c", "work")
    write("b.csv", csv_text(BAD))
    commit(tmp_path)
    write("new folder/c.csv", csv_text(WORSE))
    assert failing(since("--format", "json").json) == [("b.csv", 2), ("new folder/c.csv", 2)]
    assert since(path="new folder").status == 1


def test_what_the_revision_gained_later_is_no_part_of_the_change(repository, since, write, tmp_path):
    repository(a_csv=csv_text(GOOD, BAD))
    git(tmp_path, "branch", "work")
    write("a.csv", csv_text(GOOD))
    commit(tmp_path)
    git(tmp_path, "switch", "work")
    assert since().status == 0


def test_a_moved_file_or_line_brings_nothing(repository, since, write, tmp_path):
    repository(old__a_csv=csv_text(GOOD, BAD), b_csv=csv_text(OTHER, WORSE), c_csv=csv_text("tile_m=64"))
    git(tmp_path, "mv", "old", "new")
    assert since(path="new").status == 0
    write("b.csv", csv_text(OTHER))
    write("c.csv", csv_text("tile_m=64", WORSE))
    run = since()
    assert run.status == 0 and "0 kernels added, 0 removed" in run.out


def test_a_fault_that_a_header_brings(repository, since, write):
    body = '#include "sizes.hpp"\n' + LIST.replace("S<1, 32, 1, 8>, 8", "S<1, Rows, 1, 8>, 8")
    repository(lib__list_hpp=body, lib__sizes_hpp="constexpr int Rows = 32;\n")
    assert since().status == 0
    write("lib/sizes.hpp", "constexpr int Rows = 64;\n")
    assert failing(since("--format", "json").json) == [("lib/list.hpp", 9)]


def test_a_header_that_leaves_an_old_fault_as_it_was(repository, since, write):
    body = '#include "sizes.hpp"\n' + LIST.replace("2, 8, 8, 0, S<8", "2, Vector, 8, 0, S<8")
    repository(list_hpp=body, sizes_hpp="constexpr int Vector = 8;\n")
    write("sizes.hpp", "constexpr int Vector = 4;\n")
    run = since()
    assert run.status == 0 and "2 kernels added, 2 removed" in run.out


def test_a_fault_whose_comment_was_taken_away(repository, since, write):
    lines = LIST.splitlines(keepends=True)
    repository(a_hpp="".join([*lines[:8], "// ckconstraints: ignore[c-cluster-too-large]\n", *lines[8:]]))
    write("a.hpp", LIST)
    assert since().status == 1


def test_a_space_may_shrink_and_may_gain_no_faulty_point(repository, since, write):
    repository(a_json=tile_engine_config(tile_m=[128, 192, 256], tile_n=[64]))
    assert since().status == 0
    write("a.json", tile_engine_config(tile_m=[64, 128, 192], tile_n=[64]))
    assert since().status == 0
    write("a.json", tile_engine_config(tile_m=[128, 192], tile_n=[64, 128]))
    assert since().status == 1


def test_only_a_newly_unreadable_row_is_an_error(repository, since, write):
    text = csv_text(GOOD, "tile_m=many")
    repository(a_csv=text)
    run = since()
    assert run.status == 0 and "unreadable before the change too" in run.err
    write("b.csv", text)
    assert since().status == 2


def test_a_problem_that_lost_its_last_kernel(repository, since, write):
    repository(a_csv=csv_text(GOOD, OTHER, "layout=rrr"))
    write("a.csv", csv_text(OTHER))
    run = since("--format", "json")
    some, every = run.json["since"]["lost"]
    assert run.status == 0 and [each["line"] for each in run.json["since"]["removed"]] == [2, 4]
    assert some["witness"]["n"] % 256 == 128 and (some["path"], some["line"], some["left"]) == ("a.csv", 2, 1)
    assert (every["kind"]["layout"], every["left"], every["witness"]) == ("rrr", 0, None)
    assert "Lost its last kernel: every problem of gemm" in since().out


def test_a_removed_kernel_that_another_covers(repository, write):
    repository(a_csv=csv_text(GOOD, OTHER))
    write("a.csv", csv_text(GOOD))
    review = ck.lint("a.csv", since="HEAD").review
    assert (len(review.removed), review.added, review.lost) == (1, [], [])


def test_a_deleted_file(repository, since, tmp_path):
    repository(a_csv=csv_text(GOOD), gone__b_csv=csv_text("dtype=bf16"))
    git(tmp_path, "rm", "-r", "gone")
    out = since().out
    assert "removed gone/b.csv:2" in out and "dtype=bf16" in out


def test_the_repository_is_left_as_it_was(repository, since, write, tmp_path):
    repository(a_csv=csv_text(GOOD), b_csv=csv_text(OTHER))
    write("a.csv", csv_text(BAD))
    files = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    since()
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == files


@pytest.mark.parametrize("revision", ["nowhere", "--output=x", ""])
def test_an_unknown_revision(repository, cli, revision):
    repository(a_csv=csv_text(GOOD))
    run = cli("lint", ".", f"--since={revision}")
    assert run.status == 2 and "git has no revision" in run.err


def test_outside_a_repository(cli, write):
    run = cli("lint", write("a.csv", csv_text(GOOD)), "--since", "main")
    assert run.status == 2 and "needs a git repository" in run.err
