"""Patterns for kernel names, as models/formats/kernel_names.yaml writes them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from ..engines.compiled import checker
from ..entries import Span
from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Value, spell
from ..model.catalog import Catalog
from ..model.model import Model, parse_pairs
from ..model.parameter import Parameter

FORMAT = "formats/kernel_names"
_STEP = re.compile(r"\[[^\[\]]*\]|\{[\w.]+\}|[^\[\]{}]+|.")
_MOST_NESTED = 8


class NewerValue(Exception):
    """A name holds a value that upstream has added and the model lacks. It holds the parameter and the value."""


def is_newer(form: Model, parameter: Parameter, text: str) -> bool:
    row = form.tables["newer_values"].rows.get((parameter.name,))
    return bool(
        row and text.lower() not in parameter.spellings and re.fullmatch(str(row["pattern"]), text.lower())
    )


def passed_on(fields: Mapping[str, object], model: Model, form: Model) -> dict[str, Value]:
    """A configuration from fields, of which some may be the format's own parameters."""
    own = {name: fields[name] for name in fields.keys() & form.parameters.keys() - model.parameters.keys()}
    if not own:
        return model.read(fields)
    known = checker.run(form, form.read(own)).known()
    derived = {name: known.get(name) for name in form.derived if name in model.parameters}
    return model.read(derived | {name: value for name, value in fields.items() if name not in own})


class Pattern:
    """Its `steps` are its literals, fields and optional parts, each with its regular expression."""

    def __init__(self, text: str, model: Model, form: Model) -> None:
        self.model, self.form = model, form
        self.text = self._expanded(text)
        self.fields: list[tuple[Parameter, Mapping[str, Value]]] = []
        self.steps = list(self._steps(self.text))
        self.regex = re.compile("".join(regex for _, regex in self.steps), re.IGNORECASE | re.ASCII)

    def _expanded(self, text: str) -> str:
        pieces = {str(name): str(row["pattern"]) for (name,), row in self.form.tables["pieces"].rows.items()}
        names = re.compile("@(" + "|".join(map(re.escape, sorted(pieces, key=len)[::-1])) + ")")
        for _ in range(_MOST_NESTED):
            text = names.sub(lambda match: pieces[match[1]], text[:4000])
        if "@" in text:
            raise InputError(f"the pattern {quoted(text)} names no piece after @, or pieces hold each other")
        return text

    def _steps(self, text: str) -> Iterator[tuple[str, str]]:
        for match in _STEP.finditer(text):
            step = match[0]
            if step in "[]{}":
                raise InputError(f"the pattern {quoted(self.text)} has an unmatched or nested {step}")
            if step[0] == "[":
                yield step, f"(?:{''.join(regex for _, regex in self._steps(step[1:-1]))})?"
            elif step[0] == "{":
                ends = not re.match(r"[A-Za-z0-9{]", text[match.end() :])
                yield step, f"({self._field(step[1:-1])})" + "(?![a-z0-9])" * ends
            else:
                yield step, r"[\s,;]+".join(map(re.escape, step.split(" ")))

    def _field(self, text: str) -> str:
        parameter, words = self._words(text)
        self.fields.append((parameter, words))
        if not words:
            return r"\d+(?:x\d+)*" if parameter.type.shape else r"\d+"
        newer = self.form.tables["newer_values"].rows.get((parameter.name,), {}).values()
        return "|".join([*map(re.escape, sorted(words, key=len)[::-1]), *map(str, newer)])

    def _words(self, text: str) -> tuple[Parameter, Mapping[str, Value]]:
        name, _, column = text.partition(".")
        own = name in self.form.parameters and name not in self.model.parameters
        parameter = (self.form if own else self.model).parameter(name)
        if not column:
            return parameter, {} if parameter.type.shape else parameter.spellings
        if not (table := parameter.type.table) or column not in table.columns:
            raise unknown_name(f"column of {name}", column, table.columns if table else ())
        return parameter, {spell(row[column]).lower(): key[0] for key, row in table.rows.items()}

    def _found(self, match: re.Match[str]) -> Iterator[tuple[int, Parameter, Mapping[str, Value]]]:
        return ((index, *field) for index, field in enumerate(self.fields, 1) if match[index] is not None)

    def values(self, match: re.Match[str]) -> dict[str, Value]:
        config: dict[str, Value] = {}
        for index, parameter, words in self._found(match):
            text = match[index].lower()
            if words and text not in words:
                raise NewerValue(parameter.name, text)
            value = words[text] if words else parameter.read(text)
            if config.setdefault(parameter.name, value) != value:
                raise InputError(
                    f"{parameter.name} is both {spell(config[parameter.name])} and {spell(value)}"
                )
        return config

    def spans(self, match: re.Match[str], offset: int) -> Iterator[tuple[str, Span]]:
        for index, parameter, _ in self._found(match):
            yield parameter.name, (offset + match.start(index), offset + match.end(index))

    @cached_property
    def _starts(self) -> list[re.Pattern[str]]:
        regexes = [regex for _, regex in self.steps]
        return [re.compile("".join(regexes[: end + 1]), self.regex.flags) for end in range(len(regexes))]

    def starts(self, text: str) -> bool:
        """Whether the text starts as this pattern must."""
        first = next((index for index, (step, _) in enumerate(self.steps) if step[0] != "["), 0)
        return self._starts[first].match(text) is not None

    def objection(self, text: str) -> tuple[int, InputError]:
        """How far a text fits, and what is wrong there."""
        end = 0
        for (step, _), start in zip(self.steps, self._starts, strict=True):
            if match := start.match(text):
                end = match.end()
                continue
            rest = text[end:]
            if not rest.strip("_"):
                return end, InputError(f"{quoted(text)} ends before {step}; is it cut off?")
            if step[0] == "{" and (words := self._words(step[1:-1]))[1]:
                word = rest.split("_")[0]
                if words[0].type.kind == "bool":
                    return end, InputError(f"{words[0].name} must be true or false, not {quoted(word)}")
                return end, unknown_name(words[0].name, word, words[1])
            return end, InputError(f"expected {step} at {quoted(rest)}")
        return end, InputError(
            f"{quoted(text[end:])} is left over after {quoted(text[:end])}; is it cut off?"
        )


