"""Configurations as rows of the tile tables in the attention generator."""

from collections.abc import Iterable, Iterator

from ..errors import InputError
from ..model.catalog import Catalog
from ..model.model import Model
from ..results import Config


def tile_table_lines(model: Model, configs: Iterable[Config], catalog: Catalog) -> Iterator[str]:
    """Each row once, even if the search varies something that a row cannot say, such as the pipeline."""
    classes = catalog.fragment("formats/attention").tables["tile_classes"].rows
    if not (row := classes.get((model.name,))):
        known = ", ".join(str(name) for (name,) in classes)
        raise InputError(f"tile-table is the attention generator's format for {known}, not for {model.name}")
    seen = set()
    for config in map(model.with_defaults, configs):
        line = f"{row['name']}({', '.join(f'{config[name]:3}' for name in str(row['fields']).split())}),"
        if line not in seen:
            seen.add(line)
            yield line
