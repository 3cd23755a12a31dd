"""Which values of a few parameters can the rules tell apart? Layouts and paddings that they cannot are judged once."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache

from ...expr.nodes import Value
from ...model.model import Model
from .screen import general

Values = tuple[Value | None, ...]


def likeness(model: Model, names: tuple[str, ...], rest: Mapping[str, Value]) -> Callable[[Values], Hashable]:
    """Kernels that have `rest` but for `names` break the same rules, if the function gives the same for their values."""
    sized = not (model.problem.isdisjoint(rest) and model.problem.isdisjoint(names))
    return _likeness(model, sized, names, tuple(map(rest.get, general(model, sized).words)))


@lru_cache(maxsize=4096)
def _likeness(model: Model, sized: bool, names: tuple[str, ...], others: Values) -> Callable[[Values], int]:
    _, words, first_stage = general(model, sized)
    numbers = [name for name in names if name not in words and (sized or name in model.kernel_inputs)]
    given = dict(zip(words, others, strict=True))
    kinds: dict[object, int] = {}

    @cache
    def kind(values: Values) -> int:
        config = given | dict(zip(names, values, strict=True))
        parts = first_stage(*map(config.get, words)).parts
        return kinds.setdefault((parts, *map(config.get, numbers)), len(kinds))

    return kind
