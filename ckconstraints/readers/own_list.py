"""Our own lists: CSV, or JSON lines, with a `model` field and one field per parameter."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from operator import getitem

from ..entries import Entry, InstanceEntry, NotAList, Spans, Text
from ..errors import InputError
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.model import Model
from .fields import Fields
from .json_document import field_spans, parse_json
from .table import Header, cell_spans, find_header, read_cells


def own_header(text: str) -> Header | None:
    return find_header(text, lambda cells: "model" in cells)


def read_csv(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    if not (header := own_header(text)):
        raise NotAList("no header row with a 'model' column beside the parameters", path, 1)
    reader, lines = _Rows(catalog, path), Text(text)
    open_line = text.count("\n") + 1 if text.endswith(header.separator) else None
    for row in read_cells(text, path, header):
        entry = row if isinstance(row, InputError) else reader.entry(*row, header.line)
        if isinstance(entry, InstanceEntry) and entry.line == open_line and _lacks_last(entry, lines, header):
            entry = InputError("the file ends before this row's last value; is it cut off?", path, open_line)
        if isinstance(entry, InstanceEntry):
            entry.written = Fields(text, partial(_cell_spans, lines, header, entry.line or 0, entry.model))
        if entry:
            yield entry


def _lacks_last(entry: InstanceEntry, text: Text, header: Header) -> bool:
    spans = _cell_spans(text, header, entry.line or 0, entry.model)
    return any(
        spans[name][0][0] == len(text.whole)
        for name in entry.model.lacking(entry.config)
        if name in spans and name != "arch"
    )


def _cell_spans(text: Text, header: Header, line: int, model: Model) -> Spans:
    found = {}
    for column, span in cell_spans(text, header, line).items():
        with suppress(InputError):
            found[model.parameter(column).name] = [span]
    return found


def read_jsonl(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    reader, lines = _Rows(catalog, path), Text(text)
    for line, row in enumerate(text.split("\n"), 1):
        if row.strip():
            try:
                fields = parse_json(row, path, line).mapping()
                cells = {key: item.text() for key, item in fields.items() if key[:1] != "_"}
                entry = reader.entry(line, list(cells), list(cells.values()), line)
            except InputError as error:
                entry = error
            if isinstance(entry, InstanceEntry):
                entry.written = Fields(text, partial(_key_spans, lines, line, entry.model))
            if entry:
                yield entry


def _key_spans(text: Text, line: int, model: Model) -> Spans:
    return field_spans(parse_json(text.line(line), "").mapping(), model, text.start(line))


class _Column(dict[str, tuple[str, Value] | None]):
    """The parameter and value of each cell of a column. Lists repeat their values, so each is read once."""

    def __init__(self, model: Model, name: str) -> None:
        self.model = model
        self.name = name

    def __missing__(self, cell: str) -> tuple[str, Value] | None:
        if self.name[:1] == "_":
            return None
        self[cell] = pair = self._read(cell.strip()) if cell.strip() and self.name != "model" else None
        return pair

    def _read(self, cell: str) -> tuple[str, Value]:
        try:
            parameter = self.model.parameter(self.name)
        except InputError as error:
            raise _BadColumn(error, self.model.name, self.name) from None
        return parameter.name, parameter.read(cell)


class _BadColumn(Exception):
    """A cell stands under a name that its model does not know. It holds the error, the model's name and that name."""


class _Rows:
    """Reads rows of text by column name."""

    def __init__(self, catalog: Catalog, path: str) -> None:
        self.catalog = catalog
        self.path = path
        self.names: list[str] = []
        self.columns: dict[str, tuple[Model, list[_Column]]] = {}
        self.column = cache(_Column)
        self.bad_columns: set[tuple[str, str, int]] = set()

    def entry(self, line: int, names: list[str], cells: list[str], header_line: int) -> Entry | None:
        """None if the row uses a bad column that has been reported."""
        if names is not self.names:
            self.names, self.columns = names, {}
        try:
            if (name := cells[names.index("model")] if "model" in names else "") not in self.columns:
                if not name.strip():
                    raise InputError("the model is not given")
                model = self.catalog.model(name.strip())
                self.columns[name] = model, [self.column(model, each) for each in names]
            model, columns = self.columns[name]
            return InstanceEntry(model, dict(filter(None, map(getitem, columns, cells))), self.path, line)
        except _BadColumn as bad:
            error, model_name, column = bad.args
            return self._bad_column(error, (model_name, column, header_line))
        except InputError as error:
            return error.at(self.path, line)

    def _bad_column(self, error: InputError, place: tuple[str, str, int]) -> InputError | None:
        if place in self.bad_columns:
            return None
        self.bad_columns.add(place)
        return InputError(f"{error.message} Start a note's name with _.", self.path, place[2])
