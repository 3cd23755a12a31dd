"""What the questions return."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from .basis import Basis
from .entries import Case, Edit, InstanceEntry, Remark, SpaceEntry, Span
from .errors import InputError
from .expr.nodes import Value
from .model.model import Change
from .model.parameter import Domain
from .terms import FAULTS, Effect, Verdict

Config = dict[str, Value]
BASELINE_FORMAT = 1


@dataclass(frozen=True, slots=True)
class Step:
    """A derived value, and the formula that gave it with each operand's value."""

    name: str
    value: Value
    formula: str
    doc: str = ""
    case: str = ""
    """If the value is defined by cases, the reason of the one that applies."""


@dataclass(frozen=True, slots=True)
class Finding:
    """A broken rule. `ends` is the upstream change after which it no longer applies."""

    rule: str
    effect: Effect
    message: str
    help: str = ""
    source: tuple[str, ...] = ()
    evidence: tuple[str, ...] = ()
    ends: Change | None = None
    derivation: tuple[Step, ...] = ()
    points: int | None = None
    """In a space, how many points it concerns. The message is then about `example`."""
    example: Config | None = None
    silenced: str | None = None
    """Why it fails no run: `comment`, `ignore`, `baseline`, `since`, `name` or `upstream`. The verdict stays what it is."""

    def fails(self, strict: bool = False) -> bool:
        return not self.silenced and (self.effect in FAULTS or (strict and self.effect == Effect.UNKNOWN))


@dataclass(slots=True)
class Instance:
    """The verdict on one configuration for one target: `valid`, `invalid` or `unknown`."""

    model: str | None
    arch: str | None
    verdict: Verdict
    config: Config
    findings: list[Finding]
    properties: dict[str, bool | None] = field(default_factory=dict)
    path: str | None = None
    line: int | None = None
    template: str | None = None
    """The name of an entry that is not modelled."""
    tolerated: bool = False
    """Whether it is invalid only in that this target cannot use it, while another of the run's targets can."""
    entry: InstanceEntry | None = field(default=None, repr=False, compare=False)
    """What was read, kept by a lint for an instance that has findings."""
    copies: int = field(default=0, repr=False, compare=False, kw_only=True)
    """In a brief lint, how many later instances fared the same and are not kept."""
    case: Case | None = field(default=None, repr=False, compare=False, kw_only=True)
    """Which of the entry's kernels this is."""

    def add(self, remarks: Sequence[Remark]) -> None:
        """Findings from outside the model."""
        self.findings += [Finding(*each) for each in remarks]
        if any(each.effect in FAULTS for each in remarks):
            self.verdict = Verdict.INVALID
        elif self.verdict == Verdict.VALID and any(each.effect == Effect.UNKNOWN for each in remarks):
            self.verdict = Verdict.UNKNOWN

    def __bool__(self) -> bool:
        """True only if it is valid."""
        return self.verdict == Verdict.VALID

    def fails(self, strict: bool = False) -> bool:
        return not self.tolerated and any(each.fails(strict) for each in self.findings)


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
    shapes: list[str] = field(default_factory=list)
    """The conflict holds while these open parameters take their listed shapes. Another shape may end it."""


@dataclass(frozen=True, slots=True)
class Estimates:
    """What a kernel is expected to take. `vgprs` are a lane's vector registers, accumulators included."""

    vgprs: int
    spills: bool
    waves_per_simd: int
    time_us: float | None = None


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
    compiler: str | None = field(default=None, kw_only=True)
    """For a kernel from a compiler's log, its first error."""
    repair_lines: list[str] = field(default_factory=list)
    """For an instance in C++, its text with each of `repairs`."""
    ck: list[Basis] = field(default_factory=list)
    estimates: Estimates | None = None
    """For a kernel that builds."""
    estimate_steps: tuple[Step, ...] = ()
    """What takes the registers, what limits occupancy, and what takes the time."""


@dataclass(frozen=True, slots=True)
class Removal:
    """How many points of a space a rule is the first to remove."""

    rule: str
    effect: Effect
    points: int


@dataclass(slots=True)
class Space:
    """The verdict on a search space for one target.

    `kept` counts the points that its generator's own filter keeps, and `kept_invalid` those of them that are
    invalid. `config` has the parameters with one value, `unused` the listed values that no valid point has.
    """

    model: str
    arch: str | None
    verdict: Verdict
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
    entry: SpaceEntry | None = field(default=None, repr=False, compare=False)
    excused: dict[str, dict[str, Domain]] = field(default_factory=dict, repr=False)
    """For a rule, the values of the space as a baseline recorded it."""

    def fails(self, strict: bool = False) -> bool:
        unexplained = self.unknown and not any(each.effect == Effect.UNKNOWN for each in self.findings)
        return any(each.fails(strict) for each in self.findings) or bool(strict and unexplained)


