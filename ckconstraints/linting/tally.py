"""Keep a long lint small: past a point, an entry that fares like an earlier one only adds to that one's `copies`."""

from collections.abc import Mapping
from operator import attrgetter

from ..results import Instance
from ..terms import Verdict
from .silence import may_silence

_KEPT = 5000
"""The lines of a file that are all kept."""
_KEPT_ALIKE = 250
_RULE, _VALID = attrgetter("rule"), Verdict.VALID


class Tally:
    """Only valid entries are counted away, unless `faults`; a baseline or a comment has to see each fault."""

    def __init__(self, sources: Mapping[str, str], faults: bool) -> None:
        self._sources, self._faults = sources, faults
        self._alike: dict[tuple[object, ...], tuple[int, list[Instance]]] = {}
        self._commented: dict[str, bool] = {}

    def absorbs(self, found: list[Instance]) -> bool:
        """Whether an entry's verdicts have been counted, and need not be kept."""
        if not found or (found[0].line or 0) <= _KEPT:
            return False
        fate: list[object] = []
        for each in found:
            fate += each.arch, each.verdict, each.tolerated
            fate += map(_RULE, each.findings)
            if each.verdict is not _VALID and (not self._faults or self._has_comment(str(each.path))):
                return False
        kept, last = self._alike.get(key := tuple(fate), (0, found))
        if kept < _KEPT_ALIKE:
            self._alike[key] = kept + 1, found
            return False
        for each in last:
            each.copies += 1
        return True

    def _has_comment(self, path: str) -> bool:
        if path not in self._commented:
            self._commented[path] = may_silence(self._sources[path])
        return self._commented[path]
