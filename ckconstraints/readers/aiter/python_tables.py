"""Every use of a kernelInstance class in a Python file, which is parsed and never imported."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ...errors import InputError

_CLASS = re.compile(r"\w*kernelInstance\w*", re.IGNORECASE)
Targets = Callable[[str], bool]


@dataclass
class Use:
    """`table` is the variable that gets the kernel, and `key` its id there. `fields` have lower-case names.

    `doubt` says why its values cannot be told, and `fault` why Python would refuse it.
    """

    node: ast.expr
    kind: str
    table: str
    key: str | None
    conditions: list[Targets]
    fields: dict[str, str] = field(default_factory=dict)
    written: dict[str, ast.expr] = field(default_factory=dict)
    """The fields that are literals in the call itself."""
    doubt: str = ""
    fault: str = ""


class Module:
    def __init__(self, text: str, path: str) -> None:
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            message = f"not valid Python: {getattr(error, 'msg', 'it is nested too deeply')}"
            raise InputError(message, path, getattr(error, "lineno", 1)) from None
        self.nodes = list(ast.walk(self.tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.classes: dict[str, dict[str, ast.expr | None]] = {}
        """Each class's fields, in their order, with their defaults."""
        for node in self.nodes:
            if isinstance(node, ast.ClassDef):
                bases = [self.classes[name] for name in map(_last_name, node.bases) if name in self.classes]
                if bases or _CLASS.fullmatch(node.name):
                    own = [each for each in node.body if isinstance(each, ast.AnnAssign)]
                    self.classes[node.name] = {key: base[key] for base in bases for key in base} | {
                        _last_name(each.target).lower(): each.value for each in own
                    }
        bound = Counter(
            node.arg if isinstance(node, ast.arg) else node.id
            for node in self.nodes
            if isinstance(node, ast.arg)
            or (isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load))
        )
        self.constants = {
            name: each.value
            for each in self.tree.body
            if isinstance(each, ast.Assign) and isinstance(each.targets[0], ast.Name)
            if bound[name := each.targets[0].id] == 1 and not isinstance(each.value, ast.List)
        }
        """The module's names that are bound once, to something that cannot be changed in place."""

    def uses(self) -> list[Use]:
        return sorted(self._uses(), key=lambda use: (use.node.lineno, use.node.col_offset))

    def passed_to(self, function: str) -> set[str]:
        """The variables that are the first argument of a call of this function."""
        calls = [each for each in self.nodes if isinstance(each, ast.Call) and each.args]
        return {_last_name(each.args[0]) for each in calls if _last_name(each.func) == function}

    def _uses(self) -> Iterator[Use]:
        fields = {name for each in self.classes.values() for name in each}
        for node in self.nodes:
            if isinstance(node, ast.Call):
                name = self._class_of(node.func)
                if name in self.classes:
                    yield self._call(node, name)
                elif _CLASS.fullmatch(name):
                    yield self._use(
                        node, name, f"{name} is defined in another file, so its fields are unknown."
                    )
                elif name == "replace" and any(str(each.arg).lower() in fields for each in node.keywords):
                    yield self._use(node, "", "This kernel is a changed copy of another.")
                elif name not in ("isinstance", "issubclass", "fields"):
                    for each in [each for each in node.args if self._class_of(each) in self.classes]:
                        yield self._use(node, self._class_of(each), f"The kernels are made by {name}.")

    def _class_of(self, node: ast.expr) -> str:
        alias = self.constants.get(node.id) if isinstance(node, ast.Name) else None
        return _last_name(alias if isinstance(alias, ast.Name) else node)

    def _call(self, call: ast.Call, kind: str) -> Use:
        use, declared = self._use(call, kind), self.classes[kind]
        named = {str(each.arg).lower(): each.value for each in call.keywords}
        given = dict(zip(declared, call.args, strict=False))
        if any(isinstance(each, ast.Starred) for each in call.args) or "none" in named:
            use.doubt = "The arguments are unpacked from another value."
        elif len(call.args) > len(declared):
            use.fault = f"{kind} has {len(declared)} fields, not {len(call.args)}"
        elif strange := [name for name in named if name not in declared or name in given]:
            use.fault = f"the field {strange[0]} is given twice, or {kind} does not have it"
        else:
            for name, default in declared.items():
                if (node := (given | named).get(name, default)) is None:
                    use.fault = f"this {kind} lacks its field {name}"
                elif (value := self._literal(node)) is None:
                    use.doubt = f"The field {name} has no literal value."
                else:
                    use.fields[name] = value
                    if node is not default and not any(isinstance(each, ast.Name) for each in ast.walk(node)):
                        use.written[name] = node
        return use

    def _literal(self, node: ast.expr) -> str | None:
        """A number, a word, or a list as 4x64x1."""
        node = self.constants.get(node.id, node) if isinstance(node, ast.Name) else node
        values = []
        for item in node.elts if isinstance(node, ast.List | ast.Tuple) else [node]:
            item = self.constants.get(item.id, item) if isinstance(item, ast.Name) else item
            sign = ""
            if isinstance(item, ast.UnaryOp) and isinstance(item.op, ast.USub):
                sign, item = "-", item.operand
            if not isinstance(item, ast.Constant):
                return None
            values.append(f"{sign}{item.value!s}")
        return "x".join(values)

    def _use(self, node: ast.expr, kind: str, doubt: str = "") -> Use:
        use = Use(node, kind, "", None, [], doubt=doubt)
        child: ast.AST = node
        while parent := self.parents.get(child):
            target = _receiver(parent, child)
            if child is node and isinstance(parent, ast.Dict) and node in parent.values:
                key = parent.keys[parent.values.index(node)]
                use.key = self._literal(key) if key else None
            elif child is node and isinstance(target, ast.Subscript):
                use.key = self._literal(target.slice)
            if target and not use.table:
                use.table = _last_name(target.value if isinstance(target, ast.Subscript) else target)
            if isinstance(parent, ast.If | ast.IfExp) and child is not parent.test:
                taken = child in parent.body if isinstance(parent, ast.If) else child is parent.body
                if test := _target_test(parent.test):
                    use.conditions.append(test if taken else _negated(test))
            child = parent
        return use


