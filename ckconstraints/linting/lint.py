"""Is anything in these entries invalid?"""

from collections.abc import Iterable
from dataclasses import replace

from ..engines.compiled.diagram import Progress, silent
from ..entries import Entry, InstanceEntry, SpaceEntry, UnmodelledEntry
from ..errors import InputError
from ..results import Finding, Instance, Report
from ..search.check import check
from ..terms import Effect
from .instances import Defaults, on_each_target, tolerate
from .tally import Tally


def lint(
    entries: Iterable[Entry],
    defaults: Defaults,
    timeout: float,
    progress: Progress = silent,
    tally: Tally | None = None,
) -> Report:
    report = Report(targets=defaults.targets())
    complained: set[tuple[str | None, str]] = set()
    linter = _InstanceLinter(defaults, report, tally)
    for entry in entries:
        if isinstance(entry, InputError):
            report.errors.append(entry)
        elif isinstance(entry, UnmodelledEntry) and entry.back_end:
            report.other_back_ends[entry.back_end] += 1
        elif isinstance(entry, UnmodelledEntry):
            linter.add(defaults.unmodelled(entry))
        else:
            defaults.of(entry.model)  # a bad option is the caller's error, not the file's
            try:
                if isinstance(entry, SpaceEntry):
                    _lint_space(entry, defaults, report, timeout, progress)
                else:
                    linter.judge(entry)
            except InputError as error:
                if (entry.path, error.message) not in complained or "--arch" not in error.message:
                    complained.add((entry.path, error.message))
                    report.errors.append(InputError(error.message, entry.path, entry.line))
    for name, (first, *others) in linter.overriding.items():
        who = f"{first} and {len(others):,} more state their" if others else f"{first} states its"
        report.notes.append(f"{who} own {name}, so --{name} is not applied to those entries")
    return report


class _InstanceLinter:
    def __init__(self, defaults: Defaults, report: Report, tally: Tally | None) -> None:
        self.defaults = defaults
        self.tally = tally
        self.report = report
        self.path: str | None = None
        self.first_lines: dict[int, int | None] = {}
        """By the hash of an entry's identity, which is a tenth of its size."""
        self.overriding: dict[str, dict[str | None, None]] = {}
        """For each option, the files whose entries have another value."""

    def add(self, instances: list[Instance]) -> None:
        self.report.instances += instances
        self.report.excluded += not instances

    def judge(self, entry: InstanceEntry) -> None:
        if entry.path != self.path:
            self.path, self.first_lines = entry.path, {}
        model, found = entry.model, []
        if self.defaults.given:
            self._note_overridden(entry)
        if entry.cases or entry.completed:
            varied = set[str]().union(*[case.values for case in entry.cases])
            fillings = self.defaults.fillings(model, [*entry.config, *varied])
            own = entry.config.get("arch")
            fillings = [each for each in fillings if entry.cases_for(each.get("arch", own))]
            found = on_each_target(entry, fillings)
        else:
            fillings = self.defaults.fillings(model, entry.config)
            for filling in fillings:
                found.append(check(model, entry.config | filling if filling else entry.config))
        entry.fillings = fillings
        for instance in found if entry.remarks else ():
            instance.add(entry.remarks)
        if found[1:] and (entry.remarks or not entry.cases):
            tolerate(entry, found, fillings)
        identity = entry.key() if entry.identity is None and not entry.completed else entry.identity
        if identity and (first := self.first_lines.setdefault(hash(identity), entry.line)) != entry.line:
            for instance in found:
                instance.findings.append(
                    Finding(
                        "duplicate-instance", Effect.ADVICE, f"This repeats the instance on line {first}."
                    )
                )
        for instance in found:
            instance.path, instance.line = entry.path, entry.line
            instance.entry = entry if instance.findings else None
        if not (self.tally and self.tally.absorbs(found)):
            self.report.entries.append(entry)
            self.add(found)

    def _note_overridden(self, entry: InstanceEntry) -> None:
        for name, values in self.defaults.of(entry.model).items():
            if name in entry.config and entry.config[name] not in values:
                self.overriding.setdefault(name, {})[entry.path] = None


def _lint_space(
    entry: SpaceEntry, defaults: Defaults, report: Report, timeout: float, progress: Progress
) -> None:
    """A file that is named for a type has that one, unless the options were given for this very file."""
    from ..search.space import Search
    from .survey import survey

    if (
        "dtype" in entry.named
        and "dtype" not in entry.domains
        and (entry.walked or "dtype" not in defaults.given)
    ):
        types = [{"dtype": each} for each in entry.named["dtype"]]
    else:
        types = [{}]
    unsaid = defaults.fillings(entry.model, [*entry.domains, *types[0]])
    for filling in [each | named for each in unsaid for named in types]:
        domains = entry.domains | {name: (value,) for name, value in filling.items()}
        if lacking := [name for name in entry.needs if name not in domains]:
            raise InputError(
                f"the file does not say its {' or '.join(lacking)}; give --{' and --'.join(lacking)}"
            )
        ordered = {name: domains[name] for name in entry.model.parameters if name in domains}
        search = Search(entry.model, ordered) if entry.filter else Search.open(entry.model, ordered)
        space = survey(search, entry.filter, timeout, progress, ordered)
        space.path, space.line, space.entry = entry.path, entry.line, entry
        space.findings += [Finding("ignored-key", Effect.ADVICE, note) for note in entry.notes]
        if entry.walked and space.arch not in entry.named.get("arch", [space.arch]):
            space.findings = [replace(each, silenced="name") for each in space.findings]
        report.spaces.append(space)
