"""The candidate tables of the aiter checkout that a tuned list lies in."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from ...errors import InputError
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...model.document import read_text
from .candidates import Tables, meant
from .families import Family, rows
from .names import Name

_SOURCES = "csrc"


@dataclass(frozen=True)
class Candidate:
    key: str
    table: str
    fields: dict[str, object]
    targets: frozenset[str] | None

    @cached_property
    def normal(self) -> dict[str, str]:
        return _normal(self.fields)


class Checkout:
    def __init__(self, path: str, catalog: Catalog) -> None:
        self.catalog = catalog
        folders = [each / _SOURCES for each in Path(path).resolve().parents[:4]] if path else []
        self.sources = next(filter(Path.is_dir, folders), None)
        self._found: dict[str, list[Candidate]] = {}

    def named(self, name: Name, arch: Value | None) -> list[Candidate] | None:
        """The candidates that have this name. None if the checkout has no table of its family."""
        wrapper = name.family
        if wrapper.name not in self._found:
            self._found[wrapper.name] = list(self._read(wrapper))
        offered = [
            each for each in self._found[wrapper.name] if not arch or not each.targets or arch in each.targets
        ]
        if not offered:
            return None
        wanted = _normal(name.fields).items()
        return [each for each in offered if all(each.normal.get(key, text) == text for key, text in wanted)]

    def _read(self, wrapper: Family) -> Iterator[Candidate]:
        places = {
            (str(key[0]), str(row["file"]))
            for key, row in rows(self.catalog, "candidates").items()
            if row["family"] == wrapper.name
        }
        for folder, stem in sorted(places) if self.sources else ():
            path = Path(str(self.sources), folder, f"{stem}.py")
            with suppress(
                InputError
            ):  # the names hold the kernels; a lint of the table says what is wrong with it
                yield from _candidates(read_text(path), str(path), wrapper, self.catalog)


@lru_cache(maxsize=32)
def _candidates(text: str, path: str, wrapper: Family, catalog: Catalog) -> list[Candidate]:
    """Many lists share one table."""
    tables = Tables(text, path, catalog)
    found = [
        Candidate(use.key, use.table, meant(use, row, wrapper), tables.targets(use))
        for use in tables.uses
        if use.key and not use.doubt and (row := tables.row(use)) and row["family"] == wrapper.name
    ]
    for (function,), row in rows(catalog, "expansions").items():
        for table in sorted(tables.module.passed_to(str(function))):
            base = [each for each in found if each.table == table and each.key.isdigit()]
            found += _expanded(base, str(row["parameter"]), int(row["most"]))
    return found


def _expanded(base: list[Candidate], varied: str, most: int) -> Iterator[Candidate]:
    """Each kernel's missing values of one field get the next ids."""
    groups: dict[tuple[object, ...], list[Candidate]] = {}
    for each in base:
        groups.setdefault(tuple(item for item in each.fields.items() if item[0] != varied), []).append(each)
    key = max((int(each.key) for each in base), default=0)
    for group in groups.values():
        for value in map(str, range(1, most + 1)):
            if all(each.fields.get(varied) != value for each in group):
                key += 1
                yield replace(group[0], key=str(key), fields=group[0].fields | {varied: value})


def _normal(fields: dict[str, object]) -> dict[str, str]:
    texts = {name: str(value).lower() for name, value in fields.items()}
    return {name: {"true": "1", "false": "0"}.get(text, text) for name, text in texts.items()}
