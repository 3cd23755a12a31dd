"""Review a change: lint the old tree too, and compare."""

import os
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import InputError
from ..linting.instances import Defaults
from ..linting.since import Comparison
from ..readers.files import Selection
from ..readers.formats import SUFFIXES
from ..readers.revision import Revision
from ..results import Instance, Report, Review
from ..terms import Verdict
from .common import Judge


def review(name: str, selection: Selection, judge: Judge, defaults: Defaults, timeout: float) -> Report:
    """A lint in which only what the change since the git revision `name` brought can fail."""
    revision = Revision(name, selection.paths)
    report = judge(selection)
    with TemporaryDirectory(prefix="ckconstraints-") as temporary:
        folder = Path(temporary).resolve() / (revision.root.name or "root")
        files = [file for _, listed in selection.files([]) for file in listed]
        try:
            revision.restore(folder, files, SUFFIXES)
        except OSError as error:
            raise InputError(
                f"cannot lay out the files of {name}: {error.strerror}", error.filename
            ) from None
        before = judge(_old_selection(selection, files, revision, folder))
    shown = {revision.name(file): str(file) for file in files}
    now = {old: new for new, old in revision.renamed.items()}
    paths = {}
    for path in {*before.sources, *(str(each.path) for each in before.errors)}:
        old = Path(os.path.relpath(path, folder)).as_posix()
        paths[path] = shown.get(now.get(old, old)) or os.path.relpath(revision.root / old)
    comparison = Comparison(before, report, paths)
    comparison.excuse()
    for known in comparison.old_errors():
        report.errors.remove(known)
        report.notes.append(f"unreadable before the change too: {known}")
    report.notes += [
        f"the submodule {each} has changed, and is taken as it is now" for each in revision.submodules
    ]
    added, removed = comparison.difference()
    report.review = Review(
        name, revision.commit, added, [replace(each, path=paths[str(each.path)]) for each in removed]
    )
    if operations := _weakened(before, report, removed):
        from ..questions.lost import lost

        found = lost(before.entries, report.entries, operations, defaults, timeout)
        report.review.lost = [replace(each, path=paths[each.path]) for each in found]
    return report


def _old_selection(selection: Selection, files: list[Path], revision: Revision, folder: Path) -> Selection:
    """The same paths in the old tree, and the old places of the files that were moved into them."""
    names = [*map(revision.name, selection.paths)]
    names += [revision.renamed[each] for each in map(revision.name, files) if each in revision.renamed]
    return Selection(
        [folder / each for each in names if os.path.exists(folder / each)],
        [os.path.join(folder, revision.name(each)) for each in selection.exclude],
        selection.changed and [folder / revision.name(each) for each in selection.changed],
    )


def _weakened(before: Report, report: Report, removed: list[Instance]) -> set[str]:
    """The operations in which a valid kernel was removed, or may have become invalid."""
    models = {each.model for each in removed if each.verdict == Verdict.VALID}
    models |= {each.model for each in report.instances if each.fails()}
    return {each.model.operation for each in before.entries if each.model.name in models}
