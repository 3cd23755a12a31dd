"""Entries as whole configurations, one for each target."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import product

from ..entries import Case, InstanceEntry, UnmodelledEntry
from ..errors import InputError
from ..expr.nodes import Value, spell
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config, Finding, Instance
from ..search.check import check
from ..terms import FAULTS, Effect, Verdict


class Defaults:
    """Values for what files leave unsaid, such as the target. Several values are each tried.

    A value serves the models that know it, so that `--layout rcr` leaves a folder's convolutions alone.
    """

    def __init__(self, given: Mapping[str, object], catalog: Catalog) -> None:
        self.given = {name: value for name, value in given.items() if value is not None}
        self.catalog = catalog
        self._read: dict[str, dict[str, Domain]] = {}
        self._fillings: dict[tuple[str, ...], list[dict[str, Value]]] = {}

    def of(self, model: Model) -> dict[str, Domain]:
        if model.name not in self._read:
            found: dict[str, Domain] = {}
            for name in [name for name in self.given if name in model.parameters]:
                try:
                    found[name] = model.parameters[name].read_many(self.given[name])
                except InputError:
                    if not any(self._knows(other, name) for other in self.catalog.names()):
                        raise
            self._read[model.name] = found
        return self._read[model.name]

    def _knows(self, model: str, name: str) -> bool:
        try:
            return bool(self.catalog.model(model).read_many({name: self.given[name]}))
        except InputError:
            return False

    def fillings(self, model: Model, said: Collection[str]) -> list[dict[str, Value]]:
        """Each combination of the values that an entry lacks. Entries share the list, so it is not to be changed."""
        if (key := (model.name, *said)) not in self._fillings:
            unsaid = {name: values for name, values in self.of(model).items() if name not in said}
            model.require_target([*said, *unsaid])
            self._fillings[key] = [
                dict(zip(unsaid, values, strict=True)) for values in product(*unsaid.values())
            ]
        return self._fillings[key]

    def targets(self) -> list[str]:
        """The targets that were given. A user's models may add to the shipped ones."""
        if "arch" not in self.given:
            return []
        return list(map(str, self.of(self.catalog.fragment("hardware/targets")).get("arch", ())))

    def unmodelled(self, entry: UnmodelledEntry) -> list[Instance]:
        """The entry once for each target that builds it, or once if no target is given."""
        given = self.targets()
        targets = (
            [each for each in given if entry.targets is None or each in entry.targets] if given else [None]
        )
        reason = Finding(entry.rule, Effect.UNKNOWN, entry.reason)
        return [
            Instance(None, each, Verdict.UNKNOWN, {}, [reason], {}, entry.path, entry.line, entry.template)
            for each in targets
        ]


def decisive(entry: InstanceEntry, cases: Sequence[Case], more: Config) -> tuple[Case, Instance]:
    """The kernel that decides the verdict on an entry that stands for several, and its verdict.

    Any fault counts, with two exceptions. A target needs to be able to use only one of the kernels. And guessed
    values that break a rule all by themselves say nothing about the entry.
    """
    model = entry.model
    distinct = {
        tuple(value for name, value in case.values.items() if name in model.kernel_inputs): case
        for case in cases
    }
    judged = [(case, check(model, entry.whole(case.values | more))) for case in distinct.values()]
    if len(judged) == 1:
        return judged[0]

    def rank(pair: tuple[Case, Instance]) -> int:
        case, instance = pair
        rules = [model.all_rules[each.rule] for each in instance.findings if each.effect in FAULTS]
        if case.guessed and any(model.inputs(rule.require) - {"variant"} <= case.guessed for rule in rules):
            return 4
        return (
            3
            if only_per_target(model, instance)
            else (Verdict.INVALID, Verdict.UNKNOWN, Verdict.VALID).index(instance.verdict)
        )

    case, instance = min(judged, key=rank)
    if instance.verdict == Verdict.INVALID and any(other.verdict != Verdict.INVALID for _, other in judged):
        which = " ".join(
            f"{name}={spell(value)}" for name, value in case.values.items() if name in model.kernel_inputs
        )
        instance.findings[0] = replace(
            instance.findings[0], message=f"With {which}: {instance.findings[0].message}"
        )
    return case, instance


def only_per_target(model: Model, instance: Instance) -> bool:
    rules = [model.all_rules.get(each.rule) for each in instance.findings if each.effect in FAULTS]
    return bool(rules) and all(rule and rule.per_target for rule in rules)
