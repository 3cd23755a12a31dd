"""Rules as a list, in full, or as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..expr.show import show
from ..model.evidence import measured_on
from ..model.model import Change, Rule
from .text import wrap

Listed = Sequence[tuple[Rule, list[str]]]


def _change(change: Change | None) -> str | None:
    return " ".join(filter(None, [change.day, change.title, change.source])) if change else None


def rule_data(rule: Rule, models: list[str]) -> dict[str, Any]:
    return {
        "id": rule.id,
        "effect": rule.effect,
        "message": "".join(
            part if isinstance(part, str) else f"{{{show(part)}}}" for part in rule.message.parts
        ),
        "help": rule.help,
        "models": models,
        "when": rule.written[0] or None,
        "require": rule.written[1],
        "after": list(rule.after),
        "since": rule.since and rule.since.day,
        "until": rule.until and rule.until.day,
        "source": list(rule.source),
        "evidence": list(rule.evidence),
        "measured_on": measured_on(rule, models),
        "fails": rule.fails,
        "passes": rule.passes,
        "path": rule.place[0],
        "line": rule.place[1],
    }


def rule_lines(rule: Rule, models: list[str]) -> Iterator[str]:
    data: dict[str, Any] = rule_data(rule, models) | {
        "since": _change(rule.since),
        "until": _change(rule.until),
    }
    scopes = [
        " ".join(filter(None, map(each.get, ("model", "variant", "family"))))
        for each in data.pop("measured_on")
    ]
    data["evidence"] = ", ".join(rule.evidence) + (
        f" (on {'; '.join(dict.fromkeys(scopes))})" if scopes else ""
    )
    yield f"{data.pop('id')}: {data.pop('effect')}"
    yield f"  {'file:':10}{data.pop('path')}:{data.pop('line')}"
    for label, value in data.items():
        if value:
            yield from wrap(
                f"{label + ':':10}{', '.join(value) if isinstance(value, list) else value}", 2, 10
            )


def table_lines(rules: Listed) -> list[str]:
    from tabulate import tabulate

    rows = [(rule.id, rule.effect, ",".join(rule.evidence), " ".join(models)) for rule, models in rules]
    return tabulate(
        rows, ["rule", "effect", "evidence", "models"], "plain", disable_numparse=True
    ).splitlines()
