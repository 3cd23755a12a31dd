"""What is valid on one of two targets, or in one of two versions of CK, and not on the other?"""

from collections.abc import Callable, Iterator, Mapping

from ..answers import Difference, Loss
from ..engines.compiled.diagram import Diagram, Progress
from ..engines.compiled.groups import count
from ..engines.joint import Joint, not_all
from ..engines.limit import check_time, time_limit
from ..engines.reliance import early
from ..engines.system import Constraint
from ..errors import Undecided
from ..search.check import check
from ..search.replay import replay
from ..search.space import Search
from ..terms import Verdict


def diff(sides: Mapping[str, Search], timeout: float, progress: Progress) -> Difference:
    """The two searches have the same variables."""
    try:
        with time_limit(timeout, exact=True):
            return _diff(sides, progress)
    except Undecided as error:
        return Difference(next(iter(sides.values())).model.name, undecided=str(error))


def _diff(sides: Mapping[str, Search], progress: Progress) -> Difference:
    (first, one), (second, _) = sides.items()
    systems = {name: search.system() for name, search in sides.items()}
    joint = Joint(systems[first].domains)
    required = {name: joint.add(system) for name, system in systems.items()}
    result = Difference(one.model.name)

    def points(constraints: list[Constraint]) -> int:
        check_time()
        return count(joint.system(constraints), one.model.groups, progress)

    result.both = points([*required[first], *required[second]])
    for here, there in ((first, second), (second, first)):
        held = list(required[here])
        known = {each.expr.key for each in held}
        others = [each for each in required[there] if each.expr.key not in known]
        result.valid[here], losses = points(held), []
        for each, lost in _removals(points, held, others, result.valid[here], result.both):
            broken = early(joint.system([*held, not_all(each.label, [each])]))
            point = next(Diagram(broken, progress=progress).points({}))
            replay(sides[here], example := sides[here].config(point, point.values()))
            judged = check(sides[there].model, sides[there].config(point, point.values()))
            if judged.verdict == Verdict.VALID:
                raise AssertionError(
                    f"the engines disagree on {each.label} for {example}; please report this"
                )
            finding = next(
                (found for found in judged.findings if found.rule == each.label), judged.findings[0]
            )
            losses.append(Loss(finding, lost, example))
        result.only[here] = result.valid[here] - result.both
        result.losses[here] = sorted(losses, key=lambda loss: -loss.points)
    return result


def _removals(
    points: Callable[[list[Constraint]], int],
    held: list[Constraint],
    more: list[Constraint],
    before: int,
    after: int,
) -> Iterator[tuple[Constraint, int]]:
    """Each of `more` that is the first to remove some points, and how many. It then joins `held`.

    `held` leaves `before` points, and with `more`, `after`. Few remove any, so halves are counted before single ones.
    """
    if before > after and len(more) == 1:
        yield more[0], before - after
        held += more
    elif before > after:
        half = len(more) // 2
        between = points(held + more[:half])
        yield from _removals(points, held, more[:half], before, between)
        yield from _removals(points, held, more[half:], between, after)
