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
from .space import Search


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
    unmodelled = any(each.effect == "unknown" and each.rule != "missing-input" for each in result.findings)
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
    if not partial and result.verdict != "invalid":
        return
    from .conflict import Completer
    from .repair import repairs

    if partial:
        lacking = model.lacking(config)
        choices: dict[str, Domain] = {name: (config[name],) for name in model.parameters if name in config}
        open_ = {name: model.parameters[name].legal for name in lacking}
        completer = Completer(Search(model, choices | open_), deadline)
        if result.verdict != "invalid" and (point := completer.complete(choices)) is not None:
            result.completion = {name: point[name] for name in lacking}
            return
        result.conflict = completer.conflict(choices)
        if result.verdict != "invalid":
            faults = [each for each in result.conflict.findings if each.effect in FAULTS]
            result.verdict = "invalid" if faults else "unknown"
            result.findings = faults or result.conflict.findings or result.findings
    if result.verdict == "invalid":
        result.repairs = repairs(model, config, deadline, pinned)
