"""What models/formats/ says of CK's C++ and its build, so that CK's own headers need not be read."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...model.catalog import Catalog
from .templates import FORMAT

FEWEST_NUMBERS = 4


class BuildMacro(NamedTuple):
    """It is 1 on `targets`. On the `others` it is `otherwise`, or not defined."""

    targets: frozenset[str]
    others: frozenset[str]
    otherwise: int | None


class Dialect:
    def __init__(self, catalog: Catalog) -> None:
        self.form = catalog.fragment(FORMAT)
        self._isa = {str(name): str(row["isa"]) for (name,), row in self.form.tables["targets"].rows.items()}
        self.targets = frozenset(self._isa)
        self.declarations = self._column("declarations", "text")
        self.modelled = {
            name.partition("/")[0]: model for name, model in self._column("templates", "model").items()
        }
        self.types = {name: str(value) for name, value in self.form.parameters["dtype"].spellings.items()}
        self.sizes = {name: int(size) for name, size in self._column("types", "bytes").items()}
        self._roles = self._column("names", "role")
        self.device_query = self._pattern("device query")
        self.kind = cache(self._kind)
        self.macro = cache(self._macro)
        self.matching = cache(self._matching)
        self.home = cache(self._home)
        self._limits = cache(self._limits_of)
        self.registers = cache(re.compile(self._pattern("registration")).fullmatch)
        self.is_tile_kernel = cache(re.compile(self._pattern("tile kernel")).fullmatch)
        self.marks = {str(key[1]).split()[0] for key in self.form.tables["structs"].rows}
        """A struct with one of these members may be a config."""
        self.is_unread = re.compile(self._pattern("unread header")).match
        kernels = "|".join(map(self._pattern, ("kernel", "maybe", "tile kernel")))
        self._is_candidate = re.compile(kernels).fullmatch

    def _column(self, table: str, column: str) -> dict[str, str]:
        return {str(key[0]): str(row[column]) for key, row in self.form.tables[table].rows.items()}

    def _pattern(self, role: str) -> str:
        return "|".join(pattern for pattern, each in self._roles.items() if each == role)

    def _matching(self, isa: str) -> frozenset[str]:
        return frozenset(name for name, each in self._isa.items() if re.fullmatch(isa, each))

    def _macro(self, name: str) -> BuildMacro | None:
        if row := self.form.tables["macros"].rows.get((name,)):
            targets = self.matching(str(row["targets"]))
        elif match := re.fullmatch(r"__(gfx\w+)__", name):
            targets = frozenset(each for each in self.targets if each.replace("-", "_").startswith(match[1]))
        else:
            return None
        return BuildMacro(targets, self.targets - targets, 0 if row and row["always_defined"] else None)

    def _kind(self, name: str) -> str:
        """`kernel`, `maybe`, or nothing."""
        if name in self.modelled:
            return "kernel"
        roles = (role for pattern, role in self._roles.items() if re.fullmatch(pattern, name))
        role = next(roles, "") if self._is_candidate(name) else ""
        role = role.removeprefix("tile ")
        return role if role in ("kernel", "maybe") else ""

    def kernels_among(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(filter(self.kind, names))

    def is_kernel(self, name: str, arguments: tuple[object, ...], declared: bool) -> bool:
        """A class that the files declare is a wrapper, unless it has a modelled kernel's name."""
        if declared or not (kind := self.kind(name)):
            return name in self.modelled
        return kind == "kernel" or sum(isinstance(each, int) for each in arguments) >= FEWEST_NUMBERS

    def by_struct_name(self, name: str, alone: bool = False) -> frozenset[str] | None:
        """The targets that a config struct is named for, if any. With `alone`, only if no other struct is for them."""
        for (pattern,), row in self.form.tables["struct_names"].rows.items():
            if re.search(str(pattern), name) and (row["alone"] or not alone):
                return self.matching(str(row["targets"]))
        return None

    def _home(self, model: str) -> str:
        """The target that the library's kernels of a model are written for."""
        homes = self._column("home_targets", "target")
        return next(target for pattern, target in homes.items() if re.fullmatch(pattern, model))

    def by_name(self, name: str, command: str) -> frozenset[str]:
        """The targets for which a CMake command builds a source file of this name."""
        return self.targets.intersection(
            *[each for pattern, each in self._limits(command) if pattern.search(name)]
        )

    def _limits_of(self, command: str) -> list[tuple[re.Pattern[str], frozenset[str]]]:
        return [
            (re.compile(str(pattern)), self.matching(str(row["targets"])))
            for (commands, pattern), row in self.form.tables["file_names"].rows.items()
            if re.fullmatch(str(commands), command)
        ]
