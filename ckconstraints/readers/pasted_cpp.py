"""A kernel's C++ without its file: a source line, or a type as a compiler or a demangler prints it."""

import re
import tempfile
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from pathlib import Path

from ..entries import InstanceEntry, NotAList, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import parse_range
from .files import read_file
from .tile_type import is_tile_type, parse_type, read_tile_type

FORMAT = "formats/printed_types"
Kernel = InstanceEntry | UnmodelledEntry
_TEMPLATE = re.compile(r"\b((?:\w+::)*)(\w+)\s*<")
_MARK = re.compile("[<>,]")


def read_pasted(text: str, catalog: Catalog) -> list[Kernel]:
    form = catalog.fragment(FORMAT)
    if re.search(r"\b(using|struct|typedef)\b[^;]*;", text) and (found := _read(plain(text, form), catalog)):
        return list(map(copy, found))
    if not (
        types := kernel_types(text, form) or inner_types(text, form) or kernel_types(text, form, "parts")
    ):
        raise NotAList("this C++ holds no kernel")
    return [entry for each in types for entry in read_type(each, catalog)]


def _arguments(text: str, start: int) -> tuple[list[str], int] | None:
    """Those that follow the `<` before `start`, and the end of their `>`. None if it never comes."""
    depth, found = 1, []
    for mark in _MARK.finditer(text, start):
        depth += {"<": 1, ">": -1}.get(mark[0], 0)
        if not depth or (depth == 1 and mark[0] == ","):
            found.append(text[start : mark.start()].strip())
            start = mark.end()
        if not depth:
            return found, start
    return None


def _uses(text: str, names: str) -> Iterator[tuple[re.Match[str], list[str], int]]:
    """The outermost uses of these templates that have a sequence in them, as an interface has not."""
    position = 0
    while match := _TEMPLATE.search(text, position):
        position = match.end()
        if re.fullmatch(names, match[2]):
            if not (found := _arguments(text, position)):
                raise InputError(f"the arguments of {quoted(match[2])} never close; is the text cut off?")
            if re.search(r"<\s*\d", text[position : found[1]]):
                yield match, *found
                position = found[1]


def kernel_types(text: str, form: Model, table: str = "kernels") -> list[str]:
    names = "|".join(str(pattern) for (pattern,) in form.tables[table].rows)
    return list(dict.fromkeys(text[match.start() : end] for match, _, end in _uses(text, names)))


def inner_types(text: str, form: Model, target: str | None = None) -> list[str]:
    """The device templates that the gridwise types stand for."""
    rows, found = form.tables["inner_types"].rows, []
    for match, arguments, _ in _uses(text, "|".join(str(name) for (name,) in rows)):
        row = rows[match[2],]
        places = [place for word in str(row["places"]).split() for place in parse_range(word) or [int(word)]]
        if not target or re.fullmatch(str(row["targets"]), target):
            found.append(
                f"{row['template']}<{', '.join(arguments[each] for each in places if each < len(arguments))}>"
            )
    return list(dict.fromkeys(found))


def plain(text: str, form: Model) -> str:
    """Printed types as they would be written."""

    def member(match: re.Match[str]) -> str:
        members = str(form.tables["enums"].rows.get((match[2],), {}).get("members", "")).split()
        return f"{match[1]}{match[2]}::{members[int(match[3])]}" if int(match[3]) < len(members) else match[0]

    for (pattern,), row in form.tables["words"].rows.items():
        text = re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", str(row["name"]), text)
    return re.sub(r"\b(\d+)[uUlL]+\b", r"\1", re.sub(r"\(((?:\w+::)*)(\w+)\)(\d{1,4})\b", member, text))


def read_type(text: str, catalog: Catalog) -> list[Kernel]:
    form = catalog.fragment(FORMAT)
    rows, text = form.tables["list_parameters"].rows, plain(text, form)
    if is_tile_type((whole := parse_type(text)).name, catalog):
        return [read_tile_type(whole, catalog, strict=False)]
    for (pattern,), row in form.tables["list_constants"].rows.items():
        text = re.sub(rf"(?<![\w:])(?:{pattern})(?![\w:])", str(row["name"]), text)
    open_ = [
        f"{row['type']} {name}" for (name,), row in rows.items() if re.search(rf"[<,]\s*{name}\s*[,>]", text)
    ]
    head = f"template <{', '.join(open_)}>\n" if open_ else ""
    found = _read(f"{head}using pasted = std::tuple<\n{text}\n>;\n", catalog)
    name = match[2] if (match := _TEMPLATE.search(text)) else text
    return list(map(copy, found)) or [UnmodelledEntry(f"{name} is not modelled.", template=name)]


@lru_cache(maxsize=256)
def _read(source: str, catalog: Catalog) -> list[Kernel]:
    """The C++ reader takes files, and looks beside them for headers, so the text gets a folder to itself."""
    found: list[Kernel] = []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".git").mkdir()
        (path := Path(folder, "pasted.hpp")).write_text(source, "utf-8", "replace")
        try:
            for entry in read_file(path, catalog):
                if isinstance(entry, InputError):
                    raise entry
                if isinstance(entry, InstanceEntry | UnmodelledEntry):
                    entry.path = entry.line = None
                    found.append(entry)
        except NotAList:
            return []
        except InputError as error:
            raise InputError(error.message) from None
    return found
