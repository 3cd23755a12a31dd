"""The solutions of a system in order of a cost, which is a sum of some of its values."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import heapify, heappop, heappush
from typing import Any

from ...expr.nodes import Value
from ..limit import check_time
from ..system import System
from .codegen import UNDEFINED, variable
from .diagram import Diagram

Solution = tuple[int, tuple[Value, ...]]
"""A cost, and a value for each of the system's variables."""
_Open = tuple[tuple[int, int], int, int, int, Any, tuple[Value, ...]]
"""A prefix: its rank, its turn among equals, its cost, the next level, its state and its values."""


class Cheapest(Diagram):
    """Each term is paid at the level that binds its last input. None is negative; one that is undefined bars the point."""

    def __init__(self, system: System, terms: Sequence[str], given: Collection[str] = ()) -> None:
        self.terms = [name for name in terms if name in system.definitions]
        constants = [system.constants.get(name) for name in terms if name not in system.definitions]
        self.base = sum(each for each in constants if isinstance(each, int))
        super().__init__(system, given=given)

    def _deepest(self) -> int:
        return len(self.names)

    def _label(self, level: int, bound: str) -> str:
        return f"({bound}, ({''.join(variable(name) + ',' for name in self.terms if self.levels[name] == level)}))"

    def _priced(self, level: int, state: Any) -> Iterator[tuple[Value, int, Any]]:
        edges: Any = self.steps[level](state, self.domains[level])
        for (value, terms), child in edges:
            try:
                yield value, sum(terms), child
            except ArithmeticError:
                continue

    def best(self, given: Mapping[str, Value], budget: int) -> Solution | None:
        """The cheapest, and of equals the first in the order of the domains, if `budget` states show it.

        Otherwise the search goes deepest first for as many states again, and gives the first solution that it finds.
        """
        start = tuple(given.get(name, UNDEFINED) for name in self.given)
        queue: list[_Open] = [((self.base, 0), 0, self.base, 0, start, ())]
        seen: list[set[Any]] = [set() for _ in range(self.depth)]
        order, hurried = 0, False
        check_time()
        for _ in range(2):
            left = budget
            while queue and left:
                _, _, cost, level, state, values = heappop(queue)
                if level == self.depth:
                    return cost, values[1:]
                if state not in seen[level]:
                    seen[level].add(state)
                    left -= 1
                    for value, price, child in self._priced(level, state):
                        order += 1
                        rank = (-level - 1, cost + price) if hurried else (cost + price, -level - 1)
                        heappush(queue, (rank, order, cost + price, level + 1, child, (*values, value)))
            queue, hurried = [((-each[3], each[2]), *each[1:]) for each in queue], True
            heapify(queue)
        return None

    def every(self) -> list[Solution]:
        """All solutions, cheapest first. For a system that holds only the variables that the cost depends on."""
        layer: list[tuple[int, Any, tuple[Value, ...]]] = [(self.base, (), ())]
        for level in range(self.depth):
            following = []
            for index, (cost, state, values) in enumerate(layer):
                following += [
                    (cost + price, child, (*values, value))
                    for value, price, child in self._priced(level, state)
                ]
                if index % 256 == 255:
                    check_time()
            layer = following
        return sorted([(cost, values[1:]) for cost, _, values in layer], key=lambda each: each[0])
