"""Turn a model's YAML files into a checked `Model`."""

import re
from collections.abc import Collection, Iterator
from datetime import date
from graphlib import CycleError, TopologicalSorter

from ..errors import quoted, unknown_name
from ..expr.nodes import OWN, conjunction, layer_name
from .changes import newest_date, read_change, read_span
from .checkout import Checkout
from .declare import declare_parameter, set_default
from .document import Item
from .gather import Gathering, check_name
from .model import Derived, Model, parse_pairs
from .names import Names
from .rules import build_rules
from .scope import Definition, Use, shadow
from .size import Size, checked_size
from .tables import TableBuilder, TablePart, built_table
from .tuning import keep_apart, read_tuning


def build(name: str, files: Gathering, ck: date | None, checkout: Checkout | None = None) -> Model:
    """The model that `files` describe together, with the facts in force on `ck`, or in the checkout."""
    return _Builder(Model(name, ck or newest_date(files.uses), checkout, bool(ck or checkout)), files).build()


def _give_way(shipped: Definition, mine: Definition) -> str:
    if shipped.section == "parameters" and "default" not in shipped.item.mapping():
        raise mine.item.error(f"{mine.name} is already defined at {shipped.item.path}:{shipped.item.line}")
    return f"shipped_{shipped.name}"


