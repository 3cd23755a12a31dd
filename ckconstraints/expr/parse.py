"""Text to a checked tree. Python's parser finds the structure; nothing is evaluated."""

import ast
import re
import warnings
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from typing import Protocol

from ..errors import InputError, quoted, unknown_name
from .nodes import BOOL, INT, SHAPE_FUNCTIONS, SIGNED, Node, Table, Type, const, layer_name, negate

MAX_LENGTH = 4000
MAX_DEPTH = 48

_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "%"}
_COMPARISONS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_ARITY = {"min": 0, "max": 0, "ceil_div": 2, "gcd": 2, "is_pow2": 1, "implies": 2}
_OPERATOR = re.compile(r"\b(?:and|or|not|if|in|is)\b|[^\w\s)\]]")
_KEYWORDS = {"true": const(True), "false": const(False), "missing": Node("undefined", INT)}
_KINDS = {"int": "a number", "bool": "true or false", "word": "a word"}


class Scope(Protocol):
    """What an expression may name."""

    @property
    def tables(self) -> Mapping[str, Table]: ...

    @property
    def own(self) -> bool:
        """Whether the text is a user's, whose tables and columns shadow the shipped ones."""

    def resolve(self, name: str) -> Node | None: ...

    def names(self) -> Iterable[str]: ...

    def holds(self, rule: str) -> Node: ...


def parse(text: str, scope: Scope, kind: str | None = None) -> Node:
    """The checked tree of `text`, which must be of `kind` if that is given."""
    return _Checker(scope).expect(_syntax(text), kind)


def parse_like(text: str, scope: Scope, wanted: Type) -> Node:
    """The same for a value of the type `wanted`, whose words need no quotes."""
    checker, tree = _Checker(scope), _syntax(text)
    if wanted == Type("word") and isinstance(tree, ast.Name) and not scope.resolve(tree.id):
        return const(tree.id)
    return checker.like(tree, wanted) if wanted.words else checker.expect(tree, wanted.kind)


def parse_case(text: str, scope: Scope, kind: str) -> tuple[Node, Node]:
    """The condition and the value of `VALUE if CONDITION`."""
    tree = _syntax(f"({text} else missing)") if re.search(r"\bif\b", text) else None
    if not isinstance(tree, ast.IfExp) or not isinstance(tree.orelse, ast.Name):
        raise InputError(
            f"every case but the last is written 'VALUE if CONDITION', and {quoted(text)} is not"
        )
    checker = _Checker(scope)
    return checker.expect(tree.test, "bool"), checker.expect(tree.body, kind)


def choice(test: Node, then: Node, other: Node) -> Node:
    a, b = then.type, other.type
    table = a.table if a.table is b.table else None
    joined = Type(a.kind, a.words | b.words, table, a.signed or b.signed, a.shape and b.shape)
    return Node("if", joined, (test, then, other))


