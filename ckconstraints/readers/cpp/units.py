"""The preprocessor: a file with all that it includes, for each target and each setting of the macros that nothing defines."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain

from ...errors import InputError
from .blocks import Block, Malformed, block_of
from .dialect import Dialect
from .expressions import Expression, Node, Parser
from .includes import Files, header_name
from .lexer import Joined
from .macros import Macro, definition, expand
from .tokens import Directive, File, Run
from .values import Long, Size, Unsigned, binary, literal, number, unary

_DEEPEST = 64
_MOST_INCLUDES = 20_000
_MOST_SETTINGS = 48

Settings = frozenset[tuple[str, int]]
"""The macros that nothing defines and that are taken to be set, with their values."""


@dataclass(repr=False, eq=False)
class Unit:
    """A translation unit. `known` are the declarations that stand in for headers that are not read."""

    blocks: tuple[Block, ...]
    known: tuple[Block, ...]
    targets: frozenset[str]


@dataclass(repr=False, eq=False)
class Coverage:
    """Which text was compiled, and which was passed over only on an assumption."""

    active: set[Run] = field(default_factory=set)
    files: set[File] = field(default_factory=set)
    taken: set[Directive] = field(default_factory=set)
    assumed_off: set[Directive] = field(default_factory=set)
    off: set[Directive] = field(default_factory=set)
    lost: set[Directive] = field(default_factory=set)
    """Includes within a declaration whose file was not found."""


class Preprocessor:
    def __init__(self, files: Files, dialect: Dialect) -> None:
        self.files = files
        self.dialect = dialect
        self.coverage = Coverage()
        self._blocks: dict[tuple[Run, ...], Block] = {}
        self._expanded: dict[tuple[object, ...], Run] = {}
        self._known: dict[str, File] = {}

    def units(self, root: File, targets: frozenset[str]) -> list[Unit]:
        """Targets that agree on every macro that was tested share a pass."""
        found: dict[tuple[tuple[Block, ...], tuple[Block, ...]], frozenset[str]] = {}
        refused = found.copy()
        pending = deque([(Settings(), targets)])
        queued = {Settings(): targets}
        while pending:
            settings, left = pending.popleft()
            while left:
                run = _Pass(self, min(left), dict(settings))
                run.file(root, 0)
                key = (blocks := run.finished(), run.known(blocks))
                alike = left.intersection(*run.alike)
                left -= alike
                kept = refused if run.refused else found
                kept[key] = kept.get(key, frozenset()) | alike
                for more in [settings | {each} for each in run.untried]:
                    if (more in queued or len(queued) < _MOST_SETTINGS) and (
                        new := alike - queued.get(more, frozenset())
                    ):
                        queued[more] = queued.get(more, frozenset()) | new
                        pending.append((more, new))
        return [Unit(*key, each) for key, each in (found or refused).items()]

    def block(self, runs: tuple[Run, ...]) -> Block:
        if runs not in self._blocks:
            (words, positions), names = runs[0].tokens, runs[0].names
            if runs[1:]:
                words = list(chain.from_iterable(each.tokens[0] for each in runs))
                positions = Joined([each.tokens[1] for each in runs])
                names = names.union(*[each.names for each in runs[1:]])
            self._blocks[runs] = block_of(words, positions, names)
        return self._blocks[runs]

    def expanded(self, run: Run, macros: dict[str, Macro]) -> Run:
        used, pending = {}, [name for name in macros if name in run.names]
        if not pending:
            return run
        while pending:
            if (name := pending.pop()) in macros and name not in used:
                used[name] = macros[name]
                pending += macros if "##" in used[name].body else used[name].body
        if (key := (run, *used.items())) not in self._expanded:
            self._expanded[key] = Run("", run.position)
            self._expanded[key].tokens = expand(run.tokens, used)
        return self._expanded[key]

    def known_file(self, name: str) -> File:
        if name not in self._known:
            self._known[name] = self.files.positions.add(self.dialect.declarations[name], "")
        return self._known[name]


class _Pass:
    def __init__(self, shared: Preprocessor, target: str, settings: dict[str, int]) -> None:
        self.shared = shared
        self.target = target
        self.settings = settings
        self.macros: dict[str, Macro] = {}
        self.alike: set[frozenset[str]] = set()
        """For each macro of the build that was tested, the targets on which it is as on this one."""
        self.untried: dict[tuple[str, int], None] = {}
        self.refused = False
        self._blocks: list[Block] = []
        self._runs: list[Run] = []
        self._depth = 0
        self._once: set[File] = set()
        self._undefined: set[str] = set()
        self._pushed: dict[str, list[Macro | None]] = {}
        self._includes = 0
        self._assumed = False

    def finished(self) -> tuple[Block, ...]:
        if self._runs:
            self._blocks.append(self.shared.block(tuple(self._runs)))
        blocks, self._blocks, self._runs, self._depth = tuple(self._blocks), [], [], 0
        return blocks

    def known(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        """The dialect's declarations that the unit names."""
        found, pending, offered = list[Block](), list(blocks), self.shared.dialect.declarations
        taken: set[str] = set()
        while pending:
            for name in sorted(pending.pop().names.intersection(offered) - taken):
                taken.add(name)
                self.file(self.shared.known_file(name), 0)
                pending += (new := self.finished())
                found += new
        return tuple(found)

    def _between_declarations(self) -> bool:
        return not self._runs or (not self._depth and self._runs[-1].tokens[0][-1] in (";", "}"))

    def _cut(self) -> None:
        if self._runs and self._between_declarations():
            self._blocks.append(self.shared.block(tuple(self._runs)))
            self._runs = []

    def file(self, file: File, depth: int) -> None:
        pieces, index, coverage = file.pieces, 0, self.shared.coverage
        coverage.files.add(file)
        while index < len(pieces):
            piece = pieces[index]
            try:
                if isinstance(piece, Run):
                    coverage.active.add(piece)
                    if (run := self.shared.expanded(piece, self.macros) if self.macros else piece).tokens[0]:
                        self._runs.append(run)
                        self._depth += run.depth
                elif piece.name in ("if", "ifdef", "ifndef"):
                    index = self._branch(pieces, index)
                elif piece.following:  # the branch that was taken has ended
                    index = piece.following - 1
                else:
                    self._directive(piece, file, depth)
            except InputError as error:
                raise error.at(file.path, file.line(piece.position)) from None
            index += 1

    def _branch(self, pieces: list[Run | Directive], index: int) -> int:
        """The index of the first branch that holds, or of the #endif."""
        while isinstance(piece := pieces[index], Directive) and piece.name not in ("else", "endif"):
            self._assumed = False
            name, following = "".join(piece.words[:1]), pieces[index + 1]
            if piece.name in ("if", "elif"):
                holds = self._holds(piece.words)
            elif (
                isinstance(following, Directive)
                and following.name == "define"
                and following.words[:1] == [name]
                and piece.name == "ifndef"
            ):
                holds = name not in self.macros and self._built(name) is None  # a guard, or a default
            else:
                holds = self._is_defined(name) != piece.name.endswith("ndef")
            if holds:
                self.shared.coverage.taken.add(piece)
                break
            (self.shared.coverage.assumed_off if self._assumed else self.shared.coverage.off).add(piece)
            index = piece.following
        return index

    def _directive(self, directive: Directive, file: File, depth: int) -> None:
        if directive.name == "include":
            self._include(directive, file, depth)
            return
        words = directive.words
        if directive.name == "define":
            self.macros.update([definition(directive.text)])
        elif directive.name == "undef" and words:
            self.macros.pop(words[0], None)
            self._undefined.add(words[0])
        elif directive.name == "error":
            self.refused = True
        elif directive.name == "pragma" and words[:1] == ["once"]:
            self._once.add(file)
        elif directive.name == "pragma" and words[:1] == ["push_macro"] and words[2:]:
            self._pushed.setdefault(words[2], []).append(self.macros.get(words[2].strip('"')))
        elif (
            directive.name == "pragma"
            and words[:1] == ["pop_macro"]
            and words[2:]
            and self._pushed.get(words[2])
        ):
            self.macros.pop(name := words[2].strip('"'), None)
            self.macros |= {name: macro} if (macro := self._pushed[words[2]].pop()) else {}

    def _include(self, directive: Directive, file: File, depth: int) -> None:
        name = header_name(directive.text) or header_name("".join(self._expand(directive.words)))
        if not (header := self.shared.files.included(name, file)):
            if not self._between_declarations() and self._runs[-1].tokens[0][-1] not in ("{", ";", "}"):
                self.shared.coverage.lost.add(directive)
        elif header not in self._once:
            self._includes += 1
            if depth > _DEEPEST or self._includes > _MOST_INCLUDES:
                raise InputError(f"{name} includes itself without end")
            self._cut()
            self.file(header, depth + 1)
            self._cut()

    def _expand(self, words: list[str]) -> list[str]:
        return (
            words
            if self.macros.keys().isdisjoint(words)
            else expand((words, [0] * len(words)), self.macros)[0]
        )

    def _built(self, name: str) -> int | None:
        """The value that the build gives a macro."""
        if name in self._undefined or not (macro := self.shared.dialect.macro(name)):
            return None
        on = self.target in macro.targets
        self.alike.add(macro.targets if on else macro.others)
        return 1 if on else macro.otherwise

    def _outside(self, name: str, values: list[int]) -> int | None:
        """The value of a macro that the files do not define. If the build does not either, `values` are worth trying."""
        if name in self._undefined or self.shared.dialect.macro(name):
            return self._built(name)
        self._assumed = True
        if name not in self.settings:
            self.untried |= dict.fromkeys((name, each) for each in values)
        return self.settings.get(name)

    def _is_defined(self, name: str) -> bool:
        return name in self.macros or self._outside(name, [1]) is not None

    def _holds(self, words: list[str]) -> bool:
        expanded = self._expand(list(self._tested(words)))
        compared = [value for each in expanded if each[0].isdigit() and (value := literal(each))]
        values = [
            1,
            *[
                each + step
                for each in compared
                for step in (0, 1)
                if {"<", ">", "<=", ">="} & {*expanded} or not step
            ],
        ]
        done = [
            str(self._outside(each, values) or 0) if each.isidentifier() and each not in _WORDS else each
            for each in self._tested(expanded)
        ]
        if (value := _condition(tuple(done))) is None:
            return self._outside(" ".join(words), [1]) is not None
        return value

    def _tested(self, words: list[str]) -> Iterator[str]:
        """The words with a number for each `defined`."""
        index = 0
        while index < len(words):
            if words[index] == "defined" and index + 1 < len(words):
                bracket = words[index + 1] == "("
                yield str(int(self._is_defined("".join(words[index + 1 + bracket : index + 2 + bracket]))))
                index += 2 + 2 * bracket
            else:
                yield words[index]
                index += 1


_WORDS = frozenset(["true", "false", "and", "or", "not"])


@lru_cache(maxsize=4096)
def _condition(words: tuple[str, ...]) -> bool | None:
    """None if it is no arithmetic, as with `__has_include(...)`."""
    try:
        value = number(_computed(Parser(block_of(list(words), [0] * len(words)), 0, bool).whole(len(words))))
    except (Malformed, RecursionError):
        return None
    return None if value is None else value != 0


def _computed(node: Expression) -> object:
    """The preprocessor's arithmetic is in 64 bits."""
    if not isinstance(node, Node):
        return Long(node) if isinstance(node, int) else None
    if node.kind == "value" and isinstance(value := node.parts[0], int):
        return Size(value) if isinstance(value, Unsigned | Size) else value
    if node.kind == "choice":
        test = number(_computed(node.parts[0]))
        return None if test is None else _computed(node.parts[1 if test else 2])
    if node.kind == "unary":
        return unary(node.parts[0], _computed(node.parts[1]))
    return binary(node.parts[0], *map(_computed, node.parts[1:])) if node.kind == "binary" else None
