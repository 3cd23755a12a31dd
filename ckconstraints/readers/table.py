"""Rows of a CSV file as people save it: any of four separators, a title, empty rows, a repeated header."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ..entries import Span, Text, lines_of
from ..errors import InputError, quoted

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50
_MISSPELT = 0.75
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0_]+[!?]|#N/A|#{4,}")


class Header(NamedTuple):
    separator: str
    line: int
    optional: str = ""
    """A last column that rows may leave out."""


def find_header(text: str, fits: Callable[[set[str]], bool], within: int = _HEADER_WITHIN) -> Header | None:
    """The first line whose lower-case cells, two or more, fit."""
    for number, line in enumerate(islice(lines_of(text), within), 1):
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


def _is_note(column: str) -> bool:
    return column[:1] in ("", "_")


def read_cells(
    text: str, path: str, found: Header, is_note: Callable[[str], bool] = _is_note
) -> Iterator[tuple[int, list[str], list[str]] | InputError]:
    """Each row's line, the lower-case column names, and its cells with the spaces that they end in.

    A row that starts with # is a comment, unless it is whole and that cell is a note or a spreadsheet's error.
    """
    rows = _rows(islice(lines_of(text), found.line - 1, None), found.line, found.separator, path)
    if isinstance(top := next(rows), InputError):
        raise top
    header = _names(top[1])
    if twice := [name for name in header if not _is_note(name) and header.count(name) > 1]:
        raise InputError(f"the column {quoted(twice[0])} appears twice", path, found.line)
    width = max((index for index, name in enumerate(header, 1) if name), default=0)
    for row in chain(_above(text, found, width), rows):
        if isinstance(row, InputError):
            yield row
            continue
        line, cells = row
        first = cells[0].strip() if cells else ""
        if not (first or any(map(str.strip, cells))) or (
            first.lower() == header[0] and _names(cells) == header
        ):
            continue
        if first.startswith("```"):
            continue
        whole = len(cells) == width or (
            header[len(cells) :] == [found.optional] if len(cells) < width else not any(_names(cells[width:]))
        )
        if first[:1] == "#" and not (whole and (_SPREADSHEET_ERROR.fullmatch(first) or is_note(header[0]))):
            continue
        if whole:
            yield line, header, cells
        else:
            yield InputError(
                f"this row has {len(cells)} cells, but the header names {width} columns", path, line
            )


def _rows(
    lines: Iterable[str], first: int, separator: str, path: str
) -> Iterator[tuple[int, list[str]] | InputError]:
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = first + rows.line_num
        try:
            yield line, next(rows)
        except StopIteration:
            return
        except csv.Error as error:
            yield InputError(f"not valid CSV: {error}; is a quote left open?", path, line)


def _above(text: str, found: Header, width: int) -> Iterator[tuple[int, list[str]]]:
    """The rows above the header, where sorting a sheet puts them. A title fills few cells, and has few numbers."""
    for number, line in enumerate(islice(lines_of(text), found.line - 1), 1):
        row = next(_rows([line], number, found.separator, ""))
        cells = [] if isinstance(row, InputError) else row[1]
        filled = [cell for cell in map(str.strip, cells) if cell]
        if len(cells) >= width - 1 and len(filled) > 2 and sum(map(str.isdigit, filled)) >= 2:
            yield number, cells


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]


def misspelt(column: str, absent: Iterable[str]) -> str | None:
    """The name that a column may be a slip for, of those that have no column. Any other column is a note."""
    written = re.sub(r"[\W_]", "", column)

    from difflib import SequenceMatcher

    def likeness(name: str) -> float:
        squashed = name.replace("_", "")
        return 1 if sorted(squashed) == sorted(written) else SequenceMatcher(None, squashed, written).ratio()

    best = max(absent, key=likeness, default=None)
    return best if best and likeness(best) >= _MISSPELT else None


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
