"""The classic templates as models/formats/ describes them: from arguments to a configuration, and back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...errors import InputError, quoted
from ...expr.nodes import Value, parts, spell
from ...model.catalog import Catalog
from ...model.model import Model, parse_pairs
from ...model.parameter import Domain

FORMAT = "formats/template_arguments"
_WRITTEN_ONLY = ("none", "accumulator", "output_layout", "filter_layout")
_LAYOUT_PARTS = ("layout_a", "layout_b", "layout_c")
_PARAMETERS = {"k0": ("k_per_block",), "both_k1": ("ak1", "bk1"), **dict.fromkeys(_LAYOUT_PARTS, ("layout",))}


@dataclass(frozen=True)
class Slot:
    """One template argument. `meaning` is a model parameter, a part of one, or one of _WRITTEN_ONLY."""

    name: str
    default: str | None
    meaning: str
    filler: str

    @cached_property
    def used(self) -> bool:
        return self.meaning not in _WRITTEN_ONLY

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        return _PARAMETERS.get(self.meaning, (self.meaning,)) if self.used else ()


class Template:
    def __init__(self, name: str, row: Mapping[str, Value], form: Model, catalog: Catalog) -> None:
        self.name = name
        self.form = form
        self.sequence = row["sequence"]
        self.model = catalog.model(str(row["model"]))
        self.fixed = self.model.read({"variant": row["variant"], **parse_pairs(str(row["fixed"]).split())})
        groups, meanings = form.tables["groups"].rows, form.tables["arguments"].rows
        listed = re.sub(r"@(\w+)", lambda match: str(groups[match[1],]["arguments"]), str(row["arguments"]))
        self.slots = []
        for argument, equals, default in (word.partition("=") for word in listed.split()):
            found = meanings.get((argument, self.model.name)) or meanings.get((argument, "any")) or {}
            meaning, filler = str(found.get("parameter", "none")), str(found.get("filler", ""))
            self.slots.append(Slot(argument, default if equals else None, meaning, filler))
        self.required = sum(slot.default is None for slot in self.slots)
        self._read: dict[tuple[str, str], Value] = {}

    def value(self, slot: Slot, text: str) -> Value:
        """What a resolved argument means: a number, a name without its namespace, or a sequence as 4x64x1."""
        if (slot.meaning, text) not in self._read:
            self._read[slot.meaning, text] = self._value(slot, text)
        return self._read[slot.meaning, text]

    def _value(self, slot: Slot, text: str) -> Value:
        if slot.meaning == "elementwise":
            return text != "PassThrough"
        if slot.meaning in _LAYOUT_PARTS:
            if not (row := self.form.tables["major_orders"].rows.get((text.lower(),))):
                raise InputError(f"{quoted(text)} is neither row- nor column-major")
            return row["letter"]
        parameter = self.model.parameters[slot.parameters[0]]
        if parameter.type.kind == "int":  # a sequence of vectors starts with the result's
            text = {"true": "1", "false": "0"}.get(text) or re.sub(r"^(\d+)(x\d+)+$", r"\1", text)
        return parameter.read(text)

    def every_value(self, slot: Slot) -> Domain:
        """What an argument that is left open can be; nothing if that cannot be listed, or is a type."""
        if slot.meaning in _LAYOUT_PARTS:
            return ("r", "c")
        parameter = self.model.parameters[slot.parameters[0]]
        listable = (
            len(parameter.legal) <= 16 and not parameter.type.shape and not slot.meaning.endswith("dtype")
        )
        return parameter.legal if listable else ()

    def config(self, meant: Mapping[str, Value]) -> dict[str, Value]:
        """The model's parameters, from values by meaning."""
        config = self.fixed | {name: value for name, value in meant.items() if name not in _PARAMETERS}
        if "both_k1" in meant:
            config["ak1"] = config["bk1"] = meant["both_k1"]
        if "k0" in meant:
            config["k_per_block"] = self.model.parameters["k_per_block"].read(
                int(meant["k0"]) * int(config["ak1"])
            )
        if "layout_a" in meant:
            config["layout"] = "".join(str(meant[part]) for part in _LAYOUT_PARTS)
        return config

    def text(self, slot: Slot, config: Mapping[str, Value]) -> str:
        """The argument as C++, for a configuration with its defaults."""
        meaning = slot.meaning
        if meaning == "none":
            return slot.filler or slot.default or slot.name
        if meaning == "elementwise":
            return "Scale" if config[meaning] else "PassThrough"
        if meaning == "k0":
            return str(int(config["k_per_block"]) // int(config["ak1"]))
        if meaning in ("layout", "output_layout"):
            return str(config["layout"]).upper().replace("C", "C" if meaning == "layout" else "K")
        value: Value
        if meaning in _LAYOUT_PARTS:
            value = str(config["layout"])[_LAYOUT_PARTS.index(meaning)]
        elif meaning == "filter_layout":
            value = f"{config['ndim_spatial']}D"
        else:
            value = config["compute_dtype" if meaning == "accumulator" else slot.parameters[0]]
        if (
            slot.name.endswith("Vectors")
            or slot.name == self.sequence
            or (slot.used and self.model.parameters[slot.parameters[0]].type.shape)
        ):
            return f"S<{', '.join(map(str, parts(str(value))))}>"
        spellings = self.form.tables["spellings"].rows
        for kind in (slot.name, "type" if meaning.endswith("dtype") else meaning):
            if row := spellings.get((kind, value)) or spellings.get((kind, "any")):
                return str(row["text"]).replace("*", _camel_case(str(value)))
        return spell(value)

    def line(self, config: Mapping[str, Value]) -> str:
        """A whole instance. Optional arguments are left out from where on they equal their defaults."""
        whole = self.model.with_defaults(config)
        texts: dict[str, str] = {}
        for slot in self.slots:  # a default may name an earlier argument
            texts[slot.name] = texts.get(text := self.text(slot, whole), text)
        slots = list(self.slots)
        while (default := slots[-1].default) and texts[slots[-1].name].rpartition(":")[2] == texts.get(
            default, default
        ):
            slots.pop()
        return f"{self.name}<{', '.join(texts[slot.name] for slot in slots)}>"


def _camel_case(word: str) -> str:
    if re.fullmatch(r"v\d", word):
        return word
    return "".join(
        part.upper() if re.fullmatch("[mnk]+", part) else part.capitalize() for part in word.split("_")
    )


@lru_cache(maxsize=256)
def template(name: str, catalog: Catalog) -> Template | None:
    form = catalog.fragment(FORMAT)
    row = form.tables["templates"].rows.get((name,))
    return Template(name, row, form, catalog) if row else None


def template_for(model: Model, variant: Value, catalog: Catalog) -> Template:
    for (name,), row in catalog.fragment(FORMAT).tables["templates"].rows.items():
        if (row["model"], row["variant"]) == (model.name, variant) and (
            found := template(str(name), catalog)
        ):
            return found
    raise InputError(f"{model.name} is no classic template, so it has no C++ line")
