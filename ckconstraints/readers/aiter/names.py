"""aiter's kernel names."""

import re
from functools import lru_cache
from typing import NamedTuple

from ...entries import InstanceEntry, NotAList, UnmodelledEntry
from ...errors import InputError, quoted
from ...model.catalog import Catalog
from .families import Family, family, pairs, rows, word

_FIELD = re.compile(r"\{([a-z_]\w*)\}")


class Name(NamedTuple):
    family: Family
    fields: dict[str, object]


@lru_cache(maxsize=16)
def _grammars(catalog: Catalog) -> list[tuple[str, str, str, str]]:
    """Each row of `names`: its prefix, its pattern as a regular expression, its family and its fixed fields."""
    runs = rows(catalog, "runs")

    def whole(pattern: str) -> str:
        return "".join(re.sub(r"@(\w+)", lambda match: str(runs[match[1],]["pattern"]), pattern).split())

    return [
        (str(prefix), whole(str(pattern)), str(row["family"]), str(row["fixed"]))
        for (prefix, pattern), row in rows(catalog, "names").items()
    ]


@lru_cache(maxsize=4096)
def parse_name(name: str, catalog: Catalog) -> Name | None:
    """None if it starts like no family's name. If it does, but goes on otherwise, that is an error."""
    name = name.lower()
    grammars = [each for each in _grammars(catalog) if name.startswith(each[0])]
    for prefix, pattern, called, fixed in grammars:
        expression = _FIELD.sub(r"(?P<\1>[^_]{1,40}?)", f"{prefix}_{pattern}")
        if match := re.fullmatch(expression, name):
            fields = {key: word(text, catalog) for key, text in match.groupdict().items() if text is not None}
            return Name(family(called, catalog), fields | pairs(fixed))
    if grammars := [each for each in grammars if re.match(rf"{each[0]}(_(gemm)?\d|_?$)", name)]:
        expected = "_".join(grammars[-1][:2])
        raise InputError(f"the kernel name {quoted(name)} does not have the form {expected}")
    return None


def is_cut_off(name: str, catalog: Catalog) -> bool:
    return any(each[0].startswith(name.lower()) for each in _grammars(catalog))


def back_end(name: str, library: str, catalog: Catalog) -> str | None:
    """What other than CK a kernel of no known family belongs to."""
    for (pattern,), row in rows(catalog, "back_ends").items():
        if re.match(str(pattern), name, re.IGNORECASE):
            return str(row["name"])
    library = library.lower()
    return None if not library or (library,) in rows(catalog, "ck_libraries") else library[:40]


def unknown(name: str) -> UnmodelledEntry:
    if not name:
        reason = "The row names no kernel, so aiter picks one when it runs."
        return UnmodelledEntry(reason, template="aiter's own choice")
    prefix = re.split(r"_(?=\d+x\d)", name.lower())[0]
    reason = f"The kernel name {quoted(prefix)} is not modelled, or does not hold the whole instance."
    return UnmodelledEntry(reason, template=f"aiter {prefix[:60]}")


def read_name(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    """A name by itself."""
    if not (name := parse_name(text.strip(), catalog)):
        raise NotAList(f"{quoted(text)} is no kernel name of aiter")
    if isinstance(config := name.family.config(name.fields), UnmodelledEntry):
        return config
    entry = name.family.entry(config, name.family.given(name.fields))
    entry.cases = name.family.cases(config)
    return entry
