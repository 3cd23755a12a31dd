"""C++ files as tokens and directives.

A position is one number for all files: each file has a `base`, and a token's position is that plus its offset.
"""

import os
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from ...entries import Text
from ...errors import InputError
from .lexer import Tokens, tokenize

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*(?:(?<=\\)\n[^\n]*)*|/\*.*?(?:\*/|\Z)|\\[ \t]*\n
    |"(?:(?<=R")([^\s()\\]{0,16})\(.*?(?:\)\1"|\Z)|(?:[^"\\\n]|\\.)*")
    |'(?<![0-9A-Fa-f]')(?:[^'\\\n]|\\.){1,10}'""",
    re.DOTALL | re.VERBOSE,
)
_DIRECTIVE = re.compile(r"#[^\S\n]*(\w*)([^\n]*)")


def _blank(match: re.Match[str]) -> str:
    if match[0][0] in "/\\":
        return " " * len(match[0])
    return '"' + " " * (len(match[0]) - 2) + '"' if "\n" in match[0] or match[1] is not None else match[0]


def without_comments(text: str) -> str:
    """The text with spaces for comments and line splices, so that every other character keeps its place."""
    return _COMMENT_OR_LITERAL.sub(_blank, text)


@dataclass(repr=False, eq=False)
class Run:
    """The text between two directives."""

    text: str
    position: int

    @cached_property
    def tokens(self) -> Tokens:
        return tokenize(self.text, self.position)

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(self.tokens[0])

    @cached_property
    def depth(self) -> int:
        """How many more braces and parentheses it opens than it closes."""
        plain = self.text and '"' not in self.text and "'" not in self.text
        count = self.text.count if plain else self.tokens[0].count
        return count("{") + count("(") - count("}") - count(")")


@dataclass(repr=False, eq=False)
class Directive:
    """`following` is, for a branch of an #if, the index of the directive that ends the branch."""

    name: str
    text: str
    position: int
    end: int
    following: int = 0

    @cached_property
    def words(self) -> list[str]:
        return tokenize(self.text)[0]


class File:
    def __init__(self, original: str, path: str, base: int) -> None:
        self.path = path
        self.folder = os.path.dirname(path)
        self.base = base
        self.given = False
        """Only a file that the user has named is edited."""
        self.original = original
        self.text = without_comments(original)
        self._lines = Text(original)

    def line(self, position: int) -> int:
        return self._lines.line_of(position - self.base)

    @cached_property
    def directives(self) -> list[Directive]:
        text, found = self.text, []
        for match in _DIRECTIVE.finditer(text):
            start = text.rfind("\n", 0, match.start()) + 1
            if not text[start : match.start()].strip():
                found.append(
                    Directive(match[1], match[2].strip(), self.base + start, self.base + match.end())
                )
        return found

    @cached_property
    def includes(self) -> list[str]:
        """What follows each #include, under any condition."""
        return [each.text for each in self.directives if each.name == "include"]

    @cached_property
    def pieces(self) -> list[Run | Directive]:
        pieces: list[Run | Directive] = []
        branches: list[Directive] = []
        end = 0
        for directive in self.directives:
            if (text := self.text[end : directive.position - self.base]).strip():
                pieces.append(Run(text, self.base + end))
            end = directive.end - self.base
            if directive.name in ("elif", "elifdef", "elifndef", "else", "endif"):
                if not branches:
                    raise InputError(
                        f"this #{directive.name} has no #if", self.path, self.line(directive.position)
                    )
                branches.pop().following = len(pieces)
            if directive.name in ("if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else"):
                branches.append(directive)
            pieces.append(directive)
        if branches:
            raise InputError(
                "this #if has no #endif; is the file cut off?", self.path, self.line(branches[-1].position)
            )
        if (text := self.text[end:]).strip():
            pieces.append(Run(text, self.base + end))
        return pieces


class Positions:
    """Gives each file its range of positions."""

    def __init__(self) -> None:
        self._files: list[File] = []
        self._bases = [0]

    def add(self, text: str, path: str) -> File:
        self._files.append(file := File(text, path, self._bases[-1]))
        self._bases.append(file.base + len(text) + 1)
        return file

    def file(self, position: int) -> File:
        return self._files[bisect_right(self._bases, position) - 1]

    def place(self, position: int) -> tuple[str, int]:
        file = self.file(position)
        return file.path, file.line(position)
