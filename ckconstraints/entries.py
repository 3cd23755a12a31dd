"""What the readers find in files."""

import io
import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Protocol, runtime_checkable

from .errors import InputError
from .expr.nodes import Value
from .model.model import Model
from .model.parameter import Domain
from .terms import Effect


class Remark(NamedTuple):
    """A finding of a reader's own."""

    rule: str
    effect: Effect
    message: str
    help: str = ""
    source: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()


class Case(NamedTuple):
    """One of several kernels that an entry stands for. `targets` are those that build it; None is all.

    `guessed` are the parameters that nothing in the input gives a value, so that each legal one is tried.
    `via` spells the instantiation that makes it, `places` are the paths and lines of that, and `callers` gives its
    arguments there. `doubt` says why it may not be compiled at all, if there is a reason. `registered` are the targets
    on which the library offers it, or None if the input does not say. `listed` names the C++ list that holds it, which is
    `unused` if nothing instantiates or names it. `cpp` spells its type, alike for equal kernels.
    """

    values: dict[str, Value]
    targets: frozenset[str] | None = None
    guessed: frozenset[str] = frozenset()
    via: str = ""
    places: tuple[tuple[str, int], ...] = ()
    doubt: Callable[[], str] | None = None
    remarks: tuple[Remark, ...] = ()
    registered: frozenset[str] | None = None
    callers: "Callable[[], Sequence[Instantiated]] | None" = None
    listed: str = ""
    unused: bool = False
    cpp: Callable[[], str] | None = None

    @property
    def lacks_caller(self) -> bool:
        """It is in a C++ list that none of the files that were read adds to the library."""
        return bool(self.listed) and (self.unused or self.registered is None)

    def is_offered(self, arch: Value | None) -> bool:
        return self.registered is None or arch in self.registered


def built_for(cases: Sequence[Case], arch: Value | None) -> list[Case]:
    """An entry that lists no cases is one kernel, for any target."""
    return [each for each in cases if each.targets is None or arch in each.targets] if cases else [Case({})]


class Service(NamedTuple):
    """The problems that a list is for: those of a model's operation, with these types and layouts."""

    model: Model
    kind: dict[str, Value]


Span = tuple[int, int]
"""Offsets in a file's text, in which every line ends with one newline character."""
Spans = Mapping[str, Sequence[Span]]


def lines_of(text: str) -> Iterator[str]:
    """Each line with its newline. A long text is split a piece at a time, so that it is never held twice."""

    def pieces() -> Iterator[io.StringIO]:
        start = 0
        while start < len(text):
            end = text.find("\n", start + (1 << 16)) + 1 or len(text)
            yield io.StringIO(text[start:end])
            start = end

    return chain.from_iterable(pieces())


class Text:
    """A file's text, which finds a line when it is first asked to."""

    def __init__(self, whole: str) -> None:
        self.whole = whole

    @cached_property
    def _starts(self) -> Sequence[int]:
        ends = map(re.Match.end, re.finditer("\n", self.whole))
        return array("q", chain([0], ends, [len(self.whole) + 1]))

    def start(self, line: int) -> int:
        return self._starts[line - 1]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def line(self, line: int) -> str:
        return self.whole[self.start(line) : self.start(line + 1) - 1]


class Edit(NamedTuple):
    start: int
    end: int
    text: str


class Written(Protocol):
    """Where an instance's values stand in its file."""

    def spans(self) -> Spans:
        """The places of each parameter that is written."""

    def changeable(self) -> set[str]:
        """The parameters that `edits` can set."""

    def edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> list[Edit]:
        """What puts these changes into the file."""


