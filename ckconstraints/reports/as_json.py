"""Results as JSON."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from ..errors import InputError
from ..model.parameter import spell_domain
from ..results import (
    Applicability,
    Conflict,
    Estimates,
    Explanation,
    Finding,
    Instance,
    Known,
    PairMap,
    Report,
    Space,
)
from ..terms import Verdict
from .basis import basis_data


def finding_data(finding: Finding) -> dict[str, Any]:
    data: dict[str, Any] = {"rule": finding.rule, "effect": finding.effect, "message": finding.message}
    extra = {
        "help": finding.help,
        "source": finding.source,
        "evidence": finding.evidence,
        "ends": finding.ends
        and {"date": finding.ends.day, "title": finding.ends.title, "source": finding.ends.source},
        "derivation": [asdict(step) for step in finding.derivation],
        "points": finding.points,
        "example": finding.example,
        "silenced": finding.silenced,
    }
    return data | {key: value for key, value in extra.items() if value}


def conflict_data(conflict: Conflict | None) -> dict[str, Any] | None:
    if conflict is None:
        return None
    choices = {
        name: each[0] if len(each) == 1 else spell_domain(each) for name, each in conflict.choices.items()
    }
    return {
        "choices": choices,
        "where": conflict.where,
        "minimal": conflict.minimal,
        "shapes": conflict.shapes,
        "findings": list(map(finding_data, conflict.findings)),
    }


def estimates_data(estimates: Estimates | None) -> dict[str, Any] | None:
    return (
        {key: value for key, value in asdict(estimates).items() if value is not None} if estimates else None
    )


def _common(result: Instance | Space) -> dict[str, Any]:
    data = {key: getattr(result, key) for key in ("path", "line", "model", "arch", "verdict", "config")}
    return data | {"findings": list(map(finding_data, result.findings))}


def instance_data(instance: Instance) -> dict[str, Any]:
    data = _common(instance) | {"properties": instance.properties}
    data |= {key: value for key in ("template", "tolerated") if (value := getattr(instance, key))}
    if isinstance(instance, Explanation):
        data["derived"] = instance.derived
        if instance.verdict == Verdict.INVALID or instance.repairs:
            data["repairs"] = instance.repairs
        extra = {
            "estimates": estimates_data(instance.estimates),
            "completion": instance.completion,
            "conflict": conflict_data(instance.conflict),
            "undecided": instance.undecided,
            "compiler": instance.compiler,
            "arguments": instance.arguments or None,
            "repair_lines": instance.repair_lines or None,
        }
        data |= {key: value for key, value in extra.items() if value is not None}
    return data


def _space(space: Space) -> dict[str, Any]:
    counts = ("points", "valid", "unknown", "kept", "kept_valid", "kept_invalid", "unused", "undecided")
    data = _common(space) | {key: getattr(space, key) for key in counts}
    return data | {"removed": list(map(asdict, space.removed)), "conflict": conflict_data(space.conflict)}


def error_data(error: InputError) -> dict[str, Any]:
    return {"path": error.path, "line": error.line, "message": error.message}


def known_data(known: Known) -> dict[str, Any]:
    data = {"path": known.path, "rule": known.rule, "arch": known.arch, "instance": known.instance}
    return {**data, "space": dict(known.space)} if known.space else data


def _problem(result: Applicability) -> dict[str, Any]:
    data = {
        key: getattr(result, key)
        for key in ("path", "line", "problem", "operations", "result", "undecided", "unserved")
    }
    nearest = result.nearest and instance_data(result.nearest.instance) | {"repairs": result.nearest.repairs}
    return data | {"summary": Report(result.instances).summary, "nearest": nearest}


def report_json(report: Report) -> Iterable[str]:
    """One instance or space a line, so that a long report is never one string."""
    yield "{"
    for key, items in (
        ("instances", map(instance_data, report.instances)),
        ("spaces", map(_space, report.spaces)),
    ):
        yield f'"{key}": ['
        yield from array_lines(items)
        yield "],"
    if report.problems:
        yield from ('"problems": [', *array_lines(map(_problem, report.problems)), "],")
    yield f'"ck": {json.dumps(basis_data(report.ck))},'
    if report.review:
        from .since import review_data

        yield f'"since": {json.dumps(review_data(report.review))},'
    errors = list(map(error_data, report.errors))
    rest = {
        key: getattr(report, key)
        for key in ("notes", "skipped", "excluded", "not_modelled", "other_back_ends", "summary")
    }
    yield json.dumps({"errors": errors, "stale": list(map(known_data, report.stale)), **rest})[1:]


def array_lines(items: Iterable[object]) -> Iterable[str]:
    """The items of a JSON array, without its brackets."""
    held = None
    for item in items:
        if held is not None:
            yield held + ","
        held = json.dumps(item)
    if held is not None:
        yield held


def map_json(pairs: PairMap) -> str:
    counts = [[pairs.counts.get((row, column), 0) for column in pairs.columns] for row in pairs.rows]
    return json.dumps(
        {"names": pairs.names, "rows": list(pairs.rows), "columns": list(pairs.columns), "counts": counts}
    )
