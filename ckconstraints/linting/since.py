"""What has a change done to the lists? Kernels are compared, not lines, so a change in a header counts."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple, TypeVar

from ..entries import Text
from ..errors import InputError
from ..results import Instance, Report, Space
from ..terms import Effect
from .trim import new_faults

WHY = "since"
Item = TypeVar("Item")
Place = tuple[str | None, int | None]


class _Found(NamedTuple):
    instance: Instance
    position: int


def _pair(
    old: Iterable[Item], new: Iterable[Item], keys: Iterable[Callable[[Item, bool], Hashable]]
) -> tuple[list[Item], list[Item], list[Item]]:
    """The new items that have an old one, the other new ones, and the other old ones. Each old item serves once.

    The keys are tried in turn. A key is told whether its item is an old one.
    """
    old, new, paired = list(old), list(new), list[Item]()
    for key in keys:
        waiting = defaultdict(list)
        for item in old:
            waiting[key(item, True)].append(item)
        rest: list[Item] = []
        for item in new:
            same = waiting.get(key(item, False))
            (paired if same else rest).append(item)
            if same:
                same.pop(0)
        old, new = [item for same in waiting.values() for item in same], rest
    return paired, new, old


class Comparison:
    """`paths` gives each path of `before` as it is called in `report`."""

    def __init__(self, before: Report, report: Report, paths: Mapping[str, str]) -> None:
        self.before, self.report, self.paths = before, report, paths
        self._texts = {
            (path, old): Text(text) for old in (True, False) for path, text in self._side(old).sources.items()
        }
        self._lines = cache(self._unchanged_lines)

    def _side(self, old: bool) -> Report:
        return self.before if old else self.report

    def _unchanged_lines(self, path: str) -> dict[int, int] | None:
        """Where each line of an old file is now. None if the whole file is as it was."""
        old, new = self.before.sources.get(path, ""), self.report.sources.get(self.paths[path], "")
        if old == new:
            return None
        blocks = SequenceMatcher(None, old.split("\n"), new.split("\n"), False).get_matching_blocks()
        return {each.a + step + 1: each.b + step + 1 for each in blocks for step in range(each.size)}

    def _place(self, instance: Instance, old: bool) -> Place:
        if not old:
            return instance.path, instance.line
        lines = self._lines(str(instance.path))
        return self.paths[str(instance.path)], instance.line if lines is None else lines.get(
            instance.line or 1
        )

    def _kernel(self, instance: Instance, old: bool) -> Hashable:
        """What could not be read as a configuration goes by its text."""
        if instance.config:
            return instance.model, instance.arch, frozenset(instance.config.items())
        text = self._texts.get((str(instance.path), old))
        return (
            instance.template,
            instance.arch,
            text and re.sub(r"//.*|[\s,]", "", text.line(instance.line or 1)),
        )

    def difference(self) -> tuple[list[Instance], list[Instance]]:
        """The instances that were added, and those that were removed. One that only moved is neither."""
        _, added, removed = _pair(
            self.before.instances,
            self.report.instances,
            [lambda each, old: (self._place(each, old), self._kernel(each, old)), self._kernel],
        )
        return added, sorted(removed, key=lambda each: (str(each.path), each.line or 0))

    def excuse(self) -> None:
        """Silence what was there already. Each old finding excuses one, so a copy of a bad line fails."""
        self._excuse_instances()
        self._excuse_spaces()

    def _excuse_instances(self) -> None:
        def rule(found: _Found) -> Hashable:
            finding = found.instance.findings[found.position]
            return finding.rule, finding.effect

        def moved(found: _Found, old: bool) -> Hashable:
            return rule(found), self._kernel(found.instance, old)

        def unmoved(found: _Found, old: bool) -> Hashable:
            return moved(found, old), self._place(found.instance, old)

        def same_fault(found: _Found, old: bool) -> Hashable:
            """Its line is as it was, and a header has changed a value that has nothing to do with the fault."""
            message = found.instance.findings[found.position].message
            return rule(found), message, found.instance.arch, self._place(found.instance, old)

        old, new = (
            [
                _Found(instance, position)
                for instance in side.instances
                for position, each in enumerate(instance.findings)
                if not instance.tolerated and each.silenced != "comment"
            ]
            for side in (self.before, self.report)
        )
        for instance, position in _pair(old, new, [unmoved, moved, same_fault])[0]:
            finding = instance.findings[position]
            instance.findings[position] = replace(finding, silenced=finding.silenced or WHY)

    def _excuse_spaces(self) -> None:
        def key(space: Space, path: str | None) -> Hashable:
            kind = space.entry.model.kind if space.entry else []
            return path, space.model, space.arch, *map(space.config.get, kind)

        earlier = defaultdict(list)
        for space in self.before.spaces:
            earlier[key(space, self.paths[str(space.path)])].append(space)
        for space in self.report.spaces:
            for position, finding in enumerate(space.findings):
                same = earlier[key(space, space.path)]
                if not finding.silenced and any(_covers(old, space, position) for old in same):
                    space.findings[position] = replace(finding, silenced=WHY)

    def old_errors(self) -> list[InputError]:
        """What could not be read before either."""

        def key(error: InputError, old: bool) -> Hashable:
            return self.paths.get(str(error.path)) if old else error.path, error.message

        return _pair(self.before.errors, self.report.errors, [key])[0]


def _covers(old: Space, space: Space, position: int) -> bool:
    """A space may shrink. If it has grown, none of its new points may break the rule."""
    finding = space.findings[position]
    had = any(each.rule == finding.rule and each.silenced != "comment" for each in old.findings)
    if not (had and old.entry and space.entry):
        return False
    if finding.effect == Effect.ADVICE or finding.rule not in space.entry.model.all_rules:
        return True
    space.excused[finding.rule] = dict(old.entry.domains)
    return not new_faults(space, finding.rule)
