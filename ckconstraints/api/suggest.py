"""The kernels that are worth compiling."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import product

from ..answers import Ranking, Shortlist, Suggestion, Suggestions
from ..basis import bases, bases_of
from ..engines.compiled.diagram import Progress, silent
from ..engines.limit import time_limit
from ..engines.system import Constraint
from ..entries import InstanceEntry, Problem
from ..errors import InputError, unknown_name
from ..linting.instances import Defaults
from ..model.catalog import Catalog, PathLike
from ..model.model import Model
from ..questions.applicable import Listed, listed, read_for
from ..questions.suggest import Timed, contests, in_lists, in_series, in_space, meeting, suggestion
from ..readers.files import Seen, Selection, read_paths
from ..search.cover import smallest_cover
from ..search.estimate import on_device
from ..search.port import template_change
from ..search.space import condition
from .applicable import problem_list
from .common import TIMEOUT, Paths, Words, path_list, shipped, target_words, word_list
from .kernels import cpp_line

_POOL = 12
"""The fewest kernels that each problem gives to the pool from which a model's shortlist is chosen."""


def suggest(
    source: Paths,
    values: Mapping[str, object] | None = None,
    *,
    top: int = 10,
    commands: Words = (),
    problems: PathLike | None = None,
    within: float | None = None,
    where: Words = (),
    catalog: Catalog | None = None,
    timeout: float = TIMEOUT,
    progress: Progress = silent,
) -> Suggestions:
    """The `top` valid kernels of a model's space, or of lists, for each problem and target, by estimated time.

    `source` is a model's name or paths. Problems are given as for `applicable`; with none, the kernels are ranked for a
    large one. With `within`, a percentage, the result's `shortlist` has the fewest kernels that come that near on all.
    """
    catalog, result = catalog or shipped(), Suggestions()
    asker = _Asker(source, dict(values or {}), word_list(where), catalog, result.errors, progress)
    asked = problem_list(commands, problems, catalog, result.notes) or [Problem({})]
    result.ck = bases([asker.model]) if asker.model else bases_of(asker.entries)
    ranked: list[tuple[Problem, list[Timed]]] = []
    for index, problem in enumerate(asked):
        progress("ranking", index / len(asked))
        if isinstance(problem, InputError):
            result.errors.append(problem)
            continue
        try:
            with time_limit(timeout, exact=True):
                ranking, found = asker.rank(problem, top if within is None else max(top, _POOL), timeout)
        except InputError as error:
            if not problem.path:
                raise
            result.errors.append(error.at(problem.path, problem.line))
            continue
        ranking.instances = [_written(each, catalog) for group in contests(found) for each in group[:top]]
        ranking.path, ranking.line = problem.path, problem.line
        result.problems.append(ranking)
        ranked.append((problem, found))
    if within is not None:
        with time_limit(timeout):
            result.shortlist = _shortlist(asker.each_on_all(ranked), within, catalog)
    return result


