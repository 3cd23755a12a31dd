"""MIOpenDriver command lines as convolution problems. models/formats/miopen_driver.yaml holds the flags."""

import re

from ..entries import Problem
from ..errors import InputError, quoted, unknown_name
from ..model.catalog import Catalog

COMMAND = re.compile(r"MIOpenDriver(?:\.exe)?\b", re.IGNORECASE)


def read_command(text: str, catalog: Catalog) -> Problem:
    """Anything before the program's name, such as a log's prefix, is skipped."""
    form = catalog.fragment("formats/miopen_driver")
    operation, *words = COMMAND.split(text)[-1].replace("\\\n", " ").strip(" \t\n\"',;").split() or [""]
    types = {str(key[0]): row["dtype"] for key, row in form.tables["commands"].rows.items()}
    if operation.lower() not in types:
        raise unknown_name("MIOpenDriver convolution", operation, types)
    flags = {str(key[0]): str(row["field"]) for key, row in form.tables["flags"].rows.items()}
    if len(words) % 2:
        raise InputError(f"every flag of MIOpenDriver takes a value, and {quoted(words[-1])} is left over")
    given = {}
    for flag, value in zip(words[::2], words[1::2], strict=True):
        if flag not in flags:
            raise unknown_name("MIOpenDriver flag", flag, flags)
        if flags[flag] != "ignored":
            given[flags[flag]] = value
    values = form.with_defaults(form.read(given))
    if values.pop("mode") != "conv":
        raise InputError(
            "only -m conv is read; give a transposed convolution as the backward data that it equals"
        )
    for name in "ck":
        total, groups = int(values[name]), int(values["g"])
        if total % groups:
            raise InputError(f"{name}={total} channels do not divide into g={groups} groups")
        values[name] = total // groups
    bits = int(values.pop("direction"))
    directions = form.tables["directions"].rows
    operations = [str(row["operation"]) for (bit,), row in directions.items() if not bits or bits & int(bit)]
    if values["ndim_spatial"] == 2:
        values |= {"di": 1, "z": 1, "pad_d": 0, "stride_d": 1, "dilation_d": 1}
    return Problem({"dtype": types[operation.lower()], **values}, operations)
