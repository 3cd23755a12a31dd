"""Is there a problem in these ranges that no instance can run?

Z3 proposes a problem. If some instance runs it, all that this instance runs is excluded, as a formula over the
sizes, and Z3 is asked again. So a long list costs only as many rounds as it has instances that matter.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from ..answers import Coverage, Gaps
from ..engines.joint import Joint, not_all
from ..engines.smt.decide import find
from ..engines.system import Constraint, System, constraints, validity
from ..entries import Case, InstanceEntry, UnmodelledEntry
from ..errors import InputError, Undecided
from ..expr.nodes import BOOL, Node, Value, conjunction, negate, spell
from ..linting.instances import Defaults
from ..linting.kinds import followed, followers, kind_of
from ..model.model import Model
from ..model.parameter import Domain, spell_domain
from ..results import Applicability, Config, Instance
from ..search.check import check
from ..search.space import Search
from ..terms import Effect, Verdict
from .applicable import Listed, nearest_instance, uninstantiated
from .offered import Offer, may_serve

_MOST_VALUES = 4096
Kind = tuple[tuple[str, Value], ...]


class _Kernel(NamedTuple):
    """It is `guessed` if its list is a template that nothing instantiates with these values."""

    entry: InstanceEntry
    config: Config
    guessed: bool = False


def gaps(entries: list[Listed], given: Mapping[str, object], defaults: Defaults, timeout: float) -> Gaps:
    deadline, result = time.monotonic() + timeout, Gaps()
    unmodelled = [(each, defaults.unmodelled(each)) for each in entries if isinstance(each, UnmodelledEntry)]
    result.not_modelled = sum(bool(instances) for _, instances in unmodelled)
    wanted = _ranges({each.model for each in entries if isinstance(each, InstanceEntry)}, given)
    aside = Counter[str]()
    groups = by_kind(entries, wanted, defaults, aside)
    result.notes += [f"not counted: {count:,} more. {reason}" for reason, count in aside.items()]
    for (operation, kind), kernels in groups.items():
        coverage = _Cover(kernels, wanted[kernels[0].entry.model], deadline).coverage(operation, dict(kind))
        result.kinds.append(coverage)
    result.kinds += _absent(groups, wanted, defaults)
    for coverage in result.kinds:
        asked = {name: (value,) for name, value in coverage.kind.items()}
        beyond = {
            each.arch
            for entry, instances in unmodelled
            if may_serve(entry, [coverage.operation], asked)
            for each in instances
        }
        if coverage.result == "gap" and beyond & {None, coverage.kind.get("arch")}:
            coverage.result = "undecided"
            coverage.undecided = "only instances that are not modelled could run this problem"
    return result


def by_kind(
    entries: list[Listed],
    wanted: Mapping[Model, Mapping[str, Domain]],
    defaults: Defaults,
    aside: Counter[str],
) -> dict[tuple[str, Kind], list[_Kernel]]:
    """The kernels that are asked about, by operation, target and kind. A kernel runs only problems of its own.

    `aside` counts those that no caller is offered, by their reason.
    """
    offer = Offer(entries, {model.name: given for model, given in wanted.items()})
    groups: dict[tuple[str, Kind], list[_Kernel]] = defaultdict(list)
    always = {model: _always_named(model, wanted) for model in wanted}
    asked = {model: _asked(model, wanted[model], defaults) for model in wanted}
    for entry in entries:
        if isinstance(entry, InstanceEntry) and (model := entry.model) in wanted:
            for case, kernel in _kernels(entry, defaults):
                if not _is_asked(model, kernel.config, asked[model]):
                    continue
                if objection := offer.objection(model, case, kernel.config):
                    aside[objection.message] += 1
                else:
                    kind = {name: kernel.config[name] for name in _target(model)}
                    kind |= kind_of(model, kernel.config, always[model])
                    groups[model.operation, tuple(kind.items())].append(kernel)
    return groups


def _target(model: Model) -> list[str]:
    return [model.target.name] if model.target else []


def _always_named(model: Model, wanted: Mapping[Model, Mapping[str, Domain]]) -> set[str]:
    """What is asked for, and what every model of the operation has in its kind, so that their kinds compare."""
    kinds = [set(each.kind) - followers(each).keys() for each in wanted if each.operation == model.operation]
    return set.intersection(*kinds) | wanted[model].keys()


def _asked(model: Model, given: Mapping[str, Domain], defaults: Defaults) -> dict[str, Domain]:
    return {name: each for name, each in {**defaults.of(model), **given}.items() if name not in model.problem}


def _is_asked(model: Model, config: Config, asked: Mapping[str, Domain]) -> bool:
    if not all(config.get(name) in values for name, values in asked.items()):
        return False
    implied = followed(model, {name: config[name] for name in asked})
    return all(config.get(name) == value for name, value in implied.items())


def _ranges(models: set[Model], given: Mapping[str, object]) -> dict[Model, dict[str, Domain]]:
    """The ranges in the spelling of each model that takes them. If none does, the first objection is raised."""
    wanted, objections = {}, []
    for model in sorted(models, key=lambda each: each.name):
        try:
            wanted[model] = model.read_many(given)
        except InputError as error:
            objections.append(error)
    if objections and not wanted:
        raise objections[0]
    return wanted


def _kernels(entry: InstanceEntry, defaults: Defaults) -> Iterator[tuple[Case, _Kernel]]:
    model = entry.model
    own = {name: value for name, value in entry.config.items() if name not in model.problem}
    for filling in defaults.fillings(model, own):
        for case in entry.cases_for((own | filling).get("arch")):
            whole = model.with_defaults(entry.whole(own | filling | case.values))
            config = {name: value for name, value in whole.items() if name not in model.problem}
            yield case, _Kernel(entry, config, bool(case.guessed))


def _absent(
    groups: Mapping[tuple[str, Kind], list[_Kernel]],
    wanted: dict[Model, dict[str, Domain]],
    defaults: Defaults,
) -> Iterator[Coverage]:
    """Each combination of target, type and so on that is asked for and that no instance has is a gap for every problem."""
    for operation, model in {each.operation: each for each in reversed(wanted)}.items():
        held = [dict(kind) for name, kind in groups if name == operation]
        asked = _asked(model, wanted[model], defaults)
        for name in _target(model):
            asked.setdefault(
                name, tuple(dict.fromkeys(dict(kind)[name] for _, kind in groups if name in dict(kind)))
            )
        names = [name for name in (*_target(model), *model.kind) if asked.get(name)]
        sizes = _sizes(model, wanted[model], {})
        for values in product(*(asked[name] for name in names)) if names else ():
            kind = dict(zip(names, values, strict=True))
            if not any(kind.items() <= each.items() for each in held):
                witness = kind | {size: each[0] for size, each in sizes.items()}
                yield Coverage(operation, kind, sizes, 0, "gap", witness)


def _sizes(model: Model, given: Mapping[str, Domain], kind: Config) -> dict[str, Domain]:
    """A size that is not given has its default, or else any legal value."""
    lacking = model.lacking(kind | {name: values[0] for name, values in given.items()}, with_problem=True)
    return {
        name: given.get(name) or each.legal
        for name, each in model.parameters.items()
        if name in model.problem and (name in given or name in lacking)
    }


def _judge(kernel: _Kernel, problem: Config) -> Instance:
    instance = check(kernel.entry.model, kernel.config | problem)
    return uninstantiated(instance) if kernel.guessed and instance.verdict == Verdict.VALID else instance


class _Cover:
    def __init__(self, kernels: list[_Kernel], given: Mapping[str, Domain], deadline: float) -> None:
        self.kernels = kernels
        self.deadline = deadline
        self.model = kernels[0].entry.model
        self.sizes = _sizes(self.model, given, kernels[0].config)
        self.joint = Joint({name: self.sizes[name] for name in self.model.order if name in self.sizes})
        sense = constraints(
            (rule for rule in self.model.rules if rule.effect == Effect.BAD_INPUT), lenient=True
        )
        self.sensible = self.joint.add(self._system(kernels[0], sense))

    def _system(self, kernel: _Kernel, required: list[Constraint]) -> System:
        domains = {name: (value,) for name, value in kernel.config.items()}
        return System.of(kernel.entry.model, {**domains, **self.sizes}, required)

    def coverage(self, operation: str, kind: Config) -> Coverage:
        result = Coverage(operation, kind, self.sizes, len(self.kernels), "covered")
        try:
            if find(self.joint.system(self.sensible), self.deadline) is None:
                ranges = " ".join(f"{name}={spell_domain(values)}" for name, values in self.sizes.items())
                raise InputError(
                    f"no problem in these ranges makes sense; is the filter larger than the image? {ranges}"
                )
            if (problem := self._uncovered((Verdict.VALID,))) is None:
                return result
            result.result = "gap"
            if any(each.verdict == Verdict.UNKNOWN for each in self._judged(problem, operation).instances):
                if (definite := self._uncovered((Verdict.VALID, Verdict.UNKNOWN))) is None:
                    result.result = "undecided"
                    result.undecided = "only instances whose verdict is unknown could run this problem"
                    if all(each.guessed for each in self.kernels):
                        result.undecided = (
                            "the list is a template, and nothing instantiates it in these files"
                        )
                problem = definite or problem
            result.witness, result.reasons = kind | problem, self._judged(problem, operation)
        except Undecided as error:
            result.result, result.undecided = "undecided", str(error)
            return result
        self._close(result, result.reasons)
        result.uncovered = self._each_value()
        return result

    def _each_value(self) -> dict[str, Domain]:
        varied = [name for name, values in self.sizes.items() if len(values) > 1]
        if len(varied) != 1 or len(self.sizes[name := varied[0]]) > _MOST_VALUES:
            return {}
        problem, found = {size: values[0] for size, values in self.sizes.items()}, []
        kernels = [each for each in self.kernels if not each.guessed]
        for value in self.sizes[name]:
            if time.monotonic() >= self.deadline:
                return {}
            with suppress(InputError):  # such a problem makes no sense
                if not any(
                    _judge(each, problem | {name: value}).verdict == Verdict.VALID for each in kernels
                ):
                    found.append(value)
        return {name: tuple(found)}

    def _judged(self, problem: Config, operation: str) -> Applicability:
        judged = Applicability(problem, [operation])
        for kernel in self.kernels:
            judged.instances.append(instance := _judge(kernel, problem))
            instance.path, instance.line = kernel.entry.path, kernel.entry.line
        return judged

    def _close(self, result: Coverage, reasons: Applicability) -> None:
        models = {each.entry.model.name: each.entry.model for each in self.kernels}
        try:
            reasons.nearest = nearest = nearest_instance(reasons.instances, models, self.deadline)
        except Undecided as error:
            reasons.undecided = str(error)
            return
        if nearest and nearest.repairs:
            model = models[str(nearest.instance.model)]
            config = nearest.instance.config | nearest.repairs[0]
            kernel = {name: config[name] for name in config if name not in model.problem}
            result.closing = {"model": model.name, **model.without_defaults(kernel)}

    def _uncovered(self, covering: tuple[str, ...]) -> Config | None:
        """The smallest problem, as far as that is cheap, on which no kernel has one of these verdicts."""
        required, used, smallest = list(self.sensible), set[int](), False
        while (point := find(self.joint.system(required), self.deadline, smallest=smallest)) is not None:
            problem = {name: values[0] for name, values in self.sizes.items()} | point
            running = [
                index
                for index, kernel in enumerate(self.kernels)
                if _judge(kernel, problem).verdict in covering
            ]
            if not running and smallest:
                return problem
            if used.intersection(running):
                raise AssertionError(
                    f"the engines disagree on {' '.join(map(spell, problem.values()))}; please report this"
                )
            smallest = smallest or not running
            for index in running[:1]:
                used.add(index)
                required.append(
                    self._refuses(self.kernels[index], f"kernel {index}", Verdict.UNKNOWN in covering)
                )
        return None

    def _refuses(self, kernel: _Kernel, label: str, definitely: bool) -> Constraint:
        model = kernel.entry.model
        if not definitely:
            return not_all(label, self.joint.add(self._system(kernel, validity(model.rules))))
        possible = self.joint.add(self._system(kernel, Search(model, self.sizes).possible()))
        total = [
            Node("or", BOOL, (negate(Node("defined", BOOL, (each.expr,))), each.expr)) for each in possible
        ]
        return Constraint(label, negate(conjunction(total)))
