"""Baseline files. docs/pre-merge.md describes the format."""

from pathlib import Path

from ..errors import InputError
from ..model.document import read_text
from ..results import BASELINE_FORMAT, Known
from .json_document import parse_json


def read_baseline(path: Path) -> list[Known]:
    document = parse_json(read_text(path), str(path))
    top = document.content if isinstance(document.content, dict) else {}
    if not top.keys() >= {"format", "findings"}:
        raise InputError("this is no baseline: it lacks 'format' or 'findings'", str(path), 1)
    if top["format"].value() != BASELINE_FORMAT:
        raise top["format"].error(
            f"this version of ckconstraints reads baseline format {BASELINE_FORMAT} only"
        )
    found = []
    for item in top["findings"].items():
        fields = item.fields(["path", "rule", "arch", "instance"], ["space"])
        space = fields["space"].mapping() if "space" in fields else {}
        found.append(
            Known(
                fields["path"].text(),
                fields["rule"].text(),
                fields["arch"].text() or None,
                fields["instance"].text(),
                tuple((name, values.text()) for name, values in space.items()),
            )
        )
    return found