@lru_cache(maxsize=4096)
def _syntax(text: str) -> ast.expr:
    """Remembered, since a part is read once for each of its uses."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"the expression is longer than {MAX_LENGTH} characters")
    source = " ".join(text.replace("&&", " and ").replace("||", " or ").split())
    try:
        if "#" in source:
            raise SyntaxError("'#' is no operator")
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"cannot parse {quoted(text)}: {_syntax_hint(source, error)}") from None
    # Each level takes an operator, so most texts need no measuring.
    if len(source) > MAX_DEPTH - 2 < len(_OPERATOR.findall(source)) and _depth(tree) > MAX_DEPTH:
        raise InputError(f"the expression is nested more than {MAX_DEPTH} deep")
    return tree


def _syntax_hint(source: str, error: Exception) -> str:
    if re.search(r"(?<![=!<>])=(?!=)", source):
        return "compare with ==, not ="
    if re.search(r"!(?!=)", source):
        return "write 'not x' for !x"
    if "?" in source:
        return "write 'a if condition else b' for condition ? a : b"
    return str(getattr(error, "msg", "it is too deeply nested"))


def _depth(tree: ast.AST) -> int:
    """How deep the checked tree can get, where a list of operands becomes a chain."""
    deepest, stack = 0, [(tree, 1)]
    while stack:
        node, depth = stack.pop()
        deepest = max(deepest, depth)
        children = list(ast.iter_child_nodes(node))
        chain = isinstance(node, ast.BoolOp | ast.Call | ast.Compare)
        stack += [(child, depth + (max(1, len(children) - 2) if chain else 1)) for child in children]
    return deepest


class _Checker:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def expect(self, tree: ast.expr, kind: str | None) -> Node:
        node = self.visit(tree)
        if kind and node.type.kind != kind:
            raise InputError(f"{_shown(tree)} is {_KINDS[node.type.kind]}, but {_KINDS[kind]} is needed here")
        return node

    def like(self, tree: ast.expr, other: Type) -> Node:
        """An operand that is compared with a value of type `other`. A word needs no quotes there."""
        if other.kind == "word" and isinstance(tree, ast.Name) and self.is_word(tree.id, other):
            node = const(tree.id)
        else:
            node = self.expect(tree, other.kind)
        if other.kind == "word" and not other.shape and not node.type.words & other.words:
            raise unknown_name(
                "value", node.data if node.op == "const" else ast.unparse(tree), sorted(other.words)
            )
        return node

    def is_word(self, name: str, other: Type) -> bool:
        """A word stays a word when a number, or a value from another set, gets its name."""
        node = self.scope.resolve(name)
        return not node or (name in other.words and not node.type.words & other.words)

    def visit(self, tree: ast.expr) -> Node:
        """The commonest kinds come first, and without `match`, which takes several times as long."""
        if isinstance(tree, ast.Name):
            if node := _KEYWORDS.get(tree.id) or self.scope.resolve(tree.id):
                return node
            if tree.id in self.scope.names():
                raise InputError(f"{tree.id} is a derived value, and a default may name only parameters")
            raise unknown_name("name", tree.id, self.scope.names())
        if isinstance(tree, ast.Constant) and isinstance(tree.value, (int, str)):
            return const(tree.value)
        if isinstance(tree, ast.BinOp) and (sign := _ARITHMETIC.get(type(tree.op))):
            return _arithmetic(sign, self.expect(tree.left, "int"), self.expect(tree.right, "int"))
        if isinstance(tree, ast.Compare):
            return _chain(
                "and", map(self.compare, [tree.left, *tree.comparators], tree.ops, tree.comparators)
            )
        if isinstance(tree, ast.Attribute):
            return self.scope.resolve(_dotted(tree)) or self.column(tree.value, tree.attr)
        match tree:
            case ast.BoolOp(op=logic, values=values):
                return _chain(
                    "and" if isinstance(logic, ast.And) else "or", [self.expect(v, "bool") for v in values]
                )
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return negate(self.expect(operand, "bool"))
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                node = self.expect(operand, "int")
                return const(-node.data) if node.op == "const" else _arithmetic("-", const(0), node)
            case ast.BinOp(op=ast.FloorDiv()):
                raise InputError(f"write / in {_shown(tree)}: it divides whole numbers, as in C++")
            case ast.IfExp(test=test, body=body, orelse=orelse):
                then = self.visit(body)
                return choice(self.expect(test, "bool"), then, self.expect(orelse, then.type.kind))
            case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
                return self.call(name, args)
            case ast.Subscript(value=ast.Name() as shape, slice=index) if shape.id not in self.scope.tables:
                return Node("part", INT, (self.shape(shape), self.expect(index, "int")))
            case ast.Subscript(value=ast.Attribute() as shape, slice=index):
                return Node("part", INT, (self.shape(shape), self.expect(index, "int")))
        raise InputError(f"{_shown(tree)} is not part of the expression language")

    def compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Node:
        if isinstance(op, ast.In | ast.NotIn):
            node = self.member(left, right)
            return node if isinstance(op, ast.In) else negate(node)
        if type(op) not in _COMPARISONS:
            raise InputError("compare with == or !=, not 'is'")
        if isinstance(left, ast.Constant) and isinstance(left.value, str):
            left, right = right, left
        first = self.expect(left, None if isinstance(op, ast.Eq | ast.NotEq) else "int")
        return Node(_COMPARISONS[type(op)], BOOL, (first, self.like(right, first.type)))

    def member(self, item: ast.expr, among: ast.expr) -> Node:
        if not isinstance(among, ast.List | ast.Tuple | ast.Set):
            table = self.table(among)
            return Node("has", BOOL, self.key(item, table), table)
        node = self.visit(item)
        options = [self.like(option, node.type) for option in among.elts]
        if any(option.op != "const" for option in options):
            raise InputError(f"{_shown(among)} must list constants only")
        return Node("in", BOOL, (node,), tuple(option.data for option in options))

    def call(self, name: str, args: list[ast.expr]) -> Node:
        if name in SHAPE_FUNCTIONS and len(args) == 1:
            return Node(name, SHAPE_FUNCTIONS[name], (self.shape(args[0]),))
        if name == "holds":
            if len(args) != 1 or not isinstance(args[0], ast.Constant):
                raise InputError("holds takes a rule's id in quotes, as in holds('lds-overflow')")
            return self.scope.holds(str(args[0].value))
        if name not in _ARITY:
            raise unknown_name("function", name, [*_ARITY, *SHAPE_FUNCTIONS, "holds"])
        if len(args) != _ARITY[name] and (_ARITY[name] or len(args) < 2):
            raise InputError(f"{name} takes {_ARITY[name] or 'two or more'} argument(s), not {len(args)}")
        nodes = [self.expect(arg, "bool" if name == "implies" else "int") for arg in args]
        if name == "implies":
            return Node("or", BOOL, (negate(nodes[0]), nodes[1]))
        if name == "is_pow2":
            return Node(name, BOOL, (nodes[0],))
        return reduce(lambda a, b: _arithmetic(name, a, b), nodes)

    def shape(self, tree: ast.expr) -> Node:
        if not (node := self.visit(tree)).type.shape:
            raise InputError(f"{_shown(tree)} is no shape such as 4x64x1")
        return node

    def column(self, row: ast.expr, column: str) -> Node:
        if isinstance(row, ast.Subscript):
            table = self.table(row.value)
            key = self.key(row.slice, table)
        else:
            path = _dotted(row) + "."
            members = (
                []
                if self.scope.resolve(path[:-1])
                else [each for each in self.scope.names() if each.startswith(path)]
            )
            if members:
                raise unknown_name("name", path + column, members)
            key = (self.visit(row),)
            if key[0].type.table is None:
                raise InputError(f"{_shown(row)} names no table row, so it has no .{column}")
            table = key[0].type.table
        if list(table.keys) == [column]:  # the key itself, now typed as a row of this table
            return Node(key[0].op, table.keys[column]._replace(table=table), key[0].args, key[0].data)
        column = layer_name(column, table.columns, self.scope.own)
        if column not in table.columns:
            raise unknown_name(f"column of {table.name}", column, table.columns)
        return Node("lookup", table.columns[column], key, (table, column))

    def table(self, tree: ast.expr) -> Table:
        name = layer_name(_dotted(tree) or ast.unparse(tree), self.scope.tables, self.scope.own)
        if name not in self.scope.tables:
            raise unknown_name("table", name, self.scope.tables)
        return self.scope.tables[name]

    def key(self, tree: ast.expr, table: Table) -> tuple[Node, ...]:
        parts = tree.elts if isinstance(tree, ast.Tuple) else [tree]
        if len(parts) != len(table.keys):
            raise InputError(f"the key of {table.name} is ({', '.join(table.keys)}), not {_shown(tree)}")
        return tuple(map(self.like, parts, table.keys.values()))


def _dotted(tree: ast.expr) -> str:
    """`a.b.c` as text; empty for anything else."""
    if isinstance(tree, ast.Attribute) and (head := _dotted(tree.value)):
        return f"{head}.{tree.attr}"
    return tree.id if isinstance(tree, ast.Name) else ""


def _shown(tree: ast.expr) -> str:
    return quoted(ast.unparse(tree))


def _chain(op: str, nodes: Iterable[Node]) -> Node:
    return reduce(lambda a, b: Node(op, BOOL, (a, b)), nodes)


def _arithmetic(op: str, a: Node, b: Node) -> Node:
    either, both = a.type.signed or b.type.signed, a.type.signed and b.type.signed
    if not either:
        return Node(op, SIGNED if op == "-" else INT, (a, b))
    signed = {"-": True, "%": a.type.signed, "max": both, "gcd": False}.get(op, either)
    return Node(op, SIGNED if signed else INT, (a, b))
