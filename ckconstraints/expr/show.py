"""Print expressions, alone or with each operand's value beside it."""

from .fold import Known, evaluate
from .nodes import Node, spell

_LEVELS = [("if",), ("or",), ("and",), ("not",), ("==", "!=", "<", "<=", ">", ">=", "in", "has"), "+-", "*/%"]
_BINDING = {op: level for level, ops in enumerate(_LEVELS) for op in ops}
_TIGHTEST = len(_LEVELS)


def taken(node: Node, known: Known) -> Node:
    """`node` with each conditional replaced by the branch that these values take."""
    if node.op == "if" and (test := evaluate(node.args[0], known)) is not None:
        return taken(node.args[1 if test else 2], known)
    if not node.args:
        return node
    return Node(node.op, node.type, tuple(taken(arg, known) for arg in node.args), node.data)


def show(node: Node, known: Known | None = None) -> str:
    """Source text for `node`. With `known`, each name is followed by its value."""

    def operand(index: int, level: int) -> str:
        arg = node.args[index]
        text = show(arg, known)
        return f"({text})" if _BINDING.get(arg.op, _TIGHTEST) < level else text

    def valued(text: str) -> str:
        return text if known is None else f"{text} {spell(evaluate(node, known))}"

    op, level = node.op, _BINDING.get(node.op, _TIGHTEST)
    match op:
        case "const" | "undefined":
            return _constant(node.data)
        case "name":
            return valued(node.data)
        case "lookup":
            table, column = node.data
            if len(node.args) == 1 and node.args[0].op == "name" and node.args[0].type.table is table:
                return valued(f"{node.args[0].data}.{column}")
            return valued(f"{table.name}[{', '.join(show(arg) for arg in node.args)}].{column}")
        case "part":
            return valued(f"{show(node.args[0])}[{show(node.args[1])}]")
        case "has":
            return f"({', '.join(show(arg, known) for arg in node.args)}) in {node.data.name}"
        case "in":
            return f"{operand(0, level + 1)} in [{', '.join(map(_constant, node.data))}]"
        case "not":
            return f"not {operand(0, _TIGHTEST)}"
        case "if":
            return f"{operand(1, level + 1)} if {operand(0, level + 1)} else {operand(2, level)}"
    if op in _BINDING:
        return f"{operand(0, level + (op in _LEVELS[4]))} {op} {operand(1, level + 1)}"
    return f"{op}({', '.join(show(arg, known) for arg in node.args)})"


def _constant(value: int | str | None) -> str:
    if value is None:
        return "missing"
    return repr(value) if isinstance(value, str) else spell(value)
