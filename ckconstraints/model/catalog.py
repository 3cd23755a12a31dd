"""Find the shipped models and the user's own, and load each when it is first asked for."""

import copy
import os
import re
from collections.abc import Iterable
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from ..errors import InputError, quoted, unknown_name
from .build import build
from .checkout import Checkout, examine, find_root
from .document import parse_date
from .files import ROOT_SUFFIX, Files, is_own
from .files import SHIPPED as SHIPPED
from .gather import Addition, Gathering
from .model import Model

PathLike = str | os.PathLike[str]
Version = date | PathLike | None
_CHECKOUT = "formats/checkout"


class Catalog:
    """The models for one version of CK.

    `ck` is the date of the CK tree, or a checkout of it. With neither, a file inside a checkout is judged for that
    checkout, and all else for the newest CK that the models know.
    `models` are folders of further models, and of additions to the shipped ones.
    """

    def __init__(self, ck: Version = None, models: PathLike | Iterable[PathLike] = ()) -> None:
        self._files = Files()
        self._models: dict[str, Model] = {}
        """By the name of the file that starts each."""
        self.ck, self.checkout = self._version(ck)
        self._dated = {(self.ck, self.checkout): self}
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

    def at(self, ck: Version) -> "Catalog":
        """The same models for another version of CK."""
        version = self._version(ck)
        if version not in self._dated:
            other = self._dated[version] = copy.copy(self)
            (other.ck, other.checkout), other._models = version, {}
        return self._dated[version]

    def for_files(self, files: Iterable[Path]) -> dict[Path, "Catalog"]:
        """The models by which each file is judged: those of the checkout that holds it, unless a version was given."""
        if self.ck or self.checkout:
            return dict.fromkeys(files, self)
        root_of, at = cache(self.root_of), cache(self.at)
        return {file: at(root) if (root := root_of(file.parent)) else self for file in files}

    @cached_property
    def _layout(self) -> Model:
        return build(_CHECKOUT, Gathering(self._files, {}, _CHECKOUT), None)

    def root_of(self, folder: Path) -> Path | None:
        """The checkout of CK that holds a folder, whichever version its files are judged for."""
        return find_root(folder, [str(key[0]) for key in self._layout.tables["signs"].rows])

    def _version(self, ck: Version) -> tuple[date | None, Checkout | None]:
        if ck is None or isinstance(ck, date):
            return ck, None
        if isinstance(ck, str) and (re.fullmatch(r"[-\d/.\s]*", ck) and (not os.path.isdir(ck) or "-" in ck)):
            return parse_date(ck), None
        if not os.path.isdir(ck):
            raise InputError(
                f"{quoted(os.fspath(ck))} is not a date (write YYYY-MM-DD), nor the folder of a checkout"
            )
        homes = [Path(ck, str(key[0])) for key in self._layout.tables["homes"].rows]
        root = next(filter(None, map(self.root_of, [Path(ck), *homes])), None)
        found = examine(root or Path(ck).resolve(), self._layout.changes)
        if not (root or found.present or found.absent or os.path.isdir(Path(ck, "include", "ck"))):
            raise InputError("this is no checkout of Composable Kernel: it has no include/ck", os.fspath(ck))
        return found.latest, found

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
            model = self._models[root] = build(name, found, self.ck, self.checkout)
            if is_own(root) and self._files.format(root) == 1:
                usual = [item.text() for item in self._files.format_1["kind"].items()]
                model.kind += [each for each in usual if each in model.parameters and each not in model.kind]
        return self._models[root]

    def _declare(self, name: str) -> None:
        if item := self._files.read(name).mapping().get("model"):
            key = item.text().lower()
            if not re.fullmatch(r"[a-z][a-z0-9_-]*", key):
                raise item.error("a model's name may hold only letters, digits, _ and -")
            if key in self._roots and (
                is_own(self._roots[key])
                or key in [each.text() for each in self._files.format_1["models"].items()]
            ):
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
