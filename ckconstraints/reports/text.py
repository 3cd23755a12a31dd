"""Results as text for people."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from ..expr.nodes import Value, spell
from ..model.parameter import spell_domain
from ..results import Applicability, Config, Conflict, Explanation, Finding, Instance, PairMap, Report, Space

WIDTH = 110
HEADLINES = {
    "bad-input": "makes no sense",
    "compile-error": "does not build",
    "wrong-result": "builds, but computes wrong results",
    "unsupported": "builds, but cannot run",
    "unknown": "cannot be judged",
    "advice": "advice",
}
_EVIDENCE = {
    "compiled": "compiled",
    "executed": "executed on a CPU",
    "reported": "reported on a GPU",
    "read": "read in the source",
}
_NUMBER_WORDS = {1: "one change", 2: "two changes", 3: "three changes"}
_MOST_REMOVALS = 8
_MOST_LINES = 3


def printable(text: str) -> str:
    """`text` with control characters escaped, so that a file name cannot steer a terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def pairs(config: Mapping[str, Value]) -> str:
    return " ".join(f"{name}={spell(value)}" for name, value in config.items())


def wrap(text: str, indent: int, hang: int = 0) -> list[str]:
    first, rest = " " * indent, " " * (indent + hang)
    return textwrap.wrap(
        text,
        WIDTH,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )


def place(result: Instance | Space | Applicability) -> str:
    return f"{result.path}:{result.line}: " if result.path else ""


def on(result: Instance | Space) -> str:
    return f" on {result.arch}" if result.arch else ""


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def finding_lines(finding: Finding, indent: int = 2) -> Iterator[str]:
    yield f"{' ' * indent}{HEADLINES[finding.effect]}  [{finding.rule}]"
    indent += 2
    yield from wrap(finding.message, indent)
    if finding.effect == "advice":
        yield from wrap(finding.help, indent)
        return
    names = max((len(step.name) for step in finding.derivation), default=0)
    values = max((len(spell(step.value)) for step in finding.derivation), default=0)
    for step in finding.derivation:
        yield from wrap(
            f"{step.name:{names}} = {spell(step.value):{values}}   {step.formula}",
            indent + 2,
            names + values + 6,
        )
    yield from wrap(finding.help, indent)
    if finding.ends:
        what = ": ".join(filter(None, [finding.ends.title, finding.ends.source]))
        yield from wrap(
            f"Ends with the CK of {finding.ends.date}" + (f", when {what}" if what else ""), indent, 2
        )
    for index, source in enumerate(finding.source):
        yield f"{' ' * indent}{'       ' if index else 'Source:'} {source}"
    if finding.evidence:
        yield f"{' ' * indent}Evidence: {', '.join(_EVIDENCE[each] for each in finding.evidence)}"


def conflict_lines(conflict: Conflict, shown: Iterable[Finding] = ()) -> Iterator[str]:
    """`shown` are findings that the reader has seen already."""
    parts = [f"{name}={spell_domain(values)}" for name, values in conflict.choices.items()]
    parts += [f"--where {text!r}" for text in conflict.where]
    lead = (
        "No valid configuration has " + ("all of: " if parts[1:] else "")
        if parts
        else "The rules allow nothing."
    )
    yield from wrap(lead + " ".join(parts) + ("" if conflict.minimal else " (fewer may conflict too)"), 2, 2)
    seen = {each.rule for each in shown}
    for finding in conflict.findings:
        if finding.rule not in seen:
            yield from finding_lines(finding)


def repair_lines(repairs: list[Config]) -> Iterator[str]:
    if not repairs:
        yield "  No change of the tunable parameters, among their search values, makes it valid."
        return
    size = len(repairs[0])
    lead = f"Fix with {_NUMBER_WORDS.get(size, f'{size} changes')}:"
    if size == 1:
        yield from wrap(f"{lead} {' | '.join(map(pairs, repairs))}", 2, 2)
    else:
        yield from (f"  {lead}", *(f"    {pairs(repair)}" for repair in repairs))


def explanation_lines(result: Explanation) -> Iterator[str]:
    yield f"{place(result)}{result.verdict}{on(result)}"
    yield from wrap(
        "  ".join(f"{name}={text.replace(' ', '')}" for name, text in result.arguments.items()), 2, 2
    )
    advice = [each for each in result.findings if each.effect == "advice"]
    for finding in result.findings:
        if finding.effect != "advice":
            yield from finding_lines(finding)
    if result.conflict:
        yield from conflict_lines(result.conflict, result.findings)
    if result.completion:
        yield from wrap(f"It is valid with: {pairs(result.completion)}", 2, 2)
    if result.repairs or (result.verdict == "invalid" and not result.undecided):
        yield from repair_lines(result.repairs)
    for repair, line in zip(result.repairs[:_MOST_LINES], result.repair_lines, strict=False):
        yield from (f"  With {pairs(repair)}:", *("    " + part for part in line.split("\n")))
    if result.undecided:
        yield f"  Undecided: {result.undecided}. Raise --timeout for the solver's part."
    if result.verdict == "valid":
        yield from wrap(pairs({name: result.derived[name] for name in result.headline}), 2)
    for name, truth in result.properties.items():
        yield f"  {name}: {'unknown' if truth is None else spell(truth)}"
    for finding in advice:
        yield from finding_lines(finding)


