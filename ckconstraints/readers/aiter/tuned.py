"""aiter's tuned lists: each kernel of a row is judged on that row's problem."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ...entries import Case, Entry, InstanceEntry, NotAList, Remark, UnmodelledEntry
from ...errors import InputError
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...terms import Effect
from ..table import Header, find_header, read_rows
from .checkout import Checkout
from .families import FORMAT, Config, Family, pairs, rows, word
from .names import back_end, is_cut_off, parse_name, unknown

Cells = dict[str, str]


class _Kernel(NamedTuple):
    """What the rows with one name, target and type share. `ids` are the name's ids in the checkout, if one is there."""

    family: Family
    config: Config
    given: Config
    sizes: list[tuple[str, str]]
    """Columns, and the wrapper's parameters for them."""
    ids: list[str] | None
    cases: list[Case]


def read_tuned(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    operation, header = _header(text, path, catalog)
    reader = _Rows(operation, path, catalog)
    last = text.count("\n") + 1
    for row in read_rows(text, path, header._replace(optional="_tag")):
        if isinstance(row, InputError):
            yield row
            continue
        line, cells = row
        for stage, column in enumerate(reader.kernels, 1):
            try:
                if entry := reader.entry(cells, column, stage, line):
                    name = cells.get(column, "")
                    if (
                        line == last
                        and isinstance(entry, UnmodelledEntry)
                        and not entry.back_end
                        and is_cut_off(name, catalog)
                    ):
                        raise InputError("the file ends within this row's kernel name; is it cut off?")
                    entry.path, entry.line = path, line
                    yield entry
            except InputError as error:
                yield error.at(path, line)


def _header(text: str, path: str, catalog: Catalog) -> tuple[str, Header]:
    """A header that lacks one size is still ours, so that the file is refused and not passed over."""
    for (operation,), kind in rows(catalog, "lists").items():
        sizes, kernel = str(kind["sizes"]).split(), str(kind["kernels"]).split()[0]
        if header := find_header(text, {*sizes, kernel}.issubset):
            return str(operation), header
        for size in sizes:
            if header := find_header(text, ({*sizes, kernel} - {size}).issubset):
                raise InputError(f"this tuned list lacks the column {size}", path, header.line)
    raise NotAList("a tuned list needs a header row that names a problem's sizes and a kernelName", path, 1)


class _Rows:
    def __init__(self, operation: str, path: str, catalog: Catalog) -> None:
        self.catalog, self.checkout = catalog, Checkout(path, catalog)
        kind = rows(catalog, "lists")[operation,]
        self.kernels, self.sizes = str(kind["kernels"]).split(), str(kind["sizes"]).split()
        self.columns = {
            str(column): str(row["tuned"])
            for (name, column), row in rows(catalog, "columns").items()
            if name == operation and row["tuned"] != "none"
        }
        self.by_file = {
            str(name): pairs(row["fixed"])
            for (name, part), row in rows(catalog, "list_files").items()
            if str(part) in Path(path).name.lower()
        }
        self._known: dict[tuple[object, ...], _Kernel | UnmodelledEntry] = {}
        self._first_names: dict[tuple[object, ...], tuple[str, int]] = {}

    def entry(
        self, cells: Cells, column: str, stage: int, line: int
    ) -> InstanceEntry | UnmodelledEntry | None:
        name, get = cells.get(column, ""), cells.get
        if stage > 1 and name.lower() in ("", "null") and get("run_1stage") not in ("0", "0.0"):
            return None
        key = (name, stage, get("gfx"), get("cu_num"), get("libtype"), get("q_dtype_w"))
        if not (kernel := self._known.get(key)):
            kernel = self._known[key] = self._kernel("" if name.lower() == "null" else name, stage, cells)
        if isinstance(kernel, UnmodelledEntry):
            return UnmodelledEntry(
                kernel.reason, template=kernel.template, targets=kernel.targets, back_end=kernel.back_end
            )
        wrapper = kernel.family
        sizes = {name: cells[each] for each, name in kernel.sizes if cells[each] or each in self.sizes}
        sized, remarks = wrapper.sized(kernel.given | wrapper.form.read(sizes))
        entry = wrapper.entry(kernel.config | sized, kernel.given)
        if advice := self._id_advice(kernel, name, get("kernelid", "").removesuffix(".0"), line):
            remarks.append(Remark("kernel-id-mismatch", Effect.ADVICE, advice, _ID_HELP))
        entry.identity, entry.remarks, entry.cases = (), remarks, kernel.cases
        return entry

    def _kernel(self, text: str, stage: int, cells: Cells) -> _Kernel | UnmodelledEntry:
        name = parse_name(text, self.catalog)
        if not name and (other := back_end(text, cells.get("libtype", ""), self.catalog)):
            return UnmodelledEntry(f"This kernel is not CK's: its back end is {other}.", back_end=other)
        arch = self._target(cells)
        config: Config | UnmodelledEntry = unknown(text)
        if name:
            wrapper, named = name.family, self.checkout.named(name, arch) if "kernelid" in cells else None
            fields: dict[str, object] = {"arch": arch, "stage": stage} | self.by_file.get(wrapper.name, {})
            sizes = [(each, meaning) for each, meaning in self.columns.items() if each in cells]
            for each, meaning in sizes:
                if meaning not in wrapper.form.problem and cells[each]:
                    fields[meaning] = word(cells[each], self.catalog)
            if named and len({str(each.fields) for each in named}) == 1:
                fields |= named[0].fields
            fields |= name.fields | ({"column_stage": stage} if self.kernels[1:] else {})
            if not isinstance(config := wrapper.config(fields), UnmodelledEntry):
                sizes = [pair for pair in sizes if pair[1] in wrapper.form.problem]
                ids = None if named is None else [each.key for each in named]
                return _Kernel(wrapper, config, wrapper.given(fields), sizes, ids, wrapper.cases(config))
        assert isinstance(config, UnmodelledEntry)
        config.targets = frozenset([str(arch)]) if arch else None
        return config

    def _target(self, cells: Cells) -> Value | None:
        units = cells.get("cu_num", "").removesuffix(".0")
        device = rows(self.catalog, "compute_units").get((int(units),)) if units.isdecimal() else None
        named = cells.get("gfx") or (device["arch"] if device else None)
        return self.catalog.fragment(FORMAT).read({"arch": named}).get("arch")

    def _id_advice(self, kernel: _Kernel, name: str, stated: str, line: int) -> str | None:
        if not stated or (kernel.ids and stated in kernel.ids):
            return None
        if kernel.ids:
            return f"kernelId is {stated}, but in this checkout's table the named kernel is {kernel.ids[0]}."
        if kernel.ids is not None:
            return f"kernelId is {stated}, but this checkout's table has no kernel of this name."
        key = (kernel.family.name, kernel.config.get("arch"), stated)
        other, first = self._first_names.setdefault(key, (name, line))
        return None if other == name else f"On line {first}, kernelId {stated} is another kernel."


_ID_HELP = "The name was judged. Tune the row again, or correct its id."
