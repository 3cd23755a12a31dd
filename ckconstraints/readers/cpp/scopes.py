"""Which declaration a name means at a place."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .blocks import Block
from .declarations import Declaration, Path, outline
from .expressions import Node
from .values import Named

if TYPE_CHECKING:
    from .evaluate import Memo


class Place(NamedTuple):
    """Tokens, and the scope in which they are read."""

    block: Block
    start: int
    end: int
    scope: "Scope"

    @property
    def position(self) -> int:
        return self.block.positions[min(self.start, self.block.size - 1)]


class Site(NamedTuple):
    """`name<arguments>` where it instantiates a template."""

    node: Node
    scope: "Scope"
    arguments: tuple[object, ...]

    def place(self, index: int) -> Place | None:
        """Where an argument is written. A pack among them hides that."""
        cuts, written = self.node.cuts, self.node.parts[2] or ()
        if index + 1 >= len(cuts) or any(
            isinstance(each, Node) and each.kind == "expansion" for each in written
        ):
            return None
        return Place(self.node.block, cuts[index] + 1, cuts[index + 1], self.scope)


@dataclass(repr=False, eq=False, slots=True)
class Binding:
    """What a name stands for: a value, or declarations that give one in `scope` when it is first needed."""

    value: object = None
    declarations: Sequence[Declaration] = ()
    scope: "Scope | None" = None
    origin: tuple[Site, int] | Place | None = None
    """For a template parameter, its argument or its default."""
    type: object = None
    """For a variable of a running function, the type that assignments convert to."""


class Entity(Named):
    """A class, enum, enumerator or template that the files declare. `scope` is around it, and `inner` has its members."""

    __slots__ = ("declaration", "inner", "scope")

    def __init__(
        self, declaration: Declaration, scope: "Scope", arguments: tuple[object, ...] | None = None
    ) -> None:
        super().__init__(declaration.name, arguments)
        self.declaration = declaration
        self.scope = scope
        self.inner: Scope | None = None

    @property
    def is_template(self) -> bool:
        return self.declaration.parameters is not None and self.arguments is None


class Namespace(NamedTuple):
    path: Path


class Scope:
    """Names over those of `parent`. The outermost stands at `declaration`, and sees what the unit has declared by then.

    The rest is handed inwards. `site` instantiated the code; `doubt` says why it may not be compiled at all; `devices` are
    the targets that pass the run-time tests around it; `leads` are local names that lead to a kernel.
    """

    __slots__ = (
        "bases",
        "declaration",
        "devices",
        "doubt",
        "leads",
        "memo",
        "names",
        "owner",
        "parent",
        "site",
        "usings",
    )

    def __init__(self, parent: "Scope | Declaration", names: dict[str, Binding] | None = None) -> None:
        self.names = names or {}
        self.memo: Memo | None = None
        self.bases: tuple[tuple[object, bool], ...] = ()
        """Of a class: each base, and whether it depends on a template parameter."""
        outer = parent if isinstance(parent, Scope) else None
        self.parent = outer
        self.declaration: Declaration = parent.declaration if isinstance(parent, Scope) else parent
        self.owner: Entity | None = outer.owner if outer else None
        self.site: Site | None = outer.site if outer else None
        self.doubt: str = outer.doubt if outer else ""
        self.devices: frozenset[str] | None = outer.devices if outer else None
        self.leads: frozenset[str] = outer.leads if outer else frozenset()
        self.usings: tuple[Path, ...] = outer.usings if outer else ()

    def called_from(self, caller: "Scope", site: Site | None) -> "Scope":
        self.site, self.devices, self.doubt = site or caller.site, caller.devices, caller.doubt or self.doubt
        return self

    def local(self, name: str) -> Binding | None:
        """As in C++, a base that depends on a template parameter is not searched."""
        scope: Scope | None = self
        while scope is not None:
            if name in scope.names:
                return scope.names[name]
            if scope.bases:
                for base, dependent in scope.bases:
                    if not dependent and (found := member(base, name)):
                        return found
            scope = scope.parent
        return None

    def sites(self) -> list[Site]:
        """Innermost first. A member is reached through its call, and through the instantiation of its class."""
        found: dict[Node, Site] = {}
        pending = [self]
        for scope in pending:
            for site in (scope.site, scope.owner.scope.site if scope.owner else None):
                if site and site.node not in found:
                    found[site.node] = site
                    pending.append(site.scope)
        return list(found.values())


def member(owner: object, name: str) -> Binding | None:
    if not isinstance(owner, Entity) or not owner.inner:
        return None
    if found := owner.inner.names.get(name):
        return found
    return next(filter(None, (member(base, name) for base, _ in owner.inner.bases)), None)


class Globals:
    """What a translation unit declares in its namespaces."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.order = {block: index for index, block in enumerate(dict.fromkeys(blocks))}
        self._tables = [outline(block).by_name for block in self.order]
        self.names = set[str]().union(*self._tables)
        self._declared: dict[str, list[Declaration]] = {}
        self.directives: list[tuple[Declaration, Path]] = []
        """Each `using namespace`, with the namespace that it names."""

    def declared(self, name: str) -> list[Declaration]:
        """Of a namespace, only the first opening is kept."""
        if name not in self.names:
            return []
        if (found := self._declared.get(name)) is None:
            found = []
            for table in self._tables:
                if name in table:
                    found += table[name]
            if found[1:] and found[0].kind == "namespace":
                found = list(
                    {each.path if each.kind == "namespace" else each: each for each in found[::-1]}.values()
                )[::-1]
            self._declared[name] = found
        return found

    def _before(self, declaration: Declaration, scope: Scope) -> bool:
        here = scope.declaration
        if declaration.block is here.block:
            return declaration.start < here.start or (declaration is here and here.kind in ("class", "enum"))
        return self.order[declaration.block] < self.order.get(here.block, -1)

    def _candidates(self, name: str, scope: Scope) -> list[Declaration]:
        """A function's first declaration may be one without a body, which is not kept; so its place is not tested."""
        found = self.declared(name)
        return found and [
            each
            for each in found
            if (each.kind == "function" or self._before(each, scope))
            and not each.pattern
            and (each.kind == "enum" or not each.qualified)
        ]

    def _nominated(self, paths: list[Path], scope: Scope) -> list[Path]:
        """These namespaces, and those that they use."""
        for path in paths:
            paths += [
                used
                for each, used in self.directives
                if each.path == path and used not in paths and self._before(each, scope)
            ]
        return paths

    def unqualified(self, name: str, scope: Scope) -> list[Declaration]:
        """The names of a used namespace count as those of the nearest one that holds both it and the directive."""
        if not (candidates := self._candidates(name, scope)):
            return []
        if not candidates[1:] and candidates[0].path == scope.declaration.path[: len(candidates[0].path)]:
            return candidates
        here, used = scope.declaration.path, self._nominated(list(scope.usings), scope)
        for depth in range(len(here), -1, -1):
            used += self._nominated([here[:depth]], scope)
            level = [each for each in used if each[:depth] == here[:depth]]
            if found := [each for each in candidates if each.path in level]:
                return found
        return []

    def qualified(self, path: Path, name: str, scope: Scope) -> list[Declaration]:
        candidates = self._candidates(name, scope)
        if (found := [each for each in candidates if each.path == path]) or not candidates:
            return found
        used = self._nominated([path], scope)
        return [each for each in candidates if each.path in used]
