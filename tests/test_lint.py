import pytest
from support import REFERENCE, csv_text, tile_engine_config

import ckconstraints as ck

OPTIONS = ["--arch", "gfx942", "--dtype", "fp16", "--layout", "rcr"]


def space(path, **options):
    (found,) = ck.lint(path, **{"arch": "gfx942", "dtype": "fp16", "layout": "rcr"} | options).spaces
    return found


def test_json_lists_every_instance_in_order(cli, write):
    path = write("a.csv", csv_text("", "tile_m=192", "dtype=fp4"))
    run = cli("lint", path, "--format", "json")
    assert run.status == 1 and run.json["summary"] == {"valid": 1, "invalid": 1, "unknown": 1}
    second = run.json["instances"][1]
    assert [second[key] for key in ("path", "line", "model", "arch", "verdict")] == [
        str(path),
        3,
        "gemm",
        "gfx942",
        "invalid",
    ]
    assert second["config"]["tile_m"] == 192 and second["findings"][0]["effect"] == "wrong-result"


def test_unknown_fails_only_when_strict(cli, write):
    path = write("a.csv", csv_text("tile_k="))
    assert (cli("lint", path).status, cli("lint", path, "--strict").status) == (0, 1)
    assert "Not given: tile_k" in cli("lint", path).out


def test_advice_never_fails(cli, write):
    run = cli("lint", write("a.csv", csv_text("tile_n=192")), "--strict")
    assert run.status == 0 and "odd-repeat-guard" in run.out


def test_repeated_advice_is_shown_once_and_counted_by_entry(cli, write):
    path = write("a.csv", csv_text("arch= tile_n=192", "arch= tile_n=192 pad_m=true"))
    assert "[odd-repeat-guard], 2 times" in cli("lint", path, "--arch", "gfx90a,gfx942").out
    report = ck.lint(path, arch=["gfx90a", "gfx942"])
    for all_advice, expected in ((True, [(2, 0), (3, 0)]), (False, [(2, 1)])):
        found = ck.diagnostics(report, all_advice=all_advice)
        assert [
            (each.line, each.others) for each in found if each.finding.rule == "odd-repeat-guard"
        ] == expected


def test_no_target_is_guessed(cli, write):
    run = cli("lint", write("a.csv", csv_text("arch=")))
    assert run.status == 2 and "a.csv:2: no target given" in run.err


def test_a_bad_row_hides_no_other(cli, write):
    run = cli("lint", write("a.csv", csv_text("", "pipeline=compv33", "tile_m=192")), "--format", "json")
    assert run.status == 2 and [each["line"] for each in run.json["instances"]] == [2, 4]
    assert "a.csv:3: unknown pipeline 'compv33'; did you mean 'compv3'?" in run.err


def test_a_folder_is_walked(write, tmp_path):
    write("b/list.csv", csv_text(""))
    write("a/config.json", tile_engine_config())
    write("notes.txt", "nothing to see")
    report = ck.lint(tmp_path, arch=["gfx90a", "gfx942"], dtype="fp16", layout="rcr")
    assert (len(report.instances), len(report.spaces), len(report.skipped), report.errors) == (1, 2, 1, [])


def test_a_space_is_not_failed_by_what_its_generator_drops(cli, write):
    path = write("c.json", tile_engine_config(warp_tile_k=[16, 64], scheduler=["intrawave", "interwave"]))
    found = space(path)
    assert (found.verdict, found.points, found.valid, found.kept) == ("valid", 4, 1, 1)
    assert {each.rule: each.points for each in found.removed} == {
        "scheduler-unavailable": 2,
        "warp-tile-absent": 1,
    }
    assert found.unused == {"scheduler": ["interwave"], "warp_tile_k": [64]}
    run = cli("lint", path, *OPTIONS, "--format", "json")
    assert (
        run.status == 0
        and {"path": str(path), "arch": "gfx942", "points": 4, "valid": 1}.items()
        <= run.json["spaces"][0].items()
    )


def test_a_space_fails_when_its_generator_keeps_an_invalid_point(cli, write):
    path = write("c.json", tile_engine_config(tile_m=[128, 192]))
    found = space(path, catalog=REFERENCE)
    assert (found.verdict, found.kept, found.kept_invalid) == ("invalid", 2, 1)
    assert (found.findings[0].rule, found.findings[0].example["tile_m"]) == ("shuffle-step-misfit", 192)
    assert cli("lint", path, *OPTIONS).status == 1


def test_an_empty_space_fails_with_its_conflict(write):
    found = space(write("c.json", tile_engine_config(tile_m=[64, 128], warp_tile_k=[64], tile_k=[64])))
    assert (found.verdict, found.valid, found.findings[0].rule) == ("invalid", 0, "empty-space")
    assert "warp_tile_k" in found.conflict.choices and "tile_m" not in found.conflict.choices


def test_empty_spaces_are_headed_by_their_own_effects(cli, write, tmp_path):
    write("a.json", tile_engine_config(warp_tile_k=[64], tile_k=[64]))
    write("b.json", tile_engine_config(tile_m=[192]))
    out = cli("lint", tmp_path, *OPTIONS).out
    assert "does not build  [empty-space]\n" in out and "wrong results  [empty-space]\n" in out


def test_a_count_is_a_lower_bound_when_points_can_break_several_rules(cli, write):
    one = write("a.json", tile_engine_config(tile_m=[128, 192]))
    assert "keeps 1 such point" in cli("lint", one, *OPTIONS, "--ck", "2026-01-10").out
    two = write("gemm_streamk/b.json", tile_engine_config(tile_m=[128, 192], warp_tile_k=[16, 4]))
    assert cli("lint", two, *OPTIONS, "--ck", "2026-01-10").out.count("keeps at least") == 2


def test_a_space_needs_its_type_and_layout(cli, write):
    run = cli("lint", write("c.json", tile_engine_config()), "--arch", "gfx942")
    assert run.status == 2 and "give --dtype and --layout" in run.err


@pytest.mark.parametrize(
    ("folder", "variant"), [("gemm_multi_d/configs", "multi_d"), ("gemm_streamk", "streamk")]
)
def test_the_folder_names_the_kernel(write, folder, variant):
    assert space(write(f"{folder}/c.json", tile_engine_config())).config["variant"] == variant


def test_an_unmodelled_operation_is_unknown(write):
    report = ck.lint(write("gemm_multi_abd/configs/c.json", tile_engine_config()), arch="gfx942")
    assert report.summary == {"valid": 0, "invalid": 0, "unknown": 1}
