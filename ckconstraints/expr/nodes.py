"""The typed expression tree, and what each operator means."""

import math
import operator
from collections.abc import Callable, Container, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

Value = int | bool | str


class Type(NamedTuple):
    """`int`, `bool`, or `word`: one of a known set, perhaps the key of a table."""

    kind: str
    words: frozenset[str] = frozenset()
    table: "Table | None" = None
    signed: bool = False
    """Whether an integer can be negative; if not, the engines use their native division."""
    shape: bool = False
    """Whether a word is numbers joined by x, such as 4x64x1. Then `words` are only the usual ones."""


INT = Type("int")
SIGNED = Type("int", signed=True)
BOOL = Type("bool")
SHAPE_FUNCTIONS = {"len": INT, "product": INT, "is_order": BOOL}
_NO_NAMES: frozenset[str] = frozenset()
OWN = "own "
"""Starts the name of a user's table or column that shadows a shipped one. No expression can spell it."""


def layer_name(name: str, among: Container[str], own: bool) -> str:
    """The table or column that `name` means in a user's text, or in a shipped file."""
    return OWN + name if own and OWN + name in among else name


class Table:
    """Rows of facts by key. `rows` holds those in force; the types cover every date."""

    def __init__(
        self,
        name: str,
        keys: dict[str, Type],
        columns: dict[str, Type],
        rows: dict[tuple[Value, ...], dict[str, Value]],
    ) -> None:
        self.name = name
        self.keys = keys
        self.columns = columns
        self.rows = rows

    @cached_property
    def key(self) -> str:
        """Equal for tables with equal rows."""
        return repr(self.rows)


class Node:
    """An operator over `args`. `data` is a constant, a name, a set of constants or a table and column.

    The operator `defined` is for Z3's questions alone: no text spells it, and no loop is generated for it.
    """

    __slots__ = ("args", "data", "names", "op", "type")

    def __init__(self, op: str, type: Type, args: tuple["Node", ...] = (), data: Any = None) -> None:
        self.op = op
        self.type = type
        self.args = args
        self.data = data
        names = frozenset([data]) if op == "name" else _NO_NAMES
        for arg in args:
            names = names | arg.names if names else arg.names
        self.names: frozenset[str] = names

    @property
    def key(self) -> object:
        """Equal for equal expressions, though they come from different models."""
        data = (
            self.data.key
            if self.op == "has"
            else (self.data[0].key, self.data[1])
            if self.op == "lookup"
            else self.data
        )
        return (self.op, data, *[arg.key for arg in self.args])


def type_of(*values: Value) -> Type:
    """The narrowest type that holds `values`, which are all of one kind."""
    if isinstance(values[0], bool):
        return BOOL
    if isinstance(values[0], int):
        return SIGNED if min(map(int, values)) < 0 else INT
    return Type("word", frozenset(map(str, values)))


@lru_cache(maxsize=4096, typed=True)
def const(value: Value) -> Node:
    return Node("const", type_of(value), data=value)


def negate(node: Node) -> Node:
    return Node("not", BOOL, (node,))


def conjunction(nodes: Sequence[Node]) -> Node:
    """All of them, read in order. The tree is balanced, so that a long list is not deep."""
    if len(nodes) <= 1:
        return nodes[0] if nodes else const(True)
    return Node("and", BOOL, (conjunction(nodes[: len(nodes) // 2]), conjunction(nodes[len(nodes) // 2 :])))


def spell(value: Value | None) -> str:
    """A value as lists and messages write it."""
    if value is None:
        return "undefined"
    return str(value).lower() if isinstance(value, bool) else str(value)


def c_div(a: int, b: int) -> int:
    """C++ division, which rounds towards zero."""
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def c_mod(a: int, b: int) -> int:
    """C++ remainder, which has the sign of `a`."""
    return a - b * c_div(a, b)


_remembered = lru_cache(maxsize=4096)


@_remembered
def parts(shape: str) -> tuple[int, ...]:
    return tuple(map(int, shape.split("x")))


def _part(shape: str, index: int) -> int:
    numbers = parts(shape)
    if not -len(numbers) <= index < len(numbers):
        raise ZeroDivisionError
    return numbers[index]


STRICT: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": c_div,
    "%": c_mod,
    "min": min,
    "max": max,
    "ceil_div": lambda a, b: c_div(a + b - 1, b),
    "gcd": math.gcd,
    "is_pow2": lambda a: a > 0 and a & (a - 1) == 0,
    "part": _part,
    "len": _remembered(lambda shape: len(parts(shape))),
    "product": _remembered(lambda shape: math.prod(parts(shape))),
    "is_order": _remembered(lambda shape: sorted(parts(shape)) == list(range(len(parts(shape))))),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
}
"""Operators that are undefined when an argument is, or when they divide by zero or index beyond a shape."""
