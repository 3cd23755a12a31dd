"""Which arguments of a table's function lead to a row. The file is parsed and never run."""

import ast
from collections.abc import Iterator, Mapping

from ..aiter.python_tables import Module

Guard = tuple[ast.expr, bool]
"""A test, and how it must come out."""


class Guards:
    """The tests on the way to one node."""

    def __init__(self, module: Module, node: ast.AST) -> None:
        self.module = module
        self.ancestors = [node]
        while parent := module.parents.get(self.ancestors[-1]):
            self.ancestors.append(parent)
        self.classes = self._lineage()
        """The class that holds the node, and then its bases in the file."""
        self.tests = [
            guard
            for child, parent in zip(self.ancestors, self.ancestors[1:], strict=False)
            for guard in _guards(child, parent)
        ]

    def _lineage(self) -> list[ast.ClassDef]:
        defined = {each.name: each for each in self.module.tree.body if isinstance(each, ast.ClassDef)}
        found = [each for each in self.ancestors if isinstance(each, ast.ClassDef)][:1]
        for each in found:
            bases = [defined.get(base.id) for base in each.bases if isinstance(base, ast.Name)]
            found += [base for base in bases if base and base not in found]
        return found

    def depend_on(self, argument: str) -> bool:
        """Whether a test that can be decided asks for a value of the argument."""
        return any(
            self._truth(each, {argument: ""}) is not None
            for test, _ in self.tests
            for each in ast.walk(test)
            if isinstance(each, ast.Compare)
        )

    def allow(self, arguments: Mapping[str, str]) -> bool:
        """A test that cannot be decided allows everything."""
        return all(self._truth(test, arguments) in (wanted, None) for test, wanted in self.tests)

    def _truth(self, test: ast.expr, arguments: Mapping[str, str]) -> bool | None:
        match test:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return None if (inner := self._truth(operand, arguments)) is None else not inner
            case ast.BoolOp(op=logic, values=values):
                deciding = isinstance(logic, ast.Or)
                truths = [self._truth(each, arguments) for each in values]
                return deciding if deciding in truths else None if None in truths else not deciding
            case ast.Compare(left=ast.Name(id=name), ops=[op], comparators=[other]) if name in arguments:
                if (words := self._words(other, ())) is not None:
                    return (arguments[name] in words) == isinstance(op, ast.In | ast.Eq)
        return None

    def _words(self, node: ast.expr | None, seen: tuple[str, ...]) -> set[object] | None:
        match node:
            case ast.Constant(value=value):
                return {value}
            case ast.List(elts=parts) | ast.Tuple(elts=parts) | ast.Set(elts=parts):
                found = [self._words(each, seen) for each in parts]
            case ast.BinOp(left=left, op=ast.Add() | ast.BitOr(), right=right):
                found = [self._words(left, seen), self._words(right, seen)]
            case ast.Name(id=name) | ast.Attribute(attr=name) if name not in seen and len(seen) < 4:
                return self._words(self._constant(name), (*seen, name))
            case _:
                return None
        return None if None in found else {word for each in found for word in each or ()}

    def _constant(self, name: str) -> ast.expr | None:
        for scope in [*self.classes, self.module.tree]:
            for each in scope.body if isinstance(scope, ast.ClassDef | ast.Module) else ():
                if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == name:
                    return each.value
        return None


def _guards(child: ast.AST, parent: ast.AST) -> Iterator[Guard]:
    """The parent's own test, and those of the earlier statements beside the child that leave the function."""
    if isinstance(parent, ast.If) and child is not parent.test:
        yield parent.test, child in parent.body
    if isinstance(parent, ast.IfExp) and child is not parent.test:
        yield parent.test, child is parent.body
    for block in (getattr(parent, "body", None), getattr(parent, "orelse", None)):
        for each in block[: block.index(child)] if isinstance(block, list) and child in block else ():
            if isinstance(each, ast.If) and isinstance(each.body[-1], ast.Return | ast.Raise):
                yield each.test, False
