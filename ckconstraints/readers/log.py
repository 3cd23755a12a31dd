"""The kernels that a log, or any other text, names among its other lines."""

import re
from collections.abc import Iterator

from ..entries import Entry, InstanceEntry, NotAList, UnmodelledEntry
from ..errors import InputError
from ..model.catalog import Catalog
from .formats import pasted_entries
from .source import uncoloured

_TEMPLATE = r"\b(?:Device\w{4,200}|GroupedConvolution\w{4,200})\s*<"
_NAME = r"\b[a-z][a-z0-9]*_(?=\w*\d)\w{6,600}"
_START = re.compile(f"(?P<template>{_TEMPLATE})|{_NAME}", re.IGNORECASE)
_BRACKET = re.compile("[<>]")
_CELLS = re.compile(r"(?:\s*\|\s*\w+_\w+){2}|(?:[ ,]+\w+: \w+)*")


def read_log(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    empty = True
    for line, row in enumerate(uncoloured(text).split("\n"), 1):
        for entry in () if row.lstrip().startswith("#") else named_in(row, catalog):
            entry.path, entry.line, empty = path, line, False
            yield entry
    if empty:
        raise NotAList("no kernel names, no 'model' column and no JSON found; see docs/formats.md", path, 1)


def named_in(row: str, catalog: Catalog) -> Iterator[InstanceEntry | UnmodelledEntry | InputError]:
    """A word that only starts like a name may be a file's or a target's, so it is unknown and no error."""
    position, seen = 0, set()
    while start := _START.search(row, position):
        position = _end(row, start)
        if (text := row[start.start() : position]) in seen:
            continue
        seen.add(text)
        try:
            yield from pasted_entries(text, catalog)
        except InputError as error:
            if start["template"] or "|" in text:
                yield error
            elif re.search(r"\dx\d", text):
                reason = f"This name cannot be read: {error.message}."
                yield UnmodelledEntry(reason, rule="unresolved-argument")


def _end(row: str, start: re.Match[str]) -> int:
    """A template's text runs on to the next one, since labelled values follow its brackets."""
    if not start["template"]:
        cells = _CELLS.match(row, start.end())
        return cells.end() if cells else start.end()
    depth = 0
    for bracket in _BRACKET.finditer(row, start.start()):
        depth += 1 if bracket[0] == "<" else -1
        if not depth:
            following = _START.search(row, bracket.end())
            return following.start() if following else len(row)
    return len(row)
