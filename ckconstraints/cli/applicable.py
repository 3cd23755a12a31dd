"""The command applicable."""

from argparse import Namespace
from itertools import chain

from ..api import applicable as api
from ..model.catalog import Catalog
from ..reports import as_json
from ..reports.applicability import applicability_lines
from ..reports.basis import basis_lines
from .console import Console
from .options import complain, paths_and_values, remark
from .status import BAD_INPUT, FAILED, OK, UNDECIDED


def applicable(arguments: Namespace, catalog: Catalog, console: Console) -> int:
    paths, values = paths_and_values(arguments)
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
        console.out(basis_lines(report.ck))
    remark(report.notes, console)
    complain(report.errors, console)
    results = {each.result for each in report.problems}
    return (
        BAD_INPUT
        if report.errors
        else FAILED
        if "gap" in results
        else UNDECIDED
        if "undecided" in results
        else OK
    )
