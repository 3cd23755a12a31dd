"""Put repairs into files, and leave every other byte alone."""

import codecs
import difflib
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..engines.compiled.diagram import Progress, silent
from ..entries import Edit, edited
from ..errors import InputError
from ..linting.fix import Fixer, failing
from ..results import Report
from ..storage import write_atomically
from .common import TIMEOUT


@dataclass
class Patch:
    """One file's bytes before and after its repairs. `fixes` says what each line's repair is."""

    path: str
    before: bytes = field(repr=False)
    after: bytes = field(repr=False)
    fixes: list[tuple[int, str]]

    def diff(self) -> bytes:
        """A unified diff, for `patch -p0` or `git apply -p0`."""
        old, new = (re.findall(rb"[^\n]*\n|[^\n]+", each) for each in (self.before, self.after))
        name = self.path if self.path.isprintable() else repr(self.path)
        label = name.encode() + (b"\t" if " " in name else b"")
        lines = difflib.diff_bytes(difflib.unified_diff, old, new, label, label)
        return b"".join(
            each if each.endswith(b"\n") else each + b"\n\\ No newline at end of file\n" for each in lines
        )

    def apply(self) -> None:
        if _bytes(self.path) != self.before:
            raise InputError("it has changed since it was judged, so it is left alone", self.path)
        write_atomically(Path(self.path), self.after)


def patches(
    report: Report, *, keep: Collection[str] = (), timeout: float = TIMEOUT, progress: Progress = silent
) -> list[Patch]:
    """The best repair of each failing entry that has one, by file. Nothing is written until `Patch.apply`.

    No repair changes a parameter named in `keep`.
    """
    _require_parameters(keep, report)
    fixer, results = Fixer(report, timeout, keep), failing(report.results())
    edits: dict[str, list[Edit]] = defaultdict(list)
    fixes: dict[str, list[tuple[int, str]]] = defaultdict(list)
    taken: dict[str, set[int]] = defaultdict(set)
    mended: set[int] = set()
    for index, result in enumerate(results):
        progress("repairing", index / len(results))
        if id(result.entry) in mended or not (fix := fixer.fix(result)):
            continue
        path, line, new = fix.elsewhere or (str(result.path), result.line or 1, fix.edits)
        places = {place for each in new for place in range(each.start, max(each.end, each.start + 1))}
        if new and taken[path].isdisjoint(places):  # spaces of one file can share their traits
            taken[path] |= places
            edits[path] += new
            fixes[path].append((line, fix.summary))
            mended.update([id(result.entry)] if fix.edits else [])
    return [_patch(path, report.sources[path], edits[path], fixes[path]) for path in edits]


def _require_parameters(names: Collection[str], report: Report) -> None:
    """Each name must be a parameter of one of the models, so that a misspelt one does not leave a value unguarded."""
    models = {each.model for each in report.entries} | {
        each.entry.model for each in report.spaces if each.entry
    }
    for name in names:
        errors = []
        for model in models:
            try:
                model.parameter(name)
            except InputError as error:
                errors.append(error)
        if models and len(errors) == len(models):
            raise errors[0]


def _bytes(path: str) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", path) from None


def _patch(path: str, text: str, edits: list[Edit], fixes: list[tuple[int, str]]) -> Patch:
    """The edits are in the text as it was read: without a byte-order mark, and with CRLF as one character."""
    before = _bytes(path)
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    raw = before.decode("utf-8-sig", "surrogateescape")
    if re.sub(r"\r\n?", "\n", raw) != text:
        raise InputError("it has changed since it was judged, so it is left alone", path)
    pairs = [match.start() - index for index, match in enumerate(re.finditer("\r\n", raw))]
    moved = [
        Edit(each.start + bisect_left(pairs, each.start), each.end + bisect_left(pairs, each.end), each.text)
        for each in edits
    ]
    return Patch(path, before, mark + edited(raw, moved).encode(errors="surrogateescape"), fixes)
