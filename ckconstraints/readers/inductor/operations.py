"""Inductor's operations in Python, as they are printed, and by name. models/formats/inductor.yaml has the fields."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from ...entries import Case, Entry, InstanceEntry, NotAList, UnmodelledEntry
from ...errors import InputError, quoted
from ...model.catalog import Catalog
from ...model.model import parse_pairs
from .calls import UNKNOWN, Call, calls

_PRINTED = r"\((?:[^()]|\([^()]*\))*(?:\)|$)"


class _Form:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.tables = tables = catalog.fragment("formats/inductor").tables
        self.classes = {str(name): row for (name,), row in tables["classes"].rows.items()}
        self.runs = {str(name): str(row["fields"]) for (name,), row in tables["runs"].rows.items()}
        listed = {
            name: re.sub(r"@(\w+)", lambda run: self.runs[run[1]], str(row["fields"])).split()
            for name, row in self.classes.items()
        }
        self.order = {name: [each.rstrip("?") for each in fields] for name, fields in listed.items()}
        self.optional = {
            each.rstrip("?") for fields in listed.values() for each in fields if each.endswith("?")
        }

    def meaning(self, field: str, model: str) -> str:
        rows = self.tables["fields"].rows
        return str((rows.get((field, model)) or rows.get((field, "any")) or {}).get("parameter", field))

    def entry(self, call: Call) -> InstanceEntry | UnmodelledEntry:
        row = self.classes[call.name]
        model = self.catalog.shipped(str(row["model"]))
        pairs = [
            (name, each)
            for name in self.order[call.name]
            for each in self.meaning(name, model.name).split()
            if each.partition("[")[0] in model.parameters
        ]
        used = dict(pairs)
        doubts = [name for name in used if _text(call.fields.get(name)) is UNKNOWN]
        if doubts or not call.certain:
            what = ", ".join(doubts) or "its arguments or conditions"
            return UnmodelledEntry(
                f"Only running the code would tell {what}.", template=call.name, rule="unresolved-argument"
            )
        if lacking := [name for name in used if call.fields.get(name) is None and name not in self.optional]:
            raise InputError(f"{call.name} lacks {', '.join(lacking)}")
        values: dict[str, Any] = parse_pairs(str(row["fixed"]).split())
        for name, parameter in pairs:
            if (text := _text(call.fields.get(name))) is None:
                continue
            if parameter.endswith("]"):
                values[parameter.partition("[")[0]] = values.get(parameter.partition("[")[0], "") + text[:1]
            elif (
                model.parameters[parameter].type.kind == "int"
            ):  # a tuple of vectors starts with the result's
                values[parameter] = {"True": "1", "False": "0"}.get(text, text.partition("x")[0])
            else:
                values[parameter] = text
        try:
            config = model.read(values)
        except InputError as error:
            return UnmodelledEntry(error.message, template=call.name, rule="unresolved-argument")
        kinds = {_text(call.fields.get(name)) for name in str(row["equal"]).split()}
        if len(kinds) > 1:
            return UnmodelledEntry(f"{call.name} is modelled with equal types.", template=call.name)
        return InstanceEntry(model, config)

    def mentioned(self, text: str) -> Iterator[InstanceEntry | UnmodelledEntry]:
        """The operations that one line prints or names."""
        for name, row in self.classes.items():
            for match in re.finditer(rf"\b{name}{_PRINTED}", text):
                try:
                    found = calls(match[0], "", self.order)
                except InputError:
                    raise InputError(f"this {name} is not whole; is it cut off?") from None
                yield from map(self.entry, found)
            for match in re.finditer(rf"(?<![a-z0-9]){row['prefix']}(\w+)", text):
                yield self._keyed(name, match[1]) if row["keyed"] else self._abridged(name, match[1])

    def _keyed(self, name: str, text: str) -> InstanceEntry | UnmodelledEntry:
        """`KblocksizeV256_KmperblockV128`, in which an enum's value follows its type with nothing between."""
        fields = {each.replace("_", ""): each for each in self.order[name]}
        enums = "|".join(str(key[0]) for key in self.tables["enums"].rows)
        given = {
            fields[key]: None if value == "None" else re.sub(f"^({enums})", "", value)
            for key, value in re.findall(r"K([a-z0-9]+)V(\w*?)(?=_K[a-z0-9]+V|$)", text)
            if key in fields
        }
        return self.entry(Call(name, given))

    def _abridged(self, name: str, text: str) -> InstanceEntry | UnmodelledEntry:
        """`RCR_FP16FP16FP16_25625632_221_323216_CompV3_Intrawave_Default` stands for a kernel with each padding."""
        groups, words = list(self.tables["name_groups"].rows.items()), text.split("_")
        if len(words) < len(groups):
            raise InputError(
                f"a name of {name} has {len(groups)} parts after its prefix, and {quoted(text)} has {len(words)}"
            )
        given: dict[str, Any] = {}
        for ((fields,), row), word in zip(groups, words, strict=False):
            names = str(fields).split()
            splits = list(_splits(word, len(names), re.compile(str(row["pattern"]), re.IGNORECASE)))
            if len(splits) != 1:
                ways = "several ways" if splits else "no way"
                raise InputError(
                    f"there {'are' if splits else 'is'} {ways} to read {quoted(word)} as {', '.join(names)}"
                )
            given |= dict(zip(names, splits[0], strict=True))
        unsaid = [each for each in self.order[name] if each not in given]
        entry = self.entry(Call(name, given | dict.fromkeys(unsaid, "false")))
        if isinstance(entry, UnmodelledEntry):
            return entry
        flags = [self.meaning(each, entry.model.name) for each in unsaid]
        cases = [
            Case(dict(zip(flags, each, strict=True))) for each in product((False, True), repeat=len(flags))
        ]
        return replace(
            entry, config={key: each for key, each in entry.config.items() if key not in flags}, cases=cases
        )


def _splits(word: str, count: int, pattern: re.Pattern[str]) -> Iterator[list[str]]:
    if count == 1:
        yield from [[word]] if pattern.fullmatch(word) else []
        return
    for end in range(1, min(len(word), 8)):
        if pattern.fullmatch(word[:end]):
            yield from ([word[:end], *rest] for rest in _splits(word[end:], count - 1, pattern))


def _text(value: Any) -> Any:
    """A field as a model spells it, without its C++ namespace. None and UNKNOWN stay what they are."""
    if isinstance(value, tuple):
        items = [_text(each) if isinstance(each, int | str) else UNKNOWN for each in value]
        return UNKNOWN if UNKNOWN in items else "x".join(items)
    if isinstance(value, int | str):
        return str(value).rpartition("::")[2]
    return None if value is None else UNKNOWN


def read_python(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    form = _Form(catalog)
    if not (found := calls(text, path, form.order)):
        raise NotAList("this Python file makes no operation of Inductor's", path, 1)
    for call in found:
        try:
            entry = form.entry(call)
        except InputError as error:
            yield error.at(path, call.line)
            continue
        entry.path, entry.line = path, call.line
        if isinstance(entry, InstanceEntry):
            entry.last_line = call.last_line
        yield entry


def read_log(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """Lines that hold no operation are the rest of the log."""
    form = _Form(catalog)
    for line, row in enumerate(text.split("\n"), 1):
        try:
            for entry in () if row.lstrip().startswith("#") else form.mentioned(row):
                entry.path, entry.line = path, line
                yield entry
        except InputError as error:
            yield error.at(path, line)


def read_pasted(text: str, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    if not (found := list(_Form(catalog).mentioned(text))):
        raise NotAList("no operation of Inductor's")
    return found
