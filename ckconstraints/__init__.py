"""Check, explain and list Composable Kernel configurations with no GPU and no compiler.

A name is imported when it is first used, so that a command starts with only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "api.kernels": "Enumeration check configurations cpp_line explain",
    "api.applicable": "applicable",
    "api.baselines": "write_baseline",
    "api.lists": "diagnostics lint",
    "api.patches": "Patch patches",
    "api.questions": "audit diff drift gaps prove prune rules",
    "api.suggest": "suggest",
    "answers": "Audit Coverage Difference Drift Gaps Loss Moved Proof Pruning Ranking Remark Shortlist Suggestion "
    "Suggestions Waste",
    "basis": "Basis",
    "errors": "InputError Undecided",
    "model.catalog": "Catalog",
    "model.checkout": "Checkout",
    "results": "Applicability Config Conflict Diagnostic Estimates Explanation Finding Fix Instance Known Lost Nearest PairMap "
    "Removal Report Review Space Step",
    "terms": "Effect Verdict",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}
__all__ = [
    "Applicability",
    "Audit",
    "Basis",
    "Catalog",
    "Checkout",
    "Config",
    "Conflict",
    "Coverage",
    "Diagnostic",
    "Difference",
    "Drift",
    "Effect",
    "Enumeration",
    "Estimates",
    "Explanation",
    "Finding",
    "Fix",
    "Gaps",
    "InputError",
    "Instance",
    "Known",
    "Loss",
    "Lost",
    "Moved",
    "Nearest",
    "PairMap",
    "Patch",
    "Proof",
    "Pruning",
    "Ranking",
    "Remark",
    "Removal",
    "Report",
    "Review",
    "Shortlist",
    "Space",
    "Step",
    "Suggestion",
    "Suggestions",
    "Undecided",
    "Verdict",
    "Waste",
    "applicable",
    "audit",
    "check",
    "configurations",
    "cpp_line",
    "diagnostics",
    "diff",
    "drift",
    "explain",
    "gaps",
    "lint",
    "patches",
    "prove",
    "prune",
    "rules",
    "suggest",
    "write_baseline",
]

if TYPE_CHECKING:
    from .answers import (
        Audit,
        Coverage,
        Difference,
        Drift,
        Gaps,
        Loss,
        Moved,
        Proof,
        Pruning,
        Ranking,
        Remark,
        Shortlist,
        Suggestion,
        Suggestions,
        Waste,
    )
    from .api.applicable import applicable
    from .api.baselines import write_baseline
    from .api.kernels import Enumeration, check, configurations, cpp_line, explain
    from .api.lists import diagnostics, lint
    from .api.patches import Patch, patches
    from .api.questions import audit, diff, drift, gaps, prove, prune, rules
    from .api.suggest import suggest
    from .basis import Basis
    from .errors import InputError, Undecided
    from .model.catalog import Catalog
    from .model.checkout import Checkout
    from .results import (
        Applicability,
        Config,
        Conflict,
        Diagnostic,
        Estimates,
        Explanation,
        Finding,
        Fix,
        Instance,
        Known,
        Lost,
        Nearest,
        PairMap,
        Removal,
        Report,
        Review,
        Space,
        Step,
    )
    from .terms import Effect, Verdict
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return globals()[name]


def __dir__() -> list[str]:
    return __all__
