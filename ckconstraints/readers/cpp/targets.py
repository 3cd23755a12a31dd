"""Which targets build an entry, by its #if conditions and by its file's name."""

import re
from functools import lru_cache

from ...model.model import Model
from .preprocessor import Conditions, truth


@lru_cache(maxsize=4096)
def by_conditions(conditions: Conditions, form: Model) -> frozenset[str]:
    def holds(isa: str) -> bool:
        rows = form.tables["macros"].rows
        macros = {str(name): bool(re.fullmatch(str(row["targets"]), isa)) for (name,), row in rows.items()}
        return all(truth(condition, macros) is not False for condition in conditions)

    return frozenset(
        str(name) for (name,), row in form.tables["targets"].rows.items() if holds(str(row["isa"]))
    )


@lru_cache(maxsize=4096)
def by_file_name(name: str, form: Model) -> frozenset[str]:
    """CMake tests the names of CK's `device_*` sources. Their headers are named alike."""
    rows = form.tables["file_names"].rows
    tested = name.startswith("device_")
    limits = [
        str(row["targets"]) for (pattern,), row in rows.items() if tested and re.search(str(pattern), name)
    ]
    targets = form.tables["targets"].rows.items()
    return frozenset(
        str(key[0]) for key, row in targets if all(re.fullmatch(each, str(row["isa"])) for each in limits)
    )
