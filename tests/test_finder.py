"""The search without Z3 agrees with brute force, and answers about partial configurations hold."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest
from generate import Generated
from support import NEWEST, values

import ckconstraints as ck
from ckconstraints.engines.bounds import bounds
from ckconstraints.engines.compiled import diagram, groups
from ckconstraints.engines.compiled.finder import Finder, Refutation
from ckconstraints.engines.reliance import Reliance, early
from ckconstraints.engines.system import Constraint
from ckconstraints.expr.fold import evaluate
from ckconstraints.reports.text import explanation_lines
from ckconstraints.search.conflict import Completer
from ckconstraints.search.space import Search, condition


def limited(seed, write):
    """A generated model with rules of the forms that `Reliance` and `bounds` take apart."""
    random = Random(seed)
    made = Generated(random)
    wanted, other = made.truth(1)[0], made.truth(1)[0]
    terms = [random.choice([made.number(1)[0], "u", "u * 3", "(2 if flag else 1) * u"]) for _ in range(3)]
    derived = {"u": "gcd(x, 12)", "a": terms[0], "b": terms[1], "total": f"max(a + b, {terms[2]})"}
    derived |= {"wanted": wanted, "other": f"wanted and {other}"}
    rules = [random.choice(["wanted", "not wanted", "not other and u > 1"])]
    rules += [f"not wanted or total <= {random.randint(0, 14)}", "flag or not other or (colour, y) in sizes"]
    derived |= {
        "either": "2 * (a + b) if flag else max(a, 1) + b",
        "span": "u * b",
        "width": made.number(1)[0],
    }
    more = [
        f"not (either > {random.randint(0, 14)})",
        "wanted or 24 % span == 0",
        "width == 2 and 12 == u * width",
    ]
    rules += random.sample(more, seed % 3)
    text = made.text.replace(
        "rules:", "".join(f"  {key}: '{each}'\n" for key, each in derived.items()) + "rules:"
    )
    text += "".join(
        f"\n  - {{id: s{at}, effect: unsupported, require: '{each}', message: m}}"
        for at, each in enumerate(rules)
    )
    model = ck.Catalog(models=write("m/generated.yaml", text).parent).model("generated")
    return Search(model, made.domains).system(), made


def solutions(system, domains):
    points = (dict(zip(domains, each, strict=True)) for each in product(*domains.values()))
    return [each for each in points if not system.unmet(each)]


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
            rules = system.only(
                [each for each in system.constraints if each.label in reliance.with_causes(found.labels)]
            )
            assert not solutions(rules, made.domains | {name: domains[name] for name in found.names})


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
        assert groups.count(early(each), {}) == len(every)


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


def explained(model, given):
    return ck.explain(model, values(f"arch=gfx942 {given}"))[0]


@pytest.mark.parametrize(
    ("model", "given"),
    [
        ("xdl_conv_bwd_data", "b_src_vector=3 ak1=32"),
        ("xdl_gemm", "b_cluster=4x128x1"),
        ("gemm_layernorm", "a_access=0x2x1"),
        ("gemm_layernorm", "block_size=128"),
        ("fmha_fwd", "wm1=16 bk1=48 bm0=32"),
    ],
)
def test_a_completion_of_unusual_values_stays_near_the_usual_ones(model, given):
    found = explained(model, given)
    assert ck.check(model, found.config | found.completion).verdict == "valid"
    usual = [
        value in NEWEST.model(model).parameters[name].alternatives for name, value in found.completion.items()
    ]
    assert usual.count(False) <= 2


@pytest.mark.parametrize(
    ("model", "given", "conflict", "repair", "shown"),
    [
        ("xdl_gemm", "c_vector=3", ["c_vector"], {"c_vector": 4}, "c_vector=3 must divide"),
        (
            "xdl_conv_fwd",
            "n_xdl_per_wave=4 a_vector_dim=3",
            ["a_vector_dim"],
            {"a_vector_dim": 2},
            "vector_dim=3",
        ),
        ("gemm", "dtype=fp16 warp_tile_k=100", ["warp_tile_k"], {"warp_tile_k": 32}, "100"),
    ],
)
def test_a_conflict_is_shown_with_the_numbers_of_a_near_miss(model, given, conflict, repair, shown):
    found = explained(model, given)
    assert (found.verdict, list(found.conflict.choices), found.conflict.minimal) == (
        "invalid",
        conflict,
        True,
    )
    assert repair in found.repairs and shown in found.findings[0].message
    assert explained(
        model, " ".join(f"{key}={each}" for key, each in (values(given) | repair).items())
    ).completion


@pytest.mark.parametrize(
    ("model", "given", "rule"),
    [
        ("xdl_gemm", "ak1=12", "pack-vector-not-modelled"),
        ("shuffle_conv2d", "a_src_vector=14", "a-load-vector-not-modelled"),
        ("gemm_gemm", "b_dst_vector=20", "b-store-vector-not-modelled"),
    ],
)
def test_values_that_only_an_unmodelled_kernel_can_have_are_not_called_invalid(model, given, rule):
    found = explained(model, given)
    assert (found.verdict, found.completion) == ("unknown", None)
    assert rule in [each.rule for each in found.findings] and found.conflict.findings == found.findings


@pytest.mark.parametrize(
    ("model", "given", "unlisted"),
    [
        ("elementwise", "inputs=3", "in_vectors=8x8x8"),
        ("xdl_conv_bwd_weight", "variant=v3 m_per_block=16 a_src_vector=8", "a_cluster=4x2x1"),
        ("elementwise", "outputs=2", "out_vectors=8x1"),
    ],
)
def test_values_that_need_an_unlisted_shape_are_not_called_invalid(model, given, unlisted):
    found = explained(model, given)
    assert (found.verdict, found.completion) == ("unknown", None)
    assert values(unlisted).keys() <= set(found.conflict.shapes)
    assert "Only the usual shapes were tried for" in "".join(explanation_lines(found))
    whole = explained(model, f"{given} {unlisted}")
    assert ck.check(model, whole.config | whole.completion).verdict == "valid"


def test_a_value_that_is_hard_to_rule_out_hides_no_repair():
    found = explained("xdl_gemm", "dtype=fp32 m_per_block=256 n_per_block=256 k_per_block=256")
    assert found.repairs[0] == {"k_per_block": 32} and "too many registers" in found.findings[0].message


@pytest.mark.parametrize(
    ("model", "given"),
    [("xdl_conv_bwd_data", "a_src_vector=5"), ("xdl_conv_bwd_weight", "a_dst_vector=128 b_src_vector=16")],
)
def test_only_odd_completions_are_found_without_z3(model, given, monkeypatch):
    monkeypatch.delattr(Completer, "_solved")
    found = explained(model, given)
    assert ck.check(model, found.config | found.completion).verdict == "valid"


@pytest.mark.parametrize(
    ("model", "given", "conflict"),
    [
        ("xdl_gemm", "dtype=fp16 block_size=136", ["block_size"]),
        ("xdl_moe", "dtype=fp8 n_per_block=168", ["n_per_block"]),
        ("gemm", "tile_m=1000 tile_n=1000 tile_k=1000", ["tile_m", "tile_n"]),
    ],
)
def test_a_conflict_is_minimal_within_its_steps(model, given, conflict):
    found = explained(model, given).conflict
    assert (list(found.choices), found.minimal) == (conflict, True)


def test_a_conflict_that_runs_out_of_steps_is_not_called_minimal(monkeypatch):
    for name in ("_ALL_STEPS", "_SHRINK_STEPS", "_GLANCE"):
        monkeypatch.setattr(f"ckconstraints.search.conflict.{name}", 0)
    found = explained("xdl_gemm", "dtype=fp16 block_size=136")
    assert (
        found.verdict == "invalid" and "block_size" in found.conflict.choices and not found.conflict.minimal
    )


def test_a_repair_of_four_changes_needs_no_z3(monkeypatch):
    monkeypatch.delattr("ckconstraints.search.repair.all_repairs")
    found = explained(
        "xdl_conv_bwd_weight", "a_arrange=2x0x1 a_dst_vector=16 b_cluster=1x32x1 a_access=0x2x1"
    )
    assert set(found.repairs[0]) == {"a_arrange", "a_dst_vector", "b_cluster", "a_access"}
