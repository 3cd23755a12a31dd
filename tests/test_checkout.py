"""A checkout's markers, the dates for which a model was read, and the scope of evidence."""

import random
from datetime import date

import pytest
from evidence_scope import scope_text
from support import NEWEST, REFERENCE_DATE, UNSAID, commit, config, csv_text, tile_engine_config, words

import ckconstraints as ck
from ckconstraints.model.checkout import UNMERGED
from ckconstraints.model.evidence import SCOPE_FILE

CHANGES = NEWEST.fragment("changes").changes
JANUARY = {name for name, each in CHANGES.items() if str(each.date) <= REFERENCE_DATE}
MERGED = {name for name, each in CHANGES.items() if each.date != UNMERGED}
MENDED = "pipeline=compv2 scheduler=default"
"""It does not build until basic_pipelines_fixed."""


@pytest.fixture
def checkout(write, tmp_path):
    """A tree that has only the markers' files."""

    def make(present, name="ck"):
        texts = {"include/ck/ck.hpp": ""}
        for change, marker in [(key, each.marker) for key, each in CHANGES.items() if each.marker]:
            words = marker.has[:1] if change in present else marker.lacks[:1]
            texts[marker.files[0]] = "\n".join([texts.get(marker.files[0], ""), *words])
        for path, text in texts.items():
            write(f"{name}/{path}", text)
        return tmp_path / name

    return make


def rules_of(report):
    return {each.rule for instance in report.instances for each in instance.findings}


def test_the_markers_give_each_version_back(checkout):
    for day in sorted({CHANGES[name].date for name in MERGED}):
        present = {name for name in MERGED if CHANGES[name].date <= day and CHANGES[name].marker}
        found = NEWEST.at(checkout(present)).checkout
        assert (set(found.present), found.out_of_turn) == (present, ()), day
        assert found.earliest <= day <= (found.latest or date.max)


def test_a_change_counts_whatever_its_date(checkout, write, cli):
    path = write("ck/lists/a.csv", csv_text(MENDED))
    checkout(JANUARY)
    assert "compv2-does-not-build" in rules_of(ck.lint(path))
    checkout(JANUARY | {"basic_pipelines_fixed", "wide_rows"})
    assert "compv2-does-not-build" not in rules_of(ck.lint(path))
    root = checkout(MERGED - {"basic_pipelines_fixed"})
    run = cli("lint", path)
    assert "compv2-does-not-build" in run.out
    assert f"Judged for the checkout {root}" in run.out and "but it lacks basic_pipelines_fixed" in run.out


def test_any_set_of_changes_makes_models(checkout):
    chooser = random.Random(1)
    for _ in range(3):
        catalog = NEWEST.at(checkout({name for name in sorted(CHANGES) if chooser.random() < 0.5}))
        assert all(catalog.model(name).rules for name in catalog.names())


def test_each_file_is_judged_for_its_own_checkout(checkout, write, tmp_path):
    checkout(JANUARY, "old"), checkout(MERGED, "new")
    for folder in ("old", "new", "outside"):
        write(f"{folder}/a.csv", csv_text(MENDED))
    report = ck.lint(sorted(tmp_path.glob("*/a.csv")))
    old = [any(found.rule == "compv2-does-not-build" for found in each.findings) for each in report.instances]
    assert old == [False, True, False] and len(report.ck) == 3


def test_a_given_version_wins(checkout, write, cli):
    root, path = checkout(MERGED), write("ck/a.csv", csv_text(MENDED))
    assert "compv2-does-not-build" in cli("lint", path, "--ck", REFERENCE_DATE).out
    assert "compv2-does-not-build" in cli("lint", path, "--ck", checkout(JANUARY, "old, too")).out
    write("settings.toml", 'ck = "old, too"')
    assert "compv2-does-not-build" in cli("lint", path, "--config", root.parent / "settings.toml").out


@pytest.mark.parametrize(
    "command",
    [
        "lint {list}",
        "explain {list}:2",
        "applicable {list} m=256 n=256 k=256",
        "gaps {list} m=256 n=256 k=256",
        "enumerate gemm --space {space} --limit 1",
        "prove gemm --claim tile_m>0 --ck {root} " + " ".join(words()),
    ],
    ids=lambda each: each.split()[0],
)
def test_every_command_says_what_it_took(checkout, write, cli, command):
    root = checkout(JANUARY)
    places = {"list": write("ck/a.csv", csv_text("")), "space": write("ck/a.json", tile_engine_config())}
    arguments = [*command.format(root=root, **places).split(), *UNSAID]
    run = cli(*arguments)
    assert (run.out + run.err).count(f"Judged for the checkout {root}") == 1
    (basis,) = cli(*arguments, "--format", "json").json["ck"]
    assert basis["checkout"]["root"] == str(root) and "wide_rows" in basis["checkout"]["absent"]


