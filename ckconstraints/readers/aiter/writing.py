"""Kernels as rows of a candidate table, each checked by reading it back through its wrapper."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ...engines.compiled import checker
from ...errors import InputError
from ...expr.nodes import Value, parts, spell
from ...model.catalog import Catalog
from ...model.model import Model
from ...search.check import check
from ...terms import Verdict
from .families import Config, Family, family, rows


def candidate_rows(model: Model, configs: Sequence[Config], catalog: Catalog) -> Iterator[str]:
    """A wrapper sets much by itself. A row says where that differs from its kernel, and is left out if that is invalid."""
    lines: dict[str, str] = {}
    differing: Config = {}
    wrapper = _family(model, configs, catalog)
    for config in configs:
        kind, names = str(rows(catalog, "calls")[wrapper.row["call"],]["text"]).split(maxsplit=1)
        fields = _fields(names.split(), checker.run(model, config).known())
        kept = {name: config[name] for name in ("arch", "dtype", "b_dtype", "stage") if name in config}
        built = wrapper.config({name: text.strip("[]") for name, text in fields.items()} | kept)
        if not isinstance(built, dict):
            raise InputError(built.reason)
        changed = {name: value for name, value in built.items() if config.get(name, value) != value}
        if check(model, built).verdict != Verdict.VALID:
            differing = differing or changed
            continue
        arguments = ", ".join(map(_python, fields.values()))
        note = f"  # aiter builds it with {_pairs(changed)}" if changed else ""
        lines.setdefault(f"{kind}{config.get('stage', '')}({arguments}),", note)
    if not lines:
        raise InputError(f"aiter's wrapper would build none of these kernels; give {_pairs(differing)}")
    yield from (f"{index}: {call}{note}" for index, (call, note) in enumerate(lines.items()))


def _family(model: Model, configs: Sequence[Config], catalog: Catalog) -> Family:
    offered = [
        family(str(name), catalog)
        for (name,), row in rows(catalog, "families").items()
        if row["model"] == model.name and row["call"]
    ]
    forms = [{name: str(each.constants[name]) for name in ("variant", "layout")} for each in offered]
    for wrapper, form in zip(offered, forms, strict=True):
        types = str(wrapper.constants.get("dtype", wrapper.row["dtypes"])).split()
        if all(form.items() <= each.items() and (not types or each["dtype"] in types) for each in configs):
            return wrapper
    choices = "; ".join(dict.fromkeys(_pairs(dict(form)) for form in forms))
    raise InputError(
        f"no candidate table of aiter holds all of these kernels; give its type and one of: {choices}"
        if choices
        else f"--format aiter cannot write kernels of {model.name}"
    )


def _fields(arguments: list[str], known: Mapping[str, Value]) -> dict[str, str]:
    """An argument is a field's name, or `field=text` in which {x} is the kernel's x. A version loses its `v`."""
    texts = dict(each.partition("=")[::2] for each in arguments)
    return {name: (text or f"{{{name}}}").format_map(known).removeprefix("v") for name, text in texts.items()}


def _python(value: str) -> str:
    if re.fullmatch(r"\d+(x\d+)+|\[\d+\]", value):
        return f"[{', '.join(map(str, parts(value.strip('[]'))))}]"
    return value if value.isdigit() else f'"{value.capitalize()}"'


def _pairs(config: Config) -> str:
    return " ".join(f"{name}={spell(value)}" for name, value in config.items())
