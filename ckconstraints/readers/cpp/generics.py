"""Bind a template's parameters, choose a specialization, and instantiate classes and aliases."""

from typing import TYPE_CHECKING

from .declarations import NOTHING, Declaration, Parameter
from .expressions import Node
from .scopes import Binding, Entity, Place, Scope, Site
from .values import CONSTANT, UNKNOWN, Named, Pack, Unknown, converted, named, same, unknown_from

if TYPE_CHECKING:
    from .evaluate import Evaluator


class Misfit(Exception):
    """The arguments cannot be those of this template."""


class _Wanted(Named):
    """A specialization's parameter, where it stands in the pattern."""

    __slots__ = ()


def bind(
    unit: "Evaluator",
    declaration: Declaration,
    around: Scope,
    site: Site,
    deduced: dict[str, object] | None = None,
) -> tuple[Scope, tuple[object, ...]]:
    """A scope with the template's parameters, and all their values. `deduced` is given for a function."""
    scope, given, whole = Scope(around).called_from(site.scope, site), site.arguments, list[object]()
    parameters = declaration.parameters or []
    if len(given) > len(parameters) and not any(each.pack for each in parameters):
        raise Misfit(
            f"{declaration.name} takes at most {len(parameters)} template arguments, and this has {len(given)}."
        )
    for index, parameter in enumerate(parameters):
        origin: tuple[Site, int] | Place | None = None
        if parameter.pack:
            value: object = Pack(_fitted(unit, declaration, parameter, each, scope) for each in given[index:])
            whole += value if isinstance(value, Pack) else ()
            given = ()
        else:
            if index < len(given):
                value, origin = given[index], (site, index)
            elif deduced and parameter.name in deduced:
                value = deduced[parameter.name]
            elif parameter.default:
                origin = Place(declaration.block, *parameter.default, scope)
                value = unit.at(origin)
            else:
                raise Misfit(
                    f"{declaration.name} needs an argument for {parameter.name}, and this has only {len(given)}."
                )
            whole.append(value := _fitted(unit, declaration, parameter, value, scope))
        scope.names[parameter.name] = Binding(value, origin=origin)
        if parameter.kind == "template":
            scope.leads |= {parameter.name}
    return scope, tuple(whole)


def _fitted(
    unit: "Evaluator", declaration: Declaration, parameter: Parameter, value: object, scope: Scope
) -> object:
    if parameter.kind != "value":
        if isinstance(value, int):
            raise Misfit(
                f"{parameter.name} of {declaration.name} is a type, and this has the number {value:d} for it."
            )
        return value
    if (
        isinstance(value, Named)
        and value.arguments
        and value.name != CONSTANT
        and not isinstance(value, Entity)
    ):
        raise Misfit(
            f"{parameter.name} of {declaration.name} is a value, and this has the type {value.name}<...> for it."
        )
    if (
        not isinstance(value, int)
        and (not isinstance(value, Named) or not value.arguments)
        and getattr(value, "number", None) is None
    ):
        return value
    if parameter not in unit.kinds:
        kind = unit.at(Place(declaration.block, *parameter.type, scope))
        if not scope.names.keys().isdisjoint(declaration.block.words[slice(*parameter.type)]) or scope.owner:
            return converted(value, kind)
        unit.kinds[parameter] = kind
    return converted(value, unit.kinds[parameter])


def instantiate(unit: "Evaluator", template: Entity, site: Site) -> object:
    """The value of `template<...>`. What leads to no kernel is worked out once for its arguments."""
    declaration, leads = template.declaration, unit.leads_on(template.declaration, template.scope)
    unit.instantiated.add(declaration.position)
    key = (template, site.arguments, leads and unit.occasion(site, declaration.kind == "alias"))
    if (found := unit.instances.get(key)) is not None:
        return found
    unit.spend()
    try:
        scope, whole = bind(unit, declaration, template.scope, site)
    except Misfit as error:
        return unit.misfit(site, str(error), leads)
    if declaration.kind == "alias":
        found = unit.declared_value(declaration, scope)
    elif (found := unit.instances.get((template, whole, key[2]))) is None:
        chosen = _specialization(unit, template, site._replace(arguments=whole))
        if isinstance(chosen, Unknown):
            found = unit.lost(site, chosen) if leads else chosen
        elif declaration.kind == "class":
            declaration, scope = chosen or (declaration, scope)
            found = unit.instances[key] = unit.instances[template, whole, key[2]] = Entity(
                declaration, scope, whole
            )
            complete(unit, found)
        else:
            found = unit.declared_value(*(chosen or (declaration, scope)))
    unit.instances[key] = found
    return found


