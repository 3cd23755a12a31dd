"""What is built for nothing, as text and as JSON."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from ..answers import WASTE_KINDS, Pruning, Waste
from .as_json import error_data
from .text import plural, wrap

_MOST_SHOWN = 8
_TITLES = {
    "unused": "Lists that nothing uses",
    "duplicate": "Lines that build the same kernel as another",
    "empty": "Kernels that a target builds and cannot use",
}


def _by_file(found: Pruning) -> list[dict[str, Any]]:
    counts = Counter((each.path, each.arch, each.kind) for each in found.waste)
    return [
        {
            "path": path,
            "arch": arch,
            "kernels": built,
            **{kind: counts[path, arch, kind] for kind in WASTE_KINDS},
        }
        for (path, arch), built in found.built.items()
    ]


def _by_target(files: list[dict[str, Any]]) -> dict[str, Counter[str]]:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for each in files:
        totals[each["arch"]].update({name: each[name] for name in ("kernels", *WASTE_KINDS)})
    return totals


def pruning_data(found: Pruning) -> dict[str, Any]:
    files = _by_file(found)
    return {
        "waste": [
            asdict(each) | {"same_as": each.same_as and {"path": each.same_as[0], "line": each.same_as[1]}}
            for each in found.waste
        ],
        "files": files,
        "targets": _by_target(files),
        "summary": found.summary | {"kernels": found.built.total(), "not_judged": found.not_judged},
        "errors": list(map(error_data, found.errors)),
        "notes": found.notes,
    }


def _group_lines(kind: str, waste: list[Waste]) -> Iterator[str]:
    groups: dict[tuple[str, str | None], list[Waste]] = defaultdict(list)
    for each in waste:
        groups[each.path, each.list_name if kind == "unused" else None].append(each)
    yield f"{_TITLES[kind]}:"
    for (path, name), group in sorted(groups.items(), key=lambda pair: -len(pair[1]))[:_MOST_SHOWN]:
        lines = list(dict.fromkeys(str(each.line) for each in group))
        shown = ", ".join(lines[:_MOST_SHOWN] + ["..."] * bool(lines[_MOST_SHOWN:]))
        targets = "" if kind == "unused" else f" on {', '.join(dict.fromkeys(each.arch for each in group))}"
        yield f"  {path}:{shown}{targets}"
        yield from wrap(f"{name + ': ' if name else 'The first: ' * bool(lines[1:])}{group[0].reason}", 4)
    if len(groups) > _MOST_SHOWN:
        yield f"  and {len(groups) - _MOST_SHOWN:,} more; --format json lists them all"
    yield ""


def pruning_lines(found: Pruning) -> Iterator[str]:
    from tabulate import tabulate

    for kind in WASTE_KINDS:
        if waste := [each for each in found.waste if each.kind == kind]:
            yield from _group_lines(kind, waste)
    files, columns = _by_file(found), ("kernels", *WASTE_KINDS)
    worst = sorted(
        (each for each in files if any(each[kind] for kind in WASTE_KINDS)),
        key=lambda each: -sum(each[kind] for kind in WASTE_KINDS),
    )
    rows = [[*(each[name] for name in columns), each["arch"], each["path"]] for each in worst[:_MOST_SHOWN]]
    rows += [
        [*(total[name] for name in columns), arch, "all files"] for arch, total in _by_target(files).items()
    ]
    if found.waste:
        table = tabulate(rows, [*columns, "target", "file"], "plain", intfmt=",")
        yield from (line.rstrip() for line in table.splitlines())
    rest = f" {plural(found.not_judged, 'line')} could not be judged." if found.not_judged else ""
    counts = ", ".join(f"{count:,} {kind}" for kind, count in found.summary.items())
    yield f"{plural(found.built.total(), 'kernel')}, counted once a target: {counts}.{rest}"
