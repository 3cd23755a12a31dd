"""What are the smallest changes that make this configuration valid?"""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from math import inf

from ..engines.compiled import checker
from ..engines.limit import time_limit
from ..expr.nodes import Value
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config
from ..terms import Effect
from .distance import MOST_ALIKE, around, distance
from .estimate import TIME, meter
from .space import Search

MOST_REPAIRS = 8


def repairs(
    model: Model, config: Mapping[str, Value], deadline: float, pinned: Collection[str] = ()
) -> list[Config]:
    """Changes to as few tunable parameters as possible, among their search values, best first."""
    if model.lacking(config):
        with time_limit(deadline - time.monotonic(), exact=True):
            quick = ranked(model, config, _partial_repairs(model, config, pinned))
    else:
        quick = single_changes(model, config, pinned, every=False) if _unmet(model, config) else []
    return (quick or list(islice(all_repairs(model, config, deadline, pinned), MOST_REPAIRS)))[:MOST_REPAIRS]


def _partial_repairs(model: Model, config: Mapping[str, Value], pinned: Collection[str]) -> list[Config]:
    """The search is cut short, so it may miss a smaller one."""
    from .quick import Repairer

    current, domains = _neighbourhood(model, config, pinned)
    return Repairer(
        model, current, [name for name in model.parameters if name in current and domains[name][1:]]
    ).repairs()


def ranked(model: Model, config: Mapping[str, Value], changes: Iterable[Config]) -> list[Config]:
    """Of changes that come nearest first: those that keep the tile, and among equals the one that is estimated fastest."""
    sized = config if not model.problem.isdisjoint(config) else {**model.tuning.typical, **config}

    def rank(change: Config) -> tuple[bool, float]:
        taken = meter(model, TIME)({**sized, **change})
        return not change.keys().isdisjoint(model.tuning.tile), inf if taken is None else taken

    return sorted(changes, key=rank)


def all_repairs(
    model: Model, config: Mapping[str, Value], deadline: float, pinned: Collection[str]
) -> Iterator[Config]:
    from .nearest import nearest

    current, domains = _neighbourhood(model, config, pinned)
    search = Search(model, domains, waived=_beyond_repair(model, current, domains))
    found = (change for change, _ in nearest(search, current, deadline, model.tuning.tile) if change)
    yield from ranked(model, config, list(islice(found, MOST_REPAIRS)))
    yield from found


def _beyond_repair(model: Model, config: Config, domains: Mapping[str, Domain]) -> frozenset[str]:
    """Rules that say that a part is not modelled, whatever is changed. They must not hide the repairs of the rest."""
    free = {name for name, values in domains.items() if len(values) > 1}
    return frozenset(
        rule.id
        for rule in checker.run(model, config).broken
        if rule.partial and free.isdisjoint(model.inputs(rule.holds))
    )


def _neighbourhood(
    model: Model, config: Mapping[str, Value], pinned: Collection[str]
) -> tuple[Config, dict[str, Domain]]:
    current = dict(config)
    for name, each in model.parameters.items():
        if each.role == "tunable" and each.default and each.default.op == "const":
            current.setdefault(name, each.default.data)
    domains: dict[str, Domain] = {name: model.parameters[name].alternatives for name in model.lacking(config)}
    for name, value in current.items():
        each = model.parameters[name]
        free = each.role == "tunable" and name not in pinned
        domains[name] = around(value, each.alternatives) if free else (value,)
    return current, domains


def _neighbours(
    model: Model, config: Mapping[str, Value], pinned: Collection[str]
) -> Iterator[tuple[Config, set[str]]]:
    """Each change of one value, nearest first, with the rules that are then broken or undefined."""
    current, domains = _neighbourhood(model, config, pinned)
    changes = [(name, value) for name in model.parameters if name in current for value in domains[name][1:]]
    for name, value in sorted(changes, key=lambda change: distance(current[change[0]], change[1])):
        yield {name: value}, _unmet(model, current | {name: value})


def _unmet(model: Model, config: Mapping[str, Value]) -> set[str]:
    outcome = checker.run(model, config)
    return {rule.id for rule in outcome.broken + outcome.undefined if rule.effect != Effect.ADVICE}


def single_changes(
    model: Model, config: Mapping[str, Value], pinned: Collection[str], every: bool = True
) -> list[Config]:
    """The repairs of one change, best first; the far values of a parameter come last, or not at all.

    Trying them all is quicker than starting Z3.
    """
    found = [change for change, unmet in _neighbours(model, config, pinned) if not unmet]
    places, seen = [], Counter[str]()
    for change in found:
        seen.update(change.keys())
        places.append(max(seen[name] for name in change))
    near = [change for change, place in zip(found, places, strict=True) if place <= MOST_ALIKE]
    return ranked(model, config, near) + [change for change in found if every and change not in near]


def culprits(model: Model, config: Mapping[str, Value], rule: str, among: Collection[str]) -> list[str]:
    """The values to blame for a rule: those that alone can mend it, if possible without breaking another."""
    inputs = [name for name in among if name in model.inputs(model.all_rules[rule].require)]
    before = _unmet(model, config)
    others = model.parameters.keys() - inputs
    mending = [(change, unmet) for change, unmet in _neighbours(model, config, others) if rule not in unmet]
    clean = [pair for pair in mending if pair[1] <= before]
    found = {name for change, _ in clean or mending for name in change}
    return [name for name in inputs if name in found] or inputs
