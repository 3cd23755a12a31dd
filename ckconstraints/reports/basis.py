"""Which CK an answer is for, as text and as JSON."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from ..basis import Basis
from ..model.checkout import Checkout

_MOST_NAMED = 3


def _some(names: tuple[str, ...]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")


def checkout_text(tree: Checkout) -> str:
    if not (told := len(tree.present + tree.absent)):
        return "has none of the files that tell its version, so it is taken as the newest CK."
    when = (
        f"from {tree.earliest} to {tree.latest}"
        if tree.earliest and tree.latest
        else f"of {tree.earliest} or later"
        if tree.earliest
        else f"of {tree.latest} or earlier"
    )
    text = f"has {len(tree.present)} of {told} known changes, like CK {when}"
    for word, names in (("has", tree.present), ("lacks", tree.absent)):
        if odd := tuple(name for name in names if name in tree.out_of_turn):
            text += f", but it {word} {_some(odd)}"
    return text + (
        f"; {len(tree.untold)} more, with no file to tell by, taken by date." if tree.untold else "."
    )


def basis_lines(bases: Iterable[Basis]) -> Iterator[str]:
    """Nothing is said of a date for which the models were read, or of the default."""
    for basis in [each for each in bases if each.asked]:
        if basis.checkout:
            yield f"Judged for the checkout {basis.checkout.root}, which {checkout_text(basis.checkout)}"
        by_span: dict[tuple[date, date], list[str]] = defaultdict(list)
        for name in basis.unread:
            by_span[basis.read[name]].append(name)
        for (first, last), names in by_span.items():
            span = f"of {first}" if first == last else f"from {first} to {last}"
            asked = "The checkout" if basis.checkout else f"CK of {basis.day}"
            yield f"{asked} is outside what was read, and may differ: the rules of {_some(tuple(names))} are CK's {span}."


def checkout_data(tree: Checkout) -> dict[str, Any]:
    data = {key: getattr(tree, key) for key in ("present", "absent", "untold", "out_of_turn")}
    days = {key: day and str(day) for key, day in (("earliest", tree.earliest), ("latest", tree.latest))}
    return {"root": str(tree.root), **days, **data}


def basis_data(bases: Iterable[Basis]) -> list[dict[str, Any]]:
    return [
        {
            "date": str(each.day),
            "checkout": each.checkout and checkout_data(each.checkout),
            "read": {name: list(map(str, span)) for name, span in each.read.items()},
            "unread": each.unread,
        }
        for each in bases
    ]
