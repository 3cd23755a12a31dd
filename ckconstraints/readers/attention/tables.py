"""The tile tables in codegen/ops/fmha_*.py. A row stands for every kernel that the generator makes of it."""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from ...engines.compiled import checker
from ...entries import Case, Entry, InstanceEntry, NotAList, Remark, Spans, Text, UnmodelledEntry
from ...errors import InputError
from ...expr.nodes import Value
from ...model.catalog import Catalog
from ...model.model import Model, parse_pairs
from ...terms import Effect
from ..aiter.python_tables import Module
from ..fields import Fields
from .generator import FORMAT, heirs, listed, rows, targets
from .guards import Guards


def _advice(rule: str, catalog: Catalog) -> Remark:
    row = rows(catalog, "advice")[rule,]
    return Remark(
        rule, Effect.ADVICE, str(row["message"]), str(row["help"]), (str(row["source"]),), ("read",)
    )


def read_tables(text: str, path: str, catalog: Catalog) -> Iterator[Entry]:
    table = _Table(text, path, catalog)
    calls = [
        each for each in table.module.nodes if isinstance(each, ast.Call) and _called(each) in table.models
    ]
    if not calls:
        raise NotAList("this file has no rows of an attention tile table", path, 1)
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        try:
            entry = table.entry(call)
            entry.path, entry.line = path, call.lineno
            yield entry
        except InputError as error:
            yield error.at(path, call.lineno)


