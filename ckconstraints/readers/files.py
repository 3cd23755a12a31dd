"""Walk files and folders, and hand each file to the reader for its format."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING

from ..engines.compiled.diagram import Progress, silent
from ..entries import Entry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.document import read_text
from .aiter import read_tables, read_tuned, tuned_header
from .conv_conf import is_conf_line, read_conf
from .conv_json import read_conv_json
from .cpp.includes import Includes
from .gemm_config import SECTIONS, read_gemm_config
from .json_document import parse_json
from .kernel_list import read_kernel_list
from .own_list import own_header, read_csv, read_jsonl
from .type_string import START, read_type_strings

if TYPE_CHECKING:
    from .cpp.instances import Project

_CPP_SUFFIXES = (".hpp", ".cpp", ".h", ".hh", ".cc", ".cxx", ".hip", ".cu", ".cuh", ".inc", ".in")
SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".txt", ".log", ".conf", ".py", *_CPP_SUFFIXES)
"""The files that a folder walk opens. A file that is named is read whatever its suffix."""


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
    return path.suffix.lower() in _CPP_SUFFIXES


def _walk(folder: Path, errors: list[OSError]) -> list[Path]:
    files = []
    for root, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [
            Path(root, name) for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
    return sorted(files)


class Reader:
    """Reads files. C++ files are parsed together beforehand, since they instantiate one another's lists."""

    def __init__(self, catalog: Catalog, sources: dict[str, str]) -> None:
        self.catalog = catalog
        self.sources = sources
        self._project: Project | None = None
        self._failed: dict[Path, InputError] = {}

    def prepare(self, files: list[Path], progress: Progress = silent) -> None:
        sources = list(filter(_is_cpp, files))
        for index, file in enumerate(sources):
            from .cpp.instances import Project

            self._project = self._project or Project(self.catalog)
            progress("parsing", index / len(sources))
            try:
                if str(file) not in self._project.sources:
                    self._project.add(read_text(file), str(file))
            except InputError as error:
                self._failed[file] = error

    def prepare_changed(self, files: list[Path], changed: Sequence[Path], progress: Progress) -> list[Path]:
        """The files to judge. A list gets the verdicts that it would get in a run on all of `files`."""
        wanted = set(map(os.path.abspath, changed))
        judged = {file for file in files if os.path.abspath(file) in wanted}
        if sources := list(filter(_is_cpp, judged)):
            includes = Includes(filter(_is_cpp, files))
            self.prepare(reached := includes.included(sources), progress)
            lists = [file for file in reached if self._project and self._project.lists_instances(str(file))]
            self.prepare(includes.included(includes.including(lists)), progress)
            judged.update(lists)
        return [file for file in files if file in judged]

    def read(self, path: Path) -> Iterator[Entry]:
        """The entries of one file. A fault of the whole file is raised; a fault of one entry is yielded."""
        if path in self._failed:
            raise self._failed[path]
        name, project = str(path), self._project if _is_cpp(path) else None
        text = self.sources[name] = project.sources[name].original if project else read_text(path)
        empty = True
        for entry in project.entries(name) if project else _entries(text, name, self.catalog):
            empty = False
            yield entry
        if empty:
            raise (
                NotAList("this file holds no instance of classic CK", str(path), 1)
                if project
                else InputError("the list is empty", str(path), 1)
            )


def read_file(path: Path, catalog: Catalog) -> Iterator[Entry]:
    reader = Reader(catalog, {})
    reader.prepare([path])
    return reader.read(path)


def _entries(text: str, path: str, catalog: Catalog) -> Iterable[Entry]:
    suffix = Path(path).suffix.lower()
    if suffix == ".py":
        return read_tables(text, path, catalog)
    if not text.strip() and (suffix not in (".txt", ".log") or path.lower().endswith("kernel_list.txt")):
        return []
    first = text.lstrip().partition("\n")[0].rstrip()
    if first.startswith("{") and first.endswith("}") and '"model"' in first.lower():
        return read_jsonl(text, path, catalog)
    if suffix in (".json", ".jsonl") or first.startswith("{"):
        document = parse_json(text, path)
        if isinstance(document.content, dict) and not document.content.keys().isdisjoint(SECTIONS):
            return read_gemm_config(document, text, catalog.shipped("gemm"))
        if isinstance(document.content, dict) and document.content.keys() >= {"variant", "instances"}:
            return read_conv_json(document, text, catalog)
        raise NotAList("this JSON has neither 'tile_config', nor 'variant' and 'instances'", path, 1)
    if suffix == ".conf" or ("<" in first and is_conf_line(first, catalog)):
        return read_conf(text, path, catalog)
    if not own_header(text) and (header := tuned_header(text)):
        return read_tuned(text, path, header, catalog)
    if own_header(text) or suffix in (".csv", ".tsv"):
        return read_csv(text, path, catalog)
    if START.search(text) and Path(path).name != "CMakeLists.txt":
        return read_type_strings(text, path, catalog)
    return read_kernel_list(text, path, catalog)
