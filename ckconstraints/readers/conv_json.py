"""The dispatcher's JSON lists of convolution instances."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..entries import Entry, InstanceEntry, NotAList
from ..errors import InputError, unknown_name
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.document import Item
from ..model.model import Model
from .conv_conf import FORMAT, not_modelled
from .fields import Fields
from .json_document import field_spans, parse_json


def read_conv_json(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    document = parse_json(text, path)
    if not isinstance(document.content, dict) or not document.content.keys() >= {"variant", "instances"}:
        raise NotAList("this JSON has neither 'tile_config', nor 'variant' and 'instances'", path, 1)
    top, form = document.mapping(), catalog.fragment(FORMAT)
    variants = {str(key[0]): str(row["model"]) for key, row in form.tables["variants"].rows.items()}
    if (variant := top["variant"].text().lower()) not in variants:
        raise unknown_name("variant", variant, variants).at(document.path, top["variant"].line)
    if not isinstance(instances := top["instances"].content, list):
        raise top["instances"].error("'instances' must be a list")
    if variants[variant] not in catalog.names():
        entry = not_modelled(variants[variant], form)
        yield from (replace(entry, path=item.path, line=item.line) for item in instances)
        return
    model = catalog.model(variants[variant])
    header = {str(key): str(row["parameter"]) for (key,), row in form.tables["header"].rows.items()}
    shared = _values(model, {name: top[key] for key, name in header.items() if key in top})
    for item in instances:
        try:
            fields = {key: field for key, field in item.mapping().items() if key != "id" and key[:1] != "_"}
            lines = [item.line, *(field.line for field in item.mapping().values())]
            written = Fields(text, partial(field_spans, fields, model))
            config = shared | _values(model, fields)
            yield InstanceEntry(model, config, item.path, item.line, max(lines), written=written)
        except InputError as error:
            yield error


def _values(model: Model, fields: dict[str, Item]) -> dict[str, Value]:
    config: dict[str, Value] = {}
    for name, field in fields.items():
        with field.blame():
            config |= model.read({name: field.text() or None})
    return config
