"""Walk files and folders, and hand each file to the reader for its format."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import cached_property
from itertools import chain, takewhile
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..engines.compiled.diagram import Progress, silent
from ..entries import Entry, NotAList, Note, SpaceEntry
from ..errors import InputError
from ..model.catalog import Catalog
from .formats import CPP_SUFFIXES, SUFFIXES, file_entries
from .source import Source, read_list

if TYPE_CHECKING:
    from .cpp_sources import CppSources

_MANY_FILES = 400


@dataclass(repr=False, eq=False)
class Seen:
    """`sources` has the text of each list. `skipped` are the files in folders that hold none."""

    sources: dict[str, str] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class Share(NamedTuple):
    """One of several processes that take groups of C++ files. The `first` also has every other file."""

    first: bool
    claim: Callable[[int], int]
    """Takes the group of this number, and says how many are now taken. It gives 0 if the group was taken before."""


@dataclass(repr=False, eq=False)
class Selection:
    """`exclude` are patterns for files and folders that are never read.

    With `changed`, only those files of `paths` are judged, and the C++ lists that they include.
    """

    paths: list[Path]
    exclude: Sequence[str] = ()
    changed: Sequence[Path] | None = None
    share: Share | None = None
    walked: dict[Path, tuple[list[Path], list[Path], list[OSError]]] = field(default_factory=dict)
    """Each folder is walked once, for this selection and those that are made from it."""

    def is_large(self) -> bool:
        """It has enough C++ to be worth sharing out."""
        return self.changed is None and self.cpp_files >= _MANY_FILES

    @cached_property
    def cpp_files(self) -> int:
        return sum(is_cpp(file) for _, files in self.files([]) for file in files)

    def excludes(self, path: str) -> bool:
        patterns = map(os.path.abspath, self.exclude)
        return bool(self.exclude) and any(
            fnmatch(os.path.abspath(path), one)
            for each in patterns
            for one in (each, os.path.join(each, "*"))
        )

    def files(self, errors: list[OSError], links: list[Path] | None = None) -> list[tuple[Path, list[Path]]]:
        """Each path's files. A file that two paths name belongs to the first. `links` gets the linked folders."""
        listed, taken = [], set()
        for path in self.paths:
            if path not in self.walked:
                self.walked[path] = _walk(path) if os.path.isdir(path) else ([path], [], [])
            (found, linked, unread), files = self.walked[path], []
            errors += unread
            if links is not None:
                links += [each for each in linked if not self.excludes(str(each))]
            for file in found:
                if (whole := os.path.abspath(file)) not in taken and not self.excludes(whole):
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
    links: list[Path] = []
    listed = selection.files(errors, links)
    seen.notes += _unfollowed(links, selection.paths) if selection.changed is None else []
    yield from (InputError(f"cannot read it: {error.strerror}", error.filename) for error in errors)
    catalogs = catalog.for_files(file for _, files in listed for file in files)
    readers = {
        each: Reader(each, seen.sources, seen.notes, selection) for each in dict.fromkeys(catalogs.values())
    }
    shares = {
        reader: [file for file in catalogs if catalogs[file] is each] for each, reader in readers.items()
    }
    turns: Iterable[tuple[Path, list[Path]]] = listed
    if selection.share:
        homes = {file: path for path, files in listed for file in files}
        turns = ((homes[file], [file]) for file in _taken(shares, selection.share, progress))
        progress = silent
    elif selection.changed is None:
        for reader, share in shares.items():
            reader.prepare(share, progress)
    else:
        yield from (
            InputError("no such file or folder", str(path)) for path, _ in listed if not os.path.exists(path)
        )
        turns = listed = [
            (Path(), reader.prepare_changed(share, selection.changed, progress))
            for reader, share in shares.items()
        ]
    several, whole = (
        len(listed) > 1 or bool(selection.share),
        selection.changed is None and not selection.share,
    )
    for path, files in turns:
        before = len(seen.skipped)
        for index, file in enumerate(files):
            progress("judging", index / len(files))
            try:
                yield from readers[catalogs[file]].read(file, walked=file != path)
            except InputError as error:
                if isinstance(error, NotAList) and (file != path or (is_cpp(file) and several)):
                    seen.skipped.append(str(file))
                    seen.sources.pop(str(file), None)
                else:
                    yield error
        if len(seen.skipped) - before == len(files) and files != [path] and whole:
            yield InputError("this folder holds no instance list or search space", str(path))


