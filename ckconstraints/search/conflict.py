"""Can these choices be completed to a valid configuration, and if not, which of them clash?"""

import time
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import cached_property
from math import inf

from ..engines.compiled import checker
from ..engines.limit import Stalled, time_limit
from ..engines.system import Constraint, definitions, needed, validity
from ..errors import Undecided
from ..expr.show import show
from ..model.parameter import Domain
from ..results import Config, Conflict, Finding
from .check import check, finding
from .expert import completion
from .quick import Attempt, Choices, Refuted, tidied
from .replay import replay
from .space import Search

Rounds = Sequence[tuple[int, float]]
_ROUNDS: Rounds = ((120_000, 500_000), (2_500_000, inf))
"""Neither engine suits every question, so they take turns: how far the search goes, and then the steps that Z3 has."""
_GLANCE = 40_000
"""The steps of a search that is made even when they have run out."""
_EFFORT_A_STEP, _EFFORT_A_PART = 3, 64_000
"""Z3's steps that take as long as one of the search, and the fewest for each suspect with which it is worth asking."""
_ALL_STEPS, _SHRINK_STEPS = 800_000, 200_000
"""For finding a conflict and making it smaller, and the least for the latter. Running out leaves it true, only longer."""


class Completer:
    """Looks for valid points with some parameters chosen, and the rest of `search.domains` open.

    An open parameter may take any legal value, so a conflict holds beyond the model's search values.
    """

    def __init__(self, search: Search, deadline: float) -> None:
        self.search = search
        self.model = search.model
        self.deadline = deadline
        self.required = [*search.where, *validity(search.rules)]
        self._taken, self._most = 0, inf
        self._attempts: dict[object, Attempt] = {}
        self._efforts: dict[Attempt, float] = {}
        """The most steps that Z3 has had for each."""
        self.refuted: Refuted | None = None
        """Why `complete` found nothing."""

    def complete(self, choices: Choices) -> Config | None:
        """A valid point: an expert's, or one near the model's example, if the usual values allow it."""
        attempt = self._attempt(choices, self.required)
        found = self._searched(attempt, _ROUNDS[0][0])
        if not isinstance(found, Refuted) and not attempt.suspects:
            given = {name: each[0] for name, each in choices.items()}
            with self._in_time():
                found = given | best if (best := completion(self.model, given)) else found
        if found is None and any(each.label in self._aside for each in attempt.suspects):
            # `unmodelled` would ask this next, and its refutation answers both questions.
            found = attempt.found = self._refutation(choices, self._modelled)
        if isinstance(found := found or self._settled(attempt), Refuted):
            self.refuted = found
            return None
        found = tidied(self.model, found, attempt.legal)
        replay(self.search, found)
        return found

    def unmodelled(self, choices: Choices) -> list[Finding]:
        """After `complete` found nothing: the findings of a completion that has no fault, but numbers that are not modelled."""
        if not self.refuted or self._aside.isdisjoint(self.refuted.labels):
            return []
        if isinstance(point := self._settled(self._attempt(choices, self._modelled)), Refuted):
            return []
        return [
            replace(each, message=f"In a kernel that breaks no other rule: {each.message}")
            for each in check(self.model, point).findings
            if each.rule in self._aside
        ]

    @cached_property
    def _aside(self) -> set[str]:
        """The rules that say which numbers are not modelled."""
        model = self.model
        numbers = {name for name, each in model.parameters.items() if each.is_tunable_number}
        return {
            each.id for each in self.search.rules if each.partial and model.inputs(each.require) & numbers
        }

    @cached_property
    def _modelled(self) -> list[Constraint]:
        return [each for each in self.required if each.label not in self._aside]

    def conflict(self, choices: Choices, implicit: Collection[str] = ()) -> Conflict:
        """A minimal part of `choices`, which have no completion. `implicit` ones are dropped first."""
        if not (refuted := self._refutation(choices, self.required)):
            raise AssertionError(f"the engines disagree on whether {choices} is empty; please report this")
        rules = _among(self.required, refuted)
        self.deadline = (time.monotonic() + self.deadline) / 2
        self._most = max(_ALL_STEPS, self._taken + _SHRINK_STEPS)
        kept, essential, findings = dict(choices), set[str](), self._findings(choices, rules)
        with suppress(Undecided):
            findings = self._findings(choices, self._fewest(self._usual(choices), rules))
            order = sorted(reversed(kept), key=lambda name: name not in implicit)
            # First drop what the rules found so far do not need, then what no other rules do.
            for pool, rounds in (
                (None, [(_GLANCE, 0)]),
                (self.required, _ROUNDS[:1]),
                (self.required, _ROUNDS),
            ):
                for name in [name for name in order if name in kept and name not in essential]:
                    fewer = {other: values for other, values in kept.items() if other != name}
                    with suppress(Stalled):
                        if not self._reads(rules, name):
                            kept = fewer
                        elif found := self._refutation(fewer, pool or rules, rounds):
                            kept, rules, refuted = fewer, _among(self.required, found), found
                        elif pool:
                            essential.add(name)
            if self.search.where:
                rules = self._fewest(kept, rules)
                findings = self._findings(choices, rules)
        where = [each.label.removeprefix("where ") for each in rules if each in self.search.where]
        return Conflict(kept, findings, where, essential >= kept.keys(), refuted.shapes)

    def _reads(self, rules: list[Constraint], name: str) -> bool:
        names = set[str]().union(*[each.expr.names for each in rules])
        needed(definitions(self.model, self.search.domains), names)
        return name in names

    def _usual(self, choices: Choices) -> dict[str, Domain]:
        return {
            name: choices.get(name) or self.model.parameters[name].alternatives
            for name in self.search.domains
        }

    def _in_time(self) -> AbstractContextManager[None]:
        return time_limit(self.deadline - time.monotonic(), exact=True)

    def _attempt(self, choices: Choices, pool: list[Constraint]) -> Attempt:
        """One that was cut short goes on where it was."""
        if (key := (*choices.items(), *pool)) not in self._attempts:
            opened = [name for name in self.search.domains if name not in choices]
            self._attempts[key] = Attempt(self.model, choices, opened, pool)
        return self._attempts[key]

    def _searched(self, attempt: Attempt, steps: int) -> Config | Refuted | None:
        before = attempt.taken
        with self._in_time():
            found = attempt.run(min(steps, max(before + self._most - self._taken, _GLANCE)))
        self._taken += attempt.taken - before
        return found

    def _settled(self, attempt: Attempt, rounds: Rounds = _ROUNDS) -> Config | Refuted:
        stalled = Stalled("the search ran out of steps")
        for steps, most in rounds:
            if (found := self._searched(attempt, steps)) is not None:
                return found
            effort = min(most, (self._most - self._taken) * _EFFORT_A_STEP)
            if effort > max(self._efforts.get(attempt, 0), len(attempt.suspects) * _EFFORT_A_PART):
                self._efforts[attempt] = effort
                try:
                    attempt.found = self._solved(attempt, effort)
                    return attempt.found
                except Stalled as error:
                    stalled = error
        raise stalled

    def _solved(self, attempt: Attempt, effort: float) -> Config | Refuted:
        from ..engines.smt.solver import Solver

        solver = Solver(attempt.finder.system, self.deadline)
        solver.allowance = effort
        for each in attempt.suspects:
            solver.activate(each)
        try:
            point = solver.solve()
        finally:
            self._taken += solver.taken // _EFFORT_A_STEP
        if point is None:
            return attempt.refuted(solver.active)
        return Search(self.model, {**attempt.choices, **attempt.legal}).config(point, point.values())

    def _refutation(
        self, choices: Choices, pool: list[Constraint], rounds: Rounds = _ROUNDS
    ) -> Refuted | None:
        """None if the constraints of `pool` leave a point."""
        found = self._settled(self._attempt(choices, pool), rounds)
        return found if isinstance(found, Refuted) else None

    def _fewest(self, choices: Choices, rules: list[Constraint]) -> list[Constraint]:
        """Later rules go first, so that causes stay rather than their consequences."""
        for rule in rules[::-1]:
            if rule in rules and rules[1:]:
                with suppress(Stalled):
                    others = [each for each in rules if each is not rule]
                    if found := self._refutation(choices, others, _ROUNDS[:1]):
                        rules = _among(others, found) or rules
        return rules

    def _findings(self, choices: Choices, rules: list[Constraint]) -> list[Finding]:
        """Each rule with its numbers if the choices settle them, and otherwise as its condition."""
        outcome = checker.run(self.model, {name: each[0] for name, each in choices.items() if len(each) == 1})
        findings = []
        for rule in [self.model.all_rules[each.label] for each in rules if each not in self.search.where]:
            found = finding(self.model, rule, outcome.known(), derivations=True)
            if rule not in outcome.broken:
                condition = show(rule.require) + (f", when {show(rule.when)}" if rule.when else "")
                found = replace(found, message=f"It requires {condition}.", derivation=())
            findings.append(found)
        return findings

    def illustrated(self, findings: list[Finding], choices: Choices, repair: Config) -> list[Finding]:
        """The findings that a near miss has come first, with its numbers: a kernel with the repair, and that undone."""
        repaired = {**choices, **{name: (value,) for name, value in repair.items()}}
        near = self._searched(self._attempt(repaired, self.required), _ROUNDS[0][0])
        if not isinstance(near, dict):
            return findings
        given = {name: each[0] for name, each in choices.items()}
        missed = check(self.model, {name: near[name] for name in near if name not in repair} | given).findings
        messages = {each.rule: each.message for each in missed}
        return [
            replace(
                each, message=f"{each.message} In a kernel that is otherwise sound: {messages[each.rule]}"
            )
            if messages.get(each.rule, each.message) != each.message
            else each
            for each in sorted(findings, key=lambda each: each.rule not in messages)
        ]


def _among(pool: list[Constraint], refuted: Refuted) -> list[Constraint]:
    return [each for each in pool if each.label in refuted.labels]


def why_empty(search: Search, deadline: float, given: Collection[str]) -> Conflict:
    """The conflict in a search with no valid point. Values that the user did not give are blamed last."""
    check(
        search.model, {name: each[0] for name, each in search.domains.items() if len(each) == 1}
    )  # bad input?
    return Completer(search, deadline).conflict(search.domains, search.domains.keys() - set(given))
