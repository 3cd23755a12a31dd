"""What a limit on a sum says of its terms, a divisor of its factors, and a table of each part of its key.

A search can test those long before the whole.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import inf
from typing import NamedTuple

from ..expr.nodes import BOOL, STRICT, Node, const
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
        case "name", _ if node.data in defined:
            yield from _guarded(defined[node.data], partial(_limits, defined=defined))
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
            for whole, multiple in (sides, sides[::-1]):
                for each in _factors(multiple, defined, equal):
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
    node: Node, defined: Mapping[str, Node], slack: float, levels: int, added: bool = False
) -> Iterator[tuple[Node, float]]:
    """The named values, sums and terms in `node`, each with how far it can be over a limit that `node` is within `slack` of.

    A term keeps the test of its branch, and a factor that is a constant or a table's cell.
    """
    if not levels:
        return
    named = node.op == "name" and node.data in defined
    if named or node.op == "+" or (added and node.args):
        yield node, slack
    if named:
        yield from _terms(defined[node.data], defined, slack, levels - 1)
    if node.op == "if":
        test, zero = node.args[0], const(0)
        then, other_way = (
            {term.key: (term, over) for term, over in _terms(each, defined, slack, levels - 1)}
            for each in node.args[1:]
        )
        for key, (term, over) in then.items():
            if key in other_way:
                yield term, max(over, other_way.pop(key)[1])
            else:
                yield Node("if", node.type, (test, term, zero)), over
        for term, over in other_way.values():
            yield Node("if", node.type, (test, zero, term)), over
    for term, other in (node.args, node.args[::-1]) if node.op in ("+", "max", "*") else ():
        if node.op != "*" or _least(other, defined) > 0:
            more = -min(0, _least(other, defined)) if node.op == "+" and other.type.signed else 0
            for each, over in _terms(term, defined, slack + more, levels - 1, node.op == "+"):
                scaled = node.op == "*" and other.op in ("const", "lookup") and over == slack
                yield Node("*", node.type, (each, other)) if scaled else each, over


def _least(node: Node, defined: Mapping[str, Node]) -> float:
    """No value of it is smaller."""
    return _span(node, defined, _MOST_LEVELS)[0]


def _span(node: Node, defined: Mapping[str, Node], levels: int) -> tuple[float, float]:
    """All of its values are within these, whatever the variables' domains are."""
    args = (_span(each, defined, levels - 1) for each in node.args[node.op == "if" :])
    ends: Sequence[float] = (-inf, inf)
    match node.op if levels else "":
        case "const":
            ends = [node.data]
        case "name" if node.data in defined:
            ends = _span(defined[node.data], defined, levels - 1)
        case "lookup":
            table, column = node.data
            ends = [row[column] for row in table.rows.values()] or ends
        case "if":
            ends = [*next(args), *next(args)]
        case "min" | "max" | "+":
            ends = list(map(STRICT[node.op], *args))
        case "-":
            ends = list(map(STRICT["-"], next(args), next(args)[::-1]))
        case "*":
            ends = [a and b and a * b for a, b in product(*args)]
        case "/" if not node.args[1].type.signed:
            ends = [0, *next(args)]
    return min(ends) if node.type.signed else max(min(ends), 0), max(ends)
