"""JSON as a tree of located text."""

import json
import re
from collections.abc import Iterator

import yaml

from ..errors import InputError
from ..model.document import Item, build_document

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
    for token in _TOKEN.findall(text):
        mark = yaml.Mark("", 0, line, 0, None, 0)
        if token == "\n":
            line += 1
        elif token in "{[":
            yield (yaml.MappingStartEvent if token == "{" else yaml.SequenceStartEvent)(
                None, None, True, mark
            )
        elif token in "}]":
            yield yaml.CollectionEndEvent()
        else:
            value = json.loads(token) if token[0] == '"' else "" if token == "null" else token
            yield yaml.ScalarEvent(None, None, (True, True), value, mark)
