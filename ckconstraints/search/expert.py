"""Find the kernels of a space that are expected to be fastest, without listing the space.

A kernel's shape is the few parameters that its base time depends on, such as its tile, waves and pipeline. Shapes are
listed and sorted. Only the best are given their details, such as transfers and padding, each with the fewest flaws.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice

from ..engines.compiled.cheapest import Cheapest
from ..engines.compiled.finder import Finder, Refutation
from ..engines.reliance import Reliance
from ..engines.system import Constraint, System, needed, validity
from ..expr.nodes import INT, Node, Value, const
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config
from .estimate import BASE, FLAWS, terms
from .space import Search

_COST = "_shape_cost"
_QUICK, _THOROUGH = 400, 30_000
"""How many states the details of one shape may take: among many shapes, and of a shape that the user gave."""
_GLANCE, _MOST_VALUES = 2_000, 64
"""The steps for ruling out one value of a shape, and the most values of a parameter for which that is tried."""
_FEW_SHAPES = 4
_SETTLED = 24
_MOST_DEAD = 1500
"""How many shapes in a row may turn out to have no valid details."""
_ALIKE_PERCENT = 7
"""What a kernel is marked down by, for each one with its tile that is chosen already."""


def opened(
    model: Model, given: Mapping[str, Domain], conditions: Sequence[Constraint], sized: bool
) -> Search:
    """The values that an expert would try, for what is not given."""
    more = {name: each for name, each in model.tuning.search.items() if sized or name not in model.problem}
    return Search.open(model, {**more, **given}, conditions)


def completion(model: Model, config: Mapping[str, Value]) -> Config | None:
    """What an expert would write for the parameters that a configuration lacks, if that is found quickly."""
    lacking = model.lacking(config)
    if BASE not in model.estimates or not model.problem.isdisjoint(lacking):
        return None
    open_ = {name: model.parameters[name].alternatives for name in lacking}
    # A type or a layout is not the tuner's to choose, so the example's stands.
    fixed = [name for name in lacking if model.parameters[name].role == "fixed"]
    open_ |= {name: (model.example[name],) for name in fixed if name in model.example}
    expert = Expert(Search(model, {name: (value,) for name, value in config.items()} | open_))
    if not (found := expert.best(1, _MOST_DEAD // 50)):
        return None
    best = expert.polished(found[0])
    return {name: best[name] for name in lacking}


class Expert:
    def __init__(self, search: Search) -> None:
        self.search = search
        model = self.model = search.model
        typical = {name: (value,) for name, value in model.tuning.typical.items()}
        self.domains = (
            typical | search.domains if model.problem.isdisjoint(search.domains) else search.domains
        )
        """Without a problem, the typical one orders the kernels, and no rule on problems applies."""
        self.wishes = [Constraint(reason, node) for reason, node in model.tuning.prefer.items()]
        flaws = terms(model, FLAWS)
        required = [*search.where, *validity(search.rules), *self.wishes]
        self.whole = whole = System.of(model, self.domains, required, [BASE, *flaws])
        self.reads: dict[str, set[str]] = {name: {name} for name in whole.domains}
        for name, node in whole.definitions.items():
            self.reads[name] = self._variables(node)
        self.shape = self.reads.get(BASE, set())
        flaws = [name for name in flaws if name in whole.definitions]
        self.shape_flaws = [name for name in flaws if self.reads[name] <= self.shape]
        self.detail_flaws = [name for name in flaws if name not in self.shape_flaws]

    def _variables(self, node: Node) -> set[str]:
        return set[str]().union(*[self.reads.get(name, ()) for name in node.names])

    def _wished(self, constraint: Constraint) -> bool:
        return constraint.label in self.model.tuning.prefer

    def _shapes(self, preferred: bool) -> Iterator[tuple[int, Config]]:
        """With their times, fastest first. A wish that the given values have ruled out is passed over."""
        whole = self.whole
        kept = [
            each
            for each in whole.constraints
            if self._variables(each.expr) <= self.shape
            and (not self._wished(each) or (preferred and each.expr.names))
        ]
        definitions = dict(whole.definitions)
        if BASE in definitions:
            percent = const(100)
            for name in self.shape_flaws:
                percent = Node("+", INT, (percent, Node("name", INT, data=name)))
            definitions[_COST] = Node("*", INT, (Node("name", INT, data=BASE), percent))
        names = {_COST}.union(*[each.expr.names for each in kept])
        domains = {name: each for name, each in whole.domains.items() if name in self.shape}
        domains = domains if preferred else self._possible(domains)
        system = System(domains, whole.constants, needed(definitions, names), kept)
        for cost, values in Cheapest(system, [_COST]).every():
            yield cost or 100, dict(zip(domains, values, strict=True))

    def _possible(self, domains: dict[str, Domain]) -> dict[str, Domain]:
        """Without the values that plainly no valid kernel has. With no wishes to narrow them, most shapes would hold one."""
        system = self.whole.only([each for each in self.whole.constraints if not self._wished(each)])
        finder, seen = Finder(Reliance(system).system), set[tuple[str, Value]]()

        def possible(name: str, value: Value) -> bool:
            if (name, value) not in seen:
                found = finder.find(system.domains | {name: (value,)}, _GLANCE)
                if isinstance(found, Refutation):
                    return not found.certain
                seen.update((found or {}).items())
            return True

        return {
            name: each
            if len(each) > _MOST_VALUES
            else tuple(value for value in each if possible(name, value))
            for name, each in domains.items()
        }

    def polished(self, config: Config) -> Config:
        """The same shape, with details that were not searched for in a hurry."""
        best = self._details.best(config, _THOROUGH)
        return config | dict(zip(self._details.names, best[1], strict=True)) if best else config

    @cached_property
    def _details(self) -> Cheapest:
        whole = self.whole
        rules = [each for each in whole.constraints if not self._wished(each)]
        names = set(self.detail_flaws).union(*[each.expr.names for each in rules])
        domains = {name: each for name, each in whole.domains.items() if name not in self.shape}
        system = System(domains, whole.constants, needed(whole.definitions, names), rules)
        return Cheapest(system, self.detail_flaws, self.shape)

    def best(self, count: int, patience: int = _MOST_DEAD) -> list[Config]:
        """Up to `count` distinct valid kernels, each with its best split of the problem. Fewer prove nothing."""
        details, found = self._details, dict[tuple[Value, ...], Config]()
        self._choose(self._shapes(preferred=True), details, found, count, patience)
        if not found:
            self._choose(self._shapes(preferred=False), details, found, count, patience)
        return list(found.values())

    def _choose(
        self,
        shapes: Iterable[tuple[int, Config]],
        details: Cheapest,
        found: dict[tuple[Value, ...], Config],
        count: int,
        patience: int,
    ) -> None:
        """A shape waits in the queue under a lower bound, which rises as its flaws and its look-alikes become known."""
        shapes = iter(shapes)
        first = list(islice(shapes, _FEW_SHAPES + 1))
        budget = _THOROUGH if len(first) <= _FEW_SHAPES else _QUICK
        waiting = (each for source in (first, shapes) for each in source)
        queue: list[tuple[int, int, int, Config, bool]] = []
        tiles = Counter(map(self._tile, found.values()))
        ahead, order, dead = next(waiting, None), 0, 0
        flaws: list[int] = []
        least = 0  # once a few shapes are known, a later one is not expected to have fewer flaws
        while len(found) < count and (queue or ahead) and dead < patience:
            if ahead and (not queue or ahead[0] * (100 + least) < queue[0][0]):
                order += 1
                heappush(queue, (0, order, ahead[0], ahead[1], False))
                ahead = next(waiting, None)
            rank, place, cost, config, whole = heappop(queue)
            key = tuple(config[name] for name in sorted(self.shape - self.model.problem))
            due = cost * (100 + _ALIKE_PERCENT * tiles[self._tile(config)] + (0 if whole else least))
            if key in found:
                continue
            if due > rank:
                heappush(queue, (due, place, cost, config, whole))
            elif whole:
                found[key] = self.search.config((), ()) | config
                tiles[self._tile(config)] += 1
            elif (best := details.best(config, budget)) is None:
                dead += 1
            else:
                dead, config = 0, config | dict(zip(details.names, best[1], strict=True))
                flaws.append(best[0])
                least = min(flaws) if len(flaws) >= _SETTLED else 0
                heappush(queue, (0, place, cost * (100 + best[0]) // 100, config, True))

    def _tile(self, config: Config) -> tuple[Value | None, ...]:
        return tuple(map(config.get, self.model.tuning.tile))
