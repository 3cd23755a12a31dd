"""Which CK an answer is for, and whether the models were read from that CK."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from .entries import InstanceEntry, SpaceEntry
from .model.checkout import Checkout
from .model.model import Model


@dataclass(frozen=True, slots=True)
class Basis:
    """A version of CK. `asked` is false of the default, and `day` is only an estimate if there is a `checkout`.

    `read` has the dates between which each model's headers were read, and `unread` the models for which this
    version lies outside them.
    """

    day: date
    asked: bool
    checkout: Checkout | None
    read: dict[str, tuple[date, date]]
    unread: list[str]


def bases_of(entries: Iterable[object]) -> list[Basis]:
    return bases(each.model for each in entries if isinstance(each, InstanceEntry | SpaceEntry))


def bases(models: Iterable[Model]) -> list[Basis]:
    """One for each version of CK among the models that gave an answer."""
    found: dict[object, Basis] = {}
    for model in sorted(set(models), key=lambda each: (each.name, each.ck, str(each.checkout))):
        tree = model.checkout
        first, last = (tree.earliest or date.min, tree.latest or date.max) if tree else (model.ck, model.ck)
        key = tree or (model.asked and model.ck)
        basis = found.setdefault(key, Basis(model.ck, model.asked, tree, {}, []))
        if span := model.read_span:
            basis.read[model.name] = span
            if last < span[0] or span[1] < first:
                basis.unread.append(model.name)
    return list(found.values())
