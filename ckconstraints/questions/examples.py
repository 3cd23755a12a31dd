"""Do a rule's own examples fail and pass as it says?"""

from typing import NamedTuple

from ..engines.compiled import checker
from ..model.catalog import Catalog
from ..model.model import Model, Rule, parse_pairs
from ..results import Config
from ..search.check import check
from ..terms import Effect


class Example(NamedTuple):
    model: Model
    config: Config


def read_example(text: str, catalog: Catalog, own: str) -> Example:
    """`[MODEL] [ck=DATE] name=value ...`: changes to that model's example, and to its problem if they name one."""
    name, *words = text.split() if "=" not in text.split()[0] else [own, *text.split()]
    pairs = parse_pairs(words)
    model = catalog.at(pairs.pop("ck", None)).model(name)
    changes = model.read(pairs)
    problem = {} if model.problem.isdisjoint(changes) else model.example_problem
    return Example(model, model.example | problem | changes)


def example_faults(rule: Rule, catalog: Catalog, model: str) -> list[str]:
    """What is amiss with the examples that the rule has. `model` is that of one that names none."""
    faults = []
    if rule.fails:
        example = read_example(rule.fails, catalog, model)
        if rule.effect == Effect.BAD_INPUT:
            shown = [each.id for each in checker.run(*example).broken]
        else:
            shown = [each.rule for each in check(*example).findings]
        if rule.id not in shown:
            faults.append(f"its failing example shows {', '.join(shown) or 'no finding'} instead")
    if rule.passes:
        outcome = checker.run(*read_example(rule.passes, catalog, model))
        if rule.id in [each.id for each in outcome.broken + outcome.undefined]:
            faults.append("its passing example breaks it, or leaves it undefined")
    return faults
