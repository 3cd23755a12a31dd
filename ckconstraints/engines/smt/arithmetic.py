"""Exact integer arithmetic as SMT-LIB text, in two theories.

Every term carries bounds on its value. Bit-vectors are made wide enough for those, so nothing wraps, and
they decide products of tile lengths on which the integer solver stalls. Problem sizes are too wide for
them and use integers.
"""

from typing import NamedTuple

from ...expr.nodes import c_div


class Number(NamedTuple):
    text: str
    low: int
    high: int


def bounds(op: str, a: Number, b: Number) -> tuple[int, int]:
    """Bounds on `a op b`, wherever that is defined."""
    if op == "%":
        most = max(abs(b.low), abs(b.high), 1) - 1
        return max(min(a.low, 0), -most), min(max(a.high, 0), most)
    if op == "/":
        divisors = [each for each in (b.low, b.high, -1, 1) if each and b.low <= each <= b.high] or [1]
        ends = [c_div(x, y) for x in (a.low, a.high) for y in divisors]
    elif op == "*":
        ends = [x * y for x in (a.low, a.high) for y in (b.low, b.high)]
    elif op == "+":
        ends = [a.low + b.low, a.high + b.high]
    else:
        ends = [a.low - b.high, a.high - b.low]
    return min(ends), max(ends)


class Integers:
    def sort(self, number: Number) -> str:
        return "Int"

    def constant(self, value: int) -> Number:
        return Number(f"(- {-value})" if value < 0 else str(value), value, value)

    def fit(self, number: Number, like: Number) -> str:
        """`number` in the sort of `like`."""
        return number.text

    def compare(self, op: str, a: Number, b: Number) -> str:
        return f"({ {'==': '=', '!=': 'distinct'}.get(op, op) } {a.text} {b.text})"

    def apply(self, op: str, a: Number, b: Number) -> Number:
        """SMT-LIB's div and mod are Euclidean; they equal C++'s when the dividend is not negative."""
        name = {"/": "div", "%": "mod"}.get(op, op)
        text = f"({name} {a.text} {b.text})"
        if op in "/%" and a.low < 0:
            text = f"(ite (>= {a.text} 0) {text} (- ({name} (- {a.text}) {b.text})))"
        return Number(text, *bounds(op, a, b))


class BitVectors(Integers):
    """Two's complement, each term just as wide as its bounds need."""

    @staticmethod
    def width(*numbers: Number) -> int:
        return 1 + max(max(each.high, -each.low - 1, 0).bit_length() for each in numbers)

    def sort(self, number: Number) -> str:
        return f"(_ BitVec {self.width(number)})"

    def constant(self, value: int) -> Number:
        width = self.width(Number("", value, value))
        return Number(f"#b{value % (1 << width):0{width}b}", value, value)

    def _resize(self, text: str, old: int, new: int) -> str:
        if new < old:
            return f"((_ extract {new - 1} 0) {text})"
        return f"((_ sign_extend {new - old}) {text})" if new > old else text

    def _at(self, number: Number, width: int) -> str:
        return self._resize(number.text, self.width(number), width)

    def fit(self, number: Number, like: Number) -> str:
        return self._at(number, self.width(like))

    def compare(self, op: str, a: Number, b: Number) -> str:
        name = {"==": "=", "!=": "distinct", "<": "bvslt", "<=": "bvsle", ">": "bvsgt", ">=": "bvsge"}[op]
        width = self.width(a, b)
        return f"({name} {self._at(a, width)} {self._at(b, width)})"

    def apply(self, op: str, a: Number, b: Number) -> Number:
        result = Number("", *bounds(op, a, b))
        width, sign = self.width(a, b, result), "s" if min(a.low, b.low) < 0 else "u"
        name = {"+": "bvadd", "-": "bvsub", "*": "bvmul", "/": f"bv{sign}div", "%": f"bv{sign}rem"}[op]
        text = f"({name} {self._at(a, width)} {self._at(b, width)})"
        return result._replace(text=self._resize(text, width, self.width(result)))
