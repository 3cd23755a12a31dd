"""Evaluate an expression as far as known values allow. This defines what the engines must compute."""

from collections.abc import Callable, Mapping, Sequence

from .nodes import STRICT, Node, Value, const

Known = Mapping[str, Value | None]
"""Values by name; None is a value known to be undefined."""
_NEUTRAL = {"+": 0, "-": 0, "*": 1, "/": 1}


def evaluate(node: Node, known: Known) -> Value | None:
    """The value of `node`, or None if it is undefined or needs a name that is not known."""
    op = node.op
    if op == "const" or op == "undefined":
        return node.data  # type: ignore[no-any-return]
    if op == "name":
        return known.get(node.data)
    if op == "defined":
        return evaluate(node.args[0], known) is not None
    if op in ("and", "or", "if"):
        test = evaluate(node.args[0], known)
        return None if test is None else evaluate(_branch(node, bool(test)), known)
    args = [evaluate(arg, known) for arg in node.args]
    return None if None in args else _apply(node, args)  # type: ignore[arg-type]


def fold(
    node: Node, known: Known, few: Mapping[str, Sequence[Value]], total: Callable[[Node], bool] | None = None
) -> Node:
    """An equal expression with the known names replaced and the constant parts computed.

    `few` has the possible values of some other names. A test or lookup on one of them is constant too
    if it comes out the same for each. So is `x or true`, if `total` says that `x` is never undefined.
    """
    if not node.args:
        return _literal(known[node.data], node) if node.op == "name" and node.data in known else node
    first = fold(node.args[0], known, few, total)
    if first.op == "undefined":
        return _literal(None, node)
    lazy = node.op in ("and", "or", "if")
    if lazy and first.op == "const":
        return fold(_branch(node, first.data), known, few, total)
    node = Node(
        node.op, node.type, (first, *[fold(arg, known, few, total) for arg in node.args[1:]]), node.data
    )
    if not node.names:
        return _literal(evaluate(node, {}), node)
    if node.op in ("and", "or") and node.args[1].op == "const":
        if node.args[1].data == (node.op == "and"):
            return first
        if total and total(first):
            return node.args[1]
    if node.op in _NEUTRAL:
        second = node.args[1]
        if second.op == "const" and second.data == _NEUTRAL[node.op]:
            return first
        if node.op in "+*" and first.op == "const" and first.data == _NEUTRAL[node.op]:
            return second
    if len(node.names) == 1 and (name := next(iter(node.names))) in few:
        results = {evaluate(node, {name: value}) for value in few[name]}
        if len(results) == 1:
            return _literal(results.pop(), node)
    return node


def _branch(node: Node, test: bool) -> Node:
    """What is left of `and`, `or` or `if` once its first operand is known; as in C++, the rest is unread."""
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
