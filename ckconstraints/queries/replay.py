"""Run a point that Z3 found through the compiled engine, so that no answer rests on one engine."""

from collections.abc import Iterable, Mapping

from ..engines import compiled
from ..engines.system import Constraint, validity
from ..expr.fold import evaluate
from ..expr.nodes import Value
from .space import Search


def unmet(search: Search, config: Mapping[str, Value], required: Iterable[Constraint]) -> list[Constraint]:
    """The constraints that `config` breaks."""
    known = compiled.run(search.model, config).known()
    results = ((each, evaluate(each.expr, known)) for each in required)
    return [each for each, result in results if not (result or (result is None and each.lenient))]


def replay(search: Search, config: Mapping[str, Value]) -> None:
    """Fail loudly unless `config` is valid and meets the search's conditions."""
    if broken := unmet(search, config, [*search.where, *validity(search.rules)]):
        raise AssertionError(f"the engines disagree on {broken[0].label} for {config}; please report this")
