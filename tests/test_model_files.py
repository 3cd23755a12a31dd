"""A user's own models, and the mistakes that can be made in them."""

import pytest
from support import config, words

import ckconstraints as ck

KERNEL = """\
model: copy
parameters:
  threads: {range: 1..1024, search: [64, 128, 256]}
  width: {values: [1, 2, 4]}
derived:
  tile: threads * width
rules:
  - id: tile-too-large
    effect: compile-error
    require: tile <= 512
    message: The tile has {tile} elements.
"""


def test_a_whole_kernel(cli, write):
    folder = write("m/copy.yaml", KERNEL).parent
    assert cli("enumerate", "copy", "--count", "--models", folder).out == "8\n"
    (found,) = cli("explain", "copy", "threads=256", "width=4", "--models", folder, "--format", "json").json[
        "instances"
    ]
    assert found["findings"][0]["message"] == "The tile has 1024 elements."
    assert found["repairs"][:2] == [{"threads": 128}, {"width": 2}]


def test_a_target(cli, write):
    text = "extends: shared/targets\ntables: {targets: {rows: [{name: gfx999, like: gfx942, lds_capacity: 8192}]}}"
    run = cli("explain", "gemm", *words("arch=gfx999"), "--models", write("m/t.yaml", text).parent)
    assert run.status == 1 and "gfx999 has 8192" in run.out


def test_a_dated_rule(write):
    rule = "{id: no-mem, effect: unsupported, since: 2026-03-01, until: 2027-01-01, require: pipeline != mem, message: No.}"
    catalog = ck.Catalog(models=write("m/r.yaml", f"extends: gemm\nrules: [{rule}]").parent)
    dates = ["2026-02-28", "2026-03-01", "2026-12-31", "2027-01-01", None]
    verdicts = [ck.check("gemm", config("pipeline=mem"), catalog=catalog.at(day)).verdict for day in dates]
    assert verdicts == ["valid", "invalid", "invalid", "valid", "valid"]


def test_an_undefined_rule_is_unknown(write):
    catalog = ck.Catalog(
        models=write("m/copy.yaml", KERNEL.replace("tile <= 512", "8 / (width - 1) > 0")).parent
    )
    found = ck.check("copy", {"threads": 64, "width": 1}, catalog=catalog)
    assert (found.verdict, found.findings[0].rule) == ("unknown", "undefined-rule")


def test_yaml_does_not_reinterpret_words(write):
    catalog = ck.Catalog(
        models=write("m/a.yaml", "model: a\nparameters: {p: {values: [1_4_1, on, no]}}").parent
    )
    assert [each["p"] for each in ck.configurations("a", catalog=catalog)] == ["1_4_1", "on", "no"]


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("tile <= 512", "tlie <= 512", 10, "did you mean 'tile'"),
        ("tile <= 512", "tile", 10, "true or false is needed"),
        ("compile-error", "compile_error", 9, "did you mean 'compile-error'"),
        ("    effect", "    when: true\n    whne: true\n    effect", 10, "did you mean 'when'"),
        ("{tile}", "{tiles}", 11, "did you mean 'tile'"),
        ("{tile}", "{tile", 11, "unmatched brace"),
        ("threads * width", "tile + 1", 6, "depends on itself"),
        ("[1, 2, 4]", "[1, 2, 4], default: = tile", 4, "a default may name only parameters"),
        ("  width:", "  threads:", 4, "appears twice"),
        ("  tile:", "  width:", 6, "already defined"),
        ("[64, 128, 256]", "[64, 2048]", 3, "outside its legal range"),
        ("1..1024", "'1..1024:0'", 3, "step"),
        ("[1, 2, 4]", "[1, two]", 4, "numbers only"),
        ("[1, 2, 4]", "[1, 2", 4, "not valid YAML"),
        ("model: copy", "model: copy\ninclude: hardware/target", 2, "did you mean 'hardware/targets'"),
        ("model: copy", "model: copy\nformat: 3", 2, "formats 1 and 2 only"),
        ("model: copy", "model: gemm", 1, "extends: gemm"),
        ("model: copy", "doc: nothing uses this", 1, "no model uses this file"),
        ("    effect", "    until: 2026-13-01\n    effect", 9, "not a date"),
        ("    effect", "    after: tile-too-large\n    effect", 8, "circle"),
        ("[1, 2, 4]", "&a [1]}\n  more: {values: *a", 5, "aliases"),
    ],
)
def test_mistakes_name_file_line_and_cause(cli, write, old, new, line, message):
    path = write("m/copy.yaml", KERNEL.replace(old, new))
    run = cli("enumerate", "gemm", "--arch", "gfx942", "--models", path.parent)
    assert run.status == 2 and f"{path}:{line}: " in run.err and message in run.err
