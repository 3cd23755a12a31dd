"""Judge a search space as a whole: what is valid, what removes the rest, and what its generator would keep."""

import time
from collections.abc import Collection
from dataclasses import replace

from ..engines.compiled import checker
from ..engines.compiled.diagram import Diagram, Progress, silent
from ..engines.limit import time_limit
from ..engines.system import Constraint, constraints, validity
from ..errors import Undecided
from ..expr.nodes import Value, negate, spell
from ..model.model import Rule
from ..results import Finding, Removal, Space
from ..search.check import finding, target_of
from ..search.space import Search
from ..terms import FAULTS, Effect, Verdict

_MOST_NAMED = 12


def unbroken(search: Search) -> list[Constraint]:
    """To break no rule. Each constraint's `after` are those that hide it."""
    blocks = [rule for rule in search.rules if rule.blocks]
    faults = constraints((rule for rule in search.rules if rule.effect in FAULTS), lenient=True)
    hidden_by = tuple(rule.id for rule in blocks)
    return constraints(blocks, lenient=True) + [
        each._replace(after=each.after + hidden_by) for each in faults
    ]


class _Survey:
    def __init__(self, search: Search, progress: Progress) -> None:
        self.search = search
        self.progress = progress
        self.rules = {rule.id: rule for rule in search.rules}
        self.unbroken = unbroken(search)

    def diagram(self, required: list[Constraint] | None = None, blame: bool = False) -> Diagram:
        return Diagram(self.search.system(required), blame=blame, progress=self.progress)

    def removals(self, among: list[Constraint]) -> list[Removal]:
        """Of the points that meet `among`, how many each rule is the first to find invalid or unmodelled."""
        labels = tuple(each.label for each in among)
        diagram = self.diagram(
            among + [each._replace(after=each.after + labels) for each in self.unbroken], blame=True
        )
        diagram.count()
        found = [
            Removal(rule, self.rules[rule].effect, n)
            for rule, n in diagram.removed().items()
            if rule not in labels
        ]
        return sorted(found, key=lambda each: -each.points)

    def example(self, rule: Rule, among: list[Constraint], points: int) -> Finding:
        """A finding on a point that breaks `rule` and none of its causes; if possible, no other rule at all."""
        others = [each for each in self.unbroken if each.label != rule.id]
        causes = next(each.after for each in self.unbroken if each.label == rule.id)
        for beside in (others, [each for each in others if each.label in causes], []):
            diagram = self.diagram([*among, *beside, Constraint(rule.id, negate(rule.holds))])
            if (point := next(diagram.points({}), None)) is not None:
                break
        config = self.search.config((), ()) | (point or {})
        each = finding(self.search.model, rule, checker.run(self.search.model, config).known())
        return replace(each, points=points, example=config)


def survey(
    search: Search,
    generator: str,
    timeout: float,
    progress: Progress = silent,
    listed: Collection[str] | None = None,
) -> Space:
    """`generator` names the `filter` rules that stand for the generator's own checks.

    With no generator, no invalid point is known to be built. `listed` are the parameters that the file gives, if not all.
    """
    try:
        with time_limit(timeout):
            return _survey(search, generator, timeout, progress, listed)
    except Undecided as error:
        fixed = _fixed(search)
        finding = Finding(
            "unmodelled-entry", Effect.UNKNOWN, f"The space is not judged: {error}.", "Raise --timeout."
        )
        counts = (search.points, 0, search.points, 0, 0, 0)
        name, arch = search.model.name, target_of(search.model, fixed)
        return Space(name, arch, Verdict.UNKNOWN, fixed, *counts, [], {}, [finding], undecided=str(error))


def _fixed(search: Search) -> dict[str, Value]:
    return {name: values[0] for name, values in search.domains.items() if len(values) == 1}


def _survey(
    search: Search, generator: str, timeout: float, progress: Progress, listed: Collection[str] | None
) -> Space:
    work = _Survey(search, progress)
    valid = work.diagram()
    count, removed = valid.count(), work.removals([])
    invalid = sum(each.points for each in removed if each.effect in FAULTS)
    kept = constraints(rule for rule in search.rules if rule.filter == generator) if generator else []
    slipped = [each for each in work.removals(kept) if each.effect in FAULTS] if generator else []
    fixed = _fixed(search)
    space = Space(
        model=search.model.name,
        arch=target_of(search.model, fixed),
        verdict=Verdict.INVALID
        if slipped or invalid == search.points
        else Verdict.VALID
        if count
        else Verdict.UNKNOWN,
        config=fixed,
        points=search.points,
        valid=count,
        unknown=search.points - count - invalid,
        kept=work.diagram(kept).count() if generator else count,
        kept_valid=work.diagram([*kept, *validity(search.rules)]).count() if generator else count,
        kept_invalid=sum(each.points for each in slipped),
        removed=removed,
        unused={},
        findings=[work.example(work.rules[each.rule], kept, each.points) for each in slipped],
    )
    if invalid == search.points:
        _explain_empty(search, space, timeout)
    space.findings += [
        work.example(work.rules[each.rule], [], each.points)
        for each in removed
        if each.effect == Effect.UNKNOWN
    ]
    if count:
        possible = work.diagram(search.possible()) if space.unknown else valid
        used = possible.marginals()
        for name in [each for each in possible.names if listed is None or each in listed]:
            if unused := [value for value in search.domains[name] if (name, value) not in used]:
                space.unused[name] = unused
        space.findings += [_unused(name, values) for name, values in space.unused.items()]
    return space


def _explain_empty(search: Search, space: Space, timeout: float) -> None:
    from ..search.conflict import why_empty

    effect = space.removed[0].effect
    space.findings.insert(
        0,
        Finding(
            "empty-space", effect, f"None of the {search.points:,} points is valid.", points=search.points
        ),
    )
    try:
        space.conflict = why_empty(search, time.monotonic() + timeout, search.domains)
    except Undecided as error:
        space.undecided = str(error)


def _unused(name: str, values: list[Value]) -> Finding:
    named = ", ".join(map(spell, values[:_MOST_NAMED])) + (", ..." if values[_MOST_NAMED:] else "")
    return Finding("unused-value", Effect.ADVICE, f"No valid point has {name} = {named}.")
