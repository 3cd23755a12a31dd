"""The names of generated kernels and of their files, alone or in a list."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ...entries import Case, Edit, Entry, InstanceEntry, NotAList, Span, Spans, UnmodelledEntry, edited
from ...errors import InputError, quoted
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...model.model import Model
from ...model.parameter import Domain
from .generator import heirs, listed, rows, targets

_NAME = re.compile(r"(?<![\w-])fmha_(?:fwd|bwd|batch)[\w-]{0,400}+(?![^\s,;\"']*/)", re.IGNORECASE)
_NUMBERS = re.compile(r"([a-z]+)(-?[0-9]{1,9}(?:x[0-9]{1,9})*)")
_IS_KERNEL = re.compile(r"_d\d+_\w*?_b\d+[x_]|_h\d+x\d+_")
_LONGEST_WORD = 5
"""In parts between underscores."""

Meaning = dict[str, Domain]
"""The values that a word allows each parameter."""


class _Numbers(NamedTuple):
    letter: str
    optional: bool
    parameters: list[str]


class Grammar:
    """The words of one model's names."""

    def __init__(self, model: Model, catalog: Catalog) -> None:
        row = rows(catalog, "kernels")[model.name,]
        self.model = model
        self.said = str(row["said"]).split()
        self.numbers = [
            _Numbers(letter.rstrip("?"), letter.endswith("?"), names.split(","))
            for letter, names in (each.split(":") for each in str(row["numbers"]).split())
        ]
        self.pads = dict(each.split(":") for each in str(row["pads"]).split())
        self.words: dict[str, Meaning] = {word: {} for word in listed(catalog, "idle_words")}
        for (word, name), cells in rows(catalog, "words").items():
            if name in model.parameters:
                spellings = model.parameters[str(name)].spellings
                if values := [
                    spellings[each] for each in str(cells["values"]).split(",") if each in spellings
                ]:
                    self.words[str(word)] = {str(name): tuple(values)}
        for name, parameter in model.parameters.items():
            if parameter.type.kind == "bool" and name not in self.pads.values():
                self.words |= {name: {name: (True,)}, f"n{name}": {name: (False,)}}
            elif name in listed(catalog, "worded"):
                self.words |= {str(each): {name: (each,)} for each in parameter.legal if each != "no"}
        for pads in product(*(model.parameters[name].legal for name in self.pads.values())):
            letters = [
                key + ("" if pad is True else str(pad))
                for key, pad in zip(self.pads, pads, strict=True)
                if pad
            ]
            meaning: Meaning = {name: (pad,) for name, pad in zip(self.pads.values(), pads, strict=True)}
            self.words["p" + "".join(letters) if letters else "npad"] = meaning

    def respelled(self, meaning: Meaning, config: Mapping[str, Value]) -> str:
        """The word that takes the place of one with this meaning."""
        return next(
            word
            for word, other in self.words.items()
            if other.keys() == meaning.keys()
            and all(
                config[name] in values and (len(values) > 1) == (len(meaning[name]) > 1)
                for name, values in other.items()
            )
        )


@lru_cache(maxsize=64)
def _grammar(model: str, catalog: Catalog) -> Grammar:
    return Grammar(catalog.shipped(model), catalog)


