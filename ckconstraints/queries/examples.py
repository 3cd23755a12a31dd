"""Do a rule's own examples fail and pass as it says?"""

from typing import NamedTuple

from ..engines import compiled
from ..model.catalog import Catalog
from ..model.model import Model, Rule, parse_pairs
from ..results import Config
from .check import check


class Example(NamedTuple):
    model: Model
    config: Config


def read_example(text: str, catalog: Catalog) -> Example:
    """`MODEL [ck=DATE] name=value ...`: changes to that model's own example."""
    name, *words = text.split()
    pairs = parse_pairs(words)
    model = catalog.at(pairs.pop("ck", None)).model(name)
    return Example(model, model.example | model.read(pairs))


def example_faults(rule: Rule, catalog: Catalog) -> list[str]:
    """What is amiss with the examples that the rule has."""
    faults = []
    if rule.fails:
        shown = [each.rule for each in check(*read_example(rule.fails, catalog)).findings]
        if rule.id not in shown:
            faults.append(f"its failing example shows {', '.join(shown) or 'no finding'} instead")
    if rule.passes:
        outcome = compiled.run(*read_example(rule.passes, catalog))
        if rule.id in [each.id for each in outcome.broken + outcome.undefined]:
            faults.append("its passing example breaks it, or leaves it undefined")
    return faults
