"""The JSON search spaces of Tile Engine and of the dispatcher's GEMM generator."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from ..entries import Entry, NotAList, SpaceEntry, UnmodelledEntry
from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.document import Item
from ..model.model import Model
from ..model.parameter import Domain
from .config_values import ValueReader, named_for
from .json_document import parse_json
from .listed_values import ListedValues
from .table import misspelt

FORMAT = "formats/tile_engine"
SECTIONS = ("tile_config", "tile_configs", "trait_config")
_NO_CONFIG = "this JSON has neither 'tile_config', nor 'variant' and 'instances'"


class _OtherKernel(Exception):
    """The config is not a plain GEMM's. It holds the reason and a short name."""


def decline(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """Say why other JSON is no list."""
    try:
        parse_json(text, path)
    except InputError as error:
        raise NotAList(error.message, path, error.line) from None
    raise NotAList(_NO_CONFIG, path, 1)


def read_gemm_config(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    model, form = catalog.shipped("gemm"), catalog.fragment(FORMAT)
    try:
        variant = _variant_of_folder(Path(path), model, form)
        document = parse_json(text, path)
        if not isinstance(document.content, dict) or document.content.keys().isdisjoint(SECTIONS):
            raise NotAList(_NO_CONFIG, path, 1)
        return iter(list(_spaces(document, text, variant, _Reader(model, form, document.content))))
    except _OtherKernel as other:
        return iter([UnmodelledEntry(other.args[0], path, 1, f"Tile Engine {other.args[1]}")])


def _spaces(document: Item, text: str, variant: Value | None, reader: "_Reader") -> Iterator[Entry]:
    top, model = document.mapping(), reader.model
    reader.require_gemm()
    if "trait_config" not in top or top.keys().isdisjoint(["tile_config", "tile_configs"]):
        raise document.error("a GEMM config needs both 'tile_config' and 'trait_config'")
    traits = {name: top[name] for name in reader.keys if name in top and name != "tile_config"}
    domains = reader.problem | {
        name: reader.values(name, top[name]) for name in reader.keys["top"] if name in top
    }
    for name, section in traits.items():
        domains |= reader.section(name, section)
    for (key,), row in reader.form.tables["variant_keys"].rows.items():
        if key in top and variant not in (None, "universal", row["variant"]):
            raise _OtherKernel(
                f"The {variant} kernel with {key} is not modelled.", f"{variant} {row['variant']}"
            )
        if key in top or (key in domains and not variant):
            variant = row["variant"]
    if variant:
        domains["variant"] = (variant,)
    if "tile_configs" in top:
        tiles = [
            (
                tile,
                reader.section("tile_config", tile) | reader.read(tile, {"dtype": dtype, "layout": layout}),
            )
            for dtype, layouts in top["tile_configs"].mapping().items()
            for layout, listed in layouts.mapping().items()
            for tile in listed.items()
        ]
    else:
        tiles = [(top["tile_config"], reader.section("tile_config", top["tile_config"]))]
    yield from reader.errors or reader.newer
    needs = tuple(name for name in model.kind if name not in model.defaults)
    fields = {name: field for section in traits.values() for name, field in section.mapping().items()}
    for item, tile in tiles if not reader.errors and all(domains.values()) else []:
        # A fix would rewrite a list without the values that are not modelled.
        changeable = {name: each for name, each in fields.items() if name not in reader.partly_read}
        written = ListedValues(text, model, changeable | item.mapping())
        space = SpaceEntry(
            model, domains | tile, item.path, item.line, "tile-engine", needs, reader.notes, written
        )
        space.named = named_for(Path(item.path), model)
        yield space


def _variant_of_folder(path: Path, model: Model, form: Model) -> Value | None:
    """Tile Engine takes the operation from the folder: `<operation>/configs/x.json`."""
    variants = {str(row["folder"]): key[0] for key, row in model.tables["variants"].rows.items()}
    others = {
        str(name) for (name,) in (*form.tables["operations"].rows, *model.tables["other_operations"].rows)
    }
    folders = [each.name for each in path.resolve().parents]
    for name in folders[:2]:
        if name in variants:
            return variants[name]
        if name in others:
            raise _OtherKernel(f"Tile Engine's {name} kernels are not modelled.", name)
    if (
        "/ops/tile_engine/" in "/".join(folders[1:]) + "/"
        and folders[0] == "configs"
        and folders[1] != model.operation
    ):
        raise _OtherKernel(f"Tile Engine's {folders[1]} kernels are not modelled.", folders[1])
    return None


def _is_text(item: Item) -> bool:
    return isinstance(item.content, str) and isinstance(item.value(), str)


class _Reader(ValueReader):
    """Collects every bad field, so that one run shows them all."""

    def __init__(self, model: Model, form: Model, top: Mapping[str, Item]) -> None:
        super().__init__(model, form)
        self.top = top
        self.errors: list[Entry] = []
        self.keys: dict[str, dict[str, bool]] = {}
        for (section, name), row in form.tables["keys"].rows.items():
            self.keys.setdefault(str(section), {})[str(name)] = bool(row["required"])
        self.problem = self.stated_problem(top["problem"]) if "problem" in top else {}
        self.excludes = bool(self.problem)

    def require_gemm(self) -> None:
        """A key that no GEMM's config has is another kernel's, unless it looks like a slip for one that is missing."""
        if "variant" in self.top and "tile_config" not in self.top:
            raise _OtherKernel("This config names no tiles: its generator holds them.", "sweep")
        known = [*self.keys, *self.keys["top"], *(str(name) for (name,) in self.form.tables["top_keys"].rows)]
        sections = [({key for key, item in self.top.items() if not _is_text(item)}, known)]
        for name, keys in self.keys.items():
            if name in self.top and isinstance(content := self.top[name].content, dict):
                sections.append((set(content), list(keys)))
        for written, keys_ in sections:
            for key in sorted(written.difference(keys_)):
                if key[:1] != "_" and not misspelt(key, [each for each in keys_ if each not in written]):
                    raise _OtherKernel(
                        f"The key {quoted(key)} is no plain GEMM's, so this kernel is not modelled.", key[:40]
                    )
                if key[:1] != "_" and keys_ is known:
                    raise unknown_name("key", key, known).at(self.top[key].path, self.top[key].line)

    def read(self, item: Item, given: dict[str, str]) -> dict[str, Domain]:
        with item.blame():
            return self.model.read_many(given)

    def stated_problem(self, item: Item) -> dict[str, Domain]:
        """Configs from 2025 state their layouts and types."""
        fields = item.content if isinstance(item.content, dict) else {}

        def first(key: str) -> str:
            field = fields[key]
            listed = field.fields(["values"])["values"] if isinstance(field.content, dict) else field
            if len(listed.items()) != 1:
                raise field.error(f"{key} must have exactly one value")
            return listed.items()[0].text()

        given = {}
        if all(f"layout_{tensor}" in fields for tensor in "abc"):
            given["layout"] = "".join(first(f"layout_{tensor}") for tensor in "abc")
        if "datatype_a" in fields:
            if "datatype_b" in fields and first("datatype_a") != first("datatype_b"):
                raise _OtherKernel("A and B of different types are not read from a config.", "mixed types")
            given["dtype"] = first("datatype_a")
        return self.read(item, given)

    def section(self, section: str, item: Item) -> dict[str, Domain]:
        domains, keys = {}, self.keys[section]
        comments = [name for name in item.mapping() if name[:1] == "_"]
        fields = item.fields(
            [name for name in keys if keys[name]], [*(name for name in keys if not keys[name]), *comments]
        )
        for name, field in [pair for pair in fields.items() if pair[0] in keys]:
            try:
                domains[name] = self.values(name, field)
            except InputError as error:
                self.errors.append(error)
        return domains
