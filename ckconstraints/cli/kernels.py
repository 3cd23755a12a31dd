"""The commands on configurations: explain and enumerate."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import inf

from ..api import kernels as api
from ..engines.limit import check_time, time_limit
from ..errors import InputError, Undecided
from ..model.catalog import Catalog
from ..model.document import MAX_BYTES
from ..reports import as_json, listing, text
from ..reports.basis import basis_data, basis_lines
from ..reports.kernel_list import kernel_list_lines
from ..reports.tile_table import tile_table_lines
from ..results import Config, Report
from ..terms import Verdict
from .console import Console
from .options import given_values, names
from .status import FAILED, OK, UNDECIDED


def _piped() -> str:
    text = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    if not text.strip() or len(text) > MAX_BYTES:
        raise InputError(
            f"standard input is {f'larger than {MAX_BYTES >> 20} MiB' if text.strip() else 'empty'}"
        )
    return text.decode("utf-8-sig", "replace")


def explain(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    results = api.explain(
        _piped() if arguments.subject == "-" else arguments.subject,
        given_values(arguments, arguments.values, settled=()),
        keep=names(arguments.keep),
        arch=arguments.settings.arch or None,
        catalog=catalog,
        timeout=arguments.timeout,
    )
    bases = [basis for each in results for basis in each.ck]
    bases = [each for index, each in enumerate(bases) if each not in bases[:index]]
    if arguments.format == "json":
        console.out(as_json.report_json(Report(list(results), ck=bases)))
    else:
        for index, result in enumerate(results):
            console.out(chain([""] if index else [], text.explanation_lines(result)))
        console.out(basis_lines(bases))
    if any(each.verdict == Verdict.INVALID for each in results):
        return FAILED
    return UNDECIDED if any(each.undecided for each in results) else OK


def enumerate_(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    found = api.configurations(
        arguments.model,
        given_values(arguments, arguments.values),
        where=arguments.where,
        space=arguments.space,
        engine=arguments.engine,
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    console.err(*(f"note: {line}" for line in basis_lines(found.ck)))
    with time_limit(arguments.timeout if arguments.timed else inf):
        if arguments.map is not None:
            some = _draw_map(arguments, found, console)
        elif arguments.count:
            number = (
                found.count() if arguments.limit is None else sum(1 for _ in islice(found, arguments.limit))
            )
            console.out([str(number)])
            some = number > 0
        else:
            some = _list(arguments, found, catalog, console)
        unknown = _note_unknown(found, console) if arguments.limit is None else 0
    if some:
        return OK
    if conflict := found.conflict():
        console.err(
            "Nothing is known to be valid." if unknown else "Nothing is valid.",
            *text.conflict_lines(conflict),
        )
    elif arguments.limit == 0:
        return OK
    else:
        console.err("No kernel is valid on all of these targets.")
    return FAILED


def _list(arguments: Namespace, found: api.Enumeration, catalog: Catalog, console: Console) -> bool:
    """A listing that runs out of time is closed, so that it can be read, and is then undecided."""
    stopped: list[Undecided] = []

    def in_time(configs: Iterator[Config]) -> Iterator[Config]:
        try:
            for config in configs:
                yield config
                check_time()
        except Undecided as error:
            stopped.append(error)

    configs = (
        _on_every_target(found, catalog) if arguments.format in ("kernel-list", "tile-table") else iter(found)
    )
    first = list(islice(configs, 1))
    wanted = islice(chain(first, configs), arguments.limit)
    console.out(
        _listing(arguments.format, found, in_time(wanted) if arguments.timed else wanted, catalog, console)
    )
    if stopped:
        raise Undecided(f"{stopped[0]}, so the listing is not whole")
    return bool(first)


def _note_unknown(found: api.Enumeration, console: Console) -> int:
    try:
        if unknown := found.count_unknown():
            console.err(f"note: {unknown:,} more are not modelled, so their verdict is unknown")
    except Undecided:
        console.err("note: time ran out on counting what is left out as not modelled")
        return 0
    return unknown


def _draw_map(arguments: Namespace, found: api.Enumeration, console: Console) -> bool:
    axes = arguments.map.split(",")
    if len(axes) != 2 or arguments.count or arguments.format not in ("table", "json"):
        raise InputError("--map takes two names, as in --map tile_m,tile_n, and prints a table or JSON")
    pairs = found.map(*axes)
    console.out([as_json.map_json(pairs)] if arguments.format == "json" else text.map_lines(pairs))
    return bool(pairs.counts)


def _on_every_target(found: api.Enumeration, catalog: Catalog) -> Iterator[Config]:
    """A kernel list names no target and is built for all of them, so it holds what is valid on each."""
    first, *others = found.domains.get("arch", [None])
    for config in found:
        if config.get("arch") != first:
            return
        if all(
            api.check(found.model.name, config | {"arch": each}, catalog=catalog).verdict == Verdict.VALID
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
        return listing.cpp_lines(api.cpp_line(name, config, catalog=catalog) for config in configs)
    if form == "tile-table":
        return tile_table_lines(found.model, configs, catalog)
    if form == "jsonl":
        return listing.jsonl_lines(name, configs)
    if form == "json":
        rows = as_json.array_lines({"model": name, **config} for config in configs)
        return chain(
            [f'{{"model": {json.dumps(name)}, "ck": {json.dumps(basis_data(found.ck))}, "configurations": ['],
            rows,
            ["]}"],
        )
    if form == "kernel-list":
        if mixed := [each for each in (*found.model.kind, "variant") if len(found.domains.get(each, ())) > 1]:
            console.err(
                f"note: Tile Engine's build reads one list for each {' and '.join(mixed)}; this one mixes them"
            )
        return kernel_list_lines(found.model, found.domains, configs, catalog)
    return listing.table_lines(found.domains, configs)
