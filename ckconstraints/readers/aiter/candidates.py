"""The candidate tables of aiter's tuners."""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from ...entries import Case, Entry, InstanceEntry, NotAList, Spans, Text, UnmodelledEntry
from ...errors import InputError
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ..fields import Fields
from .families import Config, Family, family, pairs, rows, targets_like
from .python_tables import Module, Use

_TARGET_SUFFIX = re.compile(r"_(?:gfx)?(9\d[\dax]|1\d\d[\dx])$")


class Tables:
    """The kernels of one Python file."""

    def __init__(self, text: str, path: str, catalog: Catalog) -> None:
        self.catalog, self.module = catalog, Module(text, path)
        self.uses = self.module.uses()
        self.file = Path(path).resolve()
        known = rows(catalog, "candidates")
        self.rows = [(key, row) for key, row in known.items() if key[0] == self.file.parent.name] or [
            (key, row) for key, row in known.items() if row["file"] == self.file.stem
        ]

    def row(self, use: Use) -> Mapping[str, Value] | None:
        """The first row of `candidates` for this table."""
        whole = f"{use.kind}:{use.table}"
        return next((row for key, row in self.rows if re.match(str(key[1]), whole, re.IGNORECASE)), None)

    def targets(self, use: Use) -> frozenset[str] | None:
        """A table named `X_942` is for that target."""
        everywhere, row = targets_like(".*", self.catalog), self.row(use)
        found = targets_like(str(row["targets"]), self.catalog) if row else everywhere
        if suffix := _TARGET_SUFFIX.search(use.table):
            found &= targets_like("gfx" + suffix[1].replace("x", "."), self.catalog)
        found = frozenset(each for each in found if all(holds(each) for holds in use.conditions))
        return None if found == everywhere else found


def meant(use: Use, row: Mapping[str, Value], wrapper: Family) -> dict[str, object]:
    """A kernel's fields by the names of the wrapper's parameters."""
    fields = {wrapper.meanings.get(name, name): value for name, value in use.fields.items()}
    return {name: value for name, value in fields.items() if name != "none"} | pairs(row["fixed"])


def read_tables(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """The order of the fields is that of the file's own class."""
    if "kernelinstance" not in text.lower():
        raise NotAList("this Python file defines no kernelInstance class", path, 1)
    tables, lines = Tables(text, path, catalog), Text(text)
    if not tables.module.classes and not (tables.rows and tables.uses):
        raise NotAList("this Python file defines no kernelInstance class", path, 1)
    for use in tables.uses:
        try:
            entry = _entry(use, tables, lines)
        except InputError as error:
            yield error.at(path, use.node.lineno)
            continue
        entry.path, entry.line = path, use.node.lineno
        if isinstance(entry, UnmodelledEntry):
            entry.targets = tables.targets(use)
        yield entry


def _entry(use: Use, tables: Tables, text: Text) -> InstanceEntry | UnmodelledEntry:
    where, row = tables.file.parent.name, tables.row(use)
    if use.fault:
        raise InputError(use.fault)
    if row is None and not (use.doubt and tables.rows):
        which = f"in the table {use.table}" if tables.rows else f"in {where}"
        return UnmodelledEntry(f"aiter's kernels {which} are not modelled.", template=f"aiter {where}")
    if row is None or use.doubt:
        return UnmodelledEntry(use.doubt, template=f"aiter {where}", rule="unresolved-argument")
    wrapper = family(str(row["family"]), tables.catalog)
    if strange := [name for name in use.fields if name not in wrapper.meanings]:
        reason = f"The field {strange[0]} is not a known one."
        return UnmodelledEntry(reason, template=f"aiter {where}", rule="unresolved-argument")
    fields, configs = meant(use, row, wrapper), list[Config]()
    for case in str(row["cases"]).split(","):
        if isinstance(config := wrapper.config(fields | pairs(case)), UnmodelledEntry):
            return config
        configs.append(config)
    shared = {
        name: value for name, value in configs[0].items() if all(each.get(name) == value for each in configs)
    }
    entry = wrapper.entry(shared, wrapper.given(fields))
    targets = tables.targets(use)
    if configs[1:] or targets is not None:
        entry.cases = [
            Case({name: each[name] for name in each if name not in shared}, targets) for each in configs
        ]
    entry.last_line, entry.identity = use.node.end_lineno, (use.table, targets, *use.fields.items())
    nodes = {wrapper.meanings[name]: node for name, node in use.written.items()}
    free = (nodes.keys() & shared.keys()) - wrapper.feeding
    entry.written = Fields(text.whole, partial(_spans, text, nodes), free)
    return entry


def _spans(text: Text, nodes: dict[str, ast.expr]) -> Spans:
    def offset(line: int, column: int) -> int:
        return text.start(line) + len(text.line(line).encode()[:column].decode())

    found = {}
    for name, node in nodes.items():
        quote = isinstance(node, ast.Constant) and isinstance(node.value, str)
        end = offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        found[name] = [(offset(node.lineno, node.col_offset) + quote, end - quote)]
    return found
