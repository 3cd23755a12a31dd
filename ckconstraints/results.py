"""What the questions return."""

from collections import Counter
from dataclasses import dataclass, field

from .errors import InputError
from .expr.nodes import Value
from .model.model import Change
from .model.parameter import Domain

Config = dict[str, Value]
VERDICTS = ("valid", "invalid", "unknown")


@dataclass(frozen=True, slots=True)
class Step:
    """A derived value, and the formula that gave it with each operand's value."""

    name: str
    value: Value
    formula: str
    doc: str = ""


@dataclass(frozen=True, slots=True)
class Finding:
    """A broken rule. `ends` is the upstream change after which it no longer applies."""

    rule: str
    effect: str
    message: str
    help: str = ""
    source: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()
    ends: Change | None = None
    derivation: tuple[Step, ...] = ()
    points: int | None = None
    """In a space, how many points it concerns. The message is then about `example`."""
    example: Config | None = None


@dataclass(slots=True)
class Instance:
    """The verdict on one configuration for one target: `valid`, `invalid` or `unknown`."""

    model: str | None
    arch: str | None
    verdict: str
    config: Config
    findings: list[Finding]
    properties: dict[str, bool | None] = field(default_factory=dict)
    path: str | None = None
    line: int | None = None
    template: str | None = None
    """The name of an entry that is not modelled."""
    tolerated: bool = False
    """Whether it is invalid only in that this target cannot use it, while another of the run's targets can."""


@dataclass(slots=True)
class Conflict:
    """Choices that no valid configuration has together, though it can have any fewer.

    `findings` are the rules that forbid them. `where` lists the user's conditions that take part.
    """

    choices: dict[str, Domain]
    findings: list[Finding]
    where: list[str] = field(default_factory=list)
    minimal: bool = True
    """False if time ran out before every choice was shown to be needed."""


@dataclass(slots=True)
class Explanation(Instance):
    """A verdict with its reasons. `undecided` says why the solver's part is missing, if it is."""

    derived: Config = field(default_factory=dict)
    repairs: list[Config] = field(default_factory=list)
    completion: Config | None = None
    conflict: Conflict | None = None
    undecided: str | None = None
    headline: list[str] = field(default_factory=list)
    """The names in `derived` that are worth showing first."""
    arguments: dict[str, str] = field(default_factory=dict)
    """For an instance in C++, each argument's text by its name."""
    repair_lines: list[str] = field(default_factory=list)
    """For an instance in C++, its text with each of `repairs`."""


@dataclass(frozen=True, slots=True)
class Removal:
    """How many points of a space a rule is the first to remove."""

    rule: str
    effect: str
    points: int


@dataclass(slots=True)
class Space:
    """The verdict on a search space for one target.

    `kept` counts the points that its generator's own filter keeps, and `kept_invalid` those of them that are
    invalid. `config` has the parameters with one value, `unused` the listed values that no valid point has.
    """

    model: str
    arch: str | None
    verdict: str
    config: Config
    points: int
    valid: int
    unknown: int
    kept: int
    kept_valid: int
    kept_invalid: int
    removed: list[Removal]
    unused: dict[str, list[Value]]
    findings: list[Finding]
    conflict: Conflict | None = None
    undecided: str | None = None
    path: str | None = None
    line: int | None = None


@dataclass(slots=True)
class Report:
    """All that a lint found. `errors` is what could not be read; `skipped` files hold no list."""

    instances: list[Instance] = field(default_factory=list)
    spaces: list[Space] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    excluded: int = 0
    """How many entries are built for none of the targets, and so were not judged."""
    problems: "list[Applicability]" = field(default_factory=list)

    @property
    def summary(self) -> dict[str, int]:
        """The number of instances with each verdict."""
        return {verdict: sum(each.verdict == verdict for each in self.instances) for verdict in VERDICTS}

    @property
    def not_modelled(self) -> dict[str, int]:
        """The number of entries that could not be judged, by template, most first."""
        entries = {(each.template, each.path, each.line) for each in self.instances if each.template}
        counts = Counter(template for template, _, _ in entries)
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))

    def failed(self, strict: bool = False) -> bool:
        """Whether anything is unreadable or invalid, or, if `strict`, unknown."""
        verdicts = {each.verdict for each in self.instances if not each.tolerated} | {
            each.verdict for each in self.spaces
        }
        unknown = "unknown" in verdicts or any(space.unknown for space in self.spaces)
        return bool(self.errors) or "invalid" in verdicts or (strict and unknown)


@dataclass(slots=True)
class Nearest:
    """The instance that comes closest to running a problem, and the changes that would let it."""

    instance: Instance
    repairs: list[Config]


@dataclass(slots=True)
class Applicability:
    """The verdict on each instance for one problem. `nearest` is set when none can run it."""

    problem: Config
    operations: list[str]
    instances: list[Instance] = field(default_factory=list)
    nearest: Nearest | None = None
    undecided: str | None = None
    path: str | None = None
    line: int | None = None

    @property
    def runnable(self) -> bool:
        return any(each.verdict == "valid" for each in self.instances)


@dataclass(slots=True)
class PairMap:
    """How many valid configurations have each pair of values of two parameters."""

    names: tuple[str, str]
    rows: Domain
    columns: Domain
    counts: dict[tuple[Value, Value], int]
