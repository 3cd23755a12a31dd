"""Rows of a CSV file as people save it: any of four separators, a title, empty rows, a repeated header."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from ..entries import Span, Text
from ..errors import InputError, quoted

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50


class Header(NamedTuple):
    separator: str
    line: int
    optional: str = ""
    """A last column that rows may leave out."""


def find_header(text: str, fits: Callable[[set[str]], bool]) -> Header | None:
    """The first line whose lower-case cells, two or more, fit."""
    for number, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], 1):
        for separator in _SEPARATORS:
            cells = {cell.strip(" \t\n\"'\xa0").lower() for cell in line.split(separator)} - {""}
            if len(cells) > 1 and fits(cells) and not line.startswith("#"):
                return Header(separator, number)
    return None


def read_rows(text: str, path: str, found: Header) -> Iterator[tuple[int, dict[str, str]] | InputError]:
    """Each row's line and its cells by lower-case column name."""
    for row in read_cells(text, path, found):
        yield (
            row
            if isinstance(row, InputError)
            else (row[0], dict(zip(row[1], map(str.strip, row[2]), strict=False)))
        )


def read_cells(
    text: str, path: str, found: Header
) -> Iterator[tuple[int, list[str], list[str]] | InputError]:
    """Each row's line, the lower-case column names, and its cells with the spaces that they end in."""
    lines = islice(io.StringIO(text), found.line - 1, None)
    rows = csv.reader(lines, delimiter=found.separator, skipinitialspace=True, strict=True)
    header: list[str] = []
    while True:
        line = found.line + rows.line_num
        try:
            cells = next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            yield InputError(f"not valid CSV: {error}; is a quote left open?", path, line)
            continue
        first = cells[0].strip() if cells else ""
        if not header:
            header = _names(cells)
            if twice := [name for name in header if name[:1] not in ("", "_") and header.count(name) > 1]:
                raise InputError(f"the column {quoted(twice[0])} appears twice", path, line)
            width = max(index for index, name in enumerate(header, 1) if name)
            full = all(header)
        elif (first or any(map(str.strip, cells))) and first[:1] != "#":
            if first.lower() == header[0] and _names(cells) == header:
                continue
            regular = full and (len(cells) == width or header[len(cells) :] == [found.optional])
            if regular or (
                len(cells) >= width
                and all(name or not cell for name, cell in zip_longest(header, _names(cells)))
            ):
                yield line, header, cells
            else:
                named = sum(map(bool, header))
                yield InputError(
                    f"this row has {len(cells)} cells, but the header names {named} columns", path, line
                )


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def cell_spans(text: Text, header: Header, line: int) -> dict[str, Span]:
    """Where each cell of the row that starts on `line` stands, without its quotes and spaces."""
    mark = re.escape(header.separator)
    cell = re.compile(rf' *(?:"((?:[^"]|"")*)" *|([^{mark}\n]*))({mark}|\n|$)')

    def row(start: int) -> Iterator[Span]:
        while match := cell.match(text.whole, start):
            group = 1 if match[1] is not None else 2
            first = match.end(group) - len(match[group].lstrip())
            yield first, first + len(match[group].strip())
            if match[3] != header.separator:
                return
            start = match.end()

    names = [text.whole[start:end].lower() for start, end in row(text.start(header.line))]
    return dict(zip(names, row(text.start(line)), strict=False))
