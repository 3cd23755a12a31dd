"""A CK Tile kernel from its resolved type. models/formats/tile_types.yaml says what each argument means."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from ..engines.compiled import checker
from ..entries import InstanceEntry, Remark, UnmodelledEntry
from ..errors import InputError
from ..expr.fold import evaluate
from ..expr.nodes import Value, spell
from ..expr.parse import parse
from ..model.catalog import Catalog
from ..model.model import Model, parse_pairs
from ..terms import Effect

FORMAT = "formats/tile_types"
_TOKEN = re.compile(r"[<>,]|[^<>,]+")
_DEEPEST = 64
UNRESOLVED = "?"
"""The name of an argument whose value is not known."""
Path = tuple[int, ...]
"""Which argument of which argument."""


class Type(NamedTuple):
    """A name without its namespace, or a number, with any template arguments."""

    name: str
    arguments: tuple["Type", ...] = ()


def parse_type(text: str) -> Type:
    """From text whose brackets match."""
    stack: list[list[Type]] = [[]]
    for token in filter(None, map(str.strip, _TOKEN.findall(text))):
        if token == "<" and stack[-1] and len(stack) < _DEEPEST:
            stack.append([])
        elif token == ">" and stack[1:]:
            arguments = tuple(stack.pop())
            stack[-1][-1] = stack[-1][-1]._replace(arguments=arguments)
        elif token in "<>":
            raise InputError("this type's brackets do not match, or are nested too deeply")
        elif token != "," and not token.startswith("::"):
            stack[-1].append(Type(token.rpartition("::")[2]))
    return stack[0][0]


def is_tile_type(name: str, catalog: Catalog) -> bool:
    return (name, 1) in catalog.fragment(FORMAT).tables["templates"].rows


class _Fields:
    """What a type says. `doubts` are its parts that could not be read."""

    def __init__(self, form: Model) -> None:
        self.form = form
        self.values: dict[str, str] = {}
        self.doubts: list[str] = []
        self.paths: list[tuple[str, Path]] = []
        self.unresolved: list[str] = []

    def take(self, whole: Type, path: Path = ()) -> None:
        rows = [row for (name, _), row in self.form.tables["templates"].rows.items() if name == whole.name]
        for row in rows:
            self.values = parse_pairs(str(row["fixed"]).replace("=false", "=0").split()) | self.values
            if (bound := self._bind(str(row["arguments"]).split(), whole.arguments)) is not None:
                for field, argument, step in bound:
                    self._set(field, argument, whole.name, path + step)
                return
        self.doubts.append(f"these arguments of {whole.name}" if rows else whole.name)

    def _bind(self, slots: list[str], arguments: tuple[Type, ...]) -> list[tuple[str, Type, Path]] | None:
        if not sum("=" not in each for each in slots) <= len(arguments) <= len(slots):
            return None
        bound: list[tuple[str, Type, Path]] = []
        for index, (field, _, default) in enumerate(each.partition("=") for each in slots):
            argument = arguments[index] if index < len(arguments) else Type(default)
            names = field.split(",")
            if names[1:] and len(names) != len(argument.arguments):
                return None
            if field != "_" and argument.name:
                inner = [
                    (name, each, (index, at))
                    for at, (name, each) in enumerate(zip(names, argument.arguments, strict=False))
                ]
                bound += inner if names[1:] else [(field, argument, (index,))]
        return bound

    def word(self, text: str) -> str:
        return str(self.form.tables["words"].rows.get((text,), {}).get("value", text))

    def _set(self, field: str, argument: Type, owner: str, path: Path) -> None:
        if field == "*":
            self.take(argument, path)
            return
        if argument.name == UNRESOLVED:
            self.unresolved.append(field)
            return
        self.paths.append((field, path))
        while argument.arguments:  # a tuple of one, or a group's shape, which ends with its length along K
            argument = (
                argument.arguments[-1]
                if argument.name != "tuple" or not argument.arguments[1:]
                else Type(argument.name)
            )
        word = argument.name.lower()
        word = self.word({"true": "1", "false": "0"}.get(word, word))
        if row := self.form.tables["meanings"].rows.get((field, word)):
            self.values |= parse_pairs(str(row["fields"]).split())
        elif self.values.setdefault(field, word) != word:
            self.doubts.append(f"{field}={word} in {owner}, beside {field}={self.values[field]} elsewhere")


def tile_paths(whole: Type, catalog: Catalog) -> list[tuple[str, Path]]:
    """Each place in the type at which a field is given."""
    fields = _Fields(catalog.fragment(FORMAT))
    fields.take(whole)
    return fields.paths


def read_tile_type(whole: Type, catalog: Catalog, strict: bool = True) -> InstanceEntry | UnmodelledEntry:
    """A kernel that is not quite the model's is unknown. If not `strict`, its faults are still told, with a remark."""
    fields = _Fields(form := catalog.fragment(FORMAT))
    fields.take(whole)
    values, doubts = fields.values, fields.doubts
    if "model" not in values:
        return UnmodelledEntry(f"{whole.name} is not modelled.", template=whole.name)
    model, config, others = catalog.model(values.pop("model")), dict[str, Value](), {}
    letters: dict[str, str] = defaultdict(str)
    for name in sorted(each for each in values if "." in each):
        letters[name.partition(".")[0]] += values.pop(name)
    values = {name: fields.word(each) for name, each in letters.items()} | values
    doubts += [
        f"{name}={UNRESOLVED}"
        for name in dict.fromkeys(fields.unresolved)
        if name.partition(".")[0] not in values
    ]
    for name, word in values.items():
        if name not in model.parameters:
            others[name] = word
            continue
        try:
            config[name] = model.parameters[name].read(word)
        except InputError:
            doubts.append(f"{name}={word}")
    known = checker.run(model, config).known()
    doubts += [
        f"{name}={word}" for name, word in others.items() if not _is_assumed(name, word, model, known, form)
    ]
    reason = f"Not modelled: {'; '.join(doubts)}."
    if doubts and (strict or not config):
        return UnmodelledEntry(reason, template=whole.name)
    return InstanceEntry(
        model, config, remarks=[Remark("unmodelled-entry", Effect.UNKNOWN, reason)] if doubts else ()
    )


def _is_assumed(field: str, word: str, model: Model, known: dict[str, Value], form: Model) -> bool:
    rows = form.tables["assumed"].rows
    if not (row := rows.get((field, model.name)) or rows.get((field, "any"))) or not re.fullmatch(
        r"\w{1,80}", word
    ):
        return False
    quoted = f"'{spell(model.parameters['dtype'].spellings.get(word, word))}'"
    for text in {"0": ["0", "false"], "1": ["1", "true"]}.get(word, [word if word.isdigit() else quoted]):
        with suppress(InputError):  # 0 and 1 are numbers or truth values, whichever the expression takes
            return evaluate(parse(str(row["holds"]).replace("$", text), model, "bool"), known) is True
    return False
