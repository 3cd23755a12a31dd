"""A system as SMT-LIB text.

A value with few possibilities is a set of cases, each with the Boolean that says it is the one. Operators
on cases are tabulated, so tile arithmetic needs no arithmetic solver, and a value is undefined exactly
when no case holds. Anything larger is an integer term beside a Boolean that says it is defined.
Multiplying or dividing a term by cases splits on them, which keeps problem sizes linear.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..errors import InputError
from ..expr.nodes import STRICT, Node, Value
from ..model.parameter import Domain
from .system import System

MAX_CASES = 130
"""A range longer than this becomes an integer variable."""
MAX_PAIRS = 20_000
"""An operator with more pairs of cases than this becomes integer arithmetic."""

Cases = dict[Value, str]


class Term(NamedTuple):
    text: str
    defined: str


def _number(value: Value) -> str:
    return f"(- {-int(value)})" if int(value) < 0 else str(int(value))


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


class Encoding:
    """`values` has each variable and definition; `holds` has each constraint, for the solver to assume."""

    def __init__(self, system: System) -> None:
        self.lines: list[str] = []
        self._named: dict[str, str] = {}
        self.values = {name: self._variable(name, domain) for name, domain in system.domains.items()}
        for name, node in system.definitions.items():
            self.values[name] = self.encode(node)
        self.holds: dict[str, str] = {}
        for each in system.constraints:
            cases = self.cases(each.expr)
            text = _not(cases.get(False, "false")) if each.lenient else cases.get(True, "false")
            self.holds[each.label] = self._name(f"(and {text} true)")

    def _name(self, text: str, sort: str = "Bool") -> str:
        """A constant that stands for `text`, so that shared parts are written once."""
        if not text.startswith("("):
            return text
        if text not in self._named:
            name = self._named[text] = f"t{len(self._named)}"
            self.lines.append(f"(declare-const {name} {sort})(assert (= {name} {text}))")
        return self._named[text]

    def _variable(self, name: str, domain: Domain) -> Cases | Term:
        if isinstance(domain, range) and len(domain) > MAX_CASES:
            symbol = f"v_{name}"
            bounds = f"(<= {_number(domain[0])} {symbol} {_number(domain[-1])})"
            on_step = (
                f"(= (mod {symbol} {domain.step}) {domain.start % domain.step})"
                if domain.step > 1
                else "true"
            )
            self.lines.append(f"(declare-const {symbol} Int)(assert {all_of(bounds, on_step)})")
            return Term(symbol, "true")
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
        if isinstance(value, Term):
            return all_of(value.defined, f"(= {value.text} {_number(constant)})")
        return value.get(constant, "false")

    def _select(self, options: list[tuple[str, str]]) -> str:
        """The term whose guard holds."""
        *first, (_, last) = options or [("false", "0")]
        return self._name(
            "".join(f"(ite {guard} {text} " for guard, text in first) + last + ")" * len(first), "Int"
        )

    def _term(self, value: Cases | Term) -> Term:
        if isinstance(value, Term):
            return value
        return Term(
            self._select([(guard, _number(each)) for each, guard in value.items()]), self._defined(value)
        )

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
                return self.values[node.data]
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
        return Term(self._select([(yes, a.text), (no, b.text)]), self._name(defined))

    def _binary(self, node: Node, a: Cases | Term, b: Cases | Term) -> Cases | Term:
        op = node.op
        if isinstance(a, dict) and isinstance(b, dict):
            if len(a) * len(b) <= MAX_PAIRS or op == "gcd" or node.args[0].type.kind != "int":
                return self._tabulate(op, a, b)
        elif op == "gcd":
            raise InputError(f"Z3 takes gcd only of values that have at most {MAX_CASES} possibilities")
        if op == "*" and isinstance(a, dict) and (isinstance(b, Term) or len(a) < len(b)):
            a, b = b, a
        left, divides = self._term(a), op in ("/", "%", "ceil_div")
        signed = any(arg.type.signed for arg in node.args)
        if isinstance(b, dict) and (divides or op == "*"):
            usable = {value: guard for value, guard in b.items() if value or not divides}
            options = [
                (guard, _arithmetic(op, left.text, _number(value), signed)) for value, guard in usable.items()
            ]
            return Term(self._select(options), self._name(all_of(left.defined, self._defined(usable))))
        right = self._term(b)
        defined = self._name(
            all_of(left.defined, right.defined, f"(distinct {right.text} 0)" if divides else "true")
        )
        text = _arithmetic(op, left.text, right.text, signed)
        return (
            self._truth(text, defined) if node.type.kind == "bool" else Term(self._name(text, "Int"), defined)
        )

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


def _arithmetic(op: str, a: str, b: str, signed: bool) -> str:
    """SMT-LIB's div and mod are Euclidean; they equal C++'s when the dividend is not negative."""
    if op == "ceil_div":
        op, a = "/", f"(- (+ {a} {b}) 1)"
    if op in ("/", "%"):
        name = "div" if op == "/" else "mod"
        plain = f"({name} {a} {b})"
        return f"(ite (>= {a} 0) {plain} (- ({name} (- {a}) {b})))" if signed else plain
    if op in ("min", "max"):
        return f"(ite ({'<' if op == 'min' else '>'} {a} {b}) {a} {b})"
    return f"({ {'==': '=', '!=': 'distinct'}.get(op, op) } {a} {b})"
