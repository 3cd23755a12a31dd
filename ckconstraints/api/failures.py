"""Explain a compiler's log."""

from collections.abc import Callable, Mapping

from ..entries import InstanceEntry, UnmodelledEntry
from ..errors import InputError
from ..linting.instances import Defaults, decisive
from ..model.catalog import Catalog
from ..readers.compiler_log import Failure, read_failures
from ..results import Explanation, Finding
from ..terms import Effect, Verdict

Explainer = Callable[[InstanceEntry | UnmodelledEntry, Mapping[str, object]], list[Explanation]]


def explain_failures(
    text: str, values: Mapping[str, object], arch: object, explain: Explainer, catalog: Catalog
) -> list[Explanation]:
    """Each kernel on the target on which it failed. One in which the model finds no such fault is unknown, never valid."""
    asked = Defaults({"arch": values.get("arch", arch)}, catalog).targets()
    results: list[Explanation] = []
    if not (failures := read_failures(text, catalog, asked[0] if asked else None)):
        raise InputError("this log holds no error of the compiler's")
    for failure in failures:
        more = {**values, "arch": failure.target} if failure.target and "arch" not in values else values
        targets = Defaults({"arch": more.get("arch", arch)}, catalog).targets()
        kernels = failure.kernels if failure.named else _suspects(failure, targets)
        unnamed = UnmodelledEntry(
            "The log names no kernel, and no file that it names holds one that is known not to build."
        )
        for result in [each for kernel in kernels or [unnamed] for each in explain(kernel, more)]:
            if result.arch == failure.target or not failure.target:
                _add_error(result, failure.message)
            results.append(result)
    return results


def _suspects(failure: Failure, targets: list[str]) -> list[InstanceEntry | UnmodelledEntry]:
    def fails(entry: InstanceEntry, target: str) -> bool:
        cases = entry.cases_for(target)
        return bool(cases) and _builds_not(decisive(entry, cases, {"arch": target})[1].findings)

    kernels = [each for each in failure.kernels if isinstance(each, InstanceEntry)]
    return [each for each in kernels if any(fails(each, target) for target in targets)]


def _builds_not(findings: list[Finding]) -> bool:
    return any(each.effect == Effect.COMPILE_ERROR for each in findings)


def _add_error(result: Explanation, message: str) -> None:
    result.compiler = message
    if result.verdict != Verdict.UNKNOWN and not _builds_not(result.findings):
        reason = "No modelled rule explains the compiler's error. If your CK is another version, give --ck."
        result.findings.insert(0, Finding("unmodelled-entry", Effect.UNKNOWN, reason))
        result.verdict = Verdict.UNKNOWN if result.verdict == Verdict.VALID else result.verdict