def _called(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _own_target(call: ast.Call) -> str:
    """How the names of a row's targets start, if an argument such as GFX942_ARCH limits it to some."""
    names = [each.id for each in ast.walk(call) if isinstance(each, ast.Name)]
    return next((match[1].lower() for name in names if (match := re.fullmatch(r"(GFX\w+)_ARCH", name))), "")


def _field(name: str) -> str:
    return name.removeprefix("F_")


class _Table:
    def __init__(self, text: str, path: str, catalog: Catalog) -> None:
        self.text = Text(text)
        self.catalog = catalog
        self.module = Module(text, path)
        self.models: dict[str, str] = {}
        """The model of each class of rows."""
        for (model,), row in rows(catalog, "tile_classes").items():
            if not row["file"] or Path(path).stem == row["file"] or f"{model}_d{{" in text:
                self.models[str(row["name"])] = str(model)

    def entry(self, call: ast.Call) -> InstanceEntry | UnmodelledEntry:
        model, guards = self.catalog.shipped(self.models[_called(call)]), Guards(self.module, call)
        families = self._families(model, guards)
        built_for = frozenset(
            name
            for family in families
            for name in targets(family, self.catalog)
            if name.startswith(_own_target(call))
        )
        unmodelled = partial(UnmodelledEntry, template=_called(call), targets=built_for)
        if any(isinstance(each, ast.Starred) for each in call.args) or any(
            not each.arg for each in call.keywords
        ):
            return unmodelled("The row's values are unpacked from another value.")
        written = self._arguments(call, model)
        values = {name: self._number(node) for name, node in written.items()}
        if unsure := [name for name, value in values.items() if value is None]:
            return unmodelled(f"The row's {unsure[0]} is no plain number.")
        if "hdim" in model.parameters and (hdim := self._key(guards)) is not None:
            values["hdim"] = hdim
        entry = InstanceEntry(model, model.read(values), last_line=call.end_lineno)
        entry.written = Fields(self.text.whole, partial(self._spans, written))
        asked = self._asked(guards)
        if not asked:
            return unmodelled("The generator asks for no type that leads to this row.")
        entry.identity = (*entry.key(), built_for, str(asked))
        entry.cases = [
            Case(given | kernel, targets(family, self.catalog) & built_for)
            for family in families
            for given in asked
            for kernel in self._kernels(model, entry.config | given, family)
        ]
        if not entry.cases:
            first = next(values for name, values in rows(self.catalog, "row_kernels") if name == model.name)
            entry.cases = [Case(given | _read(model, first), built_for) for given in asked]
            entry.remarks = [_advice("fmha-row-filtered-out", self.catalog)]
        return entry

    def _families(self, model: Model, guards: Guards) -> list[str]:
        known = listed(self.catalog, "families")
        named = [match[0].lower() for each in guards.classes if (match := re.search(r"Gfx\w+$", each.name))]
        family = next(iter(named), str(rows(self.catalog, "tile_classes")[model.name,]["family"]))
        if family and family not in known:
            raise InputError(f"no targets are known for the factory of {family}; add them to {FORMAT}")
        return heirs(family, self.catalog) if family else known

    def _arguments(self, call: ast.Call, model: Model) -> dict[str, ast.expr]:
        """By the fields of the file's own class, if it has one. Those that are no parameter only steer the dispatcher."""
        name = _called(call)
        fields = str(rows(self.catalog, "tile_classes")[model.name,]["fields"]).split()
        needed = [each for each in fields if each not in model.defaults]
        for node in self.module.nodes:
            if isinstance(node, ast.ClassDef) and node.name == name:
                own = [each for each in node.body if isinstance(each, ast.AnnAssign)]
                fields = [_field(ast.unparse(each.target)) for each in own] or fields
                needed += [_field(ast.unparse(each.target)) for each in own if not each.value]
        given = dict(zip(fields, call.args, strict=False)) | {
            _field(str(each.arg)): each.value for each in call.keywords
        }
        if any(self._number(each) is not None for each in call.args[len(fields) :]):
            raise InputError(f"{name} has {len(fields)} fields, not {len(call.args)}")
        if lacking := [each for each in needed if each not in given]:
            raise InputError(f"this {name} has {len(given)} values, and lacks its {lacking[0]}")
        return {key: node for key, node in given.items() if key in model.parameters}

    def _number(self, node: ast.expr) -> int | None:
        node = self.module.constants.get(node.id, node) if isinstance(node, ast.Name) else node
        text = ast.unparse(node).strip("'") if isinstance(node, ast.Constant | ast.UnaryOp) else ""
        return int(text) if re.fullmatch(r"-?[0-9]{1,18}", text) else None

    def _key(self, guards: Guards) -> int | None:
        """The head size that a row is filed under: `(128, 128): [ROW]`, `"128": ROW` or `result[128].append(ROW)`."""
        for child, parent in zip(guards.ancestors, guards.ancestors[1:], strict=False):
            match parent:
                case ast.Dict(keys=keys, values=values) if child in values:
                    key = keys[values.index(child)]
                case (
                    ast.Assign(targets=[ast.Subscript(slice=key)])
                    | ast.AugAssign(target=ast.Subscript(slice=key))
                    | ast.Call(func=ast.Attribute(value=ast.Subscript(slice=key)))
                ):
                    pass
                case _:
                    continue
            key = key.elts[0] if isinstance(key, ast.Tuple) and key.elts else key
            return self._number(key) if key else None
        return None

    def _asked(self, guards: Guards) -> list[dict[str, Value]]:
        """The arguments for which the table's function gives the row. One that no test names is left to the user."""
        types = listed(self.catalog, "generator_types") if guards.depend_on("dtype") else [""]
        found: list[dict[str, Value]] = []
        for dtype in types:
            for flag in "tf" if guards.depend_on("tr_load") else [""]:
                if guards.allow(
                    {key: value for key, value in (("dtype", dtype), ("tr_load", flag)) if value}
                ):
                    found.append({"dtype": dtype} if dtype else {})
                    found[-1] |= {"trload": flag == "t"} if flag else {}
        return found

    def _kernels(self, model: Model, config: Mapping[str, Value], family: str) -> Iterator[dict[str, Value]]:
        generator = self.catalog.fragment(FORMAT)
        given = {
            key: value for key, value in model.with_defaults(config).items() if key in generator.parameters
        }
        known = checker.run(generator, given | {"family": family}).known()
        for (name, values), row in rows(self.catalog, "row_kernels").items():
            if name == model.name and known.get(str(row["when"])):
                yield _read(model, values)

    def _spans(self, written: Mapping[str, ast.expr]) -> Spans:
        def offset(line: int, column: int) -> int:
            return self.text.start(line) + len(self.text.line(line).encode()[:column].decode())

        return {
            name: [
                (offset(node.lineno, node.col_offset), offset(node.end_lineno or 0, node.end_col_offset or 0))
            ]
            for name, node in written.items()
            if not isinstance(node, ast.Name)
        }


def _read(model: Model, pairs: Value) -> dict[str, Value]:
    return model.read(parse_pairs(str(pairs).split()))
