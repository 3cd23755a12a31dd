"""A lint as GitHub Actions workflow commands."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from ..results import Diagnostic, Report
from .text import HEADLINES, printable

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}


def full_message(diagnostic: Diagnostic) -> str:
    """All that a reader needs, for formats that give a finding one text."""
    finding = diagnostic.finding
    where = f" on {', '.join(diagnostic.targets)}" if diagnostic.targets else ""
    fix = f"Fix: {diagnostic.fix.summary}" if diagnostic.fix else finding.help
    first = f"{HEADLINES[finding.effect].capitalize()}{where}. {finding.message} {fix}".rstrip()
    return "\n".join([first, *(f"Also {each.rule}: {each.message}" for each in diagnostic.also)])


def _varied(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """GitHub shows ten annotations of a level, so each file's first of each rule goes before any second."""
    counters: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    return sorted(diagnostics, key=lambda each: next(counters[each.path, each.finding.rule]))


def relative(path: str) -> str:
    """GitHub and SARIF viewers find a file by its path from the working folder."""
    whole = Path(os.path.abspath(path))
    return (whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole).as_posix()


def _data(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _command(level: str, message: str, **properties: object) -> str:
    listed = ",".join(
        f"{name}={_data(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
        if value
    )
    return f"::{_COMMANDS[level]} {listed}::{_data(message)}"


def annotation_lines(report: Report, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    for error in report.errors:
        yield _command(
            "error",
            error.message,
            file=error.path and relative(error.path),
            line=error.line,
            title="unreadable",
        )
    for each in _varied(diagnostics):
        yield _command(
            each.level, full_message(each), file=relative(each.path), line=each.line, title=each.finding.rule
        )
    counts = ", ".join(f"{number:,} {verdict}" for verdict, number in report.summary.items())
    yield f"ckconstraints: instances {counts}; {len(report.spaces):,} spaces."
