"""Is anything in these entries invalid?"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import product

from ..engines.diagram import Progress, silent
from ..entries import Entry, InstanceEntry, SpaceEntry, UnmodelledEntry
from ..errors import InputError
from ..expr.nodes import Value
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Finding, Instance, Report
from .check import check
from .space import Search
from .survey import survey


class Defaults:
    """Values for what files leave unsaid, such as the target. Several values are each tried."""

    def __init__(self, given: Mapping[str, object]) -> None:
        self.given = {name: value for name, value in given.items() if value is not None}
        self._read: dict[str, dict[str, Domain]] = {}

    def of(self, model: Model) -> dict[str, Domain]:
        if model.name not in self._read:
            self._read[model.name] = model.read_many(
                {k: v for k, v in self.given.items() if k in model.parameters}
            )
        return self._read[model.name]

    def fillings(self, model: Model, said: Collection[str]) -> Iterator[dict[str, Value]]:
        unsaid = {name: values for name, values in self.of(model).items() if name not in said}
        model.require_target([*said, *unsaid])
        return (dict(zip(unsaid, values, strict=True)) for values in product(*unsaid.values()))


def lint(entries: Iterable[Entry], defaults: Defaults, timeout: float, progress: Progress = silent) -> Report:
    report = Report()
    complained: set[tuple[str | None, str]] = set()
    for entry in entries:
        if isinstance(entry, InputError):
            report.errors.append(entry)
        elif isinstance(entry, UnmodelledEntry):
            report.instances.append(unmodelled(entry))
        else:
            defaults.of(entry.model)  # a bad option is the caller's error, not the file's
            try:
                if isinstance(entry, SpaceEntry):
                    _lint_space(entry, defaults, report, timeout, progress)
                else:
                    _lint_instance(entry, defaults, report)
            except InputError as error:
                if (entry.path, error.message) not in complained:
                    complained.add((entry.path, error.message))
                    report.errors.append(InputError(error.message, entry.path, entry.line))
    return report


def unmodelled(entry: UnmodelledEntry) -> Instance:
    findings = [Finding("unmodelled-entry", "unknown", entry.reason)]
    return Instance(None, None, "unknown", {}, findings, path=entry.path, line=entry.line)


def _lint_instance(entry: InstanceEntry, defaults: Defaults, report: Report) -> None:
    for name, values in defaults.of(entry.model).items():
        if name in entry.config and (len(values) > 1 or entry.config[name] != values[0]):
            note = f"{entry.path} states its own {name}, so --{name} is not applied to those entries"
            if note not in report.notes[-len(defaults.given) :]:
                report.notes.append(note)
    for filling in defaults.fillings(entry.model, entry.config):
        instance = check(entry.model, entry.config | filling)
        instance.path, instance.line = entry.path, entry.line
        report.instances.append(instance)


def _lint_space(
    entry: SpaceEntry, defaults: Defaults, report: Report, timeout: float, progress: Progress
) -> None:
    for filling in defaults.fillings(entry.model, entry.domains):
        domains = entry.domains | {name: (value,) for name, value in filling.items()}
        if lacking := [name for name in entry.needs if name not in domains]:
            raise InputError(
                f"the file does not say its {' or '.join(lacking)}; give --{' and --'.join(lacking)}"
            )
        ordered = {name: domains[name] for name in entry.model.parameters if name in domains}
        space = survey(Search(entry.model, ordered), entry.filter, timeout, progress)
        space.path, space.line = entry.path, entry.line
        space.findings += [Finding("ignored-key", "advice", note) for note in entry.notes]
        report.spaces.append(space)
