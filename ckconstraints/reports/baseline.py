"""A baseline as JSON, sorted and with one finding a line, so that its diffs are small."""

from collections.abc import Iterable

from ..results import BASELINE_FORMAT, Known
from .as_json import array_lines, known_data


def baseline_text(entries: Iterable[Known]) -> str:
    ordered = sorted(entries, key=lambda each: (each.path, each.rule, each.instance, each.arch or ""))
    lines = array_lines(map(known_data, ordered))
    return "\n".join([f'{{"format": {BASELINE_FORMAT}, "findings": [', *lines, "]}", ""])
