"""Suggestions as text and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..answers import Ranking, Shortlist, Suggestion, Suggestions
from ..expr.nodes import spell
from ..model.catalog import Catalog
from .as_json import conflict_data, error_data, estimates_data, instance_data
from .basis import basis_data
from .text import conflict_lines, estimates_text, pairs, place, plural, wrap


def suggestions_data(result: Suggestions) -> dict[str, Any]:
    data: dict[str, Any] = {"problems": list(map(_ranking_data, result.problems))}
    if shortlist := result.shortlist:
        instances = zip(map(_data, shortlist.instances), shortlist.serves, strict=True)
        data["shortlist"] = {
            "percent": shortlist.percent,
            "minimal": shortlist.minimal,
            "instances": [each | {"serves": serves} for each, serves in instances],
        }
    return data | {
        "errors": list(map(error_data, result.errors)),
        "notes": result.notes,
        "ck": basis_data(result.ck),
    }


def _ranking_data(ranking: Ranking) -> dict[str, Any]:
    data = {key: getattr(ranking, key) for key in ("problem", "path", "line", "unknown")}
    return data | {
        "conflict": conflict_data(ranking.conflict),
        "instances": list(map(_data, ranking.instances)),
    }


def _data(each: Suggestion) -> dict[str, Any]:
    more = {"estimates": estimates_data(each.estimates), "reason": each.reason, "cpp": each.cpp}
    return instance_data(each) | more | {"order_checked": each.checked}


def ranking_lines(ranking: Ranking, catalog: Catalog) -> Iterator[str]:
    where = f"{ranking.path}:{ranking.line}: " if ranking.path else ""
    title = where + (pairs(ranking.problem) or "with no problem")
    if not ranking.instances:
        yield f"{title}: no kernel is known to be valid"
    for target in dict.fromkeys(each.arch for each in ranking.instances):
        yield title + (f" on {target}" if target else "")
        instances = [each for each in ranking.instances if each.arch == target]
        yield from _instance_lines(instances, [""] * len(instances), ranking, catalog)
    if ranking.conflict:
        yield from conflict_lines(ranking.conflict)
    if ranking.unknown:
        yield f"  {ranking.unknown:,} more cannot be judged, and are left out; `applicable` says why"


def shortlist_lines(shortlist: Shortlist, rankings: Sequence[Ranking], catalog: Catalog) -> Iterator[str]:
    served = {index for each in shortlist.serves for index in each}
    yield (
        f"{plural(len(shortlist.instances), 'kernel')} within {shortlist.percent:g}% of the best estimate"
        f" on {len(served):,} of {plural(len(rankings), 'problem')}"
        + ("" if shortlist.minimal else "; time ran out on looking for fewer")
    )
    notes = [
        f"for {plural(len(each), 'problem')}, such as {pairs(rankings[each[0]].problem)}: "
        for each in shortlist.serves
    ]
    yield from _instance_lines(shortlist.instances, notes, Ranking({}), catalog)
    for index, ranking in enumerate(rankings):
        if index not in served:
            yield from ranking_lines(ranking, catalog)


def _instance_lines(
    instances: Sequence[Suggestion], notes: Sequence[str], ranking: Ranking, catalog: Catalog
) -> Iterator[str]:
    """What all have in common is said once. An instance of a list is named by its place and its tile."""
    if not instances:
        return
    configs = []
    for each in instances:
        model = catalog.model(str(each.model))
        config = model.without_defaults(each.config)
        split = model.problem & model.tuning.search.keys()
        named = (split | {*model.tuning.tile}) if each.path else (config.keys() - model.problem) | split
        configs.append(
            {name: value for name, value in config.items() if name in named - {*ranking.problem, "arch"}}
        )
    shared = {
        name: value for name, value in configs[0].items() if all(each.get(name) == value for each in configs)
    }
    shared = shared if configs[1:] else {}
    if shared and not instances[0].path:
        yield from wrap(f"all: {pairs(shared)}", 2, 5)
    width = len(str(len(instances)))
    for number, (each, config, note) in enumerate(zip(instances, configs, notes, strict=True), 1):
        own = " ".join(
            f"{name}={spell(value)}" for name, value in config.items() if each.path or name not in shared
        )
        yield from wrap(f"{number:>{width}}. {place(each)}{own}", 2, width + 2)
        figures = f"{estimates_text(each.estimates)}; " if each.estimates else ""
        yield from wrap(note + figures + each.reason, width + 4)
