"""MIOpenDriver command lines as convolution problems. models/formats/miopen_driver.yaml holds the flags."""

import re
from collections import Counter
from collections.abc import Iterator

from ..engines.compiled import checker
from ..entries import Note, Problem
from ..errors import InputError, nearest_name, quoted, unknown_name
from ..model.catalog import Catalog

FORMAT = "formats/miopen_driver"
COMMAND = re.compile(r"MIOpenDriver(?:\.exe)?\b", re.IGNORECASE)
_END = re.compile(r"\s(?:#|//|\||&|\d?>)|;")
"""A comment, or what a shell takes for the end of a command."""


def _words(text: str) -> list[str]:
    """Without the quotes and backslashes that a shell needs around flags such as -$."""
    words = _END.split(text.replace("\\\n", " "))[0].split()
    return list(filter(None, (word.strip("\"',").replace("\\", "") for word in words)))


def read_commands(text: str, path: str, catalog: Catalog) -> Iterator[Problem | InputError | Note]:
    """The convolutions of a script or a log. The driver's other operations are counted."""
    known = [str(name) for (name,) in catalog.fragment(FORMAT).tables["commands"].rows]
    others, line = Counter[str](), 1
    for row in re.split(r"(?<!\\)\n", re.sub(r"\\[ \t]+\n", "\\\\\n", text)):
        for command in COMMAND.split(re.split(r"^\s*#|\s# ", row)[0])[1:]:
            operation, *flags = _words(command.lower()) or [""]
            if operation.startswith("conv") or nearest_name(operation, known, 0.75):
                try:
                    problem = read_command(command, catalog)
                    problem.path, problem.line = path, line
                    yield problem
                except InputError as error:
                    yield error.at(path, line)
            elif flags and flags[0].startswith("-"):
                others[operation[:40]] += 1
        line += row.count("\n") + 1
    if others:
        counts = ", ".join(f"{count:,} {name}" for name, count in others.items())
        yield Note(f"commands that are no convolutions are passed over: {counts}", path)


def read_command(text: str, catalog: Catalog) -> Problem:
    """Anything before the program's name, such as a log's prefix, is skipped."""
    form = catalog.fragment(FORMAT)
    operation, *words = _words(COMMAND.split(text)[-1]) or [""]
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
    outcome = checker.run(form, form.read(given))
    known = outcome.known()
    if outcome.broken:
        raise InputError(outcome.broken[0].message.render(known))
    bits = int(known["forw"])
    operations = [
        str(row["operation"])
        for (bit, mode), row in form.tables["directions"].rows.items()
        if mode == known["mode"] and (not bits or bits & int(bit))
    ]
    sizes = {str(name): known[str(name)] for (name,) in form.tables["sizes"].rows}
    return Problem({"dtype": types[operation.lower()], **sizes}, operations)
