"""MIOpen's performance databases: `problem=Solver:kernel;...`. models/formats/miopen_db.yaml has the forms of a key."""

import re
from collections.abc import Iterator
from pathlib import Path

from ..entries import Entry, InstanceEntry, NotAList, UnmodelledEntry
from ..errors import InputError, quoted
from ..model.catalog import Catalog
from ..model.model import Model
from .type_string import START, read_type_string

_AXES = (("di", "z", "d"), ("hi", "y", "h"), ("wi", "x", "w"))


def read_database(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """A database's name starts with its target, which the count of compute units follows."""
    if not START.search(text):
        raise NotAList("this database of MIOpen's names no kernel of CK", path, 1)
    for line, row in enumerate(text.split("\n"), 1):
        if START.search(row) and not row.lstrip().startswith("#"):
            try:
                for entry in read_record(row, catalog):
                    entry.path, entry.line = path, line
                    if isinstance(entry, InstanceEntry):
                        entry.config |= _target(entry.model, Path(path).name.lower())
                    yield entry
            except InputError as error:
                yield error.at(path, line)


def _target(model: Model, name: str) -> dict[str, str]:
    named = [str(each) for each in model.parameters["arch"].legal if name.startswith(str(each))]
    return {"arch": max(named, key=len)} if named else {}


def read_record(text: str, catalog: Catalog) -> list[InstanceEntry | UnmodelledEntry]:
    """Each of CK's kernels in the record, with the key's problem. The other solvers' values are no kernels of CK."""
    key, _, values = text.partition("=")
    operation, problem = _problem("".join(key.split()[-1:]), catalog.fragment("formats/miopen_db"))
    found = []
    for value in filter(START.search, values.split(";")):
        found.append(entry := read_type_string(value, catalog))
        if isinstance(entry, InstanceEntry):
            if entry.model.operation != operation:
                raise InputError(
                    f"the key is a problem of {operation}, and its kernel is for {entry.model.operation}"
                )
            split = re.search(r">\s*\+\s*(\d+)\s*$", value)
            entry.config |= entry.model.read(problem | {"k_batch": split and split[1]})
    if not found:
        raise InputError("this record names no kernel of CK")
    return found


def _problem(key: str, form: Model) -> tuple[str, dict[str, object]]:
    fields = _fields(key, form)
    direction = form.tables["directions"].rows[fields.pop("direction").upper(),]
    dtype = form.tables["data_types"].rows.get((fields["dtype"].upper(),))
    layout = form.tables["layouts"].rows.get((fields["layout"].upper(),))
    if not dtype:
        raise InputError(f"{quoted(fields['dtype'])} is no type of CK's kernels in MIOpen")
    sizes = {name: int(each) for name, each in fields.items() if each.isdecimal() and name != "bias"}
    sizes.setdefault("g", 1)
    axes = _AXES[-sizes.setdefault("ndim_spatial", 3 if "di" in sizes else 2) :]
    if direction["swapped"]:
        sizes["c"], sizes["k"] = sizes["k"], sizes["c"]
        for length, window, axis in axes:
            spanned = (
                (sizes[length] - 1) * sizes[f"stride_{axis}"]
                + (sizes[window] - 1) * sizes[f"dilation_{axis}"]
                + 1
            )
            sizes[length] = sizes.get(f"out_{axis}", max(1, spanned - 2 * sizes[f"pad_{axis}"]))
    for name in "ck":
        if not sizes["g"] or sizes[name] % sizes["g"]:
            raise InputError(f"{name}={sizes[name]} channels do not divide into g={sizes['g']} groups")
        sizes[name] //= sizes["g"]
    kept = {"ndim_spatial", *"gnck"}
    kept |= {
        name
        for length, window, axis in axes
        for name in (length, window, f"stride_{axis}", f"dilation_{axis}", f"pad_{axis}")
    }
    problem: dict[str, object] = {name: each for name, each in sizes.items() if name in kept}
    return str(direction["operation"]), problem | {
        "dtype": dtype["dtype"],
        "layout": layout and layout["layout"],
    }


def _fields(key: str, form: Model) -> dict[str, str]:
    words = {
        "layout": r"(?P<layout>[A-Z]+?)(?:-[A-Z]+-[A-Z]+)?",
        "dtype": r"(?P<dtype>[A-WYZ0-9]+)",
        "direction": r"(?P<direction>[FBW])(?:_g(?P<g2>\d{1,9}))?(?:[_x]\w+)?",
    }
    for (shape,) in form.tables["keys"].rows:
        pattern = re.sub(
            r"\{(\w+)\}",
            lambda name: words.get(name[1], rf"(?P<{name[1]}>\d{{1,10}})"),
            "".join(str(shape).split()),
        )
        if match := re.fullmatch(pattern, key, re.IGNORECASE):
            return {name.removesuffix("2"): each for name, each in match.groupdict().items() if each}
    raise InputError(f"{quoted(key)} is no key of a convolution in MIOpen's databases")
