"""A report's findings as a reviewer needs them: once for an entry, with the offending values and a fix."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ..entries import Span
from ..model.model import EFFECTS, FAULTS
from ..results import Diagnostic, Finding, Fix, Instance, Report, Space
from .fix import Fixer
from .repair import culprits

_SOLVER_FIXES = 3
"""How many rules get Z3's help with a fix. The rest get one if a single change is enough."""


def diagnose(report: Report, strict: bool, detailed: int, timeout: float) -> list[Diagnostic]:
    """Errors first, then by rule, then in file order. The first `detailed` of each rule get marks and a fix."""
    by_rule: dict[str, dict[tuple[str | None, int | None], Diagnostic]] = defaultdict(dict)
    for result, finding in _shown(report, strict):
        places, key = by_rule[finding.rule], (result.path, result.line)
        if not (known := places.get(key)):
            level = "note" if finding.effect == "advice" else "error" if finding.fails(strict) else "warning"
            known = places[key] = Diagnostic(str(result.path), result.line or 1, level, finding, [], result)
        if result.arch and result.arch not in known.targets:
            known.targets.append(result.arch)
    groups = [list(places.values()) for places in by_rule.values()]
    groups.sort(key=lambda group: EFFECTS.index(group[0].finding.effect))
    fixer = Fixer(report, timeout)
    for number, group in enumerate(groups):
        for each in [each for each in group[:detailed] if each.finding.effect in FAULTS]:
            each.fix = fixer.fix(each.result, solver=number < _SOLVER_FIXES and each is group[0])
            if isinstance(each.result, Space):
                _mark_space(each, each.result, report.sources[each.path])
            else:
                each.marks = _instance_marks(each.result, each.finding)
    return [each for group in groups for each in group]


def _shown(report: Report, strict: bool) -> Iterator[tuple[Instance | Space, Finding]]:
    """Advice on an invalid instance waits until that is mended. What is not modelled is only counted."""
    for result in report.results():
        if isinstance(result, Space):
            yield from (
                (result, _with_example(result, each)) for each in result.findings if not each.silenced
            )
            continue
        for finding in () if result.tolerated else result.findings:
            if finding.effect == "advice":
                wanted = result.verdict != "invalid"
            else:
                wanted = strict or not (result.template and finding.rule == "unmodelled-entry")
            if wanted and not finding.silenced:
                yield result, finding


def _with_example(space: Space, finding: Finding) -> Finding:
    if not finding.example:
        return finding
    varied = " ".join(
        f"{name}={str(value).lower()}" for name, value in finding.example.items() if name not in space.config
    )
    points = f"{finding.points:,} such point{'' if finding.points == 1 else 's'}"
    lead = f"The space has {points}" if finding.effect == "unknown" else f"The generator keeps {points}"
    lead += f", for example {varied}" if varied else ""
    return replace(finding, message=f"{lead}. {finding.message}")


def _instance_marks(instance: Instance, finding: Finding) -> dict[str, list[Span]]:
    entry = instance.entry
    if not entry or not entry.written or finding.rule not in entry.model.all_rules:
        return {}
    spans = {
        name: [each for each in places if each[0] < each[1]] for name, places in entry.written.spans().items()
    }
    written = [name for name, places in spans.items() if places]
    return {name: spans[name] for name in culprits(entry.model, instance.config, finding.rule, written)}


def _mark_space(diagnostic: Diagnostic, space: Space, text: str) -> None:
    """The values that the fix takes out. The finding moves to the line of the first."""
    entry, fix = space.entry, diagnostic.fix or Fix({}, "", [])
    if not entry or not entry.written:
        return
    gone = {
        name: [each for each in entry.domains[name] if each not in kept] for name, kept in fix.changes.items()
    }
    example = diagnostic.finding.example or {}
    gone = {name: values for name, values in gone.items() if example.get(name) in values} or gone
    for name, values in gone.items():
        diagnostic.marks[name] = list(
            dict.fromkeys(filter(None, (entry.written.span(name, each) for each in values)))
        )
    if starts := [start for spans in diagnostic.marks.values() for start, _ in spans]:
        diagnostic.line = text.count("\n", 0, min(starts)) + 1
