"""Which listed values must go, so that a space's generator keeps no invalid point?"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from ..engines.compiled.diagram import Diagram
from ..engines.system import Constraint, constraints, validity
from ..expr.nodes import BOOL, Node, Value, conjunction, negate
from ..model.parameter import Domain
from ..results import Space
from ..search.repair import repairs
from ..search.space import Search
from ..terms import Effect
from .survey import unbroken

Domains = dict[str, Domain]
_MOST_STEPS = 64


def _search(space: Space, changes: Mapping[str, Domain]) -> Search:
    assert space.entry
    fixed = {name: (value,) for name, value in space.config.items()}
    return Search(space.entry.model, {**fixed, **space.entry.domains, **changes})


def _kept(space: Space, search: Search) -> list[Constraint]:
    return constraints(rule for rule in search.rules if space.entry and rule.filter == space.entry.filter)


def _faulty(space: Space, search: Search, rule_id: str) -> Diagram:
    """The points that break the rule as a root cause, and that no baseline holds."""
    rule, others = search.model.all_rules[rule_id], unbroken(search)
    causes = next((each.after for each in others if each.label == rule_id), ())
    required = [each for each in others if each.label in causes and each.label != rule_id]
    required.append(Constraint(rule_id, negate(rule.holds)))
    if excused := space.excused.get(rule_id):
        tests = [
            Node("in", BOOL, (name_node,), tuple(values))
            for name, values in excused.items()
            if name in search.domains and (name_node := search.model.resolve(name))
        ]
        required.append(Constraint("new", negate(conjunction(tests))))
    return Diagram(
        search.system(required if rule.effect == Effect.UNKNOWN else [*_kept(space, search), *required])
    )


def new_faults(space: Space, rule: str) -> int:
    return _faulty(space, _search(space, {}), rule).count()


class Trimmer:
    """`spaces` are one entry on each of its targets. A change must serve them all."""

    def __init__(self, spaces: Sequence[Space], changeable: Collection[str]) -> None:
        self.spaces = spaces
        self.changeable = changeable
        self.listed: Domains = dict(spaces[0].entry.domains) if spaces[0].entry else {}

    def _bad(self, changes: Domains) -> list[Diagram]:
        return [
            _faulty(space, _search(space, changes), each.rule)
            for space in self.spaces
            for each in space.findings
            if each.fails() and each.example
        ]

    def _good(self, changes: Domains) -> list[Diagram]:
        searches = [(space, _search(space, changes)) for space in self.spaces]
        return [
            Diagram(search.system([*_kept(space, search), *validity(search.rules)]))
            for space, search in searches
        ]

    def _sound(self, changes: Domains) -> bool:
        """Something is kept on each target, and all that is kept is valid."""
        searches = [(space, _search(space, changes)) for space in self.spaces]
        kept = [Diagram(search.system(_kept(space, search))).count() for space, search in searches]
        return all(kept) and kept == [each.count() for each in self._good(changes)]

    def by_removal(self) -> Domains | None:
        """Greedy: each step drops the value with the most faulty points for the fewest valid ones."""
        changes: Domains = {}
        for _ in range(_MOST_STEPS):
            if not (bad := _marginals(self._bad(changes))):
                return changes if changes and not any(each.count() for each in self._bad(changes)) else None
            good = [(each.count(), _marginals([each])) for each in self._good(changes)]
            options = [
                (name, value)
                for name, value in bad
                if name in self.changeable and all(by_value[name, value] < total for total, by_value in good)
            ]
            if not options:
                return None
            name, value = min(
                options, key=lambda pair: (sum(each[pair] for _, each in good) + 0.5) / bad[pair]
            )
            changes[name] = tuple(each for each in (self.listed | changes)[name] if each != value)
        return None

    def by_replacement(self, deadline: float) -> Domains | None:
        """Where no value can be spared: a repair of one faulty point, with its new values in place of the old."""
        space = next(each for each in self.spaces if each.fails())
        search = _search(space, {})
        first = {name: values[0] for name, values in search.domains.items()}
        point = next((each.example for each in space.findings if each.fails() and each.example), first)
        for repair in repairs(
            search.model, point, deadline, search.model.parameters.keys() - self.changeable
        ):
            changes: Domains = {
                name: tuple(dict.fromkeys(new if each == point[name] else each for each in self.listed[name]))
                for name, new in repair.items()
            }
            if self._sound(changes):
                return changes
        return None


def _marginals(diagrams: Iterable[Diagram]) -> Counter[tuple[str, Value]]:
    total: Counter[tuple[str, Value]] = Counter()
    for diagram in diagrams:
        total.update(diagram.marginals())
    return total
