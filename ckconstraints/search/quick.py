"""Look for a valid point, or for repairs of a partial configuration, without Z3.

An open parameter takes its usual values, then some that suit the given numbers, and then all. Each search is cut short.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..engines.compiled.finder import Finder, Refutation
from ..engines.reliance import Reliance
from ..engines.system import Constraint, System, validity
from ..expr.nodes import Value, parts
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config
from .check import is_valid
from .distance import MOST_ALIKE, around, distance

Choices = Mapping[str, Domain]
_STEPS_OF_A_REPAIR, _STEPS_OF_ALL_REPAIRS = 14_000, 100_000
_MOST_CHANGES = _MOST_STALLS = 3
_MOST_TRIED, _WIDER = 4096, 4
"""The most legal values that are all tried in the end; and before that, how many times the largest usual one a value may be."""


class Refuted(NamedTuple):
    """The labels of constraints that leave no point with usual values, or, if `exact`, with any."""

    labels: set[str]
    exact: bool


def some_point(
    model: Model, choices: Choices, opened: Collection[str], required: Sequence[Constraint], steps: int
) -> Config | Refuted | None:
    """A point that has the choices, with open values near the model's example. None if the search was cut short."""
    legal = {name: model.parameters[name].legal for name in opened}
    reliance = Reliance(System.of(model, {**choices, **legal}, required))
    finder, example = Finder(reliance.system), model.example | model.example_problem
    usual = {
        name: tuple(filter(legal[name].__contains__, _nearest_first(model, name, example.get(name))))
        for name in opened
    }
    refuted = None
    for tried in _ever_wider(usual, legal, _odd_parts(model, choices)):
        found = finder.find({**choices, **tried}, steps)
        if isinstance(found, dict):
            return {name: each[0] for name, each in {**choices, **tried}.items()} | found
        if found:
            exact = found.certain and all(
                len(tried[name]) >= len(legal[name]) for name in found.names.intersection(opened)
            )
            refuted = Refuted(reliance.with_causes(found.labels), exact)
            if exact:
                break
    return refuted


def tidied(model: Model, point: Config, opened: Collection[str]) -> Config:
    """A valid point, with a usual value in place of each open one that need not be odd."""
    for name in [name for name in opened if point[name] not in model.parameters[name].alternatives]:
        tried = (point | {name: each} for each in _nearest_first(model, name, model.example.get(name)))
        point = next((each for each in tried if is_valid(model, each)), point)
    return point


@lru_cache(maxsize=4096)
def _nearest_first(model: Model, name: str, liked: Value | None) -> Domain:
    values = model.parameters[name].alternatives
    liked = values[0] if liked is None else liked
    return tuple(sorted(around(liked, values), key=lambda each: distance(liked, each)))


def _odd_parts(model: Model, choices: Choices) -> set[int]:
    """Of the numbers that are chosen, those in shapes included."""
    single = {name: each[0] for name, each in choices.items() if len(each) == 1}
    numbers = [
        number
        for name, value in single.items()
        for number in (parts(str(value)) if model.parameters[name].type.shape else [value])
    ]
    return {1, *(each // (each & -each) for each in numbers if type(each) is int and each > 0)}


def _ever_wider(usual: Choices, legal: Choices, odd: set[int]) -> Iterator[Choices]:
    yield usual
    yield (wider := {name: _widened(each, legal[name], odd) for name, each in usual.items()})
    yield {
        name: tuple(dict.fromkeys([*each, *legal[name]])) if len(legal[name]) <= _MOST_TRIED else each
        for name, each in wider.items()
    }


def _widened(usual: Domain, legal: Domain, odd: set[int]) -> Domain:
    """After the usual values, every other word, or the numbers that are a power of two times one of `odd`."""
    if not isinstance(legal, range):
        return (*usual, *(each for each in legal if each not in usual))
    most = _WIDER * max(map(int, usual))
    more = {each << power for each in odd for power in range(most.bit_length()) if each << power <= most}
    others = filter(legal.__contains__, more.difference(usual))
    return (*usual, *sorted(others, key=lambda each: (distance(usual[0], each), each)))


class Repairer:
    """`current` has the values that a repair starts from, and it may change those that are `free`."""

    def __init__(self, model: Model, current: Config, free: Sequence[str]) -> None:
        example = model.example | model.example_problem
        self.current = current
        self.others = {name: _nearest_first(model, name, current[name]) for name in free}
        self.opened = {
            name: _nearest_first(model, name, example.get(name)) for name in model.lacking(current)
        }
        domains = {name: (value,) for name, value in current.items()} | self.others | self.opened
        self.finder = Finder(
            Reliance(System.of(model, domains, validity(model.rules_for(domains)))).system, current
        )
        self._clashes: list[set[str]] = []
        """Of each of these sets of values, one has to change."""

    def repairs(self) -> list[Config]:
        """Changes to as few values as the search finds enough, nearest first."""
        for size in range(1, _MOST_CHANGES + 1):
            found: list[Config] = []
            for names in combinations(self.others, size):
                if self.finder.taken < _STEPS_OF_ALL_REPAIRS and not any(
                    each.isdisjoint(names) for each in self._clashes
                ):
                    found += self._changing(names)
            if found:
                return sorted(
                    found, key=lambda change: sum(distance(self.current[key], change[key]) for key in change)
                )
        return []

    def _changing(self, names: tuple[str, ...]) -> Iterator[Config]:
        domains = {name: (value,) for name, value in self.current.items()} | self.opened
        domains |= {name: self.others[name][1:] for name in names}
        wanted, stalls = MOST_ALIKE, _MOST_STALLS
        while wanted and stalls and all(domains.values()):
            found = self.finder.find(domains, _STEPS_OF_A_REPAIR)
            if isinstance(found, Refutation):
                self._clashes += [found.names - self.opened.keys()] if found.names.isdisjoint(names) else []
                return
            whole = {name: each[0] for name, each in domains.items()} | self.finder.reached()
            if found is None:  # a value that is hard to rule out must not hide the next
                stalls -= 1
            else:
                wanted -= 1
                yield {name: whole[name] for name in names}
            last = next((name for name in names[::-1] if domains[name][-1] != whole[name]), names[-1])
            domains[last] = domains[last][domains[last].index(whole[last]) + 1 :]
