"""A file or a pasted text, with the quick tests by which a format is recognised."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..model.catalog import Catalog
from ..model.document import read_text
from .table import find_header

_HEAD = 1 << 16


def uncoloured(text: str) -> str:
    """Without a terminal's colour codes, which a log may keep."""
    return re.sub(r"\x1b\[[0-9;]*[mK]", "", text)


def read_list(path: Path) -> str:
    """A list's text. What matters in one is ASCII, so a byte that is not UTF-8, as in an old comment, is kept as it is."""
    return read_text(path, errors="surrogateescape")


@dataclass(repr=False, eq=False)
class Source:
    """Pasted text has no `path`."""

    text: str
    path: str
    catalog: Catalog

    @cached_property
    def name(self) -> str:
        """The file's name, in lower case."""
        return Path(self.path).name.lower()

    @cached_property
    def suffix(self) -> str:
        return Path(self.name).suffix

    @cached_property
    def folders(self) -> list[str]:
        """The names of the folders that hold the file, innermost first."""
        return [each.name for each in Path(self.path).resolve().parents] if self.path else []

    @cached_property
    def head(self) -> str:
        return self.text[:_HEAD]

    @cached_property
    def first(self) -> str:
        """The first line that is not empty."""
        return self.head.lstrip().partition("\n")[0].rstrip()

    def holds(self, pattern: str) -> bool:
        """Whether the text matches anywhere, in either letter case. `^` starts a line."""
        return re.search(pattern, self.text, re.IGNORECASE | re.MULTILINE) is not None

    def has_keys(self, *keys: str) -> bool:
        """Whether this is JSON, whole or not, with each of these keys at some depth. A key is a pattern."""
        is_json = self.suffix in (".json", ".jsonl") or self.first.startswith("{")
        return is_json and all(self.holds(rf'"(?:{key})"\s*:') for key in keys)

    def has_columns(self, *names: str) -> bool:
        """Whether a header row has each of these lower-case names."""
        named = all(map(self.head.lower().__contains__, names))
        return named and find_header(self.head, lambda cells: cells.issuperset(names)) is not None
