"""Can these choices be completed to a valid configuration, and if not, which of them clash?"""

import time
from collections.abc import Collection, Mapping

from ..engines import compiled
from ..engines.smt import Solver
from ..engines.system import Constraint, System, validity
from ..errors import Undecided
from ..expr.show import show
from ..model.parameter import Domain
from ..results import Config, Conflict, Finding
from .check import finding
from .replay import replay, unmet
from .space import Search, distance

_SHRINK_SECONDS = 3.0
"""The time for each attempt to make a conflict smaller. Giving up leaves it true, only longer."""
_MOST_SORTED = 130


class Completer:
    """Looks for valid points with some parameters chosen and the rest of `search.domains` open.

    An open parameter may take any legal value. That is too much arithmetic to hand to Z3 at once, so rules
    are added only as candidates break them; `active` ends up holding the rules that a conflict needs.
    """

    def __init__(self, search: Search, deadline: float) -> None:
        self.search = search
        self.model = search.model
        self.deadline = deadline
        self.required = [*search.where, *validity(search.rules)]
        self.active: list[Constraint] = []

    def complete(self, choices: Mapping[str, Domain]) -> Config | None:
        """A valid point: of search values, as near to the model's example as can be, if there is one."""
        domains = {name: choices.get(name) or self._usual(name) for name in self.search.domains}
        solver = Solver(System.of(self.model, domains, self.required), self.deadline)
        values = next(solver.solutions(), None)
        if values is None:
            return self._refine(choices, self.active, self.deadline)
        config = Search(self.model, domains).config(solver.system.domains, values)
        replay(self.search, config)
        return config

    def conflict(self, choices: Mapping[str, Domain], implicit: Collection[str] = ()) -> Conflict:
        """A minimal part of `choices`, which have no completion. `implicit` ones are dropped first."""
        kept = dict(choices)
        if self._refine(kept, self.active, self.deadline) is not None:
            raise AssertionError(f"the engines disagree on whether {choices} is empty; please report this")
        self._shrink_rules(kept)
        order = sorted(reversed(kept), key=lambda name: name not in implicit)
        for widely in (False, True):
            for name in [name for name in order if name in kept]:
                fewer = {other: values for other, values in kept.items() if other != name}
                if self._still_conflicts(fewer, widely):
                    kept = fewer
        self._shrink_rules(kept)
        rules = [rule for rule in self.search.rules if any(each.label == rule.id for each in self.active)]
        single = {name: values[0] for name, values in choices.items() if len(values) == 1}
        outcome = compiled.run(self.model, single)
        findings = []
        for rule in rules:
            each = finding(self.model, rule, outcome.known(), derivations=True)
            if rule not in outcome.broken or "undefined" in each.message:
                condition = show(rule.require) + (f", when {show(rule.when)}" if rule.when else "")
                each = Finding(
                    rule.id,
                    rule.effect,
                    f"It requires {condition}.",
                    rule.help,
                    rule.source,
                    rule.evidence,
                    rule.until,
                )
            findings.append(each)
        where = [each.label.removeprefix("where ") for each in self.active if each in self.search.where]
        return Conflict(kept, findings, where)

    def _usual(self, name: str) -> Domain:
        parameter = self.model.parameters[name]
        values = parameter.search or parameter.legal
        liked = self.model.example.get(name)
        if liked is None or len(values) > _MOST_SORTED:
            return values
        return tuple(sorted(values, key=lambda value: distance(liked, value)))

    def _solve(
        self, choices: Mapping[str, Domain], rules: list[Constraint], deadline: float
    ) -> Config | None:
        """A point that meets `rules`. Parameters that they leave free take usual values."""
        needed = frozenset().union(*[self.model.inputs(each.expr) for each in rules])
        defaults = [
            each.default for name, each in self.model.parameters.items() if name in needed and each.default
        ]
        needed = needed.union(*[default.names for default in defaults])
        domains = {
            name: (choices.get(name) or self.model.parameters[name].legal)
            if name in needed
            else (choices.get(name) or self._usual(name))[:1]
            for name in self.search.domains
        }
        point = Solver(System.of(self.model, domains, rules), deadline).solve()
        return None if point is None else Search(self.model, domains).config(point, point.values())

    def _refine(
        self, choices: Mapping[str, Domain], active: list[Constraint], deadline: float
    ) -> Config | None:
        while (config := self._solve(choices, active, deadline)) is not None:
            broken = unmet(self.search, config, self.required)
            if not broken:
                return config
            if broken[0] in active:
                raise AssertionError(
                    f"the engines disagree on {broken[0].label} for {config}; please report this"
                )
            active.append(broken[0])
        return None

    def _brief(self) -> float:
        return min(self.deadline, time.monotonic() + _SHRINK_SECONDS)

    def _shrink_rules(self, choices: Mapping[str, Domain]) -> None:
        for rule in [each for each in reversed(self.required) if each in self.active]:
            fewer = [each for each in self.active if each is not rule]
            try:
                if self._solve(choices, fewer, self._brief()) is None:
                    self.active = fewer
            except Undecided:
                continue

    def _still_conflicts(self, fewer: Mapping[str, Domain], widely: bool) -> bool:
        """Whether `fewer` conflicts too: by the active rules alone or, if `widely`, by any."""
        try:
            if not widely:
                return self._solve(fewer, self.active, self._brief()) is None
            near = {name: fewer.get(name) or self._usual(name) for name in self.search.domains}
            if Solver(System.of(self.model, near, self.required), self._brief()).satisfiable():
                return False
            active = list(self.active)
            if self._refine(fewer, active, self._brief()) is not None:
                return False
            self.active = active
            return True
        except Undecided:
            return False


def why_empty(search: Search, deadline: float, given: Collection[str]) -> Conflict:
    """The conflict in a search that has no valid point. Values that the user did not give are blamed last."""
    return Completer(search, deadline).conflict(search.domains, search.domains.keys() - set(given))
