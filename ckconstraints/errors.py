"""The errors that callers are meant to catch."""

import re
from collections.abc import Iterable


class InputError(Exception):
    """Input that cannot be used: an argument, an instance list or a model file."""

    def __init__(self, message: str, path: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.path = path
        self.line = line

    def at(self, path: str, line: int | None = None) -> "InputError":
        """This error with a location, unless it has one already."""
        return self if self.path else InputError(self.message, path, self.line or line)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class Undecided(Exception):
    """The solver gave no answer within its time limit."""


def quoted(text: object) -> str:
    """Users' text for a message: quoted, escaped and of bounded length."""
    text = str(text)
    return repr(text if len(text) <= 120 else text[:117] + "...")


def _parts(name: str) -> list[str]:
    """The words and numbers of a name in snake case or camel case."""
    return [each.lower() for each in re.findall(r"[0-9]+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def _marks(name: str, numbers: bool) -> list[str]:
    """Its single letters, which tell one axis or operand from another, and its numbers, which do so for GPUs."""
    return [each for each in _parts(name) if (numbers if each.isdigit() else len(each) == 1)]


def nearest_name(name: str, known: Iterable[str], cutoff: float = 0.5, numbers: bool = False) -> str | None:
    """The one name that this may be a slip for. It never has another axis or, with `numbers`, other numbers."""
    from difflib import SequenceMatcher

    parts, marks = _parts(name[:120]), _marks(name[:120], numbers)
    scores = {
        each: max(
            SequenceMatcher(None, "".join(order), "".join(_parts(each))).ratio()
            for order in (parts, parts[::-1])
        )
        for each in known
        if _marks(each, numbers) == marks or not (numbers or (marks and _marks(each, numbers)))
    }
    top = max([cutoff, *scores.values()])
    best = [each for each, score in scores.items() if score == top]
    return best[0] if len({tuple(_marks(each, True)) for each in best}) == 1 else None


def unknown_name(kind: str, name: object, known: Iterable[object]) -> InputError:
    """An error for a name that is not among `known`, with the nearest one that is."""
    names = [str(each) for each in known]
    near = nearest_name(str(name), names, numbers=kind == "target")
    hint = f"; did you mean {near!r}?" if near else ""
    if kind == "target":
        names = [each for each in names if each.startswith("gfx")] or names
    if names and len(names) <= (8 if near else 40):
        hint += f" (known: {', '.join(names)})"
    return InputError(f"unknown {kind} {quoted(name)}{hint}")
