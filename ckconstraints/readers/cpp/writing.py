"""A configuration as the C++ that its dialect's users write."""

import re
from collections.abc import Mapping

from ...expr.fold import evaluate
from ...expr.nodes import Value, spell
from ...expr.parse import parse
from ...model.catalog import Catalog
from ...model.model import Model
from .templates import FORMAT, template_for


def cpp_text(model: Model, config: Mapping[str, Value], catalog: Catalog) -> str:
    """A config struct, a type of `shapes`, or an instance of a template, by the table that has the model."""
    tables = catalog.fragment(FORMAT).tables
    if row := tables["shapes"].rows.get((model.name,)):
        return re.sub(
            r"{(.*?)}", lambda match: spell(evaluate(parse(match[1], model), config)), str(row["text"])
        )
    for row in tables["structs"].rows.values():
        if row["stem"] and model.name in str(row["models"]).split():
            from .tile import struct_text

            return struct_text(row, model, config, catalog)
    return template_for(model, config.get("variant", ""), catalog).line(config)
