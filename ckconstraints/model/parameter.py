"""A parameter: its legal values, and how users spell them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Node, Type, Value, spell

ROLES = ("tunable", "fixed", "target", "problem")
MAX_LISTED = 1_000_000
_TRUTH = {"true": True, "false": False, "1": True, "0": False, "yes": True, "no": False}

Domain = Sequence[Value]
"""Distinct values: a tuple, or a range of any length."""


def parse_range(text: str) -> range | None:
    """`LOW..HIGH` or `LOW..HIGH:STEP`, inclusive; None if `text` is not written that way."""
    match = re.fullmatch(r"\s*(-?[0-9]{1,18})\s*\.\.\s*(-?[0-9]{1,18})\s*(?::\s*(-?[0-9]{1,18})\s*)?", text)
    return inclusive(int(match[1]), int(match[2]), int(match[3] or 1)) if match else None


def inclusive(low: int, high: int, step: int) -> range:
    if step < 1:
        raise InputError(f"the step of a range must be 1 or more, not {step}")
    if high < low:
        raise InputError(f"the range {low}..{high} is empty")
    return range(low, high + 1, step)


def spell_domain(values: Domain) -> str:
    """Values as the command line takes them."""
    if isinstance(values, range) and len(values) > 3:
        return f"{values[0]}..{values[-1]}" + (f":{values.step}" if values.step > 1 else "")
    return ",".join(map(spell, values))


@dataclass
class Parameter:
    """`role` says who sets it: a repair may change only a tunable one."""

    name: str
    type: Type
    legal: Domain
    role: str = "tunable"
    doc: str = ""
    search: Domain = ()
    default: Node | None = None
    spellings: dict[str, Value] = field(default_factory=dict)
    """Lower-case text to value, for words and truth values."""

    def __post_init__(self) -> None:
        if self.type.kind == "bool":
            self.spellings |= _TRUTH
        elif self.type.kind == "word":
            self.spellings |= {str(word).lower(): word for word in self.legal}

    @property
    def alternatives(self) -> Domain:
        """The values that a repair may give it."""
        return self.legal if self.type.kind == "bool" else self.search or self.legal

    @property
    def is_tunable_number(self) -> bool:
        return self.role == "tunable" and (self.type.kind == "int" or self.type.shape)

    def read(self, given: object) -> Value:
        """The legal value that `given` spells."""
        if self.type.kind != "word" and isinstance(given, bool | float) and given in (0, 1):
            given = int(given)  # equal values read alike, since Model.read remembers them
        text = str(given).strip().lower()
        if self.type.kind == "int":
            if re.fullmatch(r"[0-9](\.[0-9]{1,14})?e\+?0?[0-9]", text):  # as a spreadsheet saves it
                text = f"{float(text):f}"
            if not re.fullmatch(r"[-+]?[0-9]{1,30}(\.0*)?", text):
                raise InputError(f"{self.name} must be a whole number, not {quoted(given)}")
            number = int(text.partition(".")[0])
            if number not in self.legal:
                raise InputError(
                    f"{self.name}={number} is outside its legal range, {spell_domain(self.legal)}"
                )
            return number
        if self.type.shape:
            numbers = re.split(r"\s*[x,]\s*", re.sub(r"^\w*\s*[<(]\s*|\s*[>)]$", "", text))
            if len(numbers) > 8 or not all(re.fullmatch("[0-9]{1,6}", each) for each in numbers):
                raise InputError(
                    f"{self.name} must be numbers joined by x, such as {self.legal[0]}, not {quoted(given)}"
                )
            return "x".join(str(int(each)) for each in numbers)
        if self.role == "target":
            text = re.sub(r"(:\w+[+-]?)+$", "", text)
        if text in self.spellings:
            return self.spellings[text]
        if self.type.kind == "bool":
            raise InputError(f"{self.name} must be true or false, not {quoted(given)}")
        raise unknown_name("target" if self.role == "target" else self.name, given, self.spellings)

    def read_many(self, given: object) -> Domain:
        """The legal values in a value, a collection, a range, or text such as `64,128` or `16..512:16`."""
        if isinstance(given, str):
            given = [part for part in re.split("[,;](?![^<(]*[>)])", given) if part.strip()]
        elif isinstance(given, range) or not isinstance(given, Iterable):
            given = [given]
        parts = [self._read_part(part) for part in given]
        if not any(parts):
            raise InputError(f"{self.name} has no value")
        if len(parts) == 1:
            return parts[0]
        if sum(map(len, parts)) > MAX_LISTED:
            raise InputError(f"{self.name} lists more than {MAX_LISTED:,} values; give one range instead")
        return tuple(dict.fromkeys(value for part in parts for value in part))

    def _read_part(self, part: object) -> Domain:
        if isinstance(part, str) and self.type.kind == "int":
            try:
                part = parse_range(part) or part
            except InputError as error:
                raise InputError(f"{self.name}: {error.message}") from None
        if not isinstance(part, range):
            return (self.read(part),)
        if self.type.kind != "int" or not isinstance(self.legal, range):
            return tuple(map(self.read, part))
        for value in (*part[:2], *part[-1:]):  # these put every other value on the legal range's steps
            self.read(value)
        return part if part.step > 0 else part[::-1]
