"""Run a point that Z3 found through the compiled engine, so that no answer rests on one engine."""

from collections.abc import Mapping, Sequence

from ..engines.compiled import checker
from ..engines.system import Constraint, validity
from ..expr.nodes import Value
from .space import Search


def replay(search: Search, config: Mapping[str, Value], required: Sequence[Constraint] | None = None) -> None:
    """Fail loudly unless `config` meets the search's conditions and `required`, which by default is to be valid."""
    known = checker.run(search.model, config).known()
    for each in [*search.where, *(validity(search.rules) if required is None else required)]:
        if not each.met(known):
            raise AssertionError(f"the engines disagree on {each.label} for {config}; please report this")
