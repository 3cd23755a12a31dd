"""The type strings that ckProfiler and MIOpen print, alone or in a log."""

import re
from collections.abc import Iterator

from ..entries import Entry, InstanceEntry, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.catalog import Catalog

START = re.compile(r"\b(Device\w{4,200})\s*<", re.IGNORECASE)
_LABELLED = re.compile(r"\b(\w+): *(\w+)")


def read_type_strings(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """Lines that hold no type string are the rest of the log."""
    for line, row in enumerate(text.split("\n"), 1):
        if START.search(row) and not row.lstrip().startswith("#"):
            try:
                entry = read_type_string(row, catalog)
                entry.path, entry.line = path, line
                yield entry
            except InputError as error:
                yield error.at(path, line)


def read_type_string(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    """A split-K after the string, as `KBatch 4` or `+4`, is part of a problem and is left out."""
    form = catalog.fragment("formats/type_strings")
    match = START.search(text)
    inside, closed, after = text[match.end() :].partition(">") if match else ("", "", "")
    if not match or not closed:
        raise InputError(f"{quoted(text.strip())} is no whole type string; is it cut off?")
    rows = {str(key[0]).lower(): row for key, row in form.tables["strings"].rows.items()}
    if not (row := rows.get(match[1].lower())):
        return UnmodelledEntry(f"The type string of {match[1]} is not modelled.", template=match[1])
    names = str(row["fields"]).split()
    values = [each.strip() for each in re.split("[,;\t]", inside) if ":" not in each]
    if not len(names) - (names[-1] == "num_groups_to_merge") <= len(values) <= len(names):
        raise InputError(f"{match[1]} prints {len(names)} values in its brackets, not {len(values)}")
    fields: dict[str, object] = {"variant": row["variant"], **dict(zip(names, values, strict=False))}
    for label, value in _LABELLED.findall(f"{inside} {after}"):
        if known := form.tables["labels"].rows.get((label.lower(),)):
            fields |= dict(zip(str(known["fields"]).split(), re.split(r"(?<=\d)[xX]", value), strict=False))
    model = catalog.model(str(row["model"]))
    return InstanceEntry(model, model.read(fields), identity=())
