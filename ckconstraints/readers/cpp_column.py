"""A CSV whose `cpp` column holds a whole kernel a row. Its other columns are parameters, such as the target, or notes."""

from collections.abc import Iterator

from ..entries import Entry, InstanceEntry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog
from .formats import pasted_entries
from .table import find_header, read_rows


def read_cpp_column(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    header = find_header(text, lambda cells: "cpp" in cells and "model" not in cells)
    if header is None:
        raise NotAList("no header row has a cpp column", path, 1)
    for row in read_rows(text, path, header):
        if isinstance(row, InputError):
            yield row
            continue
        line, cells = row
        values = {name: cell for name, cell in cells.items() if cell and name != "cpp" and name[:1] != "_"}
        try:
            if not (entries := pasted_entries(cells["cpp"], catalog)):
                raise InputError("the cpp cell holds no kernel")
            for entry in entries:
                entry.path, entry.line = path, line
                if isinstance(entry, InstanceEntry):
                    entry.config = entry.config | entry.model.read(values)
                    entry.written = entry.last_line = None
                elif "arch" in values:
                    targets = catalog.fragment("hardware/targets")
                    entry.targets = frozenset(map(str, targets.read_many({"arch": values["arch"]})["arch"]))
                yield entry
        except InputError as error:
            yield error.at(path, line)
