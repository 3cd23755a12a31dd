"""The best repair of an entry in a file: one that the file can hold, and that serves every target."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ..engines.limit import time_limit
from ..entries import Case, Edit, InstanceEntry, Instantiated, SpaceEntry
from ..errors import InputError, Undecided
from ..expr.nodes import spell
from ..model.parameter import spell_domain
from ..results import Config, Fix, Instance, Report, Space
from ..search.repair import all_repairs, single_changes
from ..terms import FAULTS, Verdict
from .instances import decisive, only_per_target
from .trim import Trimmer

_MOST_TRIED = 40


class Fixer:
    """`timeout` is Z3's time for one entry. It is needed only where no single change is enough.

    No repair changes a parameter in `keep`.
    """

    def __init__(self, report: Report, timeout: float, keep: Collection[str] = ()) -> None:
        self.timeout = timeout
        self.keep = keep
        self._spaces: dict[int, list[Space]] = defaultdict(list)
        self._taken: dict[str | None, set[tuple[object, ...]]] = {}
        self._fixes: dict[tuple[int, str], Fix | None] = {}
        self._report = report
        for result in report.spaces:
            self._spaces[id(result.entry)].append(result)

    def fix(self, result: Instance | Space, solver: bool = True) -> Fix | None:
        """The same for each target of one entry. A later fix does not repeat what an earlier one makes."""
        if _subject(result) not in self._fixes:
            found, deadline = None, time.monotonic() + self.timeout
            with suppress(Undecided), time_limit(self.timeout):
                if isinstance(result, Space):
                    found = self._space(result, deadline)
                elif result.entry and not any(each.effect in FAULTS for each in result.entry.remarks):
                    found = self._instance(result, result.entry, deadline if solver else None)
            self._fixes[_subject(result)] = found
        return self._fixes[_subject(result)]

    def _space(self, space: Space, deadline: float) -> Fix | None:
        if not space.entry or not (written := space.entry.written):
            return None
        trimmer = Trimmer(self._spaces[id(space.entry)], written.changeable() - self._kept(space.entry))
        if not (changes := trimmer.by_removal() or trimmer.by_replacement(deadline)):
            return None
        steps = []
        for name, values in changes.items():
            gone = spell_domain([each for each in space.entry.domains[name] if each not in values])
            new = spell_domain([each for each in values if each not in space.entry.domains[name]])
            steps.append(f"{name}={new} in place of {gone}" if new else f"drop {name}={gone}")
        return Fix(changes, "; ".join(steps), written.edits(changes))

    def _instance(self, instance: Instance, entry: InstanceEntry, deadline: float | None) -> Fix | None:
        """A line is left alone if other instantiations of it work, or if the fault comes with a number that is passed in."""
        filling = self._fillings(entry)[instance.arch][0]
        case = instance.case or decisive(entry, entry.cases_for(instance.arch), filling)[0]
        config, written = entry.whole(case.values | filling), entry.written
        passed = written.passed_in() if isinstance(written, Instantiated) and case.via else {}
        rules = [
            entry.model.all_rules[each.rule]
            for each in instance.findings
            if each.fails() and each.rule in entry.model.all_rules
        ]
        blamed = {name for rule in rules for name in entry.model.inputs(rule.require) if passed.get(name)}
        if not blamed and not (passed and _works(entry, entry.cases_for(instance.arch), filling)):
            return self._line(entry, config, written.changeable() if written else set(), deadline)
        alone = replace(entry, config=entry.config | case.values, cases=[case._replace(values={})])
        alone.fillings = [each for each in entry.fillings if alone.cases_for(each.get("arch"))]
        return self._caller(entry, case, config, blamed) or self._line(alone, config, set(), deadline)

    def _line(
        self, entry: InstanceEntry, config: Config, changeable: set[str], deadline: float | None
    ) -> Fix | None:
        """The nearest repair that is not in the file already, or else the nearest."""
        taken, fillings = self._in_file(entry.path), self._fillings(entry)
        for writable in (True, False) if changeable else (False,):
            pinned = entry.model.parameters.keys() - changeable if writable else set()
            pinned |= {name for each in entry.cases for name in each.values} | self._kept(entry)
            candidates = self._candidates(entry, config, pinned, deadline)
            sound = (each for each in candidates if self._holds(entry, fillings, each))
            if not (best := next(sound, None)):
                continue
            if entry.key(best) in taken:
                same_size = (each for each in islice(sound, _MOST_TRIED) if len(each) == len(best or ()))
                best = next((each for each in same_size if entry.key(each) not in taken), best)
            taken.add(entry.key(best))
            return _fix(best, entry.written.edits(config, best) if entry.written and writable else [])
        return None

    def _caller(self, entry: InstanceEntry, case: Case, config: Config, blamed: set[str]) -> Fix | None:
        """Another number where the list is instantiated, if it repairs every line that the number goes to."""
        for place, caller in zip(case.places, case.callers() if case.callers else (), strict=False):
            if not (free := (caller.changeable() & blamed) - self._kept(entry)):
                continue
            reached = [
                replace(each, cases=own)
                for each in self._report.entries
                if (own := [one for one in each.cases if place in one.places])
            ]
            for changes in single_changes(entry.model, config, entry.model.parameters.keys() - free):
                edits = caller.edits(config, changes)
                if edits and all(self._repairs(each, place, changes, edits) for each in reached):
                    fix = _fix(changes, [])
                    fix.summary += f" in {place[0]}:{place[1]}"
                    fix.elsewhere = (*place, edits)
                    return fix
        return None

    def _repairs(
        self, entry: InstanceEntry, place: tuple[str, int], changes: Config, edits: list[Edit]
    ) -> bool:
        """The edits make just these changes in each of its kernels, of which none worked, and all then do."""
        fillings = self._fillings(entry)
        for case in entry.cases:
            caller = case.callers()[case.places.index(place)] if case.callers else None
            config = entry.whole(case.values | entry.fillings[0]) if entry.fillings else None
            if (
                not caller
                or not config
                or not changes.keys() <= caller.changeable()
                or caller.edits(config, changes) != edits
            ):
                return False
        fillings = {arch: each for arch, each in fillings.items() if entry.cases_for(arch)}
        broken = any(not _works(entry, entry.cases_for(arch), each[0]) for arch, each in fillings.items())
        return broken and self._holds(entry, fillings, changes)

    def _kept(self, entry: InstanceEntry | SpaceEntry) -> set[str]:
        found = set()
        for name in self.keep:
            with suppress(InputError):
                found.add(entry.model.parameter(name).name)
        return found

    @staticmethod
    def _candidates(
        entry: InstanceEntry, config: Config, pinned: set[str], deadline: float | None
    ) -> Iterator[Config]:
        singles = single_changes(entry.model, config, pinned)
        yield from singles
        if not singles and deadline:
            yield from islice(all_repairs(entry.model, config, deadline, pinned), _MOST_TRIED)

    def _fillings(self, entry: InstanceEntry) -> dict[str | None, list[Config]]:
        """By target, what the command line added to the entry."""
        found = defaultdict(list)
        for filling in entry.fillings:
            arch = (entry.config | filling).get("arch")
            found[None if arch is None else str(arch)].append(filling)
        return found

    @staticmethod
    def _holds(entry: InstanceEntry, fillings: dict[str | None, list[Config]], changes: Config) -> bool:
        """It is valid on each target, or not for a target that could not use it before."""

        def judged(arch: str | None, more: Config) -> Instance:
            return decisive(entry, entry.cases_for(arch), more)[1]

        try:
            pairs = [
                (judged(arch, each), judged(arch, each | changes))
                for arch in fillings
                for each in fillings[arch]
            ]
        except InputError:
            return False
        return any(after.verdict == Verdict.VALID for _, after in pairs) and all(
            after.verdict == Verdict.VALID
            or (before.verdict == Verdict.INVALID and only_per_target(entry.model, after))
            for before, after in pairs
        )

    def _in_file(self, path: str | None) -> set[tuple[object, ...]]:
        if path not in self._taken:
            self._taken[path] = {each.key() for each in self._report.entries if each.path == path}
        return self._taken[path]


def _works(entry: InstanceEntry, cases: Sequence[Case], filling: Config) -> bool:
    return any(decisive(entry, [each], filling)[1].verdict != Verdict.INVALID for each in cases)


def _fix(changes: Config, edits: list[Edit]) -> Fix:
    summary = " ".join(f"{name}={spell(value)}" for name, value in changes.items())
    return Fix({name: (value,) for name, value in changes.items()}, summary, edits)


def _subject(result: Instance | Space) -> tuple[int, str]:
    return id(result.entry), result.case.via if isinstance(result, Instance) and result.case else ""


def failing(results: Sequence[Instance | Space]) -> list[Instance | Space]:
    """The first failing result of each entry, and of each of its instantiations."""
    return list({_subject(each): each for each in reversed(results) if each.entry and each.fails()}.values())[
        ::-1
    ]
