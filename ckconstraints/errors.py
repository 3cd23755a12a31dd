"""The errors that callers are meant to catch."""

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


def unknown_name(kind: str, name: object, known: Iterable[object]) -> InputError:
    """An error for a name that is not among `known`, with the nearest one that is."""
    from difflib import get_close_matches

    names = [str(each) for each in known]
    near = get_close_matches(str(name)[:120].lower(), names, 1, 0.5)
    hint = f"; did you mean {near[0]!r}?" if near else ""
    if names and len(names) <= (8 if near else 40):
        hint += f" (known: {', '.join(names)})"
    return InputError(f"unknown {kind} {quoted(name)}{hint}")
