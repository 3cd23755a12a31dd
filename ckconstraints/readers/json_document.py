"""JSON as a tree of located text."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

import yaml

from ..entries import Spans
from ..errors import InputError
from ..model.document import Item, build_document
from ..model.model import Model

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[{}\[\]\n]|[^\s,:{}\[\]"]+')


def parse_json(text: str, path: str, first_line: int = 1) -> Item:
    """`null` becomes empty text, and keys lower case."""
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", path, first_line + error.lineno - 1) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply", path, first_line) from None
    return build_document(_events(text, first_line - 1), path, str.lower)


def _events(text: str, line: int) -> Iterator[yaml.Event]:
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
            continue
        quote = token[0] == '"'
        start = yaml.Mark("", match.start() + quote, line, 0, None, 0)
        end = yaml.Mark("", match.end() - quote, line, 0, None, 0)
        if token in "{[":
            yield (yaml.MappingStartEvent if token == "{" else yaml.SequenceStartEvent)(
                None, None, True, start, end
            )
        elif token in "}]":
            yield (yaml.MappingEndEvent if token == "}" else yaml.SequenceEndEvent)(start, end)
        else:
            value = json.loads(token) if quote else "" if token == "null" else token
            yield yaml.ScalarEvent(None, None, (True, True), value, start, end)


def field_spans(fields: Mapping[str, Item], model: Model, offset: int = 0) -> Spans:
    """Where an object's values stand, by the parameters that its keys name."""
    found = {}
    for key, item in fields.items():
        with suppress(InputError):
            found[model.parameter(key).name] = [(item.span[0] + offset, item.span[1] + offset)]
    return found
