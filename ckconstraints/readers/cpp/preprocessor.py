"""Preprocessor lines: taken out before parsing, and kept as the conditions on each line."""

import re
from bisect import bisect_right
from collections.abc import Mapping

from ...errors import InputError

_COMMENT_OR_DIRECTIVE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|^[ \t]*\#[ \t]*(\w*)((?:[^\n\\]|\\.)*)""",
    re.MULTILINE | re.DOTALL,
)
_TOKEN = re.compile(r"defined\s*\(\s*\w+\s*\)|defined\s+\w+|\w+|&&|\|\||\S")
_MAX_TOKENS = 200

Conditions = tuple[str, ...]


class Preprocessed:
    """`text` has spaces in place of directives and comments, so every other character keeps its place."""

    def __init__(self, text: str, path: str) -> None:
        self.includes: list[str] = []
        self.defines: dict[str, str] = {}
        self._path = path
        self._starts = [0]
        self._conditions: list[Conditions] = [()]
        self._open: list[tuple[int, list[str]]] = []
        self._line, self._position = 1, 0
        self.text = _COMMENT_OR_DIRECTIVE.sub(self._blank, text.replace("\xa0", " "))
        if self._open:
            raise InputError("this #if has no #endif; is the file cut off?", path, self._open[-1][0])

    def conditions(self, line: int) -> Conditions:
        return self._conditions[bisect_right(self._starts, line) - 1]

    def _blank(self, match: re.Match[str]) -> str:
        if match[0][0] == '"':
            return match[0]
        if match[1] is not None:
            self._line += match.string.count("\n", self._position, match.start())
            self._position = match.start()
            self._directive(match[1], " ".join(re.sub(r"//.*|/\*.*?\*/|\\\n", " ", match[2]).split()))
        return "\n".join(" " * len(part) for part in match[0].split("\n"))

    def _directive(self, name: str, rest: str) -> None:
        if name == "include":
            self.includes.append(rest.strip('"<>').rpartition("/")[2])
        elif name == "define" and (match := re.fullmatch(r"(\w+)(?: (.*))?", rest)):
            self.defines[match[1]] = match[2] or ""
        elif name in ("if", "ifdef", "ifndef"):
            self._open.append(
                (
                    self._line,
                    [{"if": "{}", "ifdef": "defined({})", "ifndef": "!defined({})"}[name].format(rest)],
                )
            )
        elif name in ("elif", "else", "endif"):
            if not self._open:
                raise InputError(f"this #{name} has no #if", self._path, self._line)
            if name == "endif":
                self._open.pop()
            else:
                branches = self._open[-1][1]
                branches[-1:] = [f"!({branches[-1]})", rest if name == "elif" else "1"]
        self._starts.append(self._line)
        self._conditions.append(tuple(test for _, branches in self._open for test in branches))


def truth(condition: str, macros: Mapping[str, bool]) -> bool | None:
    """The value of an #if, or None if it turns on a macro that is not in `macros`, or on arithmetic."""
    tokens = _TOKEN.findall(condition)[::-1]
    if len(tokens) > _MAX_TOKENS:
        return None

    def chain(operator: str, decisive: bool) -> bool | None:
        values = [chain("&&", False) if decisive else atom()]
        while tokens[-1:] == [operator]:
            tokens.pop()
            values.append(chain("&&", False) if decisive else atom())
        return decisive if decisive in values else None if None in values else not decisive

    def atom() -> bool | None:
        token = tokens.pop()
        if token == "!":
            return None if (value := atom()) is None else not value
        if token == "(":
            value = chain("||", True)
            if tokens.pop() != ")":
                raise IndexError
            return value
        if token.isascii() and token.isdigit():
            return bool(token.strip("0"))
        return macros.get(re.sub(r"^defined\b|[\s()]", "", token))

    try:
        value = chain("||", True)
    except IndexError:
        return None
    return None if tokens else value
