"""The fewest kernels such that each problem has one that is good enough for it."""

from collections import Counter
from collections.abc import Collection

from ..engines.limit import check_time
from ..errors import Undecided


def smallest_cover(needs: Collection[frozenset[int]]) -> tuple[list[int], bool]:
    """A smallest set that has a member of each of `needs`, and whether it was shown to be smallest in time."""
    hardest = sorted({need for need in needs if need}, key=lambda need: (len(need), sorted(need)))
    hardest = [need for index, need in enumerate(hardest) if not any(each < need for each in hardest[:index])]
    best = _greedy(hardest)

    def improve(open_: list[frozenset[int]], chosen: list[int]) -> None:
        nonlocal best
        check_time()
        if not open_:
            best = min(best, chosen, key=len)
        elif len(chosen) + _disjoint(open_) < len(best):
            tried: set[int] = set()
            for member in sorted(open_[0]):
                improve([need - tried for need in open_ if member not in need], [*chosen, member])
                tried.add(member)

    try:
        improve(hardest, [])
    except Undecided:
        return sorted(best), False
    return sorted(best), True


def _greedy(needs: list[frozenset[int]]) -> list[int]:
    chosen = []
    while needs:
        counts = Counter(member for need in needs for member in sorted(need))
        chosen.append(counts.most_common(1)[0][0])
        needs = [need for need in needs if chosen[-1] not in need]
    return chosen


def _disjoint(needs: list[frozenset[int]]) -> int:
    """How many of the needs share no member: a lower bound on what meets them all."""
    taken: set[int] = set()
    count = 0
    for need in needs:
        if taken.isdisjoint(need):
            taken |= need
            count += 1
    return count
