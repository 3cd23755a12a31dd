"""Z3, the generated loops and the single check agree with one another and with brute force."""

import time
from collections import Counter
from itertools import product
from random import Random

import pytest
from generate import Generated
from support import NEWEST, REFERENCE

import ckconstraints as ck
from ckconstraints.engines.compiled import checker, groups, screen
from ckconstraints.engines.smt.solver import Solver
from ckconstraints.search.space import Search


def generated(seed, write, offset=0):
    model = Generated(Random(seed), offset)
    return model, ck.Catalog(models=write("m/generated.yaml", model.text).parent)


def z3_accepts(model, domains, points):
    """With every constraint handed over, so that Python's check of a candidate cannot hide a fault."""
    solver = Solver(Search(model, dict(domains)).system(), time.monotonic() + 60)
    for each in solver.system.constraints:
        solver.activate(each)
    return [
        solver.satisfiable(*(solver.equals(name, point[name]) for name in solver.variables))
        for point in points
    ]


@pytest.mark.parametrize("seed", range(40))
def test_generated_model(seed, write):
    model, catalog = generated(seed, write, offset=0 if seed % 2 else 1 << 20)
    points = model.points()
    verdicts = list(map(model.verdict, points))
    assert [ck.check("generated", point, catalog=catalog).verdict for point in points] == verdicts
    valid = [point for point, verdict in zip(points, verdicts, strict=True) if verdict == "valid"]
    found = ck.configurations("generated", catalog=catalog, engine="compiled")
    assert list(found) == valid and found.count() == len(valid)
    sample = Random(seed).sample(points, 40)
    assert z3_accepts(found.model, model.domains, sample) == [point in valid for point in sample]


@pytest.mark.parametrize("seed", range(40))
def test_any_grouping_gives_the_same_counts(seed, write):
    model, catalog = generated(300 + seed, write)
    random, system = Random(seed), Search(catalog.model("generated"), model.domains).system()
    grouping = {name: random.randrange(3) for name in system.domains if random.random() < 0.8}
    keep = random.sample(list(system.domains), seed % 3)
    valid = [point for point in model.points() if model.verdict(point) == "valid"]
    assert groups.counts(system, grouping, keep) == Counter(
        tuple(each[name] for name in keep) for each in valid
    )


@pytest.mark.parametrize("seed", range(8))
def test_z3_lists_a_generated_model_in_order(seed, write):
    model, catalog = generated(100 + seed, write, offset=0 if seed % 2 else 1 << 20)
    fixed = {"colour": "red", "flag": True}
    valid = [
        point
        for point in model.points()
        if fixed.items() <= point.items() and model.verdict(point) == "valid"
    ]
    assert list(ck.configurations("generated", fixed, catalog=catalog, engine="z3")) == valid


