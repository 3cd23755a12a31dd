"""What a C++ file declares and uses, found with tree-sitter and kept as text."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from ...errors import InputError
from .preprocessor import Conditions, Preprocessed

MAX_NESTING = 64
_QUERY = """
(alias_declaration) @alias
(type_definition) @typedef
(init_declarator declarator: (identifier)) @constant
(ERROR) @error
"""
_TEMPLATE_ID = re.compile(r"\b([A-Za-z_]\w*)\s*<")
_INSTANCE = re.compile(r"(Device\w+)\s*<")
_BRACKET = re.compile(r"<[\d, ]*>|[<>(){},;]")


class Argument(NamedTuple):
    """`start` and `end` are offsets in the file's text."""

    text: str
    start: int
    end: int


@dataclass(slots=True)
class Alias:
    """A `using`, a typedef or a constant. `parameters` maps each of its template's names to its default."""

    name: str
    value: str
    start: int
    end: int
    conditions: Conditions
    parameters: dict[str, str | None] = field(default_factory=dict)


@dataclass(slots=True)
class Use:
    """`Name<arguments>`. `arguments` is None if the list never closes."""

    name: str
    arguments: list[Argument] | None
    start: int
    end: int
    line: int
    last_line: int
    conditions: Conditions


class Source:
    """One file. Comments and directives are blanked first: the grammar cannot have an #if within a list."""

    def __init__(self, text: str, path: str) -> None:
        self.path = path
        self.original = text
        self._file = Preprocessed(text, path)
        self.includes = self._file.includes
        # One byte for each character, so that tree-sitter's offsets are those of the text.
        encoded = self._file.text.encode("ascii", "replace")
        self.text = encoded.decode()
        self.aliases = [Alias(name, value, 0, 0, ()) for name, value in self._file.defines.items() if value]
        self.error_line: int | None = None
        self.instances = self._uses(_INSTANCE)
        # The instances are most of a list's text and declare nothing, so the parser is spared their arguments.
        outline = bytearray(encoded)
        for use in self.instances:
            if use.arguments and use.line == use.last_line:
                start, end = use.arguments[0].start, use.arguments[-1].end
                outline[start:end] = b" " * (end - start)
        parser, query = _tools()
        root = parser.parse(bytes(outline)).root_node
        for kind, nodes in QueryCursor(query).captures(root).items():
            for node in nodes:
                self._declare(kind, node)
        self.aliases.sort(key=lambda alias: alias.start)
        # Macros and CMake's placeholders trip the grammar too, so an error node alone is no fault of the file.
        closed = all(self.text.count(left) == self.text.count(right) for left, right in ("()", "{}"))
        if not root.has_error or (closed and self.text.rstrip().endswith((";", "}"))):
            self.error_line = None
        elif self.error_line is None:
            self.error_line = self.text.rstrip().count("\n") + 1

    def _of(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def _declare(self, kind: str, node: Node) -> None:
        line = node.start_point[0] + 1
        if kind == "error":
            self.error_line = min(line, self.error_line or line)
            return
        name, value = {
            "alias": ("name", "type"),
            "typedef": ("declarator", "type"),
            "constant": ("declarator", "value"),
        }[kind]
        if kind == "constant" and not (node.parent and re.search(r"\bconst(expr)?\b", self._of(node.parent))):
            return
        alias = Alias(
            self._of(node.child_by_field_name(name)),
            self._of(node.child_by_field_name(value)),
            node.start_byte,
            node.end_byte,
            self._file.conditions(line),
        )
        header = node.parent.child_by_field_name("parameters") if node.parent and kind == "alias" else None
        for each in header.named_children if header else []:
            declared, equals, default = self._of(each).partition("=")
            alias.parameters["".join(re.findall(r"\w+", declared)[-1:])] = default.strip() if equals else None
        self.aliases.append(alias)

    def uses(self, names: frozenset[str]) -> list[Use]:
        """The uses of the templates with these names, in file order."""
        return self._uses(_TEMPLATE_ID, names)

    def _uses(self, pattern: re.Pattern[str], names: frozenset[str] | None = None) -> list[Use]:
        found, line, position = [], 1, 0
        for match in pattern.finditer(self.text):
            if (names is None or match[1] in names) and not self.text[
                match.start() - 1 : match.start()
            ].isalnum():
                line += self.text.count("\n", position, match.start())
                position = match.start()
                try:
                    arguments, end = split_arguments(self.text, match.end())
                except InputError as error:
                    raise error.at(self.path, line) from None
                last = line + self.text.count("\n", position, end)
                found.append(Use(match[1], arguments, position, end, line, last, self._file.conditions(line)))
        return found


def split_arguments(text: str, start: int) -> tuple[list[Argument] | None, int]:
    """The arguments that begin at `start`, just after a `<`, and the end of their list.

    Without name lookup `S<4, 64, 1>` also parses as comparisons, and tree-sitter sometimes takes it so. In an
    instance list it never is, so the brackets are matched here.
    """
    arguments: list[Argument] = []
    depth = parentheses = 0
    for match in _BRACKET.finditer(text, start):
        mark = match[0]
        if mark == ";":
            break
        if mark in "(){}":
            parentheses += 1 if mark in "({" else -1
        elif parentheses or len(mark) > 1:
            continue
        elif mark == "<":
            if (depth := depth + 1) > MAX_NESTING:
                raise InputError(f"template arguments are nested more than {MAX_NESTING} deep")
        elif depth:
            depth -= mark == ">"
        else:
            raw = text[start : match.start()]
            if (stripped := raw.strip()) or arguments or mark == ",":
                first = start + len(raw) - len(raw.lstrip())
                arguments.append(Argument(stripped, first, first + len(stripped)))
            if mark == ">":
                return arguments, match.end()
            start = match.end()
    return None, start


@cache
def _tools() -> tuple[Parser, Query]:
    language = Language(tree_sitter_cpp.language())
    return Parser(language), Query(language, _QUERY)
