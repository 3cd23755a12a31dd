"""Turn a model's YAML files into a checked `Model`."""

import keyword
import re
from collections.abc import Collection, Iterable
from datetime import date
from graphlib import CycleError, TopologicalSorter
from itertools import product
from math import prod

from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import BOOL, Node, Table, Type, Value, conjunction, const, type_of
from ..expr.parse import parse
from .document import Item, parse_date
from .model import Change, Derived, Model, parse_pairs
from .parameter import ROLES, Domain, Parameter, parse_range
from .rules import build_rules
from .size import Size, checked_size
from .tables import TableBuilder

_MAX_CHAIN = 60
_MAX_SHAPES = 1000


def build(name: str, files: list[Item], ck: date) -> Model:
    """The model that `files` describe together, with the facts in force on `ck`."""
    return _Builder(Model(name, ck), files).build()


def change_dates(file: Item) -> list[date]:
    """The dates of the changes that a file declares."""
    changes = file.mapping().get("changes")
    return [_change(item).date for item in changes.mapping().values()] if changes else []


def _change(item: Item) -> Change:
    fields = item.fields(["date", "title", "source"])
    with fields["date"].blame():
        return Change(parse_date(fields["date"].text()), fields["title"].text(), fields["source"].text())


def _shapes(item: Item) -> list[str]:
    """`4x16|32x1` is 4x16x1 and 4x32x1."""
    options = [part.split("|") for part in item.text().split("x")]
    if not re.fullmatch(r"[0-9]{1,6}([x|][0-9]{1,6})*", item.text()) or prod(map(len, options)) > _MAX_SHAPES:
        raise item.error(f"expected up to {_MAX_SHAPES} shapes, such as 4x16|32x1, not {quoted(item.text())}")
    return ["x".join(each) for each in product(*options)]


