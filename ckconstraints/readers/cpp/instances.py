"""The instances of a set of C++ files. They are read together, since one file instantiates another's lists."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import PurePath

from ...entries import Case, Entry, InstanceEntry, UnmodelledEntry
from ...errors import InputError
from ...expr.nodes import Value
from ...model.catalog import Catalog
from .arguments import Arguments
from .listing import Written
from .resolve import Bindings, Open, Scope
from .syntax import Alias, Source, Use
from .targets import by_conditions, by_file_name
from .templates import FORMAT, signatures, template

_FEWEST_NUMBERS = 4
"""A use with fewer literal numbers than this is an interface or a wrapper, not an instance."""
_MOST_CASES = 512

Instantiation = tuple[Bindings, frozenset[str]]


class Project:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.form = catalog.fragment(FORMAT)
        self.sources: dict[str, Source] = {}
        self._by_name: dict[str, list[Source]] = defaultdict(list)
        self._scopes: dict[str, list[tuple[Scope, frozenset[str]]]] = {}
        self._closures: dict[str, list[Source]] = {}
        self._users: dict[str, list[tuple[Source, Use]]] | None = None

    def add(self, text: str, path: str) -> None:
        source = self.sources[path] = Source(text, path)
        self._by_name[PurePath(path).name].append(source)

    def _included(self, source: Source) -> list[Source]:
        """The given files that it includes, directly or not."""
        if source.path not in self._closures:
            found, paths = [source], {source.path}
            for file in found:
                for each in [each for name in file.includes for each in self._by_name.get(name, ())]:
                    if each.path not in paths:
                        paths.add(each.path)
                        found.append(each)
            self._closures[source.path] = found[1:]
        return self._closures[source.path]

    def _scopes_of(self, source: Source) -> list[tuple[Scope, frozenset[str]]]:
        """One scope, or several where an #if gives a name different values on different targets."""
        if source.path not in self._scopes:
            included = [alias for each in self._included(source)[::-1] for alias in each.aliases]
            counts = Counter(alias.name for alias in source.aliases)
            split = [alias for alias in source.aliases if alias.conditions and counts[alias.name] > 1]
            groups: dict[frozenset[int], set[str]] = defaultdict(set)
            for target in by_conditions((), self.form):
                groups[
                    frozenset(
                        each.start
                        for each in split
                        if target not in by_conditions(each.conditions, self.form)
                    )
                ].add(target)
            self._scopes[source.path] = [
                (
                    Scope([each for each in source.aliases if each.start not in absent], included),
                    frozenset(targets),
                )
                for absent, targets in sorted(groups.items(), key=lambda pair: min(pair[1]))
            ]
        return self._scopes[source.path]

    def _targets(self, source: Source, use: Use) -> frozenset[str]:
        return by_conditions(use.conditions, self.form) & by_file_name(PurePath(source.path).name, self.form)

    def _instantiations(self, source: Source, alias: Alias | None, depth: int = 0) -> list[Instantiation]:
        """The arguments that the given files pass to a list that is a template, and for which targets."""
        everywhere = by_conditions((), self.form)
        if not alias or not alias.parameters:
            return [({}, everywhere)]
        if self._users is None:
            names = frozenset(
                each.name for file in self.sources.values() for each in file.aliases if each.parameters
            )
            self._users = defaultdict(list)
            for file in self.sources.values():
                for use in file.uses(names - {"S"}):
                    self._users[use.name].append((file, use))
        found: dict[tuple[object, ...], frozenset[str]] = defaultdict(frozenset)
        for user, use in self._users[alias.name] if depth < 3 else ():
            own = any(each.name == alias.name for each in user.aliases)
            if use.arguments is None or (own and user is not source):
                continue
            if not own and source not in self._included(user):
                continue
            for outer, targets in self._instantiations(user, _enclosing(user, use), depth + 1)[:_MOST_CASES]:
                bindings = dict(
                    zip(
                        alias.parameters,
                        [
                            self._scopes_of(user)[0][0].resolve(each.text, use.start, outer)
                            for each in use.arguments
                        ],
                        strict=False,
                    )
                )
                for name, default in list(alias.parameters.items())[len(bindings) :]:
                    bindings[name] = default and self._scopes_of(source)[0][0].resolve(
                        default, alias.start, bindings
                    )
                found[tuple(bindings.items())] |= targets & self._targets(user, use)
        return [(dict(key), targets) for key, targets in found.items()] or [  # type: ignore[arg-type]
            ({name: Open(name) for name in alias.parameters}, everywhere)
        ]

    def lists_instances(self, path: str) -> bool:
        return path in self.sources and any(
            _is_instance(use, self.catalog) for use in self.sources[path].instances
        )

    def entries(self, path: str) -> Iterator[Entry]:
        source = self.sources[path]
        lists: dict[int, list[Instantiation]] = {}
        for use in source.instances:
            alias = _enclosing(source, use)
            if use.arguments is None:
                yield InputError(
                    f"the arguments of {use.name} never close; is the file cut off?", path, use.line
                )
            elif _is_instance(use, self.catalog):
                if (start := alias.start if alias else -1) not in lists:
                    lists[start] = self._instantiations(source, alias)
                yield self._entry(source, use, lists[start], start)
        if (
            source.error_line
            and source.instances
            and all(use.arguments is not None for use in source.instances)
        ):
            yield InputError(
                "this C++ does not parse; is a bracket left open, or the file cut off?",
                path,
                source.error_line,
            )

    def _entry(self, source: Source, use: Use, instantiations: list[Instantiation], group: int) -> Entry:
        targets, given = self._targets(source, use), use.arguments or []

        def unknown(reason: str, rule: str = "unmodelled-entry") -> UnmodelledEntry:
            built = frozenset().union(*[each for _, each in instantiations]) & targets
            return UnmodelledEntry(reason, source.path, use.line, use.name, built, rule)

        if not (found := template(use.name, self.catalog)):
            return unknown(f"{use.name} is not modelled.")
        fitting = (
            each
            for each in signatures(use.name, self.catalog)
            if each.required <= len(given) <= len(each.slots)
        )
        found = next(fitting, found)
        if not found.required <= len(given) <= len(found.slots):
            return unknown(
                f"{use.name} is modelled with {found.required} to {len(found.slots)} arguments, and this has {len(given)}."
            )
        cases: dict[tuple[tuple[str, Value], ...], frozenset[str]] = defaultdict(frozenset)
        guessed: set[str] = set()
        try:
            for scope, among in self._scopes_of(source):
                arguments = Arguments(found, scope, use, instantiations[0][0])
                for bindings, built in instantiations:
                    for config in arguments.configs(bindings):
                        cases[tuple(config.items())] |= built & targets & among
                guessed |= arguments.guessed
        except InputError as error:
            return unknown(error.message, "unresolved-argument")
        shared = set.intersection(*map(set, cases))
        return InstanceEntry(
            found.model,
            {name: value for name, value in next(iter(cases)) if (name, value) in shared},
            source.path,
            use.line,
            use.last_line,
            cases=[
                Case(
                    {name: value for name, value in key if (name, value) not in shared},
                    built,
                    frozenset(guessed),
                )
                for key, built in cases.items()
            ],
            identity=(
                group,
                use.name,
                use.conditions,
                re.sub(r"\s+", "", "|".join([each.text for each in given])),
            ),
            written=Written(found, source, use, given),
        )


def _is_instance(use: Use, catalog: Catalog) -> bool:
    """It has several numbers, or the many arguments of a modelled template with constants for its numbers."""
    arguments = use.arguments or ()
    if sum(each.text.isdigit() for each in arguments) >= _FEWEST_NUMBERS:
        return True
    found = template(use.name, catalog)
    return bool(found and len(arguments) >= found.required)


def _enclosing(source: Source, use: Use) -> Alias | None:
    index = bisect_right(source.aliases, use.start, key=lambda alias: alias.start)
    return source.aliases[index - 1] if index and use.start < source.aliases[index - 1].end else None
