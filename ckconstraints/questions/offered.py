"""Which kernels a caller is offered for a problem: those that are registered for its target, and for its operation."""

from collections.abc import Collection, Iterable, Mapping

from ..entries import Case, InstanceEntry, UnmodelledEntry
from ..expr.fold import evaluate
from ..expr.nodes import Value
from ..model.model import Model
from ..model.parameter import Domain
from ..results import Finding
from ..terms import Effect

OTHER = "other-problem"
UNREGISTERED = "not-registered"
ASIDE = (OTHER, UNREGISTERED)
"""The rules of instances that are no candidates at all."""
_PLAIN = "bare_operation"


def is_plain(model: Model, config: Mapping[str, Value]) -> bool:
    """It computes the operation and nothing more: it is not fused, scaled, batched or grouped."""
    if _PLAIN not in model.derived:
        return True
    return evaluate(model.derived[_PLAIN].expr, model.with_defaults(config)) is not False


class Offer:
    """Where the lists hold plain kernels, a problem that does not say otherwise is for those alone."""

    def __init__(
        self, entries: Iterable[InstanceEntry | UnmodelledEntry], asked: Mapping[str, Collection[str]]
    ) -> None:
        """`asked` has the names that the problem gives, for each model that takes it."""
        self._plain: set[str] = set()
        for entry in entries:
            if (
                isinstance(entry, InstanceEntry)
                and (model := entry.model).name in asked
                and model.operation not in self._plain
            ):
                telling = model.inputs(model.derived[_PLAIN].expr) if _PLAIN in model.derived else frozenset()
                if {*telling, "variant"}.isdisjoint(asked[model.name]) and any(
                    case.listed and is_plain(model, entry.config | case.values) for case in entry.cases
                ):
                    self._plain.add(model.operation)

    def objection(self, model: Model, case: Case, config: Mapping[str, Value]) -> Finding | None:
        if not case.is_offered(config.get("arch")):
            why = (
                "adds it only on other devices" if case.registered else "adds it to no list of its operation"
            )
            return Finding(UNREGISTERED, Effect.UNSUPPORTED, f"The code in these files {why}.")
        if case.listed and model.operation in self._plain and not is_plain(model, config):
            return Finding(
                OTHER,
                Effect.UNSUPPORTED,
                "The instance is fused, scaled, batched or grouped, and the problem is plain.",
            )
        return None


def may_serve(entry: UnmodelledEntry, operations: Collection[str], wanted: Mapping[str, Domain]) -> bool:
    """A kernel that cannot be judged still has the operation and the kind of its list."""
    if entry.serves is None:
        return True
    return any(
        model.operation in operations
        and all(value in wanted[name] for name, value in kind.items() if name in wanted)
        for model, kind in entry.serves
    )
