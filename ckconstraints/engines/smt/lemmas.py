"""Facts of divisibility that hold for all integers, and that Z3 does not find by itself.

`n % b == 0` implies `n * s % b == 0`, but with `b` and `s` both variables Z3 answers unknown.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from ...expr.nodes import BOOL, INT, Node, const, negate
from ..system import Constraint, System

_MOST_REMAINDERS = 60


def lemmas(system: System) -> list[Constraint]:
    """Each is true wherever it is defined."""

    def resolved(node: Node) -> Node:
        while node.op == "name" and node.data in system.definitions:
            node = system.definitions[node.data]
        return node

    def factors(node: Node) -> Counter[object]:
        node = resolved(node)
        return factors(node.args[0]) + factors(node.args[1]) if node.op == "*" else Counter([node.key])

    roots = [*system.definitions.values(), *(each.expr for each in system.constraints)]
    nodes = [node for root in roots for node in _walk(root)]
    remainders = {
        node.key: node
        for node in nodes
        if node.op == "%" and (resolved(node.args[0]).op == "*" or node.args[1].names)
    }
    facts = []
    for equal in [node for node in nodes if node.op == "==" and all(arg.names for arg in node.args)]:
        for one, other in permutations(equal.args):
            for each in [each for each in remainders.values() if each.args[0].key == one.key]:
                twin = Node("%", INT._replace(signed=other.type.signed), (other, each.args[1]))
                remainders.setdefault(twin.key, twin)
                facts.append(_implies(equal, Node("==", BOOL, (each, twin))))
    parts = [
        (node, factors(node.args[0]), factors(node.args[1]))
        for node in list(remainders.values())[:_MOST_REMAINDERS]
    ]
    facts += [_is_zero(node) for node, dividend, divisor in parts if divisor <= dividend]
    facts += [
        _implies(_is_zero(first), _is_zero(second))
        for (first, dividend, divisor), (second, larger, smaller) in permutations(parts, 2)
        if dividend <= larger and smaller <= divisor
    ]
    return [Constraint(f"lemma {index}", fact, lenient=True) for index, fact in enumerate(facts)]


def _walk(node: Node) -> Iterator[Node]:
    yield node
    for arg in node.args:
        yield from _walk(arg)


def _is_zero(node: Node) -> Node:
    return Node("==", BOOL, (node, const(0)))


def _implies(condition: Node, result: Node) -> Node:
    return Node("or", BOOL, (negate(condition), result))