class Grammar:
    """A row of `names`."""

    def __init__(self, pattern: str, row: Mapping[str, Value], form: Model, catalog: Catalog) -> None:
        self.form, self.model = form, catalog.model(str(row["model"]))
        self.whole = bool(row["whole"])
        self.fixed = self.model.read(parse_pairs(str(row["fixed"]).split()))
        self.name = Pattern(pattern, self.model, form)
        self.cells = [Pattern(each, self.model, form) for each in str(row["cells"]).split("|") if each]

    def config(self, matches: list[re.Match[str]]) -> dict[str, Value]:
        """From the matches of the name and of any cells. The build reads the cells, so they must agree with the name."""
        named, listed = self.name.values(matches[0]), dict[str, Value]()
        for cell, match in zip(self.cells, matches[1:], strict=False):
            listed |= cell.values(match)
        for name in [each.name for cell in self.cells for each, _ in cell.fields] if listed else ():
            if name in named and name not in listed and self.model.parameters[name].type.kind == "bool":
                if self._written(name, named):
                    raise InputError(f"the columns lack {name}; is the line cut off?")
            elif name in named and listed.get(name, named[name]) != named[name]:
                raise InputError(
                    f"the name has {name}={spell(named[name])}, but its columns have {spell(listed[name])}"
                )
        return passed_on(self.fixed | named | listed, self.model, self.form)

    def _written(self, name: str, config: Mapping[str, Value]) -> bool:
        """Whether a list of this variant has the field in its cells."""
        rows = self.form.tables["list_lines"].rows
        row = rows.get((self.model.name, (self.fixed | dict(config)).get("variant", "")))
        return not row or f"{{{name}}}" in f"{row['tile']}{row['traits']}".lower()

    def spans(self, matches: list[re.Match[str]], offset: int) -> dict[str, list[Span]]:
        found = defaultdict(list)
        for pattern, match in zip([self.name, *self.cells], matches, strict=False):
            for name, span in pattern.spans(match, offset):
                found[name].append(span)
        return found


class Grammars:
    """A row's model is loaded only for a text that holds the row's first word."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self.form = catalog, catalog.fragment(FORMAT)
        self._built: dict[str, Grammar] = {}
        self._rows = {str(pattern): row for (pattern,), row in self.form.tables["names"].rows.items()}
        self._firsts = {
            each: re.split(r"[\[{@ ]", re.sub(r"^(\[.*?\])*", "", each))[0].lower() for each in self._rows
        }

    def fitting(self, text: str) -> Iterator[Grammar]:
        lower = text.lower()
        for pattern, first in self._firsts.items():
            if first in lower:
                if pattern not in self._built:
                    try:
                        self._built[pattern] = Grammar(pattern, self._rows[pattern], self.form, self.catalog)
                    except InputError as error:
                        raise InputError(f"in {FORMAT}, {quoted(pattern)}: {error.message}") from None
                yield self._built[pattern]


@lru_cache(maxsize=16)
def grammars(catalog: Catalog) -> Grammars:
    return Grammars(catalog)