def _space_lines(space: Space) -> Iterator[str]:
    from tabulate import tabulate

    kind = " ".join(
        spell(space.config[name]) for name in ("variant", "dtype", "layout") if name in space.config
    )
    yield f"{place(space)}{space.verdict} space{on(space)}" + (f" ({kind})" if kind else "")
    yield f"  {space.valid:,} of {plural(space.points, 'point')} valid" + (
        f", {space.unknown:,} unknown" if space.unknown else ""
    )
    yield (
        f"  Tile Engine's filter keeps {space.kept:,}: {space.kept_valid:,} valid, {space.kept_invalid:,} invalid. "
        f"It withholds {space.valid - space.kept_valid:,} valid."
    )
    if space.removed:
        rows = [(f"{each.points:,}", each.rule, each.effect) for each in space.removed[:_MOST_REMOVALS]]
        if rest := space.removed[_MOST_REMOVALS:]:
            rows.append((f"{sum(each.points for each in rest):,}", plural(len(rest), "more rule"), ""))
        table = tabulate(
            rows, ["removed", "by", ""], "plain", colalign=["right", "left", "left"], disable_numparse=True
        )
        yield from ("    " + line.rstrip() for line in table.splitlines())
    for finding in space.findings:
        if finding.example:
            which = "are kept and invalid" if finding.effect != "unknown" else "are unknown"
            yield f"  {finding.points:,} {which}: {HEADLINES[finding.effect]}  [{finding.rule}]"
            example = {name: value for name, value in finding.example.items() if name not in space.config}
            yield from wrap(f"For example: {pairs(example)}" if example else "", 4, 2)
            yield from wrap(finding.message, 4)
        else:
            yield from wrap(
                f"{'advice: ' if finding.effect == 'advice' else ''}{finding.message}  [{finding.rule}]", 2, 2
            )
    if space.conflict:
        yield from conflict_lines(space.conflict)
    if space.undecided:
        yield f"  The conflict is undecided: {space.undecided}."


def report_lines(report: Report) -> Iterator[str]:
    advice: dict[str, list[tuple[Instance, Finding]]] = defaultdict(list)
    for instance in report.instances:
        for finding in instance.findings:
            if instance.tolerated or (instance.template and finding.rule == "unmodelled-entry"):
                continue
            if finding.effect != "advice":
                yield f"{place(instance)}{finding.effect}{on(instance)}: {finding.message}  [{finding.rule}]"
            elif instance.verdict != "invalid":
                advice[finding.rule].append((instance, finding))
    for (instance, finding), *others in advice.values():
        more = f" (and {len(others):,} more)" if others else ""
        yield f"{place(instance)}advice{on(instance)}: {finding.message}  [{finding.rule}]{more}"
    for space in report.spaces:
        yield from _space_lines(space)
        yield ""
    parts = []
    for noun, results in (("instance", report.instances), ("space", report.spaces)):
        if verdicts := [each.verdict for each in results]:
            counts = ", ".join(f"{verdicts.count(verdict):,} {verdict}" for verdict in report.summary)
            parts.append(f"{plural(len(verdicts), noun)}: {counts}.")
    if tolerated := sum(each.tolerated for each in report.instances):
        parts.append(
            f"{tolerated:,} of the invalid are only not for their target, and another target can use them."
        )
    if report.excluded:
        parts.append(f"{report.excluded:,} not built for these targets.")
    if report.not_modelled:
        yield from wrap(
            "Not modelled: " + ", ".join(f"{name} {count:,}" for name, count in report.not_modelled.items()),
            0,
            2,
        )
    if report.errors:
        parts.append(f"{plural(len(report.errors), 'error')} in reading.")
    if report.skipped:
        parts.append(f"{plural(len(report.skipped), 'file')} with no list skipped.")
    if report.instances or report.spaces or report.excluded:
        yield " ".join(parts)
    if first := next(
        (each for each in report.instances if each.verdict == "invalid" and not each.tolerated), None
    ):
        yield f"For the reasons and a fix: ckconstraints explain {first.path}:{first.line}" + (
            f" --arch {first.arch}" if first.arch else ""
        )


def map_lines(pair_map: PairMap) -> Iterator[str]:
    from tabulate import tabulate

    rows = [
        [spell(row), *(f"{pair_map.counts.get((row, column), 0) or '.'}" for column in pair_map.columns)]
        for row in pair_map.rows
    ]
    headers = [" \\ ".join(pair_map.names), *map(spell, pair_map.columns)]
    yield from tabulate(rows, headers, "simple", stralign="right", disable_numparse=True).splitlines()
    yield "Each cell counts the valid configurations with that pair; a dot is none."
