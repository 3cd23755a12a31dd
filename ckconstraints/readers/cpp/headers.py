"""A kernel template's parameters, as the checkout's own header declares them."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from ...model.document import read_text
from .blocks import Malformed, block_of
from .declarations import template_parameters
from .lexer import tokenize
from .tokens import without_comments

FOLDER = "include/ck/tensor_operation/gpu/device/impl"
_STRUCT = re.compile(r"\n(?:struct|class) (Device\w+)\b(?!\s*[<;])")


class Signature(NamedTuple):
    """Each parameter's name, and its default if it has one: the default's last word, or `?` if that says too little."""

    header: str
    parameters: tuple[tuple[str, str | None], ...]


class Headers:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.signatures = cache(self._signatures)

    @cached_property
    def _heads(self) -> dict[str, list[tuple[str, str]]]:
        found = defaultdict(list)
        for path in sorted((self.root / FOLDER).glob("*.hpp")):
            with suppress(InputError):
                text = read_text(path)
                for match in _STRUCT.finditer(text):
                    if (start := text.rfind("\ntemplate", 0, match.start() + 1)) >= 0:
                        found[match[1]].append((path.name, text[start : match.start()]))
        return found

    def _signatures(self, name: str) -> list[Signature]:
        found = []
        for header, text in self._heads.get(name, ()):
            block = block_of(*tokenize(without_comments(text)))
            with suppress(Malformed):
                parameters, end = template_parameters(block, 1, block.size)
                if end == block.size and "#" not in block.names:
                    listed = [
                        (each.name, each.default and _default(block.words[slice(*each.default)]))
                        for each in parameters
                    ]
                    found.append(Signature(header, tuple(each for each in listed if each[0])))
        return found


def _default(words: list[str]) -> str:
    return words[-1] if all(each == "::" or each.isalnum() or each.isidentifier() for each in words) else "?"
