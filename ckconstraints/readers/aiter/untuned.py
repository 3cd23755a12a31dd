"""aiter's untuned lists: the problems that a tuning run is given."""

from collections.abc import Iterator

from ...entries import Problem
from ...errors import InputError
from ...model.catalog import Catalog
from ..table import find_header, read_rows
from .families import rows, word


def read_untuned(text: str, path: str, catalog: Catalog) -> Iterator[Problem | InputError] | None:
    """None unless the header is aiter's own: its sizes, and a column that no list of ours has."""
    for (operation,), kind in rows(catalog, "lists").items():
        columns = {
            str(key[1]): str(row["problem"])
            for key, row in rows(catalog, "columns").items()
            if key[0] == operation
        }
        sizes, foreign = set(str(kind["sizes"]).split()), {name for name in columns if columns[name] != name}
        if find_header(text, lambda cells: sizes <= cells and bool(cells & foreign)):  # noqa: B023
            return _problems(text, path, str(operation), columns, sizes, catalog)
    return None


def _problems(
    text: str, path: str, operation: str, columns: dict[str, str], sizes: set[str], catalog: Catalog
) -> Iterator[Problem | InputError]:
    header = find_header(text, sizes.issubset)
    for row in read_rows(text, path, header) if header else ():
        if isinstance(row, InputError):
            yield row
        elif empty := [name for name in columns if name in sizes and not row[1][name]]:
            yield InputError(f"the problem lacks {empty[0]}", path, row[0])
        else:
            named = {columns.get(name, "none"): word(cell, catalog) for name, cell in row[1].items() if cell}
            values: dict[str, object] = {name: cell for name, cell in named.items() if name != "none"}
            yield Problem(values, [operation], path, row[0])
