"""Who can see which name.

A part has a scope of its own, and its includer sees its names under the include's name. A model is flat all the
same: each value and rule goes by the name that the outermost scope has for it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .document import Item

Layered = dict[tuple[str, bool], "Definition"]
"""By name, and by whether a user's file defines it."""


@dataclass(repr=False, eq=False)
class Definition:
    """A parameter, derived value, change or rule. `name` is what the model calls it."""

    item: Item
    use: "Use"
    section: str
    name: str = ""


@dataclass(repr=False, eq=False)
class Scope:
    """The model's own scope, or that of one use of a part."""

    includer: "Use | None" = None
    include: Item | None = None
    alias: str = ""
    inputs: dict[str, Item] = field(default_factory=dict)
    bind: dict[str, Item] = field(default_factory=dict)
    names: dict[str, Item] = field(default_factory=dict)
    ids: dict[str, Item] = field(default_factory=dict)
    values: Layered = field(default_factory=dict)
    rules: Layered = field(default_factory=dict)

    def chain(self) -> Iterator["Scope"]:
        """This scope and those around it, innermost first."""
        yield self
        if self.includer:
            yield from self.includer.scope.chain()

    @property
    def aliases(self) -> tuple[str, ...]:
        return tuple(scope.alias for scope in self.chain() if scope.alias)

    def define_value(self, name: str, definition: Definition) -> None:
        """Known outside as `alias_name`, or as `names` says, and as `alias.name`."""
        plain, dotted = name, list[str]()
        for scope in self.chain():
            for spelling in (plain, *dotted):
                _claim(scope.values, spelling, definition, spelling)
            if scope.alias:
                dotted = [f"{scope.alias}.{each}" for each in (plain, *dotted)]
            renamed = scope.names.get(plain)
            plain = renamed.text() if renamed else f"{scope.alias}_{plain}" if scope.alias else plain
        definition.name = plain

    def define_rule(self, rule_id: str, definition: Definition) -> None:
        for scope in self.chain():
            _claim(scope.rules, rule_id, definition, f"the rule {rule_id}")
            rule_id = scope.outer_id(rule_id)
        definition.name = rule_id

    def outer_id(self, rule_id: str) -> str:
        if rule_id in self.ids:
            return self.ids[rule_id].text()
        return f"{self.alias.replace('_', '-')}-{rule_id}" if self.alias else rule_id

    def rule(self, rule_id: str, own: bool) -> Definition | None:
        """The nearest rule of that id. Outside a part, the id that the part would give it is tried first."""
        spellings = [rule_id]
        for scope in self.chain():
            for spelling in spellings:
                if found := layered(scope.rules, spelling, own):
                    return found
            spellings = list(dict.fromkeys([*map(scope.outer_id, spellings), *spellings]))
        return None


class Use(NamedTuple):
    """One reading of a file's sections, in a scope."""

    sections: dict[str, Item]
    scope: Scope
    own: bool
    """Whether the file is a user's."""
    format: int


def layered(names: Layered, name: str, own: bool) -> Definition | None:
    """A user's file sees the user's names first, and a shipped file the shipped ones."""
    return names.get((name, own)) or names.get((name, not own))


def shadow(names: Layered, rename: Callable[[Definition, Definition], str]) -> None:
    """Where a user's name is also a shipped one, the user's keeps it and the shipped one gets another."""
    for (name, own), mine in names.items():
        if own and (shipped := names.get((name, False))) and shipped.name == mine.name:
            shipped.name = rename(shipped, mine)


def _claim(names: Layered, name: str, definition: Definition, what: str) -> None:
    first = names.setdefault((name, definition.use.own), definition)
    if first is definition:
        return
    include = definition.use.scope.include
    if include and (first.item.path, first.item.line) == (definition.item.path, definition.item.line):
        raise include.error(f"this include defines {what} a second time; give it a name of its own with 'as'")
    raise definition.item.error(f"{what} is already defined at {first.item.path}:{first.item.line}")
