"""Standard output for results; standard error for notes, errors and progress."""

import io
import os
import sys
import time
from collections.abc import Iterable
from itertools import islice
from math import inf

from ..reports.text import Styled, printable

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "36", "fix": "32"}
_LONGEST_MESSAGE = 1600
_QUIET_SECONDS = 1.5
_REDRAW_SECONDS = 0.2
_BLOCK_LINES = 64


def _write_in_blocks(lines: Iterable[str]) -> None:
    """What came before an error is still written."""
    rest, full = iter(lines), True
    while full:
        block: list[str] = []
        try:
            block.extend(islice(rest, _BLOCK_LINES))
        finally:
            safe = block if "".join(block).isprintable() else map(printable, block)
            sys.stdout.write("\n".join([*safe, ""]))
        full = len(block) == _BLOCK_LINES


class Console:
    """Progress appears only on a terminal, and only once work has taken a while."""

    def __init__(self) -> None:
        self._next = time.monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else inf
        self._drawn = False
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")

    def progress(self, task: str, fraction: float) -> None:
        if (now := time.monotonic()) >= self._next:
            sys.stderr.write(f"\r\x1b[K{task}: {min(fraction, 1):.0%}")
            sys.stderr.flush()
            self._next, self._drawn = now + _REDRAW_SECONDS, True

    def clear(self) -> None:
        if self._drawn:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
            self._drawn = False

    def out(self, lines: Iterable[str]) -> None:
        if not sys.stdout.isatty():
            return _write_in_blocks(lines)
        coloured = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        for line in lines:
            self.clear()
            if coloured and isinstance(line, Styled):
                sys.stdout.write(f"\x1b[{_COLOURS[line.style]}m{printable(line)}\x1b[0m\n")
            else:
                sys.stdout.write(printable(line) + "\n")

    def raw(self, content: bytes) -> None:
        """Exact bytes for a file or a pipe. A terminal gets them as harmless text."""
        if sys.stdout.isatty():
            self.out(content.decode(errors="replace").expandtabs().splitlines())
        else:
            sys.stdout.flush()
            sys.stdout.buffer.write(content)

    def err(self, *lines: str) -> None:
        self.clear()
        sys.stdout.flush()
        for line in lines:
            text, half = printable(line), _LONGEST_MESSAGE // 2
            print(f"{text[:half]} ... {text[-half:]}" if text[_LONGEST_MESSAGE:] else text, file=sys.stderr)
