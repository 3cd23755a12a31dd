"""Is this configuration valid, and if not, which rules are the root causes?"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ..engines.compiled import checker
from ..engines.compiled.codegen import UNDEFINED
from ..engines.compiled.screen import screener, shown_names
from ..errors import InputError
from ..expr.nodes import Node, Value
from ..expr.show import show, taken
from ..model.evidence import evidence, scope_of
from ..model.model import Model, Rule
from ..results import Finding, Instance, Step
from ..terms import EFFECTS, FAULTS, Effect, Verdict

_DERIVATION_DEPTH = 2


class _Judgement(NamedTuple):
    """What follows from which rules are broken or undefined, whatever the numbers are."""

    verdict: Verdict | Literal[Effect.BAD_INPUT]
    roots: list[Rule]
    unexplained: list[Rule]
    """Undefined rules, where nothing else keeps the verdict from being valid."""
    properties: dict[str, bool | None]


def check(model: Model, config: Mapping[str, Value], derivations: bool = False) -> Instance:
    if derivations:
        known = (outcome := checker.run(model, config)).known()
        broken: dict[Rule, tuple[object, ...]] = {
            rule: tuple(known.get(name, UNDEFINED) for name in shown_names(rule)) for rule in outcome.broken
        }
        undefined, whole = tuple(outcome.undefined), outcome.config()
    else:
        broken, undefined, whole = screener(model)(config)
    sized = bool(model.properties) and not model.problem.isdisjoint(config)
    verdict, roots, unexplained, properties = _judge(model, tuple(broken), undefined, sized)
    scope = scope_of(model, whole) if roots else ("", "")
    findings = [_finding(model, rule, broken[rule], scope) for rule in roots]
    if verdict == Effect.BAD_INPUT:
        raise InputError(findings[0].message)
    if derivations:
        findings = [finding(model, rule, known, derivations) for rule in roots]
    if unexplained:
        findings.insert(0, _undefined(model, unexplained, config))
    return Instance(model.name, target_of(model, config), verdict, whole, findings, properties.copy())


def is_valid(model: Model, config: Mapping[str, Value]) -> bool:
    """Unlike `check`, it takes values that make no sense together."""
    broken, undefined, _ = screener(model)(config)
    return not (broken or undefined) or all(rule.effect == Effect.ADVICE for rule in (*broken, *undefined))


@lru_cache(maxsize=4096)
def _judge(model: Model, broken: tuple[Rule, ...], undefined: tuple[Rule, ...], sized: bool) -> _Judgement:
    if nonsense := [rule for rule in broken if rule.effect == Effect.BAD_INPUT]:
        return _Judgement(Effect.BAD_INPUT, nonsense, [], {})
    settled = set(model.rules if sized else model.kernel_rules).difference(undefined)
    properties = {
        name: False if not set(rules).isdisjoint(broken) else settled.issuperset(rules) or None
        for name, rules in model.properties.items()
    }
    shown = [rule for rule in broken if rule.blocks] or broken
    ids = {rule.id for rule in shown}
    roots = sorted(
        (rule for rule in shown if ids.isdisjoint(rule.after)), key=lambda rule: EFFECTS.index(rule.effect)
    )
    effects = {rule.effect for rule in roots}
    if not effects.isdisjoint(FAULTS):
        return _Judgement(Verdict.INVALID, roots, [], properties)
    if Effect.UNKNOWN in effects:
        return _Judgement(Verdict.UNKNOWN, roots, [], properties)
    unexplained = [rule for rule in undefined if rule.effect != Effect.ADVICE]
    return _Judgement(Verdict.UNKNOWN if unexplained else Verdict.VALID, roots, unexplained, properties)


@lru_cache(maxsize=1 << 15)
def _finding(model: Model, rule: Rule, values: tuple[Any, ...], scope: tuple[str, str]) -> Finding:
    """Lists repeat their numbers, so equal findings are made once and shared."""
    pairs = zip(shown_names(rule), values, strict=True)
    return finding(model, rule, {name: value for name, value in pairs if value is not UNDEFINED}, scope=scope)


def target_of(model: Model, config: Mapping[str, Value]) -> str | None:
    return str(config[model.target.name]) if model.target and model.target.name in config else None


def finding(
    model: Model,
    rule: Rule,
    known: Mapping[str, Value],
    derivations: bool = False,
    scope: tuple[str, str] | None = None,
) -> Finding:
    steps = _derivation(model, rule, known) if derivations else ()
    message = rule.message.render(known)
    kinds = evidence(model, rule, scope or scope_of(model, known))
    return Finding(rule.id, rule.effect, message, rule.help, rule.source, kinds, rule.until, steps)


def _undefined(model: Model, rules: list[Rule], config: Mapping[str, Value]) -> Finding:
    if missing := model.lacking(config):
        return Finding("missing-input", Effect.UNKNOWN, f"Not given: {', '.join(missing)}.")
    ids = ", ".join(rule.id for rule in rules)
    return Finding(
        "undefined-rule", Effect.UNKNOWN, f"A division by zero or a missing table row leaves {ids} undefined."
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
    return tuple(step(model, name, known) for name in dict.fromkeys(names) if name in known)


def step(model: Model, name: str, known: Mapping[str, Value]) -> Step:
    value = model.derived[name]
    return Step(name, known[name], show(taken(value.expr, known), known), value.doc, value.case(known))
