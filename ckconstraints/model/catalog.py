"""Find the shipped models and the user's own, and load each when it is first asked for."""

import copy
import os
import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from ..errors import unknown_name
from .build import build
from .changes import newest_date
from .document import parse_date
from .files import ROOT_SUFFIX, Files, is_own
from .files import SHIPPED as SHIPPED
from .gather import Addition, Gathering
from .model import Model

PathLike = str | os.PathLike[str]


class Catalog:
    """The models for one version of CK.

    `ck` is the date of the CK tree; the default is the newest that the models know.
    `models` are folders of further models, and of additions to the shipped ones.
    """

    def __init__(self, ck: date | str | None = None, models: PathLike | Iterable[PathLike] = ()) -> None:
        self.ck = parse_date(ck) if isinstance(ck, str) else ck
        self._files = Files()
        self._models: dict[str, Model] = {}
        """By the name of the file that starts each."""
        self._dated: dict[date | None, Catalog] = {self.ck: self}
        self._shipped = {
            name.rpartition("/")[2].removesuffix(ROOT_SUFFIX): name
            for name in self._files.paths
            if name.endswith(ROOT_SUFFIX)
        }
        self._roots = dict(self._shipped)
        self._additions: dict[str, list[Addition]] = {}
        folders = [Path(models)] if isinstance(models, str | os.PathLike) else list(map(Path, models))
        own = [name for folder in folders for name in self._files.register(folder)]
        for name in own:
            self._declare(name)
        for name in own:
            self._attach(name)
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
        key = name if name in self._roots else name.strip().lower()
        if key not in self._roots:
            raise unknown_name("model", name, self.names())
        return self._load(key, self._roots[key])

    def shipped(self, name: str) -> Model:
        """The shipped model, though the user has one of that name. Readers of upstream's formats ask for these."""
        return self._load(name, self._shipped[name]) if name in self._shipped else self.model(name)

    def fragment(self, name: str) -> Model:
        """A shipped file that describes an input format, not a kernel, with what it includes."""
        moved = self._files.moved(name)
        return self._load(name, moved["to"].text() if moved else name)

    def _load(self, name: str, root: str) -> Model:
        if root not in self._models:
            found = Gathering(self._files, self._additions, root)
            model = self._models[root] = build(name, found, self.ck or newest_date(found.uses))
            if is_own(root) and self._files.format(root) == 1:
                usual = [item.text() for item in self._files.format_1["kind"].items()]
                model.kind += [each for each in usual if each in model.parameters and each not in model.kind]
        return self._models[root]

    def _declare(self, name: str) -> None:
        if item := self._files.read(name).mapping().get("model"):
            key = item.text().lower()
            if not re.fullmatch(r"[a-z][a-z0-9_-]*", key):
                raise item.error("a model's name may hold only letters, digits, _ and -")
            always_ours = [each.text() for each in self._files.format_1["models"].items()]
            if key in always_ours or is_own(self._roots.get(key, "")):
                raise item.error(
                    f"the model {item.text()} exists already; add to it with 'extends: {item.text()}'"
                )
            self._roots[key] = name

    def _attach(self, name: str) -> None:
        extends = self._files.read(name).mapping().get("extends")
        for item in extends.items() if extends else []:
            extended = self._roots.get(item.text()) or self._files.find(item, name)
            moved = self._files.moved(extended)
            self._additions.setdefault(moved["to"].text() if moved else extended, []).append(
                Addition(name, moved)
            )

    def _check_own(self, own: list[str]) -> None:
        """Load everything that they touch now, so that no mistake in the user's files, and no file, goes unnoticed."""
        used: set[str] = set()
        for name, root in sorted(self._roots.items()):
            if is_own(root) or self._additions:
                reached = Gathering(self._files, self._additions, root).reached
                if not reached.isdisjoint(own):
                    self.model(name)
                used |= reached
        extended = [name for name in self._additions if not is_own(name) and name not in used]
        for name in self._outermost_formats(extended):
            used |= Gathering(self._files, self._additions, name).reached
            self.fragment(name)
        for name in own:
            if name not in used:
                raise self._files.read(name).error(
                    "no model uses this file; give it 'model: NAME' or 'extends: NAME', or include it"
                )

    def _outermost_formats(self, files: list[str]) -> list[str]:
        """The formats that no other includes, and that reach one of `files`."""
        formats = [name for name in self._files.paths if name.startswith("formats/")] if files else []
        reach = {name: Gathering(self._files, {}, name).reached for name in formats}
        inner = {each for name, reached in reach.items() for each in reached - {name}}
        return [name for name in formats if name not in inner and not reach[name].isdisjoint(files)]
