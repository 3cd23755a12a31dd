"""The JSON configs of the quantized GEMMs: Tile Engine's search spaces, and the dispatcher's lists of tiles."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import product
from pathlib import Path

from ..entries import Entry, InstanceEntry, NotAList, SpaceEntry, UnmodelledEntry
from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Value, spell
from ..model.catalog import Catalog
from ..model.document import Item
from ..model.model import Model, parse_pairs
from ..model.parameter import Domain
from .config_values import ValueReader, named_for
from .fields import Fields
from .json_document import field_spans, parse_json
from .listed_values import ListedValues
from .table import misspelt

FORMAT = "formats/quant_configs"
_TILES = "tile_configs"
_SECTIONS = ("tile_config", "trait_config")

Row = Mapping[str, Value]
Domains = dict[str, Domain]


def read_quant_config(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    form, document = catalog.fragment(FORMAT), parse_json(text, path)
    top = document.content if isinstance(document.content, dict) else {}
    fields = {key: item for key, item in top.items() if key not in _SECTIONS}
    for section in [top[name] for name in _SECTIONS if name in top]:
        fields |= section.mapping()
    if top.keys().isdisjoint([_TILES, *_SECTIONS]) or not (row := _generator(Path(path), fields, form)):
        raise NotAList("neither its folder nor its keys say which quantized GEMM this config is for", path, 1)
    reader = _Reader(catalog.shipped(str(row["model"])), form, row)
    entries = list(reader.instances(fields, text) if _TILES in top else reader.space(document, fields, text))
    return iter(reader.errors or reader.newer + entries)


def _generator(path: Path, fields: Mapping[str, Item], form: Model) -> Row | None:
    rows = form.tables["generators"].rows
    named = [rows[each.name,] for each in path.resolve().parents[:2] if (each.name,) in rows]
    marked = [
        row
        for row in rows.values()
        if any(marks and fields.keys() >= set(marks.split()) for marks in str(row["marks"]).split("|"))
    ]
    return next(iter(named + marked), None)


def _is_axis(item: Item) -> bool:
    """A list of objects, each of which is one choice."""
    return isinstance(item.content, list) and any(isinstance(each.content, dict) for each in item.content)


class _Reader(ValueReader):
    """Collects every bad field, so that one run shows them all."""

    def __init__(self, model: Model, form: Model, row: Row) -> None:
        super().__init__(model, form)
        self.row = row
        self.errors: list[Entry] = []
        self.keys: dict[str, Row] = {
            name: {"parameter": name, "only": ""} for name in model.parameters.keys() - model.problem
        }
        for kind in ("any", row["kind"]):
            self.keys |= {
                str(key[1]): each for key, each in form.tables["quant_keys"].rows.items() if key[0] == kind
            }

    def preset(self, column: str) -> Domains:
        return self.model.read_many(parse_pairs(str(self.row[column]).split()))

    def space(self, document: Item, fields: Mapping[str, Item], text: str) -> Iterator[Entry]:
        top = document.mapping()
        if not top.keys() >= set(_SECTIONS):
            raise document.error("a GEMM config needs both 'tile_config' and 'trait_config'")
        tile = top["tile_config"]
        domains = self.domains(fields)
        self.require_tile(tile)
        if domains is not None:
            changeable = {
                name: each
                for name, each in fields.items()
                if name in domains.keys() - self.partly_read and not isinstance(each.content, str)
            }
            written = ListedValues(text, self.model, changeable)
            domains |= self.preset("fixed")
            space = SpaceEntry(
                self.model, domains, tile.path, tile.line, "tile-engine", (), self.notes, written
            )
            usual = self.model.read_many({"dtype": str(self.row["dtypes"]).split()})
            space.named = usual | named_for(Path(tile.path), self.model)
            yield space

    def instances(self, fields: Mapping[str, Item], text: str) -> Iterator[Entry]:
        """One for each tile with each choice of the other keys, at the line of its tile."""
        axes = {key: item for key, item in fields.items() if key != _TILES and _is_axis(item)}
        shared = self.domains({key: item for key, item in fields.items() if key not in (_TILES, *axes)})
        choices = [[self.domains(each.mapping()) for each in axis.items()] for axis in axes.values()]
        if not fields[_TILES].content:
            raise fields[_TILES].error(f"{_TILES} is empty")
        for tile in fields[_TILES].items():
            own = self.domains(tile.mapping())
            self.require_tile(tile)
            configs = [each for chosen in product([shared], *choices, [own]) for each in self.configs(chosen)]
            # A fix to a tile that several instances share could break the others.
            written = Fields(
                text, partial(field_spans, tile.mapping(), self.model), () if configs[1:] else None
            )
            for config in configs:
                yield InstanceEntry(self.model, config, tile.path, tile.line, written=written)

    def configs(self, chosen: Iterable[Domains | None]) -> Iterator[dict[str, Value]]:
        domains = self.preset("listed")
        for each in chosen:
            if each is None:
                return
            domains |= each
        domains |= self.preset("fixed")
        for values in product(*domains.values()):
            yield dict(zip(domains, values, strict=True))

    def require_tile(self, tile: Item) -> None:
        needed = [name for section, name in self.form.tables["keys"].rows if section == "tile_config"]
        if not self.errors and (missing := [name for name in needed if name not in tile.mapping()]):
            self.errors.append(tile.error(f"missing {', '.join(map(repr, missing))}"))

    def domains(self, fields: Mapping[str, Item]) -> Domains | None:
        """None if the fields leave no point that is modelled."""
        found: Domains = {}
        modelled = True
        for key, item in fields.items():
            try:
                if key in self.keys and (name := str(self.keys[key]["parameter"])) != "none":
                    found[name] = self.values(name, item)
                    modelled &= bool(found[name])
                else:
                    modelled &= self.is_harmless(key, item, fields)
            except InputError as error:
                self.errors.append(error)
        return found if modelled else None

    def is_harmless(self, key: str, item: Item, fields: Mapping[str, Item]) -> bool:
        """Whether a key that is no parameter leaves points to judge. It notes those that it does not."""
        if key not in self.keys:
            if key[:1] != "_" and misspelt(key, self.keys.keys() - fields.keys()):
                raise unknown_name("key", key, self.keys).at(item.path, item.line)
            if key[:1] == "_" or (isinstance(item.content, str) and " " in item.content):
                return True
            reason = f"The key {quoted(key)} is not a known one, so this kernel is not modelled."
            self.newer.append(UnmodelledEntry(reason, item.path, item.line, f"Tile Engine {key[:40]}"))
            return False
        if not (only := spell(self.keys[key]["only"])):
            return True
        listed = item.fields(["values"])["values"] if isinstance(item.content, dict) else item
        values = {spell(each.value()) for each in listed.items()}
        if values - {only}:
            reason = f"{self.row['kind']} is modelled only where {key} is {only}."
            self.newer.append(UnmodelledEntry(reason, item.path, item.line, f"Tile Engine {key}"))
        return only in values
