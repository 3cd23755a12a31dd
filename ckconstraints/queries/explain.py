"""Why is this invalid, and what is the smallest fix?"""

import time
from collections.abc import Collection, Mapping

from ..engines import compiled
from ..errors import Undecided
from ..expr.nodes import Value
from ..model.model import FAULTS, Model
from ..model.parameter import Domain
from ..results import Explanation
from .check import check
from .space import Search, missing


def explain(
    model: Model, config: Mapping[str, Value], timeout: float, pinned: Collection[str] = ()
) -> Explanation:
    model.require_target(config)
    judged = check(model, config, derivations=True)
    known = compiled.run(model, config).known()
    result = Explanation(
        judged.model, judged.arch, judged.verdict, judged.config, judged.findings, judged.properties
    )
    result.derived = {name: known[name] for name in model.derived if name in known}
    result.headline = [name for name in model.headline if name in known]
    deadline = time.monotonic() + timeout
    try:
        unmodelled = any(
            each.effect == "unknown" and each.rule != "missing-input" for each in result.findings
        )
        if missing(model, config) and not unmodelled:
            _complete(model, config, result, deadline)
        if result.verdict == "invalid":
            from .repair import repairs

            result.repairs = repairs(model, config, deadline, pinned)
    except Undecided as error:
        result.undecided = str(error)
    return result


def _complete(model: Model, config: Mapping[str, Value], result: Explanation, deadline: float) -> None:
    from .conflict import Completer

    lacking = missing(model, config)
    choices: dict[str, Domain] = {name: (config[name],) for name in model.parameters if name in config}
    completer = Completer(
        Search(model, choices | {name: model.parameters[name].legal for name in lacking}), deadline
    )
    if result.verdict != "invalid" and (point := completer.complete(choices)) is not None:
        result.completion = {name: point[name] for name in lacking}
        return
    result.conflict = completer.conflict(choices)
    if result.verdict != "invalid":
        faults = [each for each in result.conflict.findings if each.effect in FAULTS]
        result.verdict = "invalid" if faults else "unknown"
        result.findings = faults or result.conflict.findings or result.findings
