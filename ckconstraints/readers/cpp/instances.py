"""The instances of a set of C++ files. They are read together, since one file instantiates another's lists.

Every use of a kernel template is judged, counted as unknown, refused, or known to be built for no target.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from operator import itemgetter

from ...engines.compiled.diagram import Progress, silent
from ...entries import Entry, InstanceEntry, Remark
from ...errors import InputError
from ...model.catalog import Catalog
from ...terms import Effect
from .arguments import Arguments
from .binder import ARGUMENTS_RULE
from .blocks import Block, Malformed
from .cmake import Build
from .compile import Compiler, kernel_uses, uses_among
from .configs import unused_configs
from .declarations import Declaration, outline
from .dialect import Dialect
from .evaluate import Use, name_index
from .expressions import Node
from .headers import Headers
from .includes import Files, closure, header_name
from .library import Libraries
from .lines import Instantiation, Kernel, Known, Line
from .listing import Passage
from .naming import note_misnamed
from .origins import Hop
from .passages import caller_writes, of_node, of_struct, of_tile, wealth
from .registry import Registry
from .scopes import Entity, Scope, Site
from .tile import TileKernels
from .tokens import Directive, File, Run
from .units import Preprocessor
from .values import spelled

_SOURCES = (".cpp", ".cc", ".cxx", ".c++", ".hip", ".cu", ".in")
_NAME = re.compile(r"[A-Z]\w{5,}")
_NOTHING: frozenset[str] = frozenset()


@lru_cache(maxsize=1024)
def _joined(*targets: frozenset[str]) -> frozenset[str]:
    """Kernels share their sets of targets, which would take a fifth of the memory."""
    return _NOTHING.union(*targets)


def _included_names(file: File) -> set[str]:
    return {header_name(each).rpartition("/")[2] for each in file.includes}


class Project:
    def __init__(self, catalog: Catalog, read: Callable[[str], str]) -> None:
        self.catalog = catalog
        self.dialect = Dialect(catalog)
        self.files = Files(self.dialect, read)
        self.positions = self.files.positions
        self.preprocessor = Preprocessor(self.files, self.dialect)
        self.headers = cache(self.files.headers)
        self.names_kernel = cache(self._names_kernel)
        self._included_names = cache(_included_names)
        self._first_kernel = cache(self._first_kernel_in)
        self._plain_names = [
            *self.dialect.marks,
            *(each for each in self.dialect.modelled if not _NAME.fullmatch(each)),
        ]
        self.errors: dict[File, list[InputError]] = defaultdict(list)
        self.reached_from: dict[File, File] = {}
        """For each file that has been compiled, the first unit's root."""
        self.callers: set[File] = set()
        """The files that instantiate a list."""
        self._build = Build(self.dialect)
        self._libraries = Libraries(catalog, self.files)
        self._arguments = Arguments(catalog, Headers(catalog.checkout.root) if catalog.checkout else None)
        self._lines: dict[File, dict[tuple[int, str], Line]] = defaultdict(dict)
        self._line_of: dict[Node, Line] = {}
        self._instantiated: set[int] = set()
        self._seen: set[int] = set()
        self._discarded: set[tuple[Block, int, int]] = set()
        self._blocks: dict[Block, frozenset[str]] = defaultdict(frozenset)
        self._any_registered = False
        self._registry = Registry(catalog)
        self._tiles = TileKernels(catalog)
        self._passage = cache(partial(of_node, positions=self.positions))
        self._caller_writes = cache(caller_writes)
        self._configs: set[int] = set()
        """The positions of the structs that configure a kernel."""
        self._tried: set[tuple[Declaration, frozenset[str]]] = set()

    def _first_kernel_in(self, file: File) -> str:
        return next(filter(self.dialect.kind, map(itemgetter(0), _NAME.finditer(file.text))), "")

    def model_in(self, file: File) -> str:
        """That of the first kernel that the file names, if it is modelled."""
        return self.dialect.modelled.get(self._first_kernel(file), "")

    def _names_kernel(self, file: File) -> bool:
        return (
            bool(self._first_kernel(file))
            or not all(map(header_name, file.includes))
            or any(name in file.text for name in self._plain_names)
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
        for compiler, _, _ in compilers:
            self._unused_configs(compiler, own)
        self._conserve(own)
        self._blocks.clear()
        self._discarded.clear()

    def _fail(self, error: InputError, root: File) -> None:
        file = next((each for each in closure([root], self.headers) if each.path == error.path), root)
        if str(error) not in map(str, self.errors[file]):
            self.errors[file].append(error)
        self.reached_from.setdefault(file, root)

    def _compile(self, root: File, reached: list[File]) -> list[tuple[Compiler, File, frozenset[str]]]:
        includes, found = _NOTHING.union(*map(self._included_names, reached)), []
        built = self._build.targets(root.path)
        for unit in self.preprocessor.units(root, built or self.dialect.targets):
            unit.targets = _joined(unit.targets & built)
            for block in unit.blocks:
                self._blocks[block] = _joined(self._blocks[block], unit.targets)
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
        notes, built = compiler.notes(), compiler.unit.targets
        chains: dict[object, tuple[Instantiation, Site | None, str]] = {}
        mentions = cache(lambda name: sum(name in each.names for each in compiler.declarations))
        for error in compiler.errors:
            self._fail(error, root)
        for use in notes.uses:
            (node, scope, _), targets = use.site, built
            if (way := (id(scope.site), scope.owner, scope.declaration)) not in chains:
                chains[way] = self._chain(scope)
            instantiation, richest, listed = chains[way]
            if self.dialect.is_tile_kernel(use.name):
                reading, hops = self._tiles.read(compiler.evaluator, use)
                line, named = self._tile_line(use, hops)
                targets &= named
                kind = reading.template.model.kind if reading.template else []
                words = [str(value) for each in kind if (value := reading.configs[0].get(each))]
                instantiation = instantiation._replace(via=" ".join(words), sites=())
            else:
                line = self._line_of.get(node) or self._own_line(use)
                reading = self._arguments.read(use, includes)
                if richest and self._caller_writes(richest.node, node, reading.template):
                    line = self._line(
                        self._passage(richest.node), use.name, richest.scope.declaration.position
                    )
                    line.function = richest.scope.declaration.name
            if reading.problem:
                message = reading.problem.message
                via = (
                    f"In {instantiation.via}: "
                    if instantiation.via and reading.problem.rule != "unmodelled-entry"
                    else ""
                )
                line.note(reading.problem._replace(message=via + message), targets)
                line.serves += [self._registry.service(use, container) for _, container in use.added]
                line.listed |= bool(listed)
                self._any_registered |= bool(use.added)
                continue
            if not (kernel := line.kernels.get(key := (id(reading), instantiation.via))):
                kernel = line.kernels[key] = Kernel(
                    reading, instantiation, compiler.evaluator, use, targets, unused
                )
                kernel.listed = listed
                kernel.doubt = partial(str, scope.doubt) if scope.doubt else None
                if unused and scope.declaration.kind == "alias" and not scope.doubt:
                    kernel.doubt = partial(
                        self._libraries.why_dead, scope.declaration.name, line.passage.file.path
                    )
            kernel.targets = _joined(kernel.targets, targets)
            if listed and not use.added and not unused:
                kernel.passed_on |= mentions(listed) > 1
            kernel.doubt = kernel.doubt if scope.doubt or unused else None
            for caller, container in use.added:
                self._any_registered = True
                if reading.template and (misfit := self._registry.mismatch(use, reading.template, container)):
                    kernel.remarks = (misfit,)
                offered = targets if caller.devices is None else targets & caller.devices
                kernel.registered = _joined(kernel.registered, offered)
        for site, message in notes.misfits:
            self._line(self._passage(site.node), site.node.parts[1]).note(
                Remark(ARGUMENTS_RULE, Effect.COMPILE_ERROR, message), built
            )
        for position, name, reason in notes.lost:
            self._unknown(
                position, name, f"{name} leads to a kernel that cannot be resolved: {reason}", built
            )
        self._discarded |= notes.discarded

    def _chain(self, scope: Scope) -> tuple[Instantiation, Site | None, str]:
        """How the scope was reached, the site on the way that spells out the most, and the list on the way."""
        sites = scope.sites()
        around = [each.declaration for each in (scope, *(site.scope for site in sites))]
        listed = next((each.name for each in around if each.kind == "alias" and "tuple" in each.names), "")
        if not sites:
            return Instantiation(), None, listed
        passages = tuple(self._passage(each.node) for each in sites)
        self.callers.update(each.file for each in passages)
        via = f"{sites[0].node.parts[1]}<{', '.join(map(spelled, sites[0].arguments))}>"
        places = tuple((file.path, file.line(file.base + start)) for file, start, _ in passages)
        return Instantiation(via, passages, places), max(sites, key=lambda each: wealth(each.node)), listed

    def _tile_line(self, use: Use, hops: list[Hop]) -> tuple[Line, frozenset[str]]:
        """And the targets that its struct is for."""
        self._seen.add(use.site.node.block.positions[name_index(use.site.node)])
        passage, owner = of_tile(use, hops, self.positions)
        if isinstance(owner, Entity):
            self._configs.add(owner.declaration.position)
        line = self._line(passage, use.name, isinstance(owner, Site) and owner.scope.declaration.position)
        return line, self.dialect.by_struct_name(getattr(owner, "name", "")) or self.dialect.targets

    def _unused_configs(self, compiler: Compiler, given: set[File]) -> None:
        def wanted(struct: Declaration, targets: frozenset[str]) -> bool:
            new = (struct, targets) not in self._tried and struct.position not in self._configs
            self._tried.add((struct, targets))
            return new and self.positions.file(struct.position) in given

        for struct, targets, reading, use in unused_configs(compiler, self.dialect, self.catalog, wanted):
            line = self._line(of_struct(struct, self.positions), struct.name)
            if reading.problem:
                line.note(reading.problem, targets)
            else:
                line.kernels[id(reading), ""] = Kernel(
                    reading, Instantiation(), compiler.evaluator, use, targets, False
                )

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
            block.positions[index]
            for block, start, end in self._discarded
            for index in kernel_uses(block, self.dialect)
            if start <= index < end
        }
        for block, targets in self._blocks.items():
            unclosed = False
            for index in kernel_uses(block, self.dialect):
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
            if broken is not None and not unclosed and kernel_uses(block, self.dialect):
                path, line = self.positions.place(block.positions[broken])
                self._fail(
                    InputError(
                        "this C++ does not parse; is a bracket left open, or the file cut off?", path, line
                    ),
                    self.positions.file(block.positions[broken]),
                )
        for file in given:
            if file in self.reached_from and not self.errors.get(file):
                self._passed_over(file)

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
                for at in uses_among(words, piece.names, self.dialect):
                    targets = self._build.targets(file.path) if index < assumed_until else _NOTHING
                    self._unknown(
                        positions[at],
                        words[at],
                        "It is under an #if that this reader cannot make true.",
                        targets,
                    )

    def with_entries(self) -> list[File]:
        return list(dict.fromkeys([*self._lines, *filter(self.errors.get, self.errors)]))

    def entries(self, file: File) -> Iterator[Entry]:
        """Each is given once."""
        lines = self._lines.pop(file, {})
        note_misnamed(lines.values(), file.path, self.dialect.form)
        in_library = lines and self._libraries.library_of(file.path)
        known: Known = {}
        for _, line in sorted(lines.items()):
            for entry in line.entries(self._any_registered, known):
                if in_library and isinstance(entry, InstanceEntry):
                    entry.home = self.dialect.home(entry.model.name)
                yield entry
        yield from self.errors.pop(file, ())