@runtime_checkable
class Call(Protocol):
    """An instance that is written as positional arguments of a C++ template."""

    def arguments(self) -> dict[str, str]:
        """The text of each argument, by its name in C++."""

    def signature(self) -> str:
        """Its text without spaces and comments."""

    def rewritten(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> str:
        """Its text with these changes."""


@runtime_checkable
class Instantiated(Written, Protocol):
    """An instance in C++, of which a template's parameters may give some values."""

    @property
    def path(self) -> str: ...

    def is_whole(self) -> bool:
        """Its text is the kernel's template with all of its arguments, and no wrapper."""

    def passed_in(self) -> dict[str, bool]:
        """The parameters that a template's parameter gives, and whether it gives a number."""


class WrittenSpace(Protocol):
    """Where a search space's values stand in its file."""

    def span(self, name: str, value: Value) -> Span | None:
        """The place of a listed value, or of the range that holds it."""

    def edits(self, domains: Mapping[str, Domain]) -> list[Edit]:
        """What gives these parameters these values."""

    def changeable(self) -> set[str]: ...


def edited(text: str, edits: Iterable[Edit]) -> str:
    """`text` after edits that do not overlap."""
    pieces, position = [], 0
    for edit in sorted(edits):
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join([*pieces, text[position:]])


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
    remarks: Sequence[Remark] = ()
    """What is wrong with how the file uses the kernel, which the kernel's own model cannot see."""
    fillings: Sequence[dict[str, Value]] = ()
    """What a lint added to it, once for each verdict."""
    generated: bool = False
    """Its numbers are another kernel's, from which `completed` works out its own."""
    home: str | None = None
    """The target that it is written for, if its file is built for others as a matter of course."""
    _key: tuple[object, ...] = field(default=(), init=False, repr=False, compare=False)

    def key(self, changes: Mapping[str, Value] | None = None) -> tuple[object, ...]:
        """Equal for entries that give the same values, in whatever order."""
        if self._key and not changes:
            return self._key
        config = self.config | dict(changes) if changes else self.config
        key = (self.model.name, *map(config.get, self.model.parameters))
        if not changes:
            self._key = key
        return key

    def whole(self, more: dict[str, Value]) -> dict[str, Value]:
        """The configuration with `more` added, or in place of its own values."""
        return self.completed(self.config | more) if self.completed else self.config | more

    def cases_for(self, arch: Value | None) -> list[Case]:
        """The kernels that are built for a target."""
        return built_for(self.cases, arch)


@dataclass(slots=True)
class SpaceEntry:
    """`filter` names the rules by which the file's generator drops points. Without one, the file leaves
    its other parameters to the model's search values.

    `needs` are parameters that the format leaves to the command line, and `notes` say what is not used.
    """

    model: Model
    domains: dict[str, Domain]
    path: str
    line: int
    filter: str
    needs: tuple[str, ...] = ()
    notes: list[str] = field(default_factory=list)
    written: WrittenSpace | None = None
    named: dict[str, Domain] = field(default_factory=dict)
    """The target or type that the file's name says that it is for."""
    walked: bool = False
    """Whether it was found in a folder, so that the options were not chosen for it."""


@dataclass(slots=True)
class UnmodelledEntry:
    """Something that is recognised as a kernel, but that no model covers."""

    reason: str
    path: str | None = None
    line: int | None = None
    template: str | None = None
    targets: frozenset[str] | None = None
    rule: str = "unmodelled-entry"
    back_end: str | None = None
    """Set if the kernel is not CK's at all. It is then counted apart, and gets no verdict."""
    effect: Effect = Effect.UNKNOWN
    """A line that cannot be C++ for its template has no configuration, and is a compile-error."""
    last_line: int | None = None
    serves: Sequence[Service] | None = None
    """What the lists that it is added to are for, if the input says."""


@dataclass(slots=True)
class Problem:
    """Sizes, and perhaps a type or layout, as text. No `operations` means any that has such sizes."""

    values: dict[str, object]
    operations: list[str] = field(default_factory=list)
    path: str | None = None
    line: int | None = None


class Declared(NamedTuple):
    """Something that a CK checkout declares, and the targets that its #if conditions leave."""

    words: tuple[str, ...]
    path: str
    line: int
    targets: frozenset[str]


class Note(NamedTuple):
    """Something that a reader passed over, and that the user should hear of."""

    message: str
    path: str
    line: int | None = None

    def __str__(self) -> str:
        return str(InputError(*self))


Entry = InstanceEntry | SpaceEntry | UnmodelledEntry | InputError


class NotAList(InputError):
    """The file is in none of our formats. In a folder walk that is no error."""
