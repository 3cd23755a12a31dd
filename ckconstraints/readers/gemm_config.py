"""The JSON search spaces of Tile Engine and of the dispatcher's GEMM generator."""

from collections.abc import Iterator
from pathlib import Path

from ..entries import Entry, NotAList, SpaceEntry, UnmodelledEntry
from ..errors import InputError, quoted
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.document import Item
from ..model.model import Model
from ..model.parameter import Domain, inclusive
from .json_document import parse_json
from .listed_values import ListedValues

SECTIONS = ("tile_config", "tile_configs", "trait_config")
_TILE = [f"{part}_{axis}" for part in ("tile", "warp", "warp_tile") for axis in "mnk"]
_TRAITS = ("pipeline", "scheduler", "epilogue")
_OPTIONAL_TRAITS = ("pad_m", "pad_n", "pad_k", "persistent", "reduction_strategy")
_NEEDS = ("dtype", "layout")


def read_gemm_config(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    document, model = parse_json(text, path), catalog.shipped("gemm")
    if not isinstance(document.content, dict) or document.content.keys().isdisjoint(SECTIONS):
        raise NotAList("this JSON has neither 'tile_config', nor 'variant' and 'instances'", path, 1)
    top = document.mapping()
    operation = _operation(Path(document.path), model)
    if (operation,) in model.tables["other_operations"].rows:
        yield UnmodelledEntry(
            f"Tile Engine's {operation} kernels are not modelled.", document.path, document.line
        )
        return
    if "trait_config" not in top or top.keys().isdisjoint(["tile_config", "tile_configs"]):
        raise document.error("a GEMM config needs both 'tile_config' and 'trait_config'")
    reader = _Reader(model, top)
    domains = reader.problem | reader.section(top["trait_config"], _TRAITS, _OPTIONAL_TRAITS)
    if "permute_n" in top:
        domains["permute_n"] = reader.values("permute_n", top["permute_n"])
    if operation or "reduction_strategy" in domains:
        domains["variant"] = (operation or "streamk",)
    if "tile_configs" in top:
        tiles = [
            (tile, reader.section(tile, _TILE, ()) | reader.read(tile, {"dtype": dtype, "layout": layout}))
            for dtype, layouts in top["tile_configs"].mapping().items()
            for layout, listed in layouts.mapping().items()
            for tile in listed.items()
        ]
    else:
        tiles = [(top["tile_config"], reader.section(top["tile_config"], _TILE, ()))]
    yield from reader.errors
    for item, tile in tiles if not reader.errors else []:
        written = ListedValues(text, model, top["trait_config"].mapping() | item.mapping())
        yield SpaceEntry(
            model, domains | tile, item.path, item.line, "tile-engine", _NEEDS, reader.notes, written
        )


def _operation(path: Path, model: Model) -> Value | None:
    """Tile Engine takes the operation from the folder: `<operation>/configs/x.json`."""
    folders = {str(row["folder"]): key[0] for key, row in model.tables["variants"].rows.items()}
    folders |= {str(key[0]): key[0] for key in model.tables["other_operations"].rows}
    return next((folders[each.name] for each in path.resolve().parents[:2] if each.name in folders), None)


class _Reader:
    """Collects every bad field, so that one run shows them all."""

    def __init__(self, model: Model, top: dict[str, Item]) -> None:
        self.model = model
        self.errors: list[Entry] = []
        self.notes: list[str] = []
        self.problem = self.stated_problem(top["problem"]) if "problem" in top else {}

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
                raise fields["datatype_b"].error("A and B of different types are not modelled")
            given["dtype"] = first("datatype_a")
        return self.read(item, given)

    def section(
        self, item: Item, required: tuple[str, ...] | list[str], optional: tuple[str, ...]
    ) -> dict[str, Domain]:
        domains = {}
        for name, field in item.fields(required, optional).items():
            try:
                domains[name] = self.values(name, field)
            except InputError as error:
                self.errors.append(error)
        return domains

    def values(self, name: str, field: Item) -> Domain:
        """A bare array, `{"values": [...]}` or `{"min", "max", "step"}`."""
        parameter = self.model.parameters[name]
        spec = {"values": field}
        if isinstance(field.content, dict):
            spec = field.fields([], ["values", "min", "max", "step", "exclude"])
        with field.blame():
            if "values" in spec and spec["values"].content != "":
                listed = []
                for item in spec["values"].items():
                    with item.blame():
                        listed.append(parameter.read(item.text()))
                values = parameter.read_many(listed)
            else:
                field.fields(["min", "max"], ["values", "step", "exclude"])
                bounds = [self.number(spec[key]) if key in spec else 1 for key in ("min", "max", "step")]
                try:
                    values = parameter.read_many(inclusive(*bounds))
                except InputError as error:
                    raise InputError(
                        error.message if name in error.message else f"{name}: {error.message}"
                    ) from None
            if "exclude" not in spec or not spec["exclude"].content:
                return values
            if not self.problem:
                self.notes.append(
                    f"'exclude' under {name} is not applied: Tile Engine's builder no longer reads it."
                )
                return values
            excluded = [item.value() for item in spec["exclude"].items()]
            return parameter.read_many([value for value in values if value not in excluded])

    @staticmethod
    def number(item: Item) -> int:
        if type(value := item.value()) is not int:
            raise item.error(f"expected a whole number, not {quoted(item.text())}")
        return value
