"""How far apart two values of a parameter are."""

import re
from heapq import nsmallest
from math import log2

from ..expr.nodes import Value, parts
from ..model.parameter import Domain

MOST_ALIKE = 2
"""How many answers may change the same parameters."""
_MOST_CANDIDATES = 64
_MOST_SCANNED = 5000
_SHAPE = re.compile("[0-9]+(x[0-9]+)+")
_DOUBLING = 8
"""The distance between a number and its double."""


def distance(old: Value, new: Value) -> int:
    """How far a change goes. Numbers differ by their ratio; any other change is a little over a doubling."""
    if old == new:
        return 0
    if isinstance(old, str) and isinstance(new, str) and _SHAPE.fullmatch(old) and _SHAPE.fullmatch(new):
        before, after = parts(old), parts(new)
        return sum(map(distance, before, after)) if len(before) == len(after) else 10 * _DOUBLING
    if isinstance(old, bool | str) or isinstance(new, bool | str):
        return _DOUBLING + 1
    ratio = new / old if old * new > 0 else 1 + abs(new - old)
    return max(1, round(_DOUBLING * abs(log2(ratio))))


def around(value: Value, values: Domain) -> Domain:
    """`value`, and those of `values` that are nearest to it. A long range also gives its start and its powers of two."""
    far: list[int] = []
    if isinstance(values, range) and len(values) > _MOST_SCANNED:
        far = [*values[:_DOUBLING], *(1 << power for power in range(63) if 1 << power in values)]
        centre = min(max((int(value) - values.start) // values.step, 0), len(values))
        values = sorted({*values[max(0, centre - _MOST_CANDIDATES) : centre + _MOST_CANDIDATES], *far})
    near = {*far, *nsmallest(_MOST_CANDIDATES, values, key=lambda each: distance(value, each))}
    return (value, *(each for each in values if each in near and each != value))
