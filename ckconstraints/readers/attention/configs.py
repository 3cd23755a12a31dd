"""Tile Engine's attention configs, which are spaces of options, and the dispatcher's, which are whole kernels."""

from collections.abc import Iterator, Mapping

from ...entries import Entry, InstanceEntry, NotAList, SpaceEntry, UnmodelledEntry
from ...errors import InputError, quoted, unknown_name
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...model.document import Item
from ...model.model import Model, parse_pairs
from ...model.parameter import Domain
from ..fields import Fields
from ..json_document import parse_json
from ..listed_values import ListedValues

_FORMAT = "formats/attention_configs"
_LISTS = ("tile", "wave", "warp", "padding")
_NO_TILE = (
    "The config names no tile. Its options are judged with the tiles that `enumerate` tries, "
    "and not with those that Tile Engine's generator picks."
)


class _Reader:
    def __init__(self, text: str, catalog: Catalog) -> None:
        self.text = text
        self.catalog = catalog
        self.tables = catalog.fragment(_FORMAT).tables

    def parameter(self, key: str) -> str:
        row = self.tables["keys"].rows.get((key,))
        return str(row["parameter"]) if row else key

    def value(self, model: Model, name: str, item: Item) -> Value:
        row = self.tables["spellings"].rows.get((model.name, name, item.text().lower()))
        with item.blame():
            return model.parameters[name].read(row["value"] if row else item.text())

    def space(self, document: Item) -> SpaceEntry:
        top, notes = document.mapping(), [_NO_TILE]
        models = {
            str(row["variant"]): str(row["model"])
            for row in self.tables["families"].rows.values()
            if row["variant"]
        }
        model = self.catalog.shipped(
            models[top["variant"].one_of("variant", models) if "variant" in top else "fwd"]
        )
        domains: dict[str, Domain] = {}
        fields = {}
        for key, field in top["trait_config"].mapping().items():
            if (name := self.parameter(key)) in model.parameters.keys() - model.problem:
                listed = field.fields(["values"])["values"] if isinstance(field.content, dict) else field
                with field.blame():
                    domains[name] = model.parameters[name].read_many(
                        [self.value(model, name, each) for each in listed.items()]
                    )
                fields[name] = field
            else:
                notes.append(f"{quoted(key)} is not applied: {model.name} has no such option.")
        written = ListedValues(self.text, model, fields)
        return SpaceEntry(model, domains, document.path, top["trait_config"].line, "", (), notes, written)

    def kernel(self, document: Item) -> InstanceEntry | UnmodelledEntry:
        top = document.mapping()
        if not {"signature", "algorithm"} <= top.keys():
            raise document.error("an attention kernel's config needs both 'signature' and 'algorithm'")
        given = top["signature"].mapping() | top["algorithm"].mapping()
        given |= {"arch": top["arch"]} if "arch" in top else {}
        fields = self.defaults(document) | given
        families = {str(name): row for (name,), row in self.tables["families"].rows.items()}
        family = families[fields["family"].one_of("family", families) if "family" in fields else "fwd"]
        if (fields["pipeline"].text(),) in self.tables["other_pipelines"].rows:
            reason = f"The pipeline {fields['pipeline'].text()} is not modelled."
            return UnmodelledEntry(reason, document.path, document.line)
        model = self.catalog.shipped(str(family["model"]))
        items = self.items(model, family, fields)
        config = {name: self.value(model, name, item) for name, item in items.items()}
        if row := self.tables["generic_masks"].rows.get((config.get("pipeline", ""), config.get("mask", ""))):
            config["mask"] = row["instead"]
        spans = {name: [item.span] for name, item in items.items() if item.span[1]}
        written = Fields(self.text, lambda: spans)
        last_line = max(item.line for item in items.values())
        return InstanceEntry(model, config, document.path, document.line, last_line, written=written)

    def defaults(self, document: Item) -> dict[str, Item]:
        def item(content: str | list[Item]) -> Item:
            return Item(content, document.path, document.line)

        return {
            str(key): item(list(map(item, text.split())) if key in _LISTS else text)
            for (key,), row in self.tables["keys"].rows.items()
            if (text := str(row["default"]))
        }

    def items(self, model: Model, family: Mapping[str, Value], fields: dict[str, Item]) -> dict[str, Item]:
        """The text that gives each parameter."""
        heads = parse_pairs(str(family["heads"]).split())
        items = {name: fields.get(key, fields["hdim_q"]) for name, key in heads.items()}
        for key, field in fields.items():
            if (name := self.parameter(key)) in model.parameters.keys() - model.problem:
                items[name] = field
            elif name == key and key not in (known := self.options()):
                raise unknown_name("key", key, known).at(field.path, field.line)
        for key in _LISTS:
            places, listed = str(family[key]).split(), fields[key].items()
            if key == "tile" and len(listed) < len(places) and family["short_tile"]:
                places = str(family["short_tile"]).split()
            if len(listed) < len(places):
                raise fields[key].error(f"{key} needs {len(places)} values, not {len(listed)}")
            for names, item in zip(places, listed, strict=False):
                items |= {name: item for name in names.split(",") if name != "_"}
        return items

    def options(self) -> set[str]:
        """The keys that some family reads. A config gives them to all."""
        models = [self.catalog.shipped(str(row["model"])) for row in self.tables["families"].rows.values()]
        return {str(key) for (key,) in self.tables["keys"].rows}.union(*(each.parameters for each in models))


def read_configs(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    document, reader = parse_json(text, path), _Reader(text, catalog)
    documents = document.items() if isinstance(document.content, list) else [document]
    keys = {key for each in documents if isinstance(each.content, dict) for key in each.content}
    if "trait_config" in keys:
        yield reader.space(document)
    elif keys.isdisjoint(["signature", "algorithm"]):
        raise NotAList("this JSON has neither 'trait_config', nor 'signature' and 'algorithm'", path, 1)
    else:
        for each in documents:
            try:
                yield reader.kernel(each)
            except InputError as error:
                yield error
