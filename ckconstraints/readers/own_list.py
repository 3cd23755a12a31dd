"""Our own lists: CSV, or JSON lines, with a `model` field and one field per parameter."""

from collections.abc import Iterator

from ..entries import Entry, InstanceEntry, NotAList
from ..errors import InputError
from ..expr.nodes import Value
from ..model.catalog import Catalog
from .json_document import parse_json
from .table import Header, find_header, read_rows


def own_header(text: str) -> Header | None:
    return find_header(text, lambda cells: "model" in cells)


def read_csv(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    if not (header := own_header(text)):
        raise NotAList("no header row with a 'model' column beside the parameters", path, 1)
    reader = _Rows(catalog, path)
    for row in read_rows(text, path, header):
        if isinstance(row, InputError):
            yield row
        else:
            yield from reader.entry(row[1], row[0], header.line)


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
