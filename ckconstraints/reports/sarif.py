"""A lint as SARIF 2.1.0."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..entries import Span, Text
from ..results import Diagnostic, Finding, Report
from .annotations import full_message, relative
from .text import HEADLINES

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def _message(text: str) -> dict[str, str]:
    """Braces would be placeholders, and brackets a link (sections 3.11.5 and 3.11.6)."""
    return {"text": re.sub(r"[\[\]]", r"\\\g<0>", text.replace("{", "{{").replace("}", "}}"))}


def _artifact(path: str) -> dict[str, str]:
    name = relative(path)
    return {"uri": Path(name).as_uri() if os.path.isabs(name) else quote(os.fsencode(name))}


def _region(text: Text, span: Span) -> dict[str, int]:
    first, last = map(text.line_of, span)
    return {
        "startLine": first,
        "startColumn": span[0] - text.start(first) + 1,
        "endLine": last,
        "endColumn": span[1] - text.start(last) + 1,
    }


def _location(path: str, region: dict[str, int] | None) -> dict[str, Any]:
    return {
        "physicalLocation": {"artifactLocation": _artifact(path), **({"region": region} if region else {})}
    }


def _rule(finding: Finding) -> dict[str, Any]:
    rule: dict[str, Any] = {
        "id": finding.rule,
        "shortDescription": _message(HEADLINES[finding.effect].capitalize()),
    }
    rule |= {"help": _message(finding.help)} if finding.help else {}
    if links := [each for each in finding.source if each.startswith("https://")]:
        rule["helpUri"] = quote(links[0], safe="%/:?=&#")
    return rule | {
        "properties": {"effect": finding.effect, "evidence": finding.evidence, "source": finding.source}
    }


def _result(each: Diagnostic, index: int, text: Text) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": each.finding.rule,
        "ruleIndex": index,
        "level": each.level,
        "message": _message(full_message(each)),
        "locations": [_location(each.path, {"startLine": each.line})],
        "properties": {"targets": each.targets},
    }
    if marks := [(name, span) for name, spans in each.marks.items() for span in spans]:
        result["relatedLocations"] = [
            _location(each.path, _region(text, span)) | {"id": number, "message": _message(name)}
            for number, (name, span) in enumerate(marks)
        ]
    if each.fix and each.fix.edits:
        replacements = [
            {"deletedRegion": _region(text, (edit.start, edit.end)), "insertedContent": {"text": edit.text}}
            for edit in sorted(each.fix.edits)
        ]
        change = {"artifactLocation": _artifact(each.path), "replacements": replacements}
        result["fixes"] = [{"description": _message(each.fix.summary), "artifactChanges": [change]}]
    return result


def sarif_log(report: Report, diagnostics: Sequence[Diagnostic], version: str) -> dict[str, Any]:
    texts = {path: Text(text) for path, text in report.sources.items()}
    rules = {each.finding.rule: each.finding for each in diagnostics}
    indices = {rule: index for index, rule in enumerate(rules)}
    notifications = [
        {"level": "error", "message": _message(error.message)}
        | (
            {"locations": [_location(error.path, {"startLine": error.line} if error.line else None)]}
            if error.path
            else {}
        )
        for error in report.errors
    ]
    run = {
        "tool": {
            "driver": {"name": "ckconstraints", "version": version, "rules": list(map(_rule, rules.values()))}
        },
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {"executionSuccessful": not report.errors, "toolExecutionNotifications": notifications}
        ],
        "results": [_result(each, indices[each.finding.rule], texts[each.path]) for each in diagnostics],
        "properties": {"summary": report.summary},
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}
