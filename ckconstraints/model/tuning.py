"""The sections that serve `suggest`, and the wall between estimates and verdicts."""

from collections.abc import Iterable

from ..terms import Effect
from .document import Item
from .model import Model, Tuning, parse_pairs
from .names import Names
from .scope import Use


def keep_apart(model: Model) -> None:
    """An estimate never changes a verdict, so neither a derived value nor a rule that is not advice may read one."""
    if not model.estimates:
        return
    readers = [(each.expr, each.place) for name, each in model.derived.items() if name not in model.estimates]
    readers += [(rule.holds, rule.place) for rule in model.all_rules.values() if rule.effect != Effect.ADVICE]
    for node, place in readers:
        if read := sorted(node.names & model.estimates):
            raise Item("", *place).error(
                f"{read[0]} is an estimate; only advice and other estimates may read it"
            )


def read_tuning(sections: Iterable[tuple[Use, Item]], names: Names) -> Tuning:
    """A later file adds to an earlier one, and replaces its search values and its reason."""
    model, tuning = names.model, Tuning()
    for use, section in sections:
        fields, view = section.fields([], ["search", "prefer", "tile", "typical", "reason"]), names.view(use)
        for written, values in fields["search"].mapping().items() if "search" in fields else []:
            if name := view.listed(Item(written, values.path, values.line), "parameter", model.parameters):
                with values.blame():
                    tuning.search[name] = model.parameters[name].read_many(
                        [each.text() for each in values.items()]
                    )
        for reason, condition in fields["prefer"].mapping().items() if "prefer" in fields else []:
            tuning.prefer[view.text(Item(reason, condition.path, condition.line))] = view.parse(
                condition, "bool"
            )
        for item in fields["tile"].items() if "tile" in fields else []:
            tuning.tile += filter(None, [view.listed(item, "parameter", model.parameters)])
        if typical := fields.get("typical"):
            with typical.blame():
                tuning.typical |= model.read(parse_pairs(typical.text().split()))
        if "reason" in fields:
            tuning.reason = view.message(fields["reason"])
    return tuning
