"""A system as one generated loop for each variable, for a search that binds them in turn and asks why it failed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from operator import itemgetter
from typing import Any

from ...expr.nodes import Node, Value
from ..system import Constraint, System
from .codegen import ON_UNDEFINED, Source, variable

Scope = dict[str, Any]
Loop = Callable[[Sequence[Value], list[int]], Iterator[Value]]
_Known = dict[object, tuple[int, object]]
_SIEVE_NUMBERS = 2
"""How many earlier numbers the tests of a sieve may read."""


def reader(names: Collection[str]) -> Callable[[Scope], object]:
    """A function from the scope to the values of these names."""
    return itemgetter(*map(variable, names)) if names else lambda _: ()


class Stages:
    """Stage 0 binds nothing and tests what is constant; stage i binds the i-th variable.

    Each part of an expression is computed at the stage of its last input, and has a name if a later stage reads it. So a
    failure rests on values such as `tile / 16`, which many choices share. Each name has a bit, and so has each test.
    """

    def __init__(self, system: System) -> None:
        self.levels = {name: level for level, name in enumerate(system.domains, 1)}
        self.definitions: dict[str, Node] = {}
        self._names: dict[object, str] = {}
        for name, node in system.definitions.items():
            self._define(name, node)
        tests = [each._replace(expr=self._lifted(each.expr)) for each in system.constraints]
        self.bits = {name: 1 << index for index, name in enumerate(self.levels, len(tests))}
        """After those of the tests."""
        self.source = Source()
        self.scope = self.source.scope
        """The value of each name, as its `variable`."""
        self._stages = [Stage(self, level, name) for level, name in enumerate(["", *system.domains])]
        for name, level in self.levels.items():
            self._stages[level].names.append(name)
            self._stages[level].mask |= self.bits[name]
        for index, each in enumerate(tests):
            self._stages[self._level(each.expr)].tests[1 << index] = each
        nodes = [*self.definitions.values(), *(each.expr for each in tests)]
        self.passed_on = {name for node in nodes for name in self._earlier(node)}

    def __iter__(self) -> Iterator["Stage"]:
        return iter(self._stages)

    def _earlier(self, node: Node) -> list[str]:
        level = self._level(node)
        return [name for name in node.names if self.levels[name] < level]

    def _level(self, node: Node) -> int:
        return max(map(self.levels.__getitem__, node.names), default=0)

    def _define(self, name: str, node: Node) -> None:
        self.definitions[name] = self._lifted(node)
        self.levels[name] = self._level(node)

    def _lifted(self, node: Node) -> Node:
        """With a name in place of each part that an earlier stage can compute."""
        level, args = self._level(node), list(node.args)
        for index, arg in enumerate(args):
            if arg.args and self._level(arg) < level:
                if (name := self._names.get(key := arg.key)) is None:
                    name = self._names[key] = str(len(self._names))
                    self._define(name, arg)
                args[index] = Node("name", arg.type, data=name)
            elif arg.args:
                args[index] = self._lifted(arg)
        return Node(node.op, node.type, tuple(args), node.data) if args else node


class Stage:
    """Its code is generated when a search first comes to it."""

    def __init__(self, stages: Stages, level: int, name: str) -> None:
        self.stages = stages
        self.level = level
        self.name = name
        self.names: list[str] = []
        """Those that it gives values to, whose bits are `mask`."""
        self.mask = 0
        self.tests: dict[int, Constraint] = {}
        self._causes: dict[object, _Known] = {}

    @cached_property
    def cost(self) -> int:
        """The steps for a value that passes."""
        return 1 + (len(self.tests) + len(self.names)) // 12

    @cached_property
    def loop(self) -> Loop:
        """The values that pass, each with the stage's names set. In the end, the list gains the bits of tests that failed."""
        levels = self.stages.levels

        def latest(test: tuple[int, Constraint]) -> list[int]:
            """A value that several tests reject is blamed on the one that lets the search jump furthest."""
            return sorted({levels[name] for name in self._inputs(test[1].expr)}, reverse=True)

        return self._generate(
            dict(sorted(self.tests.items(), key=latest)),
            [name for name in self.names if name == self.name or name in self.stages.passed_on],
        )

    @cached_property
    def sieve(self) -> tuple[Loop, Callable[[Scope], object]]:
        """A loop with only the tests that read few earlier numbers, and a reader of what they read. Its results can be kept."""
        inputs = {bit: self._inputs(each.expr) for bit, each in self.tests.items()}
        numbers = {
            bit: {name for name, kind in each.items() if kind == "int"} for bit, each in inputs.items()
        }
        chosen, read = dict[int, Constraint](), set[str]()
        for bit in sorted(self.tests, key=lambda bit: len(numbers[bit])):
            if len(read | numbers[bit]) <= _SIEVE_NUMBERS:
                chosen[bit], read = self.tests[bit], read | numbers[bit]
        return self._generate(chosen, []), reader({name for bit in chosen for name in inputs[bit]})

    def _inputs(self, *nodes: Node) -> dict[str, str]:
        """The earlier names that they read, with their kinds."""
        stages, found, pending, seen = self.stages, {}, list(nodes), {self.name}
        for each in pending:
            pending += each.args
            if each.op == "name" and each.data not in seen:
                seen.add(each.data)
                if stages.levels[each.data] < self.level:
                    found[each.data] = each.type.kind
                else:
                    pending.append(stages.definitions[each.data])
        return found

    def _generate(self, tests: dict[int, Constraint], outputs: Collection[str]) -> Loop:
        stages, source, done = self.stages, self.stages.source, {self.name}

        def compute(names: Collection[str]) -> None:
            for name in sorted(names):
                if stages.levels[name] == self.level and name not in done:
                    done.add(name)
                    compute(stages.definitions[name].names)
                    source.assign(2, variable(name), stages.definitions[name])

        bound, flags = variable(self.name), [f"f{index}" for index in range(len(tests))]
        source.lines = ["def loop(values, failed):"]
        source.add(1, " = ".join([*flags, "0"]), f"for {bound} in values:")
        for flag, (bit, each) in zip(flags, tests.items(), strict=True):
            compute(each.expr.names)
            reject = f"{flag} = {bit}; continue"
            source.add(2, "try:", f" if not {source.expr(each.expr)}: {reject}")
            source.add(2, f"{ON_UNDEFINED} {'pass' if each.lenient else reject}")
        compute(outputs)
        scope = source.share("scope", lambda: source.scope)
        source.add(2, *(f"{scope}[{each!r}] = {each}" for each in map(variable, outputs)), f"yield {bound}")
        source.add(1, " | ".join(["failed[0] = failed[0]", *flags]))
        loop: Loop = source.run()["loop"]
        return loop

    @cached_property
    def _switches(self) -> Callable[[Scope], object]:
        nodes = [each.expr for each in self.tests.values()]
        nodes += [self.stages.definitions[name] for name in self.names if name != self.name]
        inputs = self._inputs(*nodes)
        return reader([name for name, kind in inputs.items() if kind == "bool"])

    def causes(self, bits: int) -> int:
        """What these names and tests of the stage rest on: earlier names, and its variable. A branch not taken adds none."""
        known = self._causes.setdefault(self._switches(self.stages.scope), {})
        if bits not in known:
            found = 0
            for bit, each in self.tests.items():
                found |= self._read(each.expr, known)[0] if bits & bit else 0
            for name in self.names:
                found |= self._named(name, known)[0] if bits & self.stages.bits[name] else 0
            known[bits] = found, None
        return known[bits][0]

    def _named(self, name: str, known: _Known) -> tuple[int, object]:
        stages = self.stages
        if name not in known:
            if name == self.name:
                known[name] = stages.bits[name], None
            elif stages.levels[name] < self.level:
                known[name] = stages.bits[name], stages.scope[variable(name)]
            else:
                known[name] = self._read(stages.definitions[name], known)
        return known[name]

    def _read(self, node: Node, known: _Known) -> tuple[int, object]:
        """The bits that it rests on, and its value if that is a truth value which earlier stages settle."""
        if node.op == "name":
            return self._named(node.data, known)
        if not node.args:
            return 0, node.data
        bits, test = self._read(node.args[0], known)
        if isinstance(test, bool) and node.op == "not":
            return bits, not test
        if isinstance(test, bool) and node.op in ("and", "or", "if"):
            if node.op == ("or" if test else "and"):
                return bits, test
            more, value = self._read(node.args[-1 if node.op == "if" and not test else 1], known)
            return bits | more, value
        for arg in node.args[1:]:
            bits |= self._read(arg, known)[0]
        return bits, None
