"""Upstream's changes, and the dates that a model's files name."""

from datetime import date

from .document import Item, parse_date
from .model import Change
from .scope import Use


def read_change(item: Item) -> Change:
    fields = item.fields(["date", "title", "source"], ["marker"])
    with fields["date"].blame():
        return Change(parse_date(fields["date"].text()), fields["title"].text(), fields["source"].text())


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
    return max(dates)
