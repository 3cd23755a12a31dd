"""Text without comments to tokens.

Tables of kernels repeat a few words millions of times. So each word is split once, and a token's position is worked out
only when it is asked for.
"""

import re
import sys
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import Protocol

_TOKEN = re.compile(
    r""",|[^\W\d]\w*|\d(?:[\w.]|'\w)*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){1,10}'"""
    r"""|::|\.\.\.|->|\#\#|&&|\|\||\+\+|--|<<=?|[-+*/%&|^<>=!]=|\S"""
)
_NEAR = 8
"""A token so near an end of its line is sought from there."""


class Offsets(Protocol):
    """The position of each token."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> int: ...

    def __iter__(self) -> Iterator[int]: ...


Tokens = tuple[list[str], Offsets]


def tokenize(text: str, position: int = 0) -> Tokens:
    """`>` is always a token by itself, since `>>` may close two lists."""
    lines = text.split("\n")
    rows = list(map(_of_line, lines))
    words, before = list(chain.from_iterable(rows)), list(accumulate(map(len, rows), initial=0))
    return words, _InLines(text, position, words, before, list(accumulate(map(len, lines), initial=0)))


@lru_cache(maxsize=1 << 14)
def _of_word(word: str) -> tuple[str, ...]:
    return tuple(map(sys.intern, _TOKEN.findall(word)))


@lru_cache(maxsize=1 << 12)
def _of_line(line: str) -> tuple[str, ...]:
    if '"' in line or "'" in line:  # a literal may hold spaces
        return tuple(_TOKEN.findall(line))
    return tuple(chain.from_iterable(map(_of_word, line.split())))


class _InLines:
    """`_before` has the number of tokens before each line, and `_lengths` the characters, without the newlines."""

    def __init__(
        self, text: str, position: int, words: list[str], before: list[int], lengths: list[int]
    ) -> None:
        self._text, self._position, self._words = text, position, words
        self._before, self._lengths = before, lengths
        self._whole: dict[int, list[int]] = {}

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[int]:
        return (self._position + each.start() for each in _TOKEN.finditer(self._text))

    def __getitem__(self, index: int) -> int:
        if not 0 <= index < len(self._words):
            index = range(len(self._words))[index]
        line = bisect_right(self._before, index) - 1
        first, last = self._before[line], self._before[line + 1]
        start, end = self._lengths[line] + line, self._lengths[line + 1] + line
        if index - first < _NEAR:
            for word in self._words[first : index + 1]:
                start = (at := self._text.find(word, start)) + len(word)
        elif last - index < _NEAR:
            for word in reversed(self._words[index:last]):
                end = at = self._text.rfind(word, start, end)
        else:
            if line not in self._whole:
                self._whole[line] = [each.start() for each in _TOKEN.finditer(self._text, start, end)]
            at = self._whole[line][index - first]
        return self._position + at


class Joined:
    """The offsets of several texts, one after another."""

    def __init__(self, parts: Sequence[Offsets]) -> None:
        self._parts = parts
        self._before = list(accumulate(map(len, parts), initial=0))

    def __len__(self) -> int:
        return self._before[-1]

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._parts)

    def __getitem__(self, index: int) -> int:
        index = range(self._before[-1])[index]
        part = bisect_right(self._before, index) - 1
        return self._parts[part][index - self._before[part]]
