"""The models as a Markdown reference. docs/reference.md is its output."""

from collections.abc import Iterable, Iterator

from ..expr.nodes import spell
from ..expr.show import show
from ..model.model import Change, Model, Rule
from ..model.parameter import Parameter, spell_domain


def reference_lines(models: Iterable[Model]) -> Iterator[str]:
    models = list(models)
    yield "# Reference"
    yield ""
    yield "Generated from `models/` by `ckconstraints reference`. [Writing a rule](models.md) explains the fields."
    yield "An example lists what it changes in its model's example. A formula is that of the newest CK."
    for model in models:
        yield from ("", f"## Model `{model.name}`", "", model.doc, "")
        yield from _table(
            ["Parameter", "Legal", "Searched", "Default", "Meaning"],
            map(_parameter, model.parameters.values()),
        )
        if model.example:
            yield from (
                "",
                f"Example: `{' '.join(f'{name}={spell(value)}' for name, value in model.example.items())}`",
            )
        yield ""
        derived = ([f"`{name}`", f"`{show(each.expr)}`", each.doc] for name, each in model.derived.items())
        yield from _table(["Derived value", "Formula", "Meaning"], derived)
    changes = {change for model in models for change in model.changes.values()}
    yield from ("", "## Upstream changes", "")
    rows = (
        [str(each.date), f"[{each.title}]({each.source})"]
        for each in sorted(changes, key=lambda c: (c.date, c.title))
    )
    yield from _table(["Date", "Change"], rows)
    yield from ("", "## Rules")
    rules: dict[tuple[str, tuple[str, ...]], tuple[Rule, list[str]]] = {}
    for model in models:
        for rule in model.all_rules.values():
            rules.setdefault((rule.id, rule.source), (rule, []))[1].append(model.name)
    for rule, names in rules.values():
        yield from _rule(rule, names)


def _table(header: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    for row in (header, ["---"] * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def _parameter(each: Parameter) -> list[str]:
    legal, search = (spell_domain(values).replace(",", ", ") for values in (each.legal, each.search))
    role = "" if each.role == "tunable" else f" ({each.role})"
    return [
        f"`{each.name}`{role}",
        legal,
        search,
        f"`{show(each.default)}`" if each.default else "",
        each.doc,
    ]


def _change(change: Change | None) -> str:
    if not change:
        return ""
    return f"{change.date}, [{change.title}]({change.source})" if change.source else str(change.date)


def _rule(rule: Rule, models: list[str]) -> Iterator[str]:
    message = "".join(part if isinstance(part, str) else f"`{show(part)}`" for part in rule.message.parts)
    yield from ("", f"### {rule.id}", "", f"**{rule.effect}**. {message} {rule.help}".rstrip(), "")
    facts = {
        "Models": ", ".join(models),
        "When": f"`{rule.written[0]}`" if rule.when else "",
        "Requires": f"`{rule.written[1]}`",
        "Since": _change(rule.since),
        "Until": _change(rule.until),
        "Source": "; ".join(f"<{each}>" if each.startswith("http") else f"`{each}`" for each in rule.source),
        "Evidence": ", ".join(rule.evidence),
        "Fails": rule.fails and f"`{rule.fails}`",
        "Passes": rule.passes and f"`{rule.passes}`",
    }
    yield from (f"- {label}: {text}" for label, text in facts.items() if text)
