"""A model as it stands on one date: its parameters, derived values and rules."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path

from ..errors import InputError, quoted, unknown_name
from ..expr.fold import Known, evaluate
from ..expr.nodes import BOOL, Node, Table, Value, const, negate, spell
from ..terms import Effect
from .checkout import UNMERGED, Checkout, Marker
from .files import SHIPPED
from .parameter import Domain, Parameter

EVIDENCE = ("compiled", "executed", "reported", "read")

_MOST_REMEMBERED = 1 << 16


@dataclass(frozen=True)
class Change:
    """Something that happened upstream, and starts or ends a fact."""

    date: date
    title: str = ""
    source: str = ""
    marker: Marker | None = None

    @property
    def day(self) -> str:
        return "unmerged" if self.date == UNMERGED else str(self.date)


@dataclass(frozen=True, repr=False, eq=False)
class Derived:
    expr: Node
    doc: str = ""
    source: tuple[str, ...] = ()
    cases: tuple[str, ...] = ()
    """The reason for each branch, if `expr` is a chain of cases."""
    place: tuple[str, int] = ("", 0)

    def case(self, known: Known) -> str:
        """The reason of the case that these values take."""
        node = self.expr
        for reason in self.cases[:-1]:
            if (test := evaluate(node.args[0], known)) is not False:
                return reason if test else ""
            node = node.args[2]
        return self.cases[-1] if self.cases else ""


class Template:
    """Text with expressions in braces. It is parsed when first needed, which for most messages is never."""

    def __init__(self, parse: Callable[[], tuple[str | Node, ...]]) -> None:
        self._parse = parse

    @cached_property
    def parts(self) -> tuple[str | Node, ...]:
        return self._parse()

    def render(self, known: Known) -> str:
        return "".join(
            [part if isinstance(part, str) else spell(evaluate(part, known)) for part in self.parts]
        )


@dataclass(frozen=True, eq=False)
class Rule:
    """One fact about CK. docs/models.md describes the fields."""

    id: str
    effect: Effect
    when: Node | None
    require: Node
    message: Template
    help: str
    source: tuple[str, ...]
    evidence: tuple[str, ...]
    after: tuple[str, ...]
    show: tuple[str, ...]
    filter: str
    property_name: str
    per_target: bool
    partial: bool
    since: Change | None
    until: Change | None
    fails: str
    passes: str
    place: tuple[str, int]
    """Its file and line."""
    format: int
    """The version of the language that its file is in."""
    spelling: Callable[[], tuple[str, str]] = field(repr=False)

    @cached_property
    def written(self) -> tuple[str, str]:
        """`when` and `require` as text, in which a change still has its name."""
        return self.spelling()

    @cached_property
    def holds(self) -> Node:
        """True unless the rule applies and is broken."""
        return Node("or", BOOL, (negate(self.when), self.require)) if self.when else self.require

    @cached_property
    def shipped(self) -> bool:
        return Path(self.place[0]).is_relative_to(SHIPPED)

    @property
    def blocks(self) -> bool:
        """Whether it marks a construct of which no other rule can speak."""
        return self.effect == Effect.UNKNOWN and not self.partial


@dataclass
class Tuning:
    """How `suggest` searches a model. docs/models.md describes the fields."""

    search: dict[str, Domain] = field(default_factory=dict)
    prefer: dict[str, Node] = field(default_factory=dict)
    tile: list[str] = field(default_factory=list)
    typical: dict[str, Value] = field(default_factory=dict)
    reason: Template | None = None


@dataclass(eq=False)
class Model:
    """`derived` is in dependency order. `rules` are those in force, each after the ones that can hide it."""

    name: str
    ck: date
    checkout: Checkout | None = None
    """If there is one, it says which changes have happened, and `ck` is only an estimate."""
    asked: bool = False
    """Whether this version of CK was asked for, and is not the default."""
    read_span: tuple[date, date] | None = None
    """The first and last dates of CK for which its headers were read."""
    doc: str = ""
    operation: str = ""
    """What its kernels compute. Models with the same operation take the same problems."""
    kind: list[str] = field(default_factory=list)
    """The parameters that say which form of the operation an instance serves, such as its types and layouts."""
    parameters: dict[str, Parameter] = field(default_factory=dict)
    defaults: dict[str, Node] = field(default_factory=dict)
    """Each after the defaults that it uses."""
    derived: dict[str, Derived] = field(default_factory=dict)
    estimates: frozenset[str] = frozenset()
    """The derived values that are estimates. Only advice may read them."""
    tuning: Tuning = field(default_factory=Tuning)
    aliases: dict[str, str] = field(default_factory=dict)
    """The name here of each value that is also spelled through its part, as in `a.lds_bytes`."""
    tables: dict[str, Table] = field(default_factory=dict)
    changes: dict[str, Change] = field(default_factory=dict)
    all_rules: dict[str, Rule] = field(default_factory=dict)
    order: list[str] = field(default_factory=list)
    """Parameters in the order that a search binds them, outermost first."""
    groups: dict[str, int] = field(default_factory=dict)
    """A number for each parameter that `order` puts in a group."""
    headline: list[str] = field(default_factory=list)
    """The derived values that describe a valid configuration."""
    example: dict[str, Value] = field(default_factory=dict)
    example_problem: dict[str, Value] = field(default_factory=dict)
    _read: dict[tuple[str, object], tuple[str, Value]] = field(default_factory=dict, repr=False)
    """Names and values as they were given, and as they were read."""

    own = True
    """An expression that is read against a whole model is the user's."""

    def happened(self, change: Change) -> bool:
        return self.checkout.has(change) if self.checkout else change.date <= self.ck

    def in_force(self, since: Change | None, until: Change | None) -> bool:
        return (not since or self.happened(since)) and not (until and self.happened(until))

    @cached_property
    def rules(self) -> list[Rule]:
        return [rule for rule in self.all_rules.values() if self.in_force(rule.since, rule.until)]

    @cached_property
    def properties(self) -> dict[str, list[Rule]]:
        """Named facts that are not validity. One is true when all of its rules hold."""
        found: dict[str, list[Rule]] = {}
        for rule in self.rules:
            if rule.property_name:
                found.setdefault(rule.property_name, []).append(rule)
        return found

    def lacking(self, config: Mapping[str, Value], with_problem: bool = False) -> list[str]:
        """The parameters that a configuration needs and does not have."""
        skipped = self.problem if self.problem.isdisjoint(config) and not with_problem else frozenset()
        known = self.with_defaults(config)
        # A default that waits only for other missing parameters is no lack of its own.
        waiting = {name for name, default in self.defaults.items() if not default.names <= known.keys()}
        return [name for name in self.parameters if not (name in known or name in waiting or name in skipped)]

    def with_defaults(self, config: Mapping[str, Value]) -> dict[str, Value]:
        known = dict(config)
        for name, default in self.defaults.items():
            if name not in known and (value := evaluate(default, known)) is not None:
                known[name] = value
        return known

    def without_defaults(self, config: Mapping[str, Value]) -> dict[str, Value]:
        return {
            name: value
            for name, value in config.items()
            if name not in self.defaults or evaluate(self.defaults[name], config) != value
        }

    def resolve(self, name: str) -> Node | None:
        name = self.aliases.get(name, name)
        if name in self.parameters:
            return Node("name", self.parameters[name].type, data=name)
        if name in self.derived:
            return Node("name", self.derived[name].expr.type, data=name)
        return const(self.happened(self.changes[name])) if name in self.changes else None

    def holds(self, rule: str) -> Node:
        """That the rule is not broken. One that is not in force never is."""
        if rule not in self.all_rules:
            raise unknown_name(f"rule of {self.name}", rule, self.all_rules)
        found = self.all_rules[rule]
        return found.holds if self.in_force(found.since, found.until) else const(True)

    def names(self) -> Iterable[str]:
        return [*self.parameters, *self.derived, *self.changes, *self.aliases]

    @cached_property
    def _inputs(self) -> dict[str, frozenset[str]]:
        inputs = {name: frozenset([name]) for name in self.parameters}
        for name, derived in self.derived.items():
            inputs[name] = frozenset().union(*[inputs[each] for each in derived.expr.names])
        return inputs

    def inputs(self, node: Node) -> frozenset[str]:
        """The parameters that `node` depends on."""
        return frozenset().union(*[self._inputs[name] for name in node.names])

    @cached_property
    def problem(self) -> frozenset[str]:
        """The parameters that describe a problem, not a kernel."""
        return frozenset(name for name, each in self.parameters.items() if each.role == "problem")

    @cached_property
    def kernel_rules(self) -> list[Rule]:
        return [rule for rule in self.rules if not self.inputs(rule.holds) & self.problem]

    @cached_property
    def kernel_inputs(self) -> frozenset[str]:
        """The parameters that can change the verdict when there is no problem."""
        names = frozenset().union(*[self.inputs(rule.holds) for rule in self.kernel_rules])
        return names.union(*[default.names for name, default in self.defaults.items() if name in names])

    def rules_for(self, given: Iterable[str]) -> list[Rule]:
        """The rules to apply when these parameters are given: those on problems only if there is one."""
        return self.kernel_rules if self.problem.isdisjoint(given) else self.rules

    @cached_property
    def target(self) -> Parameter | None:
        return next((each for each in self.parameters.values() if each.role == "target"), None)

    def parameter(self, name: str) -> Parameter:
        key = name if name in self.parameters else name.strip().lower().replace("-", "_").replace(" ", "_")
        key = self.aliases.get(key, key)
        if key in self.parameters:
            return self.parameters[key]
        if found := [each for each in self.parameters if each.replace("_", "") == key.replace("_", "")]:
            return self.parameters[found[0]]  # as C++ spells it, NPerBlock
        if key in self.derived:
            raise InputError(f"{key} cannot be set: {self.name} derives it from its parameters")
        raise unknown_name(f"parameter of {self.name}", name, self.parameters)

    def read(self, given: Mapping[str, object]) -> dict[str, Value]:
        """A configuration in the model's own spelling. None means not given."""
        try:
            return dict(map(self._read.__getitem__, given.items()))
        except (KeyError, TypeError):
            config = {}
        for name, value in [pair for pair in given.items() if pair[1] is not None]:
            parameter = self.parameter(name)
            config[parameter.name] = parameter.read(value)
            if type(value) in (str, int, bool) and len(self._read) < _MOST_REMEMBERED:
                self._read[name, value] = parameter.name, config[parameter.name]
        return config

    def read_many(self, given: Mapping[str, object]) -> dict[str, Domain]:
        """Choices of one or more values for each parameter, in the model's own spelling."""
        pairs = [(self.parameter(name), value) for name, value in given.items() if value is not None]
        return {parameter.name: parameter.read_many(value) for parameter, value in pairs}

    def require_target(self, given: Iterable[str]) -> None:
        if self.target and self.target.name not in given:
            raise InputError("no target given; name one with --arch, such as --arch gfx942")


def parse_pairs(words: Iterable[str]) -> dict[str, str]:
    """`name=value` words as a mapping."""
    pairs: dict[str, str] = {}
    for word in words:
        name, equals, value = word.partition("=")
        name = name.strip().lower().replace("-", "_")
        if not equals or not name:
            raise InputError(f"expected name=value, not {quoted(word)}")
        if pairs.setdefault(name, value) != value:
            raise InputError(f"{name} is given twice, as {quoted(pairs[name])} and as {quoted(value)}")
    return pairs
