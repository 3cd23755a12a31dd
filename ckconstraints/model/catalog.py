"""Find the shipped models and the user's own, and load each when it is first asked for."""

import copy
import os
import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from ..errors import InputError, unknown_name
from .build import build, change_dates
from .document import MAX_DEPTH, Item, parse_date, parse_document, read_text
from .model import Model

FORMAT = "1"
_MAX_FILES = 500
_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "_models" if (_PACKAGE / "_models").is_dir() else _PACKAGE.parent / "models"
_SECTIONS = [
    "format",
    "model",
    "extends",
    "doc",
    "operation",
    "kind",
    "include",
    "changes",
    "tables",
    "parameters",
    "order",
    "columns",
    "derived",
    "headline",
    "rules",
    "example",
]

PathLike = str | os.PathLike[str]


class Catalog:
    """The models for one version of CK.

    `ck` is the date of the CK tree; the default is the newest that the models know.
    `models` are folders of further models, and of additions to the shipped ones.
    """

    def __init__(self, ck: date | str | None = None, models: PathLike | Iterable[PathLike] = ()) -> None:
        self.ck = parse_date(ck) if isinstance(ck, str) else ck
        self._paths = _files_in(SHIPPED)
        self._files: dict[str, Item] = {}
        self._models: dict[str, Model] = {}
        self._dated: dict[date | None, Catalog] = {self.ck: self}
        self._used: set[str] = set()
        self._roots = {name: name for name in self._paths if "/" not in name}
        self._additions: dict[str, list[str]] = {}
        folders = [Path(models)] if isinstance(models, str | os.PathLike) else list(map(Path, models))
        own = [name for folder in folders for name in self._register(folder)]
        for name in own:
            self._declare(name)
        if own:
            self._check_own(own)

    def names(self) -> list[str]:
        return sorted(self._roots)

    def at(self, ck: date | str | None) -> "Catalog":
        """The same models for another version of CK."""
        day = parse_date(ck) if isinstance(ck, str) else ck
        if day not in self._dated:
            other = self._dated[day] = copy.copy(self)
            other.ck, other._models = day, {}
        return self._dated[day]

    def model(self, name: str) -> Model:
        if name not in self._models or name.startswith("/"):
            key = name.strip().lower()
            if key not in self._roots:
                raise unknown_name("model", name, self.names())
            if key not in self._models:
                files = self._gather(self._roots[key], {}, (), set())
                self._models[key] = build(key, files, self.ck or _newest(files))
            self._models[name] = self._models[key]
        return self._models[name]

    def shipped(self, name: str) -> Model:
        """The shipped model of that name, with the user's additions. Readers of upstream's formats ask for these."""
        return self.model(name)

    def fragment(self, name: str) -> Model:
        """A shipped file that describes an input format, not a kernel, with what it includes."""
        key = f"/{name}"
        if key not in self._models:
            files = self._gather(name, {}, (), set())
            self._models[key] = build(name, files, self.ck or _newest(files))
        return self._models[key]

    def _register(self, folder: Path) -> list[str]:
        """Add a folder's files. An include finds a file of its own folder before a shipped one."""
        found = _files_in(folder) if folder.is_dir() else {}
        if not found:
            raise InputError("--models needs a folder with .yaml files in it", str(folder))
        self._paths |= {f"{folder}::{name}": path for name, path in found.items()}
        return [f"{folder}::{name}" for name in found]

    def _declare(self, name: str) -> None:
        if item := self._file(name).mapping().get("model"):
            if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*", item.text()):
                raise item.error("a model's name may hold only letters, digits, _ and -")
            if item.text().lower() in self._roots:
                raise item.error(
                    f"the model {item.text()} exists already; add to it with 'extends: {item.text()}'"
                )
            self._roots[item.text().lower()] = name

    def _check_own(self, own: list[str]) -> None:
        """Load every model that they touch now, so that no mistake in the user's files, and no file, goes unnoticed."""
        for name in own:
            extends = self._file(name).mapping().get("extends")
            for item in extends.items() if extends else []:
                self._additions.setdefault(self._roots.get(item.text()) or self._find(item, name), []).append(
                    name
                )
        for name, root in sorted(self._roots.items()):
            reached: set[tuple[object, ...]] = set()
            if self._additions:
                self._gather(root, {}, (), reached)
            if root in own or any(each[0] in own for each in reached):
                self.model(name)
        for name in own:
            if name not in self._used:
                raise self._file(name).error(
                    "no model uses this file; give it 'model: NAME' or 'extends: NAME', or include it"
                )

    def _file(self, name: str) -> Item:
        if name not in self._files:
            path = self._paths[name]
            file = self._files[name] = parse_document(read_text(path), str(path))
            version = file.fields([], _SECTIONS).get("format")
            if version and version.text() != FORMAT:
                raise version.error(f"this version of ckconstraints reads model format {FORMAT} only")
        return self._files[name]

    def _find(self, item: Item, beside: str) -> str:
        """The file that an include or `extends` in the file `beside` names."""
        folder = beside[: beside.rindex("::") + 2] if "::" in beside else ""
        wanted = item.text().removesuffix(".yaml").removesuffix(".yml")
        for name in (folder + wanted, wanted):
            if name in self._paths and name != beside:
                return name
        known = [name.removeprefix(folder) for name in self._paths]
        raise unknown_name("model file", wanted, known).at(item.path, item.line)

    def _gather(
        self, name: str, words: dict[str, str], path: tuple[str, ...], seen: set[tuple[object, ...]]
    ) -> list[Item]:
        """The file's includes, the file, then what extends it; each once for each set of placeholders."""
        identity = (name, *words.items())
        if identity in seen:
            return []
        seen.add(identity)
        self._used.add(name)
        file = self._file(name).substitute(words) if words else self._file(name)
        files = []
        include = file.mapping().get("include")
        for item in include.items() if include else []:
            fields = item.fields(["file"], ["with"]) if isinstance(item.content, dict) else {"file": item}
            inner = (
                {key: word.text() for key, word in fields["with"].mapping().items()}
                if "with" in fields
                else {}
            )
            included = self._find(fields["file"], name)
            if len(seen) > _MAX_FILES or len(path) > MAX_DEPTH:
                raise item.error(f"a model may have {_MAX_FILES} includes, nested {MAX_DEPTH} deep")
            if included in path and inner:
                raise item.error(f"{fields['file'].text()} includes itself")
            files += self._gather(included, inner, (*path, name), seen)
        files.append(file)
        for addition in self._additions.get(name, []):
            files += self._gather(addition, words, (*path, name), seen)
        return files


def _files_in(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in paths}


def _newest(files: list[Item]) -> date:
    """The last date that any change, rule or row names."""
    dates = [date.min, *(day for file in files for day in change_dates(file))]
    for sections in [file.mapping() for file in files]:
        tables = sections["tables"].mapping().values() if "tables" in sections else []
        lists = [sections.get("rules"), *(table.mapping().get("rows") for table in tables)]
        for block in [block for each in lists if each for block in each.items()]:
            for key, item in block.mapping().items():
                if key in ("since", "until") and item.text()[:1].isdigit():
                    with item.blame():
                        dates.append(parse_date(item.text()))
    return max(dates)
