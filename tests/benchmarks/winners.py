"""How often is the kernel that won on a GPU among our best? python tests/benchmarks/winners.py AITER_ROOT

Each row of aiter's tuned tables names a winner. Its candidate table is ranked for the row's problem and device.
Each distinct N and K counts alike, and a long sweep of M is thinned.
The baseline always names the kernels that win most often in the rows of the fit.
"""

import csv
import sys
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from tabulate import tabulate

import ckconstraints as ck
from ckconstraints.entries import InstanceEntry, Problem
from ckconstraints.linting.instances import Defaults
from ckconstraints.questions.suggest import in_lists
from ckconstraints.readers.files import Seen, Selection, read_paths

CATALOG = ck.Catalog()
SWEEP = 6
DEVICES = {"80": "mi308x", "228": "mi300a", "256": "mi355x", "304": "mi300x"}
LENGTHS = ("m", "tokens")
TILE = [
    "block_size",
    "version",
    "scheduler",
    "stage",
    "m_per_block",
    "n_per_block",
    "k_per_block",
    "m_per_xdl",
    "m_xdl_per_wave",
]
TILE += [
    "c_cluster",
    "c_vector",
    "shuffle_m",
    "shuffle_n",
    "tile_m",
    "tile_n",
    "tile_k",
    "warp_m",
    "warp_n",
    "warp_tile_m",
    "warp_tile_k",
]


class Shape(NamedTuple):
    family: tuple
    device: str
    problem: dict
    winner: tuple
    microseconds: float
    fitted: bool
    weight: float = 1


def entries(*paths):
    found = read_paths(Selection(list(paths)), CATALOG, Seen())
    return [each for each in found if isinstance(each, InstanceEntry)]


def family(model, config):
    known = model.with_defaults(config)
    return (model.name, *(str(known[name]) for name in ("variant", "preshuffle_b") if name in known))


def kernel(model, config):
    return tuple(map(model.with_defaults(config).get, TILE))


def is_fitted(path, sizes, alone):
    """Half of the files. A family that has most of its rows in one file is halved by its N and K instead."""
    return crc32(str(sizes).encode() if alone else f"{Path(path).name}1".encode()) % 2 == 0


@cache
def rows_of(path):
    with open(path, encoding="utf-8-sig") as file:
        reader = csv.DictReader(file)
        return dict((reader.line_num, row) for row in reader)


def shapes(root):
    tuned = [
        each
        for each in entries(Path(root, "aiter/configs"))
        if not each.model.problem.isdisjoint(each.config)
    ]
    files = defaultdict(Counter)
    for entry in tuned:
        files[family(entry.model, entry.config)][entry.path] += 1
    sweeps = defaultdict(dict)
    for entry in tuned:
        model, row, name = entry.model, rows_of(entry.path)[entry.line], family(entry.model, entry.config)
        given = {*model.problem, "dtype", "b_dtype", "stage"} - {"k_batch"}
        problem = {key: value for key, value in entry.config.items() if key in given}
        sizes = tuple(problem[key] for key in ("n", "k", "model_dim", "inter_dim") if key in problem)
        if (device := DEVICES.get(row.get("cu_num"))) and model.target.read(device) == entry.config["arch"]:
            alone = files[name].most_common(1)[0][1] > 0.7 * files[name].total()
            time = float(row.get(f"us{problem.get('stage', '')}") or 0)
            shape = Shape(
                name, device, problem, kernel(model, entry.config), time, is_fitted(entry.path, sizes, alone)
            )
            sweeps[name, device, sizes][tuple(problem.get(key) for key in (*LENGTHS, "dtype", "stage"))] = (
                shape
            )
    for sweep in sweeps.values():
        every = [sweep[key] for key in sorted(sweep, key=lambda key: [each for each in key if each])]
        kept = (
            [every[round(index * (len(every) - 1) / (SWEEP - 1))] for index in range(SWEEP)]
            if every[SWEEP:]
            else every
        )
        yield from (each._replace(weight=1 / len(kept)) for each in kept)


def rankings(root):
    """Each shape, with its candidates best first, and how many candidates there are."""
    tables = defaultdict(list)
    files = [
        path for path in Path(root, "csrc").glob("ck*/*.py") if "kernelinstance" in path.read_text().lower()
    ]
    for entry in entries(*sorted(files)):
        if "batched" not in entry.path:  # no model has a batch count, so those times mean nothing
            for name in {
                family(entry.model, entry.config | case.values)
                for case in entry.cases or entry.cases_for(None)
            }:
                tables[name].append(entry)
    for shape in shapes(root):
        defaults = Defaults({"arch": shape.device}, CATALOG)
        fitting = [each for each in tables[shape.family] if each.cases_for(defaults.targets()[0])]
        found = (
            in_lists(fitting, Problem(dict(shape.problem)), defaults, [shape.device])[1] if fitting else []
        )
        ranked = {}
        for each in found:
            ranked.setdefault(kernel(each.model, each.instance.config), each)
        stage = shape.problem.get("stage")
        yield (
            shape,
            ranked,
            len({kernel(each.model, each.config) for each in fitting if each.config.get("stage") == stage}),
        )


def main(root):
    results = defaultdict(list)
    for shape, ranked, candidates in rankings(root):
        results[shape.family].append((shape, list(ranked), candidates))
    rows = []
    for name, found in sorted(results.items()):
        wins = Counter()
        for shape, _, _ in found:
            wins[shape.winner] += shape.weight * shape.fitted
        if not (held := [each for each in found if each[2] and not each[0].fitted]):
            continue

        def score(limit, order=None, held=held):
            hits = (
                shape.weight
                for shape, ranked, count in held
                if shape.winner in (order or ranked)[: limit or -(-count // 4)]
            )
            return round(100 * sum(hits) / sum(shape.weight for shape, _, _ in held))

        usual = [each for each, _ in wins.most_common()]
        scores = [f"{score(limit)} ({score(limit, usual)})" for limit in (1, 5, 10, 0)]
        rows.append([" ".join(name), held[0][2], len(held), *scores])
    print(tabulate(rows, ["family", "candidates", "shapes", "best 1", "best 5", "best 10", "best quarter"]))
    print("Percent of the shapes that were left out of the fit; the baseline is in brackets.")


if __name__ == "__main__":
    main(*sys.argv[1:])
