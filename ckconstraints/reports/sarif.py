"""A lint as SARIF 2.1.0."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ..entries import Span, Text
from ..model.rules import RESERVED_IDS
from ..results import Diagnostic, Finding, Report
from ..terms import Effect
from .annotations import full_message, relative
from .text import HEADLINES

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {Effect.ADVICE: "note", Effect.UNKNOWN: "warning"}
_NO_HELP = ("The finding's message names the cause.", "This is legal, and fails no run.")
_LONGEST_DESCRIPTION = 900
_MOST_RESULTS = 25_000
"""GitHub rejects a run with more."""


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
    """GitHub requires both descriptions and the help, and heads an alert with the short one."""
    title = f"{finding.rule.replace('-', ' ').capitalize()}: {HEADLINES[finding.effect]}"
    pointer = (
        ""
        if finding.rule in RESERVED_IDS
        else f"`ckconstraints rules {finding.rule}` has its condition and source."
    )
    rule: dict[str, Any] = {
        "id": finding.rule,
        "name": finding.rule.title().replace("-", ""),
        "shortDescription": _message(title),
        "fullDescription": _message(f"{title}. For example: {finding.message}"[:_LONGEST_DESCRIPTION]),
        "help": _message(f"{finding.help} {pointer}".strip() or _NO_HELP[finding.effect == Effect.ADVICE]),
        "defaultConfiguration": {"level": _LEVELS.get(finding.effect, "error")},
    }
    if links := [each for each in finding.source if each.startswith("https://")]:
        rule["helpUri"] = quote(links[0], safe="%/:?=&#")
    return rule | {
        "properties": {"effect": finding.effect, "evidence": finding.evidence, "source": finding.source}
    }


def _fingerprint(each: Diagnostic, text: Text, seen: Counter[str]) -> str:
    """It lasts while the line moves or is indented anew. Equal lines of a file are numbered."""
    words = [relative(each.path), each.finding.rule, *text.line(each.line).split()]
    digest = hashlib.sha256(ascii(words).encode()).hexdigest()[:16]
    seen[digest] += 1
    return f"{digest}:{seen[digest]}"


def _result(each: Diagnostic, index: int, text: Text, seen: Counter[str]) -> dict[str, Any]:
    result: dict[str, Any] = {
        "ruleId": each.finding.rule,
        "ruleIndex": index,
        "level": each.level,
        "message": _message(full_message(each)),
        "locations": [_location(each.path, {"startLine": each.line})],
        "partialFingerprints": {"primaryLocationLineHash": _fingerprint(each, text, seen)},
        "properties": {"targets": each.targets, "also": [other.rule for other in each.also]},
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
    diagnostics, left_out, seen = diagnostics[:_MOST_RESULTS], diagnostics[_MOST_RESULTS:], Counter[str]()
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
    if left_out:
        message = f"{len(left_out):,} more results are left out; --format json lists them all."
        notifications.append({"level": "warning", "message": _message(message)})
    run = {
        "tool": {
            "driver": {"name": "ckconstraints", "version": version, "rules": list(map(_rule, rules.values()))}
        },
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {"executionSuccessful": not report.errors, "toolExecutionNotifications": notifications}
        ],
        "results": [
            _result(each, indices[each.finding.rule], texts[each.path], seen) for each in diagnostics
        ],
        "properties": {"summary": report.summary},
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}
