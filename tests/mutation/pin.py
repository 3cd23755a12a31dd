"""Choose the pinned cases again: python tests/mutation/pin.py [MODEL ...]

For each small change to a formula or a table, find a configuration on which it shows. Cases that are pinned already
are tried first, so that the diff is what the models now say differently; then the rules' examples, then their neighbours.
"""

import csv
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))
sys.path.insert(0, str(Path(__file__).parents[2]))

import pins
from run import COMPARISONS, OPERATORS
from support import NEWEST, REFERENCE_DATE

from ckconstraints import InputError
from ckconstraints.engines.compiled import checker
from ckconstraints.expr.fold import evaluate
from ckconstraints.expr.nodes import Node, spell
from ckconstraints.expr.show import show
from ckconstraints.model.model import parse_pairs
from ckconstraints.questions.examples import read_example

NEIGHBOURS = 1500
AIMED = 250
OTHER = OPERATORS | COMPARISONS


class Point(NamedTuple):
    changes: dict
    model: object
    known: dict
    broken: int
    """How many rules it breaks or leaves undefined. The fewer, the more it says."""

    @property
    def case(self):
        return " ".join(f"{name}={value}" for name, value in self.changes.items())


def point(name, changes):
    try:
        example = read_example(
            " ".join([name, *(f"{key}={value}" for key, value in changes.items())]), NEWEST, name
        )
    except InputError:
        return None
    outcome = checker.run(*example)
    return Point(changes, example.model, outcome.known(), len(outcome.broken) + len(outcome.undefined))


