"""Entries as whole configurations, one for each target."""

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product
from operator import attrgetter, ior, itemgetter
from typing import NamedTuple

from ..engines.compiled.likeness import Values, likeness
from ..entries import Case, InstanceEntry, UnmodelledEntry, built_for
from ..errors import InputError
from ..expr.nodes import Value, spell
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config, Finding, Instance
from ..search.check import check, is_valid
from ..terms import FAULTS, Effect, Verdict

_IDLE_GUESS = 4
"""The last rank, of guessed values that cannot be what the entry is for."""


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
        reason = Finding(entry.rule, entry.effect, entry.reason)
        verdict = Verdict.INVALID if entry.effect in FAULTS else Verdict.UNKNOWN
        name = None if entry.effect in FAULTS else entry.template
        return [
            Instance(None, each, verdict, {}, [reason], {}, entry.path, entry.line, name) for each in targets
        ]


def decisive(entry: InstanceEntry, cases: Sequence[Case], more: Config) -> tuple[Case, Instance]:
    """The kernel that decides the verdict on an entry that stands for several, and its verdict."""
    instance = verdicts(entry, cases, more)[0]
    return instance.case or cases[0], instance


def on_each_target(entry: InstanceEntry, fillings: Sequence[Config]) -> list[Instance]:
    """An entry's verdicts. Instantiations with other numbers are other kernels, so one does not excuse another."""
    targets = [(each.get("arch", entry.config.get("arch")), each) for each in fillings]
    columns: list[list[list[Instance]]] = []
    settled = False
    for part in _by_numbers(entry):
        if settled and _plainly_valid(entry, part, fillings):
            continue
        spread = _spread(entry.model, part, fillings[0]) if part[1:] and fillings else None
        cells = [
            verdicts(entry, cases, each, spread if len(cases) == len(part) else None)
            if (cases := built_for(part, arch))
            else []
            for arch, each in targets
        ]
        columns.append(cells)
        if all(cells) and all(map(all, cells)):
            settled = True
        else:
            tolerate(entry, [each for cell in cells for each in cell], fillings, part)
    found = []
    for row in zip(*columns, strict=True):
        if (judged := [each for cell in row for each in cell])[1:]:
            failing = [each for each in judged if each.verdict == Verdict.INVALID and not each.tolerated]
            judged = failing or [min(judged, key=partial(_rank, entry.model))]
        found += judged
    return found


def _by_numbers(entry: InstanceEntry) -> Iterable[Sequence[Case]]:
    varied = [entry.model.parameters[name] for name in entry.cases[0].values] if entry.cases else []
    numbers = [each.name for each in varied if each.is_tunable_number]
    groups: dict[object, list[Case]] = {}
    for case in entry.cases if numbers else ():
        groups.setdefault(
            None if case.guessed or not case.via else tuple(map(case.values.get, numbers)), []
        ).append(case)
    return groups.values() or [entry.cases]


def _plainly_valid(entry: InstanceEntry, cases: Sequence[Case], fillings: Sequence[Config]) -> bool:
    """One kernel of a long product, which would add nothing to an earlier one that is valid everywhere."""
    return (
        len(cases) == 1
        and not cases[0].remarks
        and all(is_valid(entry.model, entry.whole(cases[0].values | each)) for each in fillings)
    )


def tolerate(
    entry: InstanceEntry, found: Sequence[Instance], fillings: Sequence[Config], cases: Sequence[Case] = ()
) -> None:
    """A kernel that one target can use may be empty on another. `found` may be for only some `cases` of the entry."""
    empty = [each for each in found if each.verdict == Verdict.INVALID and only_per_target(entry.model, each)]
    if empty and (_any_usable(found) or _usable_elsewhere(entry, cases or entry.cases, found, fillings[0])):
        for instance in empty:
            instance.tolerated = True


def _any_usable(found: Sequence[Instance]) -> bool:
    return any(each.verdict != Verdict.INVALID for each in found)


def _usable_elsewhere(
    entry: InstanceEntry, every: Sequence[Case], found: Sequence[Instance], filling: Config
) -> bool:
    """On the target that it is written for, or on those that its list is offered on if the run has none of them."""
    judged = {each.arch for each in found}
    offered = frozenset[str]().union(*[case.registered or () for case in every])
    others = {entry.home} | (offered if judged.isdisjoint(offered) else set())
    return any(
        _any_usable(verdicts(entry, cases, filling | {"arch": arch}))
        for arch in sorted(filter(None, others - judged))
        if (cases := built_for(every, arch))
    )


class _Spread(NamedTuple):
    """The names by which rules can tell some cases apart, those that are not given otherwise, and each case's values of these."""

    telling: tuple[str, ...]
    varied: tuple[str, ...]
    rows: list[Values]


