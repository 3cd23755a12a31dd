"""Parts, needs, cases, and a user's names shadowing the shipped ones."""

import pytest
from support import config

import ckconstraints as ck

PART = """\
format: 2
inputs:
  label: {type: word, doc: Its name.}
  length: {type: int, doc: Elements.}
  type: {table: types, doc: Their type.}
  limit: {type: int, default: 64, doc: The most bytes.}
parameters:
  copies: {range: 1..4, default: 1, doc: "Copies of {label}."}
derived:
  bytes:
    doc: the size of {label}
    cases:
      packed: length * copies / type.pack if type.pack > 1
      plain: length * copies * type.bytes
rules:
  - id: too-long
    effect: compile-error
    require: bytes <= limit
    message: "{label} has {length=}, which is {bytes} bytes."
    help: Shorten {name(length)}.
  - id: odd
    effect: unsupported
    after: too-long
    require: length % 2 == 0
    message: Odd.
"""
MODEL = """\
format: 2
model: pair
include:
  - hardware/types
  - {file: buffer, as: a, bind: {label: A, length: m, type: dtype}}
  - {file: buffer, as: b, bind: {label: B, length: n, type: int4, limit: 8}, names: {copies: stages}, ids: {odd: n-odd}}
parameters:
  m: {range: 1..64}
  n: {range: 1..64}
derived:
  total: a.bytes + b_bytes
"""


@pytest.fixture
def load(write):
    def load(model=MODEL, part=PART):
        write("m/buffer.yaml", part)
        return ck.Catalog(models=write("m/pair.yaml", model).parent)

    return load


def test_each_use_has_its_own_values_and_rules(load):
    (found,) = ck.explain("pair", {"dtype": "fp32", "m": 17, "n": 3, "stages": 2}, catalog=load())
    assert [(each.rule, each.message, each.help) for each in found.findings] == [
        ("a-too-long", "A has m=17, which is 68 bytes.", "Shorten m."),
        ("n-odd", "Odd.", ""),
    ]
    assert (found.derived["a_bytes"], found.derived["b_bytes"], found.derived["total"]) == (68, 3, 71)
    assert [(step.doc, step.case) for step in found.findings[0].derivation] == [("the size of A", "plain")]


def test_a_claim_names_a_value_through_its_part(load):
    catalog = load()
    assert ck.prove("pair", "a.bytes + b.bytes <= 72", {"dtype": "fp16"}, catalog=catalog).result == "proved"
    assert ck.prove("pair", "a.bytes + b.bytes < 72", {"dtype": "fp16"}, catalog=catalog).result == "refuted"


@pytest.mark.parametrize(
    ("old", "new", "place", "message"),
    [
        ("length: m,", "lenght: m,", "pair.yaml:5", "did you mean 'length'"),
        ("length: m, ", "", "pair.yaml:5", "the input length is not bound: Elements."),
        ("length: m,", "length: m > 1,", "pair.yaml:5", "a number is needed"),
        ("length: m,", "length: total,", "buffer.yaml:10", "depends on itself"),
        ("type: int4", "type: int3", "pair.yaml:6", "did you mean"),
        ("as: b", "as: a", "pair.yaml:6", "give it a name of its own with 'as'"),
        ("{copies: stages}", "{copy: stages}", "pair.yaml:6", "did you mean 'copies'"),
        ("a.bytes", "a.byte", "pair.yaml:11", "did you mean 'a.bytes'"),
        ("- hardware/types", "- {file: hardware/types, as: t}", "pair.yaml:4", "declares no inputs"),
        ("bytes <= limit", "bytes <= m", "buffer.yaml:18", "unknown name 'm'"),
        (" if type.pack > 1", "", "buffer.yaml:13", "'VALUE if CONDITION'"),
        ("Shorten {name(length)}", "Shorten {length}", "buffer.yaml:20", "only a message can show a value"),
        (
            "derived:\n  total",
            "needs:\n  wide: {type: bool, doc: Why.}\nderived:\n  total",
            "pair.yaml:11",
            "must define wide: Why.",
        ),
        (
            "derived:\n  total",
            "needs:\n  m: {type: bool, doc: Why.}\nderived:\n  total",
            "pair.yaml:8",
            "true or false is needed",
        ),
    ],
)
def test_mistakes_name_file_line_and_cause(load, old, new, place, message):
    assert old in MODEL + PART
    with pytest.raises(ck.InputError) as caught:
        load(MODEL.replace(old, new), PART.replace(old, new))
    assert f"{place}: " in str(caught.value) and message in str(caught.value)


def test_a_need_takes_its_default_only_if_unmet(load):
    needs = "needs:\n  spare: {type: int, default: 2 * m, doc: Room.}\n  total: {type: int, default: 0, doc: All.}\n"
    (found,) = ck.explain("pair", {"dtype": "fp8", "m": 4, "n": 4}, catalog=load(MODEL + needs))
    assert (found.derived["spare"], found.derived["total"]) == (8, 6)


def test_a_users_names_shadow_the_shipped_ones(write):
    text = """\
extends: gemm
changes:
  wide_rows: {date: 2020-01-01, title: Ours, source: here}
tables:
  pipelines: {key: name, columns: [rank], rows: [{name: compv3, rank: 7}]}
  targets: {columns: [wave_size], defaults: {wave_size: 5}, rows: [{name: gfx942, lds_capacity: 16000}]}
parameters:
  pad_m: {range: 0..9, default: 3}
derived:
  lds_bytes: pipelines[pipeline].rank * arch.wave_size * pad_m
  compv4: 1
rules:
  - {id: lds-overflow, effect: advice, since: wide_rows, require: false, message: "Ours: {lds_bytes}."}
"""
    catalog = ck.Catalog("2026-01-10", write("m/r.yaml", text).parent)
    found = {each.rule: each.message for each in ck.check("gemm", config(), catalog=catalog).findings}
    assert found == {
        "shipped-lds-overflow": "The kernel needs 16384 bytes of LDS, and gfx942 has 16000.",
        "lds-overflow": "Ours: 105.",
    }


def test_a_required_parameter_cannot_be_shadowed(write):
    with pytest.raises(ck.InputError, match=r"r\.yaml:2: tile_m is already defined"):
        ck.Catalog(models=write("m/r.yaml", "extends: gemm\nderived: {tile_m: 3}").parent)


def test_an_added_column(write):
    text = """\
extends: hardware/targets
tables:
  targets: {columns: [ours], defaults: {ours: false}, rows: [{name: gfx950, ours: true}]}
rules: [{id: not-ours, effect: unsupported, require: arch.ours, message: No.}]
"""
    catalog = ck.Catalog(models=write("m/t.yaml", text).parent)
    verdicts = [
        ck.check("gemm", config(f"arch={arch}"), catalog=catalog).verdict for arch in ("gfx942", "gfx950")
    ]
    assert verdicts == ["invalid", "valid"]
    with pytest.raises(ck.InputError, match=r"t\.yaml:3: an added column needs a default"):
        ck.Catalog(models=write("m/t.yaml", text.replace(" defaults: {ours: false},", "")).parent)


def test_rules_prints_the_place(cli):
    path, _, line = cli("rules", "a-rows-misfit").out.splitlines()[1].split()[1].rpartition(":")
    with open(path) as file:
        assert file.readlines()[int(line) - 1].strip() == "- id: rows-misfit"
