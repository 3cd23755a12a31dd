"""Count a large system group by group.

A group is a run of variables, such as one block transfer, that reads little of what comes before it and passes little
on. It is counted once for each distinct input, and gives a histogram of its outputs. What joins several groups, such
as the sum of their LDS, is tested afterwards on those outputs.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from ..limit import check_time
from ..reliance import early
from ..system import System
from .diagram import Diagram, Progress, State, silent


def counts(
    system: System, groups: Mapping[str, int], keep: Sequence[str] = (), progress: Progress = silent
) -> dict[State, int]:
    """The number of solutions for each combination of the variables in `keep`. `groups` numbers some variables."""
    first, *stages = _stages(early(system), groups)
    needs = [dict.fromkeys(keep)]
    for stage in reversed(stages):
        own = {*stage.domains, *stage.definitions}
        needs.insert(0, {name: None for name in [*needs[0], *_reads(stage)] if name not in own})
    names = list(needs[0])
    layer = Diagram(first, names, progress=progress).counts()
    for number, (stage, needed) in enumerate(zip(stages, needs[1:], strict=True)):
        outputs = [name for name in needed if name not in names]
        diagram = Diagram(stage, outputs, given=_reads(stage))
        inputs, following = _picker(names, diagram.given), _picker(names + outputs, needed)
        known: dict[State, dict[State, int]] = {}
        merged: dict[State, int] = defaultdict(int)
        for index, (state, count) in enumerate(layer.items()):
            if (key := inputs(state)) not in known:
                known[key] = diagram.counts(key)
                check_time()
                progress("counting", (number + index / len(layer)) / len(stages))
            elif index % 64 == 63:
                check_time()
            for output, ways in known[key].items():
                merged[following(state + output)] += count * ways
        layer, names = merged, list(needed)
    return layer


def count(system: System, groups: Mapping[str, int], progress: Progress = silent) -> int:
    return sum(counts(system, groups, (), progress).values())


def _stages(system: System, groups: Mapping[str, int]) -> list[System]:
    """Each run of variables with what depends on it last, and after a group, what joins it to another."""
    runs = [list(run) for _, run in groupby(system.domains, groups.get)] or [[]]
    stages = [
        System({name: system.domains[name] for name in names}, {}, {}, [])
        for run in runs
        for names in (run, [])
    ]
    reached = {name: {index} for index, run in enumerate(runs) for name in run}

    def stage(names: Collection[str]) -> tuple[System, set[int]]:
        indices = set[int]().union(*[reached[name] for name in names])
        grouped, last = [each for each in indices if runs[each][0] in groups], max(indices, default=0)
        return stages[2 * last + (last in grouped and len(grouped) > 1)], indices

    for name, node in system.definitions.items():
        home, reached[name] = stage(node.names)
        home.definitions[name] = node
    for each in system.constraints:
        stage(each.expr.names)[0].constraints.append(each)
    return stages[:1] + [each for each in stages[1:] if each.domains or each.definitions or each.constraints]


def _reads(stage: System) -> list[str]:
    nodes = [*stage.definitions.values(), *(each.expr for each in stage.constraints)]
    return sorted({name for node in nodes for name in node.names} - {*stage.domains, *stage.definitions})


def _picker(names: list[str], wanted: Collection[str]) -> Callable[[State], State]:
    indices = [names.index(name) for name in wanted]
    return itemgetter(*indices) if indices[1:] else lambda state: tuple(state[each] for each in indices)
