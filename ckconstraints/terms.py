"""Verdicts, effects and engines. Each member equals its string, and prints as it."""

from enum import StrEnum


class _Term(StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


class Verdict(_Term):
    VALID = "valid"
    INVALID = "invalid"
    UNKNOWN = "unknown"


class Effect(_Term):
    """What a broken rule means, most basic first."""

    BAD_INPUT = "bad-input"
    COMPILE_ERROR = "compile-error"
    WRONG_RESULT = "wrong-result"
    UNSUPPORTED = "unsupported"
    UNKNOWN = "unknown"
    ADVICE = "advice"


ENGINES = ("auto", "compiled", "z3")
EFFECTS = tuple(Effect)
FAULTS = (Effect.COMPILE_ERROR, Effect.WRONG_RESULT, Effect.UNSUPPORTED)
"""The effects that make a configuration invalid."""
