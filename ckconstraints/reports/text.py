"""Results as text for people."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..expr.nodes import Value, spell
from ..model.checkout import UNMERGED
from ..model.parameter import spell_domain
from ..results import (
    Applicability,
    Config,
    Conflict,
    Estimates,
    Explanation,
    Finding,
    Instance,
    PairMap,
    Space,
    Step,
)
from ..terms import Effect, Verdict

WIDTH = 110
HEADLINES = {
    Effect.BAD_INPUT: "makes no sense",
    Effect.COMPILE_ERROR: "does not build",
    Effect.WRONG_RESULT: "builds, but computes wrong results",
    Effect.UNSUPPORTED: "builds, but cannot run",
    Effect.UNKNOWN: "cannot be judged",
    Effect.ADVICE: Effect.ADVICE,
}
_EVIDENCE = {
    "compiled": "compiled",
    "executed": "executed on a CPU",
    "reported": "reported on a GPU",
    "read": "read in the source",
}
_NUMBER_WORDS = {1: "one change", 2: "two changes", 3: "three changes"}
_MOST_LINES = 3


class Styled(str):
    """A line that a terminal may colour: `error`, `warning`, `note` or `fix`."""

    style: str


def styled(style: str, text: str) -> Styled:
    line = Styled(text)
    line.style = style
    return line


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


def ending(finding: Finding) -> str:
    if not finding.ends:
        return ""
    what = ": ".join(filter(None, [finding.ends.title, finding.ends.source]))
    when = "a change that is not merged" if finding.ends.date == UNMERGED else f"the CK of {finding.ends.day}"
    return f"Ends with {when}" + (f", when {what}" if what else "")


def step_lines(steps: Sequence[Step], indent: int) -> Iterator[str]:
    names = max((len(step.name) for step in steps), default=0)
    values = max((len(spell(step.value)) for step in steps), default=0)
    for step in steps:
        formula = f"{step.formula}  ({step.case})" if step.case else step.formula
        yield from wrap(
            f"{step.name:{names}} = {spell(step.value):{values}}   {formula}", indent, names + values + 6
        )


def finding_lines(finding: Finding, indent: int = 2) -> Iterator[str]:
    yield f"{' ' * indent}{HEADLINES[finding.effect]}  [{finding.rule}]"
    indent += 2
    yield from wrap(finding.message, indent)
    if finding.effect == Effect.ADVICE:
        yield from wrap(finding.help, indent)
        return
    yield from step_lines(finding.derivation, indent + 2)
    yield from wrap(finding.help, indent)
    yield from wrap(ending(finding), indent, 2)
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
    if conflict.shapes:
        names = " and ".join(conflict.shapes)
        yield from wrap(
            f"Only the usual shapes were tried for {names}. Give another to have it judged.", 2, 2
        )
    seen = {each.rule for each in shown}
    for finding in conflict.findings:
        if finding.rule not in seen:
            yield from finding_lines(finding)


def repair_lines(repairs: list[Config]) -> Iterator[str]:
    if not repairs:
        yield "  No change of the tunable parameters, among their nearest search values, makes it valid."
        return
    if "variant" in repairs[0]:
        yield from wrap(f"Port it to this target's template: {pairs(repairs[0])}", 2, 2)
        yield from repair_lines(repairs[1:]) if repairs[1:] else ()
        return
    size = len(repairs[0])
    lead = f"Fix with {_NUMBER_WORDS.get(size, f'{size} changes')}:"
    if size == 1:
        yield from wrap(f"{lead} {' | '.join(map(pairs, repairs))}", 2, 2)
    else:
        yield from (f"  {lead}", *(f"    {pairs(repair)}" for repair in repairs))


def estimates_text(estimates: Estimates) -> str:
    time = "" if estimates.time_us is None else f"{estimates.time_us:,.1f} us, "
    spills = " and spills" if estimates.spills else ""
    return f"{time}{estimates.vgprs} VGPRs{spills}, {plural(estimates.waves_per_simd, 'wave')} a SIMD"


def _failure_lines(result: Explanation) -> Iterator[str]:
    """A kernel from a compiler's log, in a few lines."""
    yield from wrap(f"The compiler says: {result.compiler}", 2, 2)
    for finding in [each for each in result.findings if each.effect != Effect.ADVICE]:
        yield f"  {HEADLINES[finding.effect]}  [{finding.rule}]"
        yield from wrap(finding.message, 4)
    if result.verdict == Verdict.INVALID:
        yield from (
            repair_lines(result.repairs[:_MOST_LINES])
            if not result.undecided
            else [f"  Undecided: {result.undecided}."]
        )
    for repair, line in zip(result.repairs[:1], result.repair_lines, strict=False):
        yield from (f"  With {pairs(repair)}:", *("    " + part for part in line.split("\n")))


def explanation_lines(result: Explanation) -> Iterator[str]:
    style = {Verdict.VALID: "fix", Verdict.INVALID: "error"}.get(result.verdict, "warning")
    yield styled(style, f"{place(result)}{result.verdict}{on(result)}")
    if result.compiler is not None:
        yield from _failure_lines(result)
        return
    yield from wrap(
        "  ".join(f"{name}={text.replace(' ', '')}" for name, text in result.arguments.items()), 2, 2
    )
    advice = [each for each in result.findings if each.effect == Effect.ADVICE]
    for finding in result.findings:
        if finding.effect != Effect.ADVICE:
            yield from finding_lines(finding)
    if result.conflict:
        yield from conflict_lines(result.conflict, result.findings)
    if result.completion:
        yield from wrap(f"It is valid with: {pairs(result.completion)}", 2, 2)
    if result.repairs or (result.verdict == Verdict.INVALID and not result.undecided):
        yield from repair_lines(result.repairs)
    for repair, line in zip(result.repairs[:_MOST_LINES], result.repair_lines, strict=False):
        yield from (f"  With {pairs(repair)}:", *("    " + part for part in line.split("\n")))
    if result.undecided:
        yield f"  Undecided: {result.undecided}. Raise --timeout for the solver's part."
    if result.verdict == Verdict.VALID:
        yield from wrap(pairs({name: result.derived[name] for name in result.headline}), 2)
    if result.estimates and result.verdict == Verdict.VALID:
        yield f"  Estimated: {estimates_text(result.estimates)}"
        for step in result.estimate_steps:
            yield from wrap(f"{step.name}={spell(step.value)}: {step.case or step.doc}", 4, 2)
    for name, truth in result.properties.items():
        yield f"  {name}: {'unknown' if truth is None else spell(truth)}"
    for finding in advice:
        yield from finding_lines(finding)


def map_lines(pair_map: PairMap) -> Iterator[str]:
    from tabulate import tabulate

    rows = [
        [spell(row), *(f"{pair_map.counts.get((row, column), 0) or '.'}" for column in pair_map.columns)]
        for row in pair_map.rows
    ]
    headers = [" \\ ".join(pair_map.names), *map(spell, pair_map.columns)]
    yield from tabulate(rows, headers, "simple", stralign="right", disable_numparse=True).splitlines()
    yield "Each cell counts the valid configurations with that pair; a dot is none."
