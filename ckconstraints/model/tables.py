"""Build a table from its YAML, which later files may add rows and columns to."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from ..errors import quoted, unknown_name
from ..expr.nodes import OWN, Table, Type, Value, layer_name, spell, type_of
from .document import Item

MAX_ROWS = 100_000
_ROW_KEYS = ("like", "aliases", "since", "until")
Key = tuple[Value, ...]


class TablePart(NamedTuple):
    """What one file says of a table. `absent` are the rows whose dates do not include the model's."""

    item: Item
    own: bool
    absent: frozenset[Item]


@lru_cache(maxsize=256)
def built_table(name: str, *parts: TablePart) -> "TableBuilder":
    """Models share the tables that they have from the same files."""
    return TableBuilder(name, parts)


class TableBuilder:
    """A row of a file that adds columns, or of a user's file, changes the cells that it gives of an earlier row."""

    def __init__(self, name: str, parts: Sequence[TablePart]) -> None:
        head = parts[0].item.fields(["key", "rows"], ["columns", "defaults", "doc"])
        self.name = name
        self.key_names = [item.text() for item in head["key"].items()]
        self.columns: dict[str, TablePart] = {}
        self.defaults: dict[str, Item] = {}
        for part in parts:
            self.add_columns(
                part,
                head if part is parts[0] else part.item.fields([], ["rows", "columns", "defaults", "doc"]),
            )
        self.seen: dict[str, list[Value]] = {column: [] for column in [*self.key_names, *self.columns]}
        self._optional = dict.fromkeys([*self.columns, *_ROW_KEYS])
        self.written: dict[Key, dict[str, Item]] = {}
        self.rows: dict[Key, dict[str, Value]] = {}
        self.aliases: dict[str, Value] = {}
        self._current: dict[Key, tuple[TablePart, dict[str, Item]]] = {}
        for part in parts:
            rows = part.item.mapping().get("rows")
            for row in rows.items() if rows else []:
                self.add(row, part)
        if not self.key_names or not self.written:
            raise parts[0].item.error(f"the table {name} needs a key and at least one row")
        self.table = Table(name, self.types(self.key_names), self.types(list(self.columns)), self.rows)

    def add_columns(self, part: TablePart, fields: dict[str, Item]) -> None:
        defaults = fields["defaults"].mapping() if "defaults" in fields else {}
        added = {}
        for item in fields["columns"].items() if "columns" in fields else []:
            first = self.columns.get(item.text())
            if first and (first.own or not part.own):
                raise item.error(f"{self.name} has a column {item.text()} already")
            if "key" not in fields and item.text() not in defaults:
                raise item.error(
                    f"an added column needs a default, for the rows that {self.name} has already"
                )
            added[item.text()] = OWN + item.text() if first else item.text()
        self.columns |= dict.fromkeys(added.values(), part)
        if defaults:
            self.defaults |= {
                added[name]: item for name, item in fields["defaults"].fields([], added).items()
            }

    def types(self, columns: list[str]) -> dict[str, Type]:
        return {column: type_of(*self.seen[column]) for column in columns}

    def add(self, row: Item, part: TablePart) -> None:
        fields = row.fields(self.key_names, self._optional)
        if part.own:
            fields = {layer_name(name, self.columns, True): item for name, item in fields.items()}
        options = [[self.cell(column, item) for item in fields[column].items()] for column in self.key_names]
        if len(self.written) + prod(map(len, options)) > MAX_ROWS:
            raise row.error(f"{self.name} has more than {MAX_ROWS:,} rows")
        given = self.inherited(fields.get("like")) | fields
        current = row not in part.absent
        fresh = None
        for key in product(*options):
            author, earlier = self._current.get(key, (None, {}))
            if author and current and author is not part and self.may_change(part, author):
                cells, values = self.complete(row, earlier | given)
            elif author and current and earlier is not (fresh and fresh[0]):
                raise row.error(f"{self.name} already has a row for {', '.join(map(spell, key))}")
            elif (
                not author
                and key in self.written
                and "columns" in part.item.mapping()
                and "key" not in part.item.mapping()
            ):
                continue  # a cell for a row that is not in force
            else:
                cells, values = fresh = fresh or self.complete(row, self.defaults | given)
            self.written[key] = cells
            if current:
                self.rows[key], self._current[key] = values, (part, cells)
        for alias in fields["aliases"].items() if "aliases" in fields else []:
            self.aliases[alias.text().lower()] = options[0][0]

    def may_change(self, part: TablePart, author: TablePart) -> bool:
        return (part.own and not author.own) or "columns" in part.item.mapping()

    def complete(self, row: Item, cells: dict[str, Item]) -> tuple[dict[str, Item], dict[str, Value]]:
        if not cells.keys() >= self.columns.keys():
            missing = ", ".join(column for column in self.columns if column not in cells)
            raise row.error(f"this row of {self.name} lacks {missing}; give them, or 'like' another row")
        cells = {column: cells[column] for column in self.columns}
        return cells, {column: self.cell(column, item) for column, item in cells.items()}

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
