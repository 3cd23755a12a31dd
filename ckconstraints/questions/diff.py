"""What is valid on one of two targets, or in one of two versions of CK, and not on the other?"""

import time
from collections.abc import Mapping

from ..answers import Difference, Loss
from ..engines.compiled.diagram import Diagram, Progress
from ..engines.compiled.groups import count
from ..engines.joint import Joint, not_all
from ..errors import Undecided
from ..search.check import check
from ..search.replay import replay
from ..search.space import Search
from ..terms import Verdict


def diff(sides: Mapping[str, Search], timeout: float, progress: Progress) -> Difference:
    """The two searches have the same variables."""
    deadline = time.monotonic() + timeout

    def watch(task: str, fraction: float) -> None:
        if time.monotonic() >= deadline:
            raise Undecided("the time limit was reached")
        progress(task, fraction)

    (first, one), (second, _) = sides.items()
    systems = {name: search.system() for name, search in sides.items()}
    joint = Joint(systems[first].domains)
    required = {name: joint.add(system) for name, system in systems.items()}
    result = Difference(one.model.name)
    try:
        for here, there in ((first, second), (second, first)):
            watch("counting", 0)
            held = list(required[here])
            known = {each.expr.key for each in held}
            left = result.valid[here] = count(joint.system(held), one.model.groups, watch)
            losses = []
            for each in [each for each in required[there] if each.expr.key not in known]:
                other = each._replace(label=f"{there} {each.label}")
                if left and (lost := left - count(joint.system([*held, other]), one.model.groups, watch)):
                    diagram = Diagram(joint.system([*held, not_all(other.label, [other])]), progress=watch)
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
    except Undecided as error:
        return Difference(one.model.name, undecided=str(error))
    return result
