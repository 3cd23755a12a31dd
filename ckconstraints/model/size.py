"""Limits on an expression with its derived values written out, so that no model can exhaust memory or the stack."""

from collections.abc import Mapping
from typing import NamedTuple

from ..errors import InputError
from ..expr.nodes import Node

MAX_FACTORS = 200
MAX_DEPTH = 200


class Size(NamedTuple):
    factors: int
    """The most numbers that are multiplied together."""
    depth: int


def size(node: Node, derived: Mapping[str, Size]) -> Size:
    if not node.args:
        return derived.get(node.data, Size(1, 1)) if node.op == "name" else Size(1, 1)
    factors, depths = zip(*[size(arg, derived) for arg in node.args], strict=True)
    most = (
        sum(factors) if node.op == "*" else max(factors[node.op == "if" :]) if node.type.kind == "int" else 1
    )
    return Size(most, max(depths) + 1)


def checked_size(name: str, node: Node, derived: Mapping[str, Size]) -> Size:
    found = size(node, derived)
    if found.factors > MAX_FACTORS:
        raise InputError(f"{name}, written out, is a product of more than {MAX_FACTORS} numbers")
    if found.depth > MAX_DEPTH:
        raise InputError(f"{name}, written out, is nested more than {MAX_DEPTH} deep")
    return Size(found.factors, found.depth + 1)
