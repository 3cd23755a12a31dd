"""A stream of configurations as a table, CSV or JSON lines."""

import json
from collections.abc import Iterable, Iterator, Mapping

from ..expr.nodes import spell
from ..model.parameter import Domain
from ..results import Config
from .text import pairs


def csv_lines(model: str, domains: Mapping[str, Domain], configs: Iterable[Config]) -> Iterator[str]:
    """No cell needs quoting: a model's names and words hold only letters, digits, _, . and -."""
    yield ",".join(["model", *domains])
    for config in configs:
        yield ",".join([model, *map(spell, config.values())])


def jsonl_lines(model: str, configs: Iterable[Config]) -> Iterator[str]:
    return (json.dumps({"model": model, **config}) for config in configs)


def table_lines(domains: Mapping[str, Domain], configs: Iterable[Config]) -> Iterator[str]:
    """Parameters with one value stand above the table. The widths come from the domains, so rows can stream."""
    shown = [name for name, values in domains.items() if len(values) > 1] or list(domains)
    widths = {}
    for name in shown:
        values = domains[name]
        ends = [values[0], values[-1]] if isinstance(values, range) else values
        widths[name] = max(len(name), *(len(spell(value)) for value in ends))
    for index, config in enumerate(configs):
        if index == 0:
            if fixed := {name: value for name, value in config.items() if name not in shown}:
                yield pairs(fixed)
            yield "  ".join(name.rjust(width) for name, width in widths.items())
        yield "  ".join([spell(config[name]).rjust(width) for name, width in widths.items()])
