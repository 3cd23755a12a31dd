"""The type strings that ckProfiler and MIOpen print."""

import re

from ..entries import InstanceEntry, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.catalog import Catalog
from ..model.model import parse_pairs
from .name_grammar import FORMAT as NAMES
from .name_grammar import passed_on

START = re.compile(r"\b(Device\w{4,200})\s*<", re.IGNORECASE)
FORMAT = "formats/type_strings"
_LABELLED = re.compile(r"\b(\w+): *(\w+)")


def read_type_string(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    """A split-K after the string, as `KBatch 4` or `+4`, is part of a problem and is left out."""
    form = catalog.fragment(FORMAT)
    match = START.search(text)
    inside, closed, after = text[match.end() :].partition(">") if match else ("", "", "")
    if not match or not closed:
        raise InputError(f"{quoted(text.strip())} is no whole type string; is it cut off?")
    rows = {str(key[0]).lower(): row for key, row in form.tables["strings"].rows.items()}
    if not (row := rows.get(match[1].lower())):
        return UnmodelledEntry(f"The type string of {match[1]} is not modelled.", template=match[1])
    listed = str(row["fields"]).split()
    names, required = [each.rstrip("?") for each in listed], sum(not each.endswith("?") for each in listed)
    values = [each.strip() for each in re.split("[,;\t]", inside) if ":" not in each]
    if not required <= len(values) <= len(names):
        raise InputError(f"{match[1]} prints {len(names)} values in its brackets, not {len(values)}")
    fields: dict[str, object] = {"variant": row["variant"] or None, **parse_pairs(str(row["fixed"]).split())}
    fields |= {name: value for name, value in zip(names, values, strict=False) if name != "_"}
    for label, value in _LABELLED.findall(f"{inside} {after}"):
        if known := form.tables["labels"].rows.get((label.lower(),)):
            fields |= dict(zip(str(known["fields"]).split(), re.split(r"(?<=\d)[xX]", value), strict=False))
    model = catalog.model(str(row["model"]))
    return InstanceEntry(model, passed_on(fields, model, catalog.fragment(NAMES)), identity=())
