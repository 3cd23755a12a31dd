"""Which instances can run a problem, as text."""

from collections import defaultdict
from collections.abc import Iterator

from ..results import Applicability, Finding, Instance
from ..terms import Effect, Verdict
from .text import HEADLINES, on, pairs, place, plural, repair_lines, wrap

_MOST_NAMED = 12


def _places(instances: list[Instance], most: int | None = None) -> str:
    """Lines by file, with the target where there are several."""
    several = len({each.arch for each in instances}) > 1
    lines: dict[str, dict[str, None]] = defaultdict(dict)
    for each in instances[:most]:
        lines[f"{each.path}{on(each) if several else ''}"][str(each.line)] = None
    named = "; ".join(f"{path}: {', '.join(numbers)}" for path, numbers in lines.items())
    return named + (", ..." if most and instances[most:] else "")


def applicability_lines(result: Applicability) -> Iterator[str]:
    yield from wrap(f"{place(result)}{' '.join([*result.operations, pairs(result.problem)])}", 0, 2)
    valid = [each for each in result.instances if each.verdict == Verdict.VALID]
    unknown, total = sum(each.verdict == Verdict.UNKNOWN for each in result.instances), len(result.instances)
    if result.unserved and valid:
        steps = " or ".join(map(pairs, result.unserved))
        rest = f" {unknown:,} cannot be judged." if unknown else ""
        yield f"  No instance with {steps} can run it, though {len(valid):,} of {total:,} can do their part.{rest}"
    elif result.result == "undecided":
        yield f"  Undecided: {unknown:,} of {plural(total, 'instance')} cannot be judged, and no other runs it."
    else:
        rest = f" {unknown:,} cannot be judged." if unknown else ""
        yield f"  {len(valid):,} of {plural(total, 'instance')} can run it.{rest}"
    yield from wrap(_places(valid), 4)
    yield from refusal_lines(result)


def refusal_lines(result: Applicability) -> Iterator[str]:
    causes: dict[str, list[tuple[Instance, Finding]]] = defaultdict(list)
    for instance in result.instances:
        for finding in instance.findings:
            if finding.effect != Effect.ADVICE or instance.verdict == Verdict.VALID:
                causes[finding.rule].append((instance, finding))
    for group in sorted(
        causes.values(),
        key=lambda group: (
            group[0][1].effect == Effect.ADVICE,
            group[0][1].rule in ("other-problem", "not-registered"),
            -len(group),
        ),
    ):
        first = group[0][1]
        yield f"  {len(group):,}: {HEADLINES[first.effect]}  [{first.rule}]"
        varies = any(finding.message != first.message for _, finding in group)
        yield from wrap(("For example: " if varies else "") + first.message, 4)
        yield from wrap(_places([instance for instance, _ in group], _MOST_NAMED), 4)
    if nearest := result.nearest:
        yield f"  Nearest: {place(nearest.instance).removesuffix(': ')}{on(nearest.instance)}"
        for finding in nearest.instance.findings:
            yield from wrap(finding.message if finding.effect != Effect.ADVICE else "", 4)
        yield from ("  " + line for line in repair_lines(nearest.repairs))
    if result.undecided:
        yield f"  The search for the nearest instance is undecided: {result.undecided}."
