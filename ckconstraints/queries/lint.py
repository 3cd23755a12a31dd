"""Is anything in these entries invalid?"""

from collections.abc import Iterable

from ..engines.diagram import Progress, silent
from ..entries import Entry, InstanceEntry, SpaceEntry, UnmodelledEntry
from ..errors import InputError
from ..results import Finding, Report
from .check import check
from .instances import Defaults, unmodelled
from .space import Search
from .survey import survey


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
                if (entry.path, error.message) not in complained or "--arch" not in error.message:
                    complained.add((entry.path, error.message))
                    report.errors.append(InputError(error.message, entry.path, entry.line))
    return report


def _lint_instance(entry: InstanceEntry, defaults: Defaults, report: Report) -> None:
    for name, values in defaults.of(entry.model).items():
        if name in entry.config and (len(values) > 1 or entry.config[name] != values[0]):
            note = f"{entry.path} states its own {name}, so --{name} is not applied to those entries"
            if note not in report.notes[-len(defaults.given) :]:
                report.notes.append(note)
    for config in defaults.configs(entry):
        instance = check(entry.model, config)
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
