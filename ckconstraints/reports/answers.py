"""The answers of prove, gaps, diff, audit and drift, each as text and as JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from ..answers import Audit, Coverage, Difference, Drift, Gaps, Proof
from ..model.parameter import Domain, spell_domain
from .applicability import refusal_lines
from .as_json import error_data, finding_data, instance_data
from .basis import checkout_data, checkout_text
from .text import HEADLINES, pairs, plural, step_lines, styled, wrap

_MOST_RUNS = 12
_STYLES = {"proved": "fix", "covered": "fix", "sound": "fix", "undecided": "warning"}


def _verdict(result: str, rest: str = "") -> str:
    return styled(_STYLES.get(result, "error"), result + rest)


def _ranges(domains: Mapping[str, Domain]) -> dict[str, str]:
    return {name: spell_domain(values) for name, values in domains.items()}


def _runs(values: Domain) -> str:
    """Numbers as the command line takes them, with even runs as ranges."""
    numbers, parts = [each for each in values if isinstance(each, int)], []
    start = 0
    while start < len(numbers):
        step = numbers[start + 1] - numbers[start] if start + 1 < len(numbers) else 0
        end = start + 1
        while step > 0 and end < len(numbers) and numbers[end] - numbers[end - 1] == step:
            end += 1
        end = end if end - start > 3 else start + 1
        parts.append(spell_domain(range(numbers[start], numbers[end - 1] + 1, max(step, 1))))
        start = end
    shown = ",".join(parts[:_MOST_RUNS]) or spell_domain(values)
    return shown + (f",... ({len(values):,} values; --format json lists them)" if parts[_MOST_RUNS:] else "")


def proof_lines(proof: Proof) -> Iterator[str]:
    yield _verdict(proof.result, f": {proof.undecided}" if proof.undecided else "")
    if proof.witness is None:
        ranges = {
            name: text if len(text) <= 60 else f"({len(proof.ranges[name])} values)"
            for name, text in _ranges(proof.ranges).items()
        }
        yield from wrap(f"For every valid {proof.model} with {pairs(ranges)}", 2, 2)
        yield "  Any other parameter has its default."
        if proof.vacuous is not False:
            yield (
                "  But nothing valid meets the assumptions."
                if proof.vacuous
                else "  Time ran out before anything valid was shown to meet the assumptions."
            )
        return
    yield from wrap(f"Witness: {pairs({name: proof.witness[name] for name in proof.ranges})}", 2, 2)
    yield from wrap(f"{'Undefined' if proof.undefined else 'False'}: {proof.claim}", 2, 2)
    yield from step_lines(proof.derivation, 4)


def proof_data(proof: Proof) -> dict[str, Any]:
    return asdict(replace(proof, ck=[])) | {"ranges": _ranges(proof.ranges)}


def gap_lines(gaps: Gaps) -> Iterator[str]:
    for each in gaps.kinds:
        yield _verdict(
            each.result, f": {each.operation} {pairs(each.kind)}, {plural(each.instances, 'instance')}"
        )
        yield from wrap(f"{each.undecided[0].upper()}{each.undecided[1:]}." if each.undecided else "", 2)
        if each.witness:
            yield from wrap(
                f"No instance is known to run {pairs({name: each.witness[name] for name in each.ranges})}",
                2,
                2,
            )
        else:
            yield from wrap(f"Problems: {pairs(_ranges(each.ranges))}", 2, 2)
        for name, values in each.uncovered.items():
            yield from wrap(f"All that none is known to run: {name}={_runs(values)}", 2, 2)
        yield from refusal_lines(each.reasons) if each.reasons else ()
        if each.closing:
            yield from wrap(f"This instance would run it: {pairs(each.closing)}", 2, 2)
    if not gaps.kinds:
        yield _verdict("undecided", ": no modelled instance is in these files")
    if gaps.not_modelled:
        yield f"Not modelled, and so not known to run anything: {plural(gaps.not_modelled, 'instance')}."


def _coverage(each: Coverage) -> dict[str, Any]:
    data = {
        key: getattr(each, key) for key in ("operation", "kind", "result", "witness", "closing", "undecided")
    }
    nearest = each.reasons and each.reasons.nearest
    return data | {
        "ranges": _ranges(each.ranges),
        "uncovered": each.uncovered or None,
        "instances": list(map(instance_data, each.reasons.instances if each.reasons else ())),
        "nearest": nearest and instance_data(nearest.instance) | {"repairs": nearest.repairs},
    }


def gap_data(gaps: Gaps) -> dict[str, Any]:
    """The decisive kind's reasons stand beside the witness; `kinds` has every kind, without reasons."""
    kinds = [
        {key: value for key, value in _coverage(each).items() if key != "instances"} for each in gaps.kinds
    ]
    first = _coverage(gaps.decisive) if gaps.decisive else {}
    rest = {
        "kinds": kinds,
        "not_modelled": gaps.not_modelled,
        "notes": gaps.notes,
        "errors": list(map(error_data, gaps.errors)),
    }
    return {**first, "result": gaps.result, "witness": gaps.witness, **rest}


