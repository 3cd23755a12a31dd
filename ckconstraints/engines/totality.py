"""Which expressions are defined for all legal values, as far as bounds on their operands show."""

from itertools import product
from math import prod

from ..expr.nodes import STRICT, Node
from ..model.model import Model
from .smt.arithmetic import Number, bounds

_ANY = Number("", -(1 << 256), 1 << 256)


class Totality:
    def __init__(self, model: Model) -> None:
        self._known: dict[str, Number | None] = {}
        for name, each in model.parameters.items():
            ends = [each.legal[0], each.legal[-1]] if isinstance(each.legal, range) else each.legal
            self._known[name] = _spanning(list(ends))
        for name, derived in model.derived.items():
            self._known[name] = self._bounds(derived.expr)

    def is_total(self, node: Node) -> bool:
        return self._bounds(node) is not None

    def _bounds(self, node: Node) -> Number | None:
        """None if it may be undefined."""
        op, args = node.op, [each for each in map(self._bounds, node.args) if each]
        if op == "name":
            return self._known[node.data]
        if op in ("undefined", "part") or len(args) < len(node.args):
            return None
        if op == "const":
            return _spanning([node.data])
        if op == "lookup":
            table, column = node.data
            keys = [arg.type.words for arg in node.args]
            whole = 0 < prod(map(len, keys)) <= len(table.rows) and all(
                key in table.rows for key in product(*keys)
            )
            return _spanning([row[column] for row in table.rows.values()]) if whole else None
        if op == "if":
            return Number("", min(args[1].low, args[2].low), max(args[1].high, args[2].high))
        if op in ("/", "%", "ceil_div") and args[1].low <= 0 <= args[1].high:
            return None
        if op in ("+", "-", "*", "/", "%"):
            return Number("", *bounds(op, *args))
        if op in ("min", "max"):
            return Number("", STRICT[op](args[0].low, args[1].low), STRICT[op](args[0].high, args[1].high))
        if op in ("gcd", "ceil_div") and min(args[0].low, args[1].low) > 0:
            return Number("", 1, args[0].high)
        return _ANY


def _spanning(values: list[object]) -> Number:
    numbers = [each for each in values if isinstance(each, int)]
    return Number("", min(numbers), max(numbers)) if numbers else _ANY
