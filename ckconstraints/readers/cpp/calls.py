"""Call functions and lambdas. One that leads to a kernel is walked, as a compiler instantiates it; a constexpr one is run."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from .declarations import NOTHING, Declaration, template_parameters
from .execute import run
from .expressions import Node
from .generics import Misfit, bind
from .scopes import Binding, Place, Scope, Site
from .statements import Statement, body
from .values import UNKNOWN, Named, Unknown, left_open, number

if TYPE_CHECKING:
    from .evaluate import Evaluator

_RUN_TIME = Unknown("it is not known until the program runs")


class Functions(NamedTuple):
    """Overloads or a lambda, and the template arguments that are written after the name."""

    overloads: tuple[Declaration, ...]
    scope: Scope | None
    """None for those of a namespace, which each stand in their own place."""
    site: Site | None = None


def closure(unit: "Evaluator", node: Node, scope: Scope) -> Functions:
    block, (head, opening) = node.block, node.parts
    if (key := ("lambda", node.start)) not in block.parsed:
        parameters, head = (
            template_parameters(block, head, opening) if block.words[head] == "<" else (None, head)
        )
        arrow = block.find(("->",), head, opening)
        block.parsed[key] = Declaration(
            "function",
            "",
            block,
            node.start,
            node.end,
            (opening + 1, node.end - 1),
            (arrow + 1, opening) if arrow < opening else NOTHING,
            (head + 1, block.closing[head]) if block.words[head] == "(" else NOTHING,
            parameters=parameters,
            constant=True,
        )
    if unit.leads_on(declaration := block.parsed[key], scope):
        unit.lambdas.append((declaration, scope))
    return Functions((declaration,), scope)


def call(
    unit: "Evaluator", functions: Functions, values: Sequence[object], node: Node, caller: Scope
) -> object:
    fitting, misfits = [], []
    for each in functions.overloads:
        around = functions.scope or Scope(each)
        needed = sum(not one.default and not one.pack for one in each.arguments)
        if len(values) >= needed and (
            len(values) <= len(each.arguments) or any(one.pack for one in each.arguments)
        ):
            try:
                if functions.site is None or each.parameters is not None:
                    fitting.append(
                        _entered(unit, each, around, functions.site or Site(node, caller, ()), values)
                    )
            except Misfit as error:
                misfits.append(str(error))
    leads = any(unit.leads_on(each, functions.scope) for each in functions.overloads)
    if functions.site and not fitting:
        if misfits:
            return unit.misfit(functions.site, misfits[0], leads)
        return unit.lost(functions.site, UNKNOWN) if leads else UNKNOWN
    for each, scope, key in fitting:
        if len(fitting) > 1 and each.parameters:
            scope.doubt = scope.doubt or f"it is in one of several overloads of {each.name}"
        if unit.leads_on(each, scope) and (key := (*key, scope.doubt, scope.devices)) not in unit.walked:
            unit.walked.add(key)
            walk_function(unit, each, scope)
    if len(fitting) != 1:
        return UNKNOWN
    each, scope, _ = fitting[0]
    value = run(unit, each, scope) if each.constant and (each.name or not leads) else _RUN_TIME
    if not isinstance(value, Unknown):
        return value
    result = unit.at(Place(each.block, *each.type, scope)) if each.type != NOTHING and not each.name else None
    return result if isinstance(result, Named) and result.arguments else value


def _entered(
    unit: "Evaluator", function: Declaration, around: Scope, site: Site, values: Sequence[object]
) -> tuple[Declaration, Scope, tuple[object, ...]]:
    """The scope of its body, and what tells this instantiation from others. Only a parameter `T x` is deduced."""
    deduced, names = dict[str, object](), {each.name for each in function.parameters or ()}
    for argument, given in zip(function.arguments, values, strict=False) if names else ():
        written = [
            each for each in function.block.words[slice(*argument.type)] if each not in ("const", "&", "&&")
        ]
        for name in names.intersection(written):
            plain = len(written) == 1 and isinstance(given, Named)
            deduced[name] = given if plain else deduced.get(name, left_open(name))
    words = function.block.words
    scope, whole = bind(unit, function, around, site, deduced)
    if not site.arguments:
        scope.site = site.scope.site
    if function.name and (special := unit.explicit(function, whole)):
        function, scope = special
    inner, types = Scope(scope), []
    for index, argument in enumerate(function.arguments):
        place = Place(function.block, *argument.type, scope)
        if index < len(values) and not argument.pack:
            value = values[index]
        else:
            value = (
                unit.at(Place(function.block, *argument.default, scope))
                if argument.default and function.constant
                else _RUN_TIME
            )
        written = words[slice(*argument.type)]
        if isinstance(value, Named) and ("auto" in written or not names.isdisjoint(written)):
            types.append(value)
        elif not function.constant or (not function.name and unit.leads_on(function, scope)):
            value = value if isinstance(value, Functions) else _RUN_TIME
        inner.names[argument.name] = Binding(value, origin=None, type=place)
    return function, inner, (function, around if around.parent else None, whole, *types, unit.occasion(site))


def walk_function(unit: "Evaluator", function: Declaration, scope: Scope) -> None:
    """A lambda in it that nothing has called is walked too, with its parameters left open."""
    unit.spend()
    unit.instantiated.add(function.position)
    unit.called.add(function)
    before = len(unit.lambdas)
    _walk(unit, body(function.block, *function.value), scope)
    while len(unit.lambdas) > before:
        each, around = unit.lambdas.pop()
        if each not in unit.called:
            walk_function(unit, each, opened(each, around))
            unit.called.discard(each)


def opened(declaration: Declaration, around: Scope) -> Scope:
    """A scope for a template or a function that nothing gives arguments."""
    scope = Scope(around, {each.name: Binding(left_open(each.name)) for each in declaration.parameters or ()})
    for each in declaration.arguments if declaration.kind == "function" else ():
        generic = "auto" in declaration.block.words[slice(*each.type)]
        scope.names[each.name] = Binding(
            left_open(each.name) if generic else _RUN_TIME, type=Place(declaration.block, *each.type, scope)
        )
    return scope


def _walk(unit: "Evaluator", statement: Statement, scope: Scope) -> Scope:
    """Returns the scope of the next statement."""
    if statement.kind == "declaration":
        for each in statement.declarations:
            scope = unit.declare(each, scope)
            if unit.leads_on(each, scope):
                unit.visit(each, scope)
                if each.kind != "alias" or each.parameters:
                    scope.leads |= {each.name}
    elif unit.leads.isdisjoint(statement.names) and scope.leads.isdisjoint(statement.names):
        pass
    elif statement.kind in ("if", "constexpr"):
        _branches(unit, statement, scope)
    else:
        unit.scan(Place(statement.block, *statement.value, scope))
        inner = scope
        for child in statement.children:
            inner = _walk(unit, child, inner)
    return scope


def _branches(unit: "Evaluator", statement: Statement, scope: Scope) -> None:
    test, constant = Place(statement.block, *statement.value, scope), statement.kind == "constexpr"
    holds = number(unit.at(test)) if constant else None
    passing = None if constant else unit.by_device(test)
    if not constant:
        unit.scan(test)
    for branch, wanted in zip(statement.children, (True, False), strict=False):
        inner = Scope(scope)
        if holds is not None and bool(holds) != wanted:
            unit.discard(branch.block, branch.start, branch.end)
            continue
        if constant and holds is None:
            inner.doubt = inner.doubt or "it is under an `if constexpr` that this reader cannot decide"
        if passing:
            inner.devices = (
                passing[not wanted] if scope.devices is None else scope.devices & passing[not wanted]
            )
        _walk(unit, branch, inner)
