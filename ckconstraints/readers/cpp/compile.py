"""Evaluate a translation unit: every declaration that is no template and leads to a kernel, and its gtest suites."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from ...errors import InputError
from .blocks import Block, Malformed
from .calls import opened, walk_function
from .declarations import Declaration, outline
from .dialect import FEWEST_NUMBERS, Dialect
from .evaluate import Evaluator, Exhausted, Notes
from .expressions import Node
from .generics import complete
from .origins import element
from .scopes import Binding, Entity, Place, Scope, Site
from .tokens import Positions
from .units import Unit
from .values import Named, left_open

_TYPED_TESTS = ("TYPED_TEST", "TYPED_TEST_P")
_FIXTURE_TESTS = ("TEST_F", "TEST_P")
_SUITES = {"TYPED_TEST_SUITE": 0, "TYPED_TEST_CASE": 0, "INSTANTIATE_TYPED_TEST_SUITE_P": 1}
"""For each macro, which of its arguments is the fixture. The types follow it."""


def leading(block: Block, leads: frozenset[str]) -> tuple[list[Declaration], frozenset[str]]:
    """The block's declarations that name one of `leads`, and the names that they declare."""
    if (key := ("leading", among := leads & block.names)) not in block.parsed:
        found = [each for each in outline(block).all if not among.isdisjoint(each.names)] if among else []
        names = {each.name for each in _with_members(found, among)} - {"", *_TYPED_TESTS, *_FIXTURE_TESTS}
        block.parsed[key] = found, frozenset(names)
    result: tuple[list[Declaration], frozenset[str]] = block.parsed[key]
    return result


def _with_members(declarations: list[Declaration], leads: frozenset[str]) -> Iterator[Declaration]:
    for each in declarations:
        if not leads.isdisjoint(each.names):
            yield each
            yield from _with_members(each.members.all, leads) if each.kind == "class" else ()


def kernel_names(block: Block, dialect: Dialect) -> frozenset[str]:
    if "kernels" not in block.parsed:
        names = dialect.kernels_among(block.names)
        block.parsed["kernels"] = frozenset(
            each for each in names if dialect.kind(each) == "kernel" or _has_numbers(block, each)
        )
    found: frozenset[str] = block.parsed["kernels"]
    return found


def uses_among(words: list[str], names: Iterable[str], dialect: Dialect) -> list[int]:
    """The index of each kernel's name that has arguments. `names` includes those of the kernels."""
    found = []
    for name in [each for each in names if dialect.kind(each) == "kernel"]:
        at = -1
        with suppress(ValueError):
            while True:
                if words[(at := words.index(name, at + 1, -1)) + 1] == "<":
                    found.append(at)
    return sorted(found)


def kernel_uses(block: Block, dialect: Dialect) -> list[int]:
    if "uses" not in block.parsed:
        block.parsed["uses"] = uses_among(block.words, kernel_names(block, dialect), dialect)
    found: list[int] = block.parsed["uses"]
    return found


def _has_numbers(block: Block, name: str) -> bool:
    """Somewhere the template is given as many numbers as a kernel is, and an interface is not."""
    words, at = block.words, -1
    with suppress(ValueError, Malformed):
        while True:
            if words[(at := words.index(name, at + 1)) + 1] == "<":
                inside = words[at : block.past_angles(at + 1, block.size)]
                if sum(map(str.isdigit, inside)) >= FEWEST_NUMBERS:
                    return True
    return False


def leads_of(unit: Unit, dialect: Dialect) -> frozenset[str]:
    """The kernel templates, and the name of each declaration that names one of these."""
    leads, before = frozenset[str]().union(*[kernel_names(each, dialect) for each in unit.blocks]), 0
    while len(leads) > before:
        before = len(leads)
        for block in unit.blocks:
            leads |= leading(block, leads)[1]
    return leads


