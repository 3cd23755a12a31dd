"""Run one command, and turn its outcome into an exit status."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TextIO

from ..errors import InputError, Undecided
from ..model.catalog import Catalog
from .arguments import COMMANDS, parse_arguments
from .console import Console
from .options import SHORTHANDS
from .process import program as program  # the script of an editable install may name it here
from .settings import Settings, find_settings, read_settings
from .status import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, UNDECIDED


def _run(arguments: Namespace, console: Console) -> int:
    """Only the command's own module is imported, since start-up is most of a quick question's time."""
    settings = arguments.settings = (
        read_settings(Path(arguments.config))
        if arguments.config
        else Settings()
        if arguments.no_config
        else find_settings()
    )
    if len(set(arguments.ck)) > 1 and arguments.command != "diff":
        raise InputError("--ck takes one date or checkout; diff compares two")
    catalog = Catalog(
        arguments.ck[0] if arguments.ck else settings.ck,
        list(dict.fromkeys(settings.models + arguments.models)),
    )
    _check_settings(settings, catalog)
    module, function = COMMANDS[arguments.command].runs.split(".")
    status: int = getattr(import_module(f".{module}", __package__), function)(arguments, catalog, console)
    return status


def _check_settings(settings: Settings, catalog: Catalog) -> None:
    """Names that only the models know are checked here, where their line is still at hand."""
    for key in [key for key in (*SHORTHANDS, "ignore") if getattr(settings, key)]:
        from ..api.common import require_known

        try:
            require_known(key, getattr(settings, key), catalog)
        except InputError as error:
            raise error.at(*settings.places[key]) from None


def main(argv: Sequence[str] | None = None) -> int:
    console = Console()
    try:
        try:
            return _run(parse_arguments(sys.argv[1:] if argv is None else argv), console)
        except InputError as error:
            console.err(f"error: {error}")
            return BAD_INPUT
        except Undecided as error:
            console.err(f"undecided: {error}; raise --timeout, or narrow the question")
            return UNDECIDED
        finally:
            console.clear()
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard(sys.stdout)
        return PIPE_CLOSED
    except OSError as error:
        _discard(sys.stdout)
        what = f"cannot use {error.filename}" if error.filename else "cannot write the output"
        try:
            console.err(f"error: {what}: {error.strerror or error}")
        except OSError:
            _discard(sys.stderr)
        return BAD_INPUT


def _discard(stream: TextIO) -> None:
    """Python flushes its streams again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
