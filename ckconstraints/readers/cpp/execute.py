"""Run a constexpr function. Whatever is not understood makes its result unknown."""

from typing import TYPE_CHECKING

from .declarations import NOTHING, Declaration
from .expressions import Node
from .scopes import Binding, Place, Scope
from .statements import Statement, body
from .values import UNKNOWN, Unknown, binary, converted, number, unknown_from

if TYPE_CHECKING:
    from .evaluate import Evaluator

_DEEPEST = 40
_MOST_ROUNDS = 5000


class _Jump(Exception):
    def __init__(self, kind: str, value: object = None) -> None:
        self.kind = kind
        self.value = value


def run(unit: "Evaluator", function: Declaration, scope: Scope) -> object:
    if unit.running > _DEEPEST:
        return Unknown(f"{function.name} calls itself too deeply")
    unit.spend()
    unit.running += 1
    try:
        for binding in scope.names.values():
            if isinstance(binding.type, Place) and isinstance(binding.value, int):
                words = binding.type.block.words[binding.type.start : binding.type.end]
                if "&" in words and "const" not in words:
                    return UNKNOWN
                kind = unit.at(binding.type)
                binding.value = binding.value if isinstance(kind, Unknown) else converted(binding.value, kind)
        _Run(unit).statement(body(function.block, *function.value), scope)
    except _Jump as jump:
        if jump.kind == "return" and function.type != NOTHING:
            return converted(jump.value, unit.at(Place(function.block, *function.type, scope)))
        return jump.value or UNKNOWN if jump.kind != "return" else jump.value
    finally:
        unit.running -= 1
    return UNKNOWN


class _Run:
    def __init__(self, unit: "Evaluator") -> None:
        self.unit = unit

    def value(self, statement: Statement, scope: Scope) -> object:
        return self.unit.at(Place(statement.block, *statement.value, scope))

    def test(self, statement: Statement, scope: Scope) -> int:
        if statement.value[0] == statement.value[1]:
            return 1
        if (found := number(value := self.value(statement, scope))) is None:
            raise _Jump("unknown", unknown_from(value))
        return found

    def statement(self, statement: Statement, scope: Scope) -> Scope:
        kind, children = statement.kind, statement.children
        if kind == "declaration":
            for each in statement.declarations:
                scope = self.declare(each, scope)
        elif kind == "block":
            self.statements(children, scope)
        elif kind in ("if", "constexpr"):
            self.statements(children[:1] if self.test(statement, scope) else children[1:], scope)
        elif kind == "loop":
            self.loop(statement, scope)
        elif kind == "switch":
            self.switch(statement, scope)
        elif kind == "other":
            self.assign(Place(statement.block, *statement.value, scope))
        elif kind != "case":
            raise _Jump(kind, self.value(statement, scope) if kind == "return" else None)
        return scope

    def statements(self, statements: list[Statement], scope: Scope) -> None:
        for each in statements:
            scope = self.statement(each, scope)

    def declare(self, declaration: Declaration, scope: Scope) -> Scope:
        if declaration.kind != "variable":
            return self.unit.declare(declaration, scope)
        block = declaration.block
        if "&" in block.words[declaration.start : declaration.value[0]]:
            raise _Jump("unknown")
        kind = Place(block, *declaration.type, scope)
        value = self.unit.initialized(declaration, scope)
        return Scope(scope, {declaration.name: Binding(value, type=kind)})

    def assign(self, place: Place) -> None:
        node = self.unit.parsed(place)
        if (
            not isinstance(node, Node)
            or node.kind not in ("assign", "step")
            or not isinstance(node.parts[1], str)
        ):
            raise _Jump("unknown")
        sign, name, *operand = node.parts
        binding = place.scope.local(name)
        if not binding or not isinstance(binding.type, Place) or not isinstance(binding.value, int):
            raise _Jump("unknown")
        value = self.unit.value(operand[0], place.scope) if operand else 1
        value = converted(binary(sign, binding.value, value) if sign else value, self.unit.at(binding.type))
        if not isinstance(value, int):
            raise _Jump("unknown", unknown_from(value))
        binding.value = value

    def loop(self, statement: Statement, scope: Scope) -> None:
        for _ in range(_MOST_ROUNDS):
            self.unit.spend()
            if not self.test(statement, scope):
                return
            try:
                self.statement(statement.children[0], scope)
            except _Jump as jump:
                if jump.kind == "break":
                    return
                if jump.kind != "continue":
                    raise
            self.statements(statement.children[1:], scope)
        raise _Jump("unknown")

    def switch(self, statement: Statement, scope: Scope) -> None:
        value, inside, chosen = self.value(statement, scope), statement.children[0].children, None
        for index, each in enumerate(inside):
            if each.kind == "case" and each.value == NOTHING:
                chosen = index
            elif each.kind == "case":
                if (equal := number(binary("==", value, self.value(each, scope)))) is None:
                    raise _Jump("unknown", unknown_from(value))
                if equal:
                    chosen = index
                    break
        try:
            self.statements([] if chosen is None else inside[chosen:], scope)
        except _Jump as jump:
            if jump.kind != "break":
                raise
