"""The model files: the shipped ones, the user's own, and where the shipped ones used to be."""

import os
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from pathlib import Path

from ..errors import InputError, unknown_name
from .document import Item, parse_document, read_text

FORMATS = ("1", "2")
ROOT_SUFFIX = ".model"
_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "_models" if (_PACKAGE / "_models").is_dir() else _PACKAGE.parent / "models"
_SECTIONS = [
    "format",
    "model",
    "extends",
    "doc",
    "read",
    "operation",
    "kind",
    "inputs",
    "needs",
    "include",
    "changes",
    "tables",
    "parameters",
    "order",
    "columns",
    "derived",
    "estimates",
    "suggest",
    "headline",
    "rules",
    "example",
]


def is_own(name: str) -> bool:
    """Whether the file is a user's. Those are named FOLDER::PATH, and shipped ones by their path alone."""
    return "::" in name


class Files:
    """Each file is read when it is first asked for."""

    def __init__(self) -> None:
        self.paths = _files_in(SHIPPED)
        self._moved = Path(self.paths.pop("moved"))
        self._read: dict[str, Item] = {}

    def register(self, folder: Path) -> list[str]:
        """Add a folder's files, and give their names."""
        found = _files_in(folder) if folder.is_dir() else {}
        if not found:
            raise InputError("--models needs a folder with .yaml files in it", str(folder))
        self.paths |= {f"{folder}::{name}": path for name, path in found.items()}
        return [f"{folder}::{name}" for name in found]

    def read(self, name: str) -> Item:
        if name not in self._read:
            path = Path(self.paths[name])
            file = parse_document(read_text(path), str(path))
            version = file.fields([], _SECTIONS).get("format")
            if version and version.text() not in FORMATS:
                raise version.error(
                    f"this version of ckconstraints reads model formats {' and '.join(FORMATS)} only"
                )
            self._read[name] = file
        return self._read[name]

    def format(self, name: str) -> int:
        version = self.read(name).mapping().get("format")
        return int(version.text()) if version else 1 if is_own(name) else int(FORMATS[-1])

    @cached_property
    def format_1(self) -> dict[str, Item]:
        """The sections of moved.yaml."""
        return parse_document(read_text(self._moved), str(self._moved)).mapping()

    def moved(self, name: str) -> dict[str, Item] | None:
        """What has become of the file, if `name` is a path of format 1 that no file has now."""
        entry = None if name in self.paths else self.format_1["files"].mapping().get(name)
        if entry is None:
            return None
        return {"to": entry} if isinstance(entry.content, str) else entry.mapping()

    def find(self, item: Item, beside: str) -> str:
        """The file, or the old path, that `item` in the file `beside` names. Its own folder is searched first."""
        folder = beside[: beside.rindex("::") + 2] if is_own(beside) else ""
        wanted = item.text().removesuffix(".yaml").removesuffix(".yml")
        for name in (folder + wanted, wanted, wanted + ROOT_SUFFIX):
            if name in self.paths and name != beside:
                return name
        if self.moved(wanted):
            return wanted
        known = [name.removeprefix(folder) for name in self.paths]
        raise unknown_name("model file", wanted, known).at(item.path, item.line)


def _files_in(folder: str | Path, within: str = "") -> dict[str, str]:
    """As text, since making a Path of each would take longer than a small question does."""
    found: dict[str, str] = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for each in sorted(entries, key=attrgetter("name")):
            if each.is_dir(follow_symlinks=False):
                found |= _files_in(each.path, f"{within}{each.name}/")
            elif each.name.lower().endswith((".yaml", ".yml")) and not each.is_dir():
                found[within + each.name.rpartition(".")[0]] = each.path
    return found
