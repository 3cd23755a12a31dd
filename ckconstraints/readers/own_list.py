"""Our own lists: CSV, or JSON lines, with a `model` field and one field per parameter."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ..entries import Entry, InstanceEntry, NotAList, Spans, Text
from ..errors import InputError
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.model import Model
from .fields import Fields
from .json_document import field_spans, parse_json
from .table import Header, cell_spans, find_header, read_rows


def own_header(text: str) -> Header | None:
    return find_header(text, lambda cells: "model" in cells)


def read_csv(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    if not (header := own_header(text)):
        raise NotAList("no header row with a 'model' column beside the parameters", path, 1)
    reader, lines = _Rows(catalog, path), Text(text)
    open_line = text.count("\n") + 1 if text.endswith(header.separator) else None
    for row in read_rows(text, path, header):
        entry = row if isinstance(row, InputError) else reader.entry(row[1], row[0], header.line)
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
                entry = reader.entry(
                    {key: item.text() for key, item in fields.items() if key[:1] != "_"}, line, line
                )
            except InputError as error:
                entry = error
            if isinstance(entry, InstanceEntry):
                entry.written = Fields(text, partial(_key_spans, lines, line, entry.model))
            if entry:
                yield entry


def _key_spans(text: Text, line: int, model: Model) -> Spans:
    return field_spans(parse_json(text.line(line), "").mapping(), model, text.start(line))


class _Rows:
    """Reads rows of text by column name. Lists repeat their values, so each is read once."""

    def __init__(self, catalog: Catalog, path: str) -> None:
        self.catalog = catalog
        self.path = path
        self.values: dict[str, dict[tuple[str, str], tuple[str, Value] | None]] = defaultdict(dict)
        self.bad_columns: set[tuple[str, str, int]] = set()

    def entry(self, row: dict[str, str], line: int, header_line: int) -> Entry | None:
        """None if the row uses a bad column that has been reported."""
        try:
            if not (name := row.pop("model", "")):
                raise InputError("the model is not given")
            model, known = self.catalog.model(name), self.values[name]
            try:
                config = dict(filter(None, map(known.__getitem__, row.items())))
            except KeyError:
                config = {}
                for column, cell in row.items():
                    if not cell or column[:1] == "_":
                        known[column, cell] = None
                        continue
                    if not (pair := known.get((column, cell))):
                        try:
                            parameter = model.parameter(column)
                        except InputError as error:
                            return self._bad_column(error, (name, column, header_line))
                        pair = known[column, cell] = parameter.name, parameter.read(cell)
                    config[pair[0]] = pair[1]
            return InstanceEntry(model, config, self.path, line)
        except InputError as error:
            return error.at(self.path, line)

    def _bad_column(self, error: InputError, place: tuple[str, str, int]) -> InputError | None:
        if place in self.bad_columns:
            return None
        self.bad_columns.add(place)
        return InputError(f"{error.message} Start a note's name with _.", self.path, place[2])
