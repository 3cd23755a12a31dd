"""Source lines with some values marked. Instance lines are long and padded, so they are squeezed and cut."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..entries import Span, Text
from .text import printable, styled

_WIDTH = 96
_MOST_ROWS = 6


def excerpt_lines(text: Text, line: int, marks: Mapping[str, Sequence[Span]], style: str) -> Iterator[str]:
    by_line: dict[int, dict[int, str]] = defaultdict(dict)
    for name, spans in marks.items():
        for start, end in spans:
            number = text.line_of(start)
            first = start - text.start(number)
            by_line[number] |= dict.fromkeys(range(first, first + end - start), name)
    rows = [
        (number, *row)
        for number in sorted(by_line) or [line]
        for row in _rows(text.line(number), by_line[number])
    ]
    for number, shown, owners in rows[:_MOST_ROWS]:
        yield f"    {number:>5} | {shown}"
        if any(owners):
            carets = "".join("^" if each else " " for each in owners).rstrip()
            yield styled(style, f"    {'':>5} | {carets} {', '.join(dict.fromkeys(filter(None, owners)))}")


def _rows(line: str, marked: dict[int, str]) -> Iterator[tuple[str, list[str]]]:
    """Pieces of the line that hold a mark, each with the parameter that owns each of its columns."""
    cells = [
        (shown, marked.get(match.start(), ""))
        for match in re.finditer(r"\s+|.", line[:10_000].rstrip())
        if match.start() or not match[0].isspace()
        for shown in (" " if match[0].isspace() else printable(match[0]))
    ]
    places = [index for index, (_, owner) in enumerate(cells) if owner] or [0]
    end = 0
    for place in places:
        if place >= end:
            start = max(end, min(place - _WIDTH // 4, len(cells) - _WIDTH), 0)
            end = start + _WIDTH
            piece = [(".", "")] * 3 * bool(start) + cells[start:end] + [(".", "")] * 3 * (end < len(cells))
            yield "".join(shown for shown, _ in piece), [owner for _, owner in piece]
