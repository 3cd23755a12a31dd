"""Follow an argument through aliases and constants to a number, a name or a sequence."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from ...errors import InputError
from ...expr.fold import evaluate
from ...expr.nodes import spell
from ...expr.parse import parse
from ...model.model import Model
from .syntax import Alias, split_arguments

_MAX_STEPS = 32
_NAME = re.compile(r"(?:typename\s+)?((?:\w*\s*::\s*)*)([A-Za-z_]\w*)\s*(<)?")
_NO_NAMES = Model("", date.min)


class Open(NamedTuple):
    """A parameter of the enclosing template, which nothing has given a value."""

    name: str


Resolved = str | Open | None
Bindings = Mapping[str, Resolved]


class Scope:
    """A file's own aliases, over those of the given files that it includes."""

    def __init__(self, own: Iterable[Alias], included: Iterable[Alias]) -> None:
        self._own: dict[str, list[Alias]] = {}
        for alias in own:
            self._own.setdefault(alias.name, []).append(alias)
        self._included = {alias.name: alias for alias in included}
        self._known: dict[str, Resolved] = {}
        # Where no name has two meanings, a text resolves alike everywhere in the file.
        self._uniform = all(len({each.value for each in same}) == 1 for same in self._own.values())

    def resolve(self, text: str, position: int, bindings: Bindings) -> Resolved:
        """None if it is beyond this reader. A name that is declared nowhere stays, without its namespace."""
        if text.isdigit():
            return text
        if text in bindings:
            return bindings[text]
        if not self._uniform or any(name in text for name in bindings):
            return self._resolve(text, position, bindings, _MAX_STEPS)
        if text not in self._known:
            self._known[text] = self._resolve(text, position, {}, _MAX_STEPS)
        return self._known[text]

    def _resolve(self, text: str, position: int, bindings: Bindings, steps: int) -> Resolved:
        text = re.sub(r"\s*(\(\s*\)|\{\s*\})$", "", text.strip())
        if not steps or len(text) > 2000:
            return None
        if number := re.fullmatch(r"\{?\s*([0-9]+)[uUlL]*\s*\}?", text):
            return number[1]
        if not (match := _NAME.match(text)) or not (match[3] or match.end() == len(text)):
            return self._arithmetic(text, position, bindings, steps)
        qualified, name = bool(match[1]), match[2]
        if name in bindings and not qualified:
            return bindings[name]
        alias = None if qualified else self._alias(name, position)
        if not match[3]:
            return self._resolve(alias.value, alias.start, {}, steps - 1) if alias else name
        arguments, end = split_arguments(text, match.end())
        if arguments is None or end != len(text):
            return None
        values = [self._resolve(each.text, position, bindings, steps - 1) for each in arguments]
        if name in ("S", "Sequence", "Seq", "Number") or (
            alias and "..." in alias.value and "Sequence" in alias.value
        ):
            return (
                "x".join(map(str, values)) if values and all(str(each).isdigit() for each in values) else None
            )
        if alias and len(values) == len(alias.parameters):
            return self._resolve(
                alias.value, alias.start, dict(zip(alias.parameters, values, strict=True)), steps - 1
            )
        # The tensors of a tuple are loaded alike, so the first stands for them.
        return values[0] if name == "Tuple" and values else name

    def _alias(self, name: str, position: int) -> Alias | None:
        earlier = [each for each in self._own.get(name, ()) if each.start < position]
        return earlier[-1] if earlier else self._included.get(name)

    def _arithmetic(self, text: str, position: int, bindings: Bindings, steps: int) -> Resolved:
        names = re.findall(r"[A-Za-z_]\w*", text)
        if len(names) > 4 or not re.fullmatch(r"[\w\s()*/%+-]+", text):
            return None
        numbers = {name: self._resolve(name, position, bindings, steps // 2) for name in names}
        if not all(isinstance(each, str) and each.isdigit() for each in numbers.values()):
            return None
        try:
            value = evaluate(
                parse(re.sub(r"[A-Za-z_]\w*", lambda match: str(numbers[match[0]]), text), _NO_NAMES, "int"),
                {},
            )
        except InputError:
            return None
        return None if value is None else spell(value)
