"""Upstream's changes, and the dates that a model's files name."""

from datetime import date
from functools import lru_cache

from .checkout import UNMERGED, read_marker
from .document import Item, parse_date
from .model import Change
from .scope import Use


@lru_cache(maxsize=1024)
def read_change(item: Item) -> Change:
    """Remembered, since every model reads them all."""
    fields = item.fields(["title", "source"], ["date", "marker"])
    if not (dated := fields.get("date")) and "marker" not in fields:
        raise item.error("a change needs a 'date', or a 'marker' if upstream has not merged it")
    with (dated or item).blame():
        day = parse_date(dated.text()) if dated else UNMERGED
    marker = read_marker(fields["marker"]) if "marker" in fields else None
    return Change(day, fields["title"].text(), fields["source"].text(), marker)


def read_span(items: list[Item]) -> tuple[date, date] | None:
    """The dates that the `read` of every file includes. Each is `FIRST..LAST`, or one date."""
    span = (date.min, date.max)
    for item in items:
        with item.blame():
            first, _, last = item.text().partition("..")
            span = max(span[0], parse_date(first)), min(span[1], parse_date(last or first))
        if span[0] > span[1]:
            raise item.error("no date is left for which all of the model was read")
    return span if items else None


def newest_date(uses: list[Use]) -> date:
    """The last date that any change, rule or row names."""
    dates = [date.min]
    for sections in [use.sections for use in uses]:
        if "changes" in sections:
            dates += [read_change(item).date for item in sections["changes"].mapping().values()]
        tables = sections["tables"].mapping().values() if "tables" in sections else []
        lists = [sections.get("rules"), *(table.mapping().get("rows") for table in tables)]
        for block in [block for each in lists if each for block in each.items()]:
            for item in filter(None, map(block.mapping().get, ("since", "until"))):
                if item.text()[:1].isdigit():
                    with item.blame():
                        dates.append(parse_date(item.text()))
    return max(each for each in dates if each != UNMERGED)
