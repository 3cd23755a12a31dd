"""The time limit of the question that is being answered."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf

from ..errors import Undecided

_deadline = ContextVar("deadline", default=inf)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Within it, long work ends with `Undecided` after that time, or at the end of a limit around this one."""
    token = _deadline.set(min(_deadline.get(), time.monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    if time.monotonic() >= _deadline.get():
        raise Undecided("the time limit was reached")
