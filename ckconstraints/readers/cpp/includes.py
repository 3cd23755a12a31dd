"""Which of a set of C++ files include which. A header is known by its name alone, as in `Project`."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...errors import InputError
from ...model.document import read_text

_INCLUDE = re.compile(r'#[ \t]*include[ \t]*["<](?:[^">\n]*/)?([^">/\n]+)')


class Includes:
    def __init__(self, files: Iterable[Path]) -> None:
        by_name = defaultdict(list)
        for file in files:
            by_name[file.name].append(file)
        self._down: dict[Path, list[Path]] = defaultdict(list)
        self._up: dict[Path, list[Path]] = defaultdict(list)
        for file in [file for same in by_name.values() for file in same]:
            with suppress(InputError):  # it is reported if the file is judged
                for header in [
                    each for name in _INCLUDE.findall(read_text(file)) for each in by_name.get(name, ())
                ]:
                    self._down[file].append(header)
                    self._up[header].append(file)

    def included(self, files: Iterable[Path]) -> list[Path]:
        """These files, and all that they include."""
        return _closure(files, self._down)

    def including(self, files: Iterable[Path]) -> list[Path]:
        """These files, and all that include them."""
        return _closure(files, self._up)


def _closure(files: Iterable[Path], edges: dict[Path, list[Path]]) -> list[Path]:
    found, pending = set(), list(files)
    while pending:
        if (file := pending.pop()) not in found:
            found.add(file)
            pending += edges[file]
    return sorted(found)
