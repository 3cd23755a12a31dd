"""A system as SMT-LIB text.

A value with few possibilities is a set of cases, each with the Boolean that says it is the one. Operators
on cases are tabulated, so tile arithmetic needs no arithmetic solver, and a value is undefined exactly
when no case holds. Anything larger is an arithmetic term beside a Boolean that says it is defined.
With integers, multiplying or dividing by cases splits on them, which keeps problem sizes linear.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeGuard

from ...errors import Undecided
from ...expr.nodes import SHAPE_FUNCTIONS, STRICT, Node, Value
from ...model.parameter import Domain
from ..system import Constraint, System
from .arithmetic import BitVectors, Integers, Number

MAX_CASES = 40
"""A range longer than this becomes an arithmetic variable."""
MAX_PAIRS = 1000
"""An operator with more pairs of cases than this becomes arithmetic."""
MAX_LISTED = 256
"""A gcd and an index take a term with up to this many values case by case."""
MAX_BITS = 16
"""A variable wider than this makes the arithmetic that of integers, not bit-vectors."""

Cases = dict[Value, str]


class Unencodable(Undecided):
    """The ranges are too long for an operator that has no arithmetic form."""


class Term(NamedTuple):
    number: Number
    defined: str


def _not(a: str) -> str:
    return {"true": "false", "false": "true"}.get(a) or f"(not {a})"


def _join(op: str, unit: str, zero: str, parts: Iterable[str]) -> str:
    kept = [part for part in parts if part != unit]
    if zero in kept:
        return zero
    return f"({op} {' '.join(kept)})" if kept[1:] else kept[0] if kept else unit


def all_of(*parts: str) -> str:
    return _join("and", "true", "false", parts)


def any_of(parts: Iterable[str]) -> str:
    return _join("or", "false", "true", parts)


def _is_long(domain: Domain) -> TypeGuard[range]:
    return isinstance(domain, range) and len(domain) > MAX_CASES


class Encoding:
    """`values` has each variable, and each definition that a constraint has needed so far."""

    def __init__(self, system: System) -> None:
        self.lines: list[str] = []
        self._definitions = system.definitions
        self._named: dict[str, str] = {}
        ends = [abs(end) for each in system.domains.values() if _is_long(each) for end in (each[0], each[-1])]
        self.uses_bits = max(ends, default=0).bit_length() <= MAX_BITS
        self.theory = BitVectors() if self.uses_bits else Integers()
        self.values = {name: self._variable(name, domain) for name, domain in system.domains.items()}

    def require(self, constraint: Constraint) -> None:
        cases = self.cases(constraint.expr)
        holds = _not(cases.get(False, "false")) if constraint.lenient else cases.get(True, "false")
        self.lines.append(f"(assert {holds})")

    def defined(self, node: Node) -> str:
        """The name of a Boolean that says whether `node` is defined."""
        return self._name(f"(and true {self._defined(self.encode(node))})")

    def take(self) -> str:
        """The text that was added since the last call."""
        text, self.lines = "".join(self.lines), []
        return text

    def _name(self, text: str, sort: str = "Bool") -> str:
        """A constant that stands for `text`, so that shared parts are written once."""
        if not text.startswith("("):
            return text
        if text not in self._named:
            name = self._named[text] = f"t{len(self._named)}"
            self.lines.append(f"(declare-const {name} {sort})(assert (= {name} {text}))")
        return self._named[text]

    def _variable(self, name: str, domain: Domain) -> Cases | Term:
        if _is_long(domain):
            return Term(self._declare(Number(f"v_{name}", domain[0], domain[-1]), domain.step), "true")
        cases = {value: f"v_{name}.{index}" for index, value in enumerate(domain)}
        literals = " ".join(cases.values())
        self.lines += [f"(declare-const {literal} Bool)" for literal in cases.values()]
        self.lines.append(f"(assert (or {literals}))(assert ((_ at-most 1) {literals}))")
        return cases

    def _merge(self, pairs: Iterable[tuple[Value, str]]) -> Cases:
        groups: dict[Value, list[str]] = defaultdict(list)
        for value, guard in pairs:
            if guard != "false":
                groups[value].append(guard)
        return {value: self._name(any_of(guards)) for value, guards in groups.items()}

    def _truth(self, test: str, defined: str) -> Cases:
        test = self._name(test)
        return self._merge([(True, all_of(defined, test)), (False, all_of(defined, _not(test)))])

    def _defined(self, value: Cases | Term) -> str:
        return value.defined if isinstance(value, Term) else self._name(any_of(value.values()))

    def _is(self, value: Cases | Term, constant: Value) -> str:
        if isinstance(value, dict):
            return value.get(constant, "false")
        if not value.number.low <= int(constant) <= value.number.high:
            return "false"
        return all_of(
            value.defined, self.theory.compare("==", value.number, self.theory.constant(int(constant)))
        )

    def _shared(self, number: Number) -> Number:
        return number._replace(text=self._name(number.text, self.theory.sort(number)))

    def _select(self, options: list[tuple[str, Number]]) -> Number:
        """The number whose guard holds."""
        options = options or [("false", self.theory.constant(0))]
        result = Number("", min(each.low for _, each in options), max(each.high for _, each in options))
        *first, (_, last) = [(guard, self.theory.fit(each, result)) for guard, each in options]
        chain = "".join(f"(ite {guard} {text} " for guard, text in first) + last + ")" * len(first)
        return self._shared(result._replace(text=chain))

    def _term(self, value: Cases | Term) -> Term:
        if isinstance(value, Term):
            return value
        options = [(guard, self.theory.constant(int(each))) for each, guard in value.items()]
        return Term(self._select(options), self._defined(value))

    def _apply(self, op: str, a: Number, b: Number) -> Number:
        theory = self.theory
        if op in ("min", "max"):
            chosen = self._select([(theory.compare("<" if op == "min" else ">", a, b), a), ("true", b)])
            tight = Number("", STRICT[op](a.low, b.low), STRICT[op](a.high, b.high))
            return self._shared(tight._replace(text=theory.fit(chosen, tight)))
        if op == "ceil_div":
            op, a = "/", theory.apply("-", theory.apply("+", a, b), theory.constant(1))
        return self._shared(theory.apply(op, a, b))

    def cases(self, node: Node) -> Cases:
        value = self.encode(node)
        assert not isinstance(value, Term), "only integers become terms"
        return value

    def encode(self, node: Node) -> Cases | Term:
        match node.op:
            case "const":
                return {node.data: "true"}
            case "undefined":
                return {}
            case "name":
                if node.data not in self.values:
                    self.values[node.data] = self.encode(self._definitions[node.data])
                return self.values[node.data]
            case "defined":
                return self._truth(self._defined(self.encode(node.args[0])), "true")
            case "not":
                return {not value: guard for value, guard in self.cases(node.args[0]).items()}
            case "and" | "or":
                test, rest, stop = self.cases(node.args[0]), self.cases(node.args[1]), node.op == "or"
                later = [(value, all_of(test.get(not stop, "false"), guard)) for value, guard in rest.items()]
                return self._merge([(stop, test.get(stop, "false")), *later])
            case "if":
                return self._conditional(
                    self.cases(node.args[0]), self.encode(node.args[1]), self.encode(node.args[2])
                )
        args = [self.encode(arg) for arg in node.args]
        if node.op == "lookup":
            table, column = node.data
            return self._merge(
                (row[column], all_of(*map(self._is, args, key))) for key, row in table.rows.items()
            )
        if node.op in SHAPE_FUNCTIONS:
            return self._merge(
                (STRICT[node.op](shape), guard) for shape, guard in self.cases(node.args[0]).items()
            )
        if len(args) == 2 and node.op != "has":
            return self._binary(node, *args)
        if node.op == "is_pow2":
            keys: Iterable[tuple[Value, ...]] = [(1 << power,) for power in range(256)]
        else:
            keys = node.data.rows if node.op == "has" else [(each,) for each in node.data]
        return self._truth(
            any_of(all_of(*map(self._is, args, key)) for key in keys), all_of(*map(self._defined, args))
        )

    def _conditional(self, test: Cases, then: Cases | Term, other: Cases | Term) -> Cases | Term:
        yes, no = test.get(True, "false"), test.get(False, "false")
        if isinstance(then, dict) and isinstance(other, dict):
            branches = ((yes, then), (no, other))
            return self._merge(
                (value, all_of(way, guard)) for way, cases in branches for value, guard in cases.items()
            )
        a, b = self._term(then), self._term(other)
        defined = any_of([all_of(yes, a.defined), all_of(no, b.defined)])
        return Term(self._select([(yes, a.number), (no, b.number)]), self._name(defined))

    def _binary(self, node: Node, a: Cases | Term, b: Cases | Term) -> Cases | Term:
        op = node.op
        if isinstance(a, dict) and isinstance(b, dict):
            if len(a) * len(b) <= MAX_PAIRS or op == "gcd" or node.args[0].type.kind != "int":
                return self._tabulate(op, a, b)
        elif op == "gcd":
            return self._gcd(a, b)
        elif op == "part":
            return self._tabulate(op, self._listed(a), self._listed(b))
        if op == "*" and isinstance(a, dict) and (isinstance(b, Term) or len(a) < len(b)):
            a, b = b, a
        left, divides = self._term(a), op in ("/", "%", "ceil_div")
        if isinstance(b, dict) and (divides or op == "*") and not self.uses_bits:
            usable = {value: guard for value, guard in b.items() if value or not divides}
            options = [
                (guard, self._apply(op, left.number, self.theory.constant(int(value))))
                for value, guard in usable.items()
            ]
            return Term(self._select(options), self._name(all_of(left.defined, self._defined(usable))))
        right = self._term(b)
        defined = self._name(
            all_of(left.defined, right.defined, _not(self._is(right, 0)) if divides else "true")
        )
        if node.type.kind == "bool":
            return self._truth(self.theory.compare(op, left.number, right.number), defined)
        return Term(self._apply(op, left.number, right.number), defined)

    def _listed(self, value: Cases | Term) -> Cases:
        if isinstance(value, dict):
            return value
        if value.number.high - value.number.low > MAX_LISTED:
            raise Unencodable(f"Z3 takes an index only with at most {MAX_LISTED} values")
        return self._merge(
            (each, self._is(value, each)) for each in range(value.number.low, value.number.high + 1)
        )

    def _gcd(self, a: Cases | Term, b: Cases | Term) -> Cases | Term:
        """The largest divisor of the side with few values that also divides the other."""
        few, other = sorted(
            (a, b), key=lambda each: each.number.high - each.number.low if isinstance(each, Term) else 0
        )
        if isinstance(few, Term) and few.number.high - few.number.low > MAX_LISTED:
            return self._bezout(few, self._term(other))
        cases, term, pairs = self._listed(few), self._term(other), list[tuple[Value, str]]()
        if 0 in cases or max((abs(int(each)) for each in cases), default=0) > 1 << 16:
            return self._bezout(self._term(cases), term)
        for value, guard in cases.items():
            rest = all_of(guard, term.defined)
            for divisor in [each for each in range(abs(int(value)), 0, -1) if int(value) % each == 0]:
                remainder = Term(self._apply("%", term.number, self.theory.constant(divisor)), "true")
                divides = self._name(self._is(remainder, 0))
                pairs.append((divisor, all_of(rest, divides)))
                rest = all_of(rest, _not(divides))
        return self._merge(pairs)

    def _bezout(self, a: Term, b: Term) -> Term:
        """The gcd is the one common divisor that is also `a * x + b * y` for some x and y."""
        theory, ends = self.theory, [end for each in (a, b) for end in (each.number.low, each.number.high)]
        most, defined = max(*map(abs, ends), 1), self._name(all_of(a.defined, b.defined))
        least = int(a.number.low > 0 or b.number.low > 0)
        gcd, x, y = (self._fresh(low, most) for low in (least, -most, -most))
        total = self._apply("+", self._apply("*", a.number, x), self._apply("*", b.number, y))
        divisor = self._apply("max", gcd, theory.constant(1))
        tests = [theory.compare("==", total, gcd)]
        for each in (a, b):
            tests.append(self._is(Term(self._apply("%", each.number, divisor), "true"), 0))
            tests.append(any_of([_not(self._is(Term(gcd, "true"), 0)), self._is(each, 0)]))
        self.lines.append(f"(assert (=> {defined} {all_of(*tests)}))")
        return Term(gcd, defined)

    def _fresh(self, low: int, high: int) -> Number:
        name = self._named[f"fresh {len(self._named)}"] = f"t{len(self._named)}"
        return self._declare(Number(name, low, high))

    def _declare(self, number: Number, step: int = 1) -> Number:
        theory = self.theory
        low, high = theory.constant(number.low), theory.constant(number.high)
        tests = [theory.compare(">=", number, low), theory.compare("<=", number, high)]
        if step > 1:
            offset = theory.apply("%", theory.apply("-", number, low), theory.constant(step))
            tests.append(theory.compare("==", offset, theory.constant(0)))
        self.lines.append(f"(declare-const {number.text} {theory.sort(number)})(assert {all_of(*tests)})")
        return number

    def _tabulate(self, op: str, a: Cases, b: Cases) -> Cases:
        apply, swap = STRICT[op], len(a) > len(b)
        pairs = []
        for outer, outer_guard in (b if swap else a).items():
            groups: dict[Value, list[str]] = defaultdict(list)
            for inner, guard in (a if swap else b).items():
                try:
                    groups[apply(inner, outer) if swap else apply(outer, inner)].append(guard)
                except ZeroDivisionError:
                    continue
            pairs += [(value, all_of(outer_guard, any_of(guards))) for value, guards in groups.items()]
        return self._merge(pairs)
