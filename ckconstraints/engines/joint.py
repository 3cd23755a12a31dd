"""Several systems over the same variables as one, such as two targets, or the instances of a list."""

from collections.abc import Iterable, Mapping, Sequence

from ..expr.nodes import Node, conjunction, negate
from ..model.parameter import Domain
from .system import Constraint, System, needed


class Joint:
    """Definitions that come out the same in two systems get one name, so they are computed and kept once."""

    def __init__(self, domains: Mapping[str, Domain]) -> None:
        self.domains = {name: values for name, values in domains.items() if len(values) > 1}
        self._definitions: dict[str, Node] = {}
        self._names: dict[object, str] = {}

    def add(self, system: System) -> list[Constraint]:
        """Its constraints, in the joint names."""
        names: dict[str, str] = {}
        for name, node in system.definitions.items():
            node = _renamed(node, names)
            names[name] = self._names.setdefault(node.key, f"{name}_S{len(self._names)}")
            self._definitions.setdefault(names[name], node)
        return [each._replace(expr=_renamed(each.expr, names)) for each in system.constraints]

    def system(self, constraints: Sequence[Constraint]) -> System:
        names = {name for each in constraints for name in each.expr.names}
        return System(self.domains, {}, needed(self._definitions, names), list(constraints))


def not_all(label: str, constraints: Iterable[Constraint]) -> Constraint:
    """At least one of them is false or undefined."""
    return Constraint(label, negate(conjunction([each.expr for each in constraints])), lenient=True)


def _renamed(node: Node, names: Mapping[str, str]) -> Node:
    if node.names.isdisjoint(names):
        return node
    if node.op == "name":
        return Node("name", node.type, data=names[node.data])
    return Node(node.op, node.type, tuple(_renamed(arg, names) for arg in node.args), node.data)
