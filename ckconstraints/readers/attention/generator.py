"""The tables of models/formats/attention.yaml."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ...expr.nodes import Value
from ...model.catalog import Catalog

FORMAT = "formats/attention"


def rows(catalog: Catalog, table: str) -> Mapping[tuple[Value, ...], Mapping[str, Value]]:
    return catalog.fragment(FORMAT).tables[table].rows


def listed(catalog: Catalog, table: str) -> list[str]:
    """The keys of a table that has one key."""
    return [str(key) for (key,) in rows(catalog, table)]


def heirs(family: str, catalog: Catalog) -> list[str]:
    """The family, and those that inherit its tables."""
    return [family, *str(rows(catalog, "families")[family,]["inherited"]).split()]


@lru_cache(maxsize=64)
def targets(family: str, catalog: Catalog) -> frozenset[str]:
    pattern = str(rows(catalog, "families")[family,]["targets"])
    return frozenset(name for name in listed(catalog, "targets") if re.fullmatch(pattern, name))
