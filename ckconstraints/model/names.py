"""What the names in a model's files mean. A derived value or an input is parsed when it is first named."""

import re
from collections.abc import Iterable

from ..errors import InputError, quoted, unknown_name
from ..expr.fold import evaluate
from ..expr.nodes import BOOL, INT, Node, Table, Type, const, spell
from ..expr.parse import choice, parse, parse_case, parse_like
from ..expr.show import show
from .document import Item, parse_date
from .gather import check_name
from .model import Change, Derived, Model, Template
from .scope import Definition, Layered, Scope, Use, layered

_MAX_CHAIN = 60
_BRACED = re.compile(r"\{([^{}]*)\}")
_TYPES = {"int": INT, "bool": BOOL, "word": Type("word"), "shape": Type("word", shape=True)}


class Names:
    """The names of one model while it is built."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.changes: Layered = {}
        self.deriving = False
        """False while defaults are read, which may name only parameters."""
        self._bound: dict[tuple[Scope, str], Node] = {}
        self._open: list[object] = []
        self.resolved: dict[tuple[Scope, bool, str], Node] = {}

    def view(self, use: Use) -> "View":
        return View(self, use)

    def value(self, definition: Definition) -> Node | None:
        name = definition.name
        if definition.section == "changes":
            return const(self.model.happened(self.model.changes[name]))
        if definition.section != "parameters" and name not in self.model.derived:
            if not self.deriving:
                return None
            self._enter(definition, name, definition.item)
            self.model.derived[name] = self._derive(definition)
            self._open.pop()
        return self.model.resolve(name)

    def input(self, scope: Scope, name: str, inside: Use) -> Node:
        """What the include binds it to, else the includer's value of that name, else its default."""
        if (scope, name) not in self._bound:
            assert scope.includer and scope.include
            outside = self.view(scope.includer)
            wanted, fields = self.declared(name, scope.inputs[name])
            self._enter((scope, name), name, scope.include)
            if name in scope.bind:
                node = outside.typed(scope.bind[name], wanted, name)
            elif outside.resolve(name):
                node = outside.typed(Item(name, scope.include.path, scope.include.line), wanted, name)
            elif "default" in fields:
                node = self.view(inside._replace(own=False)).typed(fields["default"], wanted, name)
            else:
                raise scope.include.error(f"the input {name} is not bound: {fields['doc'].text()}")
            self._open.pop()
            self._bound[scope, name] = node
        return self._bound[scope, name]

    def declared(self, name: str, item: Item) -> tuple[Type, dict[str, Item]]:
        """The type of an input or a need, and its fields."""
        fields = item.fields(["doc"], ["type", "table", "values", "default"])
        if sum(key in fields for key in ("type", "table", "values")) != 1:
            raise item.error(f"{check_name(name, item)} needs exactly one of 'type', 'table' and 'values'")
        if "type" in fields:
            return _TYPES[fields["type"].one_of("type", _TYPES)], fields
        if "values" in fields:
            return Type("word", frozenset(each.text() for each in fields["values"].items())), fields
        table = self.model.tables[fields["table"].one_of("table", self.model.tables)]
        if len(table.keys) != 1:
            raise item.error(f"{name} needs a table with one key; {table.name} has several")
        return next(iter(table.keys.values()))._replace(table=table), fields

    def _enter(self, key: object, name: str, item: Item) -> None:
        if key in self._open:
            loop = [each.name for each in self._open[self._open.index(key) :] if isinstance(each, Definition)]
            raise item.error(f"{name} depends on itself: {' -> '.join([*loop, name])}")
        if len(self._open) > _MAX_CHAIN:
            raise item.error(
                f"{name} ends a chain of more than {_MAX_CHAIN} values used before their definition"
            )
        self._open.append(key)

    def _derive(self, definition: Definition) -> Derived:
        item, view = definition.item, self.view(definition.use)
        if definition.section == "needs":
            wanted, fields = self.declared(definition.name, item)
            return Derived(view.typed(fields["default"], wanted, definition.name), fields["doc"].text())
        fields = (
            item.fields([], ["value", "cases", "doc", "source"])
            if isinstance(item.content, dict)
            else {"value": item}
        )
        if ("value" in fields) == ("cases" in fields):
            raise item.error(f"{definition.name} needs exactly one of 'value' and 'cases'")
        if "value" in fields:
            expr, reasons = view.parse(fields["value"]), []
        else:
            expr = _cases(fields["cases"], view)
            reasons = [
                view.text(Item(reason, each.path, each.line))
                for reason, each in fields["cases"].mapping().items()
            ]
        return Derived(
            expr,
            view.text(fields["doc"]) if "doc" in fields else "",
            tuple(map(view.text, fields["source"].items())) if "source" in fields else (),
            tuple(reasons),
            (item.path, item.line),
        )


def _cases(item: Item, view: "View") -> Node:
    cases = list(item.mapping().values())
    if not 2 <= len(cases) <= _MAX_CHAIN:
        raise item.error(f"'cases' needs from 2 to {_MAX_CHAIN} cases")
    node = view.parse(cases[-1])
    for case in reversed(cases[:-1]):
        with case.blame():
            node = choice(*parse_case(case.text(), view, node.type.kind), node)
    return node


