"""What the readers find in files."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from .errors import InputError
from .expr.nodes import Value
from .model.model import Model
from .model.parameter import Domain


class Case(NamedTuple):
    """One of several kernels that an entry stands for. `targets` are those that build it; None is all.

    `guessed` are the parameters that nothing in the input gives a value, so that each legal one is tried.
    """

    values: dict[str, Value]
    targets: frozenset[str] | None = None
    guessed: frozenset[str] = frozenset()


class Written(Protocol):
    """An instance in source code."""

    def arguments(self) -> dict[str, str]:
        """The text of each argument, by its name in the source language."""

    def changeable(self) -> set[str]:
        """The parameters that it has an argument for."""

    def rewritten(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> str:
        """Its text with these changes."""


@dataclass(slots=True)
class InstanceEntry:
    """`completed` adds the parameters that can be worked out only once the target is known.

    Entries of a file with equal `identity` are duplicates. None compares their configurations, and () nothing.
    """

    model: Model
    config: dict[str, Value]
    path: str | None = None
    line: int | None = None
    last_line: int | None = None
    completed: Callable[[dict[str, Value]], dict[str, Value]] | None = None
    cases: Sequence[Case] = ()
    identity: tuple[object, ...] | None = None
    written: Written | None = None

    def whole(self, more: dict[str, Value]) -> dict[str, Value]:
        """The configuration with `more` added, or in place of its own values."""
        return self.completed(self.config | more) if self.completed else self.config | more

    def cases_for(self, arch: Value | None) -> list[Case]:
        """The kernels that are built for a target."""
        return (
            [each for each in self.cases if each.targets is None or arch in each.targets]
            if self.cases
            else [Case({})]
        )


@dataclass(slots=True)
class SpaceEntry:
    """`filter` names the rules by which the file's generator drops points.

    `needs` are parameters that the format leaves to the command line, and `notes` say what is not used.
    """

    model: Model
    domains: dict[str, Domain]
    path: str
    line: int
    filter: str
    needs: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)


@dataclass(slots=True)
class UnmodelledEntry:
    """Something that is recognised as a kernel, but that no model covers."""

    reason: str
    path: str | None = None
    line: int | None = None
    template: str | None = None
    targets: frozenset[str] | None = None
    rule: str = "unmodelled-entry"


@dataclass(slots=True)
class Problem:
    """Sizes, and perhaps a type or layout, as text. No `operations` means any that has such sizes."""

    values: dict[str, object]
    operations: list[str] = field(default_factory=list)
    path: str | None = None
    line: int | None = None


Entry = InstanceEntry | SpaceEntry | UnmodelledEntry | InputError


class NotAList(InputError):
    """The file is in none of our formats. In a folder walk that is no error."""
