"""The standard library's type traits and functions, and CK's of the same names, since no such header is read."""

from collections.abc import Callable, Sequence
from itertools import product
from math import gcd, lcm
from typing import TYPE_CHECKING

from .calls import Functions, call
from .expressions import Node
from .scopes import Scope
from .values import (
    CONSTANT,
    UNKNOWN,
    Named,
    constant,
    converted,
    named,
    number,
    same,
    unknown_from,
    unwrapped,
)

if TYPE_CHECKING:
    from .evaluate import Evaluator

Values = Sequence[object]
_MOST_CALLS = 1024
ARRAY = "[]"
"""The name of a constant array's value."""


def elements(value: object) -> tuple[object, ...] | None:
    return value.arguments if isinstance(value, Named) else None


def element(index: object, whole: object) -> object:
    at, items = number(index), elements(whole)
    return items[at] if at is not None and items and 0 <= at < len(items) else unknown_from(index, whole)


def _size(whole: object) -> object:
    return (
        unknown_from(whole) if (items := elements(whole)) is None else converted(len(items), named("size_t"))
    )


def _same(left: object, right: object) -> object:
    return unknown_from(left, right) if (equal := same(left, right)) is None else int(equal)


def _enabled(test: object, kind: object = named("void")) -> object:
    return UNKNOWN if (holds := number(test)) is None else kind if holds else named("<disabled>")


_TRAITS: dict[str, tuple[range, Callable[..., object]]] = {
    "is_same": (range(2, 3), _same),
    "tuple_size": (range(1, 2), _size),
    "tuple_element": (range(2, 3), element),
    "enable_if": (range(1, 3), _enabled),
    **dict.fromkeys(
        ["remove_cvref", "remove_cv", "remove_const", "remove_reference", "decay", "type_identity"],
        (range(1, 2), lambda kind: kind),
    ),
}
_SPELLINGS = {name + suffix: each for name, each in _TRAITS.items() for suffix in ("", "_t", "_v")}
_NO_TRAIT = (range(0), _size)
_ARITHMETIC: dict[str, Callable[..., int]] = {"min": min, "max": max, "gcd": gcd, "lcm": lcm}
CONSTANTS = {"true_type": constant(1), "false_type": constant(0)}


def template(name: str, arguments: tuple[object, ...]) -> object:
    """The value of `name<arguments>`, where no file that was read declares it."""
    if name == CONSTANT and len(arguments) == 2:
        return constant(converted(arguments[1], arguments[0]))
    if name == "bool_constant" and len(arguments) == 1:
        return constant(converted(arguments[0], named("bool")))
    counts, trait = _SPELLINGS.get(name, _NO_TRAIT)
    if len(arguments) not in counts:
        return named(name, arguments)
    value = trait(*arguments)
    return (
        value
        if name.endswith(("_t", "_v"))
        else constant(value)
        if name in ("is_same", "tuple_size")
        else boxed(value)
    )


def boxed(value: object) -> Named:
    """What has the value as its `::type`."""
    return named("type_identity", (value,))


def member(owner: Named, name: str) -> object:
    """A member of a type that no file declares. None if the owner may as well be a namespace or an enum."""
    if owner.arguments is None:
        return None
    if (owner.name, name) in ((CONSTANT, "value"), ("type_identity", "type")):
        return owner.arguments[0]
    return named(f".{name}", (owner,)) if name in ("At", "at", "Size", "size") else UNKNOWN


def function(unit: "Evaluator", callee: Named, values: Values, node: Node, scope: Scope) -> object:
    """The value of a call, or of an object that is made of this type."""
    name, given = callee.name, callee.arguments or ()
    if name in _ARITHMETIC and values:
        numbers = [each for each in map(number, values) if each is not None]
        return (
            _ARITHMETIC[name](numbers)
            if name in ("min", "max") and len(numbers) == len(values)
            else (_ARITHMETIC[name](*numbers) if len(numbers) == len(values) else unknown_from(*values))
        )
    if name == "declval" and given:
        return given[0]
    if name in ("move", "forward") and values:
        return values[0]
    if name == "get" and given and values:
        return element(given[0], values[0])
    if name.lower() == ".at" and values:
        return element(values[0], given[0])
    if name.lower() == ".size":
        return converted(_size(given[0]), named("int"))
    if name == "size" and len(values) == 1 and isinstance(values[0], Named) and values[0].name == ARRAY:
        return _size(values[0])
    if name == "make_tuple":
        return named("tuple", tuple(values))
    if name == "tuple_cat":
        parts = [elements(each) for each in values]
        return (
            unknown_from(*values)
            if None in parts
            else named("tuple", tuple(each for part in parts for each in part or ()))
        )
    if name == CONSTANT and not values:
        return callee
    if choices := _choices(name, given, values):
        for chosen in list(product(*choices))[:_MOST_CALLS]:
            if isinstance(values[0], Functions):
                call(unit, values[0], chosen, node, scope)
        return UNKNOWN
    return (
        callee
        if not values
        and (callee.arguments is not None or node.block.words[node.end - 1] == "}" or name[:1].isupper())
        else UNKNOWN
    )


def _choices(name: str, given: Values, values: Values) -> list[Values] | None:
    """For `std::visit` and `static_for`, the values that each parameter of their lambda takes."""
    if (
        name == "visit"
        and values[1:]
        and all(isinstance(each, Named) and each.name == "variant" for each in values[1:])
    ):
        return [elements(each) or () for each in values[1:]]
    bounds = [each for each in map(unwrapped, given) if isinstance(each, int)]
    if name == "static_for" and values and len(bounds) == 3 and bounds[2] > 0:
        return [[constant(each) for each in range(*bounds)[:_MOST_CALLS]]]
    return None
