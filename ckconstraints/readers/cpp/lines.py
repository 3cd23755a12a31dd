"""Gather the uses of kernel templates by the passage that writes their numbers, and make entries of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import ior, or_
from typing import NamedTuple

from ...entries import Case, Entry, InstanceEntry, Remark, Service, UnmodelledEntry
from ...expr.nodes import Value
from ...terms import Effect
from .binder import Reading
from .evaluate import Evaluator, Use
from .listing import Passage, Written
from .templates import Template
from .values import spelled

Apart = tuple[dict[str, Value], list[dict[str, Value]]]
Known = dict[tuple[int, ...], Apart]
"""The lines of a list vary alike. So this is kept for a file, by the identities of a line's variants."""


class Instantiation(NamedTuple):
    """`via` spells the templates through which a kernel is reached, and `sites` are their passages, innermost first."""

    via: str = ""
    sites: tuple[Passage, ...] = ()
    places: tuple[tuple[str, int], ...] = ()


@dataclass(repr=False, eq=False, slots=True)
class Kernel:
    """One instantiation of a line. `registered` are the targets on which a call adds it to a list."""

    reading: Reading
    instantiation: Instantiation
    unit: Evaluator
    use: Use
    targets: frozenset[str]
    unused: bool
    doubt: Callable[[], str] | None = None
    registered: frozenset[str] = frozenset()
    remarks: tuple[Remark, ...] = ()
    listed: str = ""
    passed_on: bool = False
    """Its list is named by code that is no registration, such as a wrapper for another operation."""

    def cpp(self) -> str:
        """Its type, with the defaults written out."""
        assert self.reading.template
        texts = list(map(spelled, self.use.arguments or ()))
        slots = [] if self.reading.sources else self.reading.template.slots
        named = {"true": "1", "false": "0"} | {
            slot.name: text for slot, text in zip(slots, texts, strict=False)
        }
        for slot in slots[len(texts) :]:
            texts.append(named.setdefault(slot.name, named.get(str(slot.default), str(slot.default))))
        return f"{self.use.name}<{', '.join(texts)}>"

    def written(self, passage: Passage) -> Written:
        assert self.reading.template
        return Written(self.reading.template, self.unit, self.use, passage, self.reading.sources)

    def callers(self) -> list[Written]:
        return list(map(self.written, self.instantiation.sites))


@dataclass(repr=False, eq=False)
class Line:
    passage: Passage
    name: str
    group: object = None
    """Equal lines of one group repeat each other."""
    kernels: dict[tuple[int, str], Kernel] = field(default_factory=dict)
    problems: dict[Remark, frozenset[str]] = field(default_factory=dict)
    function: str = ""
    """The function that gives a wrapper its numbers."""
    serves: list[Service | None] = field(default_factory=list)
    """For each instantiation that cannot be read, what its list is for. None stands for anything."""
    listed: bool = False

    def note(self, problem: Remark, targets: frozenset[str]) -> None:
        self.problems[problem] = self.problems.get(problem, frozenset()) | targets

    def entries(self, any_registered: bool, known: Known) -> Iterator[Entry]:
        file, start, end = self.passage
        line, last = file.line(file.base + start), file.line(file.base + max(start, end - 1))
        by_model: dict[object, list[Kernel]] = {}
        for kernel in self.kernels.values():
            by_model.setdefault(kernel.reading.template and kernel.reading.template.model, []).append(kernel)
        for kernels in by_model.values():
            if template := kernels[0].reading.template:
                yield self._entry(template, kernels, line, last, any_registered, known)
        for effect in (Effect.COMPILE_ERROR, Effect.UNKNOWN):
            if found := {each: targets for each, targets in self.problems.items() if each.effect == effect}:
                first, targets = next(iter(found)), frozenset[str]().union(*found.values())
                yield UnmodelledEntry(
                    first.message,
                    file.path,
                    line,
                    self.name,
                    targets,
                    first.rule,
                    effect=effect,
                    last_line=last,
                    serves=list(filter(None, self.serves))
                    if self.listed and any_registered and all(self.serves)
                    else None,
                )

    def _entry(
        self,
        template: Template,
        kernels: list[Kernel],
        line: int,
        last: int,
        any_registered: bool,
        known: Known,
    ) -> InstanceEntry:
        config, own = _apart([kernel.reading for kernel in kernels], known)
        values = iter(own)
        cases = [
            Case(
                next(values),
                kernel.targets,
                kernel.reading.guessed,
                kernel.instantiation.via,
                kernel.instantiation.places,
                kernel.doubt,
                kernel.reading.remarks + kernel.remarks,
                kernel.registered if any_registered and (kernel.listed or kernel.registered) else None,
                kernel.callers,
                kernel.listed,
                bool(kernel.listed)
                and (kernel.unused or (any_registered and not kernel.registered and not kernel.passed_on)),
                kernel.cpp,
            )
            for kernel in kernels
            for _ in kernel.reading.variants
        ]
        written = kernels[0].written(self.passage)
        return InstanceEntry(
            template.model,
            config,
            self.passage.file.path,
            line,
            last,
            cases=cases,
            identity=(self.group, hash(written.signature()), reduce(or_, {each.targets for each in kernels}))
            if self.group
            else (),
            written=written,
        )


def _apart(readings: list[Reading], known: Known) -> Apart:
    """What all of the configurations have, and the rest of each."""
    if any(each.shared is not readings[0].shared for each in readings):
        return _common([config for each in readings for config in each.configs])
    variants = [config for each in readings for config in each.variants]
    if (key := tuple(map(id, variants))) not in known:
        known[key] = _common(variants)
    return readings[0].shared | known[key][0], known[key][1]


def _common(configs: list[dict[str, Value]]) -> Apart:
    names = list(reduce(ior, configs, dict[str, Value]()))
    columns = zip(*[map(each.get, names) for each in configs], strict=True) if configs[1:] else ()
    varied = [
        name for name, column in zip(names, columns, strict=False) if column.count(column[0]) < len(column)
    ]
    common = {name: value for name, value in configs[0].items() if name not in varied}
    return common, [{name: each[name] for name in varied if name in each} for each in configs]