def difference_lines(difference: Difference) -> Iterator[str]:
    if difference.undecided:
        yield _verdict("undecided", f": {difference.undecided}")
        return
    yield f"{difference.both:,} valid for both."
    for side, other in zip(difference.only, reversed(difference.only), strict=True):
        yield f"{difference.only[side]:,} of {difference.valid[side]:,} valid only for {side}."
        for loss in difference.losses[side]:
            yield f"  {loss.points:,}: for {other}, {HEADLINES[loss.finding.effect]}  [{loss.finding.rule}]"
            yield from wrap(f"For example: {pairs(loss.example)}", 4, 2)
            yield from wrap(loss.finding.message, 4)


def difference_data(difference: Difference) -> dict[str, Any]:
    rules = {
        side: [
            finding_data(each.finding) | {"points": each.points, "example": each.example} for each in losses
        ]
        for side, losses in difference.losses.items()
    }
    data = {key: getattr(difference, key) for key in ("model", "valid", "both", "undecided")}
    return {"only": difference.only or None, **data, "rules": rules}


def audit_lines(audit: Audit) -> Iterator[str]:
    for check, text in (
        ("undefined", "Shown to be defined for the search values only"),
        ("implied", "Undecided whether they follow from other rules"),
    ):
        if rules := [str(each.rule) for each in audit.remarks if (each.check, each.level) == (check, "open")]:
            yield from wrap(f"{text}: {', '.join(rules)}.", 0, 2)
    for each in [each for each in audit.remarks if each.level != "open"]:
        place = f"{each.path}:{each.line}: " if each.path and each.level == "fault" else ""
        yield styled(
            {"fault": "error", "undecided": "warning"}.get(each.level, "note"),
            f"{place}{each.level} in {each.model}  [{each.check}]",
        )
        yield from wrap(each.message, 2)
        yield from wrap(pairs(each.witness or {}), 4)
    yield _verdict(audit.result, f": {plural(len(audit.models), 'model')}, {plural(audit.rules, 'rule')}")


def audit_data(audit: Audit) -> dict[str, Any]:
    return {"result": audit.result, **asdict(audit)}


def drift_lines(drift: Drift) -> Iterator[str]:
    for topic, same in groupby(drift.moved, lambda each: each.topic):
        yield styled("warning", f"{topic}:")
        for path, found in groupby(same, lambda each: each.path):
            yield f"  {path}"
            for each in found:
                yield from wrap((f"line {each.line}: " if each.line else "") + each.message, 4, 2)
    if drift.checkout:
        yield f"The checkout {drift.checkout.root} {checkout_text(drift.checkout)}"
    counts = ", ".join(f"{count:,} {topic}" for topic, count in drift.compared.items())
    yield f"{plural(len(drift.moved), 'difference')} from the models for {drift.ck}. Compared: {counts}."


def drift_data(drift: Drift) -> dict[str, Any]:
    return asdict(replace(drift, checkout=None)) | {
        "checkout": drift.checkout and checkout_data(drift.checkout)
    }
