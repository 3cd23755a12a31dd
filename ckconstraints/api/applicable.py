"""Which instances of some files can run a problem?"""

from collections.abc import Mapping
from pathlib import Path

from ..basis import bases_of
from ..engines.compiled.diagram import Progress, silent
from ..entries import Problem
from ..errors import InputError
from ..linting.instances import Defaults
from ..model.catalog import Catalog, PathLike
from ..questions.applicable import applicable as _applicable
from ..questions.applicable import listed
from ..readers.files import Seen, Selection, read_paths
from ..readers.miopen import read_command
from ..readers.problems import read_problems
from ..results import Report
from .common import TIMEOUT, Paths, Words, path_list, shipped, word_list


def problem_list(
    commands: Words, path: PathLike | None, catalog: Catalog, notes: list[str]
) -> list[Problem | InputError]:
    asked: list[Problem | InputError] = [read_command(each, catalog) for each in word_list(commands)]
    return asked + (read_problems(Path(path), catalog, notes) if path is not None else [])


def applicable(
    paths: Paths,
    values: Mapping[str, object] | None = None,
    *,
    commands: Words = (),
    problems: PathLike | None = None,
    arch: Words | None = None,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Report:
    """Judge every instance for each problem. The report's `problems` has one result for each.

    A problem is `values`, each MIOpenDriver line in `commands`, or each row of the file `problems`; `values`
    add to the latter two. A value that is no size, such as `dtype`, sets aside the instances that have another.
    """
    catalog, report = catalog or shipped(), Report()
    asked = problem_list(commands, problems, catalog, report.notes)
    if not asked and not values:
        raise InputError("no problem given; give its sizes as name=value, or --problem, or --problems")
    entries = listed(
        read_paths(
            Selection(path_list(paths)), catalog, Seen(skipped=report.skipped, notes=report.notes), progress
        ),
        report.errors,
    )
    defaults, report.ck = Defaults({"arch": arch}, catalog), bases_of(entries)
    for index, problem in enumerate(asked or [Problem({})]):
        progress("judging", index / max(1, len(asked)))
        if isinstance(problem, InputError):
            report.errors.append(problem)
            continue
        problem.values |= values or {}
        try:
            report.problems.append(_applicable(entries, problem, defaults, timeout))
        except InputError as error:
            if not problem.path:
                raise
            report.errors.append(error.at(problem.path, problem.line))
    report.instances = [instance for each in report.problems for instance in each.instances]
    return report
