"""Which targets a line of CK's own headers is for, by its #if conditions."""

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
