"""Record the findings of a lint, so that later runs fail only on new ones."""

import os
from collections.abc import Callable
from pathlib import Path

from ..linting.baseline import Baseline
from ..model.catalog import PathLike
from ..readers.baseline import read_baseline
from ..reports.baseline import baseline_text
from ..results import Report
from ..storage import write_atomically


def excuser(path: Path) -> Callable[[Report], None]:
    """What silences the findings that a baseline holds. The file is read at once, so that a fault in it costs no run."""
    known = read_baseline(path)
    return lambda report: Baseline(report, path.parent).apply(known)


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
