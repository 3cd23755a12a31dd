"""Do a rule's own examples fail and pass as it says?"""

from typing import NamedTuple

from ..engines.compiled import checker
from ..model.catalog import Catalog
from ..model.model import Model, Rule, parse_pairs
from ..results import Config
from ..search.check import check
from ..terms import FAULTS, Effect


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
        if _ids(rule, example.model).isdisjoint(shown):
            faults.append(f"its failing example shows {', '.join(shown) or 'no finding'} instead")
    if rule.passes:
        example = read_example(rule.passes, catalog, model)
        outcome = checker.run(*example)
        broken = [each.id for each in outcome.broken if each.effect in (*FAULTS, Effect.BAD_INPUT)]
        if not _ids(rule, example.model).isdisjoint(each.id for each in outcome.broken + outcome.undefined):
            faults.append("its passing example breaks it, or leaves it undefined")
        elif broken and rule.format > 1:
            faults.append(f"its passing example is an invalid kernel: it breaks {', '.join(broken)}")
    return faults


def _ids(rule: Rule, model: Model) -> set[str]:
    """What the example's model calls the rule. A part's rule has another id wherever the part has another name."""
    ids = {each.id for each in model.all_rules.values() if each.place == rule.place}
    return ids if ids and rule.id not in ids else {rule.id}
