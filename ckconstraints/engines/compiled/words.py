"""The first stage of a check: all that follows from a configuration's words, such as its target, types and pipeline.

Lists have many more kernels than combinations of words, so each combination is worked out once.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...expr.nodes import Node, Value
from ...model.model import Model
from ..system import needed
from .codegen import UNDEFINED, Source, tupled, variable

_MOST_REMEMBERED = 1 << 13


class Worded(NamedTuple):
    """`parts` are all that the rules can see of the words, and `shown` is for messages. `words` includes the defaults."""

    parts: tuple[object, ...]
    shown: tuple[object, ...]
    words: dict[str, Value]


def words_of(model: Model) -> tuple[str, ...]:
    """A kernel's words and flags, and what else says its kind. One whose default takes a number counts as a number."""
    words = {
        name
        for name, each in model.parameters.items()
        if name in model.kind or not (each.type.kind == "int" or each.type.shape or name in model.problem)
    }
    for name, default in model.defaults.items():
        if not default.names <= words:
            words.discard(name)
    return tuple(name for name in model.parameters if name in words)


class AfterWords(Source):
    """The source of the second stage. In it, each largest part of an expression that words decide is a variable."""

    def __init__(self, model: Model, derived: Mapping[str, Node]) -> None:
        super().__init__()
        self.words = words_of(model)
        self.settled.update(self.words)
        self._defaults = {name: node for name, node in model.defaults.items() if name in self.settled}
        self._derived: dict[str, Node] = {}
        for name, node in derived.items():
            if node.names <= self.settled:
                self.settled.add(name)
                self._derived[name] = node
        self._first = Source()
        self._parts: dict[str, str] = {}
        self._read: set[str] = set()

    def expr(self, node: Node) -> str:
        if node.names and node.names <= self.settled:
            self._read |= node.names
            return self._parts.setdefault(self._first.expr(node), f"w{len(self._parts)}")
        return super().expr(node)

    def targets(self, shown: Iterable[str]) -> str:
        """What a `Worded` is unpacked into. It is known once every expression is written."""
        return f"{tupled(self._parts.values())}, {tupled(map(variable, shown))}, words"

    def first_stage(self, shown: Collection[str]) -> Callable[..., Worded]:
        """The function takes the value of each word, or None."""
        source, words = self._first, tupled(map(variable, self.words))
        source.add(0, "def worded(*given):", f" {words} = [U if each is None else each for each in given]")
        for name, default in self._defaults.items():
            source.add(1, f"if {variable(name)} is U:")
            source.assign(2, variable(name), default)
        for name, node in needed(self._derived, self._read.union(shown)).items():
            source.assign(1, variable(name), node)
        for text, name in self._parts.items():
            source.assign_text(1, name, text)
        source.add(1, f"words = named({words})", f"return Worded({self.targets(shown)})")
        source.scope |= {"Worded": Worded, "named": self._named}
        return lru_cache(_MOST_REMEMBERED)(source.run()["worded"])

    def _named(self, values: tuple[Value, ...]) -> dict[str, Value]:
        return {name: value for name, value in zip(self.words, values, strict=True) if value is not UNDEFINED}  # type: ignore[comparison-overlap]
