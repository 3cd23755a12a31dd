"""The calls of some dataclasses in Python text, with their values. Nothing is imported or executed.

Literals, names, loops, comprehensions, `partial` and `replace` are followed. Any other value is UNKNOWN, and a call that
needs one is still found.
"""

import ast
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod
from typing import Any

from ...errors import InputError

UNKNOWN: Any = object()
_MOST_STEPS = 5_000_000
_LONGEST = 100_000
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
Names = dict[str, Any]


@dataclass(frozen=True)
class Call:
    """`certain` is false if it has arguments that could not be followed, or may be skipped by a test that could not."""

    name: str
    fields: dict[str, Any]
    line: int = 0
    last_line: int = 0
    certain: bool = True


class _Maker(Call):
    """A class, or a `partial` of one."""


def calls(text: str, path: str, classes: Mapping[str, Sequence[str]]) -> list[Call]:
    """`classes` has each class's fields in order."""
    try:
        module = ast.parse(text)
        walk = _Walk(classes, path)
        walk.scope(module.body, {name: _Maker(name, {}) for name in classes})
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise InputError("not valid Python", path, getattr(error, "lineno", 1)) from None
    return sorted(walk.found, key=lambda each: each.line)


def _known(value: Any) -> bool:
    return all(map(_known, value)) if isinstance(value, tuple) else value is not UNKNOWN


def _apply(symbol: ast.AST, left: Any, right: Any) -> Any:
    if type(symbol) not in _OPERATORS or not _known((left, right)):
        return UNKNOWN
    sizes = [
        abs(each) if isinstance(each, int) else len(each)
        for each in (left, right)
        if isinstance(each, int | str | tuple)
    ]
    if (
        isinstance(symbol, ast.operator)
        and (prod(sizes) if isinstance(symbol, ast.Mult) else sum(sizes)) > _LONGEST
    ):
        return UNKNOWN
    try:
        return (
            UNKNOWN
            if isinstance(symbol, ast.Mod) and isinstance(left, str)
            else _OPERATORS[type(symbol)](left, right)
        )
    except (TypeError, ZeroDivisionError):
        return UNKNOWN


def _forget(node: ast.AST, names: Names) -> None:
    """Whatever the node may assign or change is no longer known."""
    for each in ast.walk(node):
        if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load):
            names[each.id] = UNKNOWN
        elif isinstance(each, ast.Attribute | ast.Subscript) and isinstance(each.value, ast.Name):
            changes = isinstance(each, ast.Attribute) or not isinstance(each.ctx, ast.Load)
            if changes and isinstance(names.get(each.value.id), tuple):
                names[each.value.id] = UNKNOWN


def _bind(target: ast.expr, value: Any, names: Names) -> None:
    if isinstance(target, ast.Name):
        names[target.id] = value
    elif (
        isinstance(target, ast.Tuple | ast.List)
        and isinstance(value, tuple)
        and len(value) == len(target.elts)
    ):
        for each, item in zip(target.elts, value, strict=True):
            _bind(each, item, names)
    else:
        _forget(target, names)


