"""How near are the register estimates to the compiler's figures? python tests/benchmarks/registers.py

The rows are the valid kernels of tests/data/ that have `_vgprs`. The terms were chosen without the batches in LEFT_OUT.
"""

import csv
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from tabulate import tabulate

import ckconstraints as ck

DATA = Path(__file__).parent.parent / "data"
REFERENCE = ck.Catalog().at("2026-01-10")
LEFT_OUT = ("registers_2", "corners_2", "neighbours_2")


def scores():
    for path in sorted(DATA.glob("aimed_*_builds.csv")):
        for row in csv.DictReader(path.read_text().splitlines()):
            if not row.get("_vgprs"):
                continue
            config = {name: text for name, text in row.items() if text and name[0] != "_"}
            (found,) = ck.explain(config.pop("model"), config, catalog=REFERENCE)
            if found.verdict == "valid" and found.estimates:
                error = abs(found.estimates.vgprs / int(row["_vgprs"]) - 1)
                spills = int(row["_scratch_bytes"]) > 0
                part = "left out" if row["_batch"] in LEFT_OUT else "fitted"
                yield part, path.name.split("_")[1], (error, found.estimates.spills == spills, spills)


def main():
    groups = defaultdict(list)
    for part, family, score in scores():
        groups[part, family].append(score)
        groups[part, "all"].append(score)
    table = []
    for key, group in sorted(groups.items()):
        errors, right, spills = zip(*group, strict=True)
        table.append([*key, len(group), sum(spills), f"{median(errors):.0%}", f"{mean(right):.0%}"])
    print(
        tabulate(table, ["rows", "family", "kernels", "that spill", "median error", "spilling called right"])
    )


if __name__ == "__main__":
    main()
