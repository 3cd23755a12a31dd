"""Count and list the same spaces with us and with each peer: python tests/benchmarks/peers.py [SPACE ...]

Each figure is the CPU time of a fresh process after its imports; a quick one is the best of five. The loop and Z3 get a
sample of a large space, scaled up by its points and by its solutions. All must find the set that we find.
"""

import multiprocessing
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from contestants import CONTESTANTS
from spaces import SPACES
from tabulate import tabulate

SAMPLED = {"plain loop": "points", "Z3, blocking clauses": "solutions"}


def work(name, space, job):
    count, listed = CONTESTANTS[name](space)
    start = time.process_time()
    if job == "count":
        result = count()
    elif job == "list":
        result = sum(1 for _ in listed())
    else:
        result = sum(hash(frozenset(each.items())) for each in listed())
    return result, time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure(*task):
    runs = []
    while len(runs) < 5 and sum(seconds for _, seconds, _ in runs) < 2:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
            runs.append(process.submit(work, *task).result())
    return min(runs)


def rows(space):
    valid, ours = measure("ckconstraints", space, "count")[0], None
    yield f"{space.points:,} points, {valid:,} valid", "count, s", "x ours", "list, s", "x ours", "list, MB"
    for name in CONTESTANTS:
        part = space.only(space.sample) if name in SAMPLED else space
        (found, counting, _), (listed, listing, memory) = (
            measure(name, part, job) for job in ("count", "list")
        )
        same = measure(name, part, "set")[0] == measure("ckconstraints", part, "set")[0]
        if not same or found != listed:
            sys.exit(f"{name} finds another set")
        scale = {"points": space.points / part.points, "solutions": valid / found}.get(SAMPLED.get(name), 1)
        counting, listing = counting * scale, listing * scale
        ours = ours or (counting, listing)
        label = name + (f" (1/{scale:.0f} sampled)" if scale > 1 else "")
        yield label, counting, counting / ours[0], listing, listing / ours[1], memory


if __name__ == "__main__":
    for title in sys.argv[1:] or SPACES:
        print(
            title,
            tabulate(rows(SPACES[title]), "firstrow", floatfmt=("", ".3f", ".1f", ".3f", ".1f", ".0f")),
            "",
            sep="\n",
            flush=True,
        )
