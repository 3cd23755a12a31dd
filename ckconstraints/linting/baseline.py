"""Which findings were there already?"""

import hashlib
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..entries import Call, Text
from ..errors import InputError
from ..expr.nodes import spell
from ..model.parameter import spell_domain
from ..results import Instance, Known, Report, Space
from .kinds import kind_of
from .trim import new_faults


class Baseline:
    """The findings of `report`, named as a baseline in `folder` names them."""

    def __init__(self, report: Report, folder: Path) -> None:
        self.report = report
        self.folder = folder
        self.paths = {path: Path(os.path.relpath(path, folder)).as_posix() for path in report.sources}
        self._texts = {path: Text(text) for path, text in report.sources.items()}

    def current(self, strict: bool) -> Iterator[Known]:
        for result in self.report.results():
            if result.fails(strict):
                yield from (self._known(result, each.rule) for each in result.findings if each.fails(strict))

    def apply(self, entries: Iterable[Known]) -> None:
        """Silence the findings that `entries` hold, each entry one finding, and note the entries that are left."""
        waiting: dict[Known, list[Known]] = defaultdict(list)
        for entry in entries:
            waiting[replace(entry, space=())].append(entry)
        listed = {entry.path for entry in waiting}
        for result in self.report.results():
            if not result.findings or self.paths[str(result.path)] not in listed:
                continue
            for index, finding in enumerate(result.findings):
                if same := waiting.get(replace(self._known(result, finding.rule), space=())):
                    entry = same.pop(0)
                    if not isinstance(result, Space) or self._covers(entry, result):
                        result.findings[index] = replace(finding, silenced=finding.silenced or "baseline")
        self._apply_to_whole_lines(waiting)
        left = [entry for same in waiting.values() for entry in same]
        self.report.stale = [entry for entry, judged in self.judged(left) if judged]

    def _apply_to_whole_lines(self, waiting: dict[Known, list[Known]]) -> None:
        """An older baseline names a line without its instantiation, and so holds for each of them."""
        used: dict[Known, int | None] = {}
        for result in self.report.instances if any(waiting.values()) else ():
            for index, finding in enumerate(result.findings if result.case and result.case.via else ()):
                if (line := self._known(result, finding.rule, whole_line=True)) not in used and waiting.get(
                    line
                ):
                    used[waiting[line].pop(0)] = result.line
                if used.get(line, 0) == result.line:
                    result.findings[index] = replace(finding, silenced=finding.silenced or "baseline")

    def judged(self, entries: Iterable[Known]) -> Iterator[tuple[Known, bool]]:
        """Whether this run speaks for each entry: its file was read whole for its target, or is gone."""
        unread = {error.path for error in self.report.errors} | {each.path for each in self.report.undecided}
        paths = {name for path, name in self.paths.items() if path not in unread}
        targets = {None, *self.report.targets, *(each.arch for each in self.report.results())}
        for entry in entries:
            gone = not os.path.exists(self.folder / entry.path)
            yield entry, gone or (entry.path in paths and entry.arch in targets)

    def _covers(self, entry: Known, space: Space) -> bool:
        """A space may shrink. If it has grown, none of its new points may break the rule."""
        assert space.entry
        try:
            space.excused[entry.rule] = space.entry.model.read_many(dict(entry.space))
        except InputError:
            return False
        return entry.rule not in space.entry.model.all_rules or not new_faults(space, entry.rule)

    def _known(self, result: Instance | Space, rule: str, whole_line: bool = False) -> Known:
        path = self.paths[str(result.path)]
        if isinstance(result, Space):
            assert result.entry
            kind = " ".join(map(spell, kind_of(result.entry.model, result.config).values()))
            listed = result.entry.domains.items()
            return Known(
                path, rule, result.arch, kind, tuple((name, spell_domain(each)) for name, each in listed)
            )
        via = result.case.via if result.case and not whole_line else ""
        return Known(
            path,
            rule,
            result.arch,
            hashlib.sha256((self._values(result) + via).encode(errors="surrogateescape")).hexdigest()[:16],
        )

    def _values(self, instance: Instance) -> str:
        """The entry as it is written, without its place, its layout and its comments. Baselines depend on this."""
        entry = instance.entry
        if entry and isinstance(entry.written, Call):
            return entry.written.signature()
        if entry and not entry.generated:
            return " ".join(
                [entry.model.name, *(f"{name}={spell(entry.config[name])}" for name in sorted(entry.config))]
            )
        line = self._texts[str(instance.path)].line(instance.line or 1)
        return re.sub(r"//.*|#.*|[\s,]", "", line)
