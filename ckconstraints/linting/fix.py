"""The best repair of an entry in a file: one that the file can hold, and that serves every target."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..engines.limit import time_limit
from ..entries import InstanceEntry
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
    """`timeout` is Z3's time for one entry. It is needed only where no single change is enough."""

    def __init__(self, report: Report, timeout: float) -> None:
        self.timeout = timeout
        self._spaces: dict[int, list[Space]] = defaultdict(list)
        self._taken: dict[str | None, set[tuple[object, ...]]] = {}
        self._fixes: dict[int, Fix | None] = {}
        self._report = report
        for result in report.spaces:
            self._spaces[id(result.entry)].append(result)

    def fix(self, result: Instance | Space, solver: bool = True) -> Fix | None:
        """The same for each target of one entry. A later fix does not repeat what an earlier one makes."""
        if id(result.entry) not in self._fixes:
            found, deadline = None, time.monotonic() + self.timeout
            with suppress(Undecided), time_limit(self.timeout):
                if isinstance(result, Space):
                    found = self._space(result, deadline)
                elif result.entry and not any(each.effect in FAULTS for each in result.entry.remarks):
                    found = self._instance(result, result.entry, deadline if solver else None)
            self._fixes[id(result.entry)] = found
        return self._fixes[id(result.entry)]

    def _space(self, space: Space, deadline: float) -> Fix | None:
        if not space.entry or not (written := space.entry.written):
            return None
        trimmer = Trimmer(self._spaces[id(space.entry)], written.changeable())
        if not (changes := trimmer.by_removal() or trimmer.by_replacement(deadline)):
            return None
        steps = []
        for name, values in changes.items():
            gone = spell_domain([each for each in space.entry.domains[name] if each not in values])
            new = spell_domain([each for each in values if each not in space.entry.domains[name]])
            steps.append(f"{name}={new} in place of {gone}" if new else f"drop {name}={gone}")
        return Fix(changes, "; ".join(steps), written.edits(changes))

    def _instance(self, instance: Instance, entry: InstanceEntry, deadline: float | None) -> Fix | None:
        """The nearest repair that is not in the file already, or else the nearest."""
        taken, fillings = self._in_file(instance.path), self._fillings(entry)
        case = decisive(entry, entry.cases_for(instance.arch), fillings[instance.arch][0])[0]
        config = entry.whole(case.values | fillings[instance.arch][0])
        changeable = entry.written.changeable() if entry.written else set()
        for writable in (True, False) if changeable else (False,):
            pinned = entry.model.parameters.keys() - changeable if writable else set()
            pinned |= {name for each in entry.cases for name in each.values}
            candidates = self._candidates(entry, config, pinned, deadline)
            sound = (each for each in candidates if self._holds(entry, fillings, each))
            if not (best := next(sound, None)):
                continue
            if entry.key(best) in taken:
                same_size = (each for each in islice(sound, _MOST_TRIED) if len(each) == len(best or ()))
                best = next((each for each in same_size if entry.key(each) not in taken), best)
            taken.add(entry.key(best))
            edits = entry.written.edits(config, best) if entry.written and writable else []
            summary = " ".join(f"{name}={spell(value)}" for name, value in best.items())
            return Fix({name: (value,) for name, value in best.items()}, summary, edits)
        return None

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


def failing(results: Sequence[Instance | Space]) -> list[Instance | Space]:
    """The first failing result of each entry."""
    return list({id(each.entry): each for each in reversed(results) if each.entry and each.fails()}.values())[
        ::-1
    ]
