"""aiter's kernelInstance tables, parsed and never imported, and its tuned CSVs."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..engines.compiled import checker
from ..entries import Case, Entry, InstanceEntry, NotAList, Spans, Text, UnmodelledEntry
from ..errors import InputError, quoted
from ..expr.nodes import Value
from ..model.catalog import Catalog
from ..model.model import parse_pairs
from .fields import Fields
from .table import Header, find_header, read_rows

FORMAT = "formats/aiter"
_CLASS = re.compile(r"\w*kernelInstance\w*", re.IGNORECASE)


def _entry(catalog: Catalog, folder: str, fields: dict[str, object]) -> InstanceEntry:
    form, model = catalog.fragment(FORMAT), catalog.shipped("xdl_gemm")
    row = form.tables["folders"].rows[folder,]
    fields = parse_pairs(str(row["fixed"]).split()) | fields
    known = checker.run(
        form, form.read({name: fields[name] for name in fields if name in form.parameters})
    ).known()
    given = {name: known.get(name) for name in form.derived} | fields
    config = model.read({name: value for name, value in given.items() if name in model.parameters})
    dtypes = [] if "dtype" in config else str(row["dtypes"]).split()
    return InstanceEntry(model, config, cases=[Case({"dtype": each}) for each in dtypes])


def read_tables(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """The order of the fields is that of the file's own class. A dict named `..._942` is for that target."""
    if not re.search(rf"^class {_CLASS.pattern}", text, re.IGNORECASE | re.MULTILINE):
        raise NotAList("this Python file defines no kernelInstance class", path, 1)
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise InputError(
            f"not valid Python: {getattr(error, 'msg', 'it is nested too deeply')}",
            path,
            getattr(error, "lineno", 1),
        ) from None
    classes = {
        node.name: [ast.unparse(each.target).lower() for each in node.body if isinstance(each, ast.AnnAssign)]
        for node in module.body
        if isinstance(node, ast.ClassDef) and _CLASS.fullmatch(node.name)
    }
    form, folder, lines = catalog.fragment(FORMAT), _folder(path, catalog), Text(text)
    meanings = {key[0]: str(row["parameter"]) for key, row in form.tables["fields"].rows.items()}
    inputs = [form.inputs(each.expr) for each in form.derived.values()]
    feeding = {
        name for each in inputs if each.isdisjoint(catalog.shipped("xdl_gemm").problem) for name in each
    }
    for statement in module.body:
        if not isinstance(statement, ast.Assign | ast.AnnAssign) or not isinstance(statement.value, ast.Dict):
            continue
        name = ast.unparse(statement.targets[0] if isinstance(statement, ast.Assign) else statement.target)
        targets = _targets(name, catalog)
        for call in statement.value.values:
            if not (
                isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and call.func.id in classes
            ):
                continue
            if folder is None:
                where = Path(path).resolve().parent.name
                yield UnmodelledEntry(
                    f"aiter's kernels in {where} are not modelled.",
                    path,
                    call.lineno,
                    f"aiter {where}",
                    targets,
                )
                continue
            try:
                order = classes[call.func.id]
                given = dict(zip(order, call.args, strict=False)) | {
                    str(each.arg).lower(): each.value for each in call.keywords
                }
                if len(call.args) > len(order):
                    raise InputError(f"{call.func.id} has {len(order)} fields, not {len(call.args)}")
                if strange := [
                    key for key, node in given.items() if key not in meanings or _literal(node) is None
                ]:
                    reason = f"The field {strange[0]} is not a known one with a literal value."
                    yield UnmodelledEntry(
                        reason, path, call.lineno, f"aiter {folder}", targets, "unresolved-argument"
                    )
                    continue
                entry = _entry(
                    catalog, folder, {meanings[key]: _literal(node) for key, node in given.items()}
                )
                entry.cases = [case._replace(targets=targets) for case in entry.cases]
                entry.path, entry.line, entry.last_line = path, call.lineno, call.end_lineno
                entry.identity = (name, *entry.config.items())
                nodes = {meanings[key]: node for key, node in given.items()}
                # A value that the format derives others from cannot change alone.
                free = nodes.keys() & entry.config.keys() - feeding
                entry.written = Fields(text, partial(_spans, lines, nodes), free)
                yield entry
            except InputError as error:
                yield error.at(path, call.lineno)