class View:
    """The names that one use of a file can see: the scope of its expressions."""

    def __init__(self, names: Names, use: Use) -> None:
        self._names = names
        self.use = use
        self.own = use.own
        self.tables: dict[str, Table] = names.model.tables

    def definition(self, name: str) -> Definition | None:
        return layered(self.use.scope.values, name, self.own) or layered(self._names.changes, name, self.own)

    def resolve(self, name: str) -> Node | None:
        scope = self.use.scope
        if node := self._names.resolved.get(key := (scope, self.own, name)):
            return node
        if name in scope.inputs and (name, self.own) not in scope.values:
            node = self._names.input(scope, name, self.use)
        elif found := self.definition(name):
            node = self._names.value(found)
        if node:
            self._names.resolved[key] = node
        return node

    def names(self) -> Iterable[str]:
        scope = self.use.scope
        return [*scope.inputs, *(name for name, _ in [*scope.values, *self._names.changes])]

    def holds(self, rule: str) -> Node:
        raise InputError("holds is for conditions and claims; in a model, use a derived value")

    def parse(self, item: Item, kind: str | None = None) -> Node:
        try:
            return parse(item.text(), self, kind)
        except InputError as error:
            raise error.at(item.path, item.line) from None

    def typed(self, item: Item, wanted: Type, name: str) -> Node:
        """The expression as the value of `name`, which is declared to be of type `wanted`."""
        try:
            node = parse_like(item.text(), self, wanted)
        except InputError as error:
            raise error.at(item.path, item.line) from None
        if wanted.shape and not node.type.shape:
            raise item.error(f"{name} must be a shape such as 4x64x1, and {quoted(item.text())} is not")
        if not wanted.words:
            return node
        if strangers := sorted(node.type.words - wanted.words):
            raise unknown_name(f"value of {name}", strangers[0], sorted(wanted.words)).at(
                item.path, item.line
            )
        return Node(node.op, wanted, node.args, node.data)

    def listed(self, item: Item, kind: str, among: Iterable[str]) -> str | None:
        """The model's name for a value that a list names. None for an input that is bound to something else."""
        node = self.resolve(item.text())
        if node and node.op == "name" and node.data in among:
            return str(node.data)
        if item.text() in self.use.scope.inputs:
            return None
        raise unknown_name(kind, item.text(), among).at(item.path, item.line)

    def message(self, item: Item) -> Template:
        """A user's is parsed at once, so that a mistake in it shows when their folder is loaded."""
        if not self.own:
            return Template(lambda: self._parts(item))
        parts = self._parts(item)
        return Template(lambda: parts)

    def _parts(self, item: Item) -> tuple[str | Node, ...]:
        """Text with `{expression}`, `{name(x)}` for x as the model spells it, and `{x=}` for both."""
        pieces = _BRACED.split(" ".join(item.text().split()))
        if any("{" in piece or "}" in piece for piece in pieces):
            raise item.error("the message has an unmatched brace; braces hold an expression, as in {tile_m}")
        parts: list[str | Node] = [pieces[0]]
        for braced, after in zip(pieces[1::2], pieces[2::2], strict=True):
            named = re.fullmatch(r"name\((.*)\)", braced)
            node = self.parse(Item(named[1] if named else braced.removesuffix("="), item.path, item.line))
            label = f"{show(node)}=" if braced.endswith("=") and node.names else ""
            if named or not node.names:
                parts[-1] = f"{parts[-1]}{show(node) if named else spell(evaluate(node, {}))}{after}"
            else:
                parts[-1:] = [f"{parts[-1]}{label}", node, after]
        return tuple(parts)

    def text(self, item: Item, filled: bool = False) -> str:
        """Text that is the same for every configuration. In a part, or if `filled`, braces are filled in."""
        if "{" not in item.text() or not (filled or self.use.scope.includer):
            return " ".join(item.text().split())
        text, *rest = self._parts(item)
        if rest:
            raise item.error("only a message can show a value; here, braces hold a constant or name(...)")
        return str(text)

    def spelled(self, text: str) -> str:
        """An expression of this file in the model's own names. A change keeps its name."""

        def outer(match: re.Match[str]) -> str:
            head, dot, rest = match[0].partition(".")
            for name, tail in ((match[0], ""), (head, dot + rest)):
                if not layered(self._names.changes, name, self.own) and (node := self.resolve(name)):
                    return (f"({show(node)})" if node.args and node.op != "lookup" else show(node)) + tail
            return match[0]

        return re.sub(r"(?<![\w.'\"])[a-z][\w.]*(?![\w.(])", outer, text) if self.use.scope.includer else text

    def dates(self, fields: dict[str, Item]) -> tuple[Change | None, Change | None]:
        since, until = self._change(fields.get("since")), self._change(fields.get("until"))
        if since and until and until.date <= since.date:
            raise fields["until"].error(f"'until' ({until.date}) must come after 'since' ({since.date})")
        return since, until

    def _change(self, item: Item | None) -> Change | None:
        """A date, a change's name, or an input that is bound to a change's name."""
        if not item:
            return None
        if item.text()[:1].isdigit():
            with item.blame():
                return Change(parse_date(item.text()))
        scope, changes = self.use.scope, self._names.model.changes
        if item.text() in scope.inputs and scope.includer:
            return self._names.view(scope.includer)._change(scope.bind.get(item.text(), item))
        found = layered(self._names.changes, item.text(), self.own)
        return changes[found.name if found else item.one_of("change", changes)]