def _spread(model: Model, cases: Sequence[Case], more: Config) -> _Spread:
    named = reduce(ior, map(attrgetter("values"), cases), dict[str, Value]())
    telling = tuple(filter(model.kernel_inputs.__contains__, named))
    varied = tuple(name for name in telling if name not in more)
    return _Spread(telling, varied, [tuple(map(case.values.get, varied)) for case in cases])


def verdicts(
    entry: InstanceEntry, cases: Sequence[Case], more: Config, spread: _Spread | None = None
) -> list[Instance]:
    """The verdict that decides, and one for each further instantiation that fails.

    Any fault counts, with two exceptions. A target needs to be able to use only one of the kernels. And guessed
    values say nothing about the entry if they break a rule all by themselves, or are of a kind that it is not written for.
    """
    model = entry.model
    if len(cases) == 1:
        return [_judged(entry, cases[0], more)]
    telling, varied, rows = spread or _spread(model, cases, more)
    kind = tuple if entry.completed else likeness(model, varied, entry.config | more)
    alike: dict[object, list[Case]] = {}
    for case, each in zip(cases, map(kind, rows), strict=True):
        alike.setdefault((each, case.guessed, not case.doubt, case.remarks), []).append(case)
    ranked = [(*_ranked(entry, same[0], more), same) for same in alike.values()]
    best = min(ranked, key=itemgetter(0))
    failing: dict[str, Case] = {}
    for case in [case for rank, _, same in ranked if rank == 0 for case in same]:
        failing.setdefault(case.via, case)
    found = [best[1], *(_judged(entry, case, more) for case in list(failing.values())[1:])]
    mixed = any(each.verdict != Verdict.INVALID for _, each, _ in ranked)
    for instance in found if best[1].verdict == Verdict.INVALID and mixed else ():
        case = instance.case or cases[0]
        which = " ".join(f"{name}={spell(case.values[name])}" for name in telling if name in case.values)
        first = instance.findings[0]
        instance.findings[0] = replace(first, message=f"With {which}{_where(case)}: {first.message}")
    return found


def _where(case: Case) -> str:
    return f", from {os.path.basename(case.places[0][0])}:{case.places[0][1]}" if case.places else ""


def _judged(entry: InstanceEntry, case: Case, more: Config) -> Instance:
    return _qualified(entry, case, check(entry.model, entry.whole(case.values | more)))


def _ranked(entry: InstanceEntry, case: Case, more: Config) -> tuple[int, Instance]:
    """A guess that says nothing stays last, though a doubt makes it unknown."""
    instance = check(entry.model, entry.whole(case.values | more))
    instance.case = case
    idle = case.doubt and not case.remarks and _rank(entry.model, instance) == _IDLE_GUESS
    instance = _qualified(entry, case, instance)
    return _IDLE_GUESS if idle else _rank(entry.model, instance), instance


def _qualified(entry: InstanceEntry, case: Case, instance: Instance) -> Instance:
    """With what the reader knows of the case."""
    instance.case = case
    if (
        instance.verdict == Verdict.INVALID
        and case.doubt
        and not only_per_target(entry.model, instance)
        and (doubt := case.doubt())
    ):
        rule = next(each.rule for each in instance.findings if each.effect in FAULTS)
        message = f"It would break {rule}, but may never be compiled: {doubt}."
        instance.verdict = Verdict.UNKNOWN
        instance.findings = [Finding("unresolved-argument", Effect.UNKNOWN, message)]
    if case.remarks:
        instance.add(case.remarks)
    return instance


def _rank(model: Model, instance: Instance) -> int:
    guessed = instance.case.guessed if instance.case else None
    if instance.verdict == Verdict.UNKNOWN:
        return 3 if guessed and guessed >= model.parameters.keys() else 1
    if instance.verdict == Verdict.VALID:
        return 2
    rules = [model.all_rules.get(each.rule) for each in instance.findings if each.effect in FAULTS]
    if guessed:
        of_kind = _of_kind(model, guessed)
        for rule in filter(None, rules):
            if model.inputs(rule.require) - {"variant"} <= guessed or model.inputs(rule.holds) & of_kind:
                return _IDLE_GUESS
    return 3 if only_per_target(model, instance) else 0


def _of_kind(model: Model, guessed: frozenset[str]) -> set[str]:
    """The guessed parameters that say the kind, and those that follow from one of them."""
    kind = guessed.intersection(model.kind)
    return {
        name
        for name in guessed
        if name in kind or (name in model.defaults and model.defaults[name].names & kind)
    }


def only_per_target(model: Model, instance: Instance) -> bool:
    rules = [model.all_rules.get(each.rule) for each in instance.findings if each.effect in FAULTS]
    return bool(rules) and all(rule and rule.per_target for rule in rules)
