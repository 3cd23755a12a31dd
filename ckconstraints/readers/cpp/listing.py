"""An instance as it stands in its file: its arguments by name, and the same text with a repair in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...entries import Edit, Spans, edited
from ...expr.nodes import Value
from .binder import written
from .evaluate import Evaluator, Use
from .lexer import tokenize
from .origins import Hop, trail
from .scopes import Place
from .templates import Slot, Template, template_for
from .tokens import File
from .values import CONSTANT, Named, literal, spelled

_STRUCT = re.compile(r"(?:struct|class)\s+(\w+)")


class Passage(NamedTuple):
    """A part of a file, by its offsets."""

    file: File
    start: int
    end: int


class Argument(NamedTuple):
    """Where a slot's value is written in the passage. It is `own` if changing it changes nothing else."""

    slot: Slot
    place: Place
    start: int
    end: int
    own: bool


@dataclass(repr=False, eq=False)
class Written:
    """The passage is the kernel's own line, or what passes its numbers on: a call, a tuple or a struct."""

    template: Template
    unit: Evaluator
    use: Use
    passage: Passage
    sources: Callable[[Evaluator, Use], Sequence[Hop | None]] | None = None
    """For each slot, where the kernel takes it from, if not from the argument of that number."""

    @property
    def path(self) -> str:
        return self.passage.file.path

    @cached_property
    def _trails(self) -> list[tuple[Slot, list[Hop]]]:
        site, slots = self.use.site, self.template.slots
        firsts = (
            self.sources(self.unit, self.use)
            if self.sources
            else [Hop(place, site) if (place := site.place(index)) else None for index in range(len(slots))]
        )
        return [
            (slot, trail(self.unit, hop))
            for slot, hop in zip(slots, firsts, strict=True)
            if hop and slot.used
        ]

    def _span(self, place: Place) -> tuple[int, int] | None:
        file, start, end = self.passage
        first, last = place.position - file.base, place.block.positions[place.end - 1] - file.base
        return (first, last + len(place.block.words[place.end - 1])) if start <= first <= last < end else None

    @cached_property
    def _given(self) -> list[Argument]:
        """The value is the passage's own unless it comes from a template's parameter, a macro, or goes into another value."""
        found, text = [], self.passage.file.text
        computed = [
            set(last.block.words[last.start : last.end])
            for _, hops in self._trails
            if (last := hops[-1].place).end - last.start > 1
        ]
        for slot, hops in self._trails:
            if inside := [(index, span) for index, hop in enumerate(hops) if (span := self._span(hop.place))]:
                index, (start, end) = inside[-1]
                place = hops[index].place
                words = place.block.words[place.start : place.end]
                names = {each.place.block.words[each.place.end - 1] for each in hops[:index]}
                own = (
                    tokenize(text[start:end])[0] == words
                    and not _parameters(place)
                    and all(map(names.isdisjoint, computed))
                )
                found.append(Argument(slot, place, start, end, own))
        shared = Counter(start for start, _ in {(each.start, each.slot.meaning) for each in found})
        return [each._replace(own=each.own and shared[each.start] == 1) for each in found]

    @cached_property
    def _appendable(self) -> list[Slot]:
        """The optional arguments that the kernel's own line leaves out."""
        node, (file, start, _) = self.use.site.node, self.passage
        if self.sources:
            return []
        in_place = self._span(Place(node.block, node.cuts[0], node.cuts[-1] + 1, self.use.site.scope))
        plain = in_place and file.text.startswith(self.use.name, start) and self.use.site.place(0)
        return self.template.slots[len(node.cuts) - 1 :] if plain else []

    def passed_in(self) -> dict[str, bool]:
        return {
            name: any(isinstance(value, int) or bool(getattr(value, "arguments", None)) for value in values)
            for each in self._given
            if (values := _parameters(each.place))
            for name in each.slot.parameters
        }

    def arguments(self) -> dict[str, str]:
        text, found = self.passage.file.text, {each.slot.name: each for each in self._given}
        return {
            slot.name: " ".join(text[found[slot.name].start : found[slot.name].end].split())
            if slot.name in found
            else written(self.use, index) or f"{slot.default} (default)"
            for index, slot in enumerate(self.template.slots)
            if slot.name in found or not self.sources
        }

    def signature(self) -> str:
        file, start, end = self.passage
        return "".join(file.text[start:end].split())

    def changeable(self) -> set[str]:
        file, start, _ = self.passage
        if (struct := _STRUCT.match(file.text, start)) and re.search(
            rf"[^:]:\s*(public\s+)?{struct[1]}\b", file.text
        ):
            return set()  # the structs that derive from it would change too
        own = [each.slot for each in self._given if each.own] + self._appendable
        others = [slot for slot, _ in self._trails if all(slot is not each for each in own)]
        found = {name for slot in own for name in slot.parameters}
        return found - {name for slot in others for name in slot.parameters}

    def spans(self) -> Spans:
        found = defaultdict(list)
        for each in self._given:
            for name in each.slot.parameters:
                found[name].append((each.start, each.end))
        return found

    def is_whole(self) -> bool:
        return not self.sources and self.passage.file.text.startswith(self.use.name, self.passage.start)

    def _ported(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> str:
        """As another template. An argument that stays the same keeps its spelling."""
        old, after = self.template, self.template.model.with_defaults({**config, **changes})
        before, texts = old.model.with_defaults(config), self.arguments()
        new, given = (
            template_for(old.model, after["variant"], old.catalog),
            old.slots[: len(self.use.arguments or ())],
        )
        kept = {
            slot.name: texts[was.name]
            for slot in new.slots
            for was in given
            if (slot.name == was.name or (slot.used and slot.meaning == was.meaning))
            and new.text(slot, after) == old.text(was, before)
        }
        return new.line(after, kept)

    def rewritten(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> str:
        if "variant" in changes and self.is_whole():
            return self._ported(config, changes)
        file, start, end = self.passage
        edits = [
            Edit(each.start - start, each.end - start, each.text) for each in self._edits(config, changes)
        ]
        return edited(file.original[start:end], edits)

    def edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> list[Edit]:
        return self._edits(config, changes) if self.passage.file.given else []

    def _edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> list[Edit]:
        template = self.template
        before = template.model.with_defaults(config)
        after = template.model.with_defaults({**config, **changes})
        edits = {
            edit
            for each in self._given
            if (new := template.text(each.slot, after)) != (old := template.text(each.slot, before))
            for edit in self._replaced(each, old, new)
        }
        needed = [
            index
            for index, slot in enumerate(self._appendable)
            if not changes.keys().isdisjoint(slot.parameters)
            and template.text(slot, after) != template.text(slot, before)
        ]
        if needed:
            node, base = self.use.site.node, self.passage.file.base
            end = node.block.positions[node.cuts[-1] - 1] - base + len(node.block.words[node.cuts[-1] - 1])
            edits.add(
                Edit(
                    end,
                    end,
                    "".join(f", {template.text(slot, after)}" for slot in self._appendable[: needed[-1] + 1]),
                )
            )
        return sorted(edits)

    def _replaced(self, argument: Argument, old: str, new: str) -> list[Edit]:
        """As little as can be: the numbers of a sequence, the last name of a qualified one. Comments stay."""
        (block, first, last, _), file = argument.place, self.passage.file
        words, wanted = block.words[first:last], tokenize(new)[0]
        numbers = [index for index in range(first, last) if literal(block.words[index]) is not None]
        pairs: list[tuple[int, str]] = []
        if wanted[1:2] == ["<"] and "<" in words and len(numbers) == words.count(",") + 1:
            if argument.slot.sequence:  # it keeps its length
                pairs = [(index, wanted[2]) for index in numbers if block.words[index] == tokenize(old)[0][2]]
            elif len(numbers) == len(wanted[2::2]):
                pairs = list(zip(numbers, wanted[2::2], strict=True))
        elif "::" in words and "::" in wanted and words[-1].isidentifier():
            pairs = [(last - 1, wanted[-1])]
        elif len(wanted) == 1 and len(numbers) == 1 and words[-1] in (">", "}") and literal(new) is not None:
            pairs = [(numbers[0], new)]
        elif len(wanted) > 2 and "::" in wanted and self.unit.lookup(wanted[-1], argument.place.scope):
            new = (
                wanted[-1]
                if getattr(self.unit.value(wanted[-1], argument.place.scope), "name", "") == wanted[-1]
                else new
            )
        if not pairs and isinstance(value := self.unit.at(argument.place), Named) and value.name == CONSTANT:
            new = self._constant(argument.place, new)
        if pairs:
            spans = [(block.positions[index] - file.base, block.words[index], text) for index, text in pairs]
            return [
                self._aligned(start, start + len(word), text) for start, word, text in spans if word != text
            ]
        return [
            self._aligned(argument.start, argument.end, new + _comments(file, argument.start, argument.end))
        ]

    def _constant(self, place: Place, new: str) -> str:
        """A value as a type: by an alias like the one that is there, if the file has one."""
        last = new.rpartition(":")[2]
        alias = re.sub(r"\d+$", last, place.block.words[place.start]) if last.isdigit() else last
        if self.unit.lookup(alias, place.scope) and spelled(self.unit.value(alias, place.scope)) == last:
            return alias
        return (
            f"std::integral_constant<decltype({new}), {new}>"
            if not last.isdigit()
            else f"ck_tile::number<{new}>"
        )

    def _aligned(self, start: int, end: int, new: str) -> Edit:
        """A column keeps its right edge where there is room."""
        gap = self.passage.file.original[self.passage.start : start]
        spare = len(gap) - len(gap.rstrip(" "))
        width = (
            max(1, spare + end - start - len(new))
            if spare > 1 and gap.rstrip(" ")[-1:] not in ("\n", "=")
            else spare
        )
        return Edit(start - spare, end, " " * width + new)


def _parameters(place: Place) -> list[object]:
    """The values of the template parameters that are named there."""
    words = [each for each in place.block.words[place.start : place.end] if each.isidentifier()]
    return [
        binding.value for binding in map(place.scope.local, words) if binding and not binding.declarations
    ]


def _comments(file: File, start: int, end: int) -> str:
    """What stands between the tokens of a passage, where that is more than space."""
    words, positions = tokenize(file.text[start:end], start)
    gaps = [
        file.original[at + len(word) : following]
        for word, at, following in zip(words, positions, [*positions][1:], strict=False)
    ]
    return "".join(each for each in gaps if each.strip())
