"""Which values of a few parameters can the rules tell apart? Paddings that they cannot are judged once."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache

from ...expr.nodes import Node, Value
from ...model.model import Model
from ..system import definitions, needed
from .codegen import UNDEFINED, Source, variable

Values = tuple[Value | None, ...]


@lru_cache(maxsize=1024)
def likeness(model: Model, names: tuple[str, ...]) -> Callable[[Values], Hashable]:
    """Kernels that differ only in `names` break the same rules, if the function gives the same for their values."""
    seen = _seen(model, frozenset(names))
    source = Source()
    source.add(0, f"def seen({', '.join(map(variable, names))}):")
    for name, node in needed(
        definitions(model, names), set[str]().union(*[each.names for each in seen])
    ).items():
        source.assign(1, variable(name), node)
    for index, node in enumerate(seen):
        source.assign(1, f"seen{index}", node)
    source.add(1, f"return ({''.join(f'seen{index},' for index in range(len(seen)))})")
    compute = source.run()["seen"]
    kinds: dict[Values, int] = {}

    @cache
    def kind(values: Values) -> Hashable:
        if None in values:
            return values
        found = tuple(None if each is UNDEFINED else each for each in compute(*values))
        return kinds.setdefault(found, len(kinds))

    return kind


def _seen(model: Model, names: frozenset[str]) -> list[Node]:
    """The largest parts of the rules, and of the defaults, that depend on nothing but `names`."""
    alone, touched = set(names), set(names)
    for name, value in model.derived.items():
        if not touched.isdisjoint(value.expr.names):
            touched.add(name)
            alone.update([name] if alone >= value.expr.names else [])
    pending = [rule.holds for rule in model.kernel_rules]
    pending += [default for name, default in model.defaults.items() if name not in model.problem]
    found, opened = [], set[str]()
    while pending:
        if touched.isdisjoint((node := pending.pop()).names):
            continue
        if alone >= node.names:
            found.append(node)
        elif node.op != "name":
            pending += node.args
        elif node.data not in opened:
            opened.add(node.data)
            pending.append(model.derived[node.data].expr)
    return found
