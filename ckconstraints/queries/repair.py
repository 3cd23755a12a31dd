"""What are the smallest changes that make this configuration valid?"""

from collections.abc import Collection, Mapping
from itertools import islice

from ..expr.nodes import Value
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config
from .nearest import around, nearest
from .space import Search

MOST_REPAIRS = 8


def repairs(
    model: Model, config: Mapping[str, Value], deadline: float, pinned: Collection[str] = ()
) -> list[Config]:
    """Changes to as few tunable parameters as possible, among their search values, nearest first."""
    current = dict(config)
    for name, each in model.parameters.items():
        if each.role == "tunable" and each.default and each.default.op == "const":
            current.setdefault(name, each.default.data)
    domains: dict[str, Domain] = {name: model.parameters[name].alternatives for name in model.lacking(config)}
    for name, value in current.items():
        each = model.parameters[name]
        free = each.role == "tunable" and name not in pinned
        domains[name] = around(value, each.alternatives) if free else (value,)
    found = islice(nearest(Search(model, domains), current, deadline), MOST_REPAIRS)
    return [change for change, _ in found if change]
