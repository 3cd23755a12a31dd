"""Is this configuration valid, and if not, which rules are the root causes?"""

from collections.abc import Mapping

from ..engines import compiled
from ..errors import InputError
from ..expr.nodes import Node, Value
from ..expr.show import show, taken
from ..model.model import EFFECTS, FAULTS, Model, Rule
from ..results import Finding, Instance, Step

_DERIVATION_DEPTH = 2


def check(model: Model, config: Mapping[str, Value], derivations: bool = False) -> Instance:
    outcome = compiled.run(model, config)
    broken = outcome.broken
    known = outcome.known() if broken else {}
    for rule in broken:
        if rule.effect == "bad-input":
            raise InputError(rule.message.render(known))
    properties = {
        name: _truth(rules, outcome, model.rules_for(config)) for name, rules in model.properties.items()
    }
    if any(rule.blocks for rule in broken):
        broken = [rule for rule in broken if rule.blocks]
    ids = {rule.id for rule in broken}
    roots = [rule for rule in broken if ids.isdisjoint(rule.after)]
    findings = [finding(model, rule, known, derivations) for rule in roots]
    effects = {rule.effect for rule in roots}
    if not effects.isdisjoint(FAULTS):
        verdict = "invalid"
    elif "unknown" in effects:
        verdict = "unknown"
    elif undefined := [rule for rule in outcome.undefined if rule.effect != "advice"]:
        verdict = "unknown"
        findings.append(_undefined(model, undefined, config))
    else:
        verdict = "valid"
    findings.sort(key=lambda each: EFFECTS.index(each.effect))
    return Instance(model.name, target_of(model, config), verdict, outcome.config(), findings, properties)


def _truth(conditions: list[Rule], outcome: compiled.Outcome, applied: list[Rule]) -> bool | None:
    if any(rule in outcome.broken for rule in conditions):
        return False
    return None if any(rule in outcome.undefined or rule not in applied for rule in conditions) else True


def target_of(model: Model, config: Mapping[str, Value]) -> str | None:
    return str(config[model.target.name]) if model.target and model.target.name in config else None


def finding(model: Model, rule: Rule, known: Mapping[str, Value], derivations: bool = False) -> Finding:
    steps = _derivation(model, rule, known) if derivations else ()
    message = rule.message.render(known)
    return Finding(rule.id, rule.effect, message, rule.help, rule.source, rule.evidence, rule.until, steps)


def _undefined(model: Model, rules: list[Rule], config: Mapping[str, Value]) -> Finding:
    if missing := model.lacking(config):
        return Finding("missing-input", "unknown", f"Not given: {', '.join(missing)}.")
    ids = ", ".join(rule.id for rule in rules)
    return Finding(
        "undefined-rule", "unknown", f"A division by zero or a missing table row leaves {ids} undefined."
    )


def _derivation(model: Model, rule: Rule, known: Mapping[str, Value]) -> tuple[Step, ...]:
    """The numbers that the rule names, and the numbers behind those."""

    def numbers(*nodes: Node) -> list[str]:
        names = {name for node in nodes for name in taken(node, known).names}
        return [name for name in model.derived if name in names and type(known.get(name)) is int]

    names = list(rule.show)
    if not names:
        names = level = numbers(
            rule.require, *(part for part in rule.message.parts if isinstance(part, Node))
        )
        for _ in range(_DERIVATION_DEPTH - 1):
            level = numbers(*(model.derived[name].expr for name in level))
            names = names + level
    return tuple(
        Step(name, known[name], show(taken(model.derived[name].expr, known), known), model.derived[name].doc)
        for name in dict.fromkeys(names)
        if name in known
    )
