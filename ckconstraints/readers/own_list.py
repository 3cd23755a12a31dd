"""Our own lists: CSV, or JSON lines, with a `model` field and one field per parameter."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from ..entries import Entry, InstanceEntry, NotAList
from ..errors import InputError, quoted
from ..expr.nodes import Value
from ..model.catalog import Catalog
from .json_document import parse_json

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50


def find_header(text: str) -> tuple[str, int] | None:
    """The separator, and the number of the line that has a `model` column beside others."""
    for number, line in enumerate(islice(io.StringIO(text), _HEADER_WITHIN), 1):
        for separator in _SEPARATORS:
            cells = [cell.strip(" \t\n\"'\xa0").lower() for cell in line.split(separator)]
            if "model" in cells and sum(map(bool, cells)) > 1 and not line.startswith("#"):
                return separator, number
    return None


def read_csv(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    if not (found := find_header(text)):
        raise NotAList("no header row with a 'model' column beside the parameters", path, 1)
    separator, first = found
    rows = csv.reader(
        islice(io.StringIO(text), first - 1, None), delimiter=separator, skipinitialspace=True, strict=True
    )
    header: list[str] = []
    reader = _Rows(catalog, path)
    while True:
        line = first + rows.line_num
        try:
            cells = [cell.strip() for cell in next(rows)]
        except StopIteration:
            return
        except csv.Error as error:
            yield InputError(f"not valid CSV: {error}; is a quote left open?", path, line)
            continue
        if not header:
            header = [cell.lower() for cell in cells]
            if twice := [name for name in header if name[:1] not in ("", "_") and header.count(name) > 1]:
                raise InputError(f"the column {quoted(twice[0])} appears twice", path, line)
            width = max(index for index, name in enumerate(header, 1) if name)
        elif any(cells) and not cells[0].startswith("#") and [cell.lower() for cell in cells] != header:
            if len(cells) < width or any(
                cell for name, cell in zip([*header, *[""] * len(cells)], cells, strict=False) if not name
            ):
                yield InputError(
                    f"this row has {len(cells)} cells, but the header names {sum(map(bool, header))} columns",
                    path,
                    line,
                )
            else:
                yield from reader.entry(dict(zip(header, cells, strict=False)), line, first)


def read_jsonl(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    reader = _Rows(catalog, path)
    for line, row in enumerate(text.split("\n"), 1):
        if row.strip():
            try:
                fields = parse_json(row, path, line).mapping()
                yield from reader.entry(
                    {key: item.text() for key, item in fields.items() if key[:1] != "_"}, line, line
                )
            except InputError as error:
                yield error


class _Rows:
    """Reads rows of text by column name. Lists repeat their values, so each is read once."""

    def __init__(self, catalog: Catalog, path: str) -> None:
        self.catalog = catalog
        self.path = path
        self.values: dict[tuple[str, str, str], tuple[str, Value]] = {}
        self.bad_columns: set[tuple[str, str, int]] = set()

    def entry(self, row: dict[str, str], line: int, header_line: int) -> Iterator[Entry]:
        try:
            if not (name := row.pop("model", "")):
                raise InputError("the model is not given")
            model = self.catalog.model(name)
            config = {}
            for column, cell in row.items():
                if cell and column[0] != "_":
                    if (name, column, cell) not in self.values:
                        try:
                            parameter = model.parameter(column)
                        except InputError as error:
                            if (name, column, header_line) not in self.bad_columns:
                                self.bad_columns.add((name, column, header_line))
                                yield InputError(
                                    f"{error.message} Start a note's name with _.", self.path, header_line
                                )
                            return
                        self.values[name, column, cell] = parameter.name, parameter.read(cell)
                    key, value = self.values[name, column, cell]
                    config[key] = value
            yield InstanceEntry(model, config, self.path, line)
        except InputError as error:
            yield error.at(self.path, line)
