"""Instantiations that `lint` takes to be alike break the same rules."""

from collections import defaultdict
from itertools import product
from random import Random

import pytest
from support import REFERENCE, config

import ckconstraints as ck
from ckconstraints.engines.compiled import checker
from ckconstraints.engines.compiled.likeness import likeness
from ckconstraints.engines.compiled.words import words_of
from ckconstraints.entries import Case, InstanceEntry
from ckconstraints.linting.instances import decisive


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("xdl_gemm", ("gemm_spec", "scheduler")),
        ("xdl_conv_bwd_data", ("layout", "specialization")),
        ("xdl_conv_bwd_weight", ("layout", "specialization")),
    ],
)
def test_kernels_of_one_kind_have_the_same_findings(name, names):
    model = REFERENCE.model(name)
    kind = likeness(model, names, config("", name))
    broken = defaultdict(set)
    points = list(product(*(model.parameters[each].legal for each in names)))
    for point in points:
        found = ck.check(name, config("", name) | dict(zip(names, point, strict=True)), catalog=REFERENCE)
        broken[kind(point)].add(frozenset(each.rule for each in found.findings))
    assert all(len(each) == 1 for each in broken.values())
    assert len(broken) < len(points)


@pytest.mark.parametrize("name", ["xdl_gemm", "xdl_conv_fwd", "xdl_conv_bwd_weight", "gemm", "reduce"])
def test_any_words_of_one_kind_fare_alike(name):
    model, random = REFERENCE.model(name), Random(name)
    words = [each for each in words_of(model) if each != "arch"]
    for _ in range(25):
        names = tuple(random.sample(words, min(3, len(words))))
        rest = model.example | {"arch": random.choice(["gfx90a", "gfx942", "gfx950", "gfx1201"])}
        rest = {key: value for key, value in rest.items() if key not in names}
        kind, fates = likeness(model, names, rest), defaultdict(set)
        for point in product(*([None, *model.parameters[each].legal[:4]] for each in names)):
            given = {key: value for key, value in zip(names, point, strict=True) if value is not None}
            outcome = checker.run(model, rest | given)
            fates[kind(point)].add((*outcome.broken, None, *outcome.undefined))
        assert all(len(each) == 1 for each in fates.values())


def test_a_value_that_the_first_instantiation_leaves_unsaid_is_judged():
    model = REFERENCE.model("xdl_gemm")
    entry = InstanceEntry(
        model, model.example, cases=[Case({}, via="a"), Case({"acc_dtype": "int32"}, via="b")]
    )
    case, instance = decisive(entry, entry.cases, {})
    assert (case.via, instance.verdict) == ("b", "invalid")