def neighbour(start, names, random):
    changes, model = dict(start.changes), start.model
    for name in random.sample(names, min(len(names), random.choice([1, 1, 2, 3]))):
        parameter = model.parameters[name]
        now = start.known.get(name, model.example_problem.get(name))
        if type(now) is int and (name in model.problem or random.random() < 0.6):
            tiles = [each for each in start.known.values() if type(each) is int and each > 1] or [1]
            near = [now * 2, now // 2, now + 1, now - 1, now * 3, now * 3 // 2, 2 ** random.randrange(8)]
            far = [
                random.choice(tiles) * random.randrange(1, 6),
                2 ** random.randrange(31),
                now + random.choice(tiles),
            ]
            value = random.choice(near + far * 2 if name in model.problem else near)
        else:
            value = random.choice(random.choice([parameter.legal[:64], parameter.alternatives[:64]]))
        changes[name] = spell(value)
    return point(model.name, changes)


def edits(node, path=()):
    """The places in a formula that can be changed, each with how."""
    if node.op in OTHER or (node.op == "const" and type(node.data) is int):
        yield path, None
    if node.op == "in":
        yield from ((path, index) for index, each in enumerate(node.data) if type(each) is int)
    for index, arg in enumerate(node.args):
        yield from edits(arg, (*path, index))


def edited(node, path, item):
    if path:
        args = list(node.args)
        args[path[0]] = edited(args[path[0]], path[1:], item)
        return Node(node.op, node.type, tuple(args), node.data)
    if node.op == "in":
        return Node(
            "in", node.type, node.args, (*node.data[:item], node.data[item] * 2 or 1, *node.data[item + 1 :])
        )
    if node.op == "const":
        return Node("const", node.type, data=node.data * 2 or 1)
    return Node(OTHER[node.op], node.type, node.args)


def formulas(model):
    return {name: each.expr for name, each in model.derived.items()} | {
        ("rule", rule.id): rule.holds for rule in model.all_rules.values()
    }


def lookups(node):
    if node.op in ("lookup", "has"):
        yield node
    for arg in node.args:
        yield from lookups(arg)


class Pinning:
    def __init__(self, name, elsewhere):
        self.name, self.elsewhere, self.random = name, elsewhere, Random(name)
        self.model = NEWEST.model(name)
        self.formulas = {}
        self.chosen = {}
        """By case: its point, and the derived values to pin."""
        rules = self.model.all_rules.values()
        examples = [text.split() for rule in rules for text in (rule.fails, rule.passes)]
        cases = [[], [f"ck={REFERENCE_DATE}"], *(words[1:] for words in examples if words[:1] == [name])]
        cases += [[each for each in words[1:] if each.startswith("ck=")] for words in examples]
        self.old = self.points(row["case"].split() for row in pins.read(name))
        self.pool = self.points(cases)
        for _ in range(NEIGHBOURS):
            start = min(self.random.choices(self.pool, k=2), key=lambda each: each.broken)
            self.pool += filter(None, [neighbour(start, list(self.model.parameters), self.random)])
        self.pool.sort(key=lambda each: (each.broken, len(each.changes)))

    def points(self, cases):
        return list(
            filter(None, (point(self.name, parse_pairs(words)) for words in dict.fromkeys(map(tuple, cases))))
        )

    def formula(self, each, key):
        """The formula on the point's date, if it applies to the point."""
        if each.model not in self.formulas:
            model = each.model
            self.formulas[model] = (
                formulas(model),
                {rule.id for rule in model.rules},
                {rule.id for rule in model.kernel_rules},
            )
        nodes, with_problem, without = self.formulas[each.model]
        rules = without if each.model.problem.isdisjoint(each.changes) else with_problem
        return nodes.get(key) if isinstance(key, str) or key[1] in rules else None

    def settle(self, key, shows):
        """Pin a case on which `shows` holds. Whether one was found."""
        node = formulas(self.model)[key]
        names = sorted(self.model.inputs(node))

        def aimed():
            usable = [each for each in self.pool if self.formula(each, key)] or self.pool
            rule = not isinstance(key, str) and self.model.all_rules[key[1]]
            near = [
                each for each in usable if not (rule and rule.when) or evaluate(rule.when, each.known)
            ] or usable
            near = near[:200] + [each for each in near if evaluate(node, each.known) is False][:200]
            for _ in range(AIMED if names else 0):
                yield neighbour(self.random.choice(near), names, self.random)

        for source in (self.old, [each for each, _ in self.chosen.values()], self.pool, aimed()):
            for each in source:
                if each and (dated := self.formula(each, key)) and shows(each, dated):
                    pinned = self.chosen.setdefault(each.case, (each, set()))[1]
                    pinned.update([key] if isinstance(key, str) else [])
                    return True
        return False

    def settle_edit(self, key, path, item):
        changed = {}

        def shows(each, node):
            if each.model not in changed:
                changed[each.model] = edited(node, path, item)
            return evaluate(node, each.known) != evaluate(changed[each.model], each.known)

        return self.settle(key, shows)

    def settle_tables(self):
        """For each cell and row that a formula can read, a case on which it does."""
        seen = set()
        readers = {key: list(lookups(node)) for key, node in formulas(self.model).items()}
        for each in [
            *self.old,
            *(point for point, _ in self.chosen.values()),
            *self.pool,
            *self.on_rows(readers),
        ]:
            for key in [key for key, found in readers.items() if found and self.formula(each, key)]:
                node = self.formula(each, key)
                for lookup in lookups(node):
                    table, column = lookup.data if lookup.op == "lookup" else (lookup.data, None)
                    row = tuple(evaluate(arg, each.known) for arg in lookup.args)
                    cells = table.rows.get(row)
                    if cells is None or (column and type(cells[column]) is not int):
                        continue
                    # The rows that one line of a file lists share their cells, and the numbers in their keys.
                    cell = (table.name, column, id(cells), *(each for each in row if type(each) is int))
                    if cell in seen:
                        continue
                    before = evaluate(node, each.known)
                    table.rows[row] = cells | {column: cells[column] * 2 or 1} if column else cells
                    if not column:
                        del table.rows[row]
                    after = evaluate(node, each.known)
                    table.rows[row] = cells
                    if before != after:
                        seen.add(cell)
                        self.chosen.setdefault(each.case, (each, set()))[1].update(
                            [key] if isinstance(key, str) else []
                        )

    def on_rows(self, readers):
        """Cases that aim at each row, as far as parameters name its key."""
        found = {(show(each), each.op): each for nodes in readers.values() for each in nodes}
        aims = {}
        for lookup in found.values():
            table = lookup.data[0] if lookup.op == "lookup" else lookup.data
            for row in list(table.rows)[:400]:
                changes = {}
                for arg, value in zip(lookup.args, row, strict=True):
                    names = self.model.inputs(arg)
                    for name in names if len(names) == 1 or arg.op == "name" else ():
                        legal = [value] if arg.data == name else self.model.parameters[name].legal[:40]
                        changes |= next(
                            ({name: spell(x)} for x in legal if evaluate(arg, {name: x}) == value), {}
                        )
                aims[str(changes)] = changes
        starts = [self.pool[0], *self.random.sample(self.pool[:300], 2)]
        return filter(
            None, (point(self.name, start.changes | aim) for start in starts for aim in aims.values())
        )

    def run(self):
        settled = total = 0
        for key, node in formulas(self.model).items():
            if (key, show(node)) in self.elsewhere:
                continue
            results = [self.settle_edit(key, *edit) for edit in edits(node)]
            if not isinstance(key, str):
                results.append(self.settle(key, lambda each, node: evaluate(node, each.known) is False))
            settled, total = settled + sum(results), total + len(results)
        self.settle_tables()
        pins.FOLDER.mkdir(exist_ok=True)
        with (pins.FOLDER / f"{self.name}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, pins.COLUMNS, lineterminator="\n")
            writer.writeheader()
            for case, (_, names) in sorted(self.chosen.items()):
                writer.writerow(
                    pins.row(case, read_example(f"{self.name} {case}", NEWEST, self.name), sorted(names))
                )
        return f"{self.name}: {len(self.chosen)} cases show {settled} of {total} changes to its formulas"


def pin(name):
    """A formula that several models share is left to the one that the most examples are written for."""
    models = [NEWEST.model(each) for each in NEWEST.names()]
    examples = [rule.fails.split()[0] for model in models for rule in model.all_rules.values()]
    models.sort(key=lambda model: -examples.count(model.name))
    earlier = models[: models.index(NEWEST.model(name))]
    homes = {("rule", rule.id): rule.fails.split()[0] for rule in NEWEST.model(name).all_rules.values()}
    shared = {
        (key, show(node))
        for model in earlier
        for key, node in formulas(model).items()
        if homes.get(key) != name
    }
    return Pinning(name, shared).run()


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for line in pool.map(pin, sys.argv[1:] or NEWEST.names()):
            print(line, flush=True)
