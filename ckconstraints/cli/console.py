"""Standard output for results; standard error for notes, errors and progress."""

import sys
import time
from collections.abc import Iterable

from ..reports.text import printable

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
        for line in lines:
            if shares_screen:
                self.clear()
            sys.stdout.write(printable(line) + "\n")

    def err(self, *lines: str) -> None:
        self.clear()
        sys.stdout.flush()
        for line in lines:
            print(printable(line), file=sys.stderr)