def _last_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _receiver(parent: ast.AST, child: ast.AST) -> ast.expr | None:
    """What a statement, or a call such as `table.update(...)`, puts its value into."""
    if isinstance(parent, ast.Assign):
        return parent.targets[0]
    if isinstance(parent, ast.AnnAssign | ast.AugAssign):
        return parent.target
    if isinstance(parent, ast.Call) and isinstance(parent.func, ast.Attribute) and child is not parent.func:
        return parent.func.value if parent.func.attr in ("update", "append", "extend", "setdefault") else None
    return None


def _negated(test: Targets) -> Targets:
    return lambda target: not test(target)


def _target_test(test: ast.expr) -> Targets | None:
    """`x == "gfx942"`, `x in (...)`, their negations, and `x.startswith("gfx95")`. Any other may hold anywhere."""
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return _negated(inner) if (inner := _target_test(test.operand)) else None
    if isinstance(test, ast.Call) and _last_name(test.func) == "startswith" and len(test.args) == 1:
        starts = _target_names(test.args[0])
        return (lambda target: target.startswith(starts)) if starts else None
    if isinstance(test, ast.Compare) and len(test.ops) == 1 and (names := _target_names(test.comparators[0])):
        if isinstance(test.ops[0], ast.Eq | ast.In):
            return names.__contains__
        return _negated(names.__contains__) if isinstance(test.ops[0], ast.NotEq | ast.NotIn) else None
    return None


def _target_names(node: ast.expr) -> tuple[str, ...]:
    items = node.elts if isinstance(node, ast.List | ast.Tuple | ast.Set) else [node]
    names = tuple(str(each.value) for each in items if isinstance(each, ast.Constant))
    return names if len(names) == len(items) and all(each.startswith("gfx") for each in names) else ()
