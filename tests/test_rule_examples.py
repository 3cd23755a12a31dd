"""Every shipped rule is documented, and its examples hold."""

import pytest
from support import NEWEST

from ckconstraints.questions.examples import example_faults

RULES = {
    (rule.id, rule.fails): rule for name in NEWEST.names() for rule in NEWEST.model(name).all_rules.values()
}


@pytest.mark.parametrize("rule", RULES.values(), ids=lambda rule: rule.id)
def test_examples_hold(rule):
    assert rule.fails and rule.passes and rule.source and rule.evidence
    assert example_faults(rule, NEWEST, "") == []
