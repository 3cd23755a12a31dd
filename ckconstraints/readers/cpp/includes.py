"""Which file an #include means, and which files include which."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from ...errors import InputError
from .dialect import Dialect
from .tokens import File, Positions

_INCLUDE_FOLDERS = ("", "include", "library/include")
_HEADER = re.compile(r'["<]([^">\0]+)[">]')


@lru_cache(maxsize=4096)
def header_name(text: str) -> str:
    return match[1].strip().replace("\\", "/") if (match := _HEADER.match(text)) else ""


class Files:
    """The files that were given, and the headers that they include. A header is sought beside its includer, then in
    the folders above that, then among the given files. CK's kernel headers are not read.
    """

    def __init__(self, dialect: Dialect, read: Callable[[str], str]) -> None:
        self.dialect = dialect
        self.positions = Positions()
        self._read = read
        self._absolute = cache(os.path.abspath)
        self._paths: dict[str, str] = {}
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._files: dict[str, File] = {}
        self._above: dict[tuple[str, str], str | None] = {}
        self._found: dict[tuple[str, str], str | None] = {}

    def give(self, path: str) -> None:
        if (whole := self._absolute(path)) not in self._paths:
            self._paths[whole] = path
            self._by_name[os.path.basename(whole)].append(whole)

    def file(self, path: str) -> File:
        """It has the path under which it was given."""
        if (whole := self._absolute(path)) not in self._files:
            path = self._paths.get(whole, path)
            self._files[whole] = self.positions.add(self._read(path), path)
            self._files[whole].given = whole in self._paths
        return self._files[whole]

    def text(self, path: str) -> str:
        """Of a file that need not be compiled. One that is open is not read again."""
        return file.original if (file := self._files.get(self._absolute(path))) else self._read(path)

    def included(self, name: str, includer: File) -> File | None:
        if (key := (name, includer.folder)) not in self._found:
            found = (
                self._find(name, os.path.abspath(key[1]))
                if name and not self.dialect.is_unread(name)
                else None
            )
            self._found[key] = found and (found if os.path.isabs(includer.path) else os.path.relpath(found))
        return self.file(path) if (path := self._found[key]) else None

    def _find(self, name: str, folder: str) -> str | None:
        if not os.path.splitext(name)[1] and not os.path.isfile(os.path.join(folder, name)):
            return None
        if found := self._upwards(name, folder):
            return found
        tail = os.sep + os.path.normpath(name)
        fitting = [each for each in self._by_name.get(os.path.basename(name), ()) if each.endswith(tail)]
        shared = [len(os.path.commonpath([each, folder])) for each in fitting]
        return fitting[shared.index(max(shared))] if fitting and shared.count(max(shared)) == 1 else None

    def _upwards(self, name: str, folder: str) -> str | None:
        if (name, folder) not in self._above:
            paths = (os.path.normpath(os.path.join(folder, each, name)) for each in _INCLUDE_FOLDERS)
            found, parent = next(filter(os.path.isfile, paths), None), os.path.dirname(folder)
            is_top = os.path.dirname(parent) == parent or os.path.exists(os.path.join(folder, ".git"))
            self._above[name, folder] = found or (None if is_top else self._upwards(name, parent))
        return self._above[name, folder]

    def headers(self, file: File) -> list[File]:
        """What it includes under any condition. A header that cannot be read is reported when it is compiled."""
        found = []
        for text in file.includes:
            try:
                if header := self.included(header_name(text), file):
                    found.append(header)
            except InputError:
                continue
        return found


def closure(files: Iterable[File], edges: Callable[[File], Iterable[File]]) -> list[File]:
    found = dict.fromkeys(files)
    pending = list(found)
    while pending:
        new = [each for each in edges(pending.pop()) if each not in found]
        found |= dict.fromkeys(new)
        pending += new
    return list(found)
