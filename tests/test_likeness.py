"""Instantiations that `lint` takes to be alike break the same rules."""

from collections import defaultdict
from itertools import product

import pytest
from support import REFERENCE, config

import ckconstraints as ck
from ckconstraints.engines.compiled.likeness import likeness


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