class _Builder:
    def __init__(self, model: Model, files: Gathering) -> None:
        self.model = model
        self.uses = files.uses
        self.scope = files.scope
        self.names = Names(model)

    def build(self) -> Model:
        model = self.model
        changes, parameters, derived, estimates = map(
            self.define, ("changes", "parameters", "derived", "estimates")
        )
        derived += self.unmet_needs() + estimates
        shadow(self.scope.values, _give_way)
        model.changes = {each.name: read_change(each.item) for each in changes}
        self.build_parameters(parameters, self.build_tables())
        self.names.deriving = True
        for each in derived:
            self.names.value(each)
        self.check_interfaces()
        model.aliases = {
            name: each.name
            for (name, _), each in sorted(self.scope.values.items(), key=lambda pair: pair[0][1])
            if "." in name
        }
        if any(use.own for use in self.uses):
            self.check_sizes(parameters + derived)
        model.all_rules = build_rules(self.uses, self.scope, self.names)
        for name in model.properties:
            self.add_property(name)
        model.estimates = frozenset(each.name for each in estimates)
        defaulted = {each.name for each in derived if each.section == "needs"}
        for name, value in model.derived.items():
            if name in defaulted and value.expr.names & model.estimates:
                model.estimates |= {name}
        keep_apart(model)
        model.tuning = read_tuning(self.parts("suggest"), self.names)
        self.describe()
        return model

    def check_sizes(self, definitions: list[Definition]) -> None:
        model = self.model
        items = {each.name: each.item for each in definitions}
        sizes: dict[str, Size] = {}
        for name, expr in [
            *model.defaults.items(),
            *((name, each.expr) for name, each in model.derived.items()),
        ]:
            with items[name].blame():
                sizes[name] = checked_size(name, expr, sizes)

    def parts(self, key: str) -> Iterator[tuple[Use, Item]]:
        return ((use, use.sections[key]) for use in self.uses if key in use.sections)

    def define(self, section: str) -> list[Definition]:
        """The named things under `section` in every file. Files only add: a name is defined once."""
        found = []
        for use, part in self.parts(section):
            for name, item in part.mapping().items():
                found.append(Definition(item, use, section))
                if name in use.scope.inputs and not use.own and section != "changes":
                    raise item.error(f"{name} is an input of this part already")
                (self.scope if section == "changes" else use.scope).define_value(
                    check_name(name, item), found[-1]
                )
                if section == "changes":
                    self.names.changes[name, use.own] = found[-1]
        return found

    def unmet_needs(self) -> list[Definition]:
        """A need that no file meets is a derived value, if it has a default."""
        found = []
        for use, part in self.parts("needs"):
            for name, item in part.mapping().items():
                if name in use.scope.inputs or self.names.view(use).definition(name):
                    continue
                if "default" not in item.mapping():
                    doc = item.fields(["doc"], item.mapping())["doc"].text()
                    raise item.error(f"the model {self.model.name} must define {name}: {doc}")
                found.append(Definition(item, use, "needs"))
                use.scope.define_value(check_name(name, item), found[-1])
        return found

    def check_interfaces(self) -> None:
        """Every input and need has its type, though nothing reads it, and `names` renames what exists."""
        for use, part in self.parts("inputs"):
            for name in part.mapping():
                self.names.input(use.scope, name, use)
            defined = [name for name, _ in use.scope.values]
            for name, item in use.scope.names.items():
                if name not in defined:
                    raise unknown_name("value of this part", name, defined).at(item.path, item.line)
        for use, part in self.parts("needs"):
            view = self.names.view(use)
            for name, item in part.mapping().items():
                found = view.definition(name)
                at = found.item if found else item
                view.typed(Item(name, at.path, at.line), self.names.declared(name, item)[0], name)

    def build_tables(self) -> dict[str, TableBuilder]:
        """Shipped files first, so that a user's table, column or row can shadow a shipped one."""
        parts: dict[str, list[TablePart]] = {}
        for use, section in sorted(self.parts("tables"), key=lambda pair: pair[0].own):
            for written, item in section.mapping().items():
                name = layer_name(written, parts, use.own)
                if "key" in item.mapping() and use.own and name in parts and not parts[name][0].own:
                    name = OWN + name
                if name not in parts and "key" not in item.mapping():
                    raise item.error(
                        f"{unknown_name('table', name, parts).message} A new table needs a 'key'."
                    )
                parts.setdefault(name, []).append(TablePart(item, use.own, self.absent_rows(item, use)))
        builders = {name: built_table(name, *each) for name, each in parts.items()}
        self.model.tables.update({name: each.table for name, each in builders.items()})
        return builders

    def absent_rows(self, table: Item, use: Use) -> frozenset[Item]:
        rows = table.mapping()["rows"].items() if "rows" in table.mapping() else []
        dated = [row for row in rows if "since" in row.mapping() or "until" in row.mapping()]
        dates = self.names.view(use).dates
        return frozenset(row for row in dated if not self.model.in_force(*dates(row.mapping())))

    def build_parameters(self, definitions: list[Definition], tables: dict[str, TableBuilder]) -> None:
        model = self.model
        for each in definitions:
            model.parameters[each.name] = declare_parameter(
                each.name, each.item, self.names.view(each.use), tables
            )
        model.parameters = {name: model.parameters[name] for name in self.listed_first("columns")}
        for each in definitions:
            set_default(
                model.parameters[each.name], each.item.mapping().get("default"), self.names.view(each.use)
            )
        defaults = {name: each.default for name, each in model.parameters.items() if each.default}
        try:
            order = list(
                TopologicalSorter(
                    {name: sorted(node.names) for name, node in defaults.items()}
                ).static_order()
            )
        except CycleError as error:
            loop = error.args[1]
            first = next(each.item for each in definitions if each.name == loop[0])
            raise first.error(f"these defaults depend on one another: {' -> '.join(loop)}") from None
        model.defaults = {name: defaults[name] for name in order if name in defaults}

    def add_property(self, name: str) -> None:
        """A property is also a derived value, so that conditions and claims can name it."""
        rules = self.model.properties[name]
        if self.model.resolve(name) or not re.fullmatch("[a-z][a-z0-9_]*", name):
            raise Item(name, *rules[0].place).error(
                f"{quoted(name)} cannot name a property; use a new name of lower-case letters and _"
            )
        self.model.derived[name] = Derived(conjunction([rule.holds for rule in rules]), "a property")

    def describe(self) -> None:
        """The sections that change no verdict."""
        model = self.model
        model.order = self.listed_first("order")
        runs = [
            (use, run)
            for use, part in self.parts("order")
            for run in part.items()
            if isinstance(run.content, list)
        ]
        model.groups = {
            name: number
            for number, (use, run) in enumerate(runs)
            for name in self.named(use, run, model.parameters)
        }
        # A group is cheap to count only once all else that it reads is bound.
        model.order.sort(key=lambda name: (name in model.problem, name in model.groups) if runs else ())
        model.headline = self.listed("headline", model.derived)
        model.kind = self.listed("kind", model.parameters)
        for _, item in self.parts("example"):
            with item.blame():
                for name, value in model.read(parse_pairs(item.text().split())).items():
                    (model.example_problem if name in model.problem else model.example)[name] = value
        model.read_span = read_span([item for _, item in self.parts("read")])
        model.operation = next((item.text() for _, item in self.parts("operation")), model.name)
        docs = [item.text() for use, item in self.parts("doc") if "model" in use.sections]
        model.doc = docs[-1] if docs else ""

    def named(self, use: Use, items: Item, among: Collection[str]) -> list[str]:
        kind = "parameter" if among is self.model.parameters else "derived value"
        view = self.names.view(use)
        found = [view.listed(item, kind, among) for group in items.items() for item in group.items()]
        return [name for name in found if name]

    def listed(self, key: str, among: Collection[str]) -> list[str]:
        return list(
            dict.fromkeys(name for use, part in self.parts(key) for name in self.named(use, part, among))
        )

    def listed_first(self, key: str) -> list[str]:
        """All parameters, starting with those listed under `key`."""
        return list(dict.fromkeys([*self.listed(key, self.model.parameters), *self.model.parameters]))