@pytest.mark.parametrize("seed", range(12))
def test_repairs_are_valid_and_smallest(seed, write):
    model, catalog = generated(200 + seed, write)
    by_verdict = {"valid": [], "invalid": [], "unknown": []}
    for point in model.points():
        by_verdict[model.verdict(point)].append(point)
    for start in by_verdict["invalid"][:: len(by_verdict["invalid"]) // 2 + 1]:
        (found,) = ck.explain("generated", start, catalog=catalog)
        sizes = [sum(point[name] != start[name] for name in point) for point in by_verdict["valid"]]
        assert {len(repair) for repair in found.repairs} == ({min(sizes)} if sizes else set())
        assert all(start | repair in by_verdict["valid"] for repair in found.repairs)


def slice_of(model, random):
    """The model's example, with a few values each for a few of its parameters. It holds the example itself."""
    start = model.with_defaults(model.example)
    domains = {name: (value,) for name, value in model.example.items()}
    names = [name for name in model.parameters if name not in model.problem]
    for name in random.sample(names, 6):
        each = model.parameters[name]
        pool = list(each.search or each.legal[:8])
        domains[name] = tuple(dict.fromkeys([start[name], *random.sample(pool, min(2, len(pool)))]))
    return {name: domains[name] for name in model.parameters if name in domains}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("name", NEWEST.names())
def test_shipped_model(name, seed):
    in_reference = REFERENCE.model(name).read_span[0] <= REFERENCE.ck
    catalog = REFERENCE if in_reference and not seed % 2 else NEWEST
    model = catalog.model(name)
    domains = slice_of(model, Random(seed))
    points = [dict(zip(domains, each, strict=True)) for each in product(*domains.values())]
    valid = [point for point in points if ck.check(name, point, catalog=catalog).verdict == "valid"]
    assert valid, "an empty slice compares nothing"
    pinned = {
        key: each.default.data
        for key, each in model.parameters.items()
        if each.default and each.search and key not in model.problem
    }
    listed = [
        list(ck.configurations(name, pinned | domains, catalog=catalog, engine=e)) for e in ("compiled", "z3")
    ]
    assert listed[0] == listed[1]
    assert ck.configurations(name, pinned | domains, catalog=catalog).count() == len(listed[0])
    assert sorted(str([each[key] for key in domains]) for each in listed[0]) == sorted(
        str(list(each.values())) for each in valid
    )
    assert z3_accepts(model, domains, points) == [point in valid for point in points]


def every_way(monkeypatch, model, configs):
    """Verdicts from the general check, and from each of the quick ones."""
    results = [[]]
    for outcome in (checker.run(model, each) for each in configs):
        known = dict(zip(outcome.names, outcome.values, strict=True))
        broken = {rule: tuple(map(known.get, screen.shown_names(rule))) for rule in outcome.broken}
        results[0].append(screen.Screening(broken, tuple(outcome.undefined), outcome.config()))
    for warm_up in ((10**9, 10**9), (1, 10**9), (1, 1)):
        monkeypatch.setattr(screen, "WARM_UP", warm_up)
        screen.screener.cache_clear()
        results.append([screen.screener(model)(each) for each in configs * 2][len(configs) :])
    screen.screener.cache_clear()
    return [
        [
            (
                [(rule.id, repr(values)) for rule, values in each.broken.items()],
                each.undefined,
                list(each.config.items()),
            )
            for each in way
        ]
        for way in results
    ]


@pytest.mark.parametrize("name", NEWEST.names())
def test_the_quick_check_is_the_general_one(name, monkeypatch):
    model, random, configs = NEWEST.model(name), Random(name), []
    for kind in range(6):
        start = model.example | (model.example_problem if kind % 2 else {})
        start |= {
            key: random.choice(model.parameters[key].legal[:9])
            for key in random.sample(list(model.parameters), kind)
        }
        start = {key: value for key, value in start.items() if kind < 4 or random.random() < 0.9}
        free = [key for key in start if model.parameters[key].role in ("tunable", "problem")]
        for _ in range(40):
            configs.append(
                start
                | {
                    key: random.choice(model.parameters[key].alternatives[:64])
                    for key in random.sample(free, min(3, len(free)))
                }
            )
    general, *quick = every_way(monkeypatch, model, configs)
    assert quick == [general] * 3


@pytest.mark.parametrize("seed", range(20))
def test_the_quick_check_on_a_generated_model(seed, write, monkeypatch):
    model, catalog = generated(400 + seed, write)
    general, *quick = every_way(
        monkeypatch, catalog.model("generated"), Random(seed).sample(model.points(), 60)
    )
    assert quick == [general] * 3


def test_long_tile_ranges_become_arithmetic():
    model = REFERENCE.model("gemm")
    space = model.example | {"layout": "crr", "tile_m": "32..224:4", "tile_k": "8..96:2"}
    listed = [list(ck.configurations("gemm", space, catalog=REFERENCE, engine=e)) for e in ("compiled", "z3")]
    assert listed[0] == listed[1] != []
