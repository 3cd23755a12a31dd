"""Pinned cases: configurations at the edges of the rules, with what the models say of them.

They are model-labelled. They show that a change to `models/` changed an answer, not that either answer is right.
tests/mutation/pin.py chooses them.
"""

import csv

from support import DATA

from ckconstraints.engines.compiled import checker
from ckconstraints.expr.nodes import spell

FOLDER = DATA / "pins"
COLUMNS = ["case", "broken", "values"]


def read(name):
    """The rows of a model's file. A case is written as a rule's example is."""
    path = FOLDER / f"{name}.csv"
    return list(csv.DictReader(path.read_text().splitlines())) if path.exists() else []


def row(case, example, names):
    """What the model says: the broken rules, the undefined ones with a `?`, and the values of `names`."""
    outcome = checker.run(*example)
    known = outcome.known()
    rules = [
        *sorted(rule.id for rule in outcome.broken),
        *sorted(f"{rule.id}?" for rule in outcome.undefined),
    ]
    values = [f"{name}={spell(known.get(name))}" for name in names]
    return {"case": case, "broken": " ".join(rules), "values": " ".join(values)}
