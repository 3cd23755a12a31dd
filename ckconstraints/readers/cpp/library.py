"""Whether a list in a checkout's library is ever compiled. The files that a run was given may be only a part of it."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...errors import InputError
from ...model.catalog import Catalog
from ...model.document import read_text
from .tokens import without_comments

_SUFFIXES = (".hpp", ".cpp", ".inc", ".in")


class Libraries:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._texts = cache(_texts)
        self.why_dead = cache(self._why_dead)

    def _why_dead(self, name: str, path: str) -> str:
        """Why the list is never compiled, if it is not."""
        file = Path(path).resolve()
        root = self._catalog.root_of(file.parent)
        if not root or not file.is_relative_to(root / "library"):
            return ""
        named = re.compile(rf"{re.escape(name)}\b(?!\s*=)").search
        if any(named(without_comments(text)) for text in self._texts(root / "library") if name in text):
            return ""
        return f"nothing in the checkout's library instantiates {name}"


def _texts(library: Path) -> list[str]:
    texts = []
    for path in library.rglob("*"):
        if path.suffix in _SUFFIXES:
            with suppress(InputError):
                texts.append(read_text(path, errors="replace"))
    return texts
