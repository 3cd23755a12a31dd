"""What a limit on a sum says of its terms, a divisor of its factors, and a table of each part of its key.

A search can test those long before the whole.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from ..expr.nodes import BOOL, Node, const
from .system import Constraint

_MOST_LEVELS = 12


class Bound(NamedTuple):
    """It follows from its `causes`. It is `certain` unless it takes a term not to be negative, which nothing shows."""

    expr: Node
    causes: tuple[Constraint, ...] = ()
    certain: bool = True


def bounds(constraints: Sequence[Constraint], defined: Mapping[str, Node]) -> list[Bound]:
    """Conditions that hold wherever the constraints do. Those on factors come last, since they explain least."""
    strict = [each for each in constraints if not each.lenient]
    equal = {
        each.expr.args[0].data: each
        for each in strict
        if each.expr.op == "==" and each.expr.args[0].op == "name"
    }
    return [
        bound._replace(causes=(each, *bound.causes))
        for implied in (partial(_limits, defined=defined), partial(_divisors, defined=defined, equal=equal))
        for each in strict
        for bound in _guarded(each.expr, implied)
    ]


def _guarded(node: Node, implied: Callable[[Node], Iterator[Bound]]) -> Iterator[Bound]:
    if node.op != "or":
        return implied(node)
    guard, rest = node.args
    return (each._replace(expr=Node("or", BOOL, (guard, each.expr))) for each in _guarded(rest, implied))


def _limits(node: Node, defined: Mapping[str, Node]) -> Iterator[Bound]:
    match node.op, node.args:
        case "has", (_, _, *_):
            fixed = [(index, part.data) for index, part in enumerate(node.args) if part.op == "const"]
            keys = [key for key in node.data.rows if all(key[index] == value for index, value in fixed)]
            for index, part in enumerate(node.args):
                if part.names:
                    yield Bound(Node("in", BOOL, (part,), tuple(dict.fromkeys(key[index] for key in keys))))
        case ("<=", (total, limit)) | ("not", (Node(op=">", args=(total, limit)),)):
            for term, slack in _terms(total, defined, inf if limit.type.signed else 0, _MOST_LEVELS):
                most = Node("+", limit.type, (limit, const(int(slack)))) if 0 < slack < inf else limit
                if term is not total:
                    yield Bound(Node("<=", BOOL, (term, most)), certain=slack < inf)


def _divisors(node: Node, defined: Mapping[str, Node], equal: Mapping[str, Constraint]) -> Iterator[Bound]:
    match node.op, node.args:
        case "==", (Node(op="%", args=(whole, divisor)), Node(op="const", data=0)):
            for each in _factors(divisor, defined, equal):
                yield each._replace(expr=_divides(each.expr, whole))
        case "==", sides:
            for whole, product in (sides, sides[::-1]):
                for each in _factors(product, defined, equal):
                    yield each._replace(
                        expr=Node("or", BOOL, (_is_zero(each.expr), _divides(each.expr, whole)))
                    )


def _is_zero(node: Node) -> Node:
    return Node("==", BOOL, (node, const(0)))


def _divides(factor: Node, whole: Node) -> Node:
    return _is_zero(Node("%", whole.type, (whole, factor)))


def _factors(
    node: Node, defined: Mapping[str, Node], equal: Mapping[str, Constraint], levels: int = _MOST_LEVELS // 2
) -> Iterator[Bound]:
    """Of a product, each with what an equation says that it is."""
    if not levels:
        return
    if node.op == "name" and node.data in defined:
        yield from _factors(defined[node.data], defined, equal, levels - 1)
    for factor in node.args if node.op == "*" else ():
        yield Bound(factor)
        if factor.op == "name" and (equation := equal.get(factor.data)):
            yield Bound(equation.expr.args[1], (equation,))
        yield from _factors(factor, defined, equal, levels - 1)


def _terms(
    node: Node, defined: Mapping[str, Node], slack: float, levels: int
) -> Iterator[tuple[Node, float]]:
    """The named values and the sums in `node`, each with how far it can be over a limit that `node` is within `slack` of."""
    if not levels:
        return
    if node.op == "+":
        yield node, slack
    if node.op == "name" and node.data in defined:
        yield node, slack
        yield from _terms(defined[node.data], defined, slack, levels - 1)
    if node.op == "if":
        then, other_way = (_terms(each, defined, slack, levels - 1) for each in node.args[1:])
        shared = {each.key: over for each, over in other_way}
        yield from ((each, max(over, shared.pop(each.key))) for each, over in then if each.key in shared)
    for term, other in (node.args, node.args[::-1]) if node.op in ("+", "max", "*") else ():
        if node.op != "*" or _least(other, defined) > 0:
            more = -min(0, _least(other, defined)) if node.op == "+" and other.type.signed else 0
            yield from _terms(term, defined, slack + more, levels - 1)


def _least(node: Node, defined: Mapping[str, Node], levels: int = _MOST_LEVELS) -> float:
    """No value of it is smaller."""
    args = (_least(each, defined, levels - 1) for each in node.args[node.op == "if" :])
    found: float = -inf
    match node.op if levels else "":
        case "const":
            found = node.data
        case "name" if node.data in defined:
            found = _least(defined[node.data], defined, levels - 1)
        case "lookup":
            table, column = node.data
            found = min((row[column] for row in table.rows.values()), default=found)
        case "if" | "min":
            found = min(args)
        case "max":
            found = max(args)
        case "+":
            found = sum(args)
        case "-" if node.args[1].op == "const":
            found = next(args) - node.args[1].data
        case "*":
            first, second = args
            if min(first, second) >= 0 or (node.args[1].op == "const" and second > 0):
                found = first * second
    return found if node.type.signed else max(found, 0)
