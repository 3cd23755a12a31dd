"""Questions about files of instances."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..basis import bases_of
from ..engines.compiled.diagram import Progress, silent
from ..entries import Problem
from ..errors import InputError
from ..linting.baseline import Baseline
from ..linting.diagnose import diagnose
from ..linting.instances import Defaults
from ..linting.lint import lint as _lint
from ..linting.silence import silence
from ..linting.tally import Tally
from ..model.catalog import Catalog, PathLike
from ..questions.applicable import applicable as _applicable
from ..questions.applicable import listed
from ..readers.baseline import read_baseline
from ..readers.files import Seen, Selection, read_paths
from ..readers.miopen import read_command
from ..readers.problems import read_problems
from ..reports.baseline import baseline_text
from ..results import Diagnostic, Report
from ..storage import write_atomically
from .common import TIMEOUT, Paths, Words, path_list, shipped, word_list


def lint(
    paths: Paths,
    *,
    arch: Words | None = None,
    dtype: Words | None = None,
    layout: Words | None = None,
    ignore: Words = (),
    exclude: Words = (),
    changed: Paths | None = None,
    baseline: PathLike | None = None,
    since: str | None = None,
    brief: bool = False,
    jobs: int = 1,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Report:
    """Judge files and folders. `arch`, `dtype` and `layout` serve the entries that do not state their own.

    The findings of the rules in `ignore`, and those in the file `baseline`, are silenced. `exclude` are patterns
    for paths that are not read. With `changed`, only those files within `paths` are judged. With `since`, a git
    revision, what was there already is silenced too, and the report's `review` says what has changed.
    A `brief` report of a very long list keeps only some of the instances that fare alike; their `copies` count the rest.
    Up to `jobs` processes share a large C++ tree, if there is no `baseline` or `since`. Such a report is not for `patches`.
    """
    catalog = catalog or shipped()
    known = read_baseline(Path(baseline)) if baseline is not None else None
    defaults = Defaults({"arch": arch, "dtype": dtype, "layout": layout}, catalog)
    selection = Selection(
        path_list(paths), word_list(exclude), None if changed is None else path_list(changed)
    )

    def judge(selection: Selection) -> Report:
        seen = Seen()
        tally = Tally(seen.sources, faults=baseline is None) if brief and since is None else None
        shown = silent if selection.share and selection.share.number else progress
        report = _lint(read_paths(selection, catalog, seen, shown), defaults, timeout, shown, tally)
        report.skipped, report.sources = seen.skipped, seen.sources
        report.notes += seen.notes
        report.ck = bases_of([*report.entries, *(each.entry for each in report.spaces)])
        silence(report, word_list(ignore), catalog)
        return report

    if since is None and baseline is None and jobs > 1 and selection.is_large():
        from .parallel import in_parallel

        report = in_parallel(judge, selection, jobs)
        report = (
            report if report.instances or report.spaces else judge(selection)
        )  # to say that it holds no list
    elif since is None:
        report = judge(selection)
    else:
        from .since import review

        report = review(since, selection, judge, defaults, timeout)
    if baseline is not None and known is not None:
        Baseline(report, Path(baseline).parent).apply(known)
    return report


def write_baseline(report: Report, path: PathLike, *, strict: bool = False) -> int:
    """Record the failing findings of a lint that had no baseline, and return how many they are.

    What an existing baseline holds for other files or targets stays.
    """
    path = Path(path)
    earlier = read_baseline(path) if os.path.isfile(path) and path.stat().st_size else []
    baseline = Baseline(report, path.parent)
    current = list(baseline.current(strict))
    unread = {baseline.paths.get(str(error.path)) for error in report.errors}
    kept = [
        each
        for each, judged in baseline.judged(earlier)
        if not judged and not (each.path in unread and each in current)
    ]
    write_atomically(path, baseline_text([*kept, *current]).encode())
    return len(current)


def diagnostics(
    report: Report,
    *,
    strict: bool = False,
    detailed: int = 3,
    all_advice: bool = True,
    merged: bool = False,
    timeout: float = TIMEOUT,
) -> list[Diagnostic]:
    """A lint's findings, once for each entry. The first `detailed` of each rule have marked values and a fix.

    Without `all_advice`, each rule's advice comes once, and its `others` counts the rest.
    If `merged`, an entry has one error and one warning at most, and their `also` holds its other findings.
    """
    return diagnose(report, strict, detailed, timeout, all_advice, merged)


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
