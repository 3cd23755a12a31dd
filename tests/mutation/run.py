"""How many small changes to `models/` do the tests notice? python tests/mutation/run.py [--count N] [--seed N]

Each mutant is one edit to a copy of the models: a doubled constant, another operator or comparison, or a dropped rule.
It is run against the tests of the models' verdicts alone, so the whole suite kills at least as many.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
from collections import Counter
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))
sys.path.insert(0, str(Path(__file__).parents[2]))

import pytest

import ckconstraints as ck
from ckconstraints.model import files
from ckconstraints.model.document import parse_document
from ckconstraints.model.gather import Gathering

TESTS = Path(__file__).parents[1]
GOAL = 0.9
OPERATORS = {
    "+": "-",
    "-": "+",
    "*": "+",
    "/": "*",
    "%": "/",
    "min": "max",
    "max": "min",
    "and": "or",
    "or": "and",
}
COMPARISONS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}
TOKEN = re.compile(r"(?<![\w.'])\d+(?![\w'])|(?<=\s)(?:[-+*/%]|[<>=!]=|[<>]|and|or)(?=\s)|\bm(?:in|ax)(?=\()")


class Mutant(NamedTuple):
    kind: str
    file: str
    start: int
    end: int
    text: str


def mutants(name, path):
    text = path.read_text()
    sections = parse_document(text, name).mapping()
    formulas = []
    for item in sections["derived"].mapping().values() if "derived" in sections else []:
        fields = item.content if isinstance(item.content, dict) else {"value": item}
        formulas += fields["cases"].mapping().values() if "cases" in fields else [fields["value"]]
    for rule in sections["rules"].items() if "rules" in sections else []:
        formulas += [item for key, item in rule.mapping().items() if key in ("when", "require")]
        start, end = rule.mapping()["require"].span
        yield Mutant("dropped rule", name, start, start + len(text[start:end].rstrip()), "true")
    for table in sections["tables"].mapping().values() if "tables" in sections else []:
        rows = [*table.mapping()["rows"].items()] if "rows" in table.mapping() else []
        rows += [item for key, item in table.mapping().items() if key == "defaults"]
        formulas += [cell for row in rows for cell in row.mapping().values() if str(cell.content).isdigit()]
    for start, end in [item.span for item in formulas]:
        for match in TOKEN.finditer(text[start:end]):
            token, span = match[0], (start + match.start(), start + match.end())
            if token.isdigit():
                yield Mutant("constant", name, *span, str(int(token) * 2 or 1))
            elif match.start() and token in COMPARISONS:
                yield Mutant("comparison", name, *span, COMPARISONS[token])
            elif token in OPERATORS:
                yield Mutant("operator", name, *span, OPERATORS[token])


def fate(mutant, models, with_pins):
    """In a process of its own, which has loaded no model yet."""
    with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        files.SHIPPED = Path(shutil.copytree(files.SHIPPED, Path(folder, "models")))
        if mutant:
            path = files.SHIPPED / f"{mutant.file}.yaml"
            text = path.read_text()
            path.write_text(text[: mutant.start] + mutant.text + text[mutant.end :])
        from support import NEWEST

        try:
            NEWEST.model(models[0])
        except ck.InputError:
            return "does not load"
        labelled = [
            TESTS / "test_rule_examples.py",
            TESTS / "test_labels.py",
            "-k not backs_each_claim",
            *sorted(TESTS.glob("test_*incidents.py")),
        ]
        for tests in [[f"{TESTS}/test_pins.py::test_pinned_cases[{name}]" for name in models]] * with_pins + [
            labelled
        ]:
            if pytest.main(
                ["-x", "-q", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", *map(str, tests)]
            ):
                return "killed"
        return "survived"


def job(arguments):
    return fate(*arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--without-pins", action="store_true", help="leave out the model-labelled pinned cases"
    )
    options = parser.parse_args()
    shipped, users = files.Files(), {}
    for root in [name for name in shipped.paths if name.endswith(files.ROOT_SUFFIX)]:
        for name in Gathering(shipped, {}, root).reached:
            users.setdefault(name, []).append(Path(root).stem)
    every = [mutant for name in sorted(users) for mutant in mutants(name, Path(shipped.paths[name]))]
    sample = Random(options.seed).sample(every, options.count)
    jobs = [(None, ck.Catalog().names()), *((each, users[each.file]) for each in sample)]
    fates = Counter()
    with get_context("fork").Pool(maxtasksperchild=1) as pool:
        results = pool.imap(job, [(*each, not options.without_pins) for each in jobs])
        if next(results) != "survived":
            sys.exit("the tests fail with no mutant")
        for mutant, result in zip(sample, results, strict=True):
            fates[mutant.kind, result] += 1
            if result != "killed":
                text = Path(shipped.paths[mutant.file]).read_text()
                line = text.count("\n", 0, mutant.start) + 1
                print(
                    f"{mutant.file}.yaml:{line}: {result}: {text[mutant.start : mutant.end][:40]} -> {mutant.text}",
                    flush=True,
                )
    for kind in sorted({kind for kind, _ in fates}):
        print(f"{kind}: {fates[kind, 'killed']} killed, {fates[kind, 'survived']} survived")
    killed, survived = (
        sum(count for (_, each), count in fates.items() if each == end) for end in ("killed", "survived")
    )
    print(f"{killed} of {killed + survived} killed, from a sample of {len(every):,} mutants")
    return killed < GOAL * (killed + survived)


if __name__ == "__main__":
    sys.exit(main())
