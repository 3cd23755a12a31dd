"""What a command is asked about: a model, a kernel name, FILE:LINE, or a search space."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ..entries import Entry, InstanceEntry, NotAList, Note, SpaceEntry, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import Domain
from .files import read_file
from .formats import CPP_SEQUENCE, file_entries, pasted_entries
from .log import named_in
from .source import Source


def read_subject(text: str, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    if text.strip().lower() in catalog.names():
        return [InstanceEntry(catalog.model(text), {})]
    if "\n" in (text := text.strip()):
        return _in_text(text, catalog)
    if (match := re.fullmatch(r"(.+):([0-9]{1,9})", text)) and not re.search(r"<|\w: ", text):
        return _at_line(Path(match[1]), int(match[2]), catalog)
    if found := pasted_entries(text, catalog):
        return found
    if " " in text and (named := list(_raising(named_in(text, catalog)))):
        return named
    if "=" in text:
        raise InputError(f"name a model before the values, such as {catalog.names()[0]}")
    if " " in text and not os.path.exists(text):
        raise InputError(
            f"{quoted(text)} names no model and holds no kernel; docs/formats.md has what is read"
        )
    if "." in text or "/" in text:
        raise InputError("explain needs a line too, as FILE:LINE; lint takes whole files", text)
    return [InstanceEntry(catalog.model(text), {})]


def is_compiler_log(text: str) -> bool:
    return re.search(r"(?m)(?:^|: |\]\s)(?:fatal )?error: ", text) is not None


def _raising(entries: Iterable[Entry | Note]) -> Iterator[InstanceEntry | UnmodelledEntry]:
    for entry in entries:
        if isinstance(entry, InputError):
            raise entry
        if isinstance(entry, SpaceEntry):
            raise InputError("this is a search space, not a list; use lint, or enumerate --space")
        if not isinstance(entry, Note):
            yield entry


def _in_text(text: str, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    """Several lines: C++, or what a file of any other format would hold."""
    if re.search(CPP_SEQUENCE, text):
        from .pasted_cpp import read_pasted

        with suppress(NotAList):
            return read_pasted(text, catalog)
    try:
        if found := list(_raising(file_entries(Source(text + "\n", "<pasted>", catalog)))):
            return found
    except NotAList:
        pass
    raise InputError("this text holds no kernel; docs/formats.md has what is read")


def _at_line(path: Path, line: int, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    found, lines, errors = [], [], []
    for entry in read_file(path, catalog):
        if isinstance(entry, SpaceEntry):
            raise InputError("this is a search space, not a list; use lint, or enumerate --space", str(path))
        if isinstance(entry, InputError):
            if entry.line == line:
                raise entry
            errors.append(entry)
        elif entry.line == line or (
            isinstance(entry, InstanceEntry) and (entry.line or 0) < line <= (entry.last_line or 0)
        ):
            found.append(entry)
        elif entry.line:
            lines.append(entry.line)
    if found:
        return found
    if not lines:
        raise errors[0]
    nearest = min(lines, key=lambda each: abs(each - line))
    raise InputError(f"no instance starts on this line; the nearest is on line {nearest}", str(path), line)


def read_space(path: Path, model: Model, catalog: Catalog) -> dict[str, Domain]:
    entries = list(read_file(path, catalog))
    for entry in entries:
        if isinstance(entry, InputError):
            raise entry
    if len(entries) != 1 or not isinstance(entries[0], SpaceEntry):
        raise InputError("--space needs a file with one search space; lint judges lists", str(path))
    if entries[0].model is not model:
        raise InputError(f"this is a space of {entries[0].model.name}, not of {model.name}", str(path))
    return entries[0].domains
