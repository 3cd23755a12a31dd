"""An instance as it stands in its file: its arguments by name, and the same text with a repair in it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from ...entries import Edit, Spans, edited
from ...expr.nodes import Value
from .syntax import Argument, Source, Use
from .templates import Template


@dataclass(slots=True)
class Written:
    template: Template
    source: Source
    use: Use
    given: list[Argument]

    def arguments(self) -> dict[str, str]:
        texts = [" ".join(each.text.split()) for each in self.given]
        return {
            slot.name: texts[index] if index < len(texts) else f"{slot.default} (default)"
            for index, slot in enumerate(self.template.slots)
        }

    def signature(self) -> str:
        return "".join(self.source.text[self.use.start : self.use.end].split())

    def changeable(self) -> set[str]:
        return {name for slot in self.template.slots for name in slot.parameters}

    def spans(self) -> Spans:
        found = defaultdict(list)
        for slot, argument in zip(self.template.slots, self.given, strict=False):
            for name in slot.parameters:
                found[name].append((argument.start, argument.end))
        return found

    def rewritten(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> str:
        start = self.use.start
        edits = [
            Edit(each.start - start, each.end - start, each.text) for each in self.edits(config, changes)
        ]
        return edited(self.source.original[start : self.use.end], edits)

    def edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> list[Edit]:
        """A column keeps its right edge where there is room."""
        template, text = self.template, self.source.original
        before = template.model.with_defaults(config)
        after = template.model.with_defaults({**config, **changes})
        texts = {
            index: new
            for index, slot in enumerate(template.slots)
            if slot.used and (index < len(self.given) or not changes.keys().isdisjoint(slot.parameters))
            if (new := template.text(slot, after)) != template.text(slot, before)
        }
        edits = []
        for index, argument in enumerate(self.given):
            if index in texts:
                new, gap = texts[index], text[self.use.start : argument.start]
                if template.slots[index].sequence:  # keep the length of the sequence
                    old = template.text(template.slots[index], before)[2:-1]
                    new = ",".join(
                        each.replace(old, new[2:-1]) if each.strip("S<> ") == old else each
                        for each in argument.text.split(",")
                    )
                    new = new if new != argument.text else texts[index]
                spare = len(gap) - len(gap.rstrip(" "))
                width = max(1, spare + len(argument.text) - len(new)) if spare > 1 else spare
                edits.append(Edit(argument.start - spare, argument.end, " " * width + new))
        if added := template.slots[len(self.given) : max(texts, default=0) + 1]:
            end = self.given[-1].end
            edits.append(Edit(end, end, "".join(f", {template.text(slot, after)}" for slot in added)))
        return edits
