"""A CK checkout says for itself which upstream changes it has."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path, PurePosixPath
from typing import Protocol

from .document import Item

UNMERGED = date.max
"""The date of a change that upstream has not merged. Only a checkout can have it."""


def _squeezed(text: str) -> str:
    return "".join(text.split())


@dataclass(frozen=True)
class Marker:
    """True of a tree that has the change: the first of `files` that exists holds one of `has`, and none of `lacks`."""

    files: tuple[str, ...]
    has: tuple[str, ...]
    lacks: tuple[str, ...]

    def tell(self, root: Path) -> bool | None:
        """None if no file can be read. White space is ignored."""
        for name in self.files:
            try:
                text = _squeezed((root / name).read_text("latin-1"))
            except OSError:
                continue
            has, lacks = (any(_squeezed(each) in text for each in texts) for texts in (self.has, self.lacks))
            return (has or not self.has) and not lacks
        return None

    def in_reach(self, root: Path) -> bool:
        """Whether its part of the tree is there, so that a missing file is either yet to come or has moved since."""
        return os.path.isdir(root.joinpath(*PurePosixPath(self.files[0]).parts[:2]))


def read_marker(item: Item) -> Marker:
    fields = item.fields(["file"], ["has", "lacks"])
    marker = Marker(
        *(
            tuple(each.text() for each in fields[key].items()) if key in fields else ()
            for key in ("file", "has", "lacks")
        )
    )
    if (
        not marker.files
        or not (marker.has or marker.lacks)
        or not all(map(str.strip, marker.has + marker.lacks))
    ):
        raise item.error("a marker needs a 'file', and the text that it 'has' or 'lacks' after the change")
    if any(each.startswith("/") or ".." in each.split("/") for each in marker.files):
        raise fields["file"].error("a marker's file is a path from the root of CK, such as include/ck/ck.hpp")
    return marker


class Marked(Protocol):
    @property
    def date(self) -> date: ...
    @property
    def marker(self) -> Marker | None: ...


@dataclass(frozen=True)
class Checkout:
    """`present`, `absent` and `untold` name the changes, by what their markers say.

    The tree is most like upstream's from `earliest` to `latest`, either of which may be open. The changes in
    `out_of_turn` contradict that, as a cherry-pick does. They count all the same.
    """

    root: Path
    present: tuple[str, ...]
    absent: tuple[str, ...]
    untold: tuple[str, ...]
    out_of_turn: tuple[str, ...]
    earliest: date | None
    latest: date | None
    _told: dict[Marker | None, bool | None] = field(default_factory=dict, compare=False, repr=False)

    def has(self, change: Marked) -> bool:
        """Where no marker tells, the date does."""
        marker = change.marker
        if marker:
            if marker not in self._told:
                self._told[marker] = marker.tell(self.root)
            if (told := self._told[marker]) is not None:
                return told
            if self.earliest and marker.in_reach(self.root):
                return change.date <= self.earliest
        return change.date <= self.latest if self.latest else change.date != UNMERGED


def examine(root: Path, changes: Mapping[str, Marked]) -> Checkout:
    told: dict[Marker | None, bool | None] = {
        each.marker: each.marker.tell(root) for each in changes.values() if each.marker
    }
    ordered = sorted(
        [pair for pair in changes.items() if pair[1].date != UNMERGED or told.get(pair[1].marker)],
        key=lambda pair: pair[1].date,
    )
    present, absent, untold = (
        {name: each.date for name, each in ordered if told.get(each.marker) is answer}
        for answer in (True, False, None)
    )

    def against(day: date) -> list[str]:
        early = [name for name, each in present.items() if each > day]
        return early + [name for name, each in absent.items() if each <= day]

    day = min(
        [date.min, *(each for each in present.values() if each != UNMERGED)],
        key=lambda each: len(against(each)),
    )
    following = min((each for each in absent.values() if each > day), default=None)
    for name, marker in [(name, changes[name].marker) for name in untold]:
        if following and marker and marker.has and untold[name] >= following and marker.in_reach(root):
            absent[name] = untold.pop(name)  # the tree is older than its file
    return Checkout(
        root,
        tuple(present),
        tuple(absent),
        tuple(untold),
        tuple(against(day)),
        None if day == date.min else day,
        following and following - timedelta(1),
        told,
    )


def find_root(folder: Path, signs: Collection[str]) -> Path | None:
    """The nearest of `folder` and those that hold it to have one of the files `signs`."""
    whole = Path(os.path.realpath(folder))
    return next(
        (each for each in (whole, *whole.parents) if any(os.path.exists(each / sign) for sign in signs)), None
    )
