"""Each takes a space, and returns a function that counts it and one that lists it as dicts."""

import ast
import operator
import tempfile
from functools import partial
from pathlib import Path

import constraint
import pyatf
import yaml
import z3
from pyatf.range import Set
from pyatf.search_space import SearchSpace

import ckconstraints as ck


def ours(space):
    """A user's model, read from YAML and compiled within the time that is measured."""
    tables, rules = {}, []
    for number, rule in enumerate(space.rules):
        key, is_table, rows = rule.partition(" in {")
        if is_table:
            names = space.names(key)
            listed = [dict(zip(names, row, strict=True)) for row in ast.literal_eval("{" + rows)]
            tables[f"table_{number}"], rule = {"key": names, "rows": listed}, f"{key} in table_{number}"
        rules.append(
            {
                "id": f"r{number}",
                "effect": "compile-error",
                "require": rule.replace("//", "/"),
                "message": "No.",
            }
        )
    parameters = {name: {"values": list(values)} for name, values in space.domains.items()}
    model = {"format": 2, "model": "space", "tables": tables, "parameters": parameters, "rules": rules}
    if space.groups:
        model["order"] = list(space.groups)
    folder = tempfile.TemporaryDirectory()
    Path(folder.name, "space.yaml").write_text(yaml.safe_dump(model, sort_keys=False))
    ck.configurations  # noqa: B018 - its modules are imported now, as the peers' are

    def found():
        return ck.configurations("space", catalog=ck.Catalog(models=folder.name))

    return lambda: found().count(), found


def python_constraint(space):
    """Rules as strings, which its README prefers, with the default optimized backtracking solver."""

    def problem():
        made = constraint.Problem()
        for name, values in space.domains.items():
            made.addVariable(name, list(values))
        made.addConstraint(list(space.rules))
        return made

    return lambda: len(problem().getSolutions()), lambda: problem().getSolutions()


def py_atf(space):
    """Each rule is on the last parameter that it names, so that pyATF finds the independent groups."""

    def parameter(name):
        rules = [rule for rule in space.rules if space.names(rule)[-1] == name]
        test = " and ".join(f"({rule})" for rule in rules)
        return pyatf.TP(
            name,
            Set(*space.domains[name]),
            eval(f"lambda {', '.join(space.names(test))}: {test}") if rules else None,
        )

    def listed():
        made = SearchSpace(*map(parameter, space.domains), enable_1d_access=True, verbosity=0)
        return map(made.get_configuration, range(made.constrained_size))

    return lambda: SearchSpace(*map(parameter, space.domains), verbosity=0).constrained_size, listed


def _by_parts(space, solve):
    """`solve` takes the numbers. Words and flags share no rule with them, and are multiplied in as Tile Engine does it."""
    traits = [name for name, values in space.domains.items() if isinstance(values[0], str | bool)]
    numbers = [name for name in space.domains if name not in traits]
    own = [rule for rule in space.rules if space.names(rule)[0] in numbers]
    tails = list(_loop(space, traits, [rule for rule in space.rules if rule not in own]))
    return (
        lambda: sum(1 for _ in solve(space, numbers, own)) * len(tails),
        lambda: (
            dict(zip(numbers + traits, head + tail, strict=True))
            for head in solve(space, numbers, own)
            for tail in tails
        ),
    )


def _loop(space, names, rules):
    """Nested loops, with the rules innermost."""
    clauses = [f"for {name} in domains[{name!r}]" for name in names] + [f"if ({rule})" for rule in rules]
    return eval(f"(({', '.join(names)},) {' '.join(clauses)})", {"domains": space.domains}) if names else [()]


_Z3_OPERATORS = {
    ast.Add: operator.add,
    ast.Mult: operator.mul,
    ast.FloorDiv: z3.UDiv,
    ast.Mod: z3.URem,
    ast.Eq: operator.eq,
    ast.LtE: z3.ULE,
}


def _term(node):
    match node:
        case ast.Name(name):
            return z3.BitVec(name, 26)
        case ast.Constant(value):
            return z3.BitVecVal(value, 26)
        case ast.IfExp(test, body, other):
            return z3.If(_term(test), _term(body), _term(other))
        case ast.Compare(ast.Tuple(key), _, [ast.Set(rows)]):
            return z3.Or(
                [z3.And([_term(a) == _term(b) for a, b in zip(key, row.elts, strict=True)]) for row in rows]
            )
        case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
            return _Z3_OPERATORS[type(op)](_term(left), _term(right))


def _blocking(space, names, rules):
    """Bit-vectors in the finite-domain solver, and a blocking clause for each solution."""
    solver, variables = z3.SolverFor("QF_FD"), [z3.BitVec(name, 26) for name in names]
    solver.add([z3.Or([each == value for value in space.domains[str(each)]]) for each in variables])
    solver.add([_term(ast.parse(rule, mode="eval").body) for rule in rules])
    while solver.check() == z3.sat:
        found = list(map(solver.model().eval, variables))
        solver.add(z3.Or([each != value for each, value in zip(variables, found, strict=True)]))
        yield tuple(value.as_long() for value in found)


CONTESTANTS = {
    "ckconstraints": ours,
    "pyATF": py_atf,
    "python-constraint2": python_constraint,
    "Z3, blocking clauses": partial(_by_parts, solve=_blocking),
    "plain loop": partial(_by_parts, solve=_loop),
}
