"""Kernel templates as models/formats/templates/ describes them: from arguments to a configuration, and back."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ...errors import InputError, unknown_name
from ...expr.nodes import Value, parts, spell
from ...model.catalog import Catalog
from ...model.model import Model, parse_pairs
from ...model.parameter import Domain

FORMAT = "formats/template_arguments"
UNSAID = ""
"""What an `if_known` argument means that is a parameter of a list which nothing instantiates, and a count that cannot be told."""
COUNTED = "counted"
_MOST_LISTED = 16


class Slot(NamedTuple):
    """One template argument. `meaning` is a model parameter, a row of `parts`, or `none`."""

    name: str
    default: str | None
    meaning: str
    filler: str
    sequence: bool
    how: str
    by: str
    parameters: tuple[str, ...]
    """Those that it sets."""
    spelled_after: str
    tuple_of_one: bool = False

    @property
    def used(self) -> bool:
        return bool(self.parameters)


class Template:
    """A template with one signature: `arguments`, or else that of its row."""

    def __init__(
        self, name: str, row: Mapping[str, Value], form: Model, catalog: Catalog, arguments: str = ""
    ) -> None:
        self.name = name.partition("/")[0]
        self._key = name
        self.form = form
        self.catalog = catalog
        self._made_of = (row, form, catalog)
        self.model = catalog.model(str(row["model"]))
        variant = {"variant": row["variant"]} if row["variant"] else {}
        self.fixed = self.model.read(variant | parse_pairs(str(row["fixed"]).split()))
        listed = _listed(name, arguments or str(row["arguments"]), form)
        self.slots = [self._slot(word, str(row["sequence"])) for word in listed]
        self.required = sum(slot.default is None for slot in self.slots)
        self._read: dict[tuple[str, str], Value | InputError] = {}
        self.read = [(index, slot) for index, slot in enumerate(self.slots) if slot.used] + self._counts()
        """What gives the model a value, with the place of its argument."""
        self._parts = {slot.meaning: slot for _, slot in self.read if slot.how}
        self._stepped = [(meaning, slot) for meaning, slot in self._parts.items() if slot.how == "steps"]
        self._assembled = cache(self._assemble)

    def declared_as(self, arguments: str) -> "Template":
        return Template(self._key, *self._made_of, arguments)

    def knows(self, argument: str) -> bool:
        """The tables say what an argument of this name means, if only that it does not matter."""
        rows = self.form.tables["arguments"].rows
        return any((argument, each) in rows for each in (self._key, self.model.name, "any"))

    def has_readings(self, slot: Slot) -> bool:
        return any(key[0] == slot.meaning for key in self.form.tables["readings"].rows)

    def is_word(self, name: str) -> bool:
        """It names a type or an enumerator of one of the arguments."""
        words = (each.spellings for each in self.model.parameters.values() if each.type.kind == "word")
        readings = self.form.tables["readings"].rows
        return any(name.lower() in each for each in words) or any(key[1] == name.lower() for key in readings)

    def _slot(self, word: str, sequence: str) -> Slot:
        name, equals, default = word.partition("=")
        meanings = self.form.tables["arguments"].rows
        found = next(
            filter(None, (meanings.get((name, each)) for each in (self._key, self.model.name, "any"))), {}
        )
        meaning = str(found.get("parameter", name))
        part = self.form.tables["parts"].rows.get((meaning,), {})
        if meaning in self.model.parameters:
            part = {}
        named = [
            each for each in str(part.get("parameters", meaning)).split() if each in self.model.parameters
        ]
        return Slot(
            name,
            default if equals else None,
            meaning if named else "none",
            str(found.get("filler", "")),
            bool(found.get("sequence")) or name == sequence,
            str(part.get("how", "")),
            str(part.get("by", "")),
            () if part.get("how") == "written" else tuple(named),
            named[0] if named else "",
            bool(found.get("tuple")),
        )

    def _counts(self) -> list[tuple[int, Slot]]:
        """A further slot for each row of `counts`. Its `by` has the items that count, if not all do."""
        places = {slot.name: index for index, slot in enumerate(self.slots)}
        return [
            (places[name], Slot(name, None, wanted, "", False, COUNTED, str(row["only"]), (wanted,), wanted))
            for key, row in self.form.tables["counts"].rows.items()
            if (name := str(key[0])) in places and (wanted := str(key[1])) in self.model.parameters
        ]

    def value(self, slot: Slot, text: str) -> Value:
        """What a resolved argument means: a number, a name without its namespace, or a sequence as 4x64x1."""
        if (key := (slot.meaning, text)) not in self._read:
            try:
                self._read[key] = self._value(slot, text)
            except InputError as error:  # its "did you mean" is slow to find
                self._read[key] = error
        if isinstance(found := self._read[key], InputError):
            raise InputError(found.message)
        return found

    def _value(self, slot: Slot, text: str) -> Value:
        readings = self.form.tables["readings"].rows
        if row := readings.get((slot.meaning, text.lower())) or readings.get((slot.meaning, "any")):
            text = str(row["value"])
        elif slot.how == "letter":
            raise unknown_name(slot.name, text, [str(key[1]) for key in readings if key[0] == slot.meaning])
        if slot.how == "letter":
            return text
        values = [self._parameter_value(name, text) for name in slot.parameters]
        return text if slot.how == "same" else values[0]

    def _parameter_value(self, name: str, text: str) -> Value:
        parameter = self.model.parameters[name]
        if parameter.type.kind == "int":  # a sequence of vectors starts with the result's
            text = {"true": "1", "false": "0"}.get(text) or re.sub(r"^(\d+)(x\d+)+$", r"\1", text)
        return parameter.read(text)

    def is_type(self, slot: Slot) -> bool:
        """It is an element type."""
        table = self.model.parameters[slot.spelled_after].type.table
        named = (slot.meaning, *slot.parameters)
        return bool(slot.used and table and table.name == "types") or any(
            each.endswith("dtype") for each in named
        )

    def every_value(self, slot: Slot) -> Domain:
        """What an argument that is left open can be; nothing if that cannot be listed, or is a type."""
        if slot.how == "letter":
            readings = self.form.tables["readings"].rows.items()
            return tuple(dict.fromkeys(row["value"] for key, row in readings if key[0] == slot.meaning))
        parameter = min(
            map(self.model.parameters.__getitem__, slot.parameters), key=lambda each: len(each.legal)
        )
        listable = (
            len(parameter.legal) <= _MOST_LISTED and not parameter.type.shape and not self.is_type(slot)
        )
        return parameter.legal if listable else ()

    def config(
        self, meant: Mapping[str, Value], fixed: Mapping[str, Value] | None = None
    ) -> dict[str, Value]:
        """The model's parameters, from values by meaning. With only some of the arguments, `fixed` is the rest of their part."""
        config = {**(self.fixed if fixed is None else fixed), **meant}
        config |= self._assembled(*[config.pop(each, None) for each in self._parts])
        for meaning, slot in self._stepped:
            if meaning in meant:
                config |= self.model.read({slot.parameters[0]: int(meant[meaning]) * int(config[slot.by])})
        return config

    def _assemble(self, *values: Value | None) -> dict[str, Value]:
        """What the values of `_parts` make of themselves."""
        config: dict[str, Value] = {}
        letters: dict[str, dict[str, str]] = {}
        for slot, value in zip(self._parts.values(), values, strict=True):
            if value is None:
                continue
            if slot.how == "letter":
                letters.setdefault(slot.parameters[0], {})[slot.by] = str(value)
            elif slot.how != "steps" and value != UNSAID:
                config |= {name: self._parameter_value(name, spell(value)) for name in slot.parameters}
        for name, found in letters.items():
            config[name] = self.model.parameters[name].read("".join(found[each] for each in sorted(found)))
        return config

    def text(self, slot: Slot, config: Mapping[str, Value]) -> str:
        """The argument as C++, for a configuration with its defaults."""
        counts = [each for _, each in self.read if each.how == COUNTED and each.name == slot.name]
        length = max([int(config.get(each.meaning, 0)) for each in counts], default=0)
        if slot.meaning == "none" or slot.how == "count":
            return slot.name if length else slot.filler or slot.default or slot.name
        value = config[slot.spelled_after]
        if slot.sequence and length > 1:
            value = "x".join([str(value)] * length)
        if slot.how == "steps":
            return str(int(value) // int(config[slot.by]))
        if slot.how == "letter":
            value = str(value)[int(slot.by)]
        if slot.sequence or self.model.parameters[slot.spelled_after].type.shape:
            return f"S<{', '.join(map(str, parts(str(value))))}>"
        spellings, word = self.form.tables["spellings"].rows, spell(value)
        general = "type" if self.is_type(slot) else slot.meaning
        for kind in (f"{self.name}.{general}", slot.name, general):
            if row := spellings.get((kind, word)) or spellings.get((kind, "any")):
                text = str(row["text"]).replace("*", camel_case(word)).replace("~", word)
                return text.replace("^K", word.upper().replace("C", "K")).replace("^", word.upper())
        return word

    def line(self, config: Mapping[str, Value], spelled: Mapping[str, str] = {}) -> str:
        """A whole instance. Optional arguments are left out from where on they equal their defaults.

        `spelled` has the text of some arguments.
        """
        whole = self.model.with_defaults(config)
        texts: dict[str, str] = {}
        for slot in self.slots:  # a default may name an earlier argument
            text = texts.get(text := self.text(slot, whole), text)
            texts[slot.name] = f"ck::Tuple<{text}>" if slot.tuple_of_one else text
        slots = list(self.slots)
        while (default := slots[-1].default) and texts[slots[-1].name].rpartition(":")[2] == texts.get(
            default, default
        ):
            slots.pop()
        return f"{self.name}<{', '.join(spelled.get(slot.name, texts[slot.name]) for slot in slots)}>"


def ad_hoc(name: str, model: str, arguments: str, catalog: Catalog, fixed: str = "") -> Template:
    """A signature that has no row in `templates`."""
    row: dict[str, Value] = {
        "model": model,
        "variant": "",
        "fixed": fixed,
        "sequence": "",
        "arguments": arguments,
    }
    return Template(name, row, catalog.fragment(FORMAT), catalog)


def camel_case(word: str) -> str:
    if re.fullmatch(r"v\d", word):
        return word
    return "".join(
        part.upper() if re.fullmatch("[mnk]+", part) else part.capitalize() for part in word.split("_")
    )


@lru_cache(maxsize=256)
def signatures(name: str, catalog: Catalog, namesakes: bool = True) -> list[Template]:
    """Each known signature of a template: the one in force, those before it, then those after it.

    A row `NAME/x` is another template that CK gives the same name. Its signatures come last, if `namesakes`.
    """
    form = catalog.fragment(FORMAT)
    return [
        each
        for key, row in _rows(name, form)[: None if namesakes else 1]
        for each in _dated(key, row, form, catalog)
    ]


def _rows(name: str, form: Model) -> list[tuple[str, Mapping[str, Value]]]:
    rows = form.tables["templates"].rows.items()
    found = [(str(key), row) for (key,), row in rows if name in (key, str(key).partition("/")[0])]
    return sorted(found, key=lambda each: each[0] != name)


def _listed(name: str, arguments: str, form: Model) -> list[str]:
    def group(match: re.Match[str]) -> str:
        groups = form.tables["groups"].rows
        if (match[1],) not in groups:
            raise unknown_name(f"group of {name}", match[1], [str(each) for (each,) in groups])
        return str(groups[match[1],]["arguments"])

    return re.sub(r"@(\w+)", group, arguments).split()


def _dated(name: str, row: Mapping[str, Value], form: Model, catalog: Catalog) -> list[Template]:
    rows = form.tables["signatures"].rows if "signatures" in form.tables else {}
    dated = sorted(
        [("", ""), *((str(key[1]), str(each["arguments"])) for key, each in rows.items() if key[0] == name)]
    )
    past = [each for each in dated if not catalog.ck or each[0] <= catalog.ck.isoformat()]
    return [Template(name, row, form, catalog, listed) for _, listed in past[::-1] + dated[len(past) :]]


def template(name: str, catalog: Catalog) -> Template | None:
    """The template with the signature that is in force."""
    return next(iter(signatures(name, catalog, False)), None)


def template_for(model: Model, variant: Value, catalog: Catalog) -> Template:
    form = catalog.fragment(FORMAT)
    for (name,), row in form.tables["templates"].rows.items():
        if (
            row["model"] == model.name
            and row["variant"] in (variant, "")
            and (found := next(iter(_dated(str(name), row, form, catalog)), None))
        ):
            return found
    raise InputError(f"{model.name} has no C++ line or struct")
