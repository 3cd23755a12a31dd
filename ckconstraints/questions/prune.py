"""What is built for nothing?"""

from collections import Counter
from collections.abc import Iterable

from ..answers import Pruning, Waste
from ..entries import Case, InstanceEntry, UnmodelledEntry
from ..linting.instances import Defaults, only_per_target
from ..results import Config
from ..search.check import check
from ..terms import FAULTS, Verdict
from .applicable import Listed


def prune(entries: Iterable[Listed], defaults: Defaults) -> Pruning:
    """Each kernel counts once for each target that builds it, under the first reason that applies."""
    result, firsts = Pruning(), dict[object, tuple[str, int]]()
    for entry in entries:
        if isinstance(entry, UnmodelledEntry):
            result.not_judged += bool(defaults.unmodelled(entry))
            continue
        varied = set[str]().union(*[case.values for case in entry.cases])
        for filling in defaults.fillings(entry.model, [*entry.config, *varied]):
            arch = (entry.config | filling).get("arch")
            cases = entry.cases_for(arch)
            unused = [each for each in cases if each.unused]
            if unused == cases and cases:
                cases = cases[:1]  # a line that nothing uses is one line, whatever its parameters could be
            elif unused:
                cases = [each for each in cases if not each.unused]
            for case in {each.cpp or index: each for index, each in enumerate(cases)}.values():
                place = (str(entry.path), entry.line or 0)
                result.built[place[0], str(arch or "")] += 1
                if found := _waste(entry, case, entry.whole(case.values | filling), place, firsts):
                    result.waste.append(found)
    result.built = Counter(dict(sorted(result.built.items())))
    return result


def _waste(
    entry: InstanceEntry,
    case: Case,
    config: Config,
    place: tuple[str, int],
    firsts: dict[object, tuple[str, int]],
) -> Waste | None:
    model, arch = entry.model, str(config.get("arch", ""))

    def waste(kind: str, reason: str, same_as: tuple[str, int] | None = None) -> Waste:
        return Waste(kind, *place, arch, reason, case.listed or None, same_as)

    if case.unused:
        return waste("unused", "Nothing in these files uses the list.")
    if case.registered and arch not in case.registered:
        return waste("empty", "It is added to the library only on other devices.")
    config = {name: value for name, value in config.items() if name not in model.problem}
    judged = check(model, config)
    if judged.verdict == Verdict.INVALID and only_per_target(model, judged):
        return waste("empty", next(each.message for each in judged.findings if each.effect in FAULTS))
    if entry.identity == () and not case.cpp:  # its rows name kernels that are listed elsewhere
        return None
    key = (
        arch,
        case.cpp() if case.cpp else (place[0], model.name, *sorted(model.with_defaults(config).items())),
    )
    if (first := firsts.setdefault(key, place)) != place and not case.guessed:
        return waste("duplicate", f"It is the kernel of {first[0]}:{first[1]}.", first)
    return None
