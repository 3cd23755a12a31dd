"""Look for a valid point, or for repairs of a partial configuration, without Z3.

An open parameter takes its usual values, then some that suit the given numbers, and then all. Each search is cut short.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, cycle
from math import lcm
from typing import NamedTuple

from ..engines.compiled.finder import LONGEST, Answer, Finder, Refutation
from ..engines.reliance import Reliance
from ..engines.system import Constraint, System, validity
from ..expr.nodes import Value, parts
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config
from .check import is_valid
from .distance import MOST_ALIKE, around, distance

Choices = Mapping[str, Domain]
_STEPS_OF_A_REPAIR, _STEPS_OF_ALL_REPAIRS = 40_000, 200_000
_MOST_CHANGES, _FEW_CHANGES, _MOST_STALLS = 5, 3, 3
"""More than a few changes are tried only if no search for fewer was cut short."""
_TURN = 10_000
"""The steps that a search takes before its rivals have theirs."""
_WIDER = 4, 64
"""How many times the largest usual value a number may be, in each search before all are tried."""


class Refuted(NamedTuple):
    """The labels of constraints that leave no point with any legal values, of which the open `shapes` have only those listed."""

    labels: set[str]
    shapes: list[str]


class Attempt:
    """Whether some point has the choices and meets what is `required`. Open values are tried nearest to the model's example."""

    def __init__(
        self, model: Model, choices: Choices, opened: Collection[str], required: Sequence[Constraint]
    ) -> None:
        self.choices = choices
        self.legal = {name: _legal(model, name) for name in opened}
        self._shapes = [name for name in opened if model.parameters[name].type.shape]
        self.reliance = Reliance(System.of(model, {**choices, **self.legal}, required, unfolded=self._shapes))
        self.finder = Finder(self.reliance.system)
        self.suspects: list[Constraint] = []
        """The parts of constraints that left no point in the widest search that ended."""
        self.taken = 0
        self.found: Config | Refuted | None = None
        example = model.example | model.example_problem
        usual = {
            name: tuple(filter(each.__contains__, _nearest_first(model, name, example.get(name))))
            for name, each in self.legal.items()
        }
        self._turns = self._searches(_ever_wider(usual, self.legal, _odd_parts(model, choices)))

    def run(self, steps: float) -> Config | Refuted | None:
        """Go on until it has taken about that many steps in all. None if that settles nothing."""
        while self.found is None and self.taken < steps and (taken := next(self._turns, None)) is not None:
            self.taken += taken
        return self.found

    def refuted(self, parts: Collection[Constraint]) -> Refuted:
        read = self.finder.system.reads(parts)
        labels = self.reliance.with_causes({each.label for each in parts})
        return Refuted(labels, [name for name in self._shapes if name in read])

    def _searches(self, widths: Iterable[Choices]) -> Iterator[int]:
        """The steps of each turn."""
        for width, tried in enumerate(widths):
            domains = {**self.choices, **tried}
            for finder, whole, search in cycle(self._rivals(domains, widest=width > len(_WIDER))):
                before, found = finder.taken, next(search, None)
                if isinstance(found, Refutation):
                    self.suspects = found.parts
                    opened = found.names.intersection(tried)
                    if found.certain and all(len(tried[name]) >= len(self.legal[name]) for name in opened):
                        self.found = self.refuted(found.parts)
                elif found is not None and whole:
                    self.found = {name: each[0] for name, each in domains.items()} | found
                yield finder.taken - before
                if isinstance(found, Refutation):
                    break

    def _rivals(
        self, domains: Choices, widest: bool
    ) -> Iterator[tuple[Finder, bool, Iterator[Answer | None]]]:
        """Searches that take turns, since no one suits every question, and whether each has all the constraints.

        A failure that comes late in the model's order may read little of what came before it. The suspects alone can only
        refute, but no other rule blurs their reasons. The `widest` search is long, and has only the rivals that win most.
        """
        own = self.finder
        yield own, True, own.search(domains, _TURN)
        suspects, every = self.suspects, own.system.constraints
        seen = [(own.names, every)]
        tight = own.tight_order(suspects, domains), every
        if widest:
            plans = [tight, (own.order_for(suspects), suspects)]
        else:
            wall = own.order_for(own.wall())
            plans = [(wall, every), (wall, suspects), ([], suspects), tight, (own.order_for(every), every)]
        for first, kept in plans:
            if kept and (plan := (list(dict.fromkeys([*first, *own.names])), kept)) not in seen:
                seen.append(plan)
                rival = Finder(own.system.only(kept), plan[0])
                self.taken += _TURN * len(kept) // len(every)  # for compiling it
                yield rival, kept is every, rival.search(domains, _TURN)


def _ever_wider(usual: Choices, legal: Choices, odd: set[int]) -> Iterator[Choices]:
    yield usual
    for times in _WIDER:
        yield (wider := {name: _widened(each, legal[name], odd, times) for name, each in usual.items()})
    yield {
        name: tuple(dict.fromkeys([*each, *legal[name]])) if len(legal[name]) <= LONGEST else each
        for name, each in wider.items()
    }


def _legal(model: Model, name: str) -> Domain:
    """The listed shapes are only the common ones, and may lack the example's."""
    legal, liked = model.parameters[name].legal, model.example.get(name)
    return legal if liked is None or liked in legal else (*legal, liked)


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
    """Of the numbers that are chosen, those in shapes included, and of their least common multiple."""
    single = {name: each[0] for name, each in choices.items() if len(each) == 1}
    numbers = [
        number
        for name, value in single.items()
        for number in (parts(str(value)) if model.parameters[name].type.shape else [value])
    ]
    odd = [each // (each & -each) for each in numbers if type(each) is int and each > 0]
    return {1, *odd, lcm(*odd)}


def _widened(usual: Domain, legal: Domain, odd: set[int], times: int) -> Domain:
    """After the usual values, every other word, or the numbers that are a power of two times one of `odd`."""
    if not isinstance(legal, range):
        return (*usual, *(each for each in legal if each not in usual))
    most = times * max(map(int, usual))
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
            Reliance(System.of(model, domains, validity(model.rules_for(domains)))).system,
            [name for name in model.order if name in current],
        )
        self._clashes: list[set[str]] = []
        """Of each of these sets of values, one has to change."""
        self._stalled = False

    def repairs(self) -> list[Config]:
        """Changes to as few values as the search finds enough, nearest first."""
        for size in range(1, _MOST_CHANGES + 1):
            if size > _FEW_CHANGES and self._stalled:
                break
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
                stalls, self._stalled = stalls - 1, True
            else:
                wanted -= 1
                yield {name: whole[name] for name in names}
            last = next((name for name in names[::-1] if domains[name][-1] != whole[name]), names[-1])
            domains[last] = domains[last][domains[last].index(whole[last]) + 1 :]
