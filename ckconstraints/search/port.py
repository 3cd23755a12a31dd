"""Move a kernel to the template that is written for its target."""

from collections.abc import Collection, Mapping

from ..expr.nodes import Value
from ..model.model import Model
from ..results import Config
from ..terms import Verdict
from .check import check


def template_change(model: Model, config: Mapping[str, Value]) -> Config:
    """The other variant that the model's `ports` name for this one on this target, if any."""
    if "ports" not in model.tables or not model.target:
        return {}
    whole = model.with_defaults(config)
    isa = model.tables["targets"].rows.get((whole.get(model.target.name, ""),), {}).get("isa", "")
    row = model.tables["ports"].rows.get((whole["variant"], isa))
    return {"variant": row["to"]} if row else {}


def port(
    model: Model, config: Mapping[str, Value], deadline: float, pinned: Collection[str]
) -> Config | None:
    """The fewest changes that make the kernel valid as that template."""
    from .repair import repairs

    if not (change := template_change(model, config)):
        return None
    moved = {**config, **change}
    if model.lacking(moved):
        return None
    if check(model, moved).verdict == Verdict.VALID:
        return change
    return next((change | each for each in repairs(model, moved, deadline, pinned)), None)
