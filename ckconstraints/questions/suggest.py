"""Which valid kernels are most worth trying?"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import inf
from typing import NamedTuple

from ..answers import Suggestion
from ..engines.compiled.diagram import Diagram
from ..engines.limit import check_time
from ..engines.reliance import early
from ..engines.system import Constraint
from ..entries import InstanceEntry, Problem
from ..linting.instances import Defaults
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config, Instance
from ..search.check import check
from ..search.estimate import TIME, estimates, meter, on_device, with_estimates
from ..search.expert import Expert, opened
from ..search.replay import replay
from ..search.space import Search
from ..terms import Verdict
from .applicable import Listed, judge_entry, read_for
from .offered import Offer

_SAMPLE = 2000
"""How many points of a space are ranked, where its shapes give none."""


class Timed(NamedTuple):
    """A valid instance. One with no estimate takes forever, and so comes last."""

    time: float
    model: Model
    instance: Instance
    entry: InstanceEntry | None = None

    @property
    def contest(self) -> tuple[object, ...]:
        """Equal for kernels that can take each other's place."""
        return (self.instance.arch, *map(self.instance.config.get, in_series(self.model)))

    @property
    def kernel(self) -> tuple[object, ...]:
        """Equal for one kernel on any problem. A list's line is one kernel, though its wrapper pads to suit."""
        config = self.instance.config
        if self.entry and self.entry.path:
            return (self.entry.path, self.entry.line, *self.contest, *map(config.get, self.model.tuning.tile))
        return (self.model.name, *(value for name, value in config.items() if name not in self.model.problem))


def in_series(model: Model) -> list[str]:
    """The parameters for each of whose values a problem needs a kernel, such as the stage of a mixture of experts."""
    return [str(name) for (name,) in model.tables["in_series"].rows] if "in_series" in model.tables else []


def contests(found: Iterable[Timed]) -> list[list[Timed]]:
    groups: dict[tuple[object, ...], list[Timed]] = {}
    for each in found:
        groups.setdefault(each.contest, []).append(each)
    return [groups[key] for key in sorted(groups, key=str)]


def _timed(model: Model, instance: Instance, entry: InstanceEntry | None = None) -> Timed:
    config = instance.config
    time = meter(model, TIME)(model.tuning.typical | config if model.problem.isdisjoint(config) else config)
    return Timed(inf if time is None else time, model, instance, entry)


def in_space(
    model: Model, given: Mapping[str, Domain], conditions: Sequence[Constraint], top: int
) -> tuple[list[Timed], Search]:
    """The best of a model's space on one target, and the space."""
    search = opened(model, given, conditions, sized=not model.problem.isdisjoint(given))
    valid = Diagram(early(search.system())).points(search.config((), ()))
    # The search for the best is slow to find that there is none.
    if configs := list(islice(valid, min(top, 1))):
        configs = Expert(search).best(top) or [*configs, *islice(valid, _SAMPLE - 1)]
    for config in configs:
        replay(search, config)
    return _distinct([_timed(model, check(model, config)) for config in configs])[:top], search


def in_lists(
    entries: Sequence[Listed], problem: Problem, defaults: Defaults, devices: Collection[str]
) -> tuple[Config, list[Timed], int]:
    """The problem, each instance that can run it with its best split, best first, and how many cannot be judged."""
    instances = [entry for entry in entries if isinstance(entry, InstanceEntry)]
    models = {entry.model.name: entry.model for entry in instances}
    sized = any(not each.problem.isdisjoint(problem.values) for each in models.values())
    wanted = read_for(models.values(), problem, sized)
    offer = Offer(entries, wanted)
    found, unknown = [], len(entries) - len(instances)
    for entry in [entry for entry in instances if entry.model.name in wanted]:
        check_time()
        verdicts = set()
        for split in _splits(entry.model, wanted[entry.model.name]):
            for instance in judge_entry(entry, split, problem, defaults, offer):
                verdicts.add(instance.verdict)
                if instance.verdict == Verdict.VALID:
                    instance.path, instance.line = entry.path, entry.line
                    found.append(_timed(on_device(entry.model, instance.arch, devices), instance, entry))
        unknown += Verdict.UNKNOWN in verdicts and Verdict.VALID not in verdicts
    return next(iter(wanted.values()), {}), _distinct(found), unknown


def _splits(model: Model, problem: Config) -> Iterator[Config]:
    """The problem with each choice that is the tuner's to make, such as split-K."""
    sized = not model.problem.isdisjoint(problem)
    choices = {
        name: each
        for name, each in model.tuning.search.items()
        if sized and name in model.problem - problem.keys()
    }
    return (problem | dict(zip(choices, values, strict=True)) for values in product(*choices.values()))


def _distinct(found: list[Timed]) -> list[Timed]:
    """Best first, each kernel once."""
    kernels: dict[tuple[object, ...], Timed] = {}
    for each in sorted(found, key=lambda each: each.time):
        kernels.setdefault(each.kernel, each)
    return list(kernels.values())


def meeting(found: list[Timed], conditions: Mapping[str, Sequence[Constraint]]) -> list[Timed]:
    """Those that meet their model's conditions."""
    return [
        each
        for each in found
        if all(
            wish.met(with_estimates(each.model, each.instance.config)) for wish in conditions[each.model.name]
        )
    ]


def suggestion(found: Timed) -> Suggestion:
    model, instance = found.model, found.instance
    known = with_estimates(model, instance.config)
    result = Suggestion(
        instance.model,
        instance.arch,
        instance.verdict,
        instance.config,
        instance.findings,
        instance.properties,
    )
    result.path, result.line, result.entry = instance.path, instance.line, found.entry
    result.estimates, result.checked = estimates(known), known.get("order_checked") is True
    if found.time == inf:
        result.reason = "its time has no estimate"
    elif model.tuning.reason:
        unsized = model.problem.isdisjoint(instance.config)
        known = with_estimates(model, model.tuning.typical | instance.config) if unsized else known
        result.reason = ("on a large problem, " if unsized else "") + model.tuning.reason.render(known)
    return result
