"""Questions about one configuration, and about all of them."""

import os
import time
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields, replace
from itertools import chain, islice
from pathlib import Path

from ..basis import bases
from ..engines.compiled.diagram import Progress, silent
from ..engines.limit import time_limit
from ..entries import InstanceEntry, UnmodelledEntry
from ..errors import InputError
from ..linting.instances import Defaults
from ..model.catalog import Catalog, PathLike
from ..model.parameter import Domain
from ..questions import enumeration
from ..questions.explain import explain_entry
from ..readers.cpp.writing import cpp_text
from ..readers.source import read_list, uncoloured
from ..readers.subject import is_compiler_log, read_space, read_subject
from ..results import Config, Conflict, Explanation, Instance, PairMap
from ..search.check import check as _check
from ..search.space import Search, condition
from ..terms import Effect, Verdict
from .common import TIMEOUT, Words, shipped, target_words, word_list


def check(model: str, config: Mapping[str, object], *, catalog: Catalog | None = None) -> Instance:
    """The verdict on one configuration. No solver is involved."""
    loaded = (catalog or shipped()).model(model)
    values = loaded.read(config)
    loaded.require_target(values)
    return _check(loaded, values)


def explain(
    subject: str,
    values: Mapping[str, object] | None = None,
    *,
    keep: Collection[str] = (),
    arch: Words | None = None,
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
) -> list[Explanation]:
    """The verdict with its reasons and repairs, once per target.

    `subject` is a model, FILE:LINE, a compiler's log, or any text that holds kernels; `values` add to it or replace its own.
    No repair changes a parameter named in `keep`, or one that `values` replace in a C++ instance.
    `arch` serves only if neither `subject` nor `values` names a target.
    """
    catalog = catalog or shipped()
    if subject.lower().endswith((".log", ".txt", ".err", ".out")) and os.path.isfile(subject):
        text = uncoloured(read_list(Path(subject)))
        subject = text if is_compiler_log(text) else subject
    subject = uncoloured(subject).replace("\r\n", "\n")

    def one(entry: InstanceEntry | UnmodelledEntry, values: Mapping[str, object]) -> list[Explanation]:
        if isinstance(entry, UnmodelledEntry):
            found = Defaults({"arch": values.get("arch", arch)}, catalog).unmodelled(
                replace(entry, targets=None)
            )
            return [
                Explanation(**{key.name: getattr(each, key.name) for key in fields(each)}) for each in found
            ]
        unsaid = {"arch": arch} if "arch" in entry.model.parameters.keys() - entry.config else {}
        given = entry.model.read_many(unsaid) | entry.model.read_many(values)
        explanations = explain_entry(entry, given, keep, timeout, target_words(values.get("arch", arch)))
        for explanation in explanations:
            changed = values.keys() - {"arch"}
            explanation.add([each for each in entry.remarks if not changed or each.effect == Effect.UNKNOWN])
            explanation.ck = bases([entry.model])
        return explanations

    if is_compiler_log(subject):
        from .failures import explain_failures

        return explain_failures(subject, values or {}, arch, one, catalog)
    results = []
    for entry in read_subject(subject, catalog):
        found = one(entry, values or {})
        invalid = any(each.verdict == Verdict.INVALID for each in found)
        if (
            invalid
            and isinstance(entry, InstanceEntry)
            and entry.path
            and any(each.lacks_caller for each in entry.cases)
        ):
            from .library import with_callers

            found = one(whole, values or {}) if (whole := with_callers(entry, catalog)) else found
        results += found
    return results


def cpp_line(model: str, config: Mapping[str, object], *, catalog: Catalog | None = None) -> str:
    """A configuration as C++: a classic instance in the short names of CK's lists, a config struct, or an attention shape."""
    catalog = catalog or shipped()
    loaded = catalog.model(model)
    values = loaded.with_defaults(loaded.read(config))
    if lacking := [name for name in loaded.lacking(values) if name not in loaded.problem and name != "arch"]:
        raise InputError(f"not given: {', '.join(lacking)}")
    return cpp_text(loaded, values, catalog)


class Enumeration:
    """The valid configurations of a search. Iterating streams them in a stable order."""

    def __init__(
        self, search: Search, given: Collection[str], engine: str, timeout: float, progress: Progress
    ) -> None:
        self._search = search
        self._given = given
        self._options = (engine, timeout, progress)
        self.model = search.model
        self.ck = bases([self.model])
        self.domains: Mapping[str, Domain] = search.domains
        """The values that are searched. Any other parameter has its default."""

    def __iter__(self) -> Iterator[Config]:
        """The time limit is on the search for the first, so that a long listing can go on."""
        with time_limit(self._options[1]):
            configs = enumeration.configurations(self._search, *self._options)
            return chain(list(islice(configs, 1)), configs)

    def count(self) -> int:
        with time_limit(self._options[1]):
            return enumeration.count(self._search, *self._options)

    def count_unknown(self) -> int:
        """How many points are left out not because they are invalid, but because they are not modelled."""
        with time_limit(self._options[1]):
            return enumeration.count_unknown(self._search, self._options[2])

    def map(self, rows: str, columns: str) -> PairMap:
        """How many configurations have each pair of values of two parameters."""
        with time_limit(self._options[1]):
            return enumeration.pair_map(self._search, rows, columns, self._options[2])

    def conflict(self) -> Conflict | None:
        """Why nothing is valid, or None if something is."""
        from ..search.conflict import why_empty

        if next(iter(self), None) is not None:
            return None
        return why_empty(self._search, time.monotonic() + self._options[1], self._given)


def configurations(
    model: str,
    values: Mapping[str, object] | None = None,
    *,
    where: Words = (),
    space: PathLike | None = None,
    engine: str = "auto",
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Enumeration:
    """Search `values`, then the values of the `space` file, then the model's own for what is still open."""
    catalog = catalog or shipped()
    if space is not None:
        (catalog,) = catalog.for_files([Path(space)]).values()
    loaded = catalog.model(model)
    given = loaded.read_many(values or {})
    if space is not None:
        given = read_space(Path(space), loaded, catalog) | given
    search = Search.open(loaded, given, [condition(each, loaded) for each in word_list(where)])
    return Enumeration(search, given, engine, timeout, progress)
