"""Write models/evidence.csv: the templates and target families on which tests/data shows each rule's effect."""

from support import DATA, REFERENCE, parameters, rows
from test_labels import backing

import ckconstraints as ck
from ckconstraints.model.evidence import COLUMNS, SCOPE_FILE, scope_of


def measured():
    """A rule that is written once for A and B is one claim."""
    for path in [*DATA.glob("*builds*.csv"), *DATA.glob("*problems*.csv"), DATA / "split_k_offset.csv"]:
        for row in rows(path.name):
            model = REFERENCE.model(row["model"])
            found = ck.check(row["model"], parameters(row), catalog=REFERENCE)
            for rule in filter(None, (model.all_rules.get(each.rule) for each in found.findings)):
                for kind in set(backing(row, rule)).intersection(rule.evidence):
                    twins = [each.id for each in model.all_rules.values() if each.place == rule.place]
                    yield from ((model.name, each, kind, *scope_of(model, found.config)) for each in twins)


def scope_text():
    return "".join(",".join(row) + "\n" for row in [COLUMNS, *sorted(set(measured()))])


if __name__ == "__main__":
    SCOPE_FILE.write_text(scope_text())
