"""Find one solution of a system, or the reason why there is none, by a search that jumps back to the cause of a failure."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import compress
from operator import or_
from typing import NamedTuple

from ...expr.nodes import Value
from ...model.parameter import Domain
from ..bounds import Bound, bounds
from ..limit import check_time
from ..system import Constraint, System
from .diagram import Diagram, State

_VALUES_A_STEP = 16


class Refutation(NamedTuple):
    """These constraints leave no solution while these variables keep to their domains, whatever values the others may take.

    It is `certain` unless it rests on a `Bound` that is not.
    """

    labels: set[str]
    names: set[str]
    certain: bool


class _Spent(Exception):
    """The search has taken its steps."""


class Finder(Diagram):
    """It is compiled once, and each search gives the variables their domains, within what the system was folded for.

    The variables in `leading` are bound first. The reason for a failure is a set of bits: the levels whose values matter,
    those whose domains ran out, and the tests that failed.
    """

    def __init__(self, system: System, leading: Collection[str] = ()) -> None:
        parts = [part for each in system.constraints for part in each.parts(system.definitions)]
        self._origins = [(each, Bound(each.expr, True)) for each in parts]
        self._origins += [
            (each, bound)
            for each in parts
            if not each.lenient
            for bound in bounds(each.expr, system.definitions)
        ]
        tests = [
            Constraint(str(index), bound.expr, each.lenient)
            for index, (each, bound) in enumerate(self._origins)
        ]
        first = {name: each for name, each in system.domains.items() if name in leading}
        super().__init__(replace(system.only(tests), domains=first | system.domains), blame=True)
        self.taken = 0
        """The steps of all its searches."""
        bits = {name: 1 << level for level, name in enumerate(self.names, 1)}
        for name, node in [*self.system.definitions.items(), *((each.label, each.expr) for each in tests)]:
            bits[name] = reduce(or_, map(bits.__getitem__, node.names), 0)
        self._tests: list[list[tuple[int, int]]] = [[] for _ in range(self.depth)]
        for index, each in enumerate(tests):
            self._tests[self.tested[each.label]].append(
                (index, bits[each.label] | 1 << 2 * self.depth + index)
            )

    def find(self, domains: Mapping[str, Domain], steps: int) -> dict[str, Value] | Refutation | None:
        """The first solution in the order of `domains`. None if that takes more than `steps`."""
        self._choices = [(0,), *(domains[name] for name in self.names)]
        self._values: list[Value] = [each[0] for each in self._choices]
        self._failed: list[dict[int, dict[tuple[Value, ...], int]]] = [{} for _ in range(self.depth)]
        self._last = self.taken + steps
        check_time()
        try:
            reason = self._descend(0, ())
        except _Spent:
            return None
        if not reason:
            return self.reached()
        used = list(compress(self._origins, _bits(reason >> 2 * self.depth)))
        names = compress(self.names[: self.depth - 1], _bits(reason >> self.depth + 1))
        return Refutation(
            {each.label for each, _ in used}, set(names), all(bound.certain for _, bound in used)
        )

    def reached(self) -> dict[str, Value]:
        """The values at which the last search ended."""
        return dict(zip(self.names, self._values[1:], strict=True))

    def _descend(self, level: int, state: State) -> int:
        """0 if there is a solution from here on, and otherwise the reason."""
        if level == self.depth:
            return 0
        values, own = self._values, 1 << level
        for causes, known in self._failed[level].items():
            if reason := known.get(tuple(compress(values, _bits(causes)))):
                return reason
        self.taken += 1 + len(self._choices[level]) // _VALUES_A_STEP
        if self.taken > self._last:
            raise _Spent
        edges, reason = self.steps[level](state, self._choices[level], 1), own << self.depth
        for index, why in self._tests[level]:
            if self.hits[index]:
                self.hits[index], reason = 0, reason | why
        for values[level], child in edges:
            if not (below := self._descend(level + 1, child)) & own:
                return below
            reason |= below
        reason &= ~own
        causes = reason & own - 1
        self._failed[level].setdefault(causes, {})[tuple(compress(values, _bits(causes)))] = reason
        return reason


@lru_cache(maxsize=4096)
def _bits(number: int) -> tuple[bool, ...]:
    """Lowest first."""
    return tuple(digit == "1" for digit in f"{number:b}"[::-1])
