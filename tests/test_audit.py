"""audit and rules. `.ci/run` audits the shipped models."""

import pytest

MODEL = """\
format: 1
model: toy
parameters:
  a: {range: 1..100, search: [2, 4]}
  b: {range: 0..100, search: [1, 2]}
rules:
  - {id: even, effect: compile-error, require: a % 2 == 0, message: odd, fails: a=1 b=1, passes: a=2 b=1}
"""


@pytest.fixture
def audit(cli, write):
    def run(rule):
        text = MODEL + (f"  - {{id: extra, effect: compile-error, message: no, {rule}}}\n" if rule else "")
        return cli("audit", "toy", "--models", write("m/toy.yaml", text).parent)

    return run


def test_a_sound_model(audit):
    assert audit("").status == audit("require: a >= b").status == 0


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("require: a <= 100", "No legal configuration breaks extra"),
        ("require: a % 2 == 1", "Nothing is valid"),
        ("require: a / b < 50", "divides by zero"),
        ("require: a >= b, fails: a=2 b=2, passes: a=2 b=1", "The rule extra"),
    ],
)
def test_a_fault_in_a_users_model(audit, rule, cause):
    run = audit(rule)
    assert run.status == 1 and cause in run.out


def test_a_rule_that_follows_from_another_is_only_noted(audit):
    run = audit("require: a != 3")
    assert run.status == 0 and "extra follows from even" in run.out


def test_rules_lists_and_shows(cli):
    assert "lds-overflow" in cli("rules").out and "lds-overflow" in cli("rules", "gemm").out
    shown = cli("rules", "shuffle-step-misfit").out
    assert "cshuffle_epilogue.hpp" in shown and "wrong-result" in shown and "evidence" in shown
    run = cli("rules", "shuffle-step-misfits")
    assert run.status == 2 and "did you mean 'shuffle-step-misfit'" in run.err
