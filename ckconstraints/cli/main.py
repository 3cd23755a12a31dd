"""Run one command, and turn its outcome into an exit status."""

import os
import sys
from collections.abc import Sequence

from ..errors import InputError, Undecided
from ..model.catalog import Catalog
from .arguments import parse_arguments
from .commands import BAD_INPUT, COMMANDS, UNDECIDED
from .console import Console

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    console = Console()
    try:
        try:
            arguments = parse_arguments(sys.argv[1:] if argv is None else argv)
            return COMMANDS[arguments.command](arguments, Catalog(arguments.ck, arguments.models), console)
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
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