def test_diff_compares_two_checkouts(checkout):
    roots = [checkout(JANUARY, "old"), checkout(JANUARY | {"eight_wave_schedule"}, "new")]
    found = ck.diff("gemm", config("warp_m=4 warp_n=2"), ck=roots)
    assert found.only == {str(roots[0]): 1, str(roots[1]): 0}


def test_a_missing_marker_goes_by_date_and_is_counted(checkout, cli):
    root = checkout(MERGED)
    (root / CHANGES["basic_pipelines_fixed"].marker.files[0]).unlink()
    catalog = NEWEST.at(root)
    assert "basic_pipelines_fixed" in catalog.checkout.untold
    assert catalog.model("gemm").happened(CHANGES["basic_pipelines_fixed"])
    assert "with no file to tell by" in cli("explain", "gemm", *words(), "--ck", root).out
    assert "the marker of basic_pipelines_fixed" in " ".join(cli("drift", root).out.split())


def test_a_tree_with_no_marker_at_all(write, cli):
    root = write("rocm/projects/composablekernel/include/ck/ck.hpp", "").parents[4]
    assert "taken as the newest CK" in cli("explain", "gemm", *words(), "--ck", root).out


def test_what_is_no_checkout(cli, tmp_path):
    for given, cause in (
        (tmp_path, "no checkout"),
        (tmp_path / "none", "nor the folder"),
        ("2026-13-01", "YYYY-MM-DD"),
    ):
        run = cli("explain", "gemm", *words(), "--ck", given)
        assert run.status == 2 and cause in run.err


def test_drift_holds_the_markers_against_a_date(checkout, cli):
    root = checkout(JANUARY | {"wide_rows"})
    assert "the change wide_rows" not in cli("drift", root).out
    assert "CK has the change wide_rows" in cli("drift", root, "--ck", REFERENCE_DATE).out


def test_a_fault_that_a_change_to_ck_itself_brought(checkout, write, cli):
    root, path = checkout(JANUARY), write("ck/lists/a.csv", csv_text("warp_m=4 warp_n=2"))
    commit(root)
    checkout(JANUARY | {"eight_wave_schedule"})
    assert cli("lint", path, "--since", "main").status == 1


def test_a_change_that_is_not_merged(write, checkout):
    mine = write(
        "mine/fix.yaml",
        """
extends: gemm
changes:
  our_fix: {title: ours, source: here, marker: {file: fix.hpp, has: a + b}}
rules:
  - {id: unfixed, effect: unsupported, until: our_fix, require: tile_m < 0, message: Not yet.}
""",
    )
    root = checkout(MERGED)

    def verdict(version):
        return ck.check("gemm", config(), catalog=ck.Catalog(version, mine.parent)).verdict

    assert [verdict(each) for each in (None, "2099-01-01", root)] == ["invalid"] * 3
    write("ck/fix.hpp", "return a\n    +b;")
    assert verdict(root) == "valid"


@pytest.mark.parametrize("marker", ["{file: a.hpp}", "{file: ../a.hpp, has: x}", "{file: /a.hpp, has: x}"])
def test_a_bad_marker(write, marker):
    mine = write("mine/a.yaml", f"extends: gemm\nchanges:\n  x: {{title: t, source: s, marker: {marker}}}\n")
    with pytest.raises(ck.InputError, match=r"a\.yaml:3: a marker"):
        ck.Catalog(models=mine.parent)


def test_every_shipped_model_says_what_was_read():
    assert [name for name in NEWEST.names() if not NEWEST.model(name).read_span] == []


@pytest.mark.parametrize(
    ("day", "outside"), [("2021-01-01", True), (REFERENCE_DATE, False), ("2040-01-01", True)]
)
def test_a_date_outside_what_was_read(cli, day, outside):
    arguments = ("explain", "gemm", *words(), "--ck", day)
    assert ("outside what was read" in cli(*arguments).out) == outside
    assert cli(*arguments, "--format", "json").json["ck"][0]["unread"] == ["gemm"] * outside


def test_evidence_is_claimed_only_where_it_was_gathered():
    def evidence(changes):
        found = ck.check("gemm", config(f"tile_k=256 {changes}")).findings
        return next(each.evidence for each in found if each.rule == "lds-overflow")

    assert "compiled" in evidence("")
    assert evidence("variant=grouped")[-1] == "read" and "compiled" not in evidence("variant=grouped")
    found = ck.check("gemm", config("arch=gfx1250 warp_tile_k=8")).findings[0]
    assert (
        "compiled" in NEWEST.model("gemm").all_rules[found.rule].evidence and "compiled" not in found.evidence
    )


def test_the_scope_of_evidence_is_that_of_the_rows():
    assert SCOPE_FILE.read_text() == scope_text(), "run: python tests/evidence_scope.py"
