"""Evaluate an expression as far as known values allow. This defines what the engines must compute."""

from collections.abc import Mapping

from .nodes import STRICT, Node, Value, const

Known = Mapping[str, Value | None]
"""Values by name; None is a value known to be undefined."""


def evaluate(node: Node, known: Known) -> Value | None:
    """The value of `node`, or None if it is undefined or needs a name that is not known."""
    op = node.op
    if op == "const" or op == "undefined":
        return node.data  # type: ignore[no-any-return]
    if op == "name":
        return known.get(node.data)
    if op in ("and", "or", "if"):
        test = evaluate(node.args[0], known)
        return None if test is None else evaluate(_branch(node, bool(test)), known)
    args = [evaluate(arg, known) for arg in node.args]
    return None if None in args else _apply(node, args)  # type: ignore[arg-type]


def fold(node: Node, known: Known) -> Node:
    """An equal expression with the known names replaced and the constant parts computed."""
    if not node.args:
        return _literal(known[node.data], node) if node.op == "name" and node.data in known else node
    first = fold(node.args[0], known)
    if first.op == "undefined":
        return _literal(None, node)
    lazy = node.op in ("and", "or", "if")
    if lazy and first.op == "const":
        return fold(_branch(node, first.data), known)
    args = (first, *[fold(arg, known) for arg in node.args[1:]])
    if not lazy and not any(arg.names for arg in args):
        values = [arg.data for arg in args]
        return _literal(None if None in values else _apply(node, values), node)
    return Node(node.op, node.type, args, node.data)


def _branch(node: Node, test: bool) -> Node:
    """What is left of `and`, `or` or `if` once its first operand is known. As in C++, the rest is not read."""
    if node.op == "if":
        return node.args[1 if test else 2]
    return node.args[1] if test == (node.op == "and") else const(test)


def _apply(node: Node, args: list[Value]) -> Value | None:
    if node.op == "in":
        return args[0] in node.data
    if node.op == "has":
        return tuple(args) in node.data.rows
    if node.op == "lookup":
        table, column = node.data
        return table.rows.get(tuple(args), {}).get(column)  # type: ignore[no-any-return]
    try:
        return STRICT[node.op](*args)  # type: ignore[no-any-return]
    except ZeroDivisionError:
        return None


def _literal(value: Value | None, like: Node) -> Node:
    return Node("undefined" if value is None else "const", like.type, data=value)
