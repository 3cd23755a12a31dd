"""Why is this invalid, and what is the smallest fix?"""

import time
from collections.abc import Collection, Mapping
from contextlib import suppress

from ..entries import Call, InstanceEntry, Instantiated
from ..errors import InputError, Undecided
from ..expr.nodes import Value
from ..linting.instances import decisive, only_per_target
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Explanation
from ..search.check import check
from ..search.estimate import estimate_steps, estimates, on_device, with_estimates
from ..search.port import port
from ..search.repair import repairs
from ..search.space import Search
from ..terms import FAULTS, Effect, Verdict


def explain_entry(
    entry: InstanceEntry,
    given: Mapping[str, Domain],
    keep: Collection[str],
    timeout: float,
    devices: Collection[str] = (),
) -> list[Explanation]:
    """Once for each target. Of several kernels that the entry stands for, the one that decides its verdict."""
    model = entry.model
    target = model.target.name if model.target else ""
    if several := [name for name, each in given.items() if len(each) > 1 and name != target]:
        raise InputError(f"explain takes one value of {several[0]}; enumerate takes several")
    values = {name: each[0] for name, each in given.items()}
    pinned = {model.parameter(name).name for name in keep}
    if entry.written and isinstance(entry.written, Call):
        pinned |= values.keys() | (model.parameters.keys() - entry.written.changeable())
    results = []
    for more in [values | {target: each} for each in given.get(target, ())] or [values]:
        model.require_target([*entry.config, *more])
        cases = entry.cases_for((entry.config | more).get(target)) or entry.cases
        case = (decisive(entry, cases, more)[0] if cases[1:] else cases[0]).values
        whole = entry.whole(case | more)
        result = explain(on_device(model, whole.get(target), devices), whole, timeout, pinned)
        result.path, result.line = entry.path, entry.line
        if isinstance(entry.written, Call):
            result.arguments = entry.written.arguments()
            own = entry.whole(case)
            changed = {
                name: value for name, value in values.items() if name != target and name not in model.problem
            }
            movable = (
                isinstance(entry.written, Instantiated)
                and entry.written.is_whole()
                and "variant" not in given
            )
            if movable and only_per_target(model, result):
                with suppress(Undecided):
                    result.repairs[:0] = filter(
                        None, [port(model, whole, time.monotonic() + timeout, pinned)]
                    )
            result.repair_lines = [entry.written.rewritten(own, changed | each) for each in result.repairs]
        results.append(result)
    return results


def explain(
    model: Model, config: Mapping[str, Value], timeout: float, pinned: Collection[str] = ()
) -> Explanation:
    model.require_target(config)
    judged = check(model, config, derivations=True)
    known = with_estimates(model, config)
    result = Explanation(
        judged.model, judged.arch, judged.verdict, judged.config, judged.findings, judged.properties
    )
    result.derived = {name: known[name] for name in model.derived if name in known}
    result.headline = [name for name in model.headline if name in known]
    if all(each.effect != Effect.COMPILE_ERROR for each in judged.findings):
        result.estimates = estimates(known)
        result.estimate_steps = estimate_steps(model, known) if result.estimates else ()
    deadline = time.monotonic() + timeout
    unmodelled = any(
        each.effect == Effect.UNKNOWN and each.rule != "missing-input" for each in result.findings
    )
    try:
        _solve(model, config, result, deadline, pinned, bool(model.lacking(config)) and not unmodelled)
    except Undecided as error:
        result.undecided = str(error)
    return result


def _solve(
    model: Model,
    config: Mapping[str, Value],
    result: Explanation,
    deadline: float,
    pinned: Collection[str],
    partial: bool,
) -> None:
    """Add the solver's part: a completion or a conflict for a partial configuration, and repairs."""
    if not partial:
        if result.verdict == Verdict.INVALID:
            result.repairs = repairs(model, config, deadline, pinned)
        return
    from ..search.conflict import Completer

    lacking, settled = model.lacking(config), result.verdict == Verdict.INVALID
    choices: dict[str, Domain] = {name: (config[name],) for name in model.parameters if name in config}
    search = Search(model, choices | {name: model.parameters[name].legal for name in lacking})
    completer = Completer(search, deadline)
    if not settled and (point := completer.complete(choices)) is not None:
        result.completion = {name: point[name] for name in lacking}
        return
    unmodelled = completer.unmodelled(choices)
    result.conflict = completer.conflict(choices)
    if unmodelled:
        result.conflict.findings = unmodelled
    faults = [each for each in result.conflict.findings if each.effect in FAULTS]
    # Another shape may complete it, unless a conflict was shown to hold for all.
    proved = not (completer.refuted and completer.refuted.shapes and result.conflict.shapes)
    if proved and not settled:
        result.verdict = Verdict.INVALID if faults else Verdict.UNKNOWN
        result.findings = faults or result.conflict.findings or result.findings
    if faults or settled:
        result.repairs = repairs(model, config, deadline, pinned)
        if result.repairs and proved and not settled:
            result.findings = Completer(search, deadline).illustrated(
                result.findings, choices, result.repairs[0]
            )
