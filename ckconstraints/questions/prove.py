"""Does a claim hold for every valid configuration and problem in these ranges?"""

import time
from collections.abc import Collection

from ..answers import Proof
from ..engines.compiled import checker
from ..engines.smt.decide import find
from ..engines.system import Constraint, validity
from ..errors import Undecided
from ..expr.fold import evaluate
from ..expr.nodes import negate
from ..expr.show import show, taken
from ..search.check import step
from ..search.estimate import with_estimates
from ..search.replay import replay
from ..search.space import Search

_VACUITY_SECONDS = 5.0


def prove(search: Search, claim: Constraint, ignored: Collection[str], timeout: float) -> Proof:
    """The rules in `ignored` do not count towards being valid. A claim that can be undefined is not proved."""
    model, deadline = search.model, time.monotonic() + timeout
    valid = validity(rule for rule in search.rules if rule.id not in ignored)
    broken = Constraint("claim", negate(claim.expr), lenient=True)
    about = [each.label for each in (broken, *search.where)]
    result = Proof("undecided", model.name, search.domains)
    try:
        point = find(search.system([broken, *valid]), deadline, search.hints(), about, smallest=True)
    except Undecided as error:
        result.undecided = str(error)
        return result
    if point is None:
        result.result, soon = "proved", min(deadline, time.monotonic() + _VACUITY_SECONDS)
        try:
            result.vacuous = find(search.system(valid), soon, search.hints()) is None
        except Undecided:
            result.vacuous = None
        return result
    config = search.config(point, point.values())
    replay(search, config, [broken, *valid])
    outcome = checker.run(model, config)
    known = with_estimates(model, config)
    result.result, result.witness = "refuted", outcome.config()
    result.undefined = evaluate(claim.expr, known) is None
    result.claim = show(taken(claim.expr, known), known)
    result.derivation = [
        step(model, name, known) for name in model.derived if name in claim.expr.names and name in known
    ]
    return result
