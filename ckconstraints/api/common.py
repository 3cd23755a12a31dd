"""What the API's functions share."""

import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..linting.instances import Defaults
from ..linting.silence import require_rules
from ..model.catalog import Catalog, PathLike

if TYPE_CHECKING:
    from ..readers.files import Selection
    from ..results import Report

TIMEOUT = 60.0
"""Seconds that Z3 gets for one question."""

Paths = PathLike | Iterable[PathLike]
Words = str | Iterable[str]
Judge = Callable[["Selection"], "Report"]


@cache
def shipped() -> Catalog:
    return Catalog()


def path_list(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else list(map(Path, paths))


def word_list(words: Words) -> list[str]:
    return [words] if isinstance(words, str) else list(words)


def target_words(given: object) -> list[str]:
    """Targets as the user spelled them, which may name a device."""
    words = [given] if isinstance(given, str) else given if isinstance(given, Iterable) else []
    return [part.strip().lower() for word in words for part in str(word).replace(";", ",").split(",")]


def require_known(name: str, values: list[str], catalog: Catalog) -> None:
    """Raise unless these are rules, for `ignore`, or else values of the parameter `name` in some model."""
    if name == "ignore":
        require_rules(values, catalog)
    else:
        Defaults({name: ",".join(values)}, catalog).of(catalog.shipped("gemm"))
