"""The commands on all configurations at once, and on the models themselves."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from ..answers import Difference, Gaps, Proof, Pruning
from ..api import questions as api
from ..errors import InputError
from ..model.catalog import Catalog
from ..reports import answers
from ..reports.basis import basis_data, basis_lines
from ..reports.rules import rule_data, rule_lines, table_lines
from .console import Console
from .options import SHORTHANDS, complain, given_values, names, paths_and_values, remark
from .status import BAD_INPUT, FAILED, OK, UNDECIDED

Answer = TypeVar("Answer")
_STATUS = {"proved": OK, "covered": OK, "sound": OK, "undecided": UNDECIDED}


def _print(
    answer: Answer,
    lines: Callable[[Answer], Iterable[str]],
    data: Callable[[Answer], dict[str, Any]],
    arguments: Namespace,
    console: Console,
) -> None:
    bases = answer.ck if isinstance(answer, Proof | Gaps | Difference | Pruning) else None
    if arguments.format == "json":
        console.out([json.dumps(data(answer) | ({} if bases is None else {"ck": basis_data(bases)}))])
    else:
        console.out(chain(lines(answer), basis_lines(bases or ())))


def prove(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    proof = api.prove(
        arguments.model,
        " and ".join(f"({each})" for each in arguments.claim) if arguments.claim[1:] else arguments.claim[0],
        given_values(arguments, arguments.values),
        assume=arguments.assume,
        ignore=names(arguments.ignore),
        catalog=catalog,
        timeout=arguments.timeout,
    )
    _print(proof, answers.proof_lines, answers.proof_data, arguments, console)
    return _STATUS.get(proof.result, FAILED)


def gaps(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    paths, values = paths_and_values(arguments)
    found = api.gaps(paths, values, catalog=catalog, timeout=arguments.timeout, progress=console.progress)
    if found.kinds or not found.errors or arguments.format == "json":
        _print(found, answers.gap_lines, answers.gap_data, arguments, console)
    remark(found.notes, console)
    complain(found.errors, console)
    return BAD_INPUT if found.errors else _STATUS.get(found.result, FAILED)


def prune(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    from ..reports.pruning import pruning_data, pruning_lines

    paths, values = paths_and_values(arguments, SHORTHANDS)
    if extra := [name for name in values if name not in SHORTHANDS]:
        raise InputError(f"prune takes no {extra[0]}=")
    found = api.prune(paths, **values, catalog=catalog, progress=console.progress)
    _print(found, pruning_lines, pruning_data, arguments, console)
    remark(found.notes, console)
    complain(found.errors, console)
    return BAD_INPUT if found.errors else OK


def diff(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    difference = api.diff(
        arguments.model,
        given_values(arguments, arguments.values),
        ck=arguments.ck,
        where=arguments.where,
        catalog=catalog,
        timeout=arguments.timeout,
        progress=console.progress,
    )
    _print(difference, answers.difference_lines, answers.difference_data, arguments, console)
    return UNDECIDED if difference.undecided else OK


def audit(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    found = api.audit(arguments.names, catalog=catalog, timeout=arguments.timeout, progress=console.progress)
    _print(found, answers.audit_lines, answers.audit_data, arguments, console)
    return _STATUS.get(found.result, FAILED)


def drift(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    found = api.drift(arguments.root, catalog=catalog)
    _print(found, answers.drift_lines, answers.drift_data, arguments, console)
    return FAILED if found.moved else OK


def rules(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    found = api.rules(arguments.name, catalog=catalog)
    if arguments.format == "json":
        console.out([json.dumps({"rules": [rule_data(*each) for each in found]})])
    elif arguments.name and arguments.name.strip().lower() not in catalog.names():
        for index, each in enumerate(found):
            console.out(chain([""] if index else [], rule_lines(*each)))
    else:
        console.out(table_lines(found))
    return OK


def reference(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    from ..reports.reference import reference_pages, write_pages

    pages = reference_pages(map(catalog.model, catalog.names()))
    if arguments.write:
        write_pages(pages, Path(arguments.write))
    else:
        console.out(line for lines in pages.values() for line in [*lines, ""])
    return OK
