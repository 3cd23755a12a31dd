"""Listing and counting leave dead ends early, and lose no solution by it."""

import pytest
from generate import limited, solutions
from support import values

import ckconstraints as ck
from ckconstraints.engines.compiled import diagram, groups
from ckconstraints.engines.reliance import early
from ckconstraints.search.expert import Expert


@pytest.mark.parametrize("seed", range(40))
def test_a_listing_that_skips_ahead_has_every_solution_in_order(seed, write, monkeypatch):
    monkeypatch.setattr(diagram, "_ROUND", 1 + seed % 3)
    monkeypatch.setattr(diagram, "_PATIENCE", seed % 2)
    system, _ = limited(seed, write)
    for each in (system, system.only(system.constraints[::3]), system.only(system.constraints[-2:])):
        assert list(diagram.Diagram(each).points({})) == solutions(each, each.domains)


@pytest.mark.parametrize(
    ("model", "given", "some"),
    [
        ("xdl_conv_bwd_weight", "variant=v3 m_per_block=16 a_src_vector=8", False),
        ("xdl_conv_bwd_weight", "variant=v3 m_per_block=16,32 a_src_vector=8", True),
        ("xdl_conv_fwd", "b_vector_dim=3", False),
        ("gemm_gemm", "layout=rcr a_dst_vector=8", True),
    ],
)
def test_a_listing_does_not_walk_every_dead_end(model, given, some):
    rounds = []

    def progress(*_):
        rounds.append(None)
        assert len(rounds) < 200

    found = ck.configurations(model, values(f"arch=gfx942 dtype=fp16 {given}"), progress=progress)
    first = next(iter(found), None)
    assert ck.check(model, first).verdict == "valid" if some else first is None


@pytest.mark.parametrize("seed", range(40))
def test_constraints_that_are_tested_early_have_the_same_solutions(seed, write):
    system, _ = limited(seed, write)
    for each in (system, system.only(system.constraints[-4:])):
        every = solutions(each, each.domains)
        assert list(diagram.Diagram(early(each)).points({})) == every
        assert groups.count(each, {}) == len(every)


def test_nothing_is_ranked_in_an_empty_space(monkeypatch):
    monkeypatch.delattr(Expert, "best")
    found = ck.suggest("xdl_moe", values("arch=gfx942 dtype=fp8 layout=rcr a_access=0x2x1x3"))
    assert list(found.problems[0].conflict.choices) == ["a_access"]
