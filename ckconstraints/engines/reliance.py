"""A value that one constraint wants true, or false, is so to all the others. That spares them its arithmetic."""

from collections.abc import Collection
from dataclasses import replace

from ..expr.fold import fold
from ..expr.nodes import Node, Value
from .system import Constraint, System


class Reliance:
    """`system` has the solutions of the `original`. A constraint may be several there, which share its label."""

    def __init__(self, original: System) -> None:
        self.original = self.system = original
        self._units: dict[str, Constraint] = {}
        """For each value that is relied on, the part of a constraint that wants it."""
        self._known: dict[str, Value | None] = {}
        while self._take_units():
            self._fold()

    def _take_units(self) -> bool:
        before, constraints = len(self._units), list[Constraint]()
        for each in self.system.constraints:
            parts = each.parts() if each.expr.op == "and" else [each]
            units = [part for part in parts if not part.lenient and _literal(part.expr)]
            constraints += parts if units else [each]
            for part in units:
                if (name := _literal(part.expr)) not in self._known:
                    self._units[name], self._known[name] = part, part.expr.op == "name"
        self.system = replace(self.system, constraints=constraints)
        return len(self._units) > before

    def _fold(self) -> None:
        known, units = self._known, self._units.values()

        def folded(node: Node) -> Node:
            return node if known.keys().isdisjoint(node.names) else fold(node, known, {})

        defined = {}
        for name, node in self.system.definitions.items():
            defined[name] = folded(node)
            if defined[name].op in ("const", "undefined"):
                known.setdefault(name, defined[name].data)
        constraints = [
            each if each in units else each._replace(expr=folded(each.expr))
            for each in self.system.constraints
        ]
        self.system = replace(self.system, definitions=defined, constraints=constraints)

    def with_causes(self, labels: Collection[str]) -> set[str]:
        """These constraints, and those that they rely on."""
        found, before = set(labels), 0
        while len(found) > before:
            before, read = (
                len(found),
                self.original.reads(each for each in self.original.constraints if each.label in found),
            )
            found |= {each.label for name, each in self._units.items() if name in read}
        return found

    def clash(self) -> list[Constraint]:
        """Constraints of the original that plainly cannot all hold, if there are any."""
        never = [
            each.label
            for each in self.system.constraints
            if self._units and not each.lenient and _never(each.expr)
        ]
        labels = self.with_causes(never[:1])
        return [each for each in self.original.constraints if each.label in labels]


def early(system: System) -> System:
    """The same solutions, from constraints that can be tested sooner. Their labels say nothing."""
    relied = Reliance(system).system
    return relied.only([each._replace(label=str(at), after=()) for at, each in enumerate(relied.parts())])


def _literal(node: Node) -> str:
    """The name, if the node is one or its negation."""
    inner = node.args[0] if node.op == "not" else node
    return str(inner.data) if inner.op == "name" else ""


def _never(node: Node) -> bool:
    if node.op in ("and", "or"):
        return (any if node.op == "and" else all)(map(_never, node.args))
    return node.op in ("const", "undefined") and not node.data
