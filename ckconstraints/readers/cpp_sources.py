"""The C++ files of a run. They are compiled together beforehand, since they instantiate one another's lists."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from ..engines.compiled.diagram import Progress, silent
from ..entries import Entry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog
from .cpp.includes import closure
from .cpp.instances import Project
from .cpp.tokens import File
from .source import read_list


class CppSources:
    """A header that was not given is judged with the first file that includes it, unless it is `excluded`."""

    def __init__(self, catalog: Catalog, excluded: Callable[[str], bool]) -> None:
        self._project = Project(catalog, lambda path: read_list(Path(path)))
        self._excluded = excluded
        self._given: dict[Path, File | InputError] = {}
        self._brought: dict[File, list[File]] = defaultdict(list)

    def _open(self, paths: list[Path]) -> list[File]:
        new = [path for path in paths if path not in self._given]
        for path in new:
            self._project.files.give(str(path))
        for path in new:
            try:
                self._given[path] = self._project.files.file(str(path))
            except InputError as error:
                self._given[path] = error
        return [file for file in map(self._given.get, paths) if isinstance(file, File)]

    def _compile(self, files: list[File], progress: Progress) -> None:
        before, own = len(self._project.reached_from), set(files)
        self._project.compile(files, progress)
        for file, root in islice(self._project.reached_from.items(), before, None):
            if not file.given and not self._excluded(file.path):
                self._brought[root].append(file)
        for file in self._project.with_entries():
            if file.given and file not in own:  # it writes numbers for a list of this group
                self._brought[files[0]].append(file)

    def prepare(self, paths: list[Path], progress: Progress = silent) -> None:
        self._compile(self._open(paths), progress)

    def families(self, paths: list[Path]) -> list[list[list[Path]]]:
        """Groups that can be prepared and judged apart, by their model, the largest first.

        A list and all that includes it are one group.
        """
        project, files = self._project, self._open(paths)
        reached, includers = closure(files, project.headers), defaultdict(list)
        for file in reached:
            for header in project.headers(file):
                includers[header].append(file)
        leading = set(closure(filter(project.names_kernel, reached), includers.__getitem__))

        # A header beside its includer may instantiate a list, though it includes none.
        leading |= {
            header for file in leading for header in project.headers(file) if header.folder == file.folder
        }

        def tied(file: File) -> list[File]:
            return [*leading.intersection(project.headers(file)), *includers[file]] if file in leading else []

        groups, home, work = list[tuple[int, str, list[Path]]](), dict[object, list[Path]](), Counter[str]()
        for path, given in self._given.items():
            if given not in home:
                group = closure([given], tied) if isinstance(given, File) else []
                model = next(filter(None, map(project.model_in, group)), "")
                groups.append((self._work(group, includers), model, []))
                work[model] += groups[-1][0]
                home |= dict.fromkeys([given, *group], groups[-1][2])
            home[given].append(path)
        groups.sort(key=lambda each: -each[0])
        return [[paths for _, own, paths in groups if own == model] for model, _ in work.most_common()]

    def _work(self, group: list[File], includers: dict[File, list[File]]) -> int:
        """A list is evaluated again for each file that includes it."""
        return sum(
            len(each.text) * (1 + len(includers[each])) for each in group if self._project.names_kernel(each)
        )

    def prepare_changed(self, paths: list[Path], changed: Sequence[Path], progress: Progress) -> set[Path]:
        """The files to judge: what includes a changed file, and the lists that those include.

        A list gets the verdicts that it would get in a run on all of `paths`.
        """
        project, wanted = self._project, set(map(os.path.abspath, changed))
        files, includers = self._open(paths), defaultdict(list)
        for file in closure(files, project.headers):
            for header in project.headers(file):
                includers[header].append(file)
        sources = [each for each in (*files, *includers) if os.path.abspath(each.path) in wanted]
        gone = {os.path.basename(each) for each in wanted if not os.path.exists(each)}
        sources += [
            file for file in files if any(name in each.text for each in file.directives for name in gone)
        ]
        touched = closure(sources, includers.__getitem__)
        lists = list(filter(project.names_kernel, closure(touched, project.headers)))
        needed = set(closure(closure([*touched, *lists], includers.__getitem__), project.headers))
        self._compile([file for file in files if file in needed], progress)
        judged = {*touched, *lists}
        return {path for path, file in self._given.items() if file in judged}

    def read(self, path: Path, texts: dict[str, str]) -> Iterator[Entry]:
        """The entries of one prepared file. Its text goes into `texts`."""
        if isinstance(root := self._given[path], InputError):
            raise root
        empty = root not in self._project.callers
        texts[root.path] = root.original
        for file in [root, *self._brought.pop(root, ())]:
            for entry in self._project.entries(file):
                empty, texts[file.path] = False, file.original
                yield entry
        if empty:
            raise NotAList("this file holds no kernel of CK", str(path), 1)
