"""Build a table from its YAML, which later files may add rows to."""

from collections.abc import Callable
from itertools import product
from math import prod

from ..errors import quoted, unknown_name
from ..expr.nodes import Table, Type, Value, spell, type_of
from .document import Item

MAX_ROWS = 100_000
_ROW_KEYS = ("like", "aliases", "since", "until")
Key = tuple[Value, ...]


class TableBuilder:
    """`in_force` says whether a row's dates include the model's."""

    def __init__(self, name: str, parts: list[Item], in_force: Callable[[dict[str, Item]], bool]) -> None:
        head = parts[0].fields(["key", "rows"], ["columns", "defaults", "doc"])
        self.name = name
        self.in_force = in_force
        self.key_names = [item.text() for item in head["key"].items()]
        self.column_names = [item.text() for item in head["columns"].items()] if "columns" in head else []
        self.defaults = head["defaults"].fields([], self.column_names) if "defaults" in head else {}
        self.seen: dict[str, list[Value]] = {column: [] for column in self.key_names + self.column_names}
        self.written: dict[Key, dict[str, Item]] = {}
        self.rows: dict[Key, dict[str, Value]] = {}
        self.aliases: dict[str, Value] = {}
        for rows in [head["rows"], *(part.fields(["rows"])["rows"] for part in parts[1:])]:
            for row in rows.items():
                self.add(row)
        if not self.key_names or not self.written:
            raise parts[0].error(f"the table {name} needs a key and at least one row")
        self.table = Table(name, self.types(self.key_names), self.types(self.column_names), self.rows)

    def types(self, columns: list[str]) -> dict[str, Type]:
        return {column: type_of(*self.seen[column]) for column in columns}

    def add(self, row: Item) -> None:
        fields = row.fields(self.key_names, [*self.column_names, *_ROW_KEYS])
        cells = self.defaults | self.inherited(fields.get("like")) | fields
        if missing := [column for column in self.column_names if column not in cells]:
            raise row.error(
                f"this row of {self.name} lacks {', '.join(missing)}; give them, or 'like' another row"
            )
        values = {column: self.cell(column, cells[column]) for column in self.column_names}
        options = [[self.cell(column, item) for item in fields[column].items()] for column in self.key_names]
        if len(self.written) + prod(map(len, options)) > MAX_ROWS:
            raise row.error(f"{self.name} has more than {MAX_ROWS:,} rows")
        current = self.in_force(fields)
        for key in product(*options):
            self.written[key] = {column: cells[column] for column in self.column_names}
            if current and self.rows.setdefault(key, values) is not values:
                raise row.error(f"{self.name} already has a row for {', '.join(map(spell, key))}")
        for alias in fields["aliases"].items() if "aliases" in fields else []:
            self.aliases[alias.text().lower()] = options[0][0]

    def inherited(self, like: Item | None) -> dict[str, Item]:
        if not like:
            return {}
        key = tuple(item.value() for item in like.items())
        if key not in self.written:
            known = [", ".join(map(spell, each)) for each in self.written]
            raise unknown_name(f"row of {self.name}", ", ".join(map(spell, key)), known).at(
                like.path, like.line
            )
        return self.written[key]

    def cell(self, column: str, item: Item) -> Value:
        value, seen = item.value(), self.seen[column]
        if seen and type(value) is not type(seen[0]):
            raise item.error(
                f"{column} holds values like {quoted(spell(seen[0]))}, and {quoted(item.text())} is not one"
            )
        seen.append(value)
        return value
