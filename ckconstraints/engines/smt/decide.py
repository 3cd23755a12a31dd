"""Find a solution over ranges of any length, or show that there is none.

No one encoding suits every question. Small values, in bit-vectors, give a quick witness; integers prove what
is linear; and short ranges taken case by case make more of it linear. They take turns, with more effort each round.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ...errors import Undecided
from ...model.parameter import Domain
from ..limit import Stalled
from ..system import System
from .encoding import Unencodable
from .lemmas import lemmas
from .solver import Point, Solver

_FIRST_EFFORT = 300_000
_FIRST_VALUES = (64, 4096)
_MOST_CASES = 256


@dataclass(eq=False)
class _Plan:
    """A plan with fewer values can only find a solution, and one with fewer constraints only show that there is none."""

    system: System
    finds: bool
    refutes: bool
    solver: Solver | None = None

    def solve(self, deadline: float, effort: int) -> Point | None:
        if not self.solver:
            self.solver = Solver(self.system, deadline)
            for each in [] if self.solver.encoding.uses_bits else lemmas(self.system):
                self.solver.activate(each)
            for each in [] if self.finds else self.system.constraints:
                self.solver.activate(each)
        self.solver.effort = effort
        return self.solver.solve()


def find(
    system: System,
    deadline: float,
    hints: Sequence[Mapping[str, Domain]] = (),
    about: Sequence[str] = (),
    smallest: bool = False,
) -> Point | None:
    """`hints` are values to try first. `about` labels the constraints that are the question, beside a model's rules.

    With `smallest`, each long range gets as low a value as comes cheaply.
    """
    found = decide(system, deadline, hints, about, smallest)
    return found if isinstance(found, dict) else None


def decide(
    system: System,
    deadline: float,
    hints: Sequence[Mapping[str, Domain]],
    about: Sequence[str],
    smallest: bool = False,
) -> Point | list[str]:
    """A solution, or the labels of constraints that by themselves leave none."""
    if false := [each.label for each in system.constraints if not each.expr.names and not each.met({})]:
        return false[:1]
    plans, effort = _plans(system, hints, about), _FIRST_EFFORT
    while plans:
        for plan in list(plans):
            try:
                point = plan.solve(deadline, effort if plans[1:] else 0)
            except Stalled:
                if not plans[1:]:
                    raise
                continue
            except Unencodable:
                plans.remove(plan)
                continue
            if point is None and plan.refutes and plan.solver:
                return [each.label for each in system.constraints if each in plan.solver.active]
            if point is not None and plan.finds:
                return _lowered(plan.solver, point) if smallest and plan.solver else point
            plans.remove(plan)
        effort *= 3
    raise Undecided("the ranges are too long for a gcd or an index in the rules")


def _plans(system: System, hints: Sequence[Mapping[str, Domain]], about: Sequence[str]) -> list[_Plan]:
    def over(part: System, domains: Mapping[str, Domain]) -> System:
        constrained = part.constrained()
        return replace(
            part, domains={name: each if name in constrained else each[:1] for name, each in domains.items()}
        )

    def first(most: int, hint: Mapping[str, Domain]) -> dict[str, Domain]:
        short = {
            name: each[:most] if isinstance(each, range) else each for name, each in system.domains.items()
        }
        liked = {
            name: tuple(value for value in each if value in system.domains[name])
            for name, each in hint.items()
            if name in short
        }
        return short | {name: each for name, each in liked.items() if each}

    # Most proofs need only the question itself, and the rules that name the same values.
    named = {name for each in system.constraints if each.label in about for name in each.expr.names}
    near = [
        each
        for each in system.constraints
        if each.label in about or not named.isdisjoint(each.expr.names & system.definitions.keys())
    ]
    cores = [[each for each in near if each.label in about], near] if about else []
    plans = [_Plan(over(system.only(core), system.domains), False, True) for core in cores if core]
    cased = {name: tuple(each) if len(each) <= _MOST_CASES else each for name, each in system.domains.items()}
    whole = [over(system, system.domains), over(system, cased)]
    tiny, small = ([over(system, first(most, hint)) for hint in hints or [{}]] for most in _FIRST_VALUES)
    for each in (*tiny, *whole, *small):
        if all(each.domains != plan.system.domains or not plan.finds for plan in plans):
            plans.append(_Plan(each, True, any(each.domains == other.domains for other in whole)))
    return plans


def _lowered(solver: Solver, point: Point) -> Point:
    solver.effort = _FIRST_EFFORT
    with suppress(Undecided):
        for name, domain in solver.system.domains.items():
            start = 0
            while isinstance(domain, range) and (end := domain.index(int(point[name]))) > start:
                middle = min((start + end + 1) // 2, 4 * start + 1)
                if lower := solver.solve(solver.between(name, start, middle)):
                    point = lower
                else:
                    start = middle
            if isinstance(domain, range):
                solver.require(solver.equals(name, point[name]))
    return point
