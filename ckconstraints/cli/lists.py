"""The command lint."""

import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from ..api import lists as api
from ..errors import InputError
from ..model.catalog import Catalog
from ..reports.basis import basis_lines
from ..reports.review import DETAILED, review_lines
from ..reports.text import plural
from ..results import Report
from .console import Console
from .options import SHORTHANDS, complain, names, paths_and_values, remark, version
from .status import BAD_INPUT, FAILED, OK, UNDECIDED

_DETAILED_FOR_TOOLS = 20
_MOST_STALE = 20
_MOST_JOBS = 4


def lint(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    settings = arguments.settings
    paths, values = paths_and_values(arguments, SHORTHANDS)
    if extra := [name for name in values if name not in SHORTHANDS]:
        raise InputError(f"lint takes no {extra[0]}=; applicable judges a list for a problem")
    if arguments.diff and arguments.format != "text":
        raise InputError("--diff prints a diff, so it takes no --format")
    if arguments.since is not None and arguments.write_baseline:
        raise InputError("--since needs no baseline, so it takes no --write-baseline")
    strict = arguments.strict or settings.strict
    baseline = (
        None if arguments.write_baseline or arguments.no_baseline else arguments.baseline or settings.baseline
    )
    writes = arguments.write_baseline or arguments.fix or arguments.diff
    judge = partial(
        api.lint,
        (settings.paths or paths) if arguments.changed else paths,
        arch=values.get("arch"),
        dtype=values.get("dtype"),
        layout=values.get("layout"),
        ignore=[*settings.ignore, *names(arguments.ignore)],
        exclude=settings.exclude,
        changed=paths if arguments.changed and arguments.paths else None,
        baseline=baseline,
        since=arguments.since,
        brief=arguments.format == "text" and not writes,
        jobs=1 if writes else arguments.jobs or min(os.cpu_count() or 1, _MOST_JOBS),
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    report = judge()
    if arguments.write_baseline:
        from ..api.baselines import write_baseline

        count = write_baseline(report, arguments.write_baseline, strict=strict)
        console.err(f"{arguments.write_baseline} holds the {plural(count, 'finding')} of this run.")
        if arguments.format != "text":
            _print(judge(baseline=arguments.write_baseline), arguments, strict, console)
        complain(report.errors, console)
        return BAD_INPUT if report.errors else OK
    if arguments.fix or arguments.diff:
        report = _repair(report, judge, arguments, console)
    if not arguments.diff:
        _print(report, arguments, strict, console)
    remark(report.notes, console)
    for each in report.stale[:_MOST_STALE]:
        console.err(
            f"note: stale in {baseline}: {each.path}: {each.rule}" + (f" on {each.arch}" if each.arch else "")
        )
    if report.stale:
        console.err(f"note: --write-baseline {baseline} drops what is stale")
    complain(report.errors, console)
    return (
        BAD_INPUT
        if report.errors
        else FAILED
        if report.failed(strict)
        else UNDECIDED
        if report.undecided
        else OK
    )


def _repair(report: Report, judge: Callable[[], Report], arguments: Namespace, console: Console) -> Report:
    """After --fix the files are judged again, so that the report and the exit status are of what is left."""
    from ..api.patches import patches

    found, errors = (
        patches(report, keep=names(arguments.keep), timeout=arguments.timeout, progress=console.progress),
        [],
    )
    for patch in found:
        if arguments.diff:
            console.raw(patch.diff())
            continue
        try:
            patch.apply()
            console.err(*(f"fixed {patch.path}:{line}: {summary}" for line, summary in patch.fixes))
        except InputError as error:
            errors.append(error)
    if arguments.diff:
        failing = {(each.path, each.line) for each in report.results() if each.fails()}
        if left := len(failing - {(patch.path, line) for patch in found for line, _ in patch.fixes}):
            console.err(f"note: no repair can be written for {left:,} more")
    elif found:
        report = judge()
    report.errors += errors
    return report


def _print(report: Report, arguments: Namespace, strict: bool, console: Console) -> None:
    if arguments.format == "json":
        from ..reports.as_json import report_json

        console.out(report_json(report))
        return
    text = arguments.format == "text"
    detailed = DETAILED if text else _DETAILED_FOR_TOOLS
    diagnostics = api.diagnostics(
        report, strict=strict, detailed=detailed, all_advice=not text, merged=True, timeout=arguments.timeout
    )
    if arguments.format == "sarif":
        import json

        from ..reports.sarif import sarif_log

        console.out([json.dumps(sarif_log(report, diagnostics, version()))])
    elif arguments.format == "github":
        from ..reports.annotations import annotation_lines

        console.out(annotation_lines(report, diagnostics))
    else:
        console.out(review_lines(report, diagnostics))
    closing = list(basis_lines(report.ck))
    if report.review:
        from ..reports.since import change_lines

        closing += change_lines(report.review)
    if arguments.format == "sarif":
        console.err(*closing)
    else:
        console.out(closing)
