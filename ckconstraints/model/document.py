"""YAML and JSON as trees of located text.

Scalars stay text until a field says what it wants, so YAML 1.1 cannot turn `1_4_1` into 141 or `on`
into true, and a repeated key is an error instead of a lost value.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError, quoted, unknown_name
from ..expr.nodes import Value

MAX_BYTES = 256 << 20
MAX_DEPTH = 32
_MOST_DIGITS = 30
_TRUTH = {"true": True, "false": False}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_text(path: Path, errors: str = "strict") -> str:
    """The text of a UTF-8 file, with any line ending as a newline."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"the file is larger than {MAX_BYTES >> 20} MiB", str(path))
        text = path.read_text(encoding="utf-8-sig", errors=errors)
    except OSError as error:
        raise InputError(f"cannot read it: {error.strerror}", str(path)) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError("this is not UTF-8 text; save the file as UTF-8", str(path), line) from None
    except ValueError:
        raise InputError("this cannot be the name of a file", str(path)) from None
    if "\0" in text:
        raise InputError("this is not UTF-8 text (it holds NUL bytes); save the file as UTF-8", str(path), 1)
    return text


def parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise InputError(f"{quoted(text)} is not a date; write YYYY-MM-DD") from None


class Item:
    """A scalar, list or mapping, with the place that it came from."""

    __slots__ = ("content", "line", "path", "quoted", "span")

    def __init__(self, content: "str | list[Item] | dict[str, Item]", path: str, line: int) -> None:
        self.content = content
        self.path = path
        self.line = line
        self.quoted = False
        self.span = (0, 0)
        """In JSON, the offsets of its text: within a string's quotes, and with a collection's brackets."""

    def error(self, message: str) -> InputError:
        return InputError(message, self.path, self.line)

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Give this item's place to errors that have none."""
        try:
            yield
        except InputError as error:
            raise error.at(self.path, self.line) from None

    def text(self) -> str:
        if not isinstance(self.content, str):
            raise self.error("expected one value; quote text that starts with { or [")
        return self.content.strip()

    def value(self) -> Value:
        """The scalar as a number, a truth value or a word. In quotes it is always a word."""
        text = self.text()
        if self.quoted:
            return text
        digits = text.removeprefix("-")
        if digits.isdigit() and digits.isascii() and len(digits) <= _MOST_DIGITS:
            return int(text)
        return _TRUTH.get(text.lower(), text)

    def flag(self) -> bool:
        value = self.value()
        if not isinstance(value, bool):
            raise self.error(f"expected true or false, not {quoted(value)}")
        return value

    def one_of(self, kind: str, known: Collection[str]) -> str:
        if self.text() not in known:
            raise unknown_name(kind, self.text(), known).at(self.path, self.line)
        return self.text()

    def items(self) -> "list[Item]":
        """The list's items; anything else counts as a list of one."""
        return self.content if isinstance(self.content, list) else [self]

    def mapping(self) -> "dict[str, Item]":
        if not isinstance(self.content, dict):
            raise self.error("expected a mapping of names to values")
        return self.content

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> "dict[str, Item]":
        """The mapping, which must have the `required` keys and may have the `optional` ones."""
        found = self.mapping()
        for key, item in found.items():
            if key not in required and key not in optional:
                raise unknown_name("key", key, [*required, *optional]).at(item.path, item.line)
        if not all(map(found.__contains__, required)):
            raise self.error(f"missing {', '.join(repr(key) for key in required if key not in found)}")
        return found

    def substitute(self, words: Mapping[str, str]) -> "Item":
        """A copy with each `$(name)` replaced by its word."""

        def word(match: re.Match[str]) -> str:
            if match[1] not in words:
                raise unknown_name("placeholder", match[1], words).at(self.path, self.line)
            return words[match[1]]

        def fill(text: str) -> str:
            return re.sub(r"\$\((\w+)\)", word, text) if "$" in text else text

        if isinstance(self.content, str):
            return Item(fill(self.content), self.path, self.line)
        if isinstance(self.content, list):
            return Item([item.substitute(words) for item in self.content], self.path, self.line)
        return Item(
            {fill(key): item.substitute(words) for key, item in self.content.items()}, self.path, self.line
        )


def parse_document(text: str, path: str) -> Item:
    """The one document in `text`. An entry of a mapping carries the line of its key."""
    try:
        return build_document(iter(_LOADER(text).get_event, None), path)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"not valid YAML: {error.problem}", path, line) from None
    except yaml.YAMLError as error:
        raise InputError(f"not valid YAML: {str(error).splitlines()[0]}", path) from None


def build_document(events: Iterator[Any], path: str, spell_key: Callable[[str], str] = str) -> Item:
    """`events` are YAML's. Most of a quick question's input is the models' files, so this loop is kept lean."""
    documents: list[Item] = []
    stack = [Item(documents, path, 1)]
    parent = stack[-1].content
    key, key_line = "", 0
    for event in events:
        kind, start = type(event), event.start_mark
        if kind is yaml.ScalarEvent:
            if not key_line and isinstance(parent, dict):
                key, key_line = spell_key(event.value.strip()), start.line + 1
                if key in parent:
                    raise InputError(f"the key {quoted(event.value.strip())} appears twice", path, key_line)
                continue
            item = Item(event.value, path, start.line + 1)
            item.quoted = event.style in ("'", '"')
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            item = Item({} if kind is yaml.MappingStartEvent else [], path, start.line + 1)
        else:
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed, parent = stack.pop(), stack[-1].content
                closed.span = (closed.span[0], event.end_mark.index)
            elif kind is yaml.AliasEvent:
                message = "YAML aliases are not read; use an include, or 'like' in a table row"
                raise InputError(message, path, start.line + 1)
            continue
        item.span = (start.index, event.end_mark.index)
        if isinstance(parent, list):
            parent.append(item)
        elif key_line and isinstance(parent, dict):
            parent[key], item.line, key_line = item, key_line, 0
        else:
            item.text()  # a key must be one value
        if kind is not yaml.ScalarEvent:
            stack.append(item)
            parent = item.content
            if len(stack) > MAX_DEPTH:
                raise item.error(f"nested more than {MAX_DEPTH} deep")
    if len(documents) != 1:
        raise InputError("the file holds several documents" if documents else "the file is empty", path)
    return documents[0]
