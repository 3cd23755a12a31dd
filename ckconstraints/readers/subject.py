"""What a command is asked about: a model, a kernel name, FILE:LINE, or a search space."""

import re
from pathlib import Path

from ..entries import InstanceEntry, SpaceEntry, UnmodelledEntry
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.model import Model
from ..model.parameter import Domain
from .files import read_file
from .formats import pasted_entries


def read_subject(text: str, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    if text.strip().lower() in catalog.names():
        return [InstanceEntry(catalog.model(text), {})]
    if match := re.fullmatch(r"(.+):([0-9]{1,9})", text):
        return _at_line(Path(match[1]), int(match[2]), catalog)
    if found := pasted_entries(text, catalog):
        return found
    if "=" in text:
        raise InputError(f"name a model before the values, such as {catalog.names()[0]}")
    if "." in text or "/" in text:
        raise InputError("explain needs a line too, as FILE:LINE; lint takes whole files", text)
    return [InstanceEntry(catalog.model(text), {})]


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
