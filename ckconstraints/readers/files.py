"""Walk files and folders, and hand each file to the reader for its format."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..engines.diagram import Progress, silent
from ..entries import Entry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog, PathLike
from ..model.document import read_text
from .conv_conf import is_conf_line, read_conf
from .conv_json import read_conv_json
from .gemm_config import SECTIONS, read_gemm_config
from .json_document import parse_json
from .kernel_list import read_kernel_list
from .own_list import own_header, read_csv, read_jsonl

SUFFIXES = (".csv", ".tsv", ".json", ".jsonl", ".txt", ".conf")
"""The files that a folder walk opens. A file that is named is read whatever its suffix."""


def read_paths(
    paths: Iterable[PathLike], catalog: Catalog, skipped: list[str], progress: Progress = silent
) -> Iterator[Entry]:
    """Every entry, in file order. Files in folders that hold no list are added to `skipped`."""
    for path in map(Path, paths):
        walked = path.is_dir()
        errors: list[OSError] = []
        files = _walk(path, errors) if walked else [path]
        yield from (InputError(f"cannot read it: {error.strerror}", error.filename) for error in errors)
        before = len(skipped)
        for index, file in enumerate(files):
            try:
                for entry in read_file(file, catalog):
                    progress("reading", index / len(files))
                    yield entry
            except InputError as error:
                if walked and isinstance(error, NotAList):
                    skipped.append(str(file))
                else:
                    yield error
        if len(skipped) - before == len(files):
            yield InputError("this folder holds no instance list or search space", str(path))


def _walk(folder: Path, errors: list[OSError]) -> list[Path]:
    files = []
    for root, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [
            Path(root, name) for name in names if name.lower().endswith(SUFFIXES) and not name.startswith(".")
        ]
    return sorted(files)


def read_file(path: Path, catalog: Catalog) -> Iterator[Entry]:
    """The entries of one file. A fault of the whole file is raised; a fault of one entry is yielded."""
    empty = True
    for entry in _entries(read_text(path), str(path), catalog):
        empty = False
        yield entry
    if empty:
        raise InputError("the list is empty", str(path), 1)


def _entries(text: str, path: str, catalog: Catalog) -> Iterable[Entry]:
    suffix = Path(path).suffix.lower()
    if not text.strip() and (suffix != ".txt" or path.lower().endswith("kernel_list.txt")):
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
    if own_header(text) or suffix in (".csv", ".tsv"):
        return read_csv(text, path, catalog)
    return read_kernel_list(text, path, catalog)