class _Walk:
    """Lists are held as tuples."""

    def __init__(self, classes: Mapping[str, Sequence[str]], path: str) -> None:
        self.classes, self.path = classes, path
        self.found: list[Call] = []
        self.steps = 0
        self.certain = True
        self.functions: list[ast.FunctionDef | ast.AsyncFunctionDef] = []

    def scope(self, body: list[ast.stmt], names: Names) -> None:
        """A function is followed once, after the scope that holds it, with its parameters unknown."""
        outer, self.functions = self.functions, []
        self.block(body, names)
        functions, self.functions = self.functions, outer
        for function in functions:
            given = [each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)]
            self.scope(function.body, names | dict.fromkeys(given, UNKNOWN))

    def block(self, body: list[ast.stmt], names: Names) -> None:
        for node in body:
            self.statement(node, names)

    def statement(self, node: ast.AST, names: Names) -> None:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.functions += [node] * (node not in self.functions)
            case ast.ImportFrom():
                names |= {
                    each.asname: _Maker(each.name, {})
                    for each in node.names
                    if each.asname and each.name in self.classes
                }
            case ast.Assign() | ast.AnnAssign() if node.value:
                value = self.value(node.value, names)
                for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                    _bind(target, value, names)
            case ast.For() if not any(isinstance(each, ast.Break | ast.Continue) for each in ast.walk(node)):
                for item in self.items(node.iter, names):
                    _bind(node.target, item, names)
                    self.block(node.body, names)
                self.block(node.orelse, names)
            case ast.If() if _known(test := self.value(node.test, names)):
                self.block(node.body if test else node.orelse, names)
            case ast.expr():
                self.value(node, names)
            case _:
                self.unfollowed(node, names)

    def unfollowed(self, node: ast.AST, names: Names) -> None:
        """Its calls are found, with the values that hold however it runs."""
        if isinstance(node, ast.For | ast.While):
            _forget(node, names)
        for _, child in ast.iter_fields(node):
            inner = dict(names)
            for each in child if isinstance(child, list) else [child]:
                if isinstance(each, ast.AST) and not (isinstance(node, ast.If) and each is node.test):
                    self.statement(each, inner)
        _forget(node, names)

    def items(self, node: ast.expr, names: Names) -> tuple[Any, ...]:
        found = self.value(node, names)
        return found if isinstance(found, tuple) else (UNKNOWN,)

    def value(self, node: ast.expr, names: Names) -> Any:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise InputError("its loops make too many operations to follow", self.path, node.lineno)
        match node:
            case ast.Constant():
                return node.value
            case ast.Name():
                return names.get(node.id, UNKNOWN)
            case ast.Attribute() if node.attr in self.classes:
                return _Maker(node.attr, {})
            case ast.Tuple() | ast.List():
                return self.listed(node.elts, names)
            case ast.BinOp():
                return _apply(node.op, self.value(node.left, names), self.value(node.right, names))
            case ast.Compare(ops=[symbol], comparators=[right]):
                return _apply(symbol, self.value(node.left, names), self.value(right, names))
            case ast.UnaryOp(op=ast.Not()):
                return not test if _known(test := self.value(node.operand, names)) else UNKNOWN
            case ast.BoolOp():
                values = tuple(self.value(each, names) for each in node.values)
                deciding = (each for each in values if bool(each) == isinstance(node.op, ast.Or))
                return next(deciding, values[-1]) if _known(values) else UNKNOWN
            case ast.IfExp() if _known(test := self.value(node.test, names)):
                return self.value(node.body if test else node.orelse, names)
            case ast.ListComp() | ast.GeneratorExp():
                return tuple(self.comprehension(node, node.generators, dict(names)))
            case ast.Call():
                return self.call(node, names)
        inner = dict(names)
        _forget(node, inner)
        inner |= {each.arg: UNKNOWN for each in ast.walk(node) if isinstance(each, ast.arg)}
        for child in ast.iter_child_nodes(node):
            self.statement(child, inner)
        return UNKNOWN

    def listed(self, nodes: list[ast.expr], names: Names) -> Any:
        runs = [
            self.value(each.value, names) if isinstance(each, ast.Starred) else (self.value(each, names),)
            for each in nodes
        ]
        if not all(isinstance(each, tuple) for each in runs) or sum(map(len, runs)) > _LONGEST:
            return UNKNOWN
        return tuple(item for each in runs for item in each)

    def comprehension(
        self, node: ast.ListComp | ast.GeneratorExp, loops: list[ast.comprehension], names: Names
    ) -> Iterator[Any]:
        if not loops:
            before = len(self.found)
            value = self.value(node.elt, names)
            self.found[before:] = [
                replace(each, last_line=node.end_lineno or 0) for each in self.found[before:]
            ]
            yield value if self.certain else UNKNOWN
            return
        for item in self.items(loops[0].iter, names):
            _bind(loops[0].target, item, names)
            tests, certain = tuple(self.value(each, names) for each in loops[0].ifs), self.certain
            if all(tests):
                self.certain = certain and _known(tests)
                yield from self.comprehension(node, loops[1:], names)
                self.certain = certain

    def call(self, node: ast.Call, names: Names) -> Any:
        function, given = self.value(node.func, names), self.listed(node.args, names)
        keywords = {each.arg or "**": self.value(each.value, names) for each in node.keywords}
        name = node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")
        if isinstance(function, _Maker):
            return self.make(node, function, given, keywords)
        if given is UNKNOWN:
            return UNKNOWN
        if name == "partial" and len(given) == 1 and isinstance(given[0], _Maker):
            return replace(given[0], fields=given[0].fields | keywords)
        if name == "replace" and len(given) == 1 and isinstance(given[0], Call):
            return self.make(node, given[0], (), keywords)
        if all(isinstance(each, tuple) for each in given) and not keywords:
            if name in ("tuple", "list", "chain"):
                return sum(given, ())
            if name == "product" and prod(map(len, given)) <= _LONGEST:
                return tuple(product(*given))
        return UNKNOWN

    def make(self, node: ast.Call, base: Call, given: Any, keywords: dict[str, Any]) -> Call:
        order = self.classes[base.name]
        placed = dict(zip(order, given, strict=False)) if given is not UNKNOWN else {}
        fields = placed | base.fields | keywords
        certain = self.certain and base.certain and given is not UNKNOWN and "**" not in fields
        self.found.append(Call(base.name, fields, node.lineno, node.end_lineno or 0, certain))
        return self.found[-1]