def _specialization(
    unit: "Evaluator", template: Entity, site: Site
) -> tuple[Declaration, Scope] | Unknown | None:
    """The one that fits and is the most special. None stands for the template itself."""
    fitting = []
    for each in unit.specializations(template):
        around = template.scope if template.scope.owner else Scope(each)
        pattern, bound = _pattern(unit, template, each, around, site), dict[str, object]()
        if (fits := _matches(pattern, site.arguments, bound)) is None:
            return unknown_from(*site.arguments)
        if fits:
            scope = Scope(around, {name: Binding(value) for name, value in bound.items()}).called_from(
                site.scope, site
            )
            for index, wanted in enumerate(pattern):
                if isinstance(wanted, _Wanted):
                    scope.names[wanted.name].origin = (site, index)
            fitting.append((each, scope, pattern))
    best = [
        each for each in fitting if all(each is other or _matches(other[2], each[2], {}) for other in fitting)
    ]
    if fitting and not best:
        return Unknown(f"several specializations of {template.name} fit")
    if best:
        unit.instantiated.add(best[0][0].position)
    return best[0][:2] if best else None


def _pattern(
    unit: "Evaluator", template: Entity, special: Declaration, around: Scope, site: Site
) -> tuple[object, ...]:
    if (special, around.owner) not in unit.patterns:
        names = {
            each.name: Binding(Pack([_Wanted(each.name, number=-1)]) if each.pack else _Wanted(each.name))
            for each in special.parameters or ()
        }
        scope = Scope(around, names)
        node = unit.parsed(Place(special.block, *(special.pattern or NOTHING), scope))
        with unit.unrecorded():
            written = (
                unit.arguments(node.parts[2] or (), scope)
                if isinstance(node, Node) and node.kind == "id"
                else (UNKNOWN,) * len(site.arguments)
            )
            try:  # the template's defaults complete it
                whole = bind(unit, template.declaration, template.scope, Site(site.node, scope, written))[1]
            except Misfit:
                whole = written
        unit.patterns[special, around.owner] = written + whole[len(written) :]
    return unit.patterns[special, around.owner]


def _matches(
    pattern: tuple[object, ...], values: tuple[object, ...], bound: dict[str, object]
) -> bool | None:
    if (
        pattern
        and isinstance(last := pattern[-1], _Wanted)
        and last.number
        and len(values) >= len(pattern) - 1
    ):
        pattern = pattern[:-1]
        bound[last.name], values = Pack(values[len(pattern) :]), values[: len(pattern)]
    if len(pattern) != len(values):
        return False
    results: list[bool | None] = []
    for wanted, value in zip(pattern, values, strict=True):
        if isinstance(wanted, _Wanted):
            results.append(bound.setdefault(wanted.name, value) is value or same(bound[wanted.name], value))
        elif isinstance(wanted, Named) and wanted.arguments and isinstance(value, Named):
            alike = same(named(wanted.name), named(value.name, None, value.bare))
            results.append(alike and _matches(wanted.arguments, value.arguments or (), bound))
        else:
            results.append(not isinstance(value, _Wanted) and same(wanted, value))
    return False if False in results else None if None in results else True


def complete(unit: "Evaluator", entity: Entity) -> None:
    """Give a class or an enum its members and bases, and evaluate those that lead to a kernel."""
    declaration = entity.declaration
    inner = entity.inner = Scope(entity.scope)
    inner.owner, members = entity, declaration.members
    inner.names = {
        name: Binding(None, own, inner)
        for name, each in members.by_name.items()
        if (
            own := [
                one
                for one in each
                if not one.pattern and not (one.kind == "function" and name == entity.name)
            ]
        )
    }
    if declaration.kind == "enum":
        return
    parameters = {each.name for each in declaration.parameters or ()}
    for start, end in declaration.block.split(*declaration.head):
        words = declaration.block.words
        while words[start] in ("public", "private", "protected", "virtual"):
            start += 1
        base = unit.at(Place(declaration.block, start, end, entity.scope))
        if derives_from(base, entity):
            continue
        inner.bases += ((base, not parameters.isdisjoint(words[start:end])),)
    if unit.leads_on(declaration, inner):
        for each in members.all:
            if each.parameters is None and unit.leads_on(each, inner):
                if each.kind == "function":
                    unit.methods.setdefault(each, []).append(inner)
                else:
                    unit.visit(each, inner)


def derives_from(derived: object, base: Entity) -> bool:
    """It is that class, or derives from it."""
    return derived is base or (
        isinstance(derived, Entity)
        and bool(derived.inner)
        and any(derives_from(each, base) for each, _ in getattr(derived.inner, "bases", ()))
    )
