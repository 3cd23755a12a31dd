"""How near are our completions to the lines that CK ships? python tests/benchmarks/completions.py CK_ROOT [FOLDER]

Each distinct classic kernel of the library keeps its types, layouts, tile, waves and pipeline, and is completed again.
"""

import sys
from collections import Counter
from math import prod
from pathlib import Path
from random import Random

from tabulate import tabulate

import ckconstraints as ck
from ckconstraints.expr.nodes import parts

SAMPLE = 300
DETAILS = [
    f"{x}_{each}"
    for x in "ab"
    for each in ("cluster", "arrange", "access", "vector_dim", "src_vector", "dst_vector")
]
DETAILS += ["a_lds_extra", "b_lds_extra", "shuffle_m", "shuffle_n", "c_cluster", "c_vector"]


def threads(config):
    return [prod(parts(config[f"{x}_cluster"])) for x in "abc"]


def main(root, folder="library/src/tensor_operation_instance/gpu/gemm_universal"):
    found = ck.lint(Path(root, folder), arch="gfx942").instances
    kernels = {
        tuple(each.config.items()): each
        for each in found
        if each.verdict == "valid" and "c_cluster" in each.config
    }
    sample, tally = Random(0).sample(list(kernels.values()), min(SAMPLE, len(kernels))), Counter()
    for shipped in sample:
        theirs = shipped.config
        (result,) = ck.explain(shipped.model, {name: theirs[name] for name in theirs if name not in DETAILS})
        ours = theirs | (result.completion or {})
        tally["completed"] += bool(result.completion)
        for title, holds in {
            "as many threads load and store, or more": all(map(int.__ge__, threads(ours), threads(theirs))),
            "loads run along the same axes": all(
                ours[f"{x}_vector_dim"] == theirs[f"{x}_vector_dim"] for x in "ab"
            ),
            "loads are as wide, or wider": all(
                ours[f"{x}_src_vector"] >= theirs[f"{x}_src_vector"] for x in "ab"
            ),
            "stores are as wide, or wider": ours["c_vector"] >= theirs["c_vector"],
            "the same clusters for A and B": all(
                ours[f"{x}_cluster"] == theirs[f"{x}_cluster"] for x in "ab"
            ),
            "the same line": ours == theirs,
        }.items():
            tally[title] += holds and bool(result.completion)
    print(
        tabulate(
            [(title, f"{count / len(sample):.0%}") for title, count in tally.items()],
            [f"of {len(sample)}", ""],
        )
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
