"""The configurations that one use of a kernel template stands for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from operator import getitem

from ...entries import Remark
from ...errors import InputError, quoted
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...terms import Effect
from .evaluate import UNKNOWN_PACK, Evaluator, Use
from .expressions import Node
from .headers import Headers, Signature
from .origins import Hop
from .scopes import Entity
from .templates import UNSAID, Slot, Template, signatures
from .values import Named, Unknown, named, number, spelled, unknown_from, unwrapped

ARGUMENTS_RULE = "template-arguments"
_TUPLES = ("Tuple", "tuple")
_SEQUENCES = ("S", "Seq", "Sequence", "sequence")


@dataclass
class Reading:
    """Configurations, or else a `problem`. `guessed` are the parameters that take each legal value."""

    template: Template | None = None
    configs: list[dict[str, Value]] = field(default_factory=list)
    guessed: frozenset[str] = frozenset()
    remarks: tuple[Remark, ...] = ()
    problem: Remark | None = None
    sources: Callable[[Evaluator, Use], Sequence[Hop | None]] | None = None


def unknown(message: str, rule: str = "unmodelled-entry") -> Reading:
    return Reading(problem=Remark(rule, Effect.UNKNOWN, message))


def refused(message: str) -> Reading:
    return Reading(problem=Remark(ARGUMENTS_RULE, Effect.COMPILE_ERROR, message))


class _Unreadable(Exception):
    """`wrong` is set if the value is of a kind that the argument cannot have."""

    def __init__(self, reason: str, wrong: bool = False) -> None:
        self.reason = reason
        self.wrong = wrong


class Meanings(dict[object, Value]):
    """What each C++ value means as one argument."""

    def __init__(self, template: Template, slot: Slot) -> None:
        self.template, self.slot = template, slot
        self.type = template.model.parameters[slot.parameters[0]].type

    def __missing__(self, value: object) -> Value:
        left_open = self.slot.how == "if_known" and isinstance(value, Unknown) and value.parameter
        self[value] = UNSAID if left_open else self._meaning(value)
        return self[value]

    def _meaning(self, value: object) -> Value:
        try:
            return self.template.value(self.slot, self._text(unwrapped(value)))
        except InputError as error:
            undeclared = isinstance(value, Named) and value.bare and self.type.kind == "int"
            raise _Unreadable(unknown_from(value).reason if undeclared else error.message) from None

    def _text(self, value: object) -> str:
        slot, kind = self.slot, self.type
        is_number = (
            kind.kind != "word"
            and not slot.sequence
            and slot.how != "count"
            and not self.template.has_readings(slot)
        )
        if isinstance(value, int):
            if kind.kind == "word" or slot.sequence:
                raise _Unreadable(
                    f"{'a sequence' if kind.shape or slot.sequence else 'a type or an enumerator'} belongs there",
                    True,
                )
            return str(int(value != 0) if kind.kind == "bool" else int(value))
        if isinstance(value, str):
            return value
        if not isinstance(value, Named):
            raise _Unreadable(unknown_from(value).reason)
        if is_number and value.number is not None:
            return str(value.number)
        items = value.arguments
        if items is not None and slot.how == "count":
            return str(len(items))
        if items is not None and value.name in _SEQUENCES:
            if not (kind.shape or slot.sequence or slot.how == "same"):
                raise _Unreadable(
                    f"{'a number' if is_number else 'a type or an enumerator'} belongs there", True
                )
            if None in (numbers := list(map(number, items))):
                raise _Unreadable(unknown_from(*items).reason)
            return "x".join(map(str, numbers))
        if (is_number or kind.shape) and (isinstance(value, Entity) or self.template.is_word(value.name)):
            raise _Unreadable(
                f"{'a sequence' if kind.shape else 'a number'} belongs there",
                not kind.shape or not getattr(value, "inner", None),
            )
        # The tensors of a tuple are loaded alike, so the first stands for them.
        return self._text(items[0]) if items and value.name in _TUPLES else value.name


class Binder:
    """Reads arguments by one signature. `new` are the indices of parameters that no known signature has."""

    def __init__(self, template: Template, new: Sequence[int] = (), header: str = "") -> None:
        self.template, self.new, self.header = template, new, header
        self.used = [index for index, slot in enumerate(template.slots) if slot.used]
        self._names = [template.slots[index].meaning for index in self.used]
        self._meanings = [Meanings(template, template.slots[index]) for index in self.used]
        earlier = {slot.name: index for index, slot in enumerate(template.slots)}
        self._defaults = [
            (earlier.get(str(slot.default)), _default(str(slot.default))) for slot in template.slots
        ]

    def fits(self, count: int) -> bool:
        return self.template.required <= count <= len(self.template.slots)

    def read(self, use: Use) -> Reading:
        values = list(use.arguments or ())
        for index, default in self._defaults[len(values) :]:
            values.append(values[index] if index is not None and index < len(values) else default)
        remarks = self._unmodelled(use, values) if self.new else ()
        try:
            try:
                meant = dict(
                    zip(
                        self._names,
                        map(getitem, self._meanings, map(values.__getitem__, self.used)),
                        strict=True,
                    )
                )
            except _Unreadable:
                return self._guessed(use, values, remarks)
            return Reading(self.template, [self.template.config(meant)], remarks=remarks)
        except InputError as error:
            return unknown(f"{error.message}.", "unresolved-argument")

    def _unmodelled(self, use: Use, values: list[object]) -> tuple[Remark, ...]:
        slots = self.template.slots
        return tuple(
            Remark(
                "unmodelled-entry",
                Effect.UNKNOWN,
                f"{slots[index].name} is {spelled(values[index])}, and that parameter of {use.name} is not modelled.",
            )
            for index in self.new
            if spelled(values[index]) != spelled(self._defaults[index][1]) or slots[index].default is None
        )

    def _guessed(self, use: Use, values: list[object], remarks: tuple[Remark, ...]) -> Reading:
        """One configuration for each value of the parameters that are open."""
        settled, choices, parameters, guessed, problems = {}, {}, {}, set[str](), []
        for index, meanings in zip(self.used, self._meanings, strict=True):
            slot, value = meanings.slot, values[index]
            try:
                settled[slot.meaning] = meanings[value]
            except _Unreadable as error:
                if (
                    isinstance(value, Unknown)
                    and value.parameter
                    and (domain := self.template.every_value(slot))
                ):
                    choices[value.parameter], parameters[slot.meaning] = domain, value.parameter
                    guessed.update(slot.parameters)
                    continue
                said = f"{slot.name} is {quoted(written(use, index) or spelled(value))}"
                if error.wrong:
                    return refused(f"{said}, but {error.reason}; is an argument missing, or one too many?")
                problems.append(f"{said}, which cannot be resolved: {error.reason}")
        if problems:
            return unknown(problems[0], "unresolved-argument")
        each_choice = [dict(zip(choices, chosen, strict=True)) for chosen in product(*choices.values())]
        configs = [
            self.template.config(settled | {name: each[open_] for name, open_ in parameters.items()})
            for each in each_choice
        ]
        return Reading(self.template, configs, frozenset(guessed), remarks)


def _default(text: str) -> object:
    return int(text) if text.isdigit() else {"true": 1, "false": 0}.get(text, named(text))


def written(use: Use, index: int) -> str:
    place = use.site.place(index)
    return (
        "".join(f"{each} " if each == "," else each for each in place.block.words[place.start : place.end])
        if place
        else ""
    )


class Arguments:
    """Binds a use's arguments by the checkout's own header if there is one, or else by the newest known signature that fits."""

    def __init__(self, catalog: Catalog, headers: Headers | None) -> None:
        self.catalog = catalog
        self.headers = headers
        self._binders = cache(self._signatures)
        self._needs_namesakes = cache(self._may_be_namesake)
        self._read: dict[tuple[str, tuple[object, ...] | None], Reading] = {}

    def read(self, use: Use, includes: frozenset[str]) -> Reading:
        """`includes` are the names of the files that the unit includes; they choose among templates of one name."""
        if (found := self._read.get(key := (use.name, use.arguments))) is None:
            found = self._reading(use, includes)
            if not found.problem:
                self._read[key] = found
        return found

    def _reading(self, use: Use, includes: frozenset[str]) -> Reading:
        namesakes = self._needs_namesakes(use.name, len(use.arguments or ()))
        found = self._bound(use, includes, namesakes)
        return self._bound(use, includes, True) if found.problem and not namesakes else found

    def _may_be_namesake(self, name: str, count: int) -> bool:
        """Another template of the same name has a model of its own, which need not be loaded for a line that is not for it."""
        usual = signatures(name, self.catalog, False)
        return bool(self.headers) or not any(each.required <= count <= len(each.slots) for each in usual)

    def _bound(self, use: Use, includes: frozenset[str], namesakes: bool) -> Reading:
        (binders, others), values = self._binders(use.name, namesakes), use.arguments or ()
        if not binders:
            return unknown(f"{use.name} is not modelled.")
        if Unknown in map(type, values) and (problem := _incomplete(use)):
            return problem
        if self.headers and (chosen := [each for each in binders if each.header in includes]):
            binders, others = chosen, [each for each in others if each[2] in includes]
        readings = []
        for binder in binders:
            if binder.fits(len(values)):
                readings.append(reading := binder.read(use))
                if not reading.problem:
                    return reading
        if any(least <= len(values) <= most for least, most, _ in others):
            return unknown(f"{use.name} with these {len(values)} arguments is not modelled.")
        if readings:
            return min(
                readings, key=lambda each: bool(each.problem and each.problem.effect != Effect.UNKNOWN)
            )
        if any(
            isinstance(each, Named) and each.bare and each.name.isupper() and len(each.name) > 7
            for each in values
        ):
            return unknown(
                f"{use.name} has {len(values)} arguments, and one may be a macro that stands for several",
                "unresolved-argument",
            )
        least, most = (
            min(each.template.required for each in binders),
            max(len(each.template.slots) for each in binders),
        )
        return refused(
            f"{use.name} takes {least if least == most else f'{least} to {most}'} template arguments, and this has {len(values)}."
        )

    def _signatures(self, name: str, namesakes: bool) -> tuple[list[Binder], list[tuple[int, int, str]]]:
        """The signatures that are modelled; and of the checkout's others, the fewest and most arguments, and the header."""
        known = signatures(name, self.catalog, namesakes)
        if not known or not (declared := self.headers.signatures(name) if self.headers else []):
            return [Binder(each) for each in known], []
        binders, rest = [], []
        nearest = [max(known, key=lambda each: _likeness(each, one)) for one in declared]
        for signature, like in zip(declared, nearest, strict=True):
            if any(
                other is like and _likeness(like, one) > _likeness(like, signature)
                for one, other in zip(declared, nearest, strict=True)
            ):
                parameters = signature.parameters
                rest.append(
                    (sum(default is None for _, default in parameters), len(parameters), signature.header)
                )
            else:
                binders.append(self._declared(signature, like, known))
        return binders, rest

    @staticmethod
    def _declared(signature: Signature, like: Template, known: list[Template]) -> Binder:
        """A name that the header has in place of a known one is taken to be that one, renamed."""
        ours = {slot.name: slot for each in [*known, like] for slot in each.slots}
        theirs, words, new = {name for name, _ in signature.parameters}, list[str](), []
        renamed: dict[str, str] = {}
        for index, (name, default) in enumerate(signature.parameters):
            before = (
                [slot.name for slot in like.slots].index(last) + 1
                if words and (last := words[-1].partition("=")[0]) in {slot.name for slot in like.slots}
                else 0
            )
            if name not in ours and not like.knows(name):
                if (
                    before < len(like.slots)
                    and like.slots[before].name not in theirs
                    and (like.slots[before].default is None) == (default is None)
                ):
                    renamed[name] = like.slots[before].name
                    name = renamed[name]
                else:
                    new.append(index)
            default = (
                (ours[name].default or "?" if name in ours else "?")
                if default == "?"
                else renamed.get(str(default), default)
            )
            words.append(name if default is None else f"{name}={default}")
        return Binder(like.declared_as(" ".join(words)), new, signature.header)


def _incomplete(use: Use) -> Reading | None:
    """Why its arguments cannot even be counted."""
    if any(isinstance(each, Unknown) and each.parameter == UNKNOWN_PACK for each in use.arguments or ()):
        return unknown(
            f"A pack among the arguments of {use.name} has no values; lint it together with a file that instantiates it",
            "unresolved-argument",
        )
    for node in use.site.node.parts[2]:
        if isinstance(node, Node) and node.kind in ("missing", "glued"):
            text = " ".join(node.block.words[node.start : node.end])
            return refused(
                f"A comma is missing in {quoted(text)}." if text else f"An argument of {use.name} is empty."
            )
    return None


def _likeness(template: Template, signature: Signature) -> int:
    return -len({slot.name for slot in template.slots} ^ {name for name, _ in signature.parameters})
