"""Walk files and folders, and hand each file to the reader for its format."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..engines.compiled.diagram import Progress, silent
from ..entries import Entry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.document import read_text
from .formats import CPP_SUFFIXES, SUFFIXES, file_entries
from .source import Source

if TYPE_CHECKING:
    from .cpp_sources import CppSources


@dataclass
class Seen:
    """`sources` has the text of each list. `skipped` are the files in folders that hold none."""

    sources: dict[str, str] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)


@dataclass
class Selection:
    """`exclude` are patterns for files and folders that are never read.

    With `changed`, only those files of `paths` are judged, and the C++ lists that they include.
    """

    paths: list[Path]
    exclude: Sequence[str] = ()
    changed: Sequence[Path] | None = None

    def files(self, errors: list[OSError]) -> list[tuple[Path, list[Path]]]:
        """Each path's files. A file that two paths name belongs to the first."""
        listed, taken = [], set()
        patterns = [os.path.abspath(each) for each in self.exclude]
        for path in self.paths:
            files = []
            for file in _walk(path, errors) if os.path.isdir(path) else [path]:
                whole = os.path.abspath(file)
                excluded = any(
                    fnmatch(whole, each) or fnmatch(whole, os.path.join(each, "*")) for each in patterns
                )
                if whole not in taken and not excluded:
                    taken.add(whole)
                    files.append(file)
                elif file == path:
                    break
            else:
                listed.append((path, files))
        return listed


def read_paths(
    selection: Selection, catalog: Catalog, seen: Seen, progress: Progress = silent
) -> Iterator[Entry]:
    """Every entry, in file order."""
    errors: list[OSError] = []
    listed, reader = selection.files(errors), Reader(catalog, seen.sources)
    yield from (InputError(f"cannot read it: {error.strerror}", error.filename) for error in errors)
    everything = [file for _, files in listed for file in files]
    if selection.changed is None:
        reader.prepare(everything, progress)
    else:
        yield from (
            InputError("no such file or folder", str(path)) for path, _ in listed if not os.path.exists(path)
        )
        listed = [(Path(), reader.prepare_changed(everything, selection.changed, progress))]
    for path, files in listed:
        before = len(seen.skipped)
        for index, file in enumerate(files):
            progress("judging", index / len(files))
            try:
                yield from reader.read(file)
            except InputError as error:
                if isinstance(error, NotAList) and (file != path or (_is_cpp(file) and len(listed) > 1)):
                    seen.skipped.append(str(file))
                    seen.sources.pop(str(file), None)
                else:
                    yield error
        if len(seen.skipped) - before == len(files) and files != [path] and selection.changed is None:
            yield InputError("this folder holds no instance list or search space", str(path))


def _is_cpp(path: Path) -> bool:
    return path.suffix.lower() in CPP_SUFFIXES


def _walk(folder: Path, errors: list[OSError]) -> list[Path]:
    files = []
    for root, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [
            Path(root, name) for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
    return sorted(files)


class Reader:
    """Reads files, and keeps the text of each in `sources`."""

    def __init__(self, catalog: Catalog, sources: dict[str, str]) -> None:
        self.catalog = catalog
        self.sources = sources

    @cached_property
    def _cpp(self) -> "CppSources":
        from .cpp_sources import CppSources

        return CppSources(self.catalog)

    def prepare(self, files: list[Path], progress: Progress = silent) -> None:
        if sources := list(filter(_is_cpp, files)):
            self._cpp.prepare(sources, progress)

    def prepare_changed(self, files: list[Path], changed: Sequence[Path], progress: Progress) -> list[Path]:
        """The files to judge."""
        wanted = set(map(os.path.abspath, changed))
        judged = {file for file in files if os.path.abspath(file) in wanted}
        if any(map(_is_cpp, changed)):
            judged |= self._cpp.prepare_changed(list(filter(_is_cpp, files)), changed, progress)
        return [file for file in files if file in judged]

    def read(self, path: Path) -> Iterator[Entry]:
        """The entries of one file. A fault of the whole file is raised; a fault of one entry is yielded."""
        if _is_cpp(path):
            yield from self._cpp.read(path, self.sources)
            return
        source = Source(read_text(path), str(path), self.catalog)
        self.sources[source.path] = source.text
        blank = not source.text.strip() and source.suffix not in (".txt", ".log", ".py")
        entries = iter(()) if blank else file_entries(source)
        if (first := next(entries, None)) is None:
            raise InputError("the list is empty", source.path, 1)
        yield first
        yield from entries


def read_file(path: Path, catalog: Catalog) -> Iterator[Entry]:
    reader = Reader(catalog, {})
    reader.prepare([path])
    return reader.read(path)
