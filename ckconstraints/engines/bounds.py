"""What a limit on a sum says of its terms, a divisor of its factors, and a table of each part of its key.

A search can test those long before the whole.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ..expr.nodes import BOOL, Node, const
from .system import Constraint

_MOST_LEVELS = 12


class Bound(NamedTuple):
    """It follows from its `causes`. It is `certain` unless it takes a term not to be negative, which the types do not show."""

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
            for each in _terms(total, defined, True, _MOST_LEVELS):
                if each.expr is not total:
                    yield each._replace(expr=Node("<=", BOOL, (each.expr, limit)))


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


def _terms(node: Node, defined: Mapping[str, Node], certain: bool, levels: int) -> Iterator[Bound]:
    """The named values, and the sums, that are no larger than `node`."""
    if not levels:
        return
    if node.op == "+":
        yield Bound(node, (), certain)
    if node.op == "name" and node.data in defined:
        yield Bound(node, (), certain)
        yield from _terms(defined[node.data], defined, certain, levels - 1)
    if node.op == "if":
        then, other_way = (_terms(each, defined, certain, levels - 1) for each in node.args[1:])
        shared = {each.expr.key: each.certain for each in other_way}
        for each in then:
            if (sure := shared.pop(each.expr.key, None)) is not None:
                yield each._replace(certain=each.certain and sure)
    for term, other in (node.args, node.args[::-1]) if node.op in ("+", "max", "*") else ():
        if node.op != "*" or _is_positive(other, defined):
            sure = node.op == "max" or not (other if node.op == "+" else term).type.signed
            yield from _terms(term, defined, certain and sure, levels - 1)


def _is_positive(node: Node, defined: Mapping[str, Node]) -> bool:
    match node.op:
        case "if":
            return all(_is_positive(each, defined) for each in node.args[1:])
        case "name":
            return node.data in defined and _is_positive(defined[node.data], defined)
        case "lookup":
            table, column = node.data
            return all(row[column] > 0 for row in table.rows.values())
    return node.op == "const" and node.data > 0
