"""For which targets CMake builds a source file, by the CMakeLists.txt that names it and those above.

Only tests of the GPU targets are decided. Any other condition may hold.
"""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from ...errors import InputError
from ...model.document import read_text
from .dialect import Dialect

_WORD = re.compile(r'#[^\n]*|"((?:[^"\\]|\\.)*)"|([()]|[^\s()#"]+)')
_TARGET_LISTS = ("GPU_TARGETS", "SUPPORTED_GPU_TARGETS")
_LIBRARY = "add_instance_library"
_HERE = "${CMAKE_CURRENT_SOURCE_DIR}/"
_TRUTH = {"TRUE": True, "ON": True, "1": True, "FALSE": False, "OFF": False, "0": False}
_BLOCKS = ("if", "foreach", "function", "macro", "while")

_Command = tuple[str, list[str]]
_Variables = dict[str, list[str] | None]
"""None stands for a value that is not known."""


class Build:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._named = cache(self._read)

    def targets(self, path: str) -> frozenset[str]:
        """CK's `device_*` files are the library's, wherever they are. Their headers are named alike."""
        folder, name = os.path.split(os.path.abspath(path))
        if name.startswith("device_"):
            return self.dialect.by_name(name, _LIBRARY)
        found, wanted = self.dialect.targets, name
        while os.path.dirname(folder) != folder:
            if (built := self._named(folder).get(wanted)) is not None:
                found &= built
                wanted = os.path.basename(folder)
            else:
                wanted = f"{os.path.basename(folder)}/{wanted}"
            folder = os.path.dirname(folder)
        return found

    def _read(self, folder: str) -> dict[str, frozenset[str]]:
        """For each source file and folder that is added there, its targets. One that is commented out has none."""
        try:
            commands = list(_commands(text := read_text(Path(folder, "CMakeLists.txt"))))
        except InputError:
            return {}
        words = {word for _, arguments in commands for word in arguments}
        tested = any(each in word for word in words for each in _TARGET_LISTS)
        found: dict[str, frozenset[str]] = defaultdict(frozenset)
        for targets in (
            [frozenset([each]) for each in self.dialect.targets] if tested else [self.dialect.targets]
        ):
            variables: _Variables = {name: list(targets) for name in _TARGET_LISTS}
            with suppress(RecursionError):
                for (command, arguments), runs in _run(commands, variables, True):
                    for word in arguments if command.startswith("add_") else ():
                        if "." in word or command == "add_subdirectory":
                            found[word.removeprefix(_HERE)] |= (
                                targets & self.dialect.by_name(os.path.basename(word), command)
                                if runs is not False
                                else frozenset()
                            )
        for name in re.findall(r"^\s*#\s*add_\w*executable\(\S+ ([^\s)]+)\)", text, re.MULTILINE):
            found.setdefault(name, frozenset())
        return dict(found)


def _commands(text: str) -> Iterator[_Command]:
    name, arguments, depth = "", list[str](), 0
    for match in _WORD.finditer(text):
        if match[1] is None and match[2] is None:
            continue
        word = match[2] or match[1]
        if depth:
            arguments.append(word)
        elif match[2] != "(":
            name = word.lower()
        depth = max(0, depth + (match[2] == "(") - (match[2] == ")"))
        if match[2] == ")" and not depth:
            yield name, arguments[:-1]
            arguments = []


def _run(
    commands: list[_Command], variables: _Variables, runs: bool | None
) -> Iterator[tuple[_Command, bool | None]]:
    """Each command, and whether it runs."""
    index = 0
    while index < len(commands):
        name, arguments = commands[index][0], _expanded(commands[index][1], variables)
        if name in _BLOCKS:
            branches, index = _branches(commands, index)
            left = runs
            for (kind, test), inside in branches if name == "if" else ():
                holds = True if kind == "else" else _holds(_expanded(test, variables)[::-1], variables)
                yield from _run(inside, variables, _both(left, holds))
                left = _both(left, None if holds is None else not holds)
            if name == "foreach" and arguments:
                lists = (
                    [variables.get(each) for each in arguments[3:]]
                    if arguments[1:3] == ["IN", "LISTS"]
                    else [None]
                )
                for item in [None] if None in lists else [each for one in lists for each in one or ()]:
                    variables[arguments[0]] = None if item is None else [item]
                    yield from _run(branches[0][1], variables, runs)
        elif name == "set" and arguments and runs is not False:
            variables[arguments[0]] = arguments[1:] if runs and "CACHE" not in arguments else None
        elif name == "list" and arguments[1:] and runs is not False:
            before = variables.get(arguments[1], [])
            variables[arguments[1]] = (
                before + arguments[2:] if arguments[0] == "APPEND" and before is not None and runs else None
            )
        else:
            yield (name, arguments), runs
        index += 1


def _expanded(words: list[str], variables: _Variables) -> list[str]:
    return [
        one for each in words for one in (variables.get(each[2:-1]) if each[:2] == "${" else None) or [each]
    ]


def _branches(commands: list[_Command], start: int) -> tuple[list[tuple[_Command, list[_Command]]], int]:
    """Each head with what is under it, and the index of the block's end."""
    found: list[tuple[_Command, list[_Command]]] = [(commands[start], [])]
    depth = 0
    for index in range(start + 1, len(commands)):
        name = commands[index][0]
        depth += (name in _BLOCKS) - (name[:3] == "end" and name[3:] in _BLOCKS)
        if depth < 0:
            return found, index
        if not depth and name in ("else", "elseif"):
            found.append((commands[index], []))
        else:
            found[-1][1].append(commands[index])
    return found, len(commands)


def _both(left: bool | None, right: bool | None) -> bool | None:
    return False if False in (left, right) else left and right


def _holds(words: list[str], variables: _Variables) -> bool | None:
    """`words` are in reverse, and are taken from the end. AND and OR bind alike, as in CMake."""
    value = _operand(words, variables)
    while words and words[-1] in ("AND", "OR"):
        sign, other = words.pop(), _operand(words, variables)
        value = (
            _both(value, other)
            if sign == "AND"
            else True
            if True in (value, other)
            else None
            if None in (value, other)
            else False
        )
    return value


def _operand(words: list[str], variables: _Variables) -> bool | None:
    if words[-1:] == ["NOT"]:
        words.pop()
        return None if (value := _operand(words, variables)) is None else not value
    if words[-1:] == ["("]:
        words.pop()
        value = _holds(words, variables)
        del words[-1:]
        return value
    test = []
    while words and words[-1] not in ("AND", "OR", ")"):
        test.append(words.pop())
    if len(test) == 1:
        return _TRUTH.get(";".join(variables.get(test[0]) or test).upper())
    left = variables.get(test[0], test[:1] if test[0].startswith("gfx") else None) if len(test) == 3 else None
    if left is None or "${" in test[2]:
        return None
    if test[1] == "IN_LIST":
        return None if (among := variables.get(test[2])) is None else ";".join(left) in among
    if test[1] == "MATCHES" and re.fullmatch(r"[\w|^$:-]*(\[\w+\][\w|]*)*", test[2]):
        return bool(re.search(test[2], ";".join(left)))
    return left == test[2:] if test[1] in ("EQUAL", "STREQUAL") else None