@dataclass
class Name:
    """Where a name's values stand in it. `start` is its offset in its file."""

    grammar: Grammar
    text: str
    start: int
    numbers: dict[str, Span]
    words: list[tuple[Span, Meaning]]

    def spans(self) -> Spans:
        found = {name: span for span, meaning in self.words[::-1] for name in meaning} | self.numbers
        return {name: [(self.start + start, self.start + end)] for name, (start, end) in found.items()}

    def changeable(self) -> set[str]:
        return set(self.spans())

    def _edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> Iterator[Edit]:
        for name in changes.keys() & self.numbers.keys():
            yield Edit(*self.numbers[name], str(changes[name]))
        for span, meaning in self.words:
            if any(changes[name] not in meaning[name] for name in changes.keys() & meaning.keys()):
                yield Edit(*span, self.grammar.respelled(meaning, {**config, **changes}))

    def edits(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> list[Edit]:
        return [Edit(self.start + a, self.start + b, text) for a, b, text in self._edits(config, changes)]

    def arguments(self) -> dict[str, str]:
        return {}

    def signature(self) -> str:
        return self.text

    def rewritten(self, config: Mapping[str, Value], changes: Mapping[str, Value]) -> str:
        return edited(self.text, self._edits(config, changes))


def read_name(text: str, catalog: Catalog, start: int = 0) -> InstanceEntry | UnmodelledEntry:
    """`text` is the name alone, with no folder and no suffix."""
    text = text.lower()
    if not (head := re.match(r"(\w+?)_(d[0-9]{1,9})_([a-z0-9]+)(?:_|$)", text)):
        if re.search(r"_h\d+x\d+_", text):
            return UnmodelledEntry("The dispatcher's name of an attention kernel does not hold its tile.")
        raise InputError(
            f"{quoted(text)} is no attention kernel's name, which starts like fmha_fwd_d128_fp16"
        )
    if (head[1],) not in rows(catalog, "kernels"):
        return UnmodelledEntry(f"The attention kernel {head[1]} is not modelled.", template=head[1])
    name = Name(_grammar(head[1], catalog), text, start, {}, [])
    model, built_for, end = name.grammar.model, None, len(text)
    if (family := text.rpartition("_")[2]) in listed(catalog, "families"):
        wide = model.name in str(rows(catalog, "families")[family,]["wide"]).split()
        families = heirs(family, catalog) if wide else [family]
        built_for = frozenset().union(*(targets(each, catalog) for each in families))
        end -= len(family) + 1
    parts = [each for each in re.finditer(r"[^_]+", text[:end]) if each.start() >= head.start(2)]
    if strange := _place(name, [parts[0], *parts[2:]]):
        reason = f"The word {quoted(strange)} in this name of {model.name} is not modelled."
        return UnmodelledEntry(reason, targets=built_for, template=model.name)
    config = model.read({"dtype": head[3]} | {key: text[a:b] for key, (a, b) in name.numbers.items()})
    for (a, b), meaning in sorted(name.words, key=lambda word: sum(map(len, word[1].values()))):
        for key, values in meaning.items():
            if config.setdefault(key, values[0]) not in values:
                raise InputError(f"{quoted(text[a:b])} contradicts the name's {key}, {config[key]}")
    if lacking := [key for key in name.grammar.said if key not in config]:
        raise InputError(f"the name {quoted(text)} does not say its {lacking[0]}; is it cut off?")
    config = model.read(dict.fromkeys(name.grammar.pads.values(), "0")) | config
    cases = [Case({}, built_for)] if built_for else []
    return InstanceEntry(model, config, cases=cases, written=name, identity=(text,))


def _place(name: Name, parts: list[re.Match[str]]) -> str:
    """Note where each word stands. The first that the grammar lacks is returned."""
    grammar, waiting, index, strange = name.grammar, list(name.grammar.numbers), 0, ""
    while index < len(parts):
        part = parts[index]
        spans = [(part.start(), each.end()) for each in parts[index : index + _LONGEST_WORD]]
        known = [span for span in spans if name.text[slice(*span)] in grammar.words]
        index += spans.index(known[-1]) + 1 if known else 1
        numbers = _NUMBERS.fullmatch(part[0])
        if known:
            name.words.append((known[-1], grammar.words[name.text[slice(*known[-1])]]))
        elif numbers and (group := next((each for each in waiting if each.letter == numbers[1]), None)):
            waiting.remove(group)
            found = list(re.finditer(r"-?[0-9]+", part[0]))
            if len(found) != len(group.parameters):
                raise InputError(
                    f"{quoted(part[0])} must have a number for each of {', '.join(group.parameters)}"
                )
            for key, each in zip(group.parameters, found, strict=True):
                if key != "_":
                    name.numbers[key] = (part.start() + each.start(), part.start() + each.end())
        else:
            strange = strange or part[0]
    if lacking := [each for each in waiting if not each.optional]:
        raise InputError(
            f"the name {quoted(name.text)} does not give {', '.join(lacking[0].parameters)}; is it cut off?"
        )
    return strange


def _holds_kernel(name: str) -> bool:
    return _IS_KERNEL.search(name.lower()) is not None


def read_pasted(text: str, catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    """A target that the name ends in need not be given again."""
    if not (match := _NAME.search(text)) or not _holds_kernel(match[0]):
        raise NotAList("this is no attention kernel's name")
    entry = read_name(match[0], catalog)
    if isinstance(entry, InstanceEntry) and entry.cases and len(only := entry.cases[0].targets or ()) == 1:
        entry.config["arch"] = min(only)
    return entry


def read_list(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """Names or paths, one or more to a line. The dispatchers' files, which end in `_api`, hold no kernel."""
    if not any(_holds_kernel(each[0]) for each in _NAME.finditer(text)):
        raise NotAList("no attention kernel is named here", path, 1)
    start, in_title, lines = 0, True, text.split("\n")
    if len(lines) > 1 and lines[-1] and lines[-2].endswith(".cpp") and "." not in Path(lines[-1]).name[:-3]:
        yield InputError(
            "the last name lacks the .cpp that the one before has; is it cut off?", path, len(lines)
        )
        lines.pop()
    for line, row in enumerate(lines, 1):
        names = list(_NAME.finditer(row, 0, len(row.partition("#")[0])))
        in_title = in_title and not names
        if not names and not in_title and row.partition("#")[0].strip(" \t|,;\xa0"):
            yield InputError(f"{quoted(row.strip())} is no attention kernel's name", path, line)
        for match in [each for each in names if not each[0].lower().endswith("_api")]:
            try:
                entry = read_name(match[0], catalog, start + match.start())
                entry.path, entry.line = path, line
                yield entry
            except InputError as error:
                yield error.at(path, line)
        start += len(row) + 1
