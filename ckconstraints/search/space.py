"""The set of configurations that a question ranges over."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from math import prod

from ..engines.system import Constraint, System, validity
from ..errors import InputError
from ..expr.nodes import BOOL, Node, Value, negate
from ..expr.parse import parse
from ..model.model import Model, Rule
from ..model.parameter import Domain
from ..terms import FAULTS, Effect

_MOST_HINTS = 256


def condition(text: str, model: Model, option: str = "where") -> Constraint:
    try:
        return Constraint(f"where {text}", parse(text, model, "bool"))
    except InputError as error:
        raise InputError(f"--{option}: {error.message}") from None


@dataclass
class Search:
    """Values for some parameters, and conditions. A parameter without values here takes its default."""

    model: Model
    domains: dict[str, Domain]
    where: list[Constraint] = field(default_factory=list)
    waived: frozenset[str] = frozenset()
    """Rules that do not count."""

    @staticmethod
    def open(
        model: Model,
        given: Mapping[str, Domain],
        conditions: Sequence[Constraint] = (),
        about: Iterable[str] = (),
    ) -> "Search":
        """The given values, and the model's search values for what is left open.

        There is a problem if `given`, a condition or `about` names one of its sizes.
        """
        model.require_target(given)
        named = {*given, *about}.union(*[model.inputs(each.expr) for each in conditions])
        skipped = model.problem if model.problem.isdisjoint(named) else frozenset()
        ends = [{name: each[index] for name, each in given.items()} for index in (0, -1)]
        lacking = {name for end in ends for name in model.lacking(end, with_problem=not skipped)}
        domains = {
            name: given.get(name) or each.search or each.legal
            for name, each in model.parameters.items()
            if name in given or name in lacking or (each.search and name not in skipped)
        }
        return Search(model, domains, list(conditions))

    @property
    def rules(self) -> list[Rule]:
        return [rule for rule in self.model.rules_for(self.domains) if rule.id not in self.waived]

    @property
    def points(self) -> int:
        return prod(map(len, self.domains.values()))

    def system(self, required: Sequence[Constraint] | None = None) -> System:
        """The points that meet the conditions and `required`, which by default is to be valid."""
        required = validity(self.rules) if required is None else required
        return System.of(self.model, self.domains, [*self.where, *required])

    def possible(self) -> list[Constraint]:
        """To be valid or unknown: no rule is broken, unless the point is beyond the model."""
        beyond = [negate(rule.holds) for rule in self.rules if rule.blocks]
        return [
            Constraint(
                rule.id,
                reduce(lambda rest, each: Node("or", BOOL, (each, rest)), beyond, rule.holds),
                lenient=True,
            )
            for rule in self.rules
            if rule.effect in (*FAULTS, Effect.BAD_INPUT)
        ]

    def hints(self) -> list[dict[str, Domain]]:
        """Where a witness is likely, and easy to read: the model's example kernel, then its search values."""
        example = {name: (value,) for name, value in self.model.example.items()}
        kernel = {
            name: each for name, each in self.model.parameters.items() if name not in self.model.problem
        }
        fixed = {
            name: (each.default.data,)
            for name, each in kernel.items()
            if each.default and each.default.op == "const"
        }
        usual = {
            name: (*example.get(name, ()), *each.search[:_MOST_HINTS])
            for name, each in kernel.items()
            if each.search
        }
        return [{**fixed, **example}, {name: tuple(dict.fromkeys(each)) for name, each in usual.items()}]

    def config(self, names: Iterable[str], values: Iterable[Value]) -> dict[str, Value]:
        """A whole point from the values of a system's variables."""
        return {name: each[0] for name, each in self.domains.items()} | dict(zip(names, values, strict=True))
