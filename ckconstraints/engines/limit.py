"""The time limit of the question that is being answered."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf

from ..errors import Undecided

LEAST_SECONDS = 2.0
"""Counting gets this long whatever the limit, so that `--timeout 0` leaves out only the solver's part of a small question."""
_deadline = ContextVar("deadline", default=inf)


class Stalled(Undecided):
    """A check took more than the solver's `effort`, or Z3 gave up on it."""


@contextmanager
def time_limit(seconds: float, exact: bool = False) -> Iterator[None]:
    """Within it, long work ends with `Undecided` after that time, or at the end of a limit around this one."""
    seconds = seconds if exact else max(seconds, LEAST_SECONDS)
    token = _deadline.set(min(_deadline.get(), time.monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def deadline_in(seconds: float) -> float:
    """A deadline for the solver, within any limit that is in force."""
    return min(_deadline.get(), time.monotonic() + seconds)


def check_time() -> None:
    if time.monotonic() >= _deadline.get():
        raise Undecided("the time limit was reached")
