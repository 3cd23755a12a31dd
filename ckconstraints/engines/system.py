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
    ) -> "System":
        known: dict[str, Value | None] = {name: each[0] for name, each in domains.items() if len(each) == 1}
        names = {name for constraint in required for name in constraint.expr.names}.union(wanted)
        few = {name: each for name, each in domains.items() if len(each) <= _FEW}
        residual = {}
        for name, expr in needed(definitions(model, domains), names).items():
            node = fold(expr, known, few)
            if node.op in ("const", "undefined"):
                known[name] = node.data
            else:
                residual[name] = node
        folded = [each._replace(expr=fold(each.expr, known, few)) for each in required]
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

    def plain_clash(self) -> list[Constraint]:
        """Constraints that each want one value to be true, and another that then cannot hold, if there is one."""
        units = [each for each in self.constraints if each.expr.op == "name" and not each.lenient]
        known: dict[str, Value | None] = {each.expr.data: True for each in units}
        for name, node in self.definitions.items() if units else ():
            if name not in known and (folded := fold(node, known, {})).op == "const":
                known[name] = folded.data
        never = (each for each in self.constraints if not each.lenient and _never(fold(each.expr, known, {})))
        return [*units, found] if units and (found := next(never, None)) else []

    def constrained(self) -> set[str]:
        """The variables that some constraint depends on."""
        nodes = [*self.definitions.values(), *(each.expr for each in self.constraints)]
        return {name for node in nodes for name in node.names if name in self.domains}


def _never(node: Node) -> bool:
    if node.op in ("and", "or"):
        return (any if node.op == "and" else all)(map(_never, node.args))
    return node.op in ("const", "undefined") and not node.data


def needed(defined: dict[str, Node], names: set[str]) -> dict[str, Node]:
    for name in reversed(defined):
        if name in names:
            names |= defined[name].names
    return {name: node for name, node in defined.items() if name in names}
