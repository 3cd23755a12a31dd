"""Is there a problem in these ranges that no instance can run?

Z3 proposes a problem. If some instance runs it, all that this instance runs is excluded, as a formula over the
sizes, and Z3 is asked again. So a long list costs only as many rounds as it has instances that matter.
"""

import time
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..answers import Coverage, Gaps
from ..engines.joint import Joint, not_all
from ..engines.smt.decide import find
from ..engines.system import Constraint, System, constraints, validity
from ..entries import InstanceEntry, UnmodelledEntry
from ..errors import InputError, Undecided
from ..expr.nodes import BOOL, Node, Value, conjunction, negate, spell
from ..linting.instances import Defaults
from ..model.model import Model
from ..model.parameter import Domain, spell_domain
from ..results import Applicability, Config
from ..search.check import check
from ..search.space import Search
from ..terms import Effect, Verdict
from .applicable import Listed, nearest_instance

_KIND = ("arch", "dtype", "layout", "ndim_spatial")
"""A kernel runs only problems that agree with it in these, so each combination is covered by itself."""


class _Kernel(NamedTuple):
    entry: InstanceEntry
    config: Config


def gaps(entries: list[Listed], given: Mapping[str, object], defaults: Defaults, timeout: float) -> Gaps:
    deadline, result = time.monotonic() + timeout, Gaps()
    result.not_modelled = sum(
        isinstance(each, UnmodelledEntry) and bool(defaults.unmodelled(each)) for each in entries
    )
    wanted = _ranges({each.model for each in entries if isinstance(each, InstanceEntry)}, given)
    groups: dict[tuple[str, tuple[tuple[str, Value], ...]], list[_Kernel]] = defaultdict(list)
    for entry in entries:
        if isinstance(entry, InstanceEntry) and entry.model in wanted:
            for config in _configs(entry, defaults):
                if all(
                    config.get(name) in values
                    for name, values in wanted[entry.model].items()
                    if name not in entry.model.problem
                ):
                    kind = tuple((name, config[name]) for name in _KIND if name in config)
                    groups[entry.model.operation, kind].append(_Kernel(entry, config))
    for (operation, kind), kernels in groups.items():
        coverage = _Cover(kernels, wanted[kernels[0].entry.model], deadline).coverage(operation, dict(kind))
        result.kinds.append(coverage)
    result.kinds += _absent(result, wanted, defaults)
    return result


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


def _configs(entry: InstanceEntry, defaults: Defaults) -> list[Config]:
    model = entry.model
    own = {name: value for name, value in entry.config.items() if name not in model.problem}
    wholes = [
        model.with_defaults(entry.whole(own | filling | case.values))
        for filling in defaults.fillings(model, own)
        for case in entry.cases_for((own | filling).get("arch"))
    ]
    return [{name: value for name, value in each.items() if name not in model.problem} for each in wholes]


def _absent(result: Gaps, wanted: dict[Model, dict[str, Domain]], defaults: Defaults) -> list[Coverage]:
    """A target, type or layout that was asked for and that no instance has is a gap for every problem."""
    found: list[Coverage] = []
    for model, domains in list(wanted.items())[:1]:
        sizes = _sizes(model, domains, {})
        asked = defaults.of(model) | domains
        for name, value in [(key, each) for key in _KIND for each in asked.get(key, ())]:
            if not any(each.kind.get(name) == value for each in result.kinds):
                witness = {name: value} | {size: values[0] for size, values in sizes.items()}
                found.append(Coverage(model.operation, {name: value}, sizes, 0, "gap", witness))
    return found


def _sizes(model: Model, given: Mapping[str, Domain], kind: Config) -> dict[str, Domain]:
    """A size that is not given has its default, or else any legal value."""
    lacking = model.lacking(kind | {name: values[0] for name, values in given.items()}, with_problem=True)
    return {
        name: given.get(name) or each.legal
        for name, each in model.parameters.items()
        if name in model.problem and (name in given or name in lacking)
    }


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
                problem = definite or problem
            result.witness, result.reasons = kind | problem, self._judged(problem, operation)
        except Undecided as error:
            result.result, result.undecided = "undecided", str(error)
            return result
        self._close(result, result.reasons)
        return result

    def _judged(self, problem: Config, operation: str) -> Applicability:
        judged = Applicability(problem, [operation])
        for entry, config in self.kernels:
            judged.instances.append(instance := check(entry.model, config | problem))
            instance.path, instance.line = entry.path, entry.line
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
                for index, (entry, config) in enumerate(self.kernels)
                if check(entry.model, config | problem).verdict in covering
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