def _spans(text: Text, nodes: dict[str, ast.expr]) -> Spans:
    def offset(line: int, column: int) -> int:
        return text.start(line) + len(text.line(line).encode()[:column].decode())

    found = {}
    for name, node in nodes.items():
        quote = isinstance(node, ast.Constant) and isinstance(node.value, str)
        end = offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        found[name] = [(offset(node.lineno, node.col_offset) + quote, end - quote)]
    return found


def _folder(path: str, catalog: Catalog) -> str | None:
    """By the folder, or for a file that was moved, by its name: ck_X holds X_common.py."""
    file = Path(path).resolve()
    names = (file.parent.name, "ck_" + file.stem.removesuffix("_common"))
    return next((name for name in names if (name,) in catalog.fragment(FORMAT).tables["folders"].rows), None)


def _targets(name: str, catalog: Catalog) -> frozenset[str] | None:
    if not (match := re.search(r"_(?:gfx)?(9\d[\dax]|1\d\d[\dx])$", name)):
        return None
    legal = catalog.shipped("xdl_gemm").parameters["arch"].legal
    return frozenset(
        str(each) for each in legal if re.fullmatch("gfx" + match[1].replace("x", "."), str(each))
    )


def _literal(node: ast.expr) -> str | None:
    items = node.elts if isinstance(node, ast.List | ast.Tuple) else [node]
    values = [str(each.value) for each in items if isinstance(each, ast.Constant)]
    return "x".join(values) if len(values) == len(items) else None


def tuned_header(text: str) -> Header | None:
    return find_header(text, lambda cells: {"m", "n", "k", "kernelname"} <= cells)


def read_tuned(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    """Each row is judged with its own problem. Rows whose library and name are not CK's are skipped."""
    if not (header := tuned_header(text)):
        raise NotAList("no header row with M, N, K and kernelName", path, 1)
    found = skipped = False
    last = text.count("\n") + 1
    prefixes = tuple(f"{name}_" for (name,) in catalog.fragment(FORMAT).tables["names"].rows)
    for row in read_rows(text, path, header):
        if isinstance(row, InputError):
            yield row
        elif row[1].get("libtype", "").lower() not in ("", "ck", "cktile") and not row[1][
            "kernelname"
        ].lower().startswith(prefixes):
            skipped = True
        else:
            found = True
            try:
                entry, name = _tuned(row[1], catalog), row[1]["kernelname"].lower()
                if (
                    isinstance(entry, UnmodelledEntry)
                    and row[0] == last
                    and any(each.startswith(name.rstrip("0123456789x")) for each in prefixes)
                ):
                    raise InputError("the file ends within this row's kernel name; is it cut off?")
                entry.path, entry.line = path, row[0]
                yield entry
            except InputError as error:
                yield error.at(path, row[0])
    if skipped and not found:
        raise NotAList("this tuned list holds no kernel of CK", path, 1)


def _tuned(cells: dict[str, str], catalog: Catalog) -> InstanceEntry | UnmodelledEntry:
    form, name = catalog.fragment(FORMAT), cells["kernelname"].lower()
    arch: Value | None = catalog.shipped("xdl_gemm").read({"arch": cells.get("gfx") or None}).get("arch")
    prefix, rest = re.split(r"_(?=\d+x\d)|$", name, maxsplit=1)
    if not (row := form.tables["names"].rows.get((prefix,))):
        reason = f"The kernel name {quoted(prefix)} is not modelled, or does not hold the whole instance."
        return UnmodelledEntry(
            reason, template=f"aiter {prefix[:60]}", targets=frozenset([str(arch)]) if arch else None
        )
    groups, values = str(row["groups"]).split(), rest.split("_")
    if len(groups) != len(values):
        raise InputError(f"{quoted(name)} has {len(values)} groups after {prefix}, not {len(groups)}")
    fields: dict[str, object] = {"arch": arch, **{size: cells[size] for size in "mnk"}}
    for group, value in zip(groups, values, strict=True):
        fields |= dict(zip(group.split(","), value.split("x") if "," in group else [value], strict=False))
    if not re.fullmatch(r"[0-9](\.0)?", split := cells.get("splitk") or "0"):
        raise InputError(f"splitK is the logarithm of k_batch, so it cannot be {quoted(split)}")
    fields["k_batch"] = 1 << int(split[0])
    if stated := cells.get("q_dtype_w", "").lower():
        fields["dtype"] = form.tables["torch_types"].rows.get((stated,), {"dtype": stated})["dtype"]
    entry = _entry(catalog, str(row["folder"]), fields)
    entry.identity = ()
    return entry
