"""What is valid on one of two targets, or in one of two versions of CK, and not on the other?"""

from collections.abc import Mapping

from ..answers import Difference, Loss
from ..engines.compiled.diagram import Diagram, Progress
from ..engines.compiled.groups import count
from ..engines.joint import Joint, not_all
from ..engines.limit import check_time, time_limit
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
    for here, there in ((first, second), (second, first)):
        check_time()
        held = list(required[here])
        known = {each.expr.key for each in held}
        left = result.valid[here] = count(joint.system(held), one.model.groups, progress)
        losses = []
        for each in [each for each in required[there] if each.expr.key not in known]:
            other = each._replace(label=f"{there} {each.label}")
            if left and (lost := left - count(joint.system([*held, other]), one.model.groups, progress)):
                diagram = Diagram(joint.system([*held, not_all(other.label, [other])]), progress=progress)
                point = next(diagram.points({}))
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
                held.append(other)
                left -= lost
        result.only[here], result.both = result.valid[here] - left, left
        result.losses[here] = sorted(losses, key=lambda loss: -loss.points)
    return result
