"""Macro definitions and their expansion."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ...errors import InputError
from .lexer import Tokens, tokenize

_MOST_TOKENS = 2_000_000
_DEEPEST = 100

_Token = tuple[str, int, frozenset[str]]
"""A word, its position, and the macros that it came from, which it may not call again."""
_NONE: frozenset[str] = frozenset()


class Macro(NamedTuple):
    """`parameters` is None for a macro that takes none. A variadic one's last parameter takes the rest."""

    parameters: tuple[str, ...] | None
    variadic: bool
    body: tuple[str, ...]


@lru_cache(maxsize=4096)
def definition(text: str) -> tuple[str, Macro]:
    """What follows `#define`."""
    name, *words = tokenize(text)[0] or [""]
    if not text.startswith("(", len(name)) or ")" not in words:
        return name, Macro(None, False, tuple(words))
    close = words.index(")")
    parameters = [each for each in words[1:close] if each not in (",", "...")]
    variadic = words[close - 1] == "..."
    if variadic and words[close - 2] in "(,":
        parameters.append("__VA_ARGS__")
    return name, Macro(tuple(parameters), variadic, tuple(words[close + 1 :]))


def expand(tokens: Tokens, macros: Mapping[str, Macro]) -> Tokens:
    """A word of a macro's body takes the position of the call. An argument keeps its own."""
    done = _Expansion(macros).of([(word, at, _NONE) for word, at in zip(*tokens, strict=True)], 0)
    return [each[0] for each in done], [each[1] for each in done]


class _Expansion:
    def __init__(self, macros: Mapping[str, Macro]) -> None:
        self.macros = macros
        self.budget = _MOST_TOKENS

    def of(self, tokens: list[_Token], depth: int) -> list[_Token]:
        pending, done = tokens[::-1], []
        while pending:
            word, position, hidden = token = pending.pop()
            if not (macro := self.macros.get(word)) or word in hidden:
                done.append(token)
                continue
            arguments: dict[str, list[_Token]] = {}
            if macro.parameters is not None:
                if (call := _arguments(macro, pending)) is None:
                    done.append(token)
                    continue
                arguments, closing = call
                hidden &= closing
            body = self._substituted(macro, arguments, position, depth)
            self.budget -= len(body) + 1
            if self.budget < 0 or depth > _DEEPEST:
                raise InputError(f"the macro {word} expands without end")
            hidden |= {word}
            pending += [(each, at, own | hidden if own else hidden) for each, at, own in reversed(body)]
        return done

    def _substituted(
        self, macro: Macro, arguments: dict[str, list[_Token]], position: int, depth: int
    ) -> list[_Token]:
        body, done, index = list(macro.body), list[_Token](), 0
        while macro.variadic and "__VA_OPT__" in body:
            start = end = body.index("__VA_OPT__")
            while end < len(body) and (
                end == start
                or body[start:end].count("(") > body[start : end + 1].count(")")
                or body[end] != ")"
            ):
                end += 1
            body[start : end + 1] = body[start + 2 : end] if list(arguments.values())[-1] else []
        while index < len(body):
            word, pasted = body[index], index > 0 and body[index - 1] == "##"
            index += 1
            if word == "##":
                continue
            if word == "#" and index < len(body) and body[index] in arguments:
                index += 1
                new = [('""', position, _NONE)]
            elif word not in arguments:
                new = [(word, position, _NONE)]
            elif pasted or body[index : index + 1] == ["##"]:
                new = arguments[word] or [("", position, _NONE)]
            else:
                new = self.of(arguments[word], depth + 1)
            if pasted and done and done[-1][0] == ",":  # GNU: the comma goes if no argument follows it
                done = done + new if new[0][0] else done[:-1]
            elif pasted and done:
                done[-1:] = [(done[-1][0] + new[0][0], position, _NONE), *new[1:]]
            else:
                done += new
        return [each for each in done if each[0]]


def _arguments(macro: Macro, pending: list[_Token]) -> tuple[dict[str, list[_Token]], frozenset[str]] | None:
    """Takes a call's arguments from the end of `pending`, if there is a call that fits."""
    names, depth = macro.parameters or (), 0
    if not pending or pending[-1][0] != "(":
        return None
    found: list[list[_Token]] = [[]]
    for index in range(len(pending) - 2, -1, -1):
        word = pending[index][0]
        if word == ")" and not depth:
            found += [[]] * (macro.variadic and len(found) == len(names) - 1)
            if len(found) != len(names) and (names or found != [[]]):
                return None
            closing = pending[index][2]
            del pending[index:]
            return dict(zip(names, found, strict=False)), closing
        depth += (word == "(") - (word == ")")
        if word == "," and not depth and not (macro.variadic and len(found) == len(names)):
            found.append([])
        else:
            found[-1].append(pending[index])
    return None
