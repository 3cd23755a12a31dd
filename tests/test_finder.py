"""The search without Z3 agrees with brute force."""

from dataclasses import replace
from random import Random

import pytest
from generate import limited, solutions
from support import NEWEST

import ckconstraints as ck
from ckconstraints.engines.bounds import bounds
from ckconstraints.engines.compiled.finder import Finder, Refutation
from ckconstraints.engines.reliance import Reliance
from ckconstraints.engines.system import Constraint
from ckconstraints.expr.fold import evaluate
from ckconstraints.search.space import Search, condition


@pytest.mark.parametrize("seed", range(60))
def test_a_solution_and_a_refutation_hold(seed, write):
    system, made = limited(seed, write)
    reliance, random = Reliance(system), Random(seed)
    assert solutions(reliance.system, system.domains) == solutions(system, system.domains)
    assert not reliance.clash() or not solutions(system.only(reliance.clash()), system.domains)
    finder = Finder(reliance.system, random.sample(list(system.domains), seed % 2 * len(system.domains)))
    for _ in range(12):
        domains = {
            name: random.sample(list(each), random.randint(1, min(5, len(each))))
            for name, each in system.domains.items()
        }
        found, every = finder.find(domains, 10_000), solutions(system, domains)
        if not isinstance(found, Refutation):
            assert found in every
        elif found.certain:
            labels = reliance.with_causes({each.label for each in found.parts})
            rules = system.only([each for each in system.constraints if each.label in labels])
            assert not solutions(rules, made.domains | {name: domains[name] for name in found.names})


@pytest.mark.parametrize(
    ("other", "slack"),
    [
        ("y", 0),
        ("(y - 1) * 16", 16),
        ("(max(y, 1) - 1) * y", 0),
        ("max(y - x, y - 3)", 3),
        ("(y - 2 if x > 4 else y - 5) + 1", 4),
        ("(y - 1) * min(x, 8)", 8),
        ("y - 6 / (x + 1)", 6),
        ("y - x", None),
        ("(y - 1) * x", None),
    ],
)
def test_a_term_of_a_limited_sum_may_be_as_far_over_as_the_rest_can_be_negative(other, slack, write):
    text = f"""format: 1
model: sums
parameters: {{x: {{range: 0..40}}, y: {{range: 0..40}}}}
derived: {{term: 2 * x, other: '{other}'}}
rules: [{{id: fits, effect: unsupported, require: term + other <= 20, message: m}}]
"""
    model = ck.Catalog(models=write("m/sums.yaml", text).parent).model("sums")
    system = Search(model, dict.fromkeys("xy", range(41))).system()
    found = bounds(system.constraints, system.definitions)
    [limit] = [each for each in found if each.expr.names == {"term"}]
    assert limit.certain == (slack is not None)
    assert max(term for term in range(99) if evaluate(limit.expr, {"term": term})) == 20 + (slack or 0)
    sure = replace(system, constraints=[Constraint("", each.expr) for each in found if each.certain])
    assert not any(map(sure.unmet, solutions(system, system.domains)))


def test_a_search_that_is_cut_short_says_nothing():
    system = Search.open(NEWEST.model("xdl_gemm"), {"arch": ("gfx942",)}).system()
    assert Finder(system).find(system.domains, 5) is None


def test_a_search_goes_on_where_it_paused():
    system = Search.open(NEWEST.model("xdl_gemm"), {"arch": ("gfx942",), "dtype": ("fp16",)}).system()
    *pauses, found = Finder(system).search(system.domains, 5)
    assert pauses and not any(pauses) and found == Finder(system).find(system.domains, 10**6)


def test_a_domain_that_is_too_long_to_try_refutes_nothing():
    model, lengths = NEWEST.model("gemm"), range(1, 10**9)
    search = Search(model, {"m": lengths}, [condition("m > 100000", model)])
    found = Finder(search.system([])).find(search.domains, 10**6)
    assert isinstance(found, Refutation) and not found.certain


def test_a_limit_behind_a_name_bounds_each_branch_with_its_factor(write):
    text = """format: 1
model: sums
parameters: {x: {range: 0..40}, y: {range: 0..40}, z: {range: 0..40}}
derived: {area: x * x, total: (area + z if y > 4 else z) * 4, fits: total <= 100}
rules: [{id: fits, effect: unsupported, require: fits, message: m}]
"""
    model = ck.Catalog(models=write("m/sums.yaml", text).parent).model("sums")
    system = Search(model, dict.fromkeys("xyz", range(41))).system()
    [early] = [
        each for each in bounds(system.constraints, system.definitions) if each.expr.names == {"area", "y"}
    ]
    assert early.certain
    assert [evaluate(early.expr, {"area": area, "y": y}) for area, y in [(25, 5), (26, 5), (26, 4)]] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("test", "folds"), [("x > 3", True), ("above", True), ("8 / x > 3", False), ("ratio > 3", False)]
)
def test_a_rule_that_ends_in_true_is_dropped_only_if_its_start_is_defined(test, folds, write):
    text = f"""format: 1
model: either
parameters: {{x: {{range: 0..40}}, y: {{range: 0..40}}}}
derived: {{above: x + 1 > 3, ratio: 8 / x}}
rules: [{{id: either, effect: unsupported, require: {test} or y == 1, message: m}}]
"""
    model = ck.Catalog(models=write("m/either.yaml", text).parent).model("either")
    system = Search(model, {"x": range(41), "y": (1,)}).system()
    assert (not system.constraints, len(solutions(system, system.domains))) == (folds, 41 if folds else 40)
