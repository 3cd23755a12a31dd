"""Each command: call the API, print, and give the exit status."""

import json
import os
import re
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from .. import api
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.model import parse_pairs
from ..reports import as_json, listing, text
from ..reports.applicability import applicability_lines
from ..reports.kernel_list import kernel_list_lines
from ..reports.reference import reference_lines
from ..results import Config, Report
from .console import Console

OK, FAILED, BAD_INPUT, UNDECIDED = range(4)
_SHORTHANDS = ("arch", "dtype", "layout")
_MOST_ERRORS = 50


def _values(arguments: Namespace, words: Iterable[str]) -> dict[str, str]:
    """The name=value pairs, with --arch, --dtype and --layout among them. Targets add up."""
    words = list(words)
    targets = [word.partition("=")[2] for word in words if word.lower().startswith("arch=")]
    values = parse_pairs(word for word in words if not word.lower().startswith("arch="))
    for name in _SHORTHANDS:
        if given := getattr(arguments, name) + (targets if name == "arch" else []):
            if values.get(name, given[0]).lower() != given[0].lower():
                raise InputError(f"--{name} and {name}= disagree; give one of them")
            values[name] = ",".join(given)
    return values


def explain(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    keep = [name for each in arguments.keep for name in each.split(",")]
    values = _values(arguments, arguments.values)
    results = api.explain(arguments.subject, values, keep=keep, catalog=catalog, timeout=arguments.timeout)
    if arguments.format == "json":
        console.out(as_json.report_json(Report(list(results))))
    else:
        for index, result in enumerate(results):
            console.out(chain([""] if index else [], text.explanation_lines(result)))
    if any(each.verdict == "invalid" for each in results):
        return FAILED
    return UNDECIDED if any(each.undecided for each in results) else OK


def _paths_and_values(arguments: Namespace) -> tuple[list[str], dict[str, str]]:
    pairs = [word for word in arguments.paths if re.match(r"[\w-]+=", word) and not os.path.exists(word)]
    if not (paths := [word for word in arguments.paths if word not in pairs]):
        raise InputError("name a file or folder of instances")
    return paths, _values(arguments, pairs)


def _complain(report: Report, console: Console) -> None:
    console.err(
        *(f"note: {note}" for note in report.notes),
        *(f"error: {error}" for error in report.errors[:_MOST_ERRORS]),
    )
    if more := report.errors[_MOST_ERRORS:]:
        console.err(f"error: and {len(more):,} more; --format json lists them all")


def applicable(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    paths, values = _paths_and_values(arguments)
    report = api.applicable(
        paths,
        {name: value for name, value in values.items() if name != "arch"},
        commands=arguments.problem,
        problems=arguments.problems,
        arch=values.get("arch"),
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    if arguments.format == "json":
        console.out(as_json.report_json(report))
    else:
        for index, result in enumerate(report.problems):
            console.out(chain([""] if index else [], applicability_lines(result)))
    _complain(report, console)
    return BAD_INPUT if report.errors else OK if all(each.runnable for each in report.problems) else FAILED


def lint(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    paths, values = _paths_and_values(arguments)
    if extra := [name for name in values if name not in _SHORTHANDS]:
        raise InputError(f"lint takes no {extra[0]}=; applicable judges a list for a problem")
    arch, dtype, layout = map(values.get, _SHORTHANDS)
    report = api.lint(
        paths,
        arch=arch,
        dtype=dtype,
        layout=layout,
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    console.out(as_json.report_json(report) if arguments.format == "json" else text.report_lines(report))
    _complain(report, console)
    return BAD_INPUT if report.errors else FAILED if report.failed(arguments.strict) else OK


def enumerate_(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    found = api.configurations(
        arguments.model,
        _values(arguments, arguments.values),
        where=arguments.where,
        space=arguments.space,
        engine=arguments.engine,
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    if arguments.map is not None:
        some = _draw_map(arguments, found, console)
    elif arguments.count:
        number = found.count() if arguments.limit is None else sum(1 for _ in islice(found, arguments.limit))
        console.out([str(number)])
        some = number > 0
    else:
        configs = _on_every_target(found, catalog) if arguments.format == "kernel-list" else iter(found)
        first = list(islice(configs, 1))
        console.out(
            _listing(
                arguments.format, found, islice(chain(first, configs), arguments.limit), catalog, console
            )
        )
        some = bool(first)
    if arguments.limit is None and (unknown := found.count_unknown()):
        console.err(f"note: {unknown:,} more are not modelled, so their verdict is unknown")
    if some:
        return OK
    if conflict := found.conflict():
        console.err("Nothing is valid.", *text.conflict_lines(conflict))
    elif arguments.limit == 0:
        return OK
    else:
        console.err("No kernel is valid on all of these targets.")
    return FAILED


def _draw_map(arguments: Namespace, found: api.Enumeration, console: Console) -> bool:
    names = arguments.map.split(",")
    if len(names) != 2 or arguments.count or arguments.format not in ("table", "json"):
        raise InputError("--map takes two names, as in --map tile_m,tile_n, and prints a table or JSON")
    pairs = found.map(*names)
    console.out([as_json.map_json(pairs)] if arguments.format == "json" else text.map_lines(pairs))
    return bool(pairs.counts)


def _on_every_target(found: api.Enumeration, catalog: Catalog) -> Iterator[Config]:
    """A kernel list names no target and is built for all of them, so it holds what is valid on each."""
    first, *others = found.domains.get("arch", [None])
    for config in found:
        if config.get("arch") != first:
            return
        if all(
            api.check(found.model.name, config | {"arch": each}, catalog=catalog).verdict == "valid"
            for each in others
        ):
            yield config


def _listing(
    form: str, found: api.Enumeration, configs: Iterator[Config], catalog: Catalog, console: Console
) -> Iterable[str]:
    name = found.model.name
    if form == "csv":
        return listing.csv_lines(name, found.domains, configs)
    if form == "cpp":
        return (api.cpp_line(name, config, catalog=catalog) + "," for config in configs)
    if form == "jsonl":
        return listing.jsonl_lines(name, configs)
    if form == "json":
        rows = as_json.array_lines({"model": name, **config} for config in configs)
        return chain([f'{{"model": {json.dumps(name)}, "configurations": ['], rows, ["]}"])
    if form == "kernel-list":
        if mixed := [each for each in ("dtype", "layout", "variant") if len(found.domains.get(each, ())) > 1]:
            console.err(
                f"note: Tile Engine's build reads one list for each {' and '.join(mixed)}; this one mixes them"
            )
        return kernel_list_lines(found.model, found.domains, configs)
    return listing.table_lines(found.domains, configs)


def reference(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    console.out(reference_lines(map(catalog.model, catalog.names())))
    return OK


COMMANDS: dict[str, Callable[[Namespace, Catalog, Console], int]] = {
    "explain": explain,
    "enumerate": enumerate_,
    "lint": lint,
    "applicable": applicable,
    "reference": reference,
}
