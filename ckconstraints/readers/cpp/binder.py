"""The configurations that one use of a kernel template stands for."""

from collections.abc import Callable, Sequence
from itertools import product
from operator import getitem, itemgetter
from typing import NamedTuple

from ...entries import Remark
from ...errors import InputError, quoted
from ...expr.nodes import Value
from ...terms import Effect
from .evaluate import UNKNOWN_PACK, Evaluator, Use
from .origins import Hop
from .scopes import Entity
from .templates import COUNTED, UNSAID, Slot, Template
from .values import Named, Unknown, named, number, spelled, unknown_from, unwrapped

ARGUMENTS_RULE = "template-arguments"
_TUPLES = ("Tuple", "tuple")
_SEQUENCES = ("S", "Seq", "Sequence", "sequence")


class Reading(NamedTuple):
    """Configurations, or else a `problem`. `guessed` are the parameters that take each legal value.

    Each configuration is `shared` with one of `variants`. Readings reuse these, so they are not to be changed.
    """

    template: Template | None = None
    variants: Sequence[dict[str, Value]] = ()
    guessed: frozenset[str] = frozenset()
    remarks: tuple[Remark, ...] = ()
    problem: Remark | None = None
    sources: Callable[[Evaluator, Use], Sequence[Hop | None]] | None = None
    shared: dict[str, Value] = {}  # noqa: RUF012 - it is never changed

    @property
    def configs(self) -> list[dict[str, Value]]:
        return [self.shared | each for each in self.variants]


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
        found = (
            UNSAID if left_open else self._count(value) if self.slot.how == COUNTED else self._meaning(value)
        )
        return self.setdefault(value, found)

    def _count(self, value: object) -> Value:
        items = value.arguments if isinstance(value, Named) and value.name in _TUPLES + _SEQUENCES else None
        if items is None or any(
            isinstance(each, Unknown) and each.parameter == UNKNOWN_PACK for each in items
        ):
            return UNSAID
        only = self.slot.by.split()
        return sum(not only or getattr(each, "name", "") in only for each in items)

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
    """Reads arguments by one signature. `new` are the indices of parameters that no known signature has.

    The instantiations of a line have the same numbers, and the lines of a list the same words. So those are read apart.
    """

    def __init__(self, template: Template, new: Sequence[int] = (), header: str = "") -> None:
        self.template, self.new, self.header = template, new, header
        earlier = {slot.name: index for index, slot in enumerate(template.slots)}
        self._defaults = [
            (earlier.get(str(slot.default)), _default(str(slot.default))) for slot in template.slots
        ]
        parameters = template.model.parameters
        numbers = {name for name, each in parameters.items() if each.is_tunable_number}
        for slot in template.slots:
            if not numbers.issuperset(tied := {*slot.parameters, *parameters.keys() & {slot.by}}):
                numbers = numbers if numbers.isdisjoint(tied) else set()
        self._whole = _Part(template, set(parameters))
        self._numbers, self._words = _Part(template, numbers), _Part(template, parameters.keys() - numbers)

    def fits(self, count: int) -> bool:
        return self.template.required <= count <= len(self.template.slots)

    def read(self, use: Use) -> Reading:
        values = list(use.arguments or ())
        for index, default in self._defaults[len(values) :]:
            values.append(values[index] if index is not None and index < len(values) else default)
        remarks = self._unmodelled(use, values) if self.new else ()
        numbers, words = self._numbers.read(use, values), self._words.read(use, values)
        if numbers.problem or words.problem or numbers.guessed:
            found = self._whole.read(use, values)
            return found if found.problem else found._replace(remarks=remarks)
        return Reading(self.template, words.variants, words.guessed, remarks, None, None, numbers.variants[0])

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


class _Part:
    """Reads the arguments that set some of the model's parameters."""

    def __init__(self, template: Template, names: set[str]) -> None:
        self.template = template
        self._fixed = {name: value for name, value in template.fixed.items() if name in names}
        own = [(index, slot) for index, slot in template.read if not names.isdisjoint(slot.parameters)]
        self._used, self._names = [index for index, _ in own], [slot.meaning for _, slot in own]
        self._meanings = [Meanings(template, slot) for _, slot in own]
        self._own = (
            itemgetter(*self._used) if self._used[1:] else lambda row: (*map(row.__getitem__, self._used),)
        )
        self._read: dict[tuple[object, ...], Reading] = {}

    def read(self, use: Use, values: list[object]) -> Reading:
        if (found := self._read.get(own := self._own(values))) is None:
            try:
                found = self._plain(own) or self._guessed(use, values)
            except InputError as error:
                found = unknown(f"{error.message}.", "unresolved-argument")
            if not found.problem:
                self._read[own] = found
        return found

    def _plain(self, own: tuple[object, ...]) -> Reading | None:
        try:
            meant = dict(zip(self._names, map(getitem, self._meanings, own), strict=True))
        except _Unreadable:
            return None
        return Reading(self.template, [self.template.config(meant, self._fixed)])

    def _guessed(self, use: Use, values: list[object]) -> Reading:
        """One configuration for each value of the parameters that are open."""
        settled, choices, parameters, guessed, problems = {}, {}, {}, set[str](), []
        for index, meanings in zip(self._used, self._meanings, strict=True):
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
            self.template.config(
                settled | {name: each[open_] for name, open_ in parameters.items()}, self._fixed
            )
            for each in each_choice
        ]
        return Reading(self.template, configs, frozenset(guessed))


def _default(text: str) -> object:
    return int(text) if text.isdigit() else {"true": 1, "false": 0}.get(text, named(text))


def written(use: Use, index: int) -> str:
    place = use.site.place(index)
    return (
        "".join(f"{each} " if each == "," else each for each in place.block.words[place.start : place.end])
        if place
        else ""
    )
