"""Settings from `ckconstraints.toml`, or from `[tool.ckconstraints]` in `pyproject.toml`."""

import os
import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from ..errors import InputError, unknown_name
from ..model.document import parse_date, read_text

_NAMES = ("ckconstraints.toml", "pyproject.toml")
_WORDS = ("arch", "dtype", "layout", "ignore")
_PATHS = ("paths", "exclude", "models")
_SYNONYMS = {"targets": "arch"}


@dataclass
class Settings:
    """Its paths are from the working folder, and in the file they are from the file's folder."""

    arch: list[str] = field(default_factory=list)
    dtype: list[str] = field(default_factory=list)
    layout: list[str] = field(default_factory=list)
    ignore: list[str] = field(default_factory=list)
    paths: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    models: list[str] = field(default_factory=list)
    ck: str | None = None
    baseline: str | None = None
    strict: bool = False
    places: dict[str, tuple[str, int | None]] = field(default_factory=dict)
    """The file and line of each key."""


def find_settings() -> Settings:
    """The nearest file, from the working folder up to the root of its repository."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        for path in [
            Path(os.path.relpath(folder / name)) for name in _NAMES if os.path.isfile(folder / name)
        ]:
            if path.name == _NAMES[0] or re.search(
                r"^\s*\[tool\.ckconstraints\b", read_text(path), re.MULTILINE
            ):
                return read_settings(path)
        if os.path.exists(folder / ".git"):
            break
    return Settings()


def read_settings(path: Path) -> Settings:
    import tomllib

    text, settings = read_text(path), Settings()
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        raise InputError(f"not valid TOML: {error}", str(path), int(line[1]) if line else None) from None
    if path.name == _NAMES[1] or "tool" in table:
        tools = table.get("tool")
        table = tools.get("ckconstraints", {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise InputError("tool.ckconstraints must be a table", str(path))
    start = max(text.find("[tool.ckconstraints"), 0)
    for written, value in table.items():
        key = _SYNONYMS.get(written.lower(), written.lower())
        found = re.compile(rf"^[ \t\[\"']*{re.escape(written)}\b", re.MULTILINE).search(text, start)
        place = (str(path), text.count("\n", 0, found.start()) + 1 if found else None)
        try:
            if settings.places.setdefault(key, place) is not place:
                raise InputError(f"{written} is given twice")
            setattr(settings, key, _value(key, value, path.parent))
        except InputError as error:
            raise error.at(*place) from None
    return settings


def _value(key: str, value: Any, folder: Path) -> object:
    if key == "strict":
        if not isinstance(value, bool):
            raise InputError("strict must be true or false")
        return value
    if key == "ck":
        if isinstance(value, str) and value and os.path.isdir(folder / value):
            return os.path.abspath(folder / value)
        return str(value if type(value) is date else parse_date(str(value)))
    if key not in (*_WORDS, *_PATHS, "baseline"):
        raise unknown_name("setting", key, [*_WORDS, *_SYNONYMS, *_PATHS, "ck", "baseline", "strict"])
    items = value if isinstance(value, list) and key != "baseline" else [value]
    if not all(isinstance(each, str) and "\0" not in each for each in items):
        raise InputError(
            f"{key} must be text in quotes" + ("" if key == "baseline" else ", or a list of such")
        )
    if key in _WORDS:
        return items
    paths = [os.path.normpath(folder / each) for each in items]
    return paths[0] if key == "baseline" else paths
