import pytest
from support import NEWEST

from ckconstraints import InputError
from ckconstraints.expr.fold import evaluate
from ckconstraints.expr.parse import parse
from ckconstraints.expr.show import show

GEMM = NEWEST.model("gemm")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7 / 2", 3),
        ("-7 / 2", -3),
        ("7 / -2", -3),
        ("-7 % 2", -1),
        ("7 % -2", 1),
        ("ceil_div(7, 2)", 4),
        ("65536 * 65536", 1 << 32),
        ("1 < 2 <= 2", True),
        ("1 < 2 && 2 < 1 || true", True),
        ("implies(false, 1 / 0 == 1)", True),
        ("7 / 0 == 42", None),
        ("not 7 % 0 == 0", None),
        ("false and 1 / 0 == 1", False),
        ("1 / 0 == 1 or true", None),
        ("1 if true else 1 / 0", 1),
        ("targets[gfx950].lds_capacity", 163840),
        ("warp_gemms[gfx9, fp16, 1, 1, 1].k_per_lane", None),
    ],
)
def test_meaning_is_that_of_cpp(text, value):
    node = parse(text, GEMM)
    assert evaluate(node, {}) == value
    assert evaluate(parse(show(node), GEMM), {}) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tile_mm > 1", "did you mean 'tile_m'"),
        ("pipeline == compv33", "did you mean 'compv3'"),
        ("arch.wavesize", "did you mean 'wave_size'"),
        ("tile_m = 64", "compare with =="),
        ("tile_m // 2", "write /"),
        ("!pad_m", "write 'not x'"),
        ("tile_m + pad_m", "a number is needed"),
        ("min(1)", "two or more"),
        ("1.5", "not part of the expression language"),
        ("__import__('os')", "unknown function"),
        ("tile_m.__class__", "names no table row"),
        ("[x for x in targets]", "not part of the expression language"),
        ("(" * 500 + "1" + ")" * 500, "cannot parse"),
        ("1" + " + 1" * 100, "nested more than"),
        ("1" * 5000, "longer than"),
    ],
    ids=lambda each: each[:20],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(InputError, match=message):
        parse(text, GEMM)


def test_every_shipped_formula_prints_as_it_parses():
    """Outside its part, a formula may not type-check: an input has the type that the part declares."""
    parsed = []
    for model in map(NEWEST.model, NEWEST.names()):
        for node in [each.expr for each in model.derived.values()] + [each.holds for each in model.rules]:
            try:
                assert show(parse(show(node), model)) == show(node)
                parsed.append(True)
            except InputError as error:
                assert "names no table row" in error.message or "unknown value" in error.message
                parsed.append(False)
    assert sum(parsed) > 0.98 * len(parsed)
