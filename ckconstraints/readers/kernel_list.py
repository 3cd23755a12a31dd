"""Kernel names, and lists of them such as Tile Engine's `name|tile|traits` lines."""

import re
from collections.abc import Iterator
from functools import partial

from ..entries import Entry, InstanceEntry, NotAList, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.catalog import Catalog
from .fields import Fields
from .name_grammar import Grammar, NewerValue, grammars

_CELL = re.compile(r"""[^\s|,;"']+""")
_LONGEST = 1000
_SHAPE = re.compile(r"\dx\d", re.IGNORECASE)


def _other_operation(name: str, catalog: Catalog) -> str | None:
    form, lower = grammars(catalog).form, name.lower().removeprefix("benchmark_")
    if not _SHAPE.search(name):
        return None
    others = [*form.tables["operations"].rows, *catalog.shipped("gemm").tables["other_operations"].rows]
    return max((str(each) for (each,) in others if lower.startswith(f"{each}_")), key=len, default=None)


def looks_like_kernel(text: str, catalog: Catalog) -> bool:
    """Whether a line starts as a kernel name does, even if it is cut short or mistyped further on."""
    name = first[0] if (first := _CELL.search(text[:_LONGEST])) else ""
    if "_" not in name and not any(map(str.isdigit, name)):
        return False
    long = name.count("_") >= 4
    return any(
        each.name.regex.fullmatch(name) or (long and each.name.starts(name))
        for each in grammars(catalog).fitting(name)
    ) or (long and _other_operation(name, catalog) is not None)


def _is_list(text: str, path: str, catalog: Catalog) -> bool:
    """Most of a list's lines are names, which sets it apart from a log."""
    lines = [each for each in text.split("\n", 200)[:200] if _CELL.search(each) and each.lstrip()[:1] != "#"]
    names = [looks_like_kernel(each, catalog) and any(map(str.isdigit, each[:_LONGEST])) for each in lines]
    listed = names[names.index(True) :] if any(names) else []
    return path.lower().endswith("kernel_list.txt") or (bool(listed) and 2 * sum(listed) >= len(listed))


def read_kernel_list(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    if not _is_list(text, path, catalog):
        raise NotAList("no kernel names, no 'model' column and no JSON found; see docs/formats.md", path, 1)
    in_title, offset = True, 0
    for line, row in enumerate(text.split("\n"), 1):
        in_title = in_title and not _SHAPE.search(row) and not looks_like_kernel(row, catalog)
        if row.strip(" \t|,;\xa0") and not row.lstrip().startswith(("#", "```")) and not in_title:
            try:
                entry = read_kernel(row, catalog, text, offset)
                entry.path, entry.line = path, line
                yield entry
            except InputError as error:
                yield error.at(path, line)
        offset += len(row) + 1


def read_pasted(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    if not looks_like_kernel(text, catalog) or text.lower().endswith((".txt", ".csv", ".json")):
        raise NotAList("this is no kernel name")
    return read_kernel(text, catalog)


def read_kernel(
    row: str, catalog: Catalog, text: str = "", offset: int = 0
) -> InstanceEntry | UnmodelledEntry:
    """One name, or one line of a list, which stands in `text` at `offset`."""
    row = re.split(r"\s#", row)[0]
    if len(row) > _LONGEST or not (cells := list(_CELL.finditer(row))):
        raise InputError(f"{quoted(row.strip())} is no kernel name")
    name, tried = cells[0][0], []
    for grammar in grammars(catalog).fitting(name):
        tried.append(grammar)
        end = cells[0 if grammar.cells else -1].end()
        if match := grammar.name.regex.fullmatch(row, cells[0].start(), end):
            matches = [match, *(_cells(grammar, row, cells[1:]) if grammar.cells else ())]
            try:
                entry = InstanceEntry(
                    grammar.model, grammar.config(matches), identity=None if grammar.whole else ()
                )
            except NewerValue as newer:
                parameter, value = newer.args
                return UnmodelledEntry(
                    f"The {parameter} {value} is not modelled.", template=f"{parameter} {value}"
                )
            if text and grammar.whole:
                entry.written = Fields(text, partial(grammar.spans, matches, offset))
            return entry
    if other := _other_operation(name, catalog):
        return UnmodelledEntry(
            f"Tile Engine's {other} kernels are not modelled.", template=f"Tile Engine {other}"
        )
    objections = [
        each.name.objection(name if each.cells else row.strip()) for each in tried if each.name.starts(name)
    ]
    if objections:
        raise max(objections[::-1], key=lambda each: each[0])[1]
    raise InputError(f"{quoted(row.strip())} is no kernel name; docs/formats.md says how to add a grammar")


def _cells(grammar: Grammar, row: str, cells: list[re.Match[str]]) -> Iterator[re.Match[str]]:
    if cells and len(cells) != len(grammar.cells):
        count = len(grammar.cells) + 1
        raise InputError(
            f"expected a name alone or {count} columns, but the line has {len(cells) + 1}; is it cut off?"
        )
    for pattern, cell in zip(grammar.cells, cells, strict=False):
        if not (match := pattern.regex.fullmatch(row, *cell.span())):
            raise pattern.objection(cell[0])[1]
        yield match
