"""What a C++ constant expression or type can be, and C++'s integer arithmetic.

An object stands for its type, so `Row{}` and `Row` are one value. A truth value is 0 or 1.
"""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache


class Unsigned(int):
    """A plain `int` is C++'s; these are the other types that arithmetic is done in."""


class Long(int):
    pass


class Size(int):
    pass


class Named:
    """A type, a template or an enumerator, known by its last name. `arguments` is None unless it is `name<...>`.

    It is `bare` if it was written without a namespace and is declared nowhere, so that it may be an alias.
    """

    __slots__ = ("arguments", "bare", "name", "number")

    def __init__(
        self,
        name: str,
        arguments: "tuple[object, ...] | None" = None,
        bare: bool = False,
        number: int | None = None,
    ) -> None:
        self.name = name
        self.arguments = arguments
        self.bare = bare
        self.number = number


named = lru_cache(maxsize=1 << 16)(Named)
"""The same object for the same name, so that tables can remember what it means."""


@dataclass(frozen=True, slots=True)
class Unknown:
    """What the reader cannot work out. `parameter` names a template parameter that nothing has given a value."""

    reason: str = "it is beyond what this reader works out"
    parameter: str = ""


class Pack(tuple[object, ...]):
    """The values of a parameter pack."""


UNKNOWN = Unknown()
CONSTANT = "integral_constant"
_OPEN = "it is a parameter of the list; lint it together with a file that instantiates the list"
_RANK: dict[type, int] = {int: 0, Unsigned: 1, Long: 2, Size: 3}
_INTEGERS = {
    name: (bits, signed)
    for bits, signed, names in [
        (8, True, "char int8_t int8"),
        (8, False, "uint8_t"),
        (16, True, "short int16_t"),
        (16, False, "uint16_t"),
        (32, True, "int int32_t int32 index_t"),
        (32, False, "unsigned uint32_t uint"),
        (64, True, "long int64_t long_index_t ptrdiff_t ssize_t"),
        (64, False, "size_t uint64_t"),
    ]
    for name in names.split()
}
_LITERAL = re.compile(
    r"(0x[0-9a-f]{1,16}|0b[01]{1,64}|0[0-7]{0,22}|[1-9][0-9]{0,19})(u?l{0,2}|l{1,2}u|u?z|zu)"
)
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
}
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def left_open(name: str) -> Unknown:
    return Unknown(_OPEN, name)


def unknown_from(*values: object) -> Unknown:
    """The result of an operation on values of which one is not known."""
    for each in values:
        if isinstance(each, Unknown):
            return Unknown(each.reason)
        if isinstance(each, Named) and each.bare:
            return Unknown(f"{each.name} is declared in no file that was read")
    return UNKNOWN


def constant(value: object) -> Named:
    """`std::integral_constant` and its relatives."""
    return named(CONSTANT, (value,))


def unwrapped(value: object) -> object:
    return (
        value.arguments[0]
        if isinstance(value, Named) and value.name == CONSTANT and value.arguments
        else value
    )


def number(value: object) -> int | None:
    value = unwrapped(value)
    return value if isinstance(value, int) else value.number if isinstance(value, Named) else None


def literal(word: str) -> int | None:
    if not (match := _LITERAL.fullmatch(word.lower().replace("'", ""))):
        return None
    digits, suffix = match.groups()
    value = int(digits, 8 if digits.isdigit() and digits[0] == "0" else 0)
    for kind, bits in ((int, 31), (Unsigned, 32), (Long, 63), (Size, 64)):
        signed = kind in (int, Long)
        allowed = "u" not in suffix if signed else "u" in suffix or digits[0] == "0"
        if allowed and value < 1 << bits and (bits > 32 or not suffix.strip("u")):
            return kind(value)
    return None


def integer_bytes(name: str) -> int | None:
    return 1 if name == "bool" else _INTEGERS[name][0] // 8 if name in _INTEGERS else None


