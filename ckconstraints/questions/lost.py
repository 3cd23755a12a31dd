"""Which problems could a kernel run before a change, and none after it?"""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable

from ..engines.system import validity
from ..entries import InstanceEntry
from ..errors import Undecided
from ..expr.nodes import Value
from ..linting.instances import Defaults
from ..results import Lost
from ..search.check import check
from ..terms import Verdict
from .gaps import _Cover, _Kernel, _kernels

Kind = tuple[str, tuple[tuple[str, Value], ...]]
_POSSIBLE = (Verdict.VALID, Verdict.UNKNOWN)


def _by_kind(
    entries: Iterable[InstanceEntry], operations: Collection[str], defaults: Defaults
) -> dict[Kind, dict[object, _Kernel]]:
    found: dict[Kind, dict[object, _Kernel]] = defaultdict(dict)
    for entry in [each for each in entries if each.model.operation in operations]:
        model = entry.model
        for case, kernel in _kernels(entry, defaults):
            config = kernel.config
            if not case.is_offered(config.get("arch")):
                continue
            kind = tuple((name, config[name]) for name in ("arch", *model.kind) if name in config)
            found[model.operation, kind][model.name, frozenset(config.items())] = kernel
    return found


def _verdict(kernel: _Kernel) -> Verdict:
    return check(kernel.entry.model, kernel.config).verdict


def lost(
    before: Iterable[InstanceEntry],
    after: Iterable[InstanceEntry],
    operations: Collection[str],
    defaults: Defaults,
    timeout: float,
) -> list[Lost]:
    """One for each operation, target, type and layout that has such a problem. An unknown verdict counts as running it."""
    deadline, found = time.monotonic() + timeout, []
    now = _by_kind(after, operations, defaults)
    for kind, kernels in _by_kind(before, operations, defaults).items():
        gone = [
            each
            for key, each in kernels.items()
            if (key not in now[kind] or _verdict(now[kind][key]) == Verdict.INVALID)
            and _verdict(each) == Verdict.VALID
        ]
        left = [each for each in now[kind].values() if _verdict(each) in _POSSIBLE] if gone else []
        for kernel in gone:
            result = Lost(kind[0], dict(kind[1]), len(left), str(kernel.entry.path), kernel.entry.line)
            try:
                if left and (problem := _only_problem(kernel, left, deadline)) is None:
                    continue
                result.witness = problem if left else None
            except Undecided as error:
                result.undecided = str(error)
            found.append(result)
            break
    return found


def _only_problem(kernel: _Kernel, others: list[_Kernel], deadline: float) -> dict[str, Value] | None:
    """A problem that the kernel runs, and none of the others does."""
    cover = _Cover(others, {}, deadline)
    if not cover.sizes:
        return None
    cover.sensible += cover.joint.add(cover._system(kernel, validity(kernel.entry.model.rules)))
    return cover._uncovered(_POSSIBLE)