class _Asker:
    """Ranks one source for one problem at a time."""

    def __init__(
        self,
        source: Paths,
        values: dict[str, object],
        where: list[str],
        catalog: Catalog,
        errors: list[InputError],
        progress: Progress,
    ) -> None:
        self.values, self.where, self.catalog = values, where, catalog
        self.devices = target_words(values.get("arch"))
        self.defaults = Defaults({"arch": values.get("arch")}, catalog)
        paths = path_list(source)
        self.model = _named_model(str(paths[0]), catalog) if len(paths) == 1 else None
        self.entries = (
            [] if self.model else listed(read_paths(Selection(paths), catalog, Seen(), progress), errors)
        )

    @cached_property
    def _conditions(self) -> dict[str, list[Constraint]]:
        models = {each.model for each in self.entries if isinstance(each, InstanceEntry)}
        return {
            model.name: [condition(each, model) for each in self.where]
            for model in ([self.model] if self.model else models)
        }

    def rank(self, problem: Problem, top: int, timeout: float) -> tuple[Ranking, list[Timed]]:
        if self.model:
            return self._in_space(self.model, problem, top, timeout)
        values = {name: value for name, value in self.values.items() if name != "arch"}
        return self._in_lists(self.entries, Problem(problem.values | values, problem.operations))

    def _in_lists(self, entries: Sequence[Listed], problem: Problem) -> tuple[Ranking, list[Timed]]:
        sizes, found, unknown = in_lists(entries, problem, self.defaults, self.devices)
        return Ranking(sizes, unknown=unknown), meeting(found, self._conditions)

    def _in_space(
        self, model: Model, problem: Problem, top: int, timeout: float
    ) -> tuple[Ranking, list[Timed]]:
        if problem.operations and model.operation not in problem.operations:
            raise InputError(
                f"the problem is {' or '.join(problem.operations)}, and {model.name} is for {model.operation}"
            )
        given = model.read_many(problem.values) | model.read_many(self.values)
        model.require_target(given)
        # Kernels of different types or layouts cannot take each other's place.
        unsaid = {*model.lacking({name: each[0] for name, each in given.items()})} - {*in_series(model)}
        kinds = [name for name in model.example if name in unsaid and model.parameters[name].role == "fixed"]
        given |= {name: (model.example[name],) for name in kinds}
        if several := [
            name for name in model.problem - model.tuning.search.keys() if len(given.get(name, ())) > 1
        ]:
            raise InputError(
                f"suggest takes one value of {min(several)}; give several problems with --problems"
            )
        sizes = {name: each[0] for name, each in given.items() if name in model.problem and len(each) == 1}
        kind = {name: given[name][0] for name in model.kind if len(given.get(name, ())) == 1}
        read_for([model], Problem({**kind, **sizes}), bool(sizes))
        ranking, found = Ranking(kind | sizes), []
        target = model.target.name if model.target else ""
        apart = {
            name: given.get(name) or model.parameters[name].legal
            for name in filter(None, [target, *in_series(model)])
        }
        for values in product(*apart.values()):
            fixed = {name: (value,) for name, value in zip(apart, values, strict=True)}
            if "variant" not in given:
                fixed |= {
                    name: (value,)
                    for name, value in template_change(model, dict(zip(apart, values, strict=True))).items()
                }
            on = on_device(model, values[0] if target else None, self.devices)
            best, search = in_space(on, given | fixed, self._conditions[model.name], top)
            found += best
            if top and not best:
                from ..search.conflict import why_empty

                ranking.conflict = why_empty(search, time.monotonic() + timeout, given)
        return ranking, found

    def each_on_all(self, ranked: list[tuple[Problem, list[Timed]]]) -> list[list[Timed]]:
        """For each problem, every kernel that is worth shipping and can run it. A list's ranking has those already."""
        if not (model := self.model):
            return [found for _, found in ranked]
        kernels = {each.kernel: each.instance.config for _, found in ranked for each in found}
        pool = [
            InstanceEntry(model, {name: value for name, value in config.items() if name not in model.problem})
            for config in kernels.values()
        ]
        given = model.read_many(self.values)
        sizes = {name: each[0] for name, each in given.items() if name in model.problem and len(each) == 1}
        return [self._in_lists(pool, Problem(problem.values | sizes))[1] for problem, _ in ranked]


def _named_model(word: str, catalog: Catalog) -> Model | None:
    if word.strip().lower() in catalog.names() and not os.path.isfile(word):
        return catalog.model(word)
    if word.isidentifier() and not os.path.exists(word):
        raise unknown_name("model or path", word, catalog.names())
    return None


def _shortlist(rankings: list[list[Timed]], percent: float, catalog: Catalog) -> Shortlist:
    numbers: dict[tuple[object, ...], int] = {}
    near: list[tuple[int, dict[int, Timed]]] = []
    for index, found in enumerate(rankings):
        for mine in contests(found):
            limit = mine[0].time * (1 + percent / 100)
            near.append(
                (
                    index,
                    {
                        numbers.setdefault(each.kernel, len(numbers)): each
                        for each in mine
                        if each.time <= limit
                    },
                )
            )
    chosen, minimal = smallest_cover([frozenset(kernels) for _, kernels in near])
    serves: dict[int, list[tuple[int, Timed]]] = {}
    for index, kernels in near:
        number = next(each for each in kernels if each in chosen)
        serves.setdefault(number, []).append((index, kernels[number]))
    groups = sorted(serves.values(), key=len, reverse=True)
    instances = [_written(group[0][1], catalog) for group in groups]
    return Shortlist(percent, instances, [[index for index, _ in group] for group in groups], minimal)


def _written(found: Timed, catalog: Catalog) -> Suggestion:
    result = suggestion(found)
    with suppress(InputError):
        result.cpp = cpp_line(found.model.name, result.config, catalog=catalog)
    return result
