"""What are the smallest changes that make this configuration valid?"""

from collections import Counter
from collections.abc import Collection, Mapping
from heapq import nsmallest

from ..engines.smt import Formula, Point, Solver
from ..expr.nodes import Value
from ..model.model import Model
from ..model.parameter import Domain, Parameter
from ..results import Config
from .replay import replay
from .space import Search, distance, missing

MOST_REPAIRS = 8
MOST_ALIKE = 2
"""How many repairs may change the same parameters."""
_MOST_CANDIDATES = 64
_MOST_SCANNED = 5000


def repairs(
    model: Model, config: Mapping[str, Value], deadline: float, pinned: Collection[str] = ()
) -> list[Config]:
    """Changes to as few tunable parameters as possible, nearest values first."""
    current = dict(config)
    for name, each in model.parameters.items():
        if each.role == "tunable" and each.search and each.default and each.default.op == "const":
            current.setdefault(name, each.default.data)
    domains: dict[str, Domain] = {name: model.parameters[name].search for name in missing(model, config)}
    for name, value in current.items():
        each = model.parameters[name]
        domains[name] = (
            _candidates(each, value) if each.role == "tunable" and name not in pinned else (value,)
        )
    search = Search(model, domains)
    solver = Solver(search.system(), deadline)
    constrained = solver.system.constrained()
    start = {name: value for name, value in current.items() if name in constrained}
    if not solver.satisfiable():
        return []

    changed = {name: solver.differs({name: value}) for name, value in start.items()}
    counted = [(formula, 1) for formula in changed.values()]
    size = next(size for size in range(len(start) + 1) if solver.satisfiable(solver.at_most(counted, size)))
    solver.require(solver.at_most(counted, size))
    costs = [
        (solver.equals(name, value), distance(old, value))
        for name, old in start.items()
        for value in domains[name]
        if value != old
    ]

    def changes(point: Point) -> Config:
        return {
            name: point[name] for name in model.parameters if name in start and point[name] != start[name]
        }

    def cost(point: Point) -> int:
        return sum(distance(start[name], value) for name, value in changes(point).items())

    def rank(change: Config) -> list[tuple[int, int]]:
        return [
            (list(model.parameters).index(name), domains[name].index(value)) for name, value in change.items()
        ]

    found: list[Config] = []
    alike: Counter[tuple[str, ...]] = Counter()
    while size and len(found) < MOST_REPAIRS and (point := solver.solve()):
        while nearer := solver.solve(solver.at_most(costs, cost(point) - 1)):
            point = nearer
        bound: Formula = solver.at_most(costs, cost(point))
        ties = []
        while point:
            replay(search, search.config(point, point.values()))
            ties.append(changes(point))
            solver.require(solver.differs(ties[-1]))
            point = solver.solve(bound)
        for change in sorted(ties, key=rank):
            alike[tuple(change)] += 1
            if alike[tuple(change)] <= MOST_ALIKE:
                found.append(change)
            if alike[tuple(change)] == MOST_ALIKE:
                solver.require(solver.some_of(solver.equals(name, start[name]) for name in change))
    return found[:MOST_REPAIRS]


def _candidates(parameter: Parameter, value: Value) -> Domain:
    """The present value, and the search values nearest to it."""
    values = parameter.search
    if isinstance(values, range) and len(values) > _MOST_SCANNED:
        centre = min(max((int(value) - values.start) // values.step, 0), len(values))
        values = values[max(0, centre - _MOST_CANDIDATES) : centre + _MOST_CANDIDATES]
    near = set(nsmallest(_MOST_CANDIDATES, values, key=lambda each: distance(value, each)))
    return (value, *(each for each in values if each in near and each != value))
