"""Preprocessed text that can be parsed by itself."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count
from typing import Any

from .lexer import Offsets

_CLOSING = {")": "(", "}": "{", "]": "["}
_BRACKETS = frozenset("(){}[]")
END = ""


class Malformed(Exception):
    """The text at a token is not C++ that this reader knows."""

    def __init__(self, index: int) -> None:
        self.index = index


@dataclass(repr=False, eq=False)
class Block:
    """Whole declarations. Every translation unit that has the same tokens shares it, and what is parsed from it."""

    words: list[str]
    """It ends with END, so that looking ahead is safe."""
    positions: Offsets
    size: int
    names: frozenset[str]
    parsed: dict[object, Any] = field(default_factory=dict)
    unbalanced: int | None = None

    @cached_property
    def closing(self) -> dict[int, int]:
        """For each opening bracket, its partner. One that has none is noted, and closes at the end."""
        words, found, opened = self.words, {}, []
        for index in compress(count(), map(_BRACKETS.__contains__, words)):
            if words[index] not in _CLOSING:
                opened.append(index)
            elif opened and words[opened[-1]] == _CLOSING[words[index]]:
                found[opened.pop()] = index
            elif self.unbalanced is None:
                self.unbalanced = index
        if opened and self.unbalanced is None:
            self.unbalanced = opened[-1]
        return found | dict.fromkeys(opened, self.size)

    def find(self, wanted: tuple[str, ...], start: int, end: int) -> int:
        """The first of these words outside brackets, or `end`."""
        words, closing = self.words, self.closing
        while start < end and words[start] not in wanted:
            start = closing.get(start, start) + 1
        return min(start, end)

    def past_angles(self, start: int, end: int, values: frozenset[str] | set[str] = frozenset()) -> int:
        """What follows the `<...>` at `start`. A `<` after a number, or after one of `values`, is a comparison."""
        words, closing, depth = self.words, self.closing, 0
        while start < end and words[start] != ";":
            if words[start] == "<" and (
                not depth or (words[start - 1].isidentifier() and words[start - 1] not in values)
            ):
                depth += 1
            elif words[start] == ">" and not (depth := depth - 1):
                return start + 1
            start = closing.get(start, start) + 1
        raise Malformed(min(start, end))

    def split(self, start: int, end: int) -> list[tuple[int, int]]:
        """The parts between commas that are in no brackets, for a list of declarations or of types."""
        found, first, words = [], start, self.words
        while start < end:
            if words[start] == ",":
                found.append((first, start))
                first = start + 1
            elif words[start] == "<" and words[start - 1].isidentifier():
                with suppress(Malformed):
                    start = self.past_angles(start, end) - 1
            start = self.closing.get(start, start) + 1
        return [*found, (first, end)] if first < end else found


def block_of(words: list[str], positions: Offsets, names: frozenset[str] | None = None) -> Block:
    return Block([*words, END, END, END], positions, len(words), frozenset(words) if names is None else names)
