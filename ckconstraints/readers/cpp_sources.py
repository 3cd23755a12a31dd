"""The C++ files of a run. They are parsed together beforehand, since they instantiate one another's lists."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..engines.compiled.diagram import Progress, silent
from ..entries import Entry, NotAList
from ..errors import InputError
from ..model.catalog import Catalog
from ..model.document import read_text
from .cpp.includes import Includes
from .cpp.instances import Project


class CppSources:
    def __init__(self, catalog: Catalog) -> None:
        self._project = Project(catalog)
        self._failed: dict[Path, InputError] = {}

    def prepare(self, files: list[Path], progress: Progress = silent) -> None:
        for index, file in enumerate(files):
            progress("parsing", index / len(files))
            try:
                if str(file) not in self._project.sources:
                    self._project.add(read_text(file), str(file))
            except InputError as error:
                self._failed[file] = error

    def prepare_changed(self, files: list[Path], changed: Sequence[Path], progress: Progress) -> set[Path]:
        """The files to judge. A list gets the verdicts that it would get in a run on all of `files`."""
        wanted = set(map(os.path.abspath, changed))
        sources = [file for file in files if os.path.abspath(file) in wanted]
        includes = Includes(files)
        self.prepare(reached := includes.included(sources), progress)
        lists = [file for file in reached if self._project.lists_instances(str(file))]
        self.prepare(includes.included(includes.including(lists)), progress)
        return {*sources, *lists}

    def read(self, path: Path, texts: dict[str, str]) -> Iterator[Entry]:
        """The entries of one prepared file. Its text goes into `texts`."""
        if path in self._failed:
            raise self._failed[path]
        texts[str(path)] = self._project.sources[str(path)].original
        empty = True
        for entry in self._project.entries(str(path)):
            empty = False
            yield entry
        if empty:
            raise NotAList("this file holds no instance of classic CK", str(path), 1)
