"""Can these choices be completed to a valid configuration, and if not, which of them clash?"""

import time
from collections.abc import Collection, Mapping
from dataclasses import replace

from ..engines.compiled import checker
from ..engines.smt.solver import Solver, Stalled
from ..engines.system import Constraint, System, validity
from ..errors import Undecided
from ..expr.show import show
from ..model.parameter import Domain
from ..results import Config, Conflict, Finding
from .check import check, finding
from .distance import around
from .expert import completion
from .nearest import nearest
from .replay import replay
from .space import Search

Choices = Mapping[str, Domain]
_SHRINK_SECONDS = 10.0
"""The time for making a conflict smaller, if that is at most half of what is left. Running out leaves it true, only longer."""
_SHRINK_EFFORT = 2_500_000
"""Likewise Z3's steps, for one check."""


class Completer:
    """Looks for valid points with some parameters chosen, and the rest of `search.domains` open.

    An open parameter may take any legal value, so a conflict holds beyond the model's search values.
    """

    def __init__(self, search: Search, deadline: float) -> None:
        self.search = search
        self.model = search.model
        self.deadline = deadline
        self.required = [*search.where, *validity(search.rules)]
        self._effort, self._stalled = 0, False
        self._refuted: tuple[Choices | None, list[Constraint] | None] = None, None

    def complete(self, choices: Choices) -> Config | None:
        """A valid point. If search values allow one, it is as near to the model's example as can be."""
        usual = self._usual(choices)
        example = self.model.example | self.model.example_problem
        liked = {name: value for name, value in example.items() if name in usual and name not in choices}
        usual |= {name: around(value, usual[name]) for name, value in liked.items()}
        for _, config in nearest(Search(self.model, usual, self.search.where), liked, self.deadline):
            return config
        wide = Search(self.model, self._legal(choices), self.search.where)
        if (point := (solver := Solver(wide.system(), self.deadline)).solve()) is None:
            self._refuted = choices, _used(solver, self.required)
            return None
        config = wide.config(point, point.values())
        replay(self.search, config)
        return config

    def conflict(self, choices: Choices, implicit: Collection[str] = ()) -> Conflict:
        """A minimal part of `choices`, which have no completion. `implicit` ones are dropped first."""
        known, rules = self._refuted
        rules = rules if known is choices else self._refuting(self._legal(choices), self.required)
        if rules is None:
            raise AssertionError(f"the engines disagree on whether {choices} is empty; please report this")
        shown = self._refuting(self._usual(choices), rules) or rules
        self.deadline = min((time.monotonic() + self.deadline) / 2, time.monotonic() + _SHRINK_SECONDS)
        kept, findings, self._effort = dict(choices), self._findings(choices, shown), _SHRINK_EFFORT
        try:
            findings = self._findings(choices, self._fewest(self._usual(choices), shown))
            order = sorted(reversed(kept), key=lambda name: name not in implicit)
            # First drop what the rules found so far do not need, then what no other rules do.
            for pool in (None, self.required):
                self._stalled = False
                for name in [name for name in order if name in kept]:
                    fewer = {other: values for other, values in kept.items() if other != name}
                    if pool and self._has_completion(fewer, choices):
                        continue
                    if (found := self._conflicts(fewer, pool or rules)) is not None:
                        kept, rules = fewer, found
            if self.search.where:
                rules = self._fewest(kept, rules)
                findings = self._findings(choices, rules)
        except Undecided:
            self._stalled = True
        where = [each.label.removeprefix("where ") for each in rules if each in self.search.where]
        return Conflict(kept, findings, where, not self._stalled)

    def _has_completion(self, fewer: Choices, choices: Choices) -> bool:
        """A quick search for a valid point, which shows that a choice is needed without Z3."""
        target = self.model.target.name if self.model.target else ""
        if self.search.where or target not in fewer or any(each[1:] for each in choices.values()):
            return False
        return bool(completion(self.model, {name: each[0] for name, each in fewer.items()}, polish=False))

    def _usual(self, choices: Choices) -> dict[str, Domain]:
        return {
            name: choices.get(name) or self.model.parameters[name].alternatives
            for name in self.search.domains
        }

    def _legal(self, choices: Choices) -> dict[str, Domain]:
        return {name: choices.get(name) or self.model.parameters[name].legal for name in self.search.domains}

    def _refuting(self, domains: Choices, pool: list[Constraint]) -> list[Constraint] | None:
        """Constraints of `pool` that leave no point, or None if all of them leave one."""
        solver = Solver(System.of(self.model, domains, pool), self.deadline)
        solver.effort = self._effort
        return None if solver.satisfiable() else _used(solver, pool)

    def _conflicts(self, choices: Choices, pool: list[Constraint]) -> list[Constraint] | None:
        """Search values are tried first: a point among them is much quicker to find."""
        usual, legal = self._usual(choices), self._legal(choices)
        try:
            found = self._refuting(usual, pool)
            return found and self._refuting(legal, pool) if legal != usual else found
        except Stalled:
            self._stalled = True
            return None

    def _fewest(self, choices: Choices, rules: list[Constraint]) -> list[Constraint]:
        """Later rules go first, so that causes stay rather than their consequences."""
        for rule in rules[::-1]:
            if rule in rules and rules[1:]:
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


def _used(solver: Solver, pool: list[Constraint]) -> list[Constraint]:
    labels = {each.label for each in solver.active}
    return [each for each in pool if each.label in labels]


def why_empty(search: Search, deadline: float, given: Collection[str]) -> Conflict:
    """The conflict in a search with no valid point. Values that the user did not give are blamed last."""
    check(
        search.model, {name: each[0] for name, each in search.domains.items() if len(each) == 1}
    )  # bad input?
    return Completer(search, deadline).conflict(search.domains, search.domains.keys() - set(given))
