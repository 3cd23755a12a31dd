"""Our own lists: CSV, or JSON lines, with a `model` field and one field per parameter."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from operator import getitem

from ..entries import Entry, InstanceEntry, NotAList, Note, Spans, Text
from ..errors import InputError, quoted
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.document import Item
from ..model.model import Model
from .fields import Fields
from .json_document import field_spans, parse_json
from .table import Header, cell_spans, find_header, misspelt, read_cells

_MOST_ROWS_ABOVE = 1 << 20
_TELLING = 3
"""How many names or values of tunable parameters mark a file as a list of ours."""


def _words(text: str) -> set[str]:
    return set(re.findall(r"[a-z][\w-]*", text[: 1 << 14].lower()))


def _resembles(words: set[str], models: Iterable[str], catalog: Catalog) -> bool:
    for model in map(catalog.model, models):
        tunable = [each for each in model.parameters.values() if each.role == "tunable"]
        values = {word for each in tunable if each.type.kind == "word" for word in each.spellings}
        if len(words & values.union(each.name for each in tunable)) >= _TELLING:
            return True
    return False


def _require_ours(text: str, path: str, catalog: Catalog) -> None:
    """Many tables have a `model` column. One of ours names a model that we have, or has its parameters."""
    words = _words(text)
    if words.isdisjoint(catalog.names()) and not _resembles(words, catalog.names(), catalog):
        raise NotAList(f"its 'model' is none of {', '.join(catalog.names())}", path, 1)


def _header(text: str, path: str, catalog: Catalog) -> Header:
    def fits(cells: set[str]) -> bool:
        return "model" in cells

    if header := find_header(text, fits):
        _require_ours(text, path, catalog)
        return header
    words, problem = _words(text), "no header row with a 'model' column beside the parameters"
    if not _resembles(words, sorted(words.intersection(catalog.names())), catalog):
        raise NotAList(problem, path, 1)
    if header := find_header(text, fits, _MOST_ROWS_ABOVE):
        return header
    raise InputError(problem, path, 1)


def read_csv(text: str, path: str, catalog: Catalog) -> Iterator[Entry | Note]:
    header = _header(text, path, catalog)
    reader, lines = _Rows(catalog, path, one_order=True), Text(text)
    open_line = text.count("\n") + 1 if text.endswith(header.separator) else None
    for row in read_cells(text, path, header, reader.is_note):
        entry = row if isinstance(row, InputError) else reader.entry(*row, header.line)
        if isinstance(entry, InstanceEntry) and entry.line == open_line and _lacks_last(entry, lines, header):
            entry = InputError("the file ends before this row's last value; is it cut off?", path, open_line)
        if isinstance(entry, InstanceEntry):
            entry.written = Fields(text, partial(_cell_spans, lines, header, entry.line or 0, entry.model))
        if entry:
            yield entry
    yield from reader.notes()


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


def read_jsonl(text: str, path: str, catalog: Catalog) -> Iterator[Entry | Note]:
    _require_ours(text, path, catalog)
    reader, lines = _Rows(catalog, path), Text(text)
    for line, row in enumerate(text.split("\n"), 1):
        if row.strip():
            try:
                fields = parse_json(row, path, line).mapping()
                cells = {key: _cell(item) for key, item in fields.items() if key[:1] != "_"}
                entry = reader.entry(line, list(cells), list(cells.values()), line)
            except InputError as error:
                entry = error
            if isinstance(entry, InstanceEntry):
                entry.written = Fields(text, partial(_key_spans, lines, line, entry.model))
            if entry:
                yield entry
    yield from reader.notes()


def _cell(item: Item) -> str:
    """A list or an object is no parameter's value, but may stand under a key that is ignored."""
    return item.text() if isinstance(item.content, str) else "[...]"


def _key_spans(text: Text, line: int, model: Model) -> Spans:
    return field_spans(parse_json(text.line(line), "").mapping(), model, text.start(line))


class _Column(dict[str, tuple[str, Value] | None]):
    """The parameter and value of each cell of a column. Lists repeat their values, so each is read once."""

    def __init__(self, model: Model, name: str) -> None:
        self.model = model
        self.name = name
        self.ignored = False

    def __missing__(self, cell: str) -> tuple[str, Value] | None:
        if self.name[:1] in ("", "_") or self.ignored:
            return None
        self[cell] = pair = self._read(cell.strip()) if cell.strip() and self.name != "model" else None
        return pair

    def _read(self, cell: str) -> tuple[str, Value]:
        try:
            parameter = self.model.parameter(self.name)
        except InputError as error:
            raise _BadColumn(error, self) from None
        return parameter.name, parameter.read(cell)


class _BadColumn(Exception):
    """A cell stands under a name that its model does not know. It holds the error and the column."""


def _absent(model: Model, columns: list[str]) -> list[str]:
    present = {re.sub(r"[\W_]", "", each) for each in columns}
    return [name for name in model.parameters if name.replace("_", "") not in present]


class _Rows:
    """Reads rows of text by column name. If all have `one_order` of names, equal rows are quicker to tell."""

    def __init__(self, catalog: Catalog, path: str, one_order: bool = False) -> None:
        self.one_order = one_order
        self.catalog = catalog
        self.path = path
        self.names: list[str] = []
        self.columns: dict[str, tuple[Model, list[_Column]]] = {}
        self.column = cache(_Column)
        self.bad_columns: set[tuple[str, str, int]] = set()
        self.ignored: dict[str, int] = {}

    def is_note(self, column: str) -> bool:
        models = map(self.catalog.model, self.catalog.names())
        return column[:1] in ("", "_") or (
            column != "model" and not any(column in each.parameters for each in models)
        )

    def notes(self) -> Iterator[Note]:
        if self.ignored:
            message = f"ignored, as no parameter: {', '.join(map(quoted, self.ignored))}"
            yield Note(message, self.path, min(self.ignored.values()))

    def entry(self, line: int, names: list[str], cells: list[str], header_line: int) -> Entry | None:
        """None if the row uses a bad column that has been reported."""
        if names is not self.names:
            self.names, self.columns = names, {}
        while True:
            try:
                if (name := cells[names.index("model")] if "model" in names else "") not in self.columns:
                    if not name.strip():
                        raise InputError("the model is not given")
                    model = self.catalog.model(name.strip())
                    self.columns[name] = model, [self.column(model, each) for each in names]
                model, columns = self.columns[name]
                pairs = tuple(filter(None, map(getitem, columns, cells)))
                entry = InstanceEntry(model, dict(pairs), self.path, line)
                entry.identity = (model.name, pairs) if self.one_order else None
                return entry
            except _BadColumn as bad:
                error, column = bad.args
                place = (column.model.name, column.name, header_line)
                if place in self.bad_columns or misspelt(column.name, _absent(column.model, names)):
                    return self._bad_column(error, place)
                column.ignored = True
                self.ignored.setdefault(column.name, header_line)
            except InputError as error:
                return error.at(self.path, line)

    def _bad_column(self, error: InputError, place: tuple[str, str, int]) -> InputError | None:
        if place in self.bad_columns:
            return None
        self.bad_columns.add(place)
        return InputError(f"{error.message} Start a note's name with _.", self.path, place[2])
