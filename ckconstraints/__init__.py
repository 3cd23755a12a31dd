"""Check, explain and list Composable Kernel configurations with no GPU and no compiler."""

from .api import Enumeration, applicable, check, configurations, cpp_line, explain, lint
from .errors import InputError, Undecided
from .model.catalog import Catalog
from .results import (
    Applicability,
    Config,
    Conflict,
    Explanation,
    Finding,
    Instance,
    Nearest,
    PairMap,
    Removal,
    Report,
    Space,
    Step,
)

__all__ = [
    "Applicability",
    "Catalog",
    "Config",
    "Conflict",
    "Enumeration",
    "Explanation",
    "Finding",
    "InputError",
    "Instance",
    "Nearest",
    "PairMap",
    "Removal",
    "Report",
    "Space",
    "Step",
    "Undecided",
    "applicable",
    "check",
    "configurations",
    "cpp_line",
    "explain",
    "lint",
]