class _Builder:
    """Also the scope of the model's expressions: a derived value is parsed when it is first named."""

    def __init__(self, model: Model, files: list[Item]) -> None:
        self.model = model
        self.files = [file.mapping() for file in files]
        self.defined: dict[str, Item] = {}
        self.pending: dict[str, Item] = {}
        self.resolving: list[str] = []
        self.table_builders: dict[str, TableBuilder] = {}

    @property
    def tables(self) -> dict[str, Table]:
        return self.model.tables

    def build(self) -> Model:
        model = self.model
        model.changes = {name: _change(item) for name, item in self.section("changes").items()}
        self.build_tables()
        parameters = self.section("parameters")
        for name in self.listed_first("columns", parameters):
            model.parameters[name] = self.parameter(name, parameters[name])
        for name, item in parameters.items():
            self.set_default(model.parameters[name], item.mapping().get("default"))
        self.order_defaults()
        self.pending = self.section("derived")
        for name in self.pending:
            self.resolve(name)
        sizes: dict[str, Size] = {}
        for name, expr in [
            *model.defaults.items(),
            *((name, each.expr) for name, each in model.derived.items()),
        ]:
            with self.defined[name].blame():
                sizes[name] = checked_size(name, expr, sizes)
        rules = [rule for part in self.parts("rules") for rule in part.items()]
        model.all_rules = build_rules(rules, model, self.dates)
        for name in model.properties:
            self.add_property(name, rules)
        model.order = self.listed_first("order", model.parameters)
        runs = [run for part in self.parts("order") for run in part.items() if isinstance(run.content, list)]
        model.groups = {item.text(): number for number, run in enumerate(runs) for item in run.items()}
        # A group is cheap to count only once all else that it reads is bound.
        model.order.sort(key=lambda name: (name in model.problem, name in model.groups) if runs else ())
        model.headline = [
            item.one_of("derived value", model.derived)
            for part in self.parts("headline")
            for item in part.items()
        ]
        for item in self.parts("example"):
            with item.blame():
                for name, value in model.read(parse_pairs(item.text().split())).items():
                    (model.example_problem if name in model.problem else model.example)[name] = value
        model.kind = list(
            dict.fromkeys(
                item.one_of("parameter", model.parameters)
                for part in self.parts("kind")
                for item in part.items()
            )
        )
        model.operation = next((item.text() for item in self.parts("operation")), model.name)
        model.doc = next((file["doc"].text() for file in self.files if "model" in file and "doc" in file), "")
        return model

    def add_property(self, name: str, blocks: list[Item]) -> None:
        """A property is also a derived value, so that conditions and claims can name it."""
        item = next(
            field for block in blocks if (field := block.mapping().get("property")) and field.text() == name
        )
        if name in self.defined or not re.fullmatch("[a-z][a-z0-9_]*", name):
            raise item.error(
                f"{quoted(name)} cannot name a property; use a new name of lower-case letters and _"
            )
        conditions = [rule.holds for rule in self.model.properties[name]]
        self.model.derived[name] = Derived(conjunction(conditions), "a property")

    def parts(self, key: str) -> list[Item]:
        return [file[key] for file in self.files if key in file]

    def listed_first(self, key: str, names: Collection[str]) -> list[str]:
        """All of `names`, starting with those listed under `key`."""
        items = [item for part in self.parts(key) for group in part.items() for item in group.items()]
        listed = [item.one_of("parameter", names) for item in items]
        return list(dict.fromkeys([*listed, *names]))

    def section(self, key: str) -> dict[str, Item]:
        """The named things under `key` in every file. Files only add: a name is defined once."""
        found = {}
        for name, item in [pair for part in self.parts(key) for pair in part.mapping().items()]:
            reserved = keyword.iskeyword(name) or name in ("true", "false", "missing", "model", "ck")
            if reserved or not re.fullmatch("[a-z][a-z0-9_]*", name):
                raise item.error(
                    f"{quoted(name)} cannot be a name; use lower-case letters, digits and _, and no keyword"
                )
            if first := self.defined.get(name):
                raise item.error(f"{name} is already defined at {first.path}:{first.line}")
            found[name] = self.defined[name] = item
        return found

    def dates(self, fields: dict[str, Item]) -> tuple[Change | None, Change | None]:
        since, until = self.change(fields.get("since")), self.change(fields.get("until"))
        if since and until and until.date <= since.date:
            raise fields["until"].error(f"'until' ({until.date}) must come after 'since' ({since.date})")
        return since, until

    def change(self, item: Item | None) -> Change | None:
        if not item:
            return None
        if not item.text()[:1].isdigit():
            return self.model.changes[item.one_of("change", self.model.changes)]
        with item.blame():
            return Change(parse_date(item.text()))

    def build_tables(self) -> None:
        parts: dict[str, list[Item]] = {}
        for name, item in [pair for part in self.parts("tables") for pair in part.mapping().items()]:
            if name not in parts and "key" not in item.mapping():
                message = unknown_name("table", name, parts).message
                raise item.error(f"{message} A new table needs a 'key'.")
            parts.setdefault(name, []).append(item)
        for name, items in parts.items():
            self.table_builders[name] = TableBuilder(
                name, items, lambda row: self.model.in_force(*self.dates(row))
            )
            self.tables[name] = self.table_builders[name].table

    def parameter(self, name: str, item: Item) -> Parameter:
        kinds = ["range", "values", "table", "shapes", "type"]
        fields = item.fields([], [*kinds, "search", "default", "role", "doc"])
        if sum(kind in fields for kind in kinds) != 1:
            raise item.error(
                f"{name} needs exactly one of 'range', 'values', 'table', 'shapes' and 'type: bool'"
            )
        parameter = Parameter(name, *self.legal(fields), spellings=self.aliases(fields))
        for word in parameter.type.words:
            if not re.fullmatch(r"\w[\w.-]*", word):
                raise item.error(
                    f"{quoted(word)} cannot be a value of {name}; use letters, digits, _, . and -"
                )
        if "role" in fields:
            parameter.role = fields["role"].one_of("role", ROLES)
        if "doc" in fields:
            parameter.doc = fields["doc"].text()
        if "search" in fields:
            with fields["search"].blame():
                parameter.search = parameter.read_many([each.text() for each in fields["search"].items()])
        elif "default" not in fields and parameter.role != "target":
            parameter.search = parameter.legal
        return parameter

    def legal(self, fields: dict[str, Item]) -> tuple[Type, Domain]:
        if item := fields.get("range"):
            with item.blame():
                if not (span := parse_range(item.text())):
                    raise InputError(f"expected a range such as 1..1024, not {quoted(item.text())}")
            return type_of(span[0]), span
        if item := fields.get("values"):
            values = tuple(dict.fromkeys(each.value() for each in item.items()))
            if len(set(map(type, values))) != 1:
                raise item.error("'values' must list numbers only, or words only")
            return type_of(*values), values
        if item := fields.get("shapes"):
            values = tuple(dict.fromkeys(shape for each in item.items() for shape in _shapes(each)))
            return type_of(*values)._replace(shape=True), values
        if item := fields.get("table"):
            builder = self.table_builders[item.one_of("table", self.tables)]
            if len(builder.key_names) != 1:
                raise item.error(f"a parameter needs a table with one key; {builder.name} has several")
            values = tuple(key[0] for key in builder.written)
            return type_of(*values)._replace(table=builder.table), values
        fields["type"].one_of("type", ["bool"])
        return BOOL, (False, True)

    def aliases(self, fields: dict[str, Item]) -> dict[str, Value]:
        return dict(self.table_builders[fields["table"].text()].aliases) if "table" in fields else {}

    def set_default(self, parameter: Parameter, item: Item | None) -> None:
        """A default is a value, or `= expression` over other parameters."""
        if not item:
            return
        with item.blame():
            if parameter.role == "target":
                raise InputError("a target has no default")
            if not item.text().startswith("="):
                parameter.default = const(parameter.read(item.text()))
                return
            parameter.default = parse(item.text()[1:], self, parameter.type.kind)
            for word in parameter.default.type.words:
                parameter.read(word)

    def order_defaults(self) -> None:
        defaults = {name: each.default for name, each in self.model.parameters.items() if each.default}
        try:
            order = list(
                TopologicalSorter(
                    {name: sorted(node.names) for name, node in defaults.items()}
                ).static_order()
            )
        except CycleError as error:
            loop = error.args[1]
            raise self.defined[loop[0]].error(
                f"these defaults depend on one another: {' -> '.join(loop)}"
            ) from None
        self.model.defaults = {name: defaults[name] for name in order if name in defaults}

    def holds(self, rule: str) -> Node:
        return self.model.holds(rule)

    def names(self) -> Iterable[str]:
        return [*self.model.names(), *self.pending]

    def resolve(self, name: str) -> Node | None:
        if name in self.pending and name not in self.model.derived:
            item = self.pending[name]
            if name in self.resolving:
                loop = " -> ".join([*self.resolving[self.resolving.index(name) :], name])
                raise item.error(f"{name} depends on itself: {loop}")
            if len(self.resolving) > _MAX_CHAIN:
                raise item.error(
                    f"{name} ends a chain of more than {_MAX_CHAIN} values used before their definition"
                )
            fields = item.fields(["value"], ["doc"]) if isinstance(item.content, dict) else {"value": item}
            self.resolving.append(name)
            with fields["value"].blame():
                expr = parse(fields["value"].text(), self)
            self.resolving.pop()
            self.model.derived[name] = Derived(expr, fields["doc"].text() if "doc" in fields else "")
        return self.model.resolve(name)
