"""Run a point that Z3 found through the compiled engine, so that no answer rests on one engine."""

from collections.abc import Mapping

from ..engines import compiled
from ..engines.system import validity
from ..expr.nodes import Value
from .space import Search


def replay(search: Search, config: Mapping[str, Value]) -> None:
    """Fail loudly unless `config` is valid and meets the search's conditions."""
    known = compiled.run(search.model, config).known()
    for each in [*search.where, *validity(search.rules)]:
        if not each.met(known):
            raise AssertionError(f"the engines disagree on {each.label} for {config}; please report this")
