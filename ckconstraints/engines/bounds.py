"""What a limit on a sum says of its terms, and a table of each part of its key. A search can test those long before the whole."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..expr.nodes import BOOL, Node

_MOST_LEVELS = 12


class Bound(NamedTuple):
    """It is `certain` unless it takes another term not to be negative, which the types do not show."""

    expr: Node
    certain: bool


def bounds(node: Node, defined: Mapping[str, Node]) -> list[Bound]:
    """Conditions that hold where `node` does, if that is `sum <= limit` or `key in table`, perhaps after `or`."""
    if node.op == "or":
        inner = bounds(node.args[1], defined)
        return [Bound(Node("or", BOOL, (node.args[0], expr)), certain) for expr, certain in inner]
    if node.op == "has" and node.args[1:]:
        columns = zip(node.args, zip(*node.data.rows, strict=True), strict=False)
        return [
            Bound(Node("in", BOOL, (part,), tuple(set(column))), True)
            for part, column in columns
            if part.names
        ]
    if node.op != "<=":
        return []
    total, limit = node.args
    terms = _terms(total, defined, True, _MOST_LEVELS)
    return [Bound(Node("<=", BOOL, (term, limit)), certain) for term, certain in terms if term is not total]


def _terms(node: Node, defined: Mapping[str, Node], certain: bool, levels: int) -> Iterator[Bound]:
    """The named values, and the sums, that are no larger than `node`."""
    if not levels:
        return
    if node.op == "+":
        yield Bound(node, certain)
    if node.op == "name" and node.data in defined:
        yield Bound(node, certain)
        yield from _terms(defined[node.data], defined, certain, levels - 1)
    for term, other in (node.args, node.args[::-1]) if node.op in ("+", "max", "*") else ():
        if node.op != "*" or _is_positive(other):
            sure = node.op == "max" or not (other if node.op == "+" else term).type.signed
            yield from _terms(term, defined, certain and sure, levels - 1)


def _is_positive(node: Node) -> bool:
    return all(map(_is_positive, node.args[1:])) if node.op == "if" else node.op == "const" and node.data > 0
