"""The kernels that failed in a log of clang's, and the lines that wrote them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ..entries import InstanceEntry
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.model import Model
from .files import Reader
from .formats import CPP_SUFFIXES
from .pasted_cpp import FORMAT, Kernel, inner_types, kernel_types, read_type

_ERROR = re.compile(r"(?:^|[:\s])(?:fatal )?error: (?!too many errors|linker command|.*command failed)(.*)")
_TARGET = re.compile(r"errors? generated when compiling for (gfx[\w-]+)")
_OPTION = re.compile(r"--offload-arch=(gfx[\w-]+)")
_PLACE = re.compile(r"([^\s:'\"]+):\d+:|\s-c (\S+)")
_LONGEST_MESSAGE = 200


class Failure(NamedTuple):
    """The first error of some kernels. If the log does not name them, `kernels` are all that its source files hold."""

    message: str
    target: str | None
    kernels: list[Kernel]
    named: bool


class _Error(NamedTuple):
    message: str
    target: str | None
    lines: list[str]


def _errors(text: str) -> Iterator[_Error]:
    """Each error with its notes. Clang names the target after the errors of a pass."""
    asked = set(_OPTION.findall(text))
    waiting: list[tuple[str, list[str]]] = []
    for line in text.split("\n"):
        if target := _TARGET.search(line):
            yield from (_Error(message, target[1], lines) for message, lines in waiting)
            waiting = []
        elif " note: " in line and waiting:
            waiting[-1][1].append(line)
        elif error := _ERROR.search(line):
            waiting.append((error[1], [line]))
    yield from (_Error(message, min(asked) if len(asked) == 1 else None, lines) for message, lines in waiting)


def _failed_type(error: _Error, form: Model, target: str | None) -> str | None:
    """The innermost note that names one kernel. An outer one may name the whole list."""
    for find in (kernel_types, partial(inner_types, target=target), partial(kernel_types, table="parts")):
        for line in error.lines:
            with suppress(InputError):  # a line that was cut off
                if len(types := find(line, form)) == 1:
                    return types[0]
    return None


def _short(message: str) -> str:
    """Without the types in it, which run to thousands of characters."""
    message = re.sub(r" (?:due to requirement|in) '[^']{60,}'", "", message.strip())
    message = re.sub(r"'(?:\w+::)*([^']{90})[^']*'", r"'\1...'", message)
    return message if len(message) <= _LONGEST_MESSAGE else message[:_LONGEST_MESSAGE] + "..."


def _written(text: str, form: Model, catalog: Catalog) -> list[InstanceEntry]:
    """The kernels in the user's files that the log names, if those are at hand."""
    theirs = re.compile("|".join(str(pattern) for (pattern,) in form.tables["own_headers"].rows))
    names = dict.fromkeys(
        match[1] or match[2]
        for line in text.split("\n")
        for match in _PLACE.finditer(line[:1000] if ": " in line else line)
    )
    paths = [
        Path(each)
        for each in names
        if each.lower().endswith(CPP_SUFFIXES) and not theirs.search(each) and os.path.isfile(each)
    ]
    reader, found = Reader(catalog, {}), []
    reader.prepare(paths)
    for path in paths:
        with suppress(InputError):
            found += [each for each in reader.read(path) if isinstance(each, InstanceEntry)]
    return found


def _is_same(printed: InstanceEntry, written: InstanceEntry) -> bool:
    model = printed.model

    def configs(entry: InstanceEntry) -> list[dict[str, object]]:
        return [
            dict(model.with_defaults(entry.config | each))
            for each in [case.values for case in entry.cases] or [{}]
        ]

    return written.model is model and any(each in configs(written) for each in configs(printed))


def read_failures(text: str, catalog: Catalog, target: str | None = None) -> list[Failure]:
    """Each kernel once for each target on which it failed. `target` serves where the log names none."""
    form = catalog.fragment(FORMAT)
    written = _written(text, form, catalog)
    first: dict[tuple[str | None, str | None], _Error] = {}
    for error in _errors(text):
        first.setdefault((_failed_type(error, form, error.target or target), error.target), error)
    failures = []
    for (printed, where), error in first.items():
        if printed and any(
            printed in each for each, other in first if each and each != printed and other == where
        ):
            continue  # a part of a kernel that is named whole
        if printed:
            kernels = read_type(printed, catalog)
            for kernel in [each for each in kernels if isinstance(each, InstanceEntry)]:
                if source := next((each for each in written if _is_same(kernel, each)), None):
                    kernel.path, kernel.line, kernel.written = source.path, source.line, source.written
            failures.append(Failure(_short(error.message), where, kernels, True))
        elif not any(each and other == where for each, other in first):  # else it follows from those
            failures.append(Failure(_short(error.message), where, list(written), False))
    return failures
