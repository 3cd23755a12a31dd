"""A stream of configurations as a table, CSV or JSON lines."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from operator import getitem

from ..expr.nodes import Value, spell
from ..model.parameter import Domain
from ..results import Config
from .text import pairs

_MOST_CELLS = 4096


class _Cells(dict[Value, str]):
    """One column's values as text. A listing repeats few values, so each is written once."""

    def __init__(self, write: Callable[[Value], str]) -> None:
        self.write = write

    def __missing__(self, value: Value) -> str:
        if len(self) > _MOST_CELLS:
            self.clear()
        return self.setdefault(value, self.write(value))


def csv_lines(model: str, domains: Mapping[str, Domain], configs: Iterable[Config]) -> Iterator[str]:
    """No cell needs quoting: a model's names and words hold only letters, digits, _, . and -."""
    yield ",".join(["model", *domains])
    columns, start = [_Cells(spell) for _ in domains], model + ","
    for config in configs:
        yield start + ",".join(map(getitem, columns, config.values()))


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
    columns = [_Cells(partial(_padded, width)) for width in widths.values()]
    for index, config in enumerate(configs):
        if index == 0:
            if fixed := {name: value for name, value in config.items() if name not in shown}:
                yield pairs(fixed)
            yield "  ".join(name.rjust(width) for name, width in widths.items())
        yield "  ".join(map(getitem, columns, map(config.__getitem__, shown)))


def _padded(width: int, value: Value) -> str:
    return spell(value).rjust(width)


def cpp_lines(kernels: Iterable[str]) -> Iterator[str]:
    """A type takes a comma, and a struct stands by itself."""
    for each in kernels:
        yield from each.split("\n") if each.endswith(";") else [each + ","]
