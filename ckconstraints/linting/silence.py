"""Findings that are set aside: by rule, by a comment on the entry, or as a known fault of CK's own."""

import os
import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..errors import InputError, unknown_name
from ..expr.nodes import spell
from ..model.catalog import Catalog
from ..model.rules import RESERVED_IDS
from ..results import Instance, Report, Space

_COMMENT = re.compile(r"ckconstraints:\s*ignore\b(?:\s*\[([^\]\n]*)\])?", re.IGNORECASE)
_MARK = re.compile(r":(?<=ckconstraints:)", re.IGNORECASE)
"""It starts with the colon, which is quick to look for in a long list."""
_ROW_RULES = ("formats/aiter/gemm_row", "formats/aiter/moe_blockscale")
"""Formats that have rules of their own."""
_ALONE = re.compile(r"\s*(//|/\*|#)")


def require_rules(ids: Collection[str], catalog: Catalog) -> None:
    """Models are loaded only until every id is found."""
    left, known = [each for each in ids if each not in RESERVED_IDS], list(RESERVED_IDS)
    for name in catalog.names():
        if left:
            known += catalog.model(name).all_rules
            left = [each for each in left if each not in known]
    for name in _ROW_RULES if left else ():
        known += catalog.fragment(name).all_rules
    if left := [each for each in left if each not in known]:
        raise unknown_name("rule", left[0], known)


def silence(report: Report, ignored: Collection[str], catalog: Catalog) -> None:
    require_rules(ignored, catalog)
    comments = {path: _comments(text, path, report, catalog) for path, text in report.sources.items()}
    _silence_upstream(report, catalog)
    if not ignored and not any(comments.values()):
        return
    for result in report.results():
        named = _named(result, comments) if result.findings else set()
        for index, finding in enumerate(result.findings):
            if finding.rule in named or finding.rule in ignored:
                result.findings[index] = replace(
                    finding, silenced="comment" if finding.rule in named else "ignore"
                )


def _silence_upstream(report: Report, catalog: Catalog) -> None:
    """Faults that CK itself ships. They keep their verdict, and another kernel in the same file is not excused."""

    @cache
    def within_checkout(path: str) -> str | None:
        file = Path(os.path.realpath(path))
        root = catalog.root_of(file.parent)
        return file.relative_to(root).as_posix() if root else None

    failing = [each for each in report.instances if each.fails() and within_checkout(str(each.path))]
    known = catalog.fragment("formats/upstream_faults").tables["faults"].rows if failing else {}
    for instance in failing:
        path = within_checkout(str(instance.path))
        values = {f"{name}={spell(value)}" for name, value in instance.config.items()}
        rules = {
            rule for file, rule, kernel in known if file == path and values.issuperset(str(kernel).split())
        }
        instance.findings = [
            replace(each, silenced="upstream") if each.rule in rules else each for each in instance.findings
        ]


def may_silence(text: str) -> bool:
    return bool(_MARK.search(text))


def _comments(text: str, path: str, report: Report, catalog: Catalog) -> dict[int, set[str]]:
    """The rules that are named for each line. A comment on a line of its own is for the next line."""
    found: dict[int, set[str]] = {}
    lines = text.split("\n") if may_silence(text) else []
    for number, line in enumerate(lines, 1):
        for match in _COMMENT.finditer(line):
            try:
                if not (rules := re.findall(r"[^\s,;]+", (match[1] or "").lower())):
                    raise InputError(
                        "a suppression must name its rule, as in 'ckconstraints: ignore[lds-overflow]'"
                    )
                require_rules(rules, catalog)
            except InputError as error:
                report.errors.append(error.at(path, number))
                continue
            target = number
            while (
                target < len(lines) and _ALONE.match(lines[target - 1]) and not _has_code(lines[target - 1])
            ):
                target += 1
            found.setdefault(target, set()).update(rules)
    return found


def _has_code(line: str) -> bool:
    return line.lstrip().startswith("/*") and bool(line.partition("*/")[2].strip())


def _named(result: Instance | Space, files: dict[str, dict[int, set[str]]]) -> set[str]:
    """A comment anywhere in a space's file is for the whole space. One where a list is instantiated is for that instantiation."""
    comments = files[str(result.path)]
    if isinstance(result, Space):
        return set().union(*comments.values())
    first = result.line or 0
    last = (result.entry and result.entry.last_line) or first
    callers = [
        files.get(path, {}).get(line, ()) for path, line in (result.case.places if result.case else ())
    ]
    return set().union(*[comments.get(line, ()) for line in range(first, last + 1)], *callers)
