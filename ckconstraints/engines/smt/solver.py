"""Ask Z3 about a system. No other module imports z3, and this one is imported only when needed."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, inf
from typing import Any

import z3

from ...errors import Undecided
from ...expr.nodes import Value
from ..compiled.diagram import lazy_product
from ..limit import Stalled
from ..reliance import Reliance
from ..system import Constraint, System
from .arithmetic import BitVectors
from .encoding import Encoding, Term

Formula = Any
Point = dict[str, Value]
_LONGEST_MS = 2**32 - 2
_FEWEST_STEPS_A_SECOND = 300_000
"""Nonlinear arithmetic can spend long on few steps, so a limit on effort is also one on time."""
_LAZY_EFFORT = 2_000_000
"""Z3's steps for one check while constraints are held back. Steps, not seconds, keep answers stable."""
_EFFORT_OF_A_CONSTRAINT = 40_000
"""What it counts as to find one that is broken and to hand it over."""


class Solver:
    """The system's constraints, and formulas to assume beside them. `deadline` is a time.monotonic().

    A constraint is handed to Z3 when a candidate first breaks it, since most questions turn on a few rules
    and the arithmetic of the others is costly. A check that stalls on long ranges gets all of them, since a rule that no
    candidate has broken may be what makes the proof short. `active` has those handed over so far.
    """

    def __init__(self, system: System, deadline: float) -> None:
        self.system, narrowing = system.narrowed()
        self.deadline = deadline
        self.encoding = Encoding(self.system)
        self.active: list[Constraint] = []
        self.effort = 0
        """The most steps of Z3 for one check, or 0 for no limit."""
        self.allowance, self.taken = inf, 0
        """The most steps for all checks, and those that they have taken."""
        self.context = z3.Context()
        self._asserted: list[Formula] = [self.encoding.take()]
        self._restart()
        self.variables = {name: self._symbols(name) for name in system.domains}
        self._assumed: dict[int, tuple[Formula, Formula]] = {}
        self._may_stall = not all(isinstance(each, dict) for each in self.variables.values())
        for constraint in dict.fromkeys([*narrowing, *Reliance(self.system).clash()]):
            self.activate(constraint)

    def activate(self, constraint: Constraint) -> None:
        self.active.append(constraint)
        self.encoding.require(constraint)
        self._flush()

    def _flush(self) -> None:
        self._asserted.append(text := self.encoding.take())
        self.solver.from_string(text)

    def undefined_in(self, constraint: Constraint) -> Point | None:
        """A solution that leaves a lenient constraint undefined. If there is none, later questions may rely on that."""
        defined = self.encoding.defined(constraint.expr)
        self._flush()
        if (point := self.solve(z3.Not(literal := z3.Bool(defined, self.context)))) is None:
            self.require(literal)
        return point

    def _restart(self) -> None:
        """A check that is cut short can lose assertions that it was still translating, so none is resumed."""
        self.solver = (
            z3.SolverFor("QF_FD", ctx=self.context)
            if self.encoding.uses_bits
            else z3.SimpleSolver(ctx=self.context)
        )
        self.solver.from_string("".join(each for each in self._asserted if isinstance(each, str)))
        self.solver.add(*[each for each in self._asserted if not isinstance(each, str)])

    def _symbols(self, name: str) -> Any:
        value = self.encoding.values[name]
        if isinstance(value, Term) and self.encoding.uses_bits:
            return z3.BitVec(value.number.text, BitVectors.width(value.number), self.context)
        if isinstance(value, Term):
            return z3.Int(value.number.text, self.context)
        return {each: z3.Bool(literal, self.context) for each, literal in value.items()}

    def equals(self, name: str, value: Value) -> Formula:
        symbols = self.variables[name]
        if isinstance(symbols, dict):
            return symbols.get(value, z3.BoolVal(False, self.context))
        return symbols == value

    def differs(self, point: Mapping[str, Value]) -> Formula:
        """At least one of these variables has another value."""
        return z3.Or(*[z3.Not(self.equals(name, value)) for name, value in point.items()], self.context)

    def some_of(self, formulas: Iterable[Formula]) -> Formula:
        return z3.Or(*formulas, self.context)

    def at_most(self, weighted: Sequence[tuple[Formula, int]], limit: int) -> Formula:
        """The weights of the formulas that hold add up to no more than `limit`."""
        return z3.PbLe(weighted, limit) if weighted else z3.BoolVal(limit >= 0, self.context)

    def require(self, formula: Formula) -> None:
        self._asserted.append(formula)
        self.solver.add(formula)

    def _literal(self, formula: Formula) -> Formula:
        if z3.is_const(formula) and formula.decl().kind() == z3.Z3_OP_UNINTERPRETED:
            return formula
        if formula.get_id() not in self._assumed:
            literal = z3.FreshBool(ctx=self.context)
            self.require(z3.Implies(literal, formula))
            self._assumed[formula.get_id()] = (literal, formula)
        return self._assumed[formula.get_id()][0]

    def _check(self, assumed: Sequence[Formula]) -> bool:
        left = self.deadline - time.monotonic()
        if left <= 0:
            raise Undecided("the time limit was reached")
        held_back = [each for each in self.system.constraints if self._may_stall and each not in self.active]
        if self.taken >= self.allowance:
            raise Stalled("Z3 ran out of steps")
        limits = [self.effort, _LAZY_EFFORT if held_back else 0, self.allowance - self.taken]
        effort = ceil(min((each for each in limits if 0 < each < inf), default=0))
        seconds = min(left, self.effort / _FEWEST_STEPS_A_SECOND or left)
        self.solver.set("timeout", int(min(seconds * 1000 + 1, _LONGEST_MS)))
        self.solver.set("rlimit", min(effort, _LONGEST_MS))
        before, started = self._steps(), time.monotonic()
        result = self.solver.check(*map(self._literal, assumed))
        self.taken += (taken := (self._steps() - before) % 2**32)
        if result != z3.unknown:
            return bool(result == z3.sat)
        reason, now = self.solver.reason_unknown(), time.monotonic()
        if now >= self.deadline - 0.01:
            raise Undecided("the time limit was reached")
        spent = (effort and taken >= effort) or now - started >= seconds - 0.01
        if not spent and ("cancel" in reason or "interrupt" in reason):
            raise KeyboardInterrupt  # Z3 takes the signal itself while it runs
        self._restart()
        if not held_back or self.taken >= self.allowance or (self.effort and effort < _LAZY_EFFORT):
            raise Stalled("Z3 ran out of steps" if spent else f"Z3 gave up: {reason}")
        for constraint in held_back:
            self.activate(constraint)
        return self._check(assumed)

    def _steps(self) -> int:
        statistics = self.solver.statistics()
        return int(statistics.get_key_value("rlimit count")) if "rlimit count" in statistics.keys() else 0  # noqa: SIM118

    def solve(self, *assumed: Formula) -> Point | None:
        """Some solution, as the value of each variable."""
        while self._check(assumed):
            point = self._candidate()
            if not (unmet := self.system.unmet(point)):
                return point
            if known := next((each for each in unmet if each in self.active), None):
                raise AssertionError(
                    f"Z3 and Python disagree on {known.label} at {point}; please report this"
                )
            self.activate(self._cheapest(unmet))
            self.taken += _EFFORT_OF_A_CONSTRAINT
        return None

    def _cheapest(self, unmet: list[Constraint]) -> Constraint:
        """The root cause that adds the least to what Z3 has. It is often all that a short proof lacks."""
        labels, have = {each.label for each in unmet}, self.system.reads(self.active)
        roots = [each for each in unmet if labels.isdisjoint(each.after)]
        return min(roots or unmet, key=lambda each: len(self.system.reads([each]) - have))

    def satisfiable(self, *assumed: Formula) -> bool:
        return self.solve(*assumed) is not None

    def _candidate(self) -> Point:
        model, point = self.solver.model(), {}
        for name, symbols in self.variables.items():
            if isinstance(symbols, dict):
                point[name] = next(value for value, literal in symbols.items() if z3.is_true(model[literal]))
            else:
                number = model.eval(symbols, model_completion=True)
                point[name] = number.as_signed_long() if self.encoding.uses_bits else number.as_long()
        return point

    def solutions(self) -> Iterator[tuple[Value, ...]]:
        """Every solution, in lexicographic order of the domains."""
        names, constrained = list(self.system.domains), self.system.constrained()
        depth = max((index + 1 for index, name in enumerate(names) if name in constrained), default=0)
        free = [self.system.domains[name] for name in names[depth:]]

        def walk(level: int, assumed: list[Formula], witness: Point | None) -> Iterator[tuple[Value, ...]]:
            if witness is not None and level == depth:
                prefix = tuple(witness[name] for name in names[:depth])
                yield from (prefix + tail for tail in lazy_product(free))
                return
            start = 0
            while witness is not None:
                name, domain = names[level], self.system.domains[names[level]]
                while (end := domain.index(witness[name])) > start:
                    middle = (start + end + 1) // 2 if len(domain) > 16 else end
                    if earlier := self.solve(*assumed, self.between(name, start, middle)):
                        witness = earlier
                    else:
                        start = middle
                yield from walk(level + 1, [*assumed, self.equals(name, witness[name])], witness)
                start = end + 1
                witness = (
                    self.solve(*assumed, self.between(name, start, len(domain)))
                    if start < len(domain)
                    else None
                )

        return walk(0, [], self.solve())

    def between(self, name: str, start: int, end: int) -> Formula:
        """The variable has one of the values `domain[start:end]`."""
        symbols, domain = self.variables[name], self.system.domains[name]
        if isinstance(symbols, dict):
            return self.some_of(symbols[value] for value in domain[start:end])
        return z3.And(symbols >= domain[start], symbols <= domain[end - 1])
