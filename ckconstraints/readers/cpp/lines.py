"""Gather the uses of kernel templates by the passage that writes their numbers, and make entries of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from operator import ior
from typing import NamedTuple

from ...entries import Case, Entry, InstanceEntry, Remark, Service, UnmodelledEntry
from ...expr.nodes import Value
from ...terms import Effect
from .arguments import Reading
from .evaluate import Evaluator, Use
from .listing import Passage, Written
from .templates import Template
from .values import spelled


class Instantiation(NamedTuple):
    """`via` spells the templates through which a kernel is reached, and `sites` are their passages, innermost first."""

    via: str = ""
    sites: tuple[Passage, ...] = ()
    places: tuple[tuple[str, int], ...] = ()


@dataclass(slots=True)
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


@dataclass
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

    def entries(self, any_registered: bool) -> Iterator[Entry]:
        file, start, end = self.passage
        line, last = file.line(file.base + start), file.line(file.base + max(start, end - 1))
        by_model: dict[object, list[Kernel]] = {}
        for kernel in self.kernels.values():
            by_model.setdefault(kernel.reading.template and kernel.reading.template.model, []).append(kernel)
        for kernels in by_model.values():
            if template := kernels[0].reading.template:
                yield self._entry(template, kernels, line, last, any_registered)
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
    ) -> InstanceEntry:
        configs = {id(each): each for kernel in kernels for each in kernel.reading.configs}
        first, *others = configs.values()
        varied = _varied(first, others)
        own = {key: {name: each[name] for name in varied if name in each} for key, each in configs.items()}
        cases = [
            Case(
                own[id(config)],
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
            for config in kernel.reading.configs
        ]
        written, shared = kernels[0].written(self.passage), dict(first)
        for name in varied:
            shared.pop(name, None)
        return InstanceEntry(
            template.model,
            shared,
            self.passage.file.path,
            line,
            last,
            cases=cases,
            identity=(self.group, written.signature(), frozenset().union(*[each.targets for each in kernels]))
            if self.group
            else (),
            written=written,
        )


def _varied(first: dict[str, Value], others: list[dict[str, Value]]) -> list[str]:
    """The names that do not have one value in all."""
    names = list(reduce(ior, others, dict(first)))
    columns = zip(*[map(each.get, names) for each in (first, *others)], strict=True) if others else ()
    return [
        name for name, column in zip(names, columns, strict=False) if column.count(column[0]) < len(column)
    ]
