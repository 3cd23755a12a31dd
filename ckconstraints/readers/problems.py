"""Files of problems: a CSV with one column per size, or MIOpenDriver command lines."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..entries import Note, Problem
from ..errors import InputError, quoted
from ..model.catalog import Catalog
from ..model.model import Model
from .miopen import COMMAND, read_commands
from .source import read_list
from .table import find_header, misspelt, read_rows


def read_problems(path: Path, catalog: Catalog, notes: list[str] | None = None) -> list[Problem | InputError]:
    """`notes` gets what was passed over."""
    from .aiter.untuned import read_untuned

    text = read_list(path)
    reader = read_commands if COMMAND.search(text) else _rows
    read = list(read_untuned(text, str(path), catalog) or reader(text, str(path), catalog))
    remarks = [each for each in read if isinstance(each, Note)]
    if not (found := [each for each in read if not isinstance(each, Note)]):
        raise InputError(
            "; ".join(["the list of problems is empty", *(each.message for each in remarks)]), str(path), 1
        )
    if notes is not None:
        notes += map(str, remarks)
    return found


def _rows(text: str, path: str, catalog: Catalog) -> Iterator[Problem | InputError | Note]:
    models = list(map(catalog.model, catalog.names()))
    sizes = {name for model in models for name in model.problem}
    if not (header := find_header(text, lambda cells: len(cells & sizes) > 1)):
        raise InputError(
            "found neither a header row that names sizes, such as m,n,k, nor MIOpenDriver commands", path, 1
        )
    ignored: list[str] | None = None
    for row in read_rows(text, path, header):
        if isinstance(row, InputError):
            yield row
            continue
        line, cells = row
        if ignored is None and (
            ignored := _strange([name for name in cells if name[:1] not in ("", "_")], models)
        ):
            yield Note(f"ignored, as no parameter: {', '.join(map(quoted, ignored))}", path, header.line)
        values: dict[str, object] = {
            name: cell
            for name, cell in cells.items()
            if cell and name[:1] not in ("", "_") and name not in (ignored or ())
        }
        try:
            operations = [catalog.model(str(values.pop("model"))).operation] if "model" in values else []
            yield Problem(values, operations, path, line)
        except InputError as error:
            yield error.at(path, line)


def _strange(columns: list[str], models: list[Model]) -> list[str]:
    """The columns that are no parameter, and no slip for a size or a kind. A slip is refused where it is used."""
    known = {"model", *(name.replace("_", "") for model in models for name in model.parameters)}
    absent = {name for model in models for name in (*model.problem, *model.kind)}.difference(columns)
    return [
        name for name in columns if re.sub(r"[\W_]", "", name) not in known and not misspelt(name, absent)
    ]
