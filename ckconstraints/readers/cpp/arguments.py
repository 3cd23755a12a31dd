"""The configurations that one use of a template stands for."""

from collections.abc import Collection, Iterator
from itertools import product

from ...errors import InputError, quoted
from ...expr.nodes import Value
from ...model.parameter import Domain
from .resolve import Bindings, Open, Resolved, Scope
from .syntax import Use
from .templates import Slot, Template


class Arguments:
    """One use's arguments in one scope. Those that name no parameter of the list are resolved only once."""

    def __init__(self, found: Template, scope: Scope, use: Use, parameters: Collection[str]) -> None:
        self.template, self.scope, self.position = found, scope, use.start
        self.guessed: set[str] = set()
        self.settled: dict[str, Value] = {}
        self.dependent: list[tuple[Slot, str]] = []
        given, texts = use.arguments or [], dict[str, str]()
        for index, slot in enumerate(found.slots):
            default = str(slot.default)
            texts[slot.name] = text = given[index].text if index < len(given) else texts.get(default, default)
            if not slot.used:
                continue
            if not text.isdigit() and any(name in text for name in parameters):
                self.dependent.append((slot, text))
            else:
                self.settled[slot.meaning] = self._values(slot, text, {})[1][0]

    def _values(self, slot: Slot, text: str, bindings: Bindings) -> tuple[Resolved, Domain]:
        resolved = self.scope.resolve(text, self.position, bindings)
        try:
            if isinstance(resolved, str):
                return resolved, (self.template.value(slot, resolved),)
            if resolved is None:
                raise InputError("it is beyond aliases, constants and arithmetic")
            if not (values := self.template.every_value(slot)):
                raise InputError(
                    "it is a parameter of the list; lint it together with a file that instantiates the list"
                )
        except InputError as error:
            raise InputError(
                f"{slot.name} is {quoted(text)}, which cannot be resolved: {error.message}"
            ) from None
        self.guessed.update(slot.parameters)
        return resolved, values

    def configs(self, bindings: Bindings) -> Iterator[dict[str, Value]]:
        """One configuration, or one for each value of the parameters that are open."""
        choices: dict[object, Domain] = {}
        meanings = []
        for slot, text in self.dependent:
            resolved, values = self._values(slot, text, bindings)
            key = resolved if isinstance(resolved, Open) else slot.meaning
            choices[key] = values
            meanings.append((slot.meaning, list(choices).index(key)))
        for chosen in product(*choices.values()):
            yield self.template.config(self.settled | {meaning: chosen[index] for meaning, index in meanings})
