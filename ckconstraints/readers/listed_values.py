"""Where a JSON search space lists its values, and the edits that change those lists."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from ..entries import Edit, Span
from ..expr.nodes import Value
from ..model.document import Item
from ..model.model import Model
from ..model.parameter import Domain


@dataclass(slots=True)
class ListedValues:
    text: str
    model: Model
    fields: Mapping[str, Item]

    def changeable(self) -> set[str]:
        return set(self.fields)

    def _list(self, name: str) -> Item | None:
        """None for a range."""
        field = self.fields[name]
        listed = field.content.get("values") if isinstance(field.content, dict) else field
        return listed if listed and listed.content != "" else None

    def _whole(self, item: Item) -> Span:
        quote = self.text[item.span[0] - 1] == '"'
        return item.span[0] - quote, item.span[1] + quote

    def span(self, name: str, value: Value) -> Span | None:
        if name not in self.fields:
            return None
        listed, read = self._list(name), self.model.parameters[name].read
        items = [each for each in listed.items() if read(each.text()) == value] if listed else []
        return (items[0] if items else self.fields[name]).span

    def edits(self, domains: Mapping[str, Domain]) -> list[Edit]:
        return [edit for name, values in domains.items() for edit in self._edits(name, values)]

    def _edits(self, name: str, values: Domain) -> list[Edit]:
        if not (listed := self._list(name)):
            return [Edit(*self.fields[name].span, json.dumps({"values": list(values)}))]
        items = [
            (self.model.parameters[name].read(each.text()), self._whole(each)) for each in listed.items()
        ]
        new = [value for value in values if value not in [old for old, _ in items]]
        edits, kept = [], []
        for old, span in items:  # a new value takes the place of one that goes
            if old not in values and new:
                edits.append(Edit(*span, json.dumps(new.pop(0))))
                kept.append(span)
            elif old in values:
                kept.append(span)
        spans = [span for _, span in items]
        for index, span in enumerate(spans):  # any other goes with one of its commas
            if span < kept[0]:
                edits.append(Edit(span[0], spans[index + 1][0], ""))
            elif span not in kept:
                edits.append(Edit(spans[index - 1][1], span[1], ""))
        return edits
