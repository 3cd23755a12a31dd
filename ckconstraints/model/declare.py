"""Build a parameter from its YAML block."""

import re
from collections.abc import Mapping
from itertools import product
from math import prod

from ..errors import InputError, quoted
from ..expr.nodes import BOOL, Type, const, layer_name, type_of
from ..expr.parse import parse
from .document import Item
from .names import View
from .parameter import ROLES, Domain, Parameter, parse_range
from .tables import TableBuilder

_MAX_SHAPES = 1000
_WORD = re.compile(r"\w[\w.-]*")


def declare_parameter(name: str, item: Item, view: View, tables: Mapping[str, TableBuilder]) -> Parameter:
    kinds = ["range", "values", "table", "shapes", "type"]
    fields = item.fields([], [*kinds, "search", "default", "role", "doc"])
    if sum(kind in fields for kind in kinds) != 1:
        raise item.error(f"{name} needs exactly one of 'range', 'values', 'table', 'shapes' and 'type: bool'")
    builder = None
    if "table" in fields:
        builder = tables[layer_name(fields["table"].one_of("table", tables), tables, view.own)]
    parameter = Parameter(name, *_legal(fields, builder), spellings=dict(builder.aliases) if builder else {})
    for word in parameter.type.words:
        if not _WORD.fullmatch(word):
            raise item.error(f"{quoted(word)} cannot be a value of {name}; use letters, digits, _, . and -")
    if "role" in fields:
        parameter.role = fields["role"].one_of("role", ROLES)
    if "doc" in fields:
        parameter.doc = view.text(fields["doc"])
    if "search" in fields:
        with fields["search"].blame():
            parameter.search = parameter.read_many([each.text() for each in fields["search"].items()])
    elif "default" not in fields and parameter.role != "target":
        parameter.search = parameter.legal
    return parameter


def _legal(fields: dict[str, Item], builder: TableBuilder | None) -> tuple[Type, Domain]:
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
    if builder:
        if len(builder.key_names) != 1:
            raise fields["table"].error(f"a parameter needs a table with one key; {builder.name} has several")
        values = tuple(key[0] for key in builder.written)
        return type_of(*values)._replace(table=builder.table), values
    fields["type"].one_of("type", ["bool"])
    return BOOL, (False, True)


def set_default(parameter: Parameter, item: Item | None, view: View) -> None:
    """A default is a value, or `= expression` over other parameters."""
    if not item:
        return
    with item.blame():
        if parameter.role == "target":
            raise InputError("a target has no default")
        if not item.text().startswith("="):
            parameter.default = const(parameter.read(item.text()))
            return
        parameter.default = parse(item.text()[1:], view, parameter.type.kind)
        for word in parameter.default.type.words:
            parameter.read(word)


def _shapes(item: Item) -> list[str]:
    """`4x16|32x1` is 4x16x1 and 4x32x1."""
    options = [part.split("|") for part in item.text().split("x")]
    if not re.fullmatch(r"[0-9]{1,6}([x|][0-9]{1,6})*", item.text()) or prod(map(len, options)) > _MAX_SHAPES:
        raise item.error(f"expected up to {_MAX_SHAPES} shapes, such as 4x16|32x1, not {quoted(item.text())}")
    return ["x".join(each) for each in product(*options)]