def converted(value: object, kind: object) -> object:
    """The value as a variable of that type holds it."""
    name = kind.name if isinstance(kind, Named) else ""
    if type(value) is int and name in ("index_t", "int32"):
        return value
    if name != "bool" and name not in _INTEGERS:
        if isinstance(value, int) and name != "auto":  # a float, say, or a type that is not declared
            return unknown_from(kind)
        return value
    if (whole := number(value)) is None:
        return value if isinstance(value, Unknown) else unknown_from(value)
    if name == "bool":
        return int(whole != 0)
    bits, signed = _INTEGERS[name]
    whole = (whole + (signed << bits - 1)) % (1 << bits) - (signed << bits - 1)
    return whole if bits < 32 else (Unsigned, int, Size, Long)[signed + 2 * (bits == 64)](whole)


def _fitted(value: int, kind: type) -> object:
    bits = 64 if kind in (Long, Size) else 32
    if kind in (Unsigned, Size):
        return kind(value % (1 << bits))
    return kind(value) if -(1 << bits - 1) <= value < 1 << bits - 1 else Unknown("it overflows")


def unary(sign: str, operand: object) -> object:
    if (value := number(operand)) is None:
        return unknown_from(operand)
    if sign == "!":
        return int(not value)
    return _fitted({"-": -value, "+": value, "~": ~value}[sign], type(value)) if sign in "-+~" else UNKNOWN


def in_common_type(value: int, other: int) -> int:
    fitted = _fitted(value, max(type(value), type(other), key=_RANK.__getitem__))
    return fitted if isinstance(fitted, int) else value


def binary(sign: str, left: object, right: object) -> object:
    a, b = number(left), number(right)
    if sign in ("&&", "||"):
        decisive = sign == "||"
        if any(each is not None and bool(each) == decisive for each in (a, b)):
            return int(decisive)
        return unknown_from(left, right) if a is None or b is None else int(not decisive)
    if a is None or b is None:
        # Two names that are declared elsewhere are enumerators, unless one is a number.
        if sign in ("==", "!=") and a is b and (equal := same(unwrapped(left), unwrapped(right))) is not None:
            return int(equal == (sign == "=="))
        return unknown_from(left, right)
    if sign in ("<<", ">>"):
        if not 0 <= b < (64 if type(a) in (Long, Size) else 32):
            return Unknown("it shifts too far")
        return _fitted(a << b if sign == "<<" else a >> b, type(a))
    a, b = in_common_type(a, b), in_common_type(b, a)
    if sign in _COMPARISONS:
        return int(_COMPARISONS[sign](a, b))
    if sign in "/%" and not b:
        return Unknown("it divides by zero")
    return _fitted(_OPERATORS[sign](a, b), type(a)) if sign in _OPERATORS else UNKNOWN


def same(left: object, right: object) -> bool | None:
    """Whether two types or values are one. None if that cannot be told."""
    if isinstance(left, int | str) and isinstance(right, int | str):
        return left == right
    if not isinstance(left, Named) or not isinstance(right, Named):
        return None
    if left is right and not left.arguments:
        return True
    if left.name != right.name:
        return None if left.bare or right.bare else False
    if getattr(left, "declaration", None) is not getattr(right, "declaration", None):
        return False
    ours, theirs = left.arguments or (), right.arguments or ()
    each = [same(*pair) for pair in zip(ours, theirs, strict=False)]
    return False if False in each or len(ours) != len(theirs) else None if None in each else True


def spelled(value: object) -> str:
    if isinstance(value, Named):
        if value.name == CONSTANT and value.arguments:
            return spelled(value.arguments[0])
        return value.name if value.arguments is None else f"{value.name}<{spelled(Pack(value.arguments))}>"
    if isinstance(value, Pack):
        return ", ".join(map(spelled, value))
    if isinstance(value, Unknown):
        return value.parameter or "?"
    return str(int(value)) if isinstance(value, int) else str(getattr(value, "name", "?"))
