"""Follow a model's includes, and find the scope in which each file is read."""

import keyword
import re
from collections.abc import Mapping
from typing import NamedTuple

from ..errors import quoted, unknown_name
from .document import MAX_DEPTH, Item
from .files import Files, is_own
from .scope import Scope, Use

_MAX_FILES = 500
_NAME = re.compile("[a-z][a-z0-9_]*")
_GLOBAL = ("tables", "changes")
"""The sections that belong to the whole model, however often their file is included."""
_PART_KEYS = ("as", "bind", "names", "ids")


class Addition(NamedTuple):
    """A user's file that extends another. `moved` is set if it names that by an old path."""

    name: str
    moved: dict[str, Item] | None


def check_name(name: str, item: Item) -> str:
    reserved = keyword.iskeyword(name) or name in ("true", "false", "missing", "model", "ck")
    if reserved or not _NAME.fullmatch(name):
        raise item.error(
            f"{quoted(name)} cannot be a name; use lower-case letters, digits and _, and no keyword"
        )
    return name


class Gathering:
    """`uses` has each file after its includes and before what extends it."""

    def __init__(self, files: Files, additions: Mapping[str, list[Addition]], root: str) -> None:
        self.files = files
        self.additions = additions
        self.root = root
        self.scope = Scope()
        self.uses: list[Use] = []
        self.reached: set[str] = set()
        self._seen: set[object] = set()
        self._visit(root, self.scope, {}, ())

    def _visit(
        self, name: str, scope: Scope, words: dict[str, str], path: tuple[str, ...], whole: bool = True
    ) -> None:
        if not self._first(name, scope, *words.items()):
            return
        self.reached.add(name)
        file = self.files.read(name).substitute(words) if words else self.files.read(name)
        sections = file.mapping()
        if "inputs" in sections and scope.inputs is not sections["inputs"].content:
            raise sections["inputs"].error(
                "only a part has inputs: a file that another includes, with no 'with'"
            )
        fresh = self._first(name, *words.items())
        sections = {key: item for key, item in sections.items() if (fresh if key in _GLOBAL else whole)}
        use = Use(sections, scope, is_own(name), self.files.format(name))
        path = (*path, name)
        for item in file.mapping()["include"].items() if "include" in file.mapping() else []:
            self._include(item, use, path, whole)
        self.uses.append(use)
        for addition in self.additions.get(name, []):
            if addition.moved is None:
                self._visit(addition.name, scope, words, path, whole)
            else:
                self._extend_old(addition.name, addition.moved, path)

    def _first(self, *identity: object) -> bool:
        before = len(self._seen)
        self._seen.add(identity)
        return len(self._seen) > before

    def _include(self, item: Item, use: Use, path: tuple[str, ...], whole: bool) -> None:
        listed = isinstance(item.content, dict)
        fields = item.fields(["file"], ["with", *_PART_KEYS]) if listed else {"file": item}
        words = _words(fields["with"]) if "with" in fields else {}
        name = self.files.find(fields["file"], path[-1])
        if len(self.uses) > _MAX_FILES or len(path) > MAX_DEPTH:
            raise item.error(f"a model may have {_MAX_FILES} includes, nested {MAX_DEPTH} deep")
        if moved := self.files.moved(name):
            for each in moved.get("include", moved["to"]).items():
                self._include(_placed(each, words, item), use, (*path, "moved"), whole)
            return
        inputs = self.files.read(name).mapping().get("inputs")
        if name in path and (words or inputs):
            raise item.error(f"{fields['file'].text()} includes itself")
        if inputs:
            scope = _part(item, fields, inputs.mapping(), use)
            # An include that binds nothing, or names an old path, is content with the part as it was included before.
            new = self._first("part", name, scope.aliases, *[each.text() for each in scope.names.values()])
            if new or (scope.bind and path[-1] != "moved"):
                self._visit(name, scope, words, path, whole)
        elif key := next((key for key in _PART_KEYS if key in fields), None):
            raise fields[key].error(f"'{key}' is for a part, and {fields['file'].text()} declares no inputs")
        else:
            self._visit(name, use.scope, words, path, whole)

    def _extend_old(self, name: str, moved: dict[str, Item], path: tuple[str, ...]) -> None:
        """A file that extends an old path speaks in the names of the models that format 1 shipped with.

        Other models take its tables and changes alone.
        """
        old = [self.files.moved(each.text()) or {} for each in self.files.format_1["models"].items()]
        whole = is_own(self.root) or any(each["to"].text() == self.root for each in old)
        for words in map(_words, moved["words"].items()) if "words" in moved else [{}]:
            self._visit(name, self.scope, words, path, whole)


def _words(item: Item) -> dict[str, str]:
    return {key: word.text() for key, word in item.mapping().items()}


def _part(item: Item, fields: dict[str, Item], inputs: dict[str, Item], includer: Use) -> Scope:
    def mapping(key: str) -> dict[str, Item]:
        return fields[key].mapping() if key in fields else {}

    for name, bound in mapping("bind").items():
        if name not in inputs:
            raise unknown_name(f"input of {fields['file'].text()}", name, inputs).at(bound.path, bound.line)
    for renamed in mapping("names").values():
        check_name(renamed.text(), renamed)
    alias = check_name(fields["as"].text(), fields["as"]) if "as" in fields else ""
    return Scope(includer, item, alias, inputs, mapping("bind"), mapping("names"), mapping("ids"))


def _placed(item: Item, words: dict[str, str], at: Item) -> Item:
    """An include of moved.yaml with each `<word>` filled in, as if it stood at the user's include."""

    def word(match: re.Match[str]) -> str:
        if match[1] not in words:
            raise at.error(f"this include needs 'with: {{{match[1]}: ...}}'")
        return words[match[1]]

    if isinstance(item.content, dict):
        return Item({key: _placed(each, words, at) for key, each in item.content.items()}, at.path, at.line)
    return Item(re.sub(r"<(\w+)>", word, item.text()), at.path, at.line)
