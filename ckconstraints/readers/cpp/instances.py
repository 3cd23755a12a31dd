"""The instances of a set of C++ files. They are read together, since one file instantiates another's lists.

Every use of a kernel template is judged, counted as unknown, refused, or known to be built for no target.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial

from ...engines.compiled.diagram import Progress, silent
from ...entries import Entry, Remark
from ...errors import InputError
from ...model.catalog import Catalog
from ...terms import Effect
from .arguments import ARGUMENTS_RULE, Arguments
from .blocks import Block, Malformed
from .cmake import Build
from .compile import Compiler, kernel_names
from .declarations import outline
from .dialect import Dialect
from .evaluate import Use, name_index, numbers_in
from .expressions import Node
from .headers import Headers
from .includes import Files, closure, header_name
from .lines import Instantiation, Kernel, Line
from .listing import Passage
from .scopes import Scope, Site
from .tokens import Directive, File, Run
from .units import Preprocessor
from .values import spelled

_SOURCES = (".cpp", ".cc", ".cxx", ".c++", ".hip", ".cu", ".in")
_NAME = re.compile(r"[A-Z]\w{5,}")
_LARGE = 16
_NOTHING: frozenset[str] = frozenset()


def _wealth(node: Node) -> tuple[int, int]:
    """How much of a kernel these arguments spell out. Large numbers count first, since they are the tile."""
    if (key := ("wealth", node)) not in node.block.parsed:
        large = sum(isinstance(each, int) and each >= _LARGE for each in (node.parts[2] if node.cuts else ()))
        node.block.parsed[key] = large, numbers_in(node)
    found: tuple[int, int] = node.block.parsed[key]
    return found


class Project:
    def __init__(self, catalog: Catalog, read: Callable[[str], str]) -> None:
        self.catalog = catalog
        self.dialect = Dialect(catalog)
        self.files = Files(self.dialect, read)
        self.positions = self.files.positions
        self.preprocessor = Preprocessor(self.files, self.dialect)
        self.headers = cache(self.files.headers)
        self.names_kernel = cache(self._names_kernel)
        self.errors: dict[File, list[InputError]] = defaultdict(list)
        self.reached_from: dict[File, File] = {}
        """For each file that has been compiled, the first unit's root."""
        self.callers: set[File] = set()
        """The files that instantiate a list."""
        self._build = Build(self.dialect)
        self._checkout = Headers(catalog.checkout.root) if catalog.checkout else None
        self._arguments = Arguments(catalog, self._checkout)
        self._lines: dict[File, dict[tuple[int, str], Line]] = defaultdict(dict)
        self._line_of: dict[Node, Line] = {}
        self._instantiated: set[int] = set()
        self._seen: set[int] = set()
        self._discarded: set[tuple[Block, int, int]] = set()
        self._blocks: dict[Block, frozenset[str]] = defaultdict(frozenset)
        self._any_registered = False

    def _names_kernel(self, file: File) -> bool:
        return (
            bool(self.dialect.kernels_among(set(_NAME.findall(file.text))))
            or any(match[1] == "include" and not header_name(match[2].strip()) for match in file.directives)
            or any(name in file.text for name in self.dialect.modelled if not _NAME.fullmatch(name))
        )

    def compile(self, given: list[File], progress: Progress = silent) -> None:
        """Source files are units, and so is a header that none of them includes."""
        included = {header for file in given for header in self.headers(file)}
        roots = sorted(given, key=lambda file: (not file.path.lower().endswith(_SOURCES), file in included))
        compilers = []
        for index, root in enumerate(roots):
            progress("parsing", index / len(roots))
            if root not in self.reached_from and any(
                map(self.names_kernel, reached := closure([root], self.headers))
            ):
                try:
                    compilers += self._compile(root, reached)
                except InputError as error:
                    self._fail(error, root)
        own = set(given)
        opened: dict[frozenset[str], set[int]] = defaultdict(self._instantiated.copy)
        for compiler, root, includes in compilers:
            compiler.evaluator.instantiated = opened[compiler.unit.targets]
            if compiler.unused(lambda position: self.positions.file(position) in own):
                self._collect(compiler, root, includes, unused=True)
        self._conserve(own)

    def _fail(self, error: InputError, root: File) -> None:
        file = next((each for each in closure([root], self.headers) if each.path == error.path), root)
        if str(error) not in map(str, self.errors[file]):
            self.errors[file].append(error)
        self.reached_from.setdefault(file, root)

    def _compile(self, root: File, reached: list[File]) -> list[tuple[Compiler, File, frozenset[str]]]:
        names = [
            header_name(match[2].strip())
            for file in reached
            for match in file.directives
            if match[1] == "include"
        ]
        includes, found = frozenset(map(os.path.basename, names)), []
        built = self._build.targets(root.path)
        for unit in self.preprocessor.units(root, built or self.dialect.targets):
            unit.targets &= built
            for block in unit.blocks:
                self._blocks[block] |= unit.targets
            compiler = Compiler(unit, self.dialect, self.positions, self._instantiated)
            compiler.run()
            self._collect(compiler, root, includes)
            found.append((compiler, root, includes))
        for file in reached:
            if file in self.preprocessor.coverage.files:
                self.reached_from.setdefault(file, root)
        return found

    def _collect(
        self, compiler: Compiler, root: File, includes: frozenset[str], unused: bool = False
    ) -> None:
        notes, targets = compiler.notes(), compiler.unit.targets
        chains: dict[Scope, tuple[Instantiation, Site | None]] = {}
        for error in compiler.errors:
            self._fail(error, root)
        for use in notes.uses:
            node, scope, _ = use.site
            if scope not in chains:
                chains[scope] = self._chain(scope)
            instantiation, richest = chains[scope]
            line = self._line_of.get(node) or self._own_line(use)
            if richest and _wealth(richest.node) > _wealth(node):
                line = self._line(self._passage(richest.node), use.name, richest.scope.declaration.position)
            reading = self._arguments.read(use, includes)
            if reading.problem:
                message = reading.problem.message
                via = (
                    f"In {instantiation.via}: "
                    if instantiation.via and reading.problem.rule != "unmodelled-entry"
                    else ""
                )
                line.note(reading.problem._replace(message=via + message), targets)
                continue
            if not (kernel := line.kernels.get(key := (id(reading), instantiation.via))):
                kernel = line.kernels[key] = Kernel(
                    reading, instantiation, compiler.evaluator, use, targets, unused
                )
                kernel.doubt = partial(str, scope.doubt) if scope.doubt else None
                if unused and self._checkout and scope.declaration.kind == "alias" and not scope.doubt:
                    kernel.doubt = partial(
                        self._checkout.why_dead, scope.declaration.name, line.passage.file.path
                    )
            kernel.targets |= targets
            kernel.doubt = kernel.doubt if scope.doubt or unused else None
            for caller, _ in use.added:
                self._any_registered = True
                kernel.registered |= targets if caller.devices is None else targets & caller.devices
        for site, message in notes.misfits:
            self._line(self._passage(site.node), site.node.parts[1]).note(
                Remark(ARGUMENTS_RULE, Effect.COMPILE_ERROR, message), targets
            )
        for position, name, reason in notes.lost:
            self._unknown(
                position, name, f"{name} leads to a kernel that cannot be resolved: {reason}", targets
            )
        self._discarded |= notes.discarded

    def _chain(self, scope: Scope) -> tuple[Instantiation, Site | None]:
        """How the scope was reached, and the site on the way that spells out the most."""
        if not (sites := scope.sites()):
            return Instantiation(), None
        passages = tuple(self._passage(each.node) for each in sites)
        self.callers.update(each.file for each in passages)
        via = f"{sites[0].node.parts[1]}<{', '.join(map(spelled, sites[0].arguments))}>"
        places = tuple((file.path, file.line(file.base + start)) for file, start, _ in passages)
        return Instantiation(via, passages, places), max(sites, key=lambda each: _wealth(each.node))

    def _passage(self, node: Node) -> Passage:
        """From the template's name to its `>`. What a macro wrote is the macro's call."""
        block, first = node.block, max(node.start, name_index(node))
        file = self.positions.file(position := block.positions[first])
        start, end = position - file.base, block.positions[node.end - 1] - file.base
        if not start < end < len(file.text) or not file.text.startswith(block.words[node.end - 1], end):
            call = re.compile(r"\w*(\s*\((?:[^()]|\([^()]*\))*\))?").match(file.text, start)
            return Passage(file, start, call.end() if call else start)
        return Passage(file, start, end + len(block.words[node.end - 1]))

    def _own_line(self, use: Use) -> Line:
        node, scope, _ = use.site
        self._seen.add(node.block.positions[name_index(node)])
        self._line_of[node] = self._line(
            self._passage(node),
            use.name,
            scope.declaration.kind == "alias" and scope.declaration.position + 1,
        )
        return self._line_of[node]

    def _line(self, passage: Passage, name: str, group: object = None) -> Line:
        lines = self._lines[passage.file]
        if (key := (passage.start, name)) not in lines:
            lines[key] = Line(passage, name, group)
        return lines[key]

    def _unknown(
        self,
        position: int,
        name: str,
        message: str,
        targets: frozenset[str],
        rule: str = "unresolved-argument",
    ) -> None:
        file = self.positions.file(position)
        self._line(Passage(file, position - file.base, position - file.base), name).note(
            Remark(rule, Effect.UNKNOWN, message), targets
        )

    def _conserve(self, given: set[File]) -> None:
        """Account for each kernel's name that evaluation did not come to."""
        discarded = {
            position for block, start, end in self._discarded for position in block.positions[start:end]
        }
        for block, targets in self._blocks.items():
            unclosed = False
            for index in self._mentions(block.words, kernel_names(block, self.dialect)):
                position, name = block.positions[index], block.words[index]
                if (
                    position in self._seen
                    or (file := self.positions.file(position)) not in given
                    or outline(block).by_name.get(name)
                ):
                    continue
                try:
                    block.past_angles(index + 1, block.size)
                except Malformed:
                    unclosed = True
                    self._fail(
                        InputError(
                            f"the arguments of {name} never close; is the file cut off?",
                            file.path,
                            file.line(position),
                        ),
                        file,
                    )
                else:
                    message = f"This use of {name} stands where this reader does not follow."
                    self._unknown(position, name, message, _NOTHING if position in discarded else targets)
            broken = (
                block.unbalanced
                if outline(block).broken is None or ";" not in block.names
                else outline(block).broken
            )
            if (
                broken is not None
                and not unclosed
                and self._mentions(block.words, kernel_names(block, self.dialect))
            ):
                path, line = self.positions.place(block.positions[broken])
                self._fail(
                    InputError(
                        "this C++ does not parse; is a bracket left open, or the file cut off?", path, line
                    ),
                    self.positions.file(block.positions[broken]),
                )
        for file in given.intersection(self.reached_from):
            if not self.errors[file]:
                self._passed_over(file)

    def _mentions(self, words: list[str], names: Iterable[str]) -> list[int]:
        kernels = {each for each in names if self.dialect.kind(each) == "kernel"}
        return (
            [index for index, word in enumerate(words[:-1]) if word in kernels and words[index + 1] == "<"]
            if kernels
            else []
        )

    def _passed_over(self, file: File) -> None:
        """The kernels in text that no pass compiled, and the includes that were not found within a list."""
        coverage, assumed_until = self.preprocessor.coverage, 0
        for index, piece in enumerate(file.pieces):
            if isinstance(piece, Directive):
                if (
                    piece in coverage.assumed_off
                    and piece not in coverage.off
                    and piece not in coverage.taken
                ):
                    assumed_until = max(assumed_until, piece.following)
                if piece in coverage.lost and self._lines.get(file):
                    self._unknown(
                        piece.position,
                        "#include",
                        f"{piece.text} was not found, and may hold kernels.",
                        self.dialect.targets,
                    )
            elif isinstance(piece, Run) and piece not in coverage.active:
                words, positions = piece.tokens
                for at in self._mentions(words, piece.names):
                    targets = self._build.targets(file.path) if index < assumed_until else _NOTHING
                    self._unknown(
                        positions[at],
                        words[at],
                        "It is under an #if that this reader cannot make true.",
                        targets,
                    )

    def entries(self, file: File) -> Iterator[Entry]:
        for _, line in sorted(self._lines.get(file, {}).items()):
            yield from line.entries(self._any_registered)
        yield from self.errors.get(file, ())
