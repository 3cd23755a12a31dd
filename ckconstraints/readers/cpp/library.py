"""Whether a list is in a checkout's library, and is ever compiled. The files that a run was given may be only a part of it."""

import os
import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from ...errors import InputError
from ...model.catalog import Catalog
from .includes import Files
from .tokens import without_comments

_SUFFIXES = (".hpp", ".cpp", ".inc", ".in")


def library_around(catalog: Catalog, folder: str) -> Path | None:
    root = catalog.root_of(real := Path(os.path.realpath(folder)))
    return root / "library" if root and real.is_relative_to(root / "library") else None


class Libraries:
    def __init__(self, catalog: Catalog, files: Files) -> None:
        self._files = files
        self._texts = cache(self._texts_in)
        self._around = cache(partial(library_around, catalog))
        self.why_dead = cache(self._why_dead)

    def library_of(self, path: str) -> Path | None:
        return self._around(os.path.dirname(os.path.realpath(path) if os.path.islink(path) else path))

    def _why_dead(self, name: str, path: str) -> str:
        """Why the list is never compiled, if it is not."""
        if not (library := self.library_of(path)):
            return ""
        named = re.compile(rf"{re.escape(name)}\b(?!\s*=)").search
        if any(named(without_comments(text)) for text in self._texts(library) if name in text):
            return ""
        return f"nothing in the checkout's library instantiates {name}"

    def _texts_in(self, library: Path) -> list[str]:
        texts = []
        for folder, _, names in os.walk(library):
            for path in [os.path.join(folder, name) for name in names if name.endswith(_SUFFIXES)]:
                with suppress(InputError):
                    texts.append(self._files.text(path))
        return texts