def _taken(shares: dict["Reader", list[Path]], share: Share, progress: Progress) -> Iterator[Path]:
    """The files that fall to one process. Each group is prepared when its turn comes.

    Loading a model takes as long as many groups do. So a process leaves a family to another that is at work on it,
    until no other is left.
    """
    if share.first:
        yield from (file for files in shares.values() for file in files if not is_cpp(file))
    groups, families = list[tuple[Reader, list[Path]]](), list[range]()
    for reader, files in shares.items():
        for family in reader.families(files):
            families.append(range(len(groups), len(groups) + len(family)))
            groups += [(reader, group) for group in family]

    def claim(number: int) -> tuple[Reader, list[Path]] | None:
        if taken := share.claim(number):
            progress("judging", (taken - 1) / len(groups))
        return groups[number] if taken else None

    started = chain.from_iterable(takewhile(bool, map(claim, family)) for family in families)
    for reader, group in filter(None, chain(started, map(claim, range(len(groups))))):
        reader.prepare(group)
        yield from group


def _unfollowed(links: list[Path], paths: list[Path]) -> list[str]:
    roots = [Path(os.path.realpath(each)) for each in paths]
    return [
        f"{link} is a link to a folder, and is not followed; name it to judge it"
        for link in links
        if not any(map(Path(os.path.realpath(link)).is_relative_to, roots))
    ]


def is_cpp(path: Path) -> bool:
    return path.suffix.lower() in CPP_SUFFIXES


def _walk(folder: Path) -> tuple[list[Path], list[Path], list[OSError]]:
    """The regular files that may be lists, the links to folders, and what could not be read."""
    found, links, errors = list[Path](), list[Path](), list[OSError]()
    for root, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files = [
            Path(root, name) for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
        found += filter(os.path.isfile, files)
        links += filter(os.path.islink, (Path(root, name) for name in folders))
    return sorted(found, key=attrgetter("parts")), sorted(links), errors


class Reader:
    """Reads files, and keeps the text of each in `sources`."""

    def __init__(
        self,
        catalog: Catalog,
        sources: dict[str, str],
        notes: list[str] | None = None,
        selection: Selection | None = None,
    ) -> None:
        self.catalog = catalog
        self.selection = selection or Selection([])
        self.sources = sources
        self.notes = [] if notes is None else notes

    @cached_property
    def _cpp(self) -> "CppSources":
        from .cpp_sources import CppSources

        return CppSources(self.catalog, self.selection.excludes)

    def prepare(self, files: list[Path], progress: Progress = silent) -> None:
        if sources := list(filter(is_cpp, files)):
            self._cpp.prepare(sources, progress)

    def families(self, files: list[Path]) -> list[list[list[Path]]]:
        return self._cpp.families(list(filter(is_cpp, files)))

    def prepare_changed(self, files: list[Path], changed: Sequence[Path], progress: Progress) -> list[Path]:
        """The files to judge."""
        wanted = set(map(os.path.abspath, changed))
        judged = {file for file in files if os.path.abspath(file) in wanted}
        if any(map(is_cpp, changed)):
            judged |= self._cpp.prepare_changed(list(filter(is_cpp, files)), changed, progress)
        return [file for file in files if file in judged]

    def read(self, path: Path, walked: bool = False) -> Iterator[Entry]:
        """The entries of one file. A fault of the whole file is raised; a fault of one entry is yielded."""
        if is_cpp(path):
            yield from self._cpp.read(path, self.sources)
            return
        try:
            source = Source(read_list(path), str(path), self.catalog)
        except InputError as error:
            if walked and self._is_unrelated(path):
                raise NotAList(error.message, str(path)) from None
            raise
        self.sources[source.path] = source.text
        empty, blank = True, not re.search(r"^[ \t]*[^#\s]", source.text, re.MULTILINE)
        for entry in () if blank else file_entries(source):
            if isinstance(entry, Note):
                self.notes.append(str(entry))
                continue
            if isinstance(entry, SpaceEntry):
                entry.walked = walked
            empty = False
            yield entry
        if empty:
            unrelated = blank and not source.name.endswith("kernel_list.txt")
            raise (NotAList if unrelated else InputError)("the list is empty", source.path, 1)

    def _is_unrelated(self, path: Path) -> bool:
        """Whether the start of a file that is too large, or is not UTF-8, shows that no list is lost with it."""
        with suppress(OSError, InputError), path.open("rb") as file:
            start = re.sub(rb"[^\t\n -~]", b"", file.read(1 << 16)).decode()
            try:
                return next(file_entries(Source(start, str(path), self.catalog)), None) is None
            except NotAList:
                return True
        return False


def read_file(path: Path, catalog: Catalog) -> Iterator[Entry]:
    reader = Reader(catalog.for_files([path])[path], {})
    reader.prepare([path])
    return reader.read(path)
