"""A lint as text for a reviewer: like findings together, each at its line, and a summary."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from ..entries import Text
from ..expr.nodes import spell
from ..linting.kinds import kind_of
from ..results import Diagnostic, Instance, Report, Space
from ..terms import Effect, Verdict
from .excerpt import excerpt_lines
from .text import HEADLINES, conflict_lines, ending, on, place, plural, styled, wrap

DETAILED = 3
"""How many findings of a rule are shown in full."""
_MOST_PLACES = 200
_MOST_REMOVALS = 8
_MOST_SPACES = 6
"""Of more spaces than this, only failing ones are described."""
_MOST_TEMPLATES = 5
_SILENCED = {
    "baseline": "in the baseline",
    "since": "from before the change",
    "name": "on a target that the file is not named for",
    "comment": "suppressed by a comment",
    "upstream": "known in CK's own files",
    "ignore": "of ignored rules",
}


def review_lines(report: Report, diagnostics: Sequence[Diagnostic]) -> Iterator[str]:
    texts = {path: Text(text) for path, text in report.sources.items()}
    few = len(report.spaces) <= _MOST_SPACES and not report.review
    for space in report.spaces if few else [each for each in report.spaces if each.fails()][:_MOST_SPACES]:
        yield from (*_space_lines(space), "")
    for _, same in groupby(diagnostics, attrgetter("finding.rule", "finding.effect")):
        yield from (*_group_lines(list(same), texts), "")
    yield from _summary_lines(report)
    if (first := next((each for each in report.instances if each.fails()), None)) is not None:
        command = [
            "ckconstraints",
            "explain",
            f"{first.path}:{first.line}",
            *(["--arch", first.arch] if first.arch else []),
        ]
        yield f"For the reasons and other fixes: {shlex.join(command)}"


def _group_lines(group: list[Diagnostic], texts: dict[str, Text]) -> Iterator[str]:
    first = group[0].finding
    shown = group[: 1 if first.effect == Effect.ADVICE else DETAILED]
    times = sum(1 + each.others for each in group)
    count = f", {times:,} times" if times > 1 else ""
    lead = Effect.ADVICE if first.effect == Effect.ADVICE else f"{first.effect}: {HEADLINES[first.effect]}"
    yield styled(group[0].level, f"{lead}  [{first.rule}]{count}")
    for each in shown:
        yield f"  {each.path}:{each.line}:" + (f" on {', '.join(each.targets)}" if each.targets else "")
        yield from wrap(each.finding.message, 4)
        if each.level == "error" and (each.marks or isinstance(each.result, Instance)):
            yield from excerpt_lines(texts[each.path], each.line, each.marks, each.level)
        for other in each.also:
            yield from wrap(f"Also [{other.rule}]: {other.message}", 4, 2)
        if each.fix:
            by_hand = "" if each.fix.edits or each.fix.elsewhere else " (--fix cannot write this here)"
            yield from (styled("fix", line) for line in wrap(f"Fix: {each.fix.summary}{by_hand}", 4, 2))
    rest = group[len(shown) :]
    lines = defaultdict(list)
    for each in rest[: 0 if first.effect == Effect.ADVICE else _MOST_PLACES]:
        lines[each.path].append(str(each.line))
    for path, numbers in lines.items():
        yield from wrap(f"{path}:{', '.join(numbers)}", 2, 2)
    if lines and (more := times - len(shown) - len(rest[:_MOST_PLACES])):
        yield f"  and {more:,} more; --format json lists them all"
    yield from wrap(first.help, 2)
    yield from wrap(ending(first), 2, 2)


def _space_lines(space: Space) -> Iterator[str]:
    from tabulate import tabulate

    named = kind_of(space.entry.model, space.config) if space.entry else {}
    variant = [space.config["variant"]] if "variant" in space.config else []
    kind = " ".join(map(spell, [*variant, *named.values()]))
    yield f"{place(space)}{space.verdict} space{on(space)}" + (f" ({kind})" if kind else "")
    if space.unknown == space.points and space.undecided:
        yield f"  Undecided: {space.undecided}."
        return
    yield f"  {space.valid:,} of {plural(space.points, 'point')} valid" + (
        f", {space.unknown:,} unknown" if space.unknown else ""
    )
    if not space.entry or space.entry.filter:
        yield (
            f"  Tile Engine's filter keeps {space.kept:,}: {space.kept_valid:,} valid, {space.kept_invalid:,} invalid. "
            f"It withholds {space.valid - space.kept_valid:,} valid."
        )
    if space.removed:
        rows = [(f"{each.points:,}", each.rule, each.effect.value) for each in space.removed[:_MOST_REMOVALS]]
        if rest := space.removed[_MOST_REMOVALS:]:
            rows.append((f"{sum(each.points for each in rest):,}", plural(len(rest), "more rule"), ""))
        table = tabulate(
            rows, ["removed", "by", ""], "plain", colalign=["right", "left", "left"], disable_numparse=True
        )
        yield from ("    " + line.rstrip() for line in table.splitlines())
    if space.conflict:
        yield from conflict_lines(space.conflict)
    if space.undecided:
        yield f"  The conflict is undecided: {space.undecided}."


def _summary_lines(report: Report) -> Iterator[str]:
    if templates := list(report.not_modelled.items()):
        counts = ", ".join(f"{name} {count:,}" for name, count in templates[:_MOST_TEMPLATES])
        if rest := templates[_MOST_TEMPLATES:]:
            counts += f", and {sum(count for _, count in rest):,} of {plural(len(rest), 'other')}; --format json names them"
        yield from wrap(f"Not modelled: {counts}", 0, 2)
    parts = []
    for noun, verdicts in (
        ("instance", Counter(report.summary)),
        ("space", Counter(each.verdict.value for each in report.spaces)),
    ):
        if verdicts.total():
            counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)
            parts.append(f"{plural(verdicts.total(), noun)}: {counts}.")
    if tolerated := sum(1 + each.copies for each in report.instances if each.tolerated):
        parts.append(
            f"{tolerated:,} of the invalid are only not for their target, and another target can use them."
        )
    silenced = Counter[str]()
    for result in report.results():
        for each in result.findings:
            if each.silenced and each.effect != Effect.ADVICE:
                silenced[each.silenced] += 1 + (result.copies if isinstance(result, Instance) else 0)
    parts += [f"{plural(count, 'finding')} {_SILENCED[why]}." for why, count in silenced.items()]
    back_ends = ", ".join(f"{name} {count:,}" for name, count in report.other_back_ends.most_common())
    for count, text in (
        (report.excluded, f"{report.excluded:,} not built for these targets."),
        (others := report.other_back_ends.total(), f"{others:,} of other back ends: {back_ends}."),
        (report.stale, f"{len(report.stale):,} stale in the baseline."),
        (report.errors, f"{plural(len(report.errors), 'error')} in reading."),
        (report.skipped, f"{plural(len(report.skipped), 'file')} with no list skipped."),
    ):
        parts += [text] if count else []
    if report.instances or report.spaces or not report.errors:
        yield " ".join(parts) or "No list to judge."
