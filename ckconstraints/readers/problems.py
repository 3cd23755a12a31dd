"""Files of problems: a CSV with one column per size, or MIOpenDriver command lines."""

from collections.abc import Iterator
from pathlib import Path

from ..entries import Problem
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.document import read_text
from .miopen import COMMAND, read_command
from .table import find_header, read_rows


def read_problems(path: Path, catalog: Catalog) -> list[Problem | InputError]:
    from .aiter.untuned import read_untuned

    text = read_text(path)
    reader = _commands if COMMAND.search(text) else _rows
    found = list(read_untuned(text, str(path), catalog) or reader(text, str(path), catalog))
    if not found:
        raise InputError("the list of problems is empty", str(path), 1)
    return found


def _commands(text: str, path: str, catalog: Catalog) -> Iterator[Problem | InputError]:
    """Other lines, such as the rest of a log, are skipped."""
    for line, row in enumerate(text.split("\n"), 1):
        if COMMAND.search(row) and not row.lstrip().startswith("#"):
            try:
                problem = read_command(row, catalog)
                problem.path, problem.line = path, line
                yield problem
            except InputError as error:
                yield error.at(path, line)


def _rows(text: str, path: str, catalog: Catalog) -> Iterator[Problem | InputError]:
    sizes = {name for model in catalog.names() for name in catalog.model(model).problem}
    if not (header := find_header(text, lambda cells: len(cells & sizes) > 1)):
        raise InputError(
            "found neither a header row that names sizes, such as m,n,k, nor MIOpenDriver commands", path, 1
        )
    for row in read_rows(text, path, header):
        if isinstance(row, InputError):
            yield row
            continue
        line, cells = row
        values: dict[str, object] = {name: cell for name, cell in cells.items() if cell and name[0] != "_"}
        try:
            operations = [catalog.model(str(values.pop("model"))).operation] if "model" in values else []
            yield Problem(values, operations, path, line)
        except InputError as error:
            yield error.at(path, line)
