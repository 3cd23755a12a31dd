"""Where a value is written: follow it from where it is used, through names, to the text that gives it."""

from typing import NamedTuple

from .declarations import NOTHING
from .evaluate import Evaluator
from .expressions import Node
from .generics import Misfit, bind
from .scopes import Binding, Entity, Place, Scope, Site, member

_MOST_HOPS = 64


class Hop(NamedTuple):
    """`owner` is the class that was asked for a member, or the site that has it as an argument."""

    place: Place
    owner: Entity | Site | None = None


def trail(unit: Evaluator, first: Hop) -> list[Hop]:
    """It ends at a number, at an expression that computes, or at a template that no file declares."""
    hops = [first]
    with unit.unrecorded():
        while len(hops) < _MOST_HOPS and (hop := _next(unit, hops[-1].place)):
            hops.append(hop)
    return hops


def argument(unit: Evaluator, place: Place, index: int) -> Hop | None:
    """An argument of the template that the text at `place` stands for."""
    last = trail(unit, Hop(place))[-1].place
    node = _object_type(unit.parsed(last, share=False))
    if not isinstance(node, Node) or node.kind != "id" or node.parts[2] is None:
        return None
    site = Site(node, last.scope, ())
    return Hop(found, site) if (found := site.place(index)) else None


def element(unit: Evaluator, place: Place, index: int) -> Place | None:
    return hop.place if (hop := argument(unit, place, index)) else None


def member_hop(owner: Entity, name: str) -> Hop | None:
    return _from(member(owner, name), owner)


def _object_type(node: object) -> object:
    """`T` for `T{}` and `T::value`."""
    while isinstance(node, Node) and (
        (node.kind == "call" and not node.parts[1] and node.block.words[node.end - 1] == "}")
        or (node.kind == "id" and node.parts[1] == "value" and node.parts[0])
    ):
        node = node.parts[0]
    return node


def _next(unit: Evaluator, place: Place) -> Hop | None:
    whole, scope = unit.parsed(place, share=False), place.scope
    node = _object_type(whole)
    if isinstance(node, str):
        binding = unit.lookup(node, scope)
        return _from(
            binding,
            scope.owner
            if binding
            and binding.scope
            and binding.scope.owner
            and binding.scope is binding.scope.owner.inner
            else None,
        )
    if not isinstance(node, Node) or node.kind != "id":
        return None
    qualifier, name, written = node.parts
    owner = None if qualifier is None else unit.qualifier(qualifier, scope)
    binding = unit.lookup(name, scope) if qualifier is None else unit.lookup_in(owner, name, scope)
    if written is None:
        return _from(binding, owner if isinstance(owner, Entity) else None)
    site = Site(node, scope, unit.arguments(written, scope))
    if isinstance(template := binding and unit.bound(binding), Entity):
        return _alias(unit, template, site)
    first = site.arguments[0] if site.arguments else None
    if name == "conditional_t" and isinstance(first, int) and (chosen := site.place(1 if first else 2)):
        return Hop(chosen)
    if name == "tuple_element_t" and isinstance(first, int) and (inner := site.place(1)):
        return argument(unit, inner, first)
    return Hop(inner) if name == "remove_cvref_t" and (inner := site.place(0)) else None


def _alias(unit: Evaluator, template: Entity, site: Site) -> Hop | None:
    """A sequence or a number is not followed into the alias that makes it."""
    declaration = template.declaration
    if (
        declaration.kind != "alias"
        or "integral_constant" in declaration.names
        or any(each.pack for each in declaration.parameters or ())
    ):
        return None
    try:
        return Hop(
            Place(declaration.block, *declaration.value, bind(unit, declaration, template.scope, site)[0])
        )
    except Misfit:
        return None


def _from(binding: Binding | None, owner: Entity | None) -> Hop | None:
    if not binding:
        return None
    if isinstance(binding.origin, Place):
        return Hop(binding.origin)
    if binding.origin:
        site, index = binding.origin
        return Hop(place, site) if (place := site.place(index)) else None
    if not binding.declarations:
        return None
    last = binding.declarations[-1]
    if last.kind not in ("alias", "variable") or last.parameters or last.value == NOTHING:
        return None
    return Hop(Place(last.block, *last.value, binding.scope or Scope(last)), owner)