@dataclass(frozen=True, slots=True)
class Known:
    """A finding in a baseline. `instance` stands for the entry's values, wherever in its file it is."""

    path: str
    rule: str
    arch: str | None
    instance: str
    space: tuple[tuple[str, str], ...] = ()


@dataclass(slots=True)
class Lost:
    """A problem that the kernel once at `path` and `line` ran, and that none of the `left` others of its kind runs.

    If none is left, every problem of the kind is lost, and there is no `witness`.
    """

    operation: str
    kind: Config
    left: int
    path: str
    line: int | None
    witness: Config | None = None
    undecided: str | None = None


@dataclass(slots=True)
class Review:
    """What has changed since a git revision. The lines of `removed` and `lost` are those at `commit`."""

    revision: str
    commit: str
    added: list[Instance]
    removed: list[Instance]
    lost: list[Lost] = field(default_factory=list)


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
    stale: list[Known] = field(default_factory=list)
    """The entries of the baseline that no longer match a finding."""
    sources: dict[str, str] = field(default_factory=dict, repr=False)
    """The text of each list, by its path."""
    entries: list[InstanceEntry] = field(default_factory=list, repr=False)
    targets: list[str] = field(default_factory=list)
    """The targets that were asked for."""
    other_back_ends: Counter[str] = field(default_factory=Counter)
    """How many kernels are not CK's, by their back end."""
    review: Review | None = None
    ck: list[Basis] = field(default_factory=list)
    """The versions of CK that were judged for."""

    @property
    def undecided(self) -> list[Space]:
        """The search spaces on which time ran out, so that they may hold a fault."""
        return [each for each in self.spaces if each.undecided and each.verdict == Verdict.UNKNOWN]

    def results(self) -> list[Instance | Space]:
        return [*self.instances, *self.spaces]

    @property
    def summary(self) -> dict[str, int]:
        """The number of instances with each verdict."""
        return {
            verdict.value: sum(1 + each.copies for each in self.instances if each.verdict == verdict)
            for verdict in Verdict
        }

    @property
    def not_modelled(self) -> dict[str, int]:
        """The number of entries that could not be judged, by template, most first."""
        entries = {(each.template, each.path, each.line) for each in self.instances if each.template}
        counts = Counter(template for template, _, _ in entries)
        return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))

    def failed(self, strict: bool = False) -> bool:
        """Whether anything is unreadable or invalid, or, if `strict`, unknown. Silenced findings do not count."""
        return bool(self.errors) or any(
            each.fails(strict) for each in self.results() if each.findings or strict
        )


@dataclass(slots=True)
class Fix:
    """A repair that holds on every target that was judged. `edits` is empty if it cannot be written in the file."""

    changes: dict[str, Domain]
    """The new values: one for an instance's parameter, all that remain for a space's."""
    summary: str
    edits: list[Edit]
    elsewhere: tuple[str, int, list[Edit]] | None = None
    """The path, line and edits of a repair that is written where the entry's list is instantiated."""


@dataclass(slots=True)
class Diagnostic:
    """One finding on one entry, for all of the targets that have it. `level` is `error`, `warning` or `note`."""

    path: str
    line: int
    level: str
    finding: Finding
    targets: list[str]
    result: Instance | Space = field(repr=False)
    marks: dict[str, list[Span]] = field(default_factory=dict)
    """The places of the offending values, by parameter."""
    fix: Fix | None = None
    others: int = 0
    """How many more entries have this finding, if they are not listed."""
    also: list[Finding] = field(default_factory=list)
    """The entry's other findings of this level, if they are not listed by themselves."""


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
    unserved: list[Config] = field(default_factory=list)
    """The steps of an operation, such as MoE's stages, that the lists have kernels for and that none of them runs."""

    @property
    def runnable(self) -> bool:
        return not self.unserved and any(each.verdict == Verdict.VALID for each in self.instances)

    @property
    def result(self) -> str:
        """`runnable`; `gap` if every instance is known to refuse it; or else `undecided`."""
        unknown = any(each.verdict == Verdict.UNKNOWN for each in self.instances)
        return "runnable" if self.runnable else "undecided" if unknown else "gap"


@dataclass(slots=True)
class PairMap:
    """How many valid configurations have each pair of values of two parameters."""

    names: tuple[str, str]
    rows: Domain
    columns: Domain
    counts: dict[tuple[Value, Value], int]
