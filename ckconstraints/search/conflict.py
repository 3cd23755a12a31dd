"""Can these choices be completed to a valid configuration, and if not, which of them clash?"""

import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from ..engines.compiled import checker
from ..engines.limit import Stalled, time_limit
from ..engines.reliance import Reliance
from ..engines.system import Constraint, System, validity
from ..errors import Undecided
from ..expr.show import show
from ..model.parameter import Domain
from ..results import Config, Conflict, Finding
from .check import check, finding
from .expert import completion
from .quick import Choices, Refuted, some_point, tidied
from .replay import replay
from .space import Search

_STEPS, _SHRINK_STEPS = 50_000, 8_000
"""For one search without Z3: the first, and those that make a conflict smaller."""
_SHRINK_SECONDS = 4.0
"""The time for making a conflict smaller, if that is at most half of what is left. Running out leaves it true, only longer."""
_SHRINK_EFFORT = 2_500_000
"""Likewise Z3's steps for one check. Once they have run out, Z3 is not asked again."""


class Completer:
    """Looks for valid points with some parameters chosen, and the rest of `search.domains` open.

    An open parameter may take any legal value, so a conflict holds beyond the model's search values.
    """

    def __init__(self, search: Search, deadline: float) -> None:
        self.search = search
        self.model = search.model
        self.deadline = deadline
        self.required = [*search.where, *validity(search.rules)]
        self._steps, self._effort, self._stalled = _STEPS, 0, False
        self._refuted: tuple[Choices | None, list[Constraint] | None] = None, None

    def complete(self, choices: Choices) -> Config | None:
        """A valid point: an expert's, or one near the model's example, if the usual values allow it."""
        found = self._quickly(choices, self.required)
        if not isinstance(found, Refuted):
            given = {name: each[0] for name, each in choices.items()}
            with time_limit(self.deadline - time.monotonic(), exact=True):
                found = given | best if (best := completion(self.model, given)) else found
        if found is None:
            found = self._solved(self._usual(choices), self.required)
            found = found._replace(exact=False) if isinstance(found, Refuted) else found
        if isinstance(found, Refuted) and not found.exact:
            found = self._solved(choices, self.required)
        if isinstance(found, Refuted):
            self._refuted = choices, _among(self.required, found)
            return None
        found = tidied(self.model, found, [name for name in self.search.domains if name not in choices])
        replay(self.search, found)
        return found

    def conflict(self, choices: Choices, implicit: Collection[str] = ()) -> Conflict:
        """A minimal part of `choices`, which have no completion. `implicit` ones are dropped first."""
        known, rules = self._refuted
        rules = rules if known is choices else self._conflicts(choices, self.required)
        if rules is None:
            raise AssertionError(f"the engines disagree on whether {choices} is empty; please report this")
        self.deadline = min((time.monotonic() + self.deadline) / 2, time.monotonic() + _SHRINK_SECONDS)
        self._steps, self._effort = _SHRINK_STEPS, _SHRINK_EFFORT
        kept, needed, findings = dict(choices), set[str](), self._findings(choices, rules)
        try:
            findings = self._findings(choices, self._fewest(self._usual(choices), rules))
            order = sorted(reversed(kept), key=lambda name: name not in implicit)
            # First drop what the rules found so far do not need, then what no other rules do.
            for pool in (None, self.required):
                for name in [name for name in order if name in kept]:
                    fewer = {other: values for other, values in kept.items() if other != name}
                    with suppress(Stalled):
                        if (found := self._conflicts(fewer, pool or rules)) is not None:
                            kept, rules = fewer, found
                        elif pool:
                            needed.add(name)
            if self.search.where:
                rules = self._fewest(kept, rules)
                findings = self._findings(choices, rules)
        except Undecided:
            pass
        where = [each.label.removeprefix("where ") for each in rules if each in self.search.where]
        return Conflict(kept, findings, where, needed >= kept.keys())

    def _usual(self, choices: Choices) -> dict[str, Domain]:
        return {
            name: choices.get(name) or self.model.parameters[name].alternatives
            for name in self.search.domains
        }

    def _quickly(self, choices: Choices, pool: list[Constraint]) -> Config | Refuted | None:
        with time_limit(self.deadline - time.monotonic(), exact=True):
            return some_point(
                self.model,
                choices,
                [name for name in self.search.domains if name not in choices],
                pool,
                self._steps,
            )

    def _solved(self, choices: Choices, pool: list[Constraint]) -> Config | Refuted:
        """By Z3, over every legal value."""
        if self._stalled:
            raise Stalled("Z3 ran out of steps")
        from ..engines.smt.solver import Solver

        legal = {name: choices.get(name) or self.model.parameters[name].legal for name in self.search.domains}
        reliance = Reliance(System.of(self.model, legal, pool))
        solver = Solver(reliance.system, self.deadline)
        solver.effort = self._effort
        try:
            point = solver.solve()
        except Stalled:
            self._stalled, self._steps = True, self._steps // 4
            raise
        if point is None:
            return Refuted(reliance.with_causes({each.label for each in solver.active}), True)
        return Search(self.model, legal).config(point, point.values())

    def _conflicts(self, choices: Choices, pool: list[Constraint]) -> list[Constraint] | None:
        """Constraints of `pool` that leave no point, or None if all of them leave one."""
        found = self._quickly(choices, pool)
        if not (isinstance(found, dict) or (found and found.exact)):
            found = self._solved(choices, pool)
        return _among(pool, found) if isinstance(found, Refuted) else None

    def _fewest(self, choices: Choices, rules: list[Constraint]) -> list[Constraint]:
        """Later rules go first, so that causes stay rather than their consequences."""
        for rule in rules[::-1]:
            if rule in rules and rules[1:]:
                with suppress(Stalled):
                    rules = self._conflicts(choices, [each for each in rules if each is not rule]) or rules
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
        near = self._quickly({**choices, **{name: (value,) for name, value in repair.items()}}, self.required)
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
