"""What both engines solve: variables with domains, definitions, and constraints."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..expr.fold import Known, evaluate, fold
from ..expr.nodes import Node, Value
from ..model.model import Model, Rule
from ..model.parameter import Domain
from ..terms import Effect

_FEW = 16
_PARTIAL = frozenset(["/", "%", "ceil_div", "part", "lookup", "undefined"])


class Constraint(NamedTuple):
    """`expr` must be true. An undefined `expr` breaks it too, unless it is `lenient`."""

    label: str
    expr: Node
    lenient: bool = False
    after: tuple[str, ...] = ()
    """Earlier constraints to blame first, when a point breaks several."""

    def met(self, known: Known) -> bool:
        result = evaluate(self.expr, known)
        return self.lenient if result is None else bool(result)

    def parts(self, defined: Mapping[str, Node] = {}) -> list["Constraint"]:
        """Constraints that are all met where this one is. Each can be tested as soon as its own inputs are known.

        A name that is `defined` is split as its definition is.
        """

        def split(node: Node) -> list[Node]:
            if node.op == "name" and node.data in defined:
                return found if (found := split(defined[node.data]))[1:] and len(found) <= _FEW else [node]
            if node.op == "and":
                return [*split(node.args[0]), *split(node.args[1])]
            if node.op == "or":
                return [Node("or", node.type, (node.args[0], each)) for each in split(node.args[1])]
            return [node]

        return [self] if self.lenient else [self._replace(expr=each) for each in split(self.expr)]


def constraints(rules: Iterable[Rule], lenient: bool = False) -> list[Constraint]:
    return [Constraint(rule.id, rule.holds, lenient, rule.after) for rule in rules]


def validity(rules: Iterable[Rule]) -> list[Constraint]:
    """The constraints that make a configuration valid."""
    return constraints(rule for rule in rules if rule.effect != Effect.ADVICE)


def definitions(model: Model, given: Collection[str]) -> dict[str, Node]:
    """What each name that is not given stands for, in dependency order: defaults, then derived values."""
    defaults = {name: default for name, default in model.defaults.items() if name not in given}
    return defaults | {name: derived.expr for name, derived in model.derived.items()}


@dataclass(frozen=True)
class System:
    """Variables with one value are folded away into `constants`, and so is all that follows from them.

    `domains` is in search order. `definitions` holds only what the constraints need, and what is `wanted`.
    """

    domains: dict[str, Domain]
    constants: dict[str, Value | None]
    definitions: dict[str, Node]
    constraints: list[Constraint]

    @staticmethod
    def of(
        model: Model,
        domains: Mapping[str, Domain],
        required: Sequence[Constraint],
        wanted: Collection[str] = (),
        unfolded: Collection[str] = (),
    ) -> "System":
        """A constraint still reads a variable that is `unfolded`, though it may come out the same for all of its values."""
        few = {name: each for name, each in domains.items() if len(each) <= _FEW and name not in unfolded}
        known: dict[str, Value | None] = {name: each[0] for name, each in few.items() if len(each) == 1}
        names = {name for constraint in required for name in constraint.expr.names}.union(wanted)
        residual: dict[str, Node] = {}
        total = _Total(domains, few, residual)
        for name, expr in needed(definitions(model, domains), names).items():
            node = fold(expr, known, few, total)
            if node.op in ("const", "undefined"):
                known[name] = node.data
            else:
                residual[name] = node
        folded = [each._replace(expr=fold(each.expr, known, few, total)) for each in required]
        left = [each for each in folded if not (each.expr.op == "const" and each.expr.data)]
        return System(
            domains={name: domains[name] for name in model.order if name in domains and name not in known},
            constants=known,
            definitions=needed(residual, {name for each in left for name in each.expr.names}.union(wanted)),
            constraints=left,
        )

    def only(self, kept: Sequence[Constraint]) -> "System":
        names = {name for each in kept for name in each.expr.names}
        return replace(self, definitions=needed(self.definitions, names), constraints=list(kept))

    def parts(self) -> list[Constraint]:
        return [part for each in self.constraints for part in each.parts(self.definitions)]

    def unmet(self, point: Mapping[str, Value]) -> list[Constraint]:
        """The constraints that a value for each variable breaks."""
        known: dict[str, Value | None] = dict(point)
        for name, node in self.definitions.items():
            known[name] = evaluate(node, known)
        return [each for each in self.constraints if not each.met(known)]

    def narrowed(self) -> tuple["System", list[Constraint]]:
        """Long domains cut down to the keys of the tables that must hold them, and the constraints that did so."""
        domains, used = dict(self.domains), []
        for each in self.constraints:
            for index, arg in enumerate(each.expr.args if each.expr.op == "has" and not each.lenient else ()):
                if arg.op == "name" and isinstance(domain := domains.get(arg.data), range):
                    keys = tuple(sorted({key[index] for key in each.expr.data.rows if key[index] in domain}))
                    domains[arg.data] = keys or domain[:1]
                    used += [] if each in used else [each]
        return replace(self, domains=domains), used

    def reads(self, kept: Iterable[Constraint]) -> set[str]:
        """The variables and definitions that these constraints depend on."""
        needed(self.definitions, names := {name for each in kept for name in each.expr.names})
        return names

    def constrained(self) -> set[str]:
        """The variables that some constraint depends on."""
        nodes = [*self.definitions.values(), *(each.expr for each in self.constraints)]
        return {name for node in nodes for name in node.names if name in self.domains}


class _Total:
    """Whether an expression plainly has a value wherever the `variables` have one."""

    def __init__(
        self, variables: Collection[str], few: Mapping[str, Domain], defined: Mapping[str, Node]
    ) -> None:
        self._few, self._defined = few, defined
        self._names = dict.fromkeys(variables, True)

    def __call__(self, node: Node) -> bool:
        if node.op == "name":
            if node.data not in self._names:
                self._names[node.data] = node.data in self._defined and self(self._defined[node.data])
            return self._names[node.data]
        if node.op not in _PARTIAL:
            return all(map(self, node.args))
        return len(node.names) == 1 and all(
            evaluate(node, {name: value}) is not None
            for name in node.names
            for value in self._few.get(name, [None])
        )


def needed(defined: dict[str, Node], names: set[str]) -> dict[str, Node]:
    for name in reversed(defined):
        if name in names:
            names |= defined[name].names
    return {name: node for name, node in defined.items() if name in names}
