"""Which configurations are valid, and how many?"""

from collections.abc import Iterator
from math import prod

from ..engines.compiled import groups
from ..engines.compiled.diagram import Diagram, Progress, silent
from ..engines.limit import deadline_in
from ..engines.reliance import early
from ..engines.system import Constraint, System, constraints
from ..engines.totality import Totality
from ..errors import InputError, unknown_name
from ..expr.nodes import Value
from ..results import Config, PairMap
from ..search.replay import replay
from ..search.space import Search
from ..terms import ENGINES, Effect

LONGEST_LOOP = 2_000_000
"""`auto` hands a listing to Z3 when a rule depends on a range with more values than this."""
MOST_MAP_CELLS = 20_000


def _uses_z3(system: System, engine: str, counting: bool) -> bool:
    if engine not in ENGINES:
        raise unknown_name("engine", engine, ENGINES)
    if engine == "auto" and not counting:
        return any(len(system.domains[name]) > LONGEST_LOOP for name in system.constrained())
    return engine == "z3"


def _from_z3(
    search: Search, system: System, timeout: float, progress: Progress
) -> Iterator[tuple[Value, ...]]:
    """`timeout` is for each next point, so that a long listing can go on."""
    from ..engines.smt.solver import Solver

    solver = Solver(system, deadline_in(timeout))
    first = next(iter(system.domains.values()), None)
    for values in solver.solutions():
        replay(search, search.config(system.domains, values))
        progress("listing with Z3", first.index(values[0]) / len(first) if first else 1.0)
        yield values
        solver.deadline = deadline_in(timeout)


def configurations(
    search: Search, engine: str, timeout: float, progress: Progress = silent
) -> Iterator[Config]:
    """The valid points. Both engines give them in the same order."""
    system = search.system()
    if _uses_z3(system, engine, counting=False):
        return (search.config(system.domains, each) for each in _from_z3(search, system, timeout, progress))
    return Diagram(early(system), progress=progress).points(search.config((), ()))


def count(search: Search, engine: str, timeout: float, progress: Progress = silent) -> int:
    system = search.system()
    if not _uses_z3(system, engine, counting=True):
        return groups.count(system, search.model.groups, progress)
    free = {name: system.domains[name] for name in system.domains.keys() - system.constrained()}
    rest = Search(
        search.model, search.domains | {name: values[:1] for name, values in free.items()}, search.where
    )
    return prod(map(len, free.values())) * sum(1 for _ in _from_z3(rest, rest.system(), timeout, progress))


def count_unknown(search: Search, progress: Progress = silent) -> int:
    """The points that break no rule and still are not valid. Quick when no `unknown` rule applies, and the user's are defined."""

    def number(required: list[Constraint] | None) -> int:
        return groups.count(search.system(required), search.model.groups, progress)

    # Where a shipped rule is undefined, another is broken and gives the cause: `audit` proves that of the search values.
    modelled = constraints((rule for rule in search.rules if rule.effect == Effect.UNKNOWN), lenient=True)
    bare = Search(search.model, search.domains)
    if _own_rules_are_total(search) and (
        groups.count(bare.system(modelled), search.model.groups, progress) == bare.points
    ):
        return 0
    return number(search.possible()) - number(None)


def _own_rules_are_total(search: Search) -> bool:
    own = [rule for rule in search.rules if not rule.shipped]
    return not own or all(map(Totality(search.model).is_total, (rule.holds for rule in own)))


def pair_map(search: Search, first: str, second: str, progress: Progress = silent) -> PairMap:
    names = (search.model.parameter(first).name, search.model.parameter(second).name)
    if names[0] == names[1]:
        raise InputError("a map needs two different parameters")
    for name in names:
        if name not in search.domains:
            raise InputError(f"{name} is not searched; give it values, as in {name}=...")
    rows, columns = search.domains[names[0]], search.domains[names[1]]
    if len(rows) * len(columns) > MOST_MAP_CELLS:
        raise InputError(
            f"a map of {len(rows)} by {len(columns)} values is too large; narrow {' or '.join(names)}"
        )
    system = search.system()
    kept = [name for name in names if name in system.domains]
    counts = {}
    for values, number in groups.counts(system, search.model.groups, kept, progress).items():
        point = search.config(kept, values)  # type: ignore[arg-type]
        counts[point[names[0]], point[names[1]]] = number
    return PairMap(names, rows, columns, counts)
