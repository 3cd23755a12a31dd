"""Where a rule's evidence holds. A kernel that was compiled says nothing of another template or target family."""

import csv
from collections.abc import Mapping
from functools import cache

from ..expr.nodes import Value
from .files import SHIPPED
from .model import Model, Rule

SCOPE_FILE = SHIPPED / "evidence.csv"
"""Generated from the rows in tests/data."""
COLUMNS = ("model", "rule", "evidence", "variant", "family")
MEASURED = ("compiled", "executed")


def scope_of(model: Model, config: Mapping[str, Value]) -> tuple[str, str]:
    """The template among the model's, and the target's family."""
    targets = model.target and model.target.type.table
    row = targets.rows.get((config.get(model.target.name, ""),)) if targets and model.target else None
    return str(config.get("variant", "")), str(row.get("dispatch", "")) if row else ""


@cache
def _measured() -> frozenset[tuple[str, ...]]:
    with SCOPE_FILE.open(newline="") as file:
        return frozenset(map(tuple, csv.reader(file)))


def evidence(model: Model, rule: Rule, scope: tuple[str, str]) -> tuple[str, ...]:
    """Outside its scope, a shipped rule was only read. A user's rule keeps what it says."""
    if set(rule.evidence).isdisjoint(MEASURED) or not rule.shipped:
        return rule.evidence
    kinds = [
        kind if kind not in MEASURED or (model.name, rule.id, kind, *scope) in _measured() else "read"
        for kind in rule.evidence
    ]
    return tuple(sorted(set(kinds), key=lambda kind: (kind == "read", kinds.index(kind))))


def measured_on(rule: Rule, models: list[str]) -> list[dict[str, str]]:
    """Each template and target family on which the rule was compiled or executed."""
    return [
        dict(zip(COLUMNS, row, strict=True))
        for row in sorted(_measured())
        if row[1] == rule.id and row[0] in models
    ]
