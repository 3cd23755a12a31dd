"""Build a model's rules from their YAML blocks."""

import re
from collections.abc import Callable

from ..errors import InputError, quoted
from ..expr.nodes import Node
from ..expr.parse import parse
from ..terms import EFFECTS, FAULTS, Effect
from .document import Item
from .model import EVIDENCE, Change, Model, Rule, Template

_REQUIRED = ["id", "effect", "require", "message"]
_OPTIONAL = [
    "when",
    "help",
    "source",
    "evidence",
    "after",
    "show",
    "filter",
    "partial",
    "per_target",
    "property",
    "since",
    "until",
    "fails",
    "passes",
]
RESERVED_IDS = (
    "missing-input",
    "undefined-rule",
    "empty-space",
    "unused-value",
    "ignored-key",
    "unmodelled-entry",
    "other-problem",
    "duplicate-instance",
    "kernel-id-mismatch",
    "unresolved-argument",
)
"""Findings that the program makes itself."""

Dates = Callable[[dict[str, Item]], tuple[Change | None, Change | None]]


def build_rules(items: list[Item], model: Model, dates: Dates) -> dict[str, Rule]:
    """The rules by id: first those that mark an unmodelled construct, then each after its `after` rules."""
    blocks: dict[str, Item] = {}
    for item in items:
        rule_id = item.fields(_REQUIRED, _OPTIONAL)["id"].text()
        if rule_id in RESERVED_IDS or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", rule_id):
            raise item.error(
                f"{quoted(rule_id)} cannot be a rule id; use a name of your own like 'tile-too-wide'"
            )
        if first := blocks.get(rule_id):
            raise item.error(f"the rule {rule_id} is already defined at {first.path}:{first.line}")
        blocks[rule_id] = item
    rules = {rule_id: _rule(item.mapping(), model, blocks, dates) for rule_id, item in blocks.items()}
    ordered: dict[str, Rule] = {}

    def place(rule: Rule, path: tuple[str, ...]) -> None:
        if rule.id in path:
            raise blocks[rule.id].error(f"'after' goes round in a circle: {' -> '.join([*path, rule.id])}")
        if rule.id not in ordered:
            for cause in rule.after:
                if rules[cause].effect not in (*FAULTS, rule.effect):
                    raise blocks[rule.id].error(
                        f"{cause} ({rules[cause].effect}) cannot hide a rule of effect {rule.effect}"
                    )
                place(rules[cause], (*path, rule.id))
            ordered[rule.id] = rule

    for rule in sorted(rules.values(), key=lambda rule: not rule.blocks):
        place(rule, ())
    return ordered


def _rule(fields: dict[str, Item], model: Model, ids: dict[str, Item], dates: Dates) -> Rule:
    def text(key: str) -> str:
        return " ".join(fields[key].text().split()) if key in fields else ""

    def listed(key: str) -> list[Item]:
        return fields[key].items() if key in fields else []

    def condition(key: str) -> Node:
        with fields[key].blame():
            return parse(text(key), model, "bool")

    effect = Effect(fields["effect"].one_of("effect", EFFECTS))
    for key, only in (
        ("filter", Effect.ADVICE),
        ("property", Effect.ADVICE),
        ("per_target", Effect.UNSUPPORTED),
        ("partial", Effect.UNKNOWN),
    ):
        if key in fields and effect != only:
            raise fields[key].error(f"'{key}' belongs on a rule whose effect is {only}")
    with fields["message"].blame():
        message = _template(text("message"), model)
    since, until = dates(fields)
    return Rule(
        id=text("id"),
        effect=effect,
        when=condition("when") if "when" in fields else None,
        require=condition("require"),
        message=message,
        help=text("help"),
        source=tuple(item.text() for item in listed("source")),
        evidence=tuple(item.one_of("evidence", EVIDENCE) for item in listed("evidence")),
        after=tuple(item.one_of("rule", ids) for item in listed("after")),
        show=tuple(item.one_of("derived value", model.derived) for item in listed("show")),
        filter=text("filter"),
        property_name=text("property"),
        per_target="per_target" in fields and fields["per_target"].flag(),
        partial="partial" in fields and fields["partial"].flag(),
        since=since,
        until=until,
        fails=text("fails"),
        passes=text("passes"),
        place=(fields["id"].path, fields["id"].line),
        written=(text("when"), text("require")),
    )


def _template(text: str, model: Model) -> Template:
    pieces = re.split(r"\{([^{}]*)\}", text)
    if any("{" in piece or "}" in piece for piece in pieces):
        raise InputError("the message has an unmatched brace; braces hold an expression, as in {tile_m}")
    return Template(tuple(parse(piece, model) if index % 2 else piece for index, piece in enumerate(pieces)))
