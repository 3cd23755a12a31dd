"""Walk files and folders, and hand each file to the reader for its format."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ..engines.diagram import Progress, silent
from ..entries import Entry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog, PathLike
from ..model.document import read_text
from .aiter import read_tables, read_tuned, tuned_header
from .conv_conf import is_conf_line, read_conf
from .conv_json import read_conv_json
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


def read_paths(
    paths: Iterable[PathLike], catalog: Catalog, skipped: list[str], progress: Progress = silent
) -> Iterator[Entry]:
    """Every entry, in file order. Files in folders that hold no list are added to `skipped`."""
    errors: list[OSError] = []
    listed = [(path, _walk(path, errors) if path.is_dir() else [path]) for path in map(Path, paths)]
    yield from (InputError(f"cannot read it: {error.strerror}", error.filename) for error in errors)
    reader = Reader(catalog)
    reader.prepare([file for _, files in listed for file in files], progress)
    for path, files in listed:
        before = len(skipped)
        for index, file in enumerate(files):
            try:
                for entry in reader.read(file):
                    progress("judging", index / len(files))
                    yield entry
            except InputError as error:
                if isinstance(error, NotAList) and (file != path or (_is_cpp(file) and len(listed) > 1)):
                    skipped.append(str(file))
                else:
                    yield error
        if len(skipped) - before == len(files) and files != [path]:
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

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._project: Project | None = None
        self._failed: dict[Path, InputError] = {}

    def prepare(self, files: list[Path], progress: Progress = silent) -> None:
        sources = list(filter(_is_cpp, files))
        for index, file in enumerate(sources):
            from .cpp.instances import Project

            self._project = self._project or Project(self.catalog)
            progress("parsing", index / len(sources))
            try:
                self._project.add(read_text(file), str(file))
            except InputError as error:
                self._failed[file] = error

    def read(self, path: Path) -> Iterator[Entry]:
        """The entries of one file. A fault of the whole file is raised; a fault of one entry is yielded."""
        if path in self._failed:
            raise self._failed[path]
        project = self._project if _is_cpp(path) else None
        empty = True
        for entry in (
            project.entries(str(path)) if project else _entries(read_text(path), str(path), self.catalog)
        ):
            empty = False
            yield entry
        if empty:
            raise (
                NotAList("this file holds no instance of classic CK", str(path), 1)
                if project
                else InputError("the list is empty", str(path), 1)
            )


def read_file(path: Path, catalog: Catalog) -> Iterator[Entry]:
    reader = Reader(catalog)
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
            return read_gemm_config(document, catalog.model("gemm"))
        if isinstance(document.content, dict) and document.content.keys() >= {"variant", "instances"}:
            return read_conv_json(document, catalog)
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
