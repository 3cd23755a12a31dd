"""Build a model's rules from their YAML blocks."""

import re

from ..errors import quoted, unknown_name
from ..terms import EFFECTS, FAULTS, Effect
from .document import Item
from .model import EVIDENCE, Rule
from .names import Names, View
from .scope import Definition, Scope, Use, shadow

_ID = re.compile("[a-z0-9]+(-[a-z0-9]+)*")
_REQUIRED = ["id", "effect", "require", "message"]
_OPTIONAL = [
    "when",
    "help",
    "source",
    "evidence",
    "after",
    "alone",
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
    "not-registered",
    "list-mismatch",
    "misnamed-kernel",
    "duplicate-instance",
    "kernel-id-mismatch",
    "unresolved-argument",
    "template-arguments",
)
"""Findings that the program makes itself."""


def build_rules(uses: list[Use], scope: Scope, names: Names) -> dict[str, Rule]:
    """The rules by id: first those that mark an unmodelled construct, then each after its `after` rules."""
    definitions = []
    for use in uses:
        for item in use.sections["rules"].items() if "rules" in use.sections else []:
            definition = Definition(item, use, "rules")
            use.scope.define_rule(item.fields(_REQUIRED, _OPTIONAL)["id"].text(), definition)
            if definition.name in RESERVED_IDS or not _ID.fullmatch(definition.name):
                raise item.error(
                    f"{quoted(definition.name)} cannot be a rule id; use a name of your own like 'tile-too-wide'"
                )
            definitions.append(definition)
    shadow(scope.rules, lambda shipped, _: f"shipped-{shipped.name}")
    blocks = {each.name: each.item for each in definitions}
    alone = [key for key, item in blocks.items() if (flag := item.mapping().get("alone")) and flag.flag()]
    rules = {each.name: _rule(each, names, alone) for each in definitions}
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


def _rule(definition: Definition, names: Names, alone: list[str]) -> Rule:
    """The rules in `alone` hide every other that is about the kernel itself."""
    fields, view = definition.item.mapping(), names.view(definition.use)

    def text(key: str) -> str:
        return " ".join(fields[key].text().split()) if key in fields else ""

    def listed(key: str) -> list[Item]:
        return fields[key].items() if key in fields else []

    effect = Effect(fields["effect"].one_of("effect", EFFECTS))
    for key, only in (
        ("filter", Effect.ADVICE),
        ("property", Effect.ADVICE),
        ("per_target", Effect.UNSUPPORTED),
        ("partial", Effect.UNKNOWN),
    ):
        if key in fields and effect != only:
            raise fields[key].error(f"'{key}' belongs on a rule whose effect is {only}")
    since, until = view.dates(fields)
    shown = [view.listed(item, "derived value", names.model.derived) for item in listed("show")]
    partial, after = "partial" in fields and fields["partial"].flag(), _causes(listed("after"), view)
    if definition.name not in alone and effect != Effect.BAD_INPUT and (effect != Effect.UNKNOWN or partial):
        after = tuple(dict.fromkeys([*after, *alone]))
    return Rule(
        id=definition.name,
        effect=effect,
        when=view.parse(fields["when"], "bool") if "when" in fields else None,
        require=view.parse(fields["require"], "bool"),
        message=view.message(fields["message"]),
        help=view.text(fields["help"], view.use.format > 1) if "help" in fields else "",
        source=tuple(map(view.text, listed("source"))),
        evidence=tuple(item.one_of("evidence", EVIDENCE) for item in listed("evidence")),
        after=after,
        show=tuple(filter(None, shown)),
        filter=text("filter"),
        property_name=text("property"),
        per_target="per_target" in fields and fields["per_target"].flag(),
        partial=partial,
        since=since,
        until=until,
        fails=_example(fields.get("fails"), view),
        passes=_example(fields.get("passes"), view),
        place=(fields["id"].path, fields["id"].line),
        format=view.use.format,
        spelling=lambda: (view.spelled(text("when")), view.spelled(text("require"))),
    )


def _causes(items: list[Item], view: View) -> tuple[str, ...]:
    """A part, and a shipped file, may name a cause that only some of the models that include it have."""
    scope, causes = view.use.scope, []
    for item in items:
        if found := scope.rule(item.text(), view.own):
            causes.append(found.name)
        elif view.own and not scope.includer:
            raise unknown_name("rule", item.text(), [name for name, _ in scope.rules]).at(
                item.path, item.line
            )
    return tuple(causes)


def _example(item: Item | None, view: View) -> str:
    """A part may give an example for each name that it is included under. Under another name, the first serves."""
    if item and isinstance(item.content, dict) and item.content:
        named = (item.content[alias] for alias in view.use.scope.aliases if alias in item.content)
        item = next(named, next(iter(item.content.values())))
    return " ".join(item.text().split()) if item else ""
