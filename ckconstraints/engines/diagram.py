"""Count and list the solutions of a system with generated loops.

Variables are bound one level at a time, and each constraint is tested as soon as its inputs are bound.
Between levels only the values that later constraints need are kept. Prefixes that agree on those are
merged, so independent groups of variables multiply instead of nesting.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import product
from math import prod

from ..expr.nodes import Value
from .codegen import ON_UNDEFINED, Source, variable
from .system import System

State = tuple[object, ...]
Progress = Callable[[str, float], None]
"""Called during long work with what is being done and how much of it, from 0 to 1."""

_CACHED_STATES = 4096
_CACHED_DOMAIN = 1024


def silent(task: str, fraction: float) -> None:
    """Ignore progress."""


class Diagram:
    """`keep` names values to count by. With `blame`, counting also fills `removed`.

    `given` names values that the system reads and does not hold. `counts` takes them in the order of `self.given`.
    """

    def __init__(
        self,
        system: System,
        keep: Collection[str] = (),
        blame: bool = False,
        progress: Progress = silent,
        given: Collection[str] = (),
    ) -> None:
        self.system = system
        self.progress = progress
        self.names = list(system.domains)
        self.keep = list(keep)
        self.blame = blame
        # Level 0 binds nothing and tests what is constant; level i binds names[i - 1].
        self.domains = [(0,), *system.domains.values()]
        self.levels = dict.fromkeys(given, -1) | {name: index for index, name in enumerate(self.names, 1)}
        for name, node in system.definitions.items():
            self.levels[name] = self._level(node.names)
        self.tested: dict[str, int] = {}
        for each in system.constraints:
            earlier = [self.tested.get(label, 0) for label in each.after] if blame else []
            self.tested[each.label] = max([self._level(each.expr.names), *earlier])
        self.depth = max([0, *self.tested.values(), *(self.levels[name] for name in self.keep)]) + 1
        self.below = [prod(map(len, self.domains[level + 1 :])) for level in range(len(self.domains))]
        self.hits = [0] * len(system.constraints)
        self.steps = self._generate()

    def _level(self, names: Collection[str]) -> int:
        return max([0, *(self.levels[name] for name in names)])

    def _generate(self) -> list[Callable[..., list[tuple[Value, State]]]]:
        """For each level, a function from a state to the values that pass and the states that they lead to."""
        system, source = self.system, Source()
        last_use = dict.fromkeys(self.keep, self.depth)
        uses = [(self.levels[name], node) for name, node in system.definitions.items()]
        for level, node in uses + [(self.tested[each.label], each.expr) for each in system.constraints]:
            for name in node.names:
                last_use[name] = max(last_use.get(name, 0), level)

        self.given = [name for name in last_use if self.levels[name] < 0]

        def live(level: int) -> str:
            names = [name for name in last_use if self.levels[name] <= level < last_use[name]]
            return "(" + "".join(f"{variable(name)}," for name in names) + ")"

        def compute(names: Collection[str], level: int, done: set[str]) -> None:
            for name in sorted(names):
                if name in system.definitions and self.levels[name] == level and name not in done:
                    done.add(name)
                    compute(system.definitions[name].names, level, done)
                    source.assign(2, variable(name), system.definitions[name])

        for level in range(self.depth):
            bound = variable(self.names[level - 1]) if level else "_"
            done: set[str] = set()
            source.add(
                0, f"def step{level}(state, values, weight=0):", f" {live(level - 1)} = state", " out = []"
            )
            source.add(1, f"for {bound} in values:")
            for index, each in enumerate(system.constraints):
                if self.tested[each.label] == level:
                    compute(each.expr.names, level, done)
                    reject = f"hits[{index}] += weight; continue" if self.blame else "continue"
                    source.add(2, "try:", f" if not {source.expr(each.expr)}: {reject}")
                    source.add(2, f"{ON_UNDEFINED} {'pass' if each.lenient else reject}")
            compute(system.definitions, level, done)
            source.add(2, f"out.append(({bound}, {live(level)}))")
            source.add(1, "return out")
        source.scope["hits"] = self.hits
        scope = source.run()
        return [scope[f"step{level}"] for level in range(self.depth)]

    def _edges(self, level: int, state: State, weight: int = 0) -> Iterator[tuple[Value, State]]:
        """A level's passing values, a slice at a time so that a long range streams."""
        domain = self.domains[level]
        for start in range(0, len(domain), _CACHED_DOMAIN):
            yield from self.steps[level](state, domain[start : start + _CACHED_DOMAIN], weight)
            if start:
                self.progress(f"searching {self.names[level - 1]}", start / len(domain))

    def _layers(self, given: State = ()) -> Iterator[dict[State, int]]:
        """For each level, the states after it and how many prefixes lead to each."""
        self.hits[:] = [0] * len(self.hits)
        layer: dict[State, int] = {given: 1}
        for level, step in enumerate(self.steps):
            following: dict[State, int] = defaultdict(int)
            below, domain = self.below[level], self.domains[level]
            short = len(domain) <= _CACHED_DOMAIN
            for index, (state, count) in enumerate(layer.items()):
                weight = count * below
                for _, child in step(state, domain, weight) if short else self._edges(level, state, weight):
                    following[child] += count
                if index % 1024 == 1023:
                    self.progress("counting", (level + index / len(layer)) / self.depth)
            yield (layer := following)

    def counts(self, given: State = ()) -> dict[State, int]:
        """The number of solutions for each combination of the kept variables that has any."""
        for layer in self._layers(given):
            final = layer
        return {state: count * self.below[self.depth - 1] for state, count in final.items()}

    def count(self) -> int:
        return sum(self.counts().values())

    def removed(self) -> dict[str, int]:
        """How many points each constraint was the first to remove, in the last count."""
        return {
            each.label: hits for each, hits in zip(self.system.constraints, self.hits, strict=True) if hits
        }

    def marginals(self) -> dict[tuple[str, Value], int]:
        """How many solutions have each value of each variable, where any do."""
        layers: list[dict[State, int]] = [{(): 1}, *self._layers()]
        below = dict.fromkeys(layers[-1], self.below[self.depth - 1])
        total = sum(count * below[state] for state, count in layers[-1].items())
        found: dict[tuple[str, Value], int] = defaultdict(int)
        for level in range(self.depth - 1, 0, -1):
            above: dict[State, int] = defaultdict(int)
            for state, count in layers[level].items():
                for value, child in self._edges(level, state):
                    if child in below:
                        above[state] += below[child]
                        found[self.names[level - 1], value] += count * below[child]
            below = above
        for name, domain in zip(self.names[self.depth - 1 :], self.domains[self.depth :], strict=True):
            found |= {(name, value): total // len(domain) for value in domain if total}
        return dict(found)

    def solutions(self) -> Iterator[tuple[Value, ...]]:
        """The values of `names` in each solution, in lexicographic order of the domains."""
        free = self.domains[self.depth :]
        tails = list(product(*free)) if self.below[self.depth - 1] <= _CACHED_STATES else None
        dead: set[tuple[int, State]] = set()

        @lru_cache(maxsize=_CACHED_STATES)
        def cached(level: int, state: State) -> list[tuple[Value, State]]:
            return self.steps[level](state, self.domains[level])

        def walk(
            level: int, state: State, prefix: tuple[Value, ...], done: float, share: float
        ) -> Iterator[tuple[Value, ...]]:
            if level == self.depth:
                yield prefix
                return
            if (level, state) in dead:
                return
            short = len(self.domains[level]) <= _CACHED_DOMAIN
            share /= len(cached(level, state)) or 1 if short else len(self.domains[level])
            self.progress("listing", done)
            found = False
            for index, (value, child) in enumerate(
                cached(level, state) if short else self._edges(level, state)
            ):
                for solution in walk(
                    level + 1, child, (*prefix, value) if level else (), done + index * share, share
                ):
                    found = True
                    yield solution
            if not found and len(dead) < 16 * _CACHED_STATES:
                dead.add((level, state))

        for prefix in walk(0, (), (), 0.0, 1.0):
            for tail in tails or lazy_product(free):
                yield prefix + tail


def lazy_product(domains: Collection[Collection[Value]]) -> Iterator[tuple[Value, ...]]:
    """Like itertools.product, without holding a long range in memory."""
    if not domains:
        yield ()
        return
    first, *rest = domains
    for value in first:
        for tail in lazy_product(rest):
            yield (value, *tail)
