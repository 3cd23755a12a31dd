"""A report's findings as a reviewer needs them: once for an entry, with the offending values and a fix."""

from collections import defaultdict
from dataclasses import replace
from itertools import compress
from operator import attrgetter

from ..entries import Span
from ..results import Diagnostic, Finding, Fix, Instance, Report, Space
from ..terms import EFFECTS, FAULTS, Effect, Verdict

_Group = tuple[list[Instance | Space], list[Finding]]
_SOLVER_FIXES = 3
"""How many rules get Z3's help with a fix. The rest get one if a single change is enough."""


def diagnose(
    report: Report, strict: bool, detailed: int, timeout: float, advice: bool = True, merged: bool = False
) -> list[Diagnostic]:
    """Errors first, then by rule, then in file order. The first `detailed` of each rule get marks and a fix.

    Without `advice`, only the first piece of each rule's advice is returned, and its `others` counts the rest.
    If `merged`, an entry's errors are one diagnostic, and so are its warnings.
    """
    groups = []
    for results, findings in _shown(report, strict):
        places = list(map(attrgetter("path", "line"), results))
        brief = not advice and findings[0].effect == Effect.ADVICE
        found: dict[tuple[str | None, int | None], Diagnostic] = {}
        rows = zip(places, results, findings, strict=True)
        for place, result, finding in compress(rows, map(places[0].__eq__, places)) if brief else rows:
            if not (known := found.get(place)):
                level = (
                    "note"
                    if finding.effect == Effect.ADVICE
                    else "error"
                    if finding.fails(strict)
                    else "warning"
                )
                known = found[place] = Diagnostic(
                    str(result.path), result.line or 1, level, finding, [], result
                )
                known.others = _copies(result)
            if result.arch and result.arch not in known.targets:
                known.targets.append(result.arch)
        if brief:
            found[places[0]].others = (
                sum(1 + _copies(each) for each in dict(zip(places, results, strict=True)).values()) - 1
            )
        groups.append(list(found.values()))
    groups.sort(key=lambda group: EFFECTS.index(group[0].finding.effect))
    if merged:
        groups = _merged(groups)
    if any(each.finding.effect in FAULTS for group in groups for each in group[:detailed]):
        _detail(groups, report, detailed, timeout)
    return [each for group in groups for each in group]


def _detail(groups: list[list[Diagnostic]], report: Report, detailed: int, timeout: float) -> None:
    from .fix import Fixer  # a clean run needs none of the search

    fixer = Fixer(report, timeout)
    for number, group in enumerate(groups):
        for each in [each for each in group[:detailed] if each.finding.effect in FAULTS]:
            each.fix = fixer.fix(each.result, solver=number < _SOLVER_FIXES and each is group[0])
            if isinstance(each.result, Space):
                _mark_space(each, each.result, report.sources[each.path])
            else:
                each.marks = _instance_marks(each.result, each.finding)


def _copies(result: Instance | Space) -> int:
    return result.copies if isinstance(result, Instance) else 0


def _merged(groups: list[list[Diagnostic]]) -> list[list[Diagnostic]]:
    """One slip often breaks several rules. The most basic speaks for the entry, and holds the others."""
    leaders: dict[tuple[str, int, str], Diagnostic] = {}
    kept: list[list[Diagnostic]] = [[] for _ in groups]
    for group, shown in zip(groups, kept, strict=True):
        for each in group:
            leader = (
                each if each.level == "note" else leaders.setdefault((each.path, each.line, each.level), each)
            )
            if leader is each:
                shown.append(each)
            elif each.targets == leader.targets or not each.targets:
                leader.also.append(each.finding)
            else:
                leader.also.append(
                    replace(each.finding, message=f"On {', '.join(each.targets)}: {each.finding.message}")
                )
    return list(filter(None, kept))


def _shown(report: Report, strict: bool) -> list[_Group]:
    """By rule and effect. Advice on an invalid instance waits until that is mended. What is not modelled is only counted."""
    by_rule: dict[tuple[str, str], _Group] = defaultdict(lambda: ([], []))
    for instance in report.instances:
        for finding in () if instance.tolerated else instance.findings:
            if finding.effect == Effect.ADVICE:
                wanted = instance.verdict != Verdict.INVALID
            else:
                wanted = strict or not (instance.template and finding.rule == "unmodelled-entry")
            if wanted and not finding.silenced:
                results, findings = by_rule[finding.rule, finding.effect]
                results.append(instance)
                findings.append(finding)
    for space in report.spaces:
        for finding in [each for each in space.findings if not each.silenced]:
            results, findings = by_rule[finding.rule, finding.effect]
            results.append(space)
            findings.append(_with_example(space, finding))
    return list(by_rule.values())


def _with_example(space: Space, finding: Finding) -> Finding:
    if not finding.example:
        return finding
    varied = " ".join(
        f"{name}={str(value).lower()}" for name, value in finding.example.items() if name not in space.config
    )
    points = f"{finding.points:,} such point{'' if finding.points == 1 else 's'}"
    if any(each.example and each is not finding for each in space.findings):
        points = f"at least {points}"  # a point that breaks several rules counts for one of them
    lead = f"The space has {points}" if finding.effect == Effect.UNKNOWN else f"The generator keeps {points}"
    lead += f", for example {varied}" if varied else ""
    return replace(finding, message=f"{lead}. {finding.message}")


def _instance_marks(instance: Instance, finding: Finding) -> dict[str, list[Span]]:
    from ..search.repair import culprits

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
