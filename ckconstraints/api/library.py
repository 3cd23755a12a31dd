"""A list of a checkout's library that is judged without the files that instantiate it, and fails.

The fault may come only with a value or a target that nothing asks for. Reading the library takes long, so it is read only then.
"""

import os
from collections import defaultdict
from functools import cache
from pathlib import Path

from ..entries import InstanceEntry
from ..errors import InputError
from ..model.catalog import Catalog
from ..readers.cpp.library import library_around
from ..readers.files import Seen, Selection, is_cpp, read_paths
from ..results import Instance, Report
from .common import Judge


def as_instantiated(
    report: Report, doubted: list[Instance], selection: Selection, judge: Judge, catalog: Catalog
) -> None:
    """Give the `doubted` instances the verdicts that they have in a lint of their whole library.

    One whose fault is silenced is kept if it has a fault there too.
    """
    given = [Path(os.path.realpath(each)) for each in selection.paths]
    around, lists = cache(library_around), defaultdict[Path, dict[Path, None]](dict)
    for path in [Path(str(each.path)) for each in doubted]:
        library = is_cpp(path) and around(catalog, str(path.parent))
        if library and not any(map(library.is_relative_to, given)):
            lists[library][path] = None
    verdicts: dict[object, list[Instance]] = defaultdict(list)
    judged: set[str | None] = set()
    for library, paths in lists.items():
        whole = judge(Selection([*paths, library], selection.exclude, list(paths)))
        judged.update(() if whole.errors else map(str, paths))
        for each in whole.instances:
            # Without its callers, no fix edits a file that was not given.
            each.case = each.case and each.case._replace(callers=None)
            verdicts[each.path, each.line, each.arch].append(each)
    replaced = {
        id(each)
        for each in doubted
        if each.path in judged
        and (each.fails() or not any(one.fails() for one in verdicts[each.path, each.line, each.arch]))
    }
    lines = {(each.path, each.line) for each in report.instances}
    report.instances = [
        one
        for each in report.instances
        for one in (verdicts.pop((each.path, each.line, each.arch), ()) if id(each) in replaced else [each])
    ]
    report.excluded += len(lines - {(each.path, each.line) for each in report.instances})
    report.notes += [
        f"{path} fails by itself, so its failing lines are judged as {library} instantiates them"
        for library, paths in lists.items()
        for path in paths
        if str(path) in judged
    ]


def with_callers(entry: InstanceEntry, catalog: Catalog) -> InstanceEntry | None:
    """The entry as its library instantiates it, if it is in one that can be read."""
    path = Path(str(entry.path))
    if not (library := is_cpp(path) and library_around(catalog, str(path.parent))):
        return None
    found = list(read_paths(Selection([path, library], changed=[path]), catalog, Seen()))
    if any(isinstance(each, InputError) for each in found):
        return None
    place = entry.path, entry.line, entry.model
    same = [
        each
        for each in found
        if isinstance(each, InstanceEntry) and (each.path, each.line, each.model) == place
    ]
    return None if same[1:] else next(iter(same), None)
