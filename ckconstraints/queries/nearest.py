"""Which valid points lie nearest to a given one?"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from heapq import nsmallest
from math import log2

from ..engines.smt import Point, Solver
from ..expr.nodes import Value, parts
from ..model.parameter import Domain
from ..results import Config
from .replay import replay
from .space import Search

MOST_ALIKE = 2
"""How many answers may change the same parameters."""
_MOST_CANDIDATES = 64
_MOST_SCANNED = 5000
_SHAPE = re.compile("[0-9]+(x[0-9]+)+")
_DOUBLING = 8
"""The distance between a number and its double."""


def distance(old: Value, new: Value) -> int:
    """How far a change goes. Numbers differ by their ratio; any other change is a little over a doubling."""
    if old == new:
        return 0
    if isinstance(old, str) and isinstance(new, str) and _SHAPE.fullmatch(old) and _SHAPE.fullmatch(new):
        before, after = parts(old), parts(new)
        return sum(map(distance, before, after)) if len(before) == len(after) else 10 * _DOUBLING
    if isinstance(old, bool | str) or isinstance(new, bool | str):
        return _DOUBLING + 1
    ratio = new / old if old * new > 0 else 1 + abs(new - old)
    return max(1, round(_DOUBLING * abs(log2(ratio))))


def around(value: Value, values: Domain) -> Domain:
    """`value`, and those of `values` that are nearest to it."""
    if isinstance(values, range) and len(values) > _MOST_SCANNED:
        centre = min(max((int(value) - values.start) // values.step, 0), len(values))
        values = values[max(0, centre - _MOST_CANDIDATES) : centre + _MOST_CANDIDATES]
    near = set(nsmallest(_MOST_CANDIDATES, values, key=lambda each: distance(value, each)))
    return (value, *(each for each in values if each in near and each != value))


def nearest(search: Search, origin: Mapping[str, Value], deadline: float) -> Iterator[tuple[Config, Config]]:
    """The valid points that differ from `origin` in the fewest parameters, nearest first.

    Each comes as its changes and as a whole. A parameter that `origin` lacks is free.
    """
    solver = Solver(search.system(), deadline)
    constrained = solver.system.constrained()
    start = {name: origin[name] for name in search.model.parameters if name in constrained and name in origin}
    counted = [(solver.differs({name: value}), 1) for name, value in start.items()]
    sizes = (size for size in range(len(start) + 1) if solver.satisfiable(solver.at_most(counted, size)))
    if (size := next(sizes, None)) is None:
        return
    solver.require(solver.at_most(counted, size))
    costs = [
        (solver.equals(name, value), distance(old, value))
        for name, old in start.items()
        for value in search.domains[name]
        if value != old
    ]

    def changes(point: Point) -> Config:
        return {name: point[name] for name, old in start.items() if point[name] != old}

    def cost(point: Point) -> int:
        return sum(distance(start[name], value) for name, value in changes(point).items())

    def rank(point: Point) -> list[tuple[int, int]]:
        return [
            (list(start).index(name), search.domains[name].index(new)) for name, new in changes(point).items()
        ]

    alike: Counter[tuple[str, ...]] = Counter()
    while (point := solver.solve()) is not None:
        while (nearer := solver.solve(solver.at_most(costs, cost(point) - 1))) is not None:
            point = nearer
        bound, ties = solver.at_most(costs, cost(point)), []
        while point is not None:
            ties.append(point)
            solver.require(solver.differs(changes(point)))
            point = solver.solve(bound)
        for point in sorted(ties, key=rank):
            change = changes(point)
            alike[tuple(change)] += 1
            if alike[tuple(change)] <= MOST_ALIKE:
                config = search.config(point, point.values()) | dict(origin) | change
                replay(search, config)
                yield change, config
            if alike[tuple(change)] == MOST_ALIKE:
                solver.require(solver.some_of(solver.equals(name, start[name]) for name in change))
