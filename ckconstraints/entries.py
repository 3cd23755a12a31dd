"""What the readers find in files."""

from dataclasses import dataclass, field

from .errors import InputError
from .expr.nodes import Value
from .model.model import Model
from .model.parameter import Domain


@dataclass(slots=True)
class InstanceEntry:
    model: Model
    config: dict[str, Value]
    path: str | None = None
    line: int | None = None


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


Entry = InstanceEntry | SpaceEntry | UnmodelledEntry | InputError


class NotAList(InputError):
    """The file is in none of our formats. In a folder walk that is no error."""
