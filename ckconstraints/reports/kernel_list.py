"""Configurations as the lines that Tile Engine's CMake reads. models/formats/kernel_names.yaml holds their patterns."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from ..errors import InputError
from ..expr.nodes import Value, spell
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Config

_FIELD = re.compile(r"\{([\w.]+)\}")


def kernel_list_lines(
    model: Model, domains: Mapping[str, Domain], configs: Iterable[Config], catalog: Catalog
) -> Iterator[str]:
    """Each kernel once, even if the search varies something that its line cannot say."""
    rows = catalog.fragment("formats/kernel_names").tables["list_lines"].rows
    if (model.name, "default") not in rows:
        models = " and ".join(dict.fromkeys(str(name) for name, _ in rows))
        raise InputError(f"kernel-list is Tile Engine's format for {models}, not for {model.name}")
    varied = {name for name, values in domains.items() if len(values) > 1} - {
        model.target and model.target.name
    }

    @cache
    def writer(variant: Value) -> tuple[Callable[[Config], str], bool]:
        row = rows.get((model.name, variant)) or rows[model.name, "default"]
        line = f"{row['name']}|@tile|@traits".replace("@tile", str(row["tile"])).replace(
            "@traits", str(row["traits"])
        )
        said = {field.lower() for field in _FIELD.findall(line)} | {"variant"}
        return _writer(line, model), not varied <= said

    seen: set[str] = set()
    for config in map(model.with_defaults, configs):
        write, may_repeat = writer(config.get("variant", "default"))
        if (line := write(config)) not in seen:
            yield line
        if may_repeat:
            seen.add(line)


def _writer(line: str, model: Model) -> Callable[[Config], str]:
    def field(text: str) -> tuple[str, Callable[[Value], str]]:
        name, _, column = text.lower().partition(".")
        table = model.parameter(name).type.table

        @cache
        def write(value: Value) -> str:
            word = spell(table.rows[value,][column] if table and column else value)
            return word.capitalize() if text[0].isupper() else word

        return name, write

    fields, blank = list(map(field, _FIELD.findall(line))), _FIELD.sub("%s", line.replace("%", "%%"))
    return lambda config: blank % tuple([write(config[name]) for name, write in fields])
