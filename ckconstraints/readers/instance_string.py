"""The text of GetInstanceString: a classic template with all of its arguments, spelled without C++'s brackets."""

import re

from ..entries import InstanceEntry, NotAList, UnmodelledEntry
from ..errors import InputError, quoted
from ..expr.nodes import Value
from ..model.catalog import Catalog
from .cpp.templates import FORMAT, Slot, Template, signatures
from .type_string import FORMAT as STRINGS

_STRING = re.compile(r"\b(Device\w+)\s*<([^<>]*)(>?)", re.IGNORECASE)
_ARGUMENT = re.compile(r"(?:[^,()]|\([^()]*\))+")


def read_instance_string(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    match = _STRING.search(text)
    if not match or "seq(" not in match[2].lower() or ":" in match[2]:
        raise NotAList("this is no instance string")
    if not match[3]:
        raise InputError(f"{quoted(text.strip())} is no whole instance string; is it cut off?")
    words = {
        word: str(row["meaning"])
        for (word,), row in catalog.fragment(STRINGS).tables["instance_words"].rows.items()
    }
    plain = re.sub(r"\b[a-z]\w*", lambda word: words.get(word[0], word[0]), match[2])
    arguments, known = [each.strip() for each in _ARGUMENT.findall(plain)], _templates(match[1], catalog)
    if not known:
        return UnmodelledEntry(f"{match[1]} is not modelled.", template=match[1])
    reason = f"No known signature of {match[1]} has {len(arguments)} arguments."
    for template in [each for each in known if len(each.slots) == len(arguments)]:
        try:
            pairs = [(slot, text) for slot, text in zip(template.slots, arguments, strict=True) if slot.used]
            config = template.config({slot.meaning: _value(template, slot, text) for slot, text in pairs})
            return InstanceEntry(template.model, config, identity=(match[1], *arguments))
        except InputError as error:
            reason = f"An argument cannot be read: {error.message}."
    return UnmodelledEntry(reason, template=match[1], rule="unresolved-argument")


def _templates(name: str, catalog: Catalog) -> list[Template]:
    form = catalog.fragment(FORMAT)
    rows = form.tables["templates"].rows
    for (printed,), row in catalog.fragment(STRINGS).tables["instance_strings"].rows.items():
        if str(printed).lower() == name.lower():
            return [
                Template(str(row["template"]), rows[row["template"],], form, catalog, str(row["arguments"]))
            ]
    return next((signatures(str(each), catalog) for (each,) in rows if str(each).lower() == name.lower()), [])


def _value(template: Template, slot: Slot, text: str) -> Value:
    kind, bracket, inside = text.rstrip(")").partition("(")
    items = [each.strip() for each in inside.split(",")] if bracket else []
    if slot.how == "count":
        return template.value(slot, str(len(items)))
    if kind.strip().lower() == "seq":
        return template.value(slot, "x".join(items))
    return template.value(slot, items[0] if len(set(items)) == 1 else text)
