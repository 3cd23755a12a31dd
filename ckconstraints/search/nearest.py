"""Which valid points lie nearest to a given one?"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from ..engines.reliance import Reliance
from ..engines.smt.solver import Point, Solver
from ..expr.nodes import Value
from ..results import Config
from .distance import MOST_ALIKE, distance
from .replay import replay
from .space import Search

_SURCHARGE = 24
"""What it adds to the distance to change a dear parameter: three doublings."""


def nearest(
    search: Search, origin: Mapping[str, Value], deadline: float, dear: Collection[str] = ()
) -> Iterator[tuple[Config, Config]]:
    """The valid points that differ from `origin` in the fewest parameters, nearest first.

    Each comes as its changes and as a whole. A parameter that `origin` lacks is free.
    """
    solver = Solver(Reliance(search.system()).system, deadline)
    constrained = solver.system.constrained()
    start = {name: origin[name] for name in search.model.parameters if name in constrained and name in origin}
    counted = [(solver.differs({name: value}), 1) for name, value in start.items()]
    sizes = (size for size in range(len(start) + 1) if solver.satisfiable(solver.at_most(counted, size)))
    if (size := next(sizes, None)) is None:
        return
    solver.require(solver.at_most(counted, size))
    costs = [
        (solver.equals(name, value), distance(old, value) + _SURCHARGE * (name in dear))
        for name, old in start.items()
        for value in search.domains[name]
        if value != old
    ]

    def changes(point: Point) -> Config:
        return {name: point[name] for name, old in start.items() if point[name] != old}

    def cost(point: Point) -> int:
        return sum(
            distance(start[name], value) + _SURCHARGE * (name in dear)
            for name, value in changes(point).items()
        )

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
