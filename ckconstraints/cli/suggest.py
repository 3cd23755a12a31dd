"""The suggest command."""

import json
from argparse import Namespace
from collections.abc import Iterable, Sequence
from itertools import chain

from ..answers import Suggestion
from ..api.kernels import cpp_line
from ..api.suggest import suggest as _suggest
from ..errors import InputError
from ..model.catalog import Catalog
from ..reports import listing, suggestions
from ..reports.basis import basis_lines
from .console import Console
from .options import complain, paths_and_values
from .status import BAD_INPUT, FAILED, OK, UNDECIDED


def suggest(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    paths, values = paths_and_values(arguments)
    result = _suggest(
        paths,
        values,
        top=arguments.top,
        commands=arguments.problem,
        problems=arguments.problems,
        within=arguments.within,
        where=arguments.where,
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    shortlist = result.shortlist
    chosen = (
        shortlist.instances if shortlist else [each for found in result.problems for each in found.instances]
    )
    if arguments.format == "json":
        console.out([json.dumps(suggestions.suggestions_data(result))])
    elif arguments.format != "text":
        console.out(_for_a_tuner(arguments.format, chosen, catalog) if chosen else [])
    elif shortlist:
        console.out(suggestions.shortlist_lines(shortlist, result.problems, catalog))
    else:
        for index, ranking in enumerate(result.problems):
            console.out(chain([""] if index else [], suggestions.ranking_lines(ranking, catalog)))
    console.err(*(f"note: {line}" for line in [*result.notes, *basis_lines(result.ck)]))
    if not all(each.checked for each in chosen):
        console.err("note: the order is unchecked: no measured winners exist for such kernels on this device")
    empty = [each for each in result.problems if not each.instances and arguments.top]
    if arguments.format not in ("text", "json"):
        console.err(*(line for each in empty for line in suggestions.ranking_lines(each, catalog)))
    complain(result.errors, console)
    if result.errors:
        return BAD_INPUT
    return OK if not empty else UNDECIDED if all(each.unknown for each in empty) else FAILED


def _for_a_tuner(form: str, chosen: Sequence[Suggestion], catalog: Catalog) -> Iterable[str]:
    """Each kernel once, without the problem that it was chosen for."""
    if len(names := {str(each.model) for each in chosen}) > 1:
        raise InputError(
            f"--format {form} holds kernels of one model, and these are of {' and '.join(sorted(names))}"
        )
    model = catalog.model(names.pop())
    kernels = [
        {name: value for name, value in each.config.items() if name not in model.problem} for each in chosen
    ]
    kernels = list({tuple(each.items()): each for each in kernels}.values())
    domains = {name: tuple(dict.fromkeys(each[name] for each in kernels)) for name in kernels[0]}
    match form:
        case "cpp":
            return listing.cpp_lines(
                dict.fromkeys(cpp_line(model.name, each, catalog=catalog) for each in kernels)
            )
        case "tile-engine":
            from ..reports.tile_engine import config_lines

            return config_lines(model, domains, catalog)
        case "aiter":
            from ..readers.aiter.writing import candidate_rows

            return list(candidate_rows(model, kernels, catalog))
        case "kernel-list":
            from ..reports.kernel_list import kernel_list_lines

            return dict.fromkeys(kernel_list_lines(model, domains, kernels, catalog))
    return listing.csv_lines(model.name, domains, kernels)
