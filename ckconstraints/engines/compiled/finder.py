"""Find one solution of a system, or the reason why there is none, by a search that jumps back to the cause of a failure."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import replace
from math import log
from typing import NamedTuple

from ...expr.nodes import Value
from ...model.parameter import Domain
from ..bounds import Bound, bounds
from ..limit import check_time
from ..system import Constraint, System
from .codegen import variable
from .stages import Stages, reader

LONGEST = 4096
"""The most values of a variable that are tried."""
_VALUES_A_STEP = 8
_LONG = 24
"""A domain with more values is sieved."""
_MOST_KINDS = 12
"""A stage looks a value up in only so many kinds of failure: those that were of use last."""


class Refutation(NamedTuple):
    """These parts of constraints leave no solution while these variables keep to their domains, whatever values the others take.

    It is `certain` unless it rests on a `Bound` that is not, or on a domain that is too long to try.
    """

    parts: list[Constraint]
    names: set[str]
    certain: bool


Answer = dict[str, Value] | Refutation


class _Kind:
    """The reasons of failures that rest on the same names, by the values of those."""

    def __init__(self, names: list[str]) -> None:
        self.read = reader(names)
        self.known: dict[object, int] = {}


class Finder:
    """It is compiled once, and each search gives the variables their domains, within those of the system.

    The variables in `leading` are bound first, in that order. The reason for a failure is a set of bits: the tests that
    failed, the names whose values matter, and the stages whose domains ran out. With `certain`, it uses no bound that
    could hide a solution.
    """

    def __init__(self, system: System, leading: Iterable[str] = (), certain: bool = False) -> None:
        parts = system.parts()
        self.system = system.only(parts)
        implied = [each for each in bounds(parts, system.definitions) if each.certain or not certain]
        self._origins = [*(Bound(each.expr, (each,)) for each in parts), *implied]
        tests = [*parts, *(Constraint("", each.expr) for each in implied)]
        first = {name: system.domains[name] for name in leading if name in system.domains}
        self.names = list(first | system.domains)
        stages = Stages(replace(system.only(tests), domains=first | system.domains))
        self._stages, self._bits, self._scope = list(stages), stages.bits, stages.scope
        self._named = sum(self._bits.values())
        self._spent = 1 << len(tests) + len(self._bits)
        self.taken = 0
        """The steps of all its searches."""

    def find(self, domains: Mapping[str, Domain], steps: int) -> Answer | None:
        """The first solution in the order of `domains`. None if that takes more than `steps`."""
        return next(self.search(domains, steps))

    def search(self, domains: Mapping[str, Domain], steps: int) -> Iterator[Answer | None]:
        """None after each run of `steps`, and in the end the answer. Starting another search ends this one."""
        self._choices = [(0,), *(domains[name][:LONGEST] for name in self.names)]
        self._cut = {name for name in self.names if domains[name][LONGEST:]}
        self._scope |= {variable(name): domains[name][0] for name in self.names}
        self._kinds: dict[int, _Kind] = {}
        self._recent: list[list[_Kind]] = [[] for _ in self._stages]
        self._sieved: dict[object, tuple[Domain, int]] = {}
        self._steps, self._pause, self._furthest = steps, self.taken + steps, 0
        check_time()
        reason = yield from self._descend(0)
        yield self._refutation(reason) if reason else self.reached()

    def _refutation(self, reason: int) -> Refutation:
        used = [each for index, each in enumerate(self._origins) if reason >> index & 1]
        names = {name for level, name in enumerate(self.names, 1) if reason & self._spent << level}
        return Refutation(
            list(dict.fromkeys(part for each in used for part in each.causes)),
            names,
            names.isdisjoint(self._cut) and all(each.certain for each in used),
        )

    def wall(self) -> list[Constraint]:
        """The parts that are tested at the furthest variable that the last search came to."""
        beyond, last = set(self.names[self._furthest :]), self.names[: self._furthest][-1:]
        reads = ((each, self.system.reads([each])) for each in self.system.constraints)
        return [each for each, names in reads if names.issuperset(last) and names.isdisjoint(beyond)]

    def order_for(self, parts: Iterable[Constraint]) -> list[str]:
        """The variables of these parts, starting with the parts that have the fewest."""
        reads = [list(filter(self.system.reads([each]).__contains__, self.names)) for each in parts]
        return [name for each in sorted(reads, key=len) for name in each]

    def tight_order(self, parts: Iterable[Constraint], domains: Mapping[str, Domain]) -> list[str]:
        """The variables of these parts. Next is always the one that brings most parts near to their test, for its values."""
        left = [self.system.reads([each]).intersection(self.names) for each in parts]
        order: list[str] = []
        while left := [rest for each in left if (rest := each.difference(order[-1:]))]:
            worth = dict.fromkeys(self.names, 0.0)
            for each in left:
                for name in each:
                    worth[name] += 1 / len(each) ** 2 / log(1 + len(domains[name]))
            order.append(max(worth, key=worth.__getitem__))
        return order

    def reached(self) -> dict[str, Value]:
        """The values at which the last search ended."""
        return {name: self._scope[variable(name)] for name in self.names}

    def _descend(self, level: int) -> Generator[None, None, int]:
        """0 if there is a solution from here on, and otherwise the reason."""
        if level == len(self._stages):
            return 0
        stage, values, failed, scope = self._stages[level], self._choices[level], [0], self._scope
        if len(values) > _LONG:
            values, failed[0] = self._sieve(level)
        self.taken += 3
        if level > self._furthest:
            self._furthest = level
        if self.taken > self._pause:
            yield None
            check_time()
            self._pause = self.taken + self._steps
        own, mask, kinds, reason = self._bits.get(stage.name, 0), stage.mask, self._recent[level], 0
        for _ in stage.loop(values, failed):
            self.taken += stage.cost
            for kind in kinds:
                if below := kind.known.get(kind.read(scope)):
                    if kind is not kinds[0]:
                        kinds.remove(kind)
                        kinds.insert(0, kind)
                    break
            else:
                self.taken += len(kinds) // 3
                if not (below := (yield from self._descend(level + 1))) & mask:
                    return below
                self._remember(level, below)
            if not reason and not (causes := stage.causes(below & mask)) & own:
                return below & ~mask | causes
            reason |= below
        self.taken += len(values) // _VALUES_A_STEP
        reason |= failed[0] | self._spent << level
        return (reason & ~mask | stage.causes(reason & mask | failed[0])) & ~own

    def _sieve(self, level: int) -> tuple[Domain, int]:
        loop, read = self._stages[level].sieve
        if (key := (level, read(self._scope))) not in self._sieved:
            self.taken += len(self._choices[level]) // _VALUES_A_STEP
            self._sieved[key] = tuple(loop(self._choices[level], failed := [0])), failed[0]
        return self._sieved[key]

    def _remember(self, level: int, reason: int) -> None:
        if (kind := self._kinds.get(names := reason & self._named)) is None:
            kind = self._kinds[names] = _Kind([name for name, bit in self._bits.items() if names & bit])
            self.taken += len(self._bits) // _VALUES_A_STEP // 2
        kind.known[kind.read(self._scope)] = reason
        if kind not in (recent := self._recent[level]):
            recent[:] = kind, *recent[: _MOST_KINDS - 1]
