"""Python source for checked expression trees.

Users' text never becomes code: names are checked identifiers behind a prefix, words go through
`repr`, and tables are passed as objects.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping
from typing import Any, NoReturn

from ...expr.nodes import STRICT, Node, parts


class _Undefined:
    """An undefined value. It can be stored and hashed; any other use raises, and so spreads."""

    def _raise(self, *_: object) -> NoReturn:
        raise ArithmeticError

    __bool__ = __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __index__ = _raise
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _raise
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = __neg__ = __getitem__ = split = _raise
    __hash__ = object.__hash__


UNDEFINED = _Undefined()
ON_UNDEFINED = "except Undefined:"
_MOST_BRACKETS = 40
"""In a value that is written where it is used. Python's parser allows 200 to be open."""
_INFIX = {"+", "-", "*", "==", "!=", "<", "<=", ">", ">=", "and", "or"}


def _absent(key: tuple[object, ...]) -> bool:
    """False for a key that no row has, unless a part of it is undefined."""
    for part in key:
        if part is UNDEFINED:
            raise ArithmeticError
    return False


def variable(name: str) -> str:
    return f"v_{name}"


def tupled(texts: Iterable[str]) -> str:
    return "(" + "".join(f"{each}," for each in texts) + ")"


class Source:
    """Lines of Python, and the objects that they name."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.scope: dict[str, Any] = {
            "U": UNDEFINED,
            "Undefined": (ArithmeticError, LookupError),
            "absent": _absent,
        }
        self.settled: set[str] = set()
        """The names that are computed elsewhere, as is all that depends on nothing else."""
        self._inline: dict[str, str] = {}
        self._unpacked: set[str] = set()
        self._shared: dict[object, str] = {}
        self._temporaries = 0

    def add(self, depth: int, *lines: str) -> None:
        self.lines += [" " * depth + line for line in lines]

    def assign(self, depth: int, target: str, node: Node) -> None:
        self.assign_text(depth, target, self.expr(node))

    def assign_text(self, depth: int, target: str, text: str) -> None:
        if text.isidentifier():
            self.add(depth, f"{target} = {text}")
        else:
            self.add(depth, f"try: {target} = {text}", f"{ON_UNDEFINED} {target} = U")

    def unpack(self, depth: int, shape: str) -> None:
        """From here on, the numbers of a shape are at hand."""
        self.assign_text(depth, f"p_{shape}", f"{self.share('parts', lambda: parts)}({variable(shape)})")
        self._unpacked.add(shape)

    def define(
        self, depth: int, defined: Mapping[str, Node], users: Iterable[Node], kept: Container[str]
    ) -> None:
        """A variable for each definition. One that is read once, and not `kept`, is computed there, so only if it is reached."""
        defined = {name: node for name, node in defined.items() if name not in self.settled}
        pending, reads = [*defined.values(), *users], list[str]()
        for node in pending:
            if node.op == "name":
                reads.append(node.data)
            elif not node.names <= self.settled:
                pending += node.args
        counts = Counter(reads)
        for name, node in defined.items():
            text = self.expr(node)
            if counts[name] == 1 and name not in kept and text.count("(") <= _MOST_BRACKETS:
                self._inline[name] = text
            else:
                self.assign_text(depth, variable(name), text)

    def run(self) -> dict[str, Any]:
        exec(compile("\n".join(self.lines), "<model>", "exec"), self.scope)
        return self.scope

    def share(self, key: object, make: Callable[[], object]) -> str:
        if key not in self._shared:
            name = self._shared[key] = f"s{len(self._shared)}"
            self.scope[name] = make()
        return self._shared[key]

    def _held(self, node: Node, text: str) -> tuple[str, str]:
        """What names a value again, and what computes it."""
        if text.isidentifier() or node.op == "const":
            return text, text
        self._temporaries += 1
        return f"t{self._temporaries}", f"(t{self._temporaries} := {text})"

    def expr(self, node: Node) -> str:
        op, args = node.op, [self.expr(arg) for arg in node.args]
        match op:
            case "const":
                return repr(node.data)
            case "undefined":
                return "U"
            case "name":
                return self._inline.get(node.data) or variable(node.data)
            case "not":
                return f"(not {args[0]})"
            case "if":
                return f"({args[1]} if {args[0]} else {args[2]})"
            case "in":
                return f"({args[0]} in {node.data or (None,)!r})"
            case "has":
                rows = self.share(node.data, lambda: node.data.rows)
                return f"((key := ({', '.join(args)},)) in {rows} or absent(key))"
            case "lookup":
                table, column = node.data
                cells = self.share(
                    node.data,
                    lambda: {key if key[1:] else key[0]: row[column] for key, row in table.rows.items()},
                )
                return f"{cells}[{', '.join(args)}]"
            case "part" if node.args[0].op == "name" and node.args[0].data in self._unpacked:
                return f"p_{node.args[0].data}[{args[1]}]"
            case "part":
                return f"{self.share('parts', lambda: parts)}({args[0]})[{args[1]}]"
            case "/" | "%" if not any(arg.type.signed for arg in node.args):
                return f"({args[0]} {'//' if op == '/' else '%'} {args[1]})"
            case "ceil_div" if not any(arg.type.signed for arg in node.args):
                return f"(-(-{args[0]} // {args[1]}))"
            case "min" | "max":  # a call takes several times as long
                (a, first), (b, second) = map(self._held, node.args, args)
                return f"({a} if {first} {'<' if op == 'min' else '>'} {second} else {b})"
        if op in _INFIX:
            return f"({args[0]} {op} {args[1]})"
        return f"{self.share(op, lambda: STRICT[op])}({', '.join(args)})"
