"""An instance whose values stand in its file one by one, as cells, keys or parts of a name."""

from collections.abc import Callable, Collection, Mapping

from ..entries import Edit, Spans
from ..expr.nodes import Value, parts, spell


class Fields:
    """`find` is called only for an instance with a fault, so that reading a long list stays quick.

    `only` limits the changes to the values that the format spells as we do.
    """

    __slots__ = ("find", "only", "text")

    def __init__(self, text: str, find: Callable[[], Spans], only: Collection[str] | None = None) -> None:
        self.text = text
        self.find = find
        self.only = only

    def spans(self) -> Spans:
        return self.find()

    def changeable(self) -> set[str]:
        return {name for name in self.find() if self.only is None or name in self.only}

    def edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> list[Edit]:
        spans = self.find()
        return [
            Edit(start, end, spelled_like(self.text[start:end], value))
            for name, value in changes.items()
            for start, end in spans[name]
        ]


def spelled_like(old: str, value: Value) -> str:
    """`value` in the style of the text that it replaces."""
    if isinstance(value, bool) and old in ("0", "1"):
        return str(int(value))
    if old == "null" and isinstance(value, str):
        return f'"{value}"'
    if old[:1] in ("[", "(") and old[1:]:
        return old[0] + ", ".join(map(str, parts(str(value)))) + old[-1]
    text = spell(value)
    return text.upper() if old.isupper() else text.capitalize() if old[:1].isupper() else text
