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
