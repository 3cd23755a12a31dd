"""From the fields that aiter writes for a kernel to the instance that its C++ wrapper builds."""

import re
from collections.abc import Mapping
from functools import lru_cache

from ...engines.compiled import checker
from ...engines.compiled.codegen import UNDEFINED
from ...entries import Case, InstanceEntry, Remark, UnmodelledEntry
from ...errors import InputError
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...model.model import parse_pairs
from ...terms import Effect

FORMAT = "formats/aiter"
_PART = re.compile(r"(\w+)_(\d)")

Config = dict[str, Value]


def rows(catalog: Catalog, table: str) -> Mapping[tuple[Value, ...], Mapping[str, Value]]:
    return catalog.fragment(FORMAT).tables[table].rows


def pairs(text: Value) -> dict[str, object]:
    return dict(parse_pairs(str(text).split()))


def word(text: str, catalog: Catalog) -> str:
    """One of PyTorch's or aiter's names for a type or a scaling, as the models spell it."""
    row = rows(catalog, "words").get((text.lower(),))
    return str(row["meaning"]) if row else text


@lru_cache(maxsize=256)
def targets_like(pattern: str, catalog: Catalog) -> frozenset[str]:
    known = catalog.fragment(FORMAT).tables["targets"].rows
    return frozenset(str(name) for (name,) in known if re.fullmatch(pattern, str(name)))


class Family:
    """A wrapper's file, `form`, and the model of the kernel that it wraps."""

    def __init__(self, name: str, catalog: Catalog) -> None:
        self.name, self.row = name, rows(catalog, "families")[name,]
        self.model = catalog.shipped(str(self.row["model"]))
        self.form = form = catalog.fragment(f"{FORMAT}/{self.row['wrapper']}")
        self.constants: dict[str, object] = {}
        for (text,) in form.tables["constants"].rows if "constants" in form.tables else ():
            self.constants |= pairs(text)
        self.constants |= pairs(self.row["fixed"])
        self.meanings = {
            str(key[0]): str(row["parameter"]) for key, row in form.tables["fields"].rows.items()
        }
        self.shapes: dict[str, list[str]] = {}
        """The shapes that the form derives length by length, as `NAME_0`, `NAME_1` and so on."""
        for part in sorted(form.derived):
            if (match := _PART.fullmatch(part)) and match[1] in self.model.parameters:
                self.shapes.setdefault(match[1], []).append(part)
        inputs = {name: form.inputs(each.expr) for name, each in form.derived.items()}
        self.feeding = frozenset().union(*[each for each in inputs.values() if each.isdisjoint(form.problem)])
        """The fields that others are derived from, so that they cannot change alone."""
        self.by_problem = [
            name
            for name in self.model.parameters
            if name in form.problem or not inputs.get(name, frozenset()).isdisjoint(form.problem)
        ]

    def given(self, fields: Mapping[str, object]) -> Config:
        """The fields that the form uses."""
        whole = self.constants | dict(fields)
        return self.form.read({name: whole[name] for name in whole if name in self.form.parameters})

    def config(self, fields: Mapping[str, object]) -> Config | UnmodelledEntry:
        outcome = checker.run(self.form, self.given(fields))
        known = outcome.known()
        if unknown := [rule for rule in outcome.broken if rule.effect == Effect.UNKNOWN]:
            return UnmodelledEntry(unknown[0].message.render(known), template=f"aiter {self.name}")
        whole: dict[str, object] = {**self.constants, **fields, **known}
        for name, parts in self.shapes.items():
            if all(part in known for part in parts):
                whole[name] = "x".join(str(known[part]) for part in parts)
        return self.model.read({name: whole[name] for name in self.model.parameters if name in whole})

    def cases(self, config: Config) -> list[Case]:
        """A kernel whose type nothing states stands for each type that the wrapper is built for."""
        types = [] if "dtype" in config else str(self.row["dtypes"]).split()
        return [Case(self.model.read({"dtype": each})) for each in types]

    def sized(self, given: Config) -> tuple[Config, list[Remark]]:
        """The parameters that follow from the problem in `given`, and the wrapper's own rules that it breaks."""
        outcome = checker.run(self.form, given)
        places = _places(self, outcome.names)
        values = {name: outcome.values[at] for name, at in places if outcome.values[at] is not UNDEFINED}
        known = outcome.known() if outcome.broken else {}
        return self.model.read(values), [
            Remark(rule.id, rule.effect, rule.message.render(known), rule.help, rule.source, rule.evidence)
            for rule in outcome.broken
        ]

    def entry(self, config: Config, given: Config) -> InstanceEntry:
        """Asked about another problem, the entry pads as the wrapper would for that one."""
        entry = InstanceEntry(self.model, config)
        if given.get("takes_split") is False or not self.model.problem.issuperset(self.by_problem):
            entry.completed = lambda asked: self._completed(asked, config, given)
        return entry

    def _completed(self, asked: Config, own: Config, given: Config) -> Config:
        problem = self.model.problem
        if problem.isdisjoint(asked):
            chosen = self.model.read(pairs(self.row["unsized"]))
        elif asked == own:
            return asked
        else:
            sizes = {name: asked[name] for name in self.form.problem if name in asked}
            chosen = self.sized({name: given[name] for name in given.keys() - self.form.problem} | sizes)[0]
        untouched = [name for name in chosen if name not in problem and asked.get(name) == own.get(name)]
        if given.get("takes_split") is False and "k_batch" in asked:
            asked = asked | {"k_batch": 1}
        return asked | {name: chosen[name] for name in untouched}


@lru_cache(maxsize=256)
def _places(family: Family, names: tuple[str, ...]) -> list[tuple[str, int]]:
    return [(name, names.index(name)) for name in family.by_problem if name in names]


@lru_cache(maxsize=256)
def family(name: str, catalog: Catalog) -> Family:
    if (name,) not in rows(catalog, "families"):
        raise InputError(f"{FORMAT} has no family {name}")
    return Family(name, catalog)
