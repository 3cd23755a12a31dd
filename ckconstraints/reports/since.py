"""What a change added, removed and lost, as text and as JSON."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ..results import Instance, Lost, Review
from ..terms import Verdict
from .text import pairs, plural, wrap

_MOST_FILES = 10
_MOST_LINES = 12
_MOST_LOST = 10


def _lines_by_file(instances: list[Instance]) -> dict[str, list[int]]:
    found: dict[str, set[int]] = defaultdict(set)
    for each in instances:
        found[str(each.path)].add(each.line or 1)
    return {path: sorted(lines) for path, lines in found.items()}


def change_lines(review: Review) -> Iterator[str]:
    """An entry counts once, whatever its targets. One that was edited is removed and added."""
    sides = {"added": _lines_by_file(review.added), "removed": _lines_by_file(review.removed)}
    added, removed = (sum(map(len, side.values())) for side in sides.values())
    commit = "" if review.commit.startswith(review.revision) else f" ({review.commit[:10]})"
    yield f"Since {review.revision}{commit}: {plural(added, 'kernel')} added, {removed:,} removed."
    for word, side in sides.items():
        for path, lines in list(side.items())[:_MOST_FILES]:
            more = f" and {len(lines) - _MOST_LINES:,} more" if lines[_MOST_LINES:] else ""
            yield f"  {word:<7} {path}:{', '.join(map(str, lines[:_MOST_LINES]))}{more}"
        if len(side) > _MOST_FILES:
            yield f"  {word:<7} in {plural(len(side) - _MOST_FILES, 'more file')}"
    if removed and not review.lost:
        unknown = _lines_by_file([each for each in review.removed if each.verdict == Verdict.UNKNOWN])
        count = sum(map(len, unknown.values()))
        caveat = f", unless with the {count:,} removed that could not be judged" if count else ""
        yield f"No problem lost its last kernel{caveat}."
    for each in review.lost[:_MOST_LOST]:
        yield from wrap(lost_text(each), 0, 2)
    if rest := review.lost[_MOST_LOST:]:
        yield f"And {len(rest):,} more; --format json lists them all."


def lost_text(lost: Lost) -> str:
    kind, place = f"{lost.operation} {pairs(lost.kind)}", f"{lost.path}:{lost.line}"
    if lost.undecided:
        return f"Undecided whether a problem of {kind} lost its last kernel with {place}: {lost.undecided}."
    if lost.witness is None:
        return f"Lost its last kernel: every problem of {kind}. It had {place}."
    return f"Lost its last kernel: {kind} {pairs(lost.witness)}. {place} ran it, and no other listed kernel does."


def review_data(review: Review) -> dict[str, Any]:
    def brief(instances: list[Instance]) -> list[dict[str, Any]]:
        keys = ("path", "line", "model", "arch", "verdict", "config")
        return [{key: getattr(each, key) for key in keys} for each in instances]

    return {
        "revision": review.revision,
        "commit": review.commit,
        "added": brief(review.added),
        "removed": brief(review.removed),
        "lost": list(map(asdict, review.lost)),
    }
