"""Lint files of instances."""

from pathlib import Path

from ..basis import bases_of
from ..engines.compiled.diagram import Progress, silent
from ..linting.diagnose import diagnose
from ..linting.instances import Defaults
from ..linting.lint import lint as _lint
from ..linting.silence import silence
from ..linting.tally import Tally
from ..model.catalog import Catalog, PathLike
from ..readers.files import Seen, Selection, read_paths
from ..results import Diagnostic, Report
from ..terms import Verdict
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
    A `brief` report of a very long list or tree keeps only some of the instances that fare alike; their `copies` count the rest.
    Up to `jobs` processes share a large C++ tree, if there is no `baseline`, `since`, `dtype` or `layout`. Such a report
    is not for `patches`.
    """
    catalog = catalog or shipped()
    if baseline is not None:
        from .baselines import excuser

        excuse = excuser(Path(baseline))
    defaults = Defaults({"arch": arch, "dtype": dtype, "layout": layout}, catalog)
    selection = Selection(
        path_list(paths), word_list(exclude), None if changed is None else path_list(changed)
    )

    def judge(selection: Selection) -> Report:
        seen = Seen()
        tally = Tally(seen.sources, faults=baseline is None) if brief and since is None else None
        shown = silent if selection.share and not selection.share.first else progress
        report = _lint(read_paths(selection, catalog, seen, shown), defaults, timeout, shown, tally)
        report.skipped, report.sources = seen.skipped, seen.sources
        report.notes += seen.notes
        report.ck = bases_of([*report.entries, *(each.entry for each in report.spaces)])
        silence(report, word_list(ignore), catalog)
        return report

    if jobs > 1 and all(each is None for each in (since, baseline, dtype, layout)) and selection.is_large():
        from .parallel import in_parallel

        report = in_parallel(judge, selection, jobs, brief)
        report = (
            report if report.instances or report.spaces else judge(selection)
        )  # to say that it holds no list
    elif since is None:
        report = judge(selection)
    else:
        from .since import review

        report = review(since, selection, judge, defaults, timeout)
    faulty = (each for each in report.instances if each.verdict == Verdict.INVALID and not each.tolerated)
    if doubted := [each for each in faulty if each.case and each.case.lacks_caller]:
        from .library import as_instantiated

        as_instantiated(report, doubted, selection, judge, catalog)
    if baseline is not None:
        excuse(report)
    return report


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
