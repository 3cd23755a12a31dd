"""What the commands share: arguments as the API takes them, and notes."""

import os
import re
from argparse import Namespace
from collections.abc import Iterable, Sequence

from ..errors import InputError
from ..model.model import parse_pairs
from .console import Console

SHORTHANDS = ("arch", "dtype", "layout")
_MOST_ERRORS = 50
_MOST_NOTES = 10


def given_values(
    arguments: Namespace, words: Iterable[str], settled: Iterable[str] = ("arch",)
) -> dict[str, str]:
    """The name=value pairs, with --arch, --dtype and --layout among them. Targets add up.

    The names in `settled` come from the settings if they are not given.
    """
    words = list(words)
    targets = [word.partition("=")[2] for word in words if word.lower().startswith("arch=")]
    values = parse_pairs(word for word in words if not word.lower().startswith("arch="))
    for name in SHORTHANDS:
        if given := getattr(arguments, name) + (targets if name == "arch" else []):
            if values.get(name, given[0]).lower() != given[0].lower():
                raise InputError(f"--{name} and {name}= disagree; give one of them")
            values[name] = ",".join(given)
    return {
        name: ",".join(listed) for name in settled if (listed := getattr(arguments.settings, name))
    } | values


def paths_and_values(
    arguments: Namespace, settled: Iterable[str] = ("arch",)
) -> tuple[list[str], dict[str, str]]:
    pairs = [word for word in arguments.paths if re.match(r"[\w-]+=", word) and not os.path.exists(word)]
    if not (paths := [word for word in arguments.paths if word not in pairs] or arguments.settings.paths):
        raise InputError("name a file or folder of instances, or set 'paths' in ckconstraints.toml")
    return paths, given_values(arguments, pairs, settled)


def names(options: Iterable[str]) -> list[str]:
    """The values of an option that may be repeated, or split by commas."""
    return [name.strip() for each in options for name in each.split(",") if name.strip()]


def remark(notes: Sequence[str], console: Console) -> None:
    console.err(*(f"note: {note}" for note in notes[:_MOST_NOTES]))
    if more := notes[_MOST_NOTES:]:
        console.err(f"note: and {len(more):,} more; --format json lists them all")


def complain(errors: Sequence[InputError], console: Console) -> None:
    console.err(*(f"error: {error}" for error in errors[:_MOST_ERRORS]))
    if more := errors[_MOST_ERRORS:]:
        console.err(f"error: and {len(more):,} more; --format json lists them all")


def version() -> str:
    from importlib import metadata

    try:
        return metadata.version("ckconstraints")
    except metadata.PackageNotFoundError:
        return "(not installed)"
