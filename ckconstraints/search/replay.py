"""Run a point that Z3 found through the compiled engine, so that no answer rests on one engine."""

from collections.abc import Mapping, Sequence

from ..engines.compiled import checker
from ..engines.system import Constraint, validity
from ..expr.nodes import Value
from .estimate import with_estimates
from .space import Search


def replay(search: Search, config: Mapping[str, Value], required: Sequence[Constraint] | None = None) -> None:
    """Fail loudly unless `config` meets the search's conditions and `required`, which by default is to be valid."""
    model, wanted = search.model, [*search.where, *(validity(search.rules) if required is None else required)]
    exact = all(model.estimates.isdisjoint(each.expr.names) for each in wanted)
    known = checker.run(model, config).known() if exact else with_estimates(model, config)
    for each in wanted:
        if not each.met(known):
            raise AssertionError(f"the engines disagree on {each.label} for {config}; please report this")
