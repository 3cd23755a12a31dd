"""Evaluate what in a translation unit leads to a kernel, as a compiler would, and note each use of a kernel template."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import compress

from . import standard
from .blocks import Block, Malformed
from .calls import Functions, call, closure
from .declarations import NOTHING, Declaration, Parameter, Path
from .dialect import FEWEST_NUMBERS, Dialect
from .expressions import GLOBAL, Expression, Node, Parser
from .generics import complete, instantiate
from .scopes import Binding, Entity, Globals, Namespace, Place, Scope, Site, member
from .units import Unit
from .values import (
    UNKNOWN,
    Named,
    Pack,
    Size,
    Unknown,
    binary,
    converted,
    in_common_type,
    integer_bytes,
    named,
    number,
    same,
    unary,
    unknown_from,
)

_MOST_STEPS = 300_000
_BUSY = Unknown("it is defined by itself")
_VARIABLE = Unknown("it is no constant")


class Exhausted(Exception):
    """The unit instantiates more than a list of kernels can."""


class Use(Named):
    """A kernel template with its arguments. `added` are the calls that register it, with what they add it to."""

    __slots__ = ("added", "site")

    def __init__(self, name: str, site: Site) -> None:
        super().__init__(name, site.arguments)
        self.site = site
        self.added: tuple[tuple[Scope, object], ...] = ()


@dataclass(repr=False, eq=False)
class Notes:
    """`misfits` cannot be C++. `lost` lead to a kernel that could not be followed. `discarded` are never instantiated."""

    uses: list[Use] = field(default_factory=list)
    misfits: list[tuple[Site, str]] = field(default_factory=list)
    lost: list[tuple[int, str, str]] = field(default_factory=list)
    discarded: set[tuple[Block, int, int]] = field(default_factory=set)


class Memo(dict[object, object]):
    """The template arguments that have been evaluated in one scope."""

    __slots__ = ("has_pack", "scope", "unit")

    def __init__(self, unit: "Evaluator", scope: Scope) -> None:
        self.unit, self.scope, self.has_pack = unit, scope, False

    def __missing__(self, node: Expression) -> object:
        """What depends on one name is evaluated in the scope that gives it, for all of the scopes within."""
        if isinstance(node, int):
            return self.setdefault(node, node)
        scope = self.scope
        if not (scope.usings or scope.owner) and (name := node if isinstance(node, str) else node.root):
            while name not in scope.names and scope.parent and not scope.bases:
                scope = scope.parent
        if scope is not self.scope:
            value = (scope.memo or self.unit.memo(scope))[node]
        elif isinstance(node, str):
            value = self.unit.name(node, scope)
        else:
            value = _KINDS.get(node.kind, Evaluator._unparsed)(self.unit, node, scope)
        self[node] = value
        if type(value) is Pack:
            self.has_pack = True
        return value


class Evaluator:
    """`leads` are the names that lead to a kernel. `instantiated` gets the position of each template that is used."""

    def __init__(self, unit: Unit, dialect: Dialect, leads: frozenset[str], instantiated: set[int]) -> None:
        self.targets = unit.targets
        self.dialect = dialect
        self.leads = leads
        self.instantiated = instantiated
        self.notes = Notes()
        self.globals = Globals(unit.blocks)
        self.known = Globals(unit.known)
        self._declared = self.globals.names | self.known.names
        self.instances: dict[tuple[object, ...], object] = {}
        self.patterns: dict[tuple[object, ...], tuple[object, ...]] = {}
        self.kinds: dict[Parameter, object] = {}
        self.walked: set[tuple[object, ...]] = set()
        self.called: set[Declaration] = set()
        self.lambdas: list[tuple[Declaration, Scope]] = []
        self.methods: dict[Declaration, list[Scope]] = {}
        self.running = 0
        self._steps = 0
        self._sequences: dict[Binding | None, dict[Node, object]] = {}
        self._outer: dict[tuple[str, Declaration], Binding | None] = {}
        self._operands: dict[tuple[object, ...], list[Expression]] = {}
        self._device: str | None = None
        self._bindings: dict[tuple[Declaration, ...], Binding] = {}
        for each in self.globals.declared(""):
            if each.kind == "directive":
                used = (*each.path, each.owner.name) if each.owner else self._namespace(each, Scope(each))
                self.globals.directives += [(each, used)] if used else []

    def spend(self) -> None:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise Exhausted

    def leads_on(self, declaration: Declaration, scope: Scope | None = None) -> bool:
        names = declaration.names
        return (
            not self.leads.isdisjoint(names)
            or bool(scope and not scope.leads.isdisjoint(names))
            or declaration.takes_template
        )

    @staticmethod
    def occasion(site: Site, always: bool = False) -> object:
        """What, beside its arguments, makes an instantiation another: a line with its own numbers is its own kernel."""
        if always:
            return site.node, site.scope
        return site.node if site.node.kind == "id" and numbers_in(site.node) >= FEWEST_NUMBERS else None

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        notes, self.notes = self.notes, Notes()
        try:
            yield
        finally:
            self.notes = notes

    def misfit(self, site: Site, message: str, leads: bool) -> Unknown:
        if (
            any(isinstance(each, Unknown) for each in site.arguments)
            or numbers_in(site.node) < FEWEST_NUMBERS
        ):
            return self.lost(site, Unknown(message.rstrip("."))) if leads else UNKNOWN
        self.notes.misfits += [(site, message)] if leads else []
        return UNKNOWN

    def lost(self, site: Site, why: Unknown) -> Unknown:
        node = site.node
        self.notes.lost.append((node.block.positions[name_index(node)], node.parts[1], why.reason))
        return why

    def discard(self, block: Block, start: int, end: int) -> None:
        self.notes.discarded.add((block, start, end))

    # Declarations

    def declare(self, declaration: Declaration, scope: Scope) -> Scope:
        """The scope after a declaration in a function."""
        inner = Scope(scope)
        if declaration.kind == "directive":
            inner.usings += (used,) if (used := self._namespace(declaration, scope)) else ()
        for each in (declaration, *declaration.unscoped()):
            inner.names[each.name] = Binding(
                None, (each,), inner if each.kind in ("class", "enum", "enumerator") else scope
            )
        return inner

    def _namespace(self, directive: Declaration, scope: Scope) -> Path | None:
        found = self.at(Place(directive.block, *directive.value, scope))
        return found.path if isinstance(found, Namespace) else None

    def visit(self, declaration: Declaration, scope: Scope | None = None) -> None:
        """Evaluate a declaration that is no template, for the kernels in it. Without `scope`, it is a namespace's."""
        here = scope or Scope(declaration)
        if declaration.kind == "statement":
            self.scan(Place(declaration.block, *declaration.value, here))
        elif declaration.kind == "class" and declaration.pattern:
            self.scan(Place(declaration.block, *declaration.pattern, here))
        elif declaration.parameters is None and declaration.kind in ("alias", "variable", "class"):
            binding = scope.names.get(declaration.name) if scope else self.binding([declaration])
            if binding and declaration.kind == "variable":
                self.scan(Place(declaration.block, *declaration.type, binding.scope or here))
            self.bound(binding or Binding(UNKNOWN))

    def binding(self, declarations: Sequence[Declaration]) -> Binding:
        if (key := tuple(declarations)) not in self._bindings:
            self._bindings[key] = Binding(None, key)
        return self._bindings[key]

    def bound(self, binding: Binding) -> object:
        if binding.value is None:
            binding.value = _BUSY
            binding.value = self._meaning(binding)
        return binding.value

    def _meaning(self, binding: Binding) -> object:
        found, last = binding.declarations, binding.declarations[-1]
        if last.kind == "function":
            return Functions(tuple(each for each in found if each.kind == "function"), binding.scope)
        if not binding.scope and len(found) > 1:
            values = [
                self.bound(self.binding([each])) for each in {each.path: each for each in found}.values()
            ]
            agreed = all(each == values[0] or same(each, values[0]) for each in values)
            return values[0] if agreed else Unknown(f"{last.name} is ambiguous")
        if last.kind == "namespace":
            return Namespace((*last.path, last.name))
        if last.kind == "class":
            if not binding.scope and last.value == NOTHING:
                defined = [
                    each
                    for each in self.globals.declared(last.name)
                    if each.path == last.path and not each.pattern
                ]
                if (last := next((each for each in defined if each.value != NOTHING), last)) is not found[-1]:
                    for ours, theirs in zip(last.parameters or (), found[-1].parameters or (), strict=False):
                        ours.default = ours.default or (
                            theirs.default if last.block is found[-1].block else None
                        )
                    return self.bound(self.binding([last]))
            last = next((each for each in found if each.value != NOTHING), last)
        scope = binding.scope or Scope(last)
        if last.kind == "enumerator":
            return self._enumerator(last, scope)
        if last.parameters is None and last.kind not in ("class", "enum"):
            local = binding.scope and last.kind == "alias"
            return self._local_alias(last, scope) if local else self.declared_value(last, scope)
        entity = binding.value = Entity(last, scope)
        if last.parameters is None:
            complete(self, entity)
        return entity

    def _local_alias(self, alias: Declaration, scope: Scope) -> object:
        """One that leads to no kernel is worked out once for the values of the local names that it uses."""
        if scope.owner or scope.usings or self.leads_on(alias, scope):
            return self.declared_value(alias, scope)
        used = [(name, each.value) for name in alias.identifiers if (each := scope.local(name))]
        if not all(isinstance(value, Named) for _, value in used):
            return self.declared_value(alias, scope)
        if (found := self.instances.get(key := (alias, *used))) is None:
            found = self.instances[key] = self.declared_value(alias, scope)
        return found

    def _enumerator(self, declaration: Declaration, scope: Scope) -> Entity:
        found, value = Entity(declaration, scope), list[object]([-1])
        inner = Scope(scope)
        for each in declaration.owner.members.all if declaration.owner else ():
            own = (
                self.at(Place(each.block, *each.value, inner))
                if each.value != NOTHING
                else binary("+", value[-1], 1)
            )
            value.append(own)
            inner = Scope(inner, {each.name: Binding(own)})
            if each is declaration:
                break
        found.number = number(value[-1])
        return found

    def declared_value(self, declaration: Declaration, scope: Scope) -> object:
        if declaration.kind != "variable":
            return self.at(Place(declaration.block, *declaration.value, scope))
        value = self.initialized(declaration, scope)
        return _VARIABLE if not declaration.constant and isinstance(value, int | str) else value

    def initialized(self, variable: Declaration, scope: Scope) -> object:
        kind = self.at(Place(variable.block, *variable.type, scope))
        if variable.value[0] >= variable.value[1]:
            braces = variable.value != NOTHING and isinstance(kind, Named) and integer_bytes(kind.name)
            return (
                0 if braces else _VARIABLE if isinstance(kind, Named) and integer_bytes(kind.name) else kind
            )
        if "[" in (declarator := variable.block.words[variable.type[1] : variable.value[0]]):
            open_ended = declarator[declarator.index("[") :] == ["[", "]", "="]
            node = self.parsed(Place(variable.block, *variable.value, scope))
            if not (variable.constant and open_ended and isinstance(node, Node) and node.kind == "list"):
                return UNKNOWN
            return named(
                standard.ARRAY, tuple(converted(self.value(each, scope), kind) for each in node.parts[0])
            )
        return converted(self.at(Place(variable.block, *variable.value, scope)), kind)

    def specializations(self, template: Entity) -> list[Declaration]:
        primary, owner = template.declaration, template.scope.owner
        if owner:
            return [each for each in owner.declaration.members.by_name.get(primary.name, ()) if each.pattern]
        return [
            each
            for each in self.globals.declared(primary.name) or self.known.declared(primary.name)
            if each.pattern and each.kind == primary.kind and primary.path[: len(each.path)] == each.path
        ]

    def explicit(
        self, function: Declaration, arguments: tuple[object, ...]
    ) -> tuple[Declaration, Scope] | None:
        """A function template's `template <>` definition for these arguments."""
        for each in self.globals.declared(function.name) if arguments else ():
            if each.pattern and each.kind == "function" and each.path == function.path:
                node = self.parsed(Place(each.block, *each.pattern, scope := Scope(each)))
                written = (
                    self.arguments(node.parts[2] or (), scope)
                    if isinstance(node, Node) and node.kind == "id"
                    else ()
                )
                if written and all(same(*pair) for pair in zip(written, arguments, strict=False)):
                    return each, scope
        return None

    # Places

    def parsed(self, place: Place, share: bool = True) -> Expression:
        block, start, end, _ = place
        if (key := (start, end, share)) not in block.parsed:
            try:
                block.parsed[key] = Parser(
                    block, place.start, partial(self._is_value, place.scope), share
                ).whole(place.end)
            except Malformed:
                block.parsed[key] = Node("unparsed", (), block, place.start, place.end)
        found: Expression = block.parsed[key]
        return found

    def at(self, place: Place) -> object:
        return self.value(self.parsed(place), place.scope)

    def scan(self, place: Place) -> None:
        """Evaluate each operand in these tokens that leads to a kernel. What is between them need not be understood."""
        scope = place.scope
        if (operands := self._operands.get(key := (*place[:3], scope.leads))) is None:
            operands = self._operands[key] = list(self._leading_operands(place))
        for each in operands:
            self.value(each, scope)

    def _leading_operands(self, place: Place) -> Iterator[Expression]:
        block, at, end, scope = place
        words, leads = block.words, self.leads | scope.leads if scope.leads else self.leads
        backwards = map(leads.__contains__, reversed(words[at:end]))
        last = next(compress(range(min(end, len(words)) - 1, -1, -1), backwards), -1)
        while at <= last:
            if (words[at].isidentifier() and words[at] not in _KEYWORDS) or words[at] == "[":
                if (key := ("operand", at)) not in block.parsed:
                    parser, block.parsed[key] = Parser(block, at, partial(self._is_value, scope)), None
                    with suppress(Malformed):
                        block.parsed[key] = parser.postfix(), parser.at
                if found := block.parsed[key]:
                    if not leads.isdisjoint(words[at : found[1]]):
                        yield found[0]
                    at = found[1] - 1
            at += 1

    def by_device(self, test: Place) -> tuple[frozenset[str], frozenset[str]] | None:
        """If a run-time test asks for the device: the targets on which it may hold, and those on which it may not."""
        if self.dialect.device_query not in test.block.words[test.start : test.end]:
            return None
        results = {}
        for target in self.targets:
            self._device = target
            results[target] = number(self.at(test))
        self._device = None
        return frozenset(each for each in results if results[each] != 0), frozenset(
            each for each in results if not results[each]
        )

    def _is_value(self, scope: Scope, name: Expression) -> bool:
        if isinstance(name, Node):
            if isinstance(name.parts[0], Node) and (
                name.parts[0].kind != "id" or not self.leads.isdisjoint(name.parts[0].names)
            ):
                return False
            return (
                isinstance(value := self.value(name, scope), int)
                or getattr(value, "number", None) is not None
            )
        if not (binding := self.lookup(str(name), scope)):
            return False
        if binding.declarations:
            return (
                binding.declarations[-1].kind in ("variable", "enumerator")
                and not binding.declarations[-1].parameters
            )
        return str(name) not in scope.leads and not (
            isinstance(binding.value, Entity) and binding.value.is_template
        )

    # Names

    def lookup(self, name: str, scope: Scope) -> Binding | None:
        if binding := scope.local(name):
            return binding
        if name not in self._declared:
            return None
        if (key := (name, scope.declaration)) in self._outer and not scope.usings:
            return self._outer[key]
        found = self.globals.unqualified(name, scope) or self.known.declared(name)[:1]
        binding = self.binding(found) if found else None
        if not scope.usings:
            self._outer[key] = binding
        return binding

    def lookup_in(self, owner: object, name: str, scope: Scope) -> Binding | None:
        if isinstance(owner, Entity):
            return member(owner, name)
        if name not in self._declared:
            return None
        found = self.globals.qualified(owner.path, name, scope) if isinstance(owner, Namespace) else []
        if not found and (
            isinstance(owner, Namespace) or (isinstance(owner, Named) and owner.arguments is None)
        ):
            found = self.known.declared(name)[:1]
        return self.binding(found) if found else None

    def name(self, name: str, scope: Scope) -> object:
        if binding := self.lookup(name, scope):
            return self.bound(binding) if binding.value is None else binding.value
        if name == "this" and scope.owner:
            return scope.owner
        if (
            scope.owner
            and scope.owner.inner
            and any(
                not isinstance(base, Named) and not dependent for base, dependent in scope.owner.inner.bases
            )
        ):
            return Unknown(f"{name} may be a member of a base class that is not known")
        return _external(self.dialect, name, True)

    def _member(self, owner: object, name: str, scope: Scope) -> object:
        if scope.owner and isinstance(owner, Entity) and owner.is_template and scope.owner.name == owner.name:
            owner = scope.owner
        if binding := self.lookup_in(owner, name, scope):
            return self.bound(binding) if binding.value is None else binding.value
        if isinstance(owner, Entity):
            bases = [base for base, _ in owner.inner.bases] if owner.inner else []
            found = (
                self._member(base, name, scope)
                for base in bases
                if getattr(base, "arguments", None) or isinstance(base, Entity)
            )
            return next(
                (each for each in found if not isinstance(each, Unknown)),
                Unknown(f"{owner.name} has no {name} that was read"),
            )
        if isinstance(owner, Named) and (value := standard.member(owner, name)) is not None:
            return value
        return (
            _external(self.dialect, name, False)
            if isinstance(owner, (Named, Namespace))
            else unknown_from(owner)
        )

    def qualifier(self, node: Expression, scope: Scope) -> object:
        if isinstance(node, Node) and node.root:
            return self.memo(scope)[node]
        return Namespace(()) if node == GLOBAL else self.value(node, scope)

    def _id(self, node: Node, scope: Scope) -> object:
        qualifier, name, written = node.parts
        if shared := written and not node.cuts:
            sequences = self._sequences_of(self.lookup(name, scope))
            if found := sequences.get(node):
                return found
        found = (
            self.name(name, scope)
            if qualifier is None
            else self._member(self.qualifier(qualifier, scope), name, scope)
        )
        if written is None:
            return found
        if (
            name in _CONDITIONALS
            and len(written) == 3
            and isinstance(found, Named)
            and not isinstance(found, Entity)
        ):
            return self._conditional(node, scope)
        found = self.applied(found, Site(node, scope, self.arguments(written, scope)))
        if shared and type(found) is Named:
            sequences[node] = found
        return found

    def _sequences_of(self, binding: Binding | None) -> dict[Node, object]:
        """What `S<4, 64, 1>` and its like mean. If `S` rests on nothing else that the files declare, all units agree."""
        if (found := self._sequences.get(binding)) is None:
            found = {}
            if binding and not binding.scope and len(binding.declarations) == 1:
                alias = binding.declarations[0]
                used = [each for name in alias.names for each in self.globals.declared(name)]
                if alias.kind == "alias" and all(each is alias or each.kind == "namespace" for each in used):
                    self.instantiated.add(alias.position)
                    found = alias.block.parsed.setdefault(("sequences", alias), found)
            self._sequences[binding] = found
        return found

    def applied(self, template: object, site: Site) -> object:
        """The value of a template with arguments."""
        if isinstance(template, Functions):
            return template._replace(site=site)
        if not isinstance(template, Named):
            why = unknown_from(template)
            return self.lost(site, why) if site.node.parts[1] in self.leads and numbers_in(site.node) else why
        declared = template.declaration.kind if isinstance(template, Entity) else None
        if declared in (None, "class") and self.dialect.is_kernel(
            template.name, site.arguments, bool(declared)
        ):
            self.notes.uses.append(use := Use(template.name, site))
            return use
        if isinstance(template, Entity):
            return instantiate(self, template, site) if template.is_template else UNKNOWN
        return standard.template(template.name, site.arguments)

    def _conditional(self, node: Node, scope: Scope) -> object:
        """Only the chosen type is instantiated."""
        test, *types = node.parts[2]
        if (holds := number(value := self.value(test, scope))) is None:
            inner = Scope(scope)
            inner.doubt = inner.doubt or "it is in a `conditional_t` that this reader cannot decide"
            self.arguments(types, inner)
            return unknown_from(value)
        self.discard(node.block, node.cuts[2 if holds else 1], node.cuts[3 if holds else 2])
        chosen = self.value(types[0 if holds else 1], scope)
        return chosen if node.parts[1].endswith("_t") else standard.boxed(chosen)

    # Expressions

    def memo(self, scope: Scope) -> "Memo":
        if scope.memo is None:
            scope.memo = Memo(self, scope)
        return scope.memo

    def arguments(self, nodes: Sequence[Expression], scope: Scope) -> tuple[object, ...]:
        memo = scope.memo or self.memo(scope)
        values = tuple(map(memo.__getitem__, nodes))
        return _flat(values) if memo.has_pack else values

    def value(self, node: Expression, scope: Scope) -> object:
        if isinstance(node, Node):
            return _KINDS.get(node.kind, Evaluator._unparsed)(self, node, scope)
        return self.name(node, scope) if isinstance(node, str) else node

    def _unparsed(self, node: Node, scope: Scope) -> object:
        self.scan(Place(node.block, node.start + (node.kind in ("index", "step")), node.end, scope))
        return UNKNOWN

    def _index(self, node: Node, scope: Scope) -> object:
        whole = None if self._leading(node, scope) or node.parts[1][1:] else self.value(node.parts[0], scope)
        if isinstance(whole, Named) and whole.name == standard.ARRAY and node.parts[1]:
            return standard.element(self.value(node.parts[1][0], scope), whole)
        return self._unparsed(node, scope)

    def _leading(self, node: Expression, scope: Scope) -> bool:
        return isinstance(node, Node) and not (
            self.leads.isdisjoint(node.names) and scope.leads.isdisjoint(node.names)
        )

    def _choice(self, node: Node, scope: Scope) -> object:
        test, *branches = node.parts
        holds = number(value := self.value(test, scope))
        values = [
            self.value(each, scope)
            if (index == (holds == 0) and holds is not None)
            or not isinstance(each, Node)
            or self._leading(each, scope)
            or "(" not in each.names
            else None
            for index, each in enumerate(branches)
        ]
        if holds is None:
            return unknown_from(value)
        chosen, other = values if holds else values[::-1]
        return in_common_type(chosen, other) if isinstance(chosen, int) and isinstance(other, int) else chosen

    def _binary(self, node: Node, scope: Scope) -> object:
        sign, left, right = node.parts
        first = self.value(left, scope)
        if (
            sign in ("&&", "||")
            and (known := number(first)) is not None
            and bool(known) == (sign == "||")
            and not self._leading(right, scope)
        ):
            return int(bool(known))
        return binary(sign, first, self.value(right, scope))

    def _call(self, node: Node, scope: Scope) -> object:
        callee = self.value(node.parts[0], scope)
        if isinstance(callee, Functions) and self.dialect.registers(callee.overloads[0].name):
            callee = named(callee.overloads[0].name)
        values = _flat(tuple([self.value(each, scope) for each in node.parts[1]]))
        if isinstance(callee, Functions):
            return call(self, callee, values, node, scope)
        if not isinstance(callee, Named):
            return unknown_from(callee)
        if callee.name == "*" and callee.arguments and isinstance(callee.arguments[0], Entity):
            return callee.arguments[0]  # a cast to a pointer, which stands for its object as `this` does
        if isinstance(callee, Entity):
            return self._object(callee, values, node, scope)
        if integer_bytes(callee.name) and len(values) < 2:
            return converted(values[0] if values else 0, callee)
        if callee.name == self.dialect.device_query:
            return self._device or UNKNOWN
        if self.dialect.registers(callee.name) and len(values) == 2:
            into = scope.local(node.parts[1][0]) if isinstance(node.parts[1][0], str) else None
            _register(
                values[1], (scope, self.at(into.type) if into and isinstance(into.type, Place) else values[0])
            )
        return standard.function(self, callee, values, node, scope)

    def _object(self, kind: Entity, values: Sequence[object], node: Node, scope: Scope) -> object:
        if kind.declaration.kind == "enum" and len(values) == 1:
            every = (self._member(kind, each.name, scope) for each in kind.declaration.members.all)
            return next((each for each in every if number(each) == number(values[0])), UNKNOWN)
        made = node.parts[0]
        if (
            isinstance(made, Node)
            and made.kind == "call"
            and isinstance(found := self._member(kind, "operator()", scope), Functions)
        ):
            return call(self, found, values, node, scope)
        return kind

    def _expanded(self, pattern: Expression, scope: Scope) -> Pack | Unknown:
        names = pattern.names if isinstance(pattern, Node) else [pattern] if isinstance(pattern, str) else []
        values = {name: binding.value for name in names if (binding := scope.local(name))}
        if not (packs := {name: value for name, value in values.items() if isinstance(value, Pack)}):
            return unknown_from(self.value(pattern, scope), *values.values())
        if isinstance(pattern, str):
            return packs[pattern]
        return Pack(
            self.value(
                pattern, Scope(scope, {name: Binding(each) for name, each in zip(packs, chosen, strict=True)})
            )
            for chosen in zip(*packs.values(), strict=False)
        )

    def _expansion(self, node: Node, scope: Scope) -> object:
        found = self._expanded(node.parts[0], scope)
        return found if isinstance(found, Pack) else Unknown(found.reason, UNKNOWN_PACK)

    def _fold(self, node: Node, scope: Scope) -> object:
        sign, pattern, first = node.parts
        if isinstance(values := self._expanded(pattern, scope), Unknown):
            return values
        if sign not in ("+", "*", "&&", "||", "&", "|") or (
            first is None and not values and sign not in ("&&", "||")
        ):
            return UNKNOWN
        start: list[object] = (
            [self.value(first, scope)] if first is not None else [] if values else [int(sign == "&&")]
        )
        total, *rest = [*start, *values]
        for each in rest:
            total = binary(sign, total, each)
        return total

    def _sizeof(self, node: Node, scope: Scope) -> object:
        value = self.value(node.parts[0], scope)
        if node.kind == "count":
            return Size(len(value)) if isinstance(value, Pack) else unknown_from(value)
        size = (
            isinstance(value, Named)
            and not isinstance(value, Entity)
            and (integer_bytes(value.name) or self.dialect.sizes.get(value.name))
        )
        return Size(size) if size else unknown_from(value)

    def _decltype(self, node: Node, scope: Scope) -> object:
        return value if isinstance(value := self.value(node.parts[0], scope), Named | Unknown) else UNKNOWN

    def _braces(self, node: Node, scope: Scope) -> object:
        values = [self.value(each, scope) for each in node.parts[0]]
        return values[0] if len(values) == 1 else UNKNOWN

    def _assign(self, node: Node, scope: Scope) -> object:
        """Only a statement of a running function assigns. Anywhere else it makes the variable unknown."""
        if (
            isinstance(node.parts[1], str)
            and (binding := scope.local(node.parts[1]))
            and binding.type
            and isinstance(binding.value, int)
        ):
            binding.value = UNKNOWN
        for each in node.parts[2:]:
            self.value(each, scope)
        return UNKNOWN


