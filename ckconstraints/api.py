"""The Python API. The command line is a thin layer over it.

Wherever values are taken, they may be written as on the command line: "MI300X", "64,128", "16..512:16".
"""

import os
import time
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import fields, replace
from functools import cache
from pathlib import Path

from .engines.diagram import Progress, silent
from .entries import Entry, Problem, UnmodelledEntry
from .errors import InputError
from .model.catalog import Catalog, PathLike
from .model.parameter import Domain
from .queries import enumeration
from .queries.applicable import applicable as _applicable
from .queries.applicable import listed
from .queries.check import check as _check
from .queries.explain import explain_entry
from .queries.instances import Defaults
from .queries.lint import lint as _lint
from .queries.space import Search
from .readers.cpp.templates import template_for
from .readers.files import read_paths
from .readers.miopen import read_command
from .readers.problems import read_problems
from .readers.subject import read_space, read_subject
from .results import Config, Conflict, Explanation, Instance, PairMap, Report

TIMEOUT = 60.0
"""Seconds that Z3 gets for one question."""


@cache
def _shipped() -> Catalog:
    return Catalog()


def check(model: str, config: Mapping[str, object], *, catalog: Catalog | None = None) -> Instance:
    """The verdict on one configuration. No solver is involved."""
    loaded = (catalog or _shipped()).model(model)
    values = loaded.read(config)
    loaded.require_target(values)
    return _check(loaded, values)


def explain(
    subject: str,
    values: Mapping[str, object] | None = None,
    *,
    keep: Collection[str] = (),
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
) -> list[Explanation]:
    """The verdict with its reasons and repairs, once per target.

    `subject` is a model, a kernel name or FILE:LINE; `values` add to it or replace its own.
    No repair changes a parameter named in `keep`, or one that `values` replace in a C++ instance.
    """
    catalog = catalog or _shipped()
    explanations = []
    for entry in read_subject(subject, catalog):
        if isinstance(entry, UnmodelledEntry):
            found = Defaults({"arch": (values or {}).get("arch")}, catalog).unmodelled(
                replace(entry, targets=None)
            )
            explanations += [
                Explanation(**{key.name: getattr(each, key.name) for key in fields(each)}) for each in found
            ]
        else:
            explanations += explain_entry(entry, entry.model.read_many(values or {}), keep, timeout)
    return explanations


def cpp_line(model: str, config: Mapping[str, object], *, catalog: Catalog | None = None) -> str:
    """A classic configuration as a C++ instance, in the short names that CK's lists declare."""
    catalog = catalog or _shipped()
    loaded = catalog.model(model)
    values = loaded.with_defaults(loaded.read(config))
    if lacking := [name for name in loaded.lacking(values) if name not in loaded.problem and name != "arch"]:
        raise InputError(f"not given: {', '.join(lacking)}")
    return template_for(loaded, values.get("variant", ""), catalog).line(values)


class Enumeration:
    """The valid configurations of a search. Iterating streams them in a stable order."""

    def __init__(
        self, search: Search, given: Collection[str], engine: str, timeout: float, progress: Progress
    ) -> None:
        self._search = search
        self._given = given
        self._options = (engine, timeout, progress)
        self.model = search.model
        self.domains: Mapping[str, Domain] = search.domains
        """The values that are searched. Any other parameter has its default."""

    def __iter__(self) -> Iterator[Config]:
        return enumeration.configurations(self._search, *self._options)

    def count(self) -> int:
        return enumeration.count(self._search, *self._options)

    def count_unknown(self) -> int:
        """How many points are left out not because they are invalid, but because they are not modelled."""
        return enumeration.count_unknown(self._search, self._options[2])

    def map(self, rows: str, columns: str) -> PairMap:
        """How many configurations have each pair of values of two parameters."""
        return enumeration.pair_map(self._search, rows, columns, self._options[2])

    def conflict(self) -> Conflict | None:
        """Why nothing is valid, or None if something is."""
        from .queries.conflict import why_empty

        if next(iter(self), None) is not None:
            return None
        return why_empty(self._search, time.monotonic() + self._options[1], self._given)


def configurations(
    model: str,
    values: Mapping[str, object] | None = None,
    *,
    where: str | Iterable[str] = (),
    space: PathLike | None = None,
    engine: str = "auto",
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Enumeration:
    """Search `values`, then the values of the `space` file, then the model's own for what is still open."""
    catalog = catalog or _shipped()
    loaded = catalog.model(model)
    given = loaded.read_many(values or {})
    if space is not None:
        given = read_space(Path(space), loaded, catalog) | given
    search = Search.open(loaded, given, [where] if isinstance(where, str) else where)
    return Enumeration(search, given, engine, timeout, progress)


def lint(
    paths: PathLike | Iterable[PathLike],
    *,
    arch: str | Iterable[str] | None = None,
    dtype: str | Iterable[str] | None = None,
    layout: str | Iterable[str] | None = None,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Report:
    """Judge files and folders. `arch`, `dtype` and `layout` serve the entries that do not state their own."""
    catalog, skipped = catalog or _shipped(), list[str]()
    defaults = Defaults({"arch": arch, "dtype": dtype, "layout": layout}, catalog)
    report = _lint(_entries(paths, catalog, skipped, progress), defaults, timeout, progress)
    report.skipped = skipped
    return report


def _entries(
    paths: PathLike | Iterable[PathLike], catalog: Catalog, skipped: list[str], progress: Progress
) -> Iterator[Entry]:
    return read_paths([paths] if isinstance(paths, str | os.PathLike) else paths, catalog, skipped, progress)


def applicable(
    paths: PathLike | Iterable[PathLike],
    values: Mapping[str, object] | None = None,
    *,
    commands: str | Iterable[str] = (),
    problems: PathLike | None = None,
    arch: str | Iterable[str] | None = None,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Report:
    """Judge every instance for each problem. The report's `problems` has one result for each.

    A problem is `values`, each MIOpenDriver line in `commands`, or each row of the file `problems`; `values`
    add to the latter two. A value that is no size, such as `dtype`, sets aside the instances that have another.
    """
    catalog, report = catalog or _shipped(), Report()
    asked: list[Problem | InputError] = [
        read_command(each, catalog) for each in ([commands] if isinstance(commands, str) else commands)
    ]
    asked += read_problems(Path(problems), catalog) if problems is not None else []
    if not asked and not values:
        raise InputError("no problem given; give its sizes as name=value, or --problem, or --problems")
    entries = listed(_entries(paths, catalog, report.skipped, progress), report.errors)
    defaults = Defaults({"arch": arch}, catalog)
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
