"""The models against what CK's own code did. docs/evidence.md describes the data."""

import pytest
from support import DATA, REFERENCE, parameters, rows

import ckconstraints as ck
from ckconstraints.engines.compiled import checker

BUILDS = [
    (path.name, line, row)
    for path in sorted(DATA.glob("*builds*.csv"))
    for line, row in enumerate(rows(path.name), 2)
]
EFFECTS = {
    "compile-error": "compile-error",
    "no-matrix-instruction": "wrong-result",
    "no-kernel": "wrong-result",
    "shuffle-mismatch": "wrong-result",
    "compiled-out": "unsupported",
}
BUILDS_BUT_WRONG = {
    ("fmha_fwd_builds.csv", 7): "fmha-scores-mispaired",
    ("fmha_fwd_builds.csv", 8): "fmha-async-not-for-target",
    ("gemm_builds.csv", 21): "k-waves-overrun",
    ("own_conv_builds.csv", 30): "one-dimension-transposed",
    ("xdl_gemm_builds.csv", 31): "a-dst-vector-misfit",
    ("xdl_gemm_builds.csv", 32): "a-dst-vector-misfit",
}
"""Rows that were only compiled, and compute wrong numbers. docs/evidence.md has the proofs."""
RUN_EFFECTS = {"wrong": "wrong-result", "crash": "wrong-result", "refused": "unsupported"}
DERIVED = {"_lds_bytes": "lds_bytes", **{f"_vector_{x}": f"vector_size_{x}" for x in "abc"}}


@pytest.mark.parametrize(
    ("place", "row"), [pytest.param((name, line), row, id=f"{name}:{line}") for name, line, row in BUILDS]
)
def test_verdict_is_the_compilers(place, row):
    found = ck.check(row["model"], parameters(row), catalog=REFERENCE)
    effects = {each.effect for each in found.findings}
    if expected := EFFECTS.get(row["_label"]) or RUN_EFFECTS.get(row.get("_run")):
        assert found.verdict == "invalid" and expected in effects
    elif place in BUILDS_BUT_WRONG:
        assert [each.rule for each in found.findings if each.effect != "advice"] == [BUILDS_BUT_WRONG[place]]
    elif "_wrong" in row:  # it builds, and docs/evidence.md shows from the source why it is wrong
        assert {each.rule for each in found.findings if each.effect != "advice"} == set(row["_wrong"].split())
    elif "_batch" in row and "_run" not in row and found.verdict == "invalid":
        assert effects - {"advice"} == {"unsupported"}  # it builds, and cannot be launched
    else:
        assert found.verdict == "valid", found.findings
    assert ("compile-error" in effects) == (row["_label"] == "compile-error")
    if row["_label"] in ("builds", "shuffle-mismatch"):
        known = checker.run(REFERENCE.model(row["model"]), found.config).known()
        measured = {name: int(row[column]) for column, name in DERIVED.items() if column in row}
        assert {name: known[name] for name in measured} == measured


@pytest.mark.parametrize("name", sorted(path.name for path in DATA.glob("*problems*.csv")))
def test_refusals_and_results_are_those_of_ck(name):
    disagreeing = []
    for line, row in enumerate(rows(name), 2):
        found = ck.check(row["model"], parameters(row), catalog=REFERENCE)
        effects = {each.effect for each in found.findings}
        unnoticed = any(each.rule == "empty-kernel-accepted" for each in found.findings)
        missed = ("compiled-out", "type-unavailable") if unnoticed else ()
        refused = any(each.effect == "unsupported" and each.rule not in missed for each in found.findings)
        agrees = refused == (row["_label"] == "refused") and "compile-error" not in effects
        if "_run" in row and found.verdict != "unknown":
            agrees = agrees and (found.verdict == "valid") == (row["_run"] == "right")
        disagreeing += [] if agrees else [line]
    assert disagreeing == []


def test_split_k_offset_is_that_of_ck():
    labelled = rows("split_k_offset.csv")
    found = [ck.check(row["model"], parameters(row), catalog=REFERENCE).properties for row in labelled]
    assert found == [{"split_k_offset": row["_label"] == "eligible"} for row in labelled]


def backing(row, rule):
    """The kinds of evidence that a row gives for a rule that fires on it."""
    label = row["_label"]
    if EFFECTS.get(label) == rule.effect:
        yield "compiled"
    if rule.effect in (RUN_EFFECTS.get(label), RUN_EFFECTS.get(row.get("_run"))):
        yield "executed"
    if (label == "ineligible" and rule.property_name) or (label, rule.id) == (
        "accepted",
        "empty-kernel-accepted",
    ):
        yield "executed"


def backed_claims():
    for path in [*DATA.glob("*builds*.csv"), *DATA.glob("*problems*.csv"), DATA / "split_k_offset.csv"]:
        for row in rows(path.name):
            rules = REFERENCE.model(row["model"]).all_rules
            for finding in ck.check(row["model"], parameters(row), catalog=REFERENCE).findings:
                if rule := rules.get(finding.rule):
                    yield from ((rule.place, kind) for kind in backing(row, rule))


def test_a_row_backs_each_claim_of_compiled_or_executed():
    """A rule that is written once for A and B is one claim."""
    claims = {(rule.place, kind): rule.id for rule, _ in ck.rules() for kind in rule.evidence}
    unbacked = claims.keys() - set(backed_claims())
    assert (
        sorted((claims[place, kind], kind) for place, kind in unbacked if kind in ("compiled", "executed"))
        == []
    )
