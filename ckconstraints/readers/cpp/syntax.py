"""Split a list of template arguments as text, where no name needs to be looked up."""

import re
from typing import NamedTuple

from ...errors import InputError
from .expressions import MAX_NESTING

_BRACKET = re.compile(r"<[\d, ]*>|[<>(){},;]")


class Argument(NamedTuple):
    """`start` and `end` are offsets in the text."""

    text: str
    start: int
    end: int


def split_arguments(text: str, start: int) -> tuple[list[Argument] | None, int]:
    """The arguments that begin at `start`, just after a `<`, and the end of their list."""
    arguments: list[Argument] = []
    depth = parentheses = 0
    for match in _BRACKET.finditer(text, start):
        mark = match[0]
        if mark == ";":
            break
        if mark in "(){}":
            parentheses += 1 if mark in "({" else -1
        elif parentheses or len(mark) > 1:
            continue
        elif mark == "<":
            if (depth := depth + 1) > MAX_NESTING:
                raise InputError(f"template arguments are nested more than {MAX_NESTING} deep")
        elif depth:
            depth -= mark == ">"
        else:
            raw = text[start : match.start()]
            if (stripped := raw.strip()) or arguments or mark == ",":
                first = start + len(raw) - len(raw.lstrip())
                arguments.append(Argument(stripped, first, first + len(stripped)))
            if mark == ">":
                return arguments, match.end()
            start = match.end()
    return None, start
