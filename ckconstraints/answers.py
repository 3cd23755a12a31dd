"""What the questions about all configurations, and about the models themselves, return."""

from collections import Counter
from dataclasses import dataclass, field

from .basis import Basis
from .errors import InputError
from .model.checkout import Checkout
from .model.parameter import Domain
from .results import Applicability, Config, Conflict, Estimates, Finding, Instance, Step

WASTE_KINDS = ("unused", "duplicate", "empty")


@dataclass(slots=True)
class Proof:
    """`result` is `proved`, `refuted` or `undecided`. `ranges` are the values that it speaks for."""

    result: str
    model: str
    ranges: dict[str, Domain]
    witness: Config | None = None
    claim: str | None = None
    """The claim with the witness's values in it."""
    derivation: list[Step] = field(default_factory=list)
    undefined: bool = False
    """Whether the claim is not false for the witness, but divides by zero or misses a table row."""
    vacuous: bool | None = False
    """Whether it is proved only because nothing valid meets the assumptions. None if time ran out on that."""
    undecided: str | None = None
    ck: list[Basis] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.result == "proved"


@dataclass(slots=True)
class Coverage:
    """Whether the instances of one `kind` (a target, type and layout) run every problem in `ranges`.

    `result` is `covered`, `gap` or `undecided`. `closing` is an instance that would run the witness.
    """

    operation: str
    kind: Config
    ranges: dict[str, Domain]
    instances: int
    result: str
    witness: Config | None = None
    reasons: Applicability | None = None
    closing: Config | None = None
    undecided: str | None = None
    uncovered: dict[str, Domain] = field(default_factory=dict)
    """If only one size is a range, all of its values that no instance is known to run."""


@dataclass(slots=True)
class Gaps:
    """`not_modelled` counts the entries that could not be judged. Beside one, a gap is only `undecided`."""

    kinds: list[Coverage] = field(default_factory=list)
    not_modelled: int = 0
    errors: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    ck: list[Basis] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.result == "covered"

    @property
    def decisive(self) -> Coverage | None:
        """The first kind with a gap, or else the first that is undecided."""
        return min(
            self.kinds, key=lambda each: ("gap", "undecided", "covered").index(each.result), default=None
        )

    @property
    def result(self) -> str:
        return self.decisive.result if self.decisive else "undecided"

    @property
    def witness(self) -> Config | None:
        return self.decisive.witness if self.decisive and self.result == "gap" else None


@dataclass(slots=True)
class Loss:
    """The configurations that one rule is the first to reject on the other side. `finding` is about `example`."""

    finding: Finding
    points: int
    example: Config


@dataclass(slots=True)
class Difference:
    """By side: how many configurations are `valid` there, how many `only` there, and why those are."""

    model: str
    valid: dict[str, int] = field(default_factory=dict)
    only: dict[str, int] = field(default_factory=dict)
    both: int | None = None
    losses: dict[str, list[Loss]] = field(default_factory=dict)
    undecided: str | None = None
    ck: list[Basis] = field(default_factory=list)


@dataclass(slots=True)
class Remark:
    """`level` is `fault`, `undecided`, `note`, or `open` for a note that time did not allow."""

    check: str
    level: str
    model: str
    rule: str | None
    message: str
    witness: Config | None = None
    path: str | None = None
    line: int | None = None


@dataclass(slots=True)
class Audit:
    models: list[str]
    rules: int = 0
    remarks: list[Remark] = field(default_factory=list)

    @property
    def result(self) -> str:
        """`sound`, `faulty` or `undecided`."""
        levels = {each.level for each in self.remarks}
        return "faulty" if "fault" in levels else "undecided" if "undecided" in levels else "sound"


@dataclass(frozen=True, slots=True)
class Moved:
    """Something that a CK checkout has otherwise than the models. `path` is within the checkout."""

    topic: str
    message: str
    path: str
    line: int | None = None


@dataclass(slots=True)
class Drift:
    """`compared` counts what was looked at, by topic."""

    ck: str
    moved: list[Moved] = field(default_factory=list)
    compared: dict[str, int] = field(default_factory=dict)
    checkout: Checkout | None = None


@dataclass(slots=True)
class Suggestion(Instance):
    """A valid kernel. `config` has its best split of the problem, and `cpp` is its text, if we can write one."""

    estimates: Estimates | None = None
    reason: str = ""
    cpp: str | None = None
    checked: bool = False
    """Whether the order of such kernels on this device was scored against measured winners."""


@dataclass(slots=True)
class Ranking:
    """The suggestions for one problem, best first for each target. `unknown` counts what could not be judged."""

    problem: Config
    instances: list[Suggestion] = field(default_factory=list)
    unknown: int = 0
    conflict: Conflict | None = None
    """Why a model's space has no valid kernel."""
    path: str | None = None
    line: int | None = None


@dataclass(slots=True)
class Shortlist:
    """The fewest kernels among which each problem that any can run finds one within `percent` of its best."""

    percent: float
    instances: list[Suggestion]
    serves: list[list[int]]
    """For each instance, the indices of the problems for which it is the fastest of the list."""
    minimal: bool = True
    """False if time ran out before a shorter list was ruled out."""


@dataclass(slots=True)
class Suggestions:
    problems: list[Ranking] = field(default_factory=list)
    shortlist: Shortlist | None = None
    errors: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    ck: list[Basis] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Waste:
    """A kernel that one target has no use for. `kind` is `unused`, `duplicate` or `empty`."""

    kind: str
    path: str
    line: int
    arch: str
    reason: str
    list_name: str | None = None
    same_as: tuple[str, int] | None = None
    """For a duplicate, the path and line of the first."""


@dataclass(slots=True)
class Pruning:
    """`built` counts the kernels by path and target, and `not_judged` the lines that could not be read as kernels."""

    waste: list[Waste] = field(default_factory=list)
    built: Counter[tuple[str, str]] = field(default_factory=Counter)
    not_judged: int = 0
    errors: list[InputError] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    ck: list[Basis] = field(default_factory=list)

    @property
    def summary(self) -> dict[str, int]:
        return {kind: sum(each.kind == kind for each in self.waste) for kind in WASTE_KINDS}
