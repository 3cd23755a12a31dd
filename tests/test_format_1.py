"""Model files written for format 1 keep working. tests/data/format_1 is as that release had it, and is never regenerated."""

import json
from pathlib import Path

import pytest
from support import NEWEST, config

import ckconstraints as ck

DATA = Path(__file__).parent / "data" / "format_1"
NAMES = json.loads((DATA / "names.json").read_text())


@pytest.mark.parametrize("name", NAMES["models"])
def test_every_name_is_still_there(name):
    model, old = NEWEST.model(name), NAMES["models"][name]
    columns = [
        f"{key}.{each}" for key, table in model.tables.items() for each in [*table.keys, *table.columns]
    ]
    assert set(old["parameters"].split()) - set(model.parameters) == set()
    assert [
        each for each in old["derived"].split() + NAMES["changes"].split() if not model.resolve(each)
    ] == []
    assert set(old["rules"].split()) - set(model.all_rules) == set()
    assert set(old["columns"].split()) - set(columns) == set()


def test_every_path_can_be_extended(write):
    for number, path in enumerate(NAMES["paths"].split()):
        folder = write(f"m/{number}.yaml", f"extends: {path}\ndoc: Ours.").parent
    assert ck.check("gemm", config(), catalog=ck.Catalog(models=folder)).verdict == "valid"


@pytest.mark.parametrize("name", ["gemm", "conv_fwd", "xdl_gemm", "xdl_conv_fwd"])
def test_a_copy_of_a_shipped_model(name, copies):
    """The copies include the old paths, with placeholders."""
    model = copies.model(f"my_{name}")
    wide = {"tile_k": 1024} if "tile_k" in model.parameters else {"k_per_block": 1024}
    assert ck.check(model.name, model.example, catalog=copies).verdict == "valid"
    ours, theirs = (ck.check(each, model.example | wide, catalog=copies) for each in (name, model.name))
    assert theirs.verdict == "invalid"
    assert [each.rule for each in theirs.findings if each.fails()] == [
        each.rule for each in ours.findings if each.fails()
    ]
    assert {"dtype", "layout"} <= set(model.kind)


@pytest.fixture(scope="module")
def copies():
    return ck.Catalog(models=DATA / "copies")


def test_extending_a_file_with_placeholders(write):
    text = """\
extends: tile/operand
derived:
  $(x)_bytes_a_thread: $(x)_per_thread * dtype.bytes
rules:
  - id: house-$(x)-share
    effect: unsupported
    after: $(x)-tile-too-small
    require: $(x)_bytes_a_thread <= 32
    message: "{$(x)_bytes_a_thread} bytes of $(X) for tile_$(mn)."
    help: Braces {here} are text.
"""
    catalog = ck.Catalog(models=write("m/r.yaml", text).parent)
    (found,) = ck.check("gemm", config("tile_n=256"), catalog=catalog).findings
    assert (found.rule, found.message, found.help) == (
        "house-b-share",
        "64 bytes of B for tile_n.",
        "Braces {here} are text.",
    )


def test_rows_with_the_old_columns(write):
    text = """\
extends: gemm
tables:
  targets:
    rows:
      - {name: gfx777, isa: gfx942, dispatch: gfx9, wave_size: 64}
  types:
    rows:
      - {name: fp12, bytes: 2, c_bytes: 2, modelled: false}
"""
    catalog = ck.Catalog(models=write("m/t.yaml", text).parent)
    assert ck.check("gemm", config("arch=gfx777"), catalog=catalog).verdict == "valid"
    assert ck.check("gemm", config("dtype=fp12"), catalog=catalog).verdict == "unknown"


def test_an_old_addition_reaches_only_the_models_that_it_was_written_for(write):
    rule = "{id: no-tall-tile, effect: unsupported, require: tile_m <= 64, message: No.}"
    catalog = ck.Catalog(models=write("m/r.yaml", f"extends: tile/warp_gemm\nrules: [{rule}]").parent)
    having = [name for name in catalog.names() if "no-tall-tile" in catalog.model(name).all_rules]
    assert having == ["conv_bwd_data", "conv_bwd_weight", "conv_fwd", "gemm"]


def test_including_a_whole_model(write):
    text = "model: mine\ninclude: gemm\nrules: [{id: small, effect: unsupported, require: a_lds_bytes < 64, message: No.}]"
    catalog = ck.Catalog(models=write("m/mine.yaml", text).parent)
    assert [each.rule for each in ck.check("mine", config(), catalog=catalog).findings] == ["small"]
