"""Standard output for results; standard error for notes, errors and progress."""

import os
import sys
import time
from collections.abc import Iterable

from ..reports.text import Styled, printable

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "36", "fix": "32"}
_LONGEST_MESSAGE = 1600
_QUIET_SECONDS = 1.5
_REDRAW_SECONDS = 0.2
_LOG_SECONDS = 5.0


class Console:
    """Progress appears only once work has taken a while: in place on a terminal, as lines in a log."""

    def __init__(self) -> None:
        self._next = time.monotonic() + _QUIET_SECONDS
        self._drawn = False

    def progress(self, task: str, fraction: float) -> None:
        if (now := time.monotonic()) >= self._next:
            text = f"{task}: {min(fraction, 1):.0%}"
            self._drawn = sys.stderr.isatty()
            sys.stderr.write(f"\r\x1b[K{text}" if self._drawn else text + "\n")
            sys.stderr.flush()
            self._next = now + (_REDRAW_SECONDS if self._drawn else _LOG_SECONDS)

    def clear(self) -> None:
        if self._drawn:
            sys.stderr.write("\r\x1b[K")
            sys.stderr.flush()
            self._drawn = False

    def out(self, lines: Iterable[str]) -> None:
        shares_screen = sys.stdout.isatty()
        coloured = shares_screen and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        for line in lines:
            if shares_screen:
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