UNKNOWN_PACK = "..."
"""The `parameter` of an unknown value that stands for any number of arguments."""
_CONDITIONALS = ("conditional_t", "conditional")
_KEYWORDS = frozenset(["return", "throw", "new", "else", "template", "using"])
_KINDS: dict[str, Callable[[Evaluator, Node, Scope], object]] = {
    "id": Evaluator._id,
    "value": lambda unit, node, scope: node.parts[0],
    "unary": lambda unit, node, scope: unary(node.parts[0], unit.value(node.parts[1], scope)),
    "pointer": lambda unit, node, scope: named("*", (unit.value(node.parts[0], scope),)),
    "binary": Evaluator._binary,
    "choice": Evaluator._choice,
    "call": Evaluator._call,
    "index": Evaluator._index,
    "expansion": Evaluator._expansion,
    "fold": Evaluator._fold,
    "sizeof": Evaluator._sizeof,
    "count": Evaluator._sizeof,
    "decltype": Evaluator._decltype,
    "list": Evaluator._braces,
    "assign": Evaluator._assign,
    "step": Evaluator._assign,
    "lambda": closure,
}


@lru_cache(maxsize=1 << 14)
def _external(dialect: Dialect, name: str, bare: bool) -> object:
    """What a name means that no file declares."""
    if canonical := dialect.types.get(name.lower()):
        return named(canonical)
    return standard.CONSTANTS.get(name) or named(
        name, None, bare and not integer_bytes(name) and name not in ("void", "auto")
    )


def _flat(values: tuple[object, ...]) -> tuple[object, ...]:
    if Pack not in map(type, values):
        return values
    return tuple(one for each in values for one in (each if isinstance(each, Pack) else (each,)))


def _register(value: object, call: tuple[Scope, object]) -> None:
    if isinstance(value, Use):
        value.added += (call,)
    elif isinstance(value, Named):
        for each in value.arguments or ():
            _register(each, call)


def name_index(node: Node) -> int:
    """The token that names the template."""
    return node.cuts[0] - 1 if node.cuts else node.start


def numbers_in(node: Node) -> int:
    """How many of a template's arguments are written as a number, or as a sequence of them."""
    if (key := ("numbers", node)) not in node.block.parsed:
        written = node.parts[2] or () if node.kind == "id" else ()
        lists = [each.parts[2] for each in written if type(each) is Node and each.kind == "id"]
        node.block.parsed[key] = list(map(type, written)).count(int) + sum(
            [1 for each in lists if each and {*map(type, each)} == {int}]
        )
    count: int = node.block.parsed[key]
    return count
