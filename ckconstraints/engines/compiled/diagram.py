"""Count and list the solutions of a system with generated loops.

Variables are bound one level at a time, and each constraint is tested as soon as its inputs are bound.
Between levels only the values that later constraints need are kept. Prefixes that agree on those are
merged, so independent groups of variables multiply instead of nesting.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import chain
from math import prod
from typing import TYPE_CHECKING

from ...expr.nodes import Value
from ..limit import check_time
from ..system import System
from .codegen import ON_UNDEFINED, Source, tupled, variable

if TYPE_CHECKING:
    from .skipping import Skipper

State = tuple[object, ...]
Edges = Callable[[State], Iterable[tuple[Value, State]]]
Frame = tuple[Iterator[tuple[Value, State]], State, int]
"""The edges that are left at one level of a walk, their state, and the solutions found before it."""
Progress = Callable[[str, float], None]
"""Called during long work with what is being done and how much of it, from 0 to 1."""

_CACHED_STATES = 4096
_CACHED_DOMAIN = 1024
_FEW_VALUES, _FEW_STATES = 4, 2048
"""A level with no more values, or with fewer prefixes, is not worth a sieve."""
_ROUND, _PATIENCE = 256, 16
"""The steps of a listing between two looks at the time, and how many such rounds without a solution make it skip ahead."""


def silent(task: str, fraction: float) -> None:
    """Ignore progress."""


class Diagram:
    """`keep` names values to count by. With `blame`, counting also fills `removed`.

    `given` names values that the system reads and does not hold. `counts` takes them in the order of `self.given`.
    """

    terms: Sequence[str] = ()
    """The values that `_label` names."""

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
        self.depth = self._deepest() + 1
        self.below = [prod(map(len, self.domains[level + 1 :])) for level in range(len(self.domains))]
        self.hits = [0] * len(system.constraints)
        self.steps = self._generate()

    def _deepest(self) -> int:
        return max([0, *self.tested.values(), *(self.levels[name] for name in self.keep)])

    def _label(self, level: int, bound: str) -> str:
        """The source of what an edge says, beside the state that it leads to."""
        return bound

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
            return tupled(map(variable, names))

        self.unlinked = [level for level in range(self.depth) if live(level) == "()"]
        """The levels that pass nothing on."""

        def compute(names: Collection[str], level: int, done: set[str]) -> None:
            for name in sorted(names):
                if name in system.definitions and self.levels[name] == level and name not in done:
                    done.add(name)
                    compute(system.definitions[name].names, level, done)
                    source.assign(2, variable(name), system.definitions[name])

        def loop(bound: str, level: int, indices: list[int]) -> set[str]:
            done: set[str] = set()
            source.add(1, "out = []", f"for {bound} in values:")
            for index in indices:
                each = system.constraints[index]
                compute(each.expr.names, level, done)
                reject = f"hits[{index}] += weight; continue" if self.blame else "continue"
                source.add(2, "try:", f" if not {source.expr(each.expr)}: {reject}")
                source.add(2, f"{ON_UNDEFINED} {'pass' if each.lenient else reject}")
            return done

        for level in range(self.depth):
            bound = variable(self.names[level - 1]) if level else "_"
            tests = [
                index for index, each in enumerate(system.constraints) if self.tested[each.label] == level
            ]
            calls = []
            for inputs, indices in self._sieves(level, tests, live(level - 1).count(",")).items():
                calls.append(f"sieve{indices[0]}(values, {', '.join(map(variable, sorted(inputs)))})")
                source.add(0, "@remember", f"def {calls[-1]}:")
                loop(bound, level, indices)
                source.add(1, f" out.append({bound})", "return tuple(out)")
                tests = [each for each in tests if each not in indices]
            source.add(0, f"def step{level}(state, values, weight=0):", f" {live(level - 1)} = state")
            source.add(1, *[f"values = {call}" for call in calls])
            done = loop(bound, level, tests)
            compute([*(name for name in last_use if level < last_use[name]), *self.terms], level, done)
            source.add(2, f"out.append(({self._label(level, bound)}, {live(level)}))")
            source.add(1, "return out")
        source.scope["remember"] = lru_cache(_CACHED_STATES)
        source.scope["hits"] = self.hits
        scope = source.run()
        return [scope[f"step{level}"] for level in range(self.depth)]

    def _sieves(self, level: int, tests: list[int], width: int) -> dict[frozenset[str], list[int]]:
        """The constraints that read little of a state, by what they read. The values that pass them are remembered."""
        size = len(self.domains[level])
        if (
            self.blame
            or not _FEW_VALUES < size <= _CACHED_DOMAIN
            or prod(map(len, self.domains[:level])) < _FEW_STATES
        ):
            return {}

        @cache
        def inputs(name: str) -> frozenset[str]:
            if self.levels[name] < level:
                return frozenset([name])
            node = self.system.definitions.get(name)
            return frozenset().union(*map(inputs, node.names)) if node else frozenset()

        reads = {
            each: frozenset().union(*map(inputs, self.system.constraints[each].expr.names)) for each in tests
        }
        narrow = [each for each in tests if 2 * len(reads[each]) <= width]
        sieves: dict[frozenset[str], list[int]] = {}
        for index in narrow:
            widest = max((reads[each] for each in narrow if reads[each] >= reads[index]), key=len)
            sieves.setdefault(widest, []).append(index)
        return dict(sorted(sieves.items(), key=lambda pair: len(pair[0])))

    def _edges(self, level: int, state: State, weight: int = 0) -> Iterator[tuple[Value, State]]:
        """A level's passing values, a slice at a time so that a long range streams."""
        domain = self.domains[level]
        for start in range(0, len(domain), _CACHED_DOMAIN):
            yield from self.steps[level](state, domain[start : start + _CACHED_DOMAIN], weight)
            check_time()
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
                if index % 64 == 63:
                    check_time()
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

    def points(self, base: dict[str, Value]) -> Iterator[dict[str, Value]]:
        """Each solution as a copy of `base` with its values, in lexicographic order of the domains."""
        # The last variables often depend on none before them. Their solutions are then found once.
        apart = [level for level in self.unlinked if self.below[level] <= _CACHED_STATES]
        if not apart:
            return chain.from_iterable(map(head.__or__, self._free()) for head in self._walk(base.copy()))
        if apart[0] == len(self.names):
            return map(dict.copy, self._walk(base.copy()))
        tails: list[tuple[dict[str, Value], State]] = [({}, ())]
        for level in range(apart[0] + 1, self.depth):
            edges = self._remembered(level)
            tails = [
                (tail | {self.names[level - 1]: value}, child)
                for tail, state in tails
                for value, child in edges(state)
            ]
        whole = [base | tail | free for tail, _ in tails for free in self._free()]
        return chain.from_iterable(_with_each(self._walk({}, apart[0] + 1), whole) if whole else ())

    def _free(self) -> Iterator[dict[str, Value]]:
        """The values of the variables after the last that is tested."""
        names = self.names[self.depth - 1 :]
        return (dict(zip(names, each, strict=True)) for each in lazy_product(self.domains[self.depth :]))

    def _walk(self, point: dict[str, Value], depth: int = 0) -> Iterator[dict[str, Value]]:
        """`point` itself, set to each solution of the first `depth` levels: by default, of all that are tested."""
        depth = depth or self.depth
        edges = [self._remembered(level) for level in range(depth)]
        dead: set[tuple[int, State]] = set()
        found = steps = earlier = idle = 0
        stack = [(iter(edges[1](state)), state, 0) for _, state in edges[0](()) if edges[1:]]
        if not edges[1:] and edges[0](()):
            yield point
        while level := len(stack):
            rest, state, before = stack[-1]
            name = self.names[level - 1]
            for point[name], child in rest:
                if level == depth - 1:
                    found += 1
                    yield point
                elif not dead or (level + 1, child) not in dead:
                    stack.append((iter(edges[level + 1](child)), child, found))
                    break
            else:
                stack.pop()
                if found == before and len(dead) < 16 * _CACHED_STATES:
                    dead.add((level, state))
                if (steps := steps + 1) % _ROUND == 0:
                    check_time()
                    self.progress("listing", fraction := self._fraction(point, level - 1))
                    earlier, idle = found, idle + 1 if found == earlier else 0
                    if idle >= _PATIENCE and self._skipper:
                        prefix = {name: point[name] for name in self.names[: level - 1]}
                        target = self._skipper.after(prefix, partial(self.progress, "listing", fraction))
                        point |= {name: target[name] for name in self.names[: depth - 1]} if target else {}
                        stack = list(self._way_to(target, edges)) if target else []

    @cached_property
    def _skipper(self) -> "Skipper | None":
        from .skipping import Skipper

        return Skipper(self.system) if Skipper.suits(self.system) else None

    def _way_to(self, point: dict[str, Value], edges: list[Edges]) -> Iterator[Frame]:
        """The stack of a walk that is about to find `point`."""
        [(_, state)] = edges[0](())
        for name, following in zip(self.names, edges[1:-1], strict=False):
            yield (rest := iter(following(state))), state, -1
            state = next(child for value, child in rest if value == point[name])
        yield iter(edges[-1](state)), state, -1

    def _remembered(self, level: int) -> Edges:
        if len(self.domains[level]) > _CACHED_DOMAIN:
            return partial(self._edges, level)
        return lru_cache(_CACHED_STATES)(partial(self.steps[level], values=self.domains[level]))

    def _fraction(self, point: dict[str, Value], levels: int) -> float:
        """How much of the space comes before the first values of `point`."""
        places = [
            self.domains[level].index(point[name]) * self.below[level]
            for level, name in enumerate(self.names[:levels], 1)
        ]
        return sum(places) / self.below[0]


def _with_each(
    heads: Iterable[dict[str, Value]], points: list[dict[str, Value]]
) -> Iterator[Iterator[dict[str, Value]]]:
    """Copies of `points` with each head's values. A copy is quicker than a merge, and few values change at a time."""
    last: dict[str, Value] = {}
    for head in heads:
        for name, value in head.items():
            if last.get(name) is not value:
                last[name] = value
                for each in points:
                    each[name] = value
        yield map(dict.copy, points)


def lazy_product(domains: Collection[Collection[Value]]) -> Iterator[tuple[Value, ...]]:
    """Like itertools.product, without holding a long range in memory."""
    if not domains:
        yield ()
        return
    first, *rest = domains
    for value in first:
        for tail in lazy_product(rest):
            yield (value, *tail)
