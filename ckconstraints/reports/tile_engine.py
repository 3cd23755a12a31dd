"""Configurations as a Tile Engine config: the smallest space that holds them all."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from ..errors import InputError
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import Domain


def config_lines(model: Model, domains: Mapping[str, Domain], catalog: Catalog) -> Iterator[str]:
    keys = catalog.fragment("formats/tile_engine").tables["keys"].rows
    if any(row["required"] and name not in model.parameters for (_, name), row in keys.items()):
        raise InputError(f"a Tile Engine config cannot describe {model.name}")
    sections: dict[str, dict[str, Any]] = {}
    # A key that the generator searches is always written. Another would change which kernel the config is for.
    unwritten = {name: each for name, each in domains.items() if model.parameters[name].search}
    for section, name in keys:
        if section != "top" and (values := unwritten.pop(str(name), None)):
            sections.setdefault(str(section), {})[str(name)] = {"values": sorted(values)}
    yield from json.dumps(sections, indent=2).splitlines()
