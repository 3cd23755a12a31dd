"""What the readers find in files."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .errors import InputError
from .expr.nodes import Value
from .model.model import Model
from .model.parameter import Domain


@dataclass(slots=True)
class InstanceEntry:
    """`completed` adds the parameters that can be worked out only once the target is known."""

    model: Model
    config: dict[str, Value]
    path: str | None = None
    line: int | None = None
    last_line: int | None = None
    completed: Callable[[dict[str, Value]], dict[str, Value]] | None = None

    def whole(self, more: dict[str, Value]) -> dict[str, Value]:
        """The configuration with `more` added, or in place of its own values."""
        return self.completed(self.config | more) if self.completed else self.config | more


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
