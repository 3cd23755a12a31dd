"""Check, explain and list Composable Kernel configurations with no GPU and no compiler."""

from .api import Enumeration, check, configurations, explain, lint
from .errors import InputError, Undecided
from .model.catalog import Catalog
from .results import Config, Conflict, Explanation, Finding, Instance, PairMap, Removal, Report, Space, Step

__all__ = [
    "Catalog",
    "Config",
    "Conflict",
    "Enumeration",
    "Explanation",
    "Finding",
    "InputError",
    "Instance",
    "PairMap",
    "Removal",
    "Report",
    "Space",
    "Step",
    "Undecided",
    "check",
    "configurations",
    "explain",
    "lint",
]
