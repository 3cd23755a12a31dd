"""Which of these instances can run a problem, and why not the others?"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..entries import Entry, InstanceEntry, Problem, SpaceEntry, UnmodelledEntry
from ..errors import InputError, Undecided
from ..expr.nodes import Value, spell
from ..linting.instances import Defaults
from ..linting.kinds import followed
from ..model.model import Model
from ..results import Applicability, Config, Finding, Instance, Nearest
from ..search.check import check, target_of
from ..terms import FAULTS, Effect, Verdict
from .offered import ASIDE, OTHER, Offer, may_serve

_MOST_TRIED = 6
"""How many of the instances with the fewest faults are repaired, in the search for the nearest."""

Listed = InstanceEntry | UnmodelledEntry


def listed(entries: Iterable[Entry], errors: list[InputError]) -> list[Listed]:
    """The entries that are instances. What is unreadable, or is a search space, goes to `errors`."""
    found: list[Listed] = []
    for entry in entries:
        if isinstance(entry, SpaceEntry):
            errors.append(
                InputError(
                    "this is a search space, not a list; use enumerate --space", entry.path, entry.line
                )
            )
        elif isinstance(entry, InputError):
            errors.append(entry)
        elif isinstance(entry, InstanceEntry) or not entry.back_end:
            found.append(entry)
    return found


def applicable(entries: list[Listed], problem: Problem, defaults: Defaults, timeout: float) -> Applicability:
    models = {entry.model.name: entry.model for entry in entries if isinstance(entry, InstanceEntry)}
    wanted = read_for(models.values(), problem)
    result = Applicability(
        next(iter(wanted.values()), {}), problem.operations, path=problem.path, line=problem.line
    )
    offer = Offer(entries, wanted)
    for entry in entries:
        if isinstance(entry, UnmodelledEntry):
            result.instances += _unmodelled(entry, wanted, models, defaults)
            continue
        for instance in judge_entry(entry, wanted.get(entry.model.name), problem, defaults, offer):
            instance.path, instance.line = entry.path, entry.line
            result.instances.append(instance)
    steps = _steps(result.instances, models)
    stuck = {
        step: group
        for step, group in steps.items()
        if not any(each.verdict == Verdict.VALID for each in group)
    }
    result.unserved = [dict([step]) for step in stuck]
    if not result.runnable:
        try:
            near = [each for group in stuck.values() for each in group] or result.instances
            result.nearest = nearest_instance(near, models, time.monotonic() + timeout)
        except Undecided as error:
            result.undecided = str(error)
    return result


def _unmodelled(
    entry: UnmodelledEntry, wanted: dict[str, Config], models: dict[str, Model], defaults: Defaults
) -> list[Instance]:
    found = defaults.unmodelled(entry)
    values = {name: (value,) for each in wanted.values() for name, value in each.items()}
    if not wanted or may_serve(entry, {models[name].operation for name in wanted}, values):
        return found
    reason = Finding(
        OTHER, Effect.UNSUPPORTED, "It is not modelled, and is in no list for this kind of problem."
    )
    return [replace(each, verdict=Verdict.INVALID, findings=[reason], template=None) for each in found]


def _steps(instances: list[Instance], models: dict[str, Model]) -> dict[tuple[str, Value], list[Instance]]:
    """The instances that serve this kind of problem, by the step of the operation that they are."""
    steps: dict[tuple[str, Value], list[Instance]] = {}
    for each in instances:
        table = models[each.model].tables.get("in_series") if each.model else None
        if table and all(finding.rule not in ASIDE for finding in each.findings):
            for name in [str(name) for (name,) in table.rows if name in each.config]:
                steps.setdefault((name, each.config[name]), []).append(each)
    return steps


def read_for(models: Iterable[Model], problem: Problem, sized: bool = True) -> dict[str, Config]:
    """The problem in the spelling of each model that takes it. If none does, the first objection is raised."""
    wanted, objections = {}, []
    for model in models:
        if not problem.operations or model.operation in problem.operations:
            try:
                values = model.read(problem.values)
                # A third dimension is needed by some instances only; those become unknown.
                if lacking := [
                    name for name in model.lacking(values, with_problem=sized) if name in model.problem
                ]:
                    raise InputError(f"the problem lacks {', '.join(lacking)}")
                wanted[model.name] = values
            except InputError as error:
                objections.append(error)
    if objections and not wanted:
        raise objections[0]
    return wanted


def judge_entry(
    entry: InstanceEntry, wanted: Config | None, problem: Problem, defaults: Defaults, offer: Offer
) -> Iterator[Instance]:
    model = entry.model
    own = {name: value for name, value in entry.config.items() if name not in model.problem}
    for filling in defaults.fillings(model, own):
        cases = entry.cases_for((own | filling).get("arch"))
        configs = [followed(model, own | filling | case.values) for case in cases]
        if wanted is None:
            asked = f"is {' or '.join(problem.operations)}" if problem.operations else "has other sizes"
            message = f"The instance is for {model.operation}, and the problem {asked}."
            yield from (_other(model, each, message) for each in configs[:1])
            continue
        implied = followed(model, wanted)
        differing = [
            [name for name in implied if each.get(name, implied[name]) != implied[name]] for each in configs
        ]
        guesses, aside, offered = [], [], False
        for case, config, names in zip(cases, configs, differing, strict=True):
            if not names and (objection := offer.objection(model, case, config)):
                aside.append(replace(_other(model, config, ""), findings=[objection]))
            elif not names:
                offered = True
                whole = entry.whole(config | wanted)
                instance = check(
                    model,
                    {name: whole[name] for name in whole if name in wanted or name not in model.problem},
                )
                if case.guessed:
                    guesses.append(instance)
                else:
                    yield instance
        if guesses:
            yield _of_guesses(guesses, len(guesses) == len(cases))
        yield from () if offered else aside[:1]
        if cases and all(differing):
            name = differing[0][0]
            message = (
                f"The instance has {name}={spell(configs[0][name])}, and the problem {spell(implied[name])}."
            )
            yield _other(model, configs[0], message)


def _of_guesses(guesses: list[Instance], every: bool) -> Instance:
    """One verdict for a line of a list that nothing instantiates. It is definite if each value would give it."""
    best = min(
        guesses, key=lambda each: (Verdict.VALID, Verdict.UNKNOWN, Verdict.INVALID).index(each.verdict)
    )
    sure = every and all(each.verdict == Verdict.VALID for each in guesses)
    return uninstantiated(best) if best.verdict == Verdict.VALID and not sure else best


def uninstantiated(instance: Instance) -> Instance:
    message = "Its list is a template, and nothing instantiates it in these files; add a file that does."
    return replace(
        instance, verdict=Verdict.UNKNOWN, findings=[Finding("unresolved-argument", Effect.UNKNOWN, message)]
    )


def _other(model: Model, config: Config, message: str) -> Instance:
    return Instance(
        model.name,
        target_of(model, config),
        Verdict.INVALID,
        config,
        [Finding(OTHER, Effect.UNSUPPORTED, message)],
    )


def nearest_instance(instances: list[Instance], models: dict[str, Model], deadline: float) -> Nearest | None:
    from ..search.repair import repairs

    def faults(instance: Instance) -> list[Finding]:
        return [each for each in instance.findings if each.effect in FAULTS]

    near = [
        each for each in instances if each.verdict == Verdict.INVALID and faults(each)[0].rule not in ASIDE
    ]
    best = None
    for instance in sorted(near, key=lambda each: len(faults(each)))[:_MOST_TRIED]:
        found = repairs(models[str(instance.model)], instance.config, deadline)
        if best is None or (found and (not best.repairs or len(found[0]) < len(best.repairs[0]))):
            best = Nearest(instance, found)
        if found and len(found[0]) == 1:
            break
    return best
