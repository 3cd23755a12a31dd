"""What a CK checkout declares. Its files are read as text; none is compiled or imported."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..entries import Declared
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.document import read_text
from .cpp.preprocessor import Preprocessed
from .cpp.syntax import split_arguments
from .cpp.targets import by_conditions

FORMAT = "formats/ck_tree"


class Tree:
    """Each method gives None if the checkout lacks the file that it reads."""

    def __init__(self, root: Path, catalog: Catalog) -> None:
        self.form = catalog.fragment(FORMAT)
        self.root = root

    def place(self, topic: str, column: str) -> str:
        return str(self.form.tables["places"].rows[topic,][column])

    def path(self, topic: str) -> str:
        return self.place(topic, "path")

    def has(self, path: str) -> bool:
        return (self.root / path).exists()

    def _source(self, path: str) -> Preprocessed | None:
        return Preprocessed(read_text(self.root / path), str(self.root / path)) if self.has(path) else None

    def _declared(self, source: Preprocessed, path: str, position: int, words: list[str]) -> Declared:
        line = source.text.count("\n", 0, position) + 1
        return Declared(tuple(words), path, line, by_conditions(source.conditions(line), self.form))

    def warp_gemms(self) -> list[Declared] | None:
        """Each entry's arguments, without namespaces. A parameter of the entry's own template is `*`."""
        if not (source := self._source(path := self.path("warp GEMMs"))):
            return None
        return [
            self._declared(
                source, path, position, ["*" if each in parameters else each for each in arguments]
            )
            for position, name, parameters, arguments in _structs(source.text)
            if re.fullmatch(self.place("warp GEMMs", "pattern"), name) and arguments
        ]

    def templates(self) -> dict[str, list[Declared]] | None:
        """By name, each declaration's parameters as `Name` or `Name=default`."""
        if not self.has(folder := self.path("templates")):
            return None
        computed = {key[0]: row["value"] for key, row in self.form.tables["computed_defaults"].rows.items()}
        found: dict[str, list[Declared]] = {}
        for file in sorted((self.root / folder).glob(self.place("templates", "pattern"))):
            source = self._source(path := f"{folder}/{file.name}")
            for position, name, parameters, arguments in _structs(source.text) if source else ():
                if source and not arguments:
                    words = [
                        f"{key}={computed.get(default, default)}" if default else key
                        for key, default in parameters.items()
                        if not key.startswith("enable_if")
                    ]
                    found.setdefault(name, []).append(self._declared(source, path, position, words))
        return found

    def lds_sizes(self) -> list[Declared] | None:
        source = self._source(path := self.path("LDS sizes"))
        function = self.place("LDS sizes", "pattern")
        if not source or not (body := re.search(function + r"\(\)\s*\{[^}]*\}", source.text)):
            return None
        returns = re.compile(r"return\s+(\d+)\s*;").finditer(source.text, *body.span())
        return [self._declared(source, path, each.start(), [each[1]]) for each in returns] or None

    def targets(self) -> list[str] | None:
        path = self.path("targets")
        names = (
            re.findall(self.place("targets", "pattern"), read_text(self.root / path))
            if self.has(path)
            else []
        )
        return sorted({each.lower().replace("_", "-") for each in names}) or None

    def enum(self, name: str, path: str) -> Declared | None:
        source = self._source(path)
        if not source or not (
            match := re.search(rf"enum\s+(?:struct|class)\s+{name}\b[^{{;]*\{{([^}}]*)", source.text)
        ):
            return None
        return self._declared(source, path, match.start(), re.findall(r"(?:^|,)\s*(\w+)", match[1]))

    def python_tables(self) -> dict[str, Any] | None:
        """Tile Engine's constants that are literals."""
        if not self.has(path := self.path("Tile Engine")):
            return None
        try:
            module = ast.parse(read_text(self.root / path))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise InputError("not valid Python", str(self.root / path), getattr(error, "lineno", 1)) from None
        found = {}
        for statement in module.body:
            with suppress(ValueError, TypeError):
                if isinstance(statement, ast.Assign):
                    found[ast.unparse(statement.targets[0])] = ast.literal_eval(statement.value)
        return found


def _last_name(text: str) -> str:
    return "".join(re.findall(r"\w+", re.sub(r"<.*", "", text, flags=re.DOTALL))[-1:])


def _structs(text: str) -> Iterator[tuple[int, str, dict[str, str], list[str]]]:
    """Each struct template's place, name, parameters with their defaults, and a specialization's arguments."""
    for match in re.finditer(r"\btemplate\s*<", text):
        declared, end = split_arguments(text, match.end())
        if declared is not None and (head := re.compile(r"\s*struct\s+(\w+)\s*(<)?").match(text, end)):
            halves = [each.text.partition("=") for each in declared]
            arguments = split_arguments(text, head.end())[0] if head[2] else []
            parameters = {_last_name(name): _last_name(default) for name, _, default in halves}
            yield head.start(1), head[1], parameters, [_last_name(each.text) for each in arguments or ()]