class Compiler:
    def __init__(self, unit: Unit, dialect: Dialect, positions: Positions, instantiated: set[int]) -> None:
        self.unit = unit
        self.positions = positions
        self.evaluator = Evaluator(unit, dialect, leads_of(unit, dialect), instantiated)
        self.errors: list[InputError] = []
        self.declarations = [
            each for block in self.evaluator.globals.order for each in leading(block, self.evaluator.leads)[0]
        ]

    def notes(self) -> Notes:
        """What has been found since this was last asked."""
        notes, self.evaluator.notes = self.evaluator.notes, Notes()
        return notes

    @contextmanager
    def guard(self, declaration: Declaration) -> Iterator[None]:
        try:
            yield
        except (Exhausted, RecursionError):
            self.evaluator.notes.lost.append(
                (declaration.position, declaration.name, "its templates nest too deeply")
            )
        except InputError as error:
            self.errors.append(error.at(*self.positions.place(declaration.position)))

    def run(self) -> None:
        evaluator = self.evaluator
        for each in self.declarations:
            with self.guard(each):
                if each.parameters:
                    continue
                if each.kind != "function":
                    evaluator.visit(each)
                elif each.name in (*_TYPED_TESTS, *_FIXTURE_TESTS):
                    self._test(each)
                elif not each.qualified:
                    walk_function(evaluator, each, opened(each, Scope(each)))
                elif owner := self._owner(each):
                    walk_function(evaluator, each, opened(each, owner))
        for block in evaluator.globals.order:
            if (broken := outline(block).broken) is not None and not evaluator.leads.isdisjoint(
                block.words[broken:]
            ):
                rest = Declaration("statement", "", block, broken, block.size, (broken, block.size))
                with self.guard(rest):
                    evaluator.visit(rest)
        self._methods()

    def _owner(self, function: Declaration) -> Scope | None:
        """The scope of the class whose member is defined here."""
        start = function.head[0] - 4
        found = self.evaluator.at(Place(function.block, start, start + 1, Scope(function)))
        return found.inner if isinstance(found, Entity) else None

    def _methods(self) -> None:
        """A member function that nothing here calls may be called through an object. Those that no other names go first."""
        evaluator, done = self.evaluator, set[Declaration]()
        while waiting := [
            each for each in evaluator.methods if each not in evaluator.called and each not in done
        ]:
            for each in waiting:
                done.add(each)
                owner = evaluator.methods[each][0].owner
                siblings = owner.declaration.members.all if owner else []
                if not any(each.name in other.names for other in siblings if other is not each):
                    for scope in list(evaluator.methods[each]):
                        with self.guard(each):
                            walk_function(evaluator, each, opened(each, scope))

    def _test(self, test: Declaration) -> None:
        evaluator, scope = self.evaluator, Scope(test)
        fixture = evaluator.at(Place(test.block, test.head[0], test.head[0] + 1, scope))
        if not isinstance(fixture, Entity):
            return
        for site in self._types(fixture) if test.name in _TYPED_TESTS else [None]:
            instance = evaluator.applied(fixture, site) if site else fixture
            if isinstance(instance, Entity) and instance.inner:
                inner = Scope(scope if site else instance.inner, {"TestFixture": Binding(instance)})
                inner.owner, inner.site = instance, site
                if site:
                    inner.names["TypeParam"] = Binding(site.arguments[0], origin=(site, 0))
                walk_function(evaluator, test, inner)

    def _types(self, fixture: Entity) -> list[Site]:
        """A site for each type of each suite of the fixture. Equal types stay apart, since each has its own line."""
        evaluator, found = self.evaluator, list[Site]()
        if (known := evaluator.instances.get((fixture, "suite"))) is not None:
            return known if isinstance(known, list) else []
        for each in evaluator.globals.declared(""):
            block, index = each.block, _SUITES.get(each.block.words[each.start])
            parts = (
                block.split(each.start + 2, block.closing.get(each.start + 1, 0))[index:]
                if index is not None
                else []
            )
            if parts[1:] and block.words[parts[0][0]] == fixture.name:
                place = Place(block, *parts[1], Scope(each))
                types = evaluator.at(place)
                listed = isinstance(types, Named) and types.name == "Types"
                for number, kind in enumerate(getattr(types, "arguments", None) or () if listed else [types]):
                    own = Named(kind.name, kind.arguments) if type(kind) is Named and kind.arguments else kind
                    row = (element(evaluator, place, number) if listed else None) or place
                    node = Node("id", (None, fixture.name, (fixture.name,)), row.block, row.start, row.end)
                    node.cuts = [row.start - 1, row.end]
                    found.append(Site(node, row.scope, (own,)))
        evaluator.instances[fixture, "suite"] = found
        return found

    def unused(self, wanted: Callable[[int], bool]) -> bool:
        """Evaluate each template that nothing has instantiated, with its parameters left open. False if there is none.

        The last goes first, since it may use the others.
        """
        evaluator, found = self.evaluator, False
        for each in self.declarations[::-1]:
            if (
                each.parameters
                and not each.qualified
                and each.position not in evaluator.instantiated
                and wanted(each.position)
            ):
                scope, found = opened(each, Scope(each)), True
                evaluator.instantiated.add(each.position)
                with self.guard(each):
                    if each.kind == "function":
                        walk_function(evaluator, each, scope)
                    elif each.kind == "class":
                        complete(
                            evaluator,
                            Entity(each, scope, tuple(left_open(one.name) for one in each.parameters)),
                        )
                    else:
                        evaluator.declared_value(each, scope)
                self._methods()
        return found
