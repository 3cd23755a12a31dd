"""Whole commands, at their usual size and at ten times that: python tests/benchmarks/commands.py [CK_ROOT]

A unit is the time of `python -c "import z3, yaml"`. It takes turns with each command, since the speed of a shared machine
drifts. Both are the best wall time of a few fresh processes. With a checkout of CK, its library is linted too.
"""

import compileall
import os
import sys
import tempfile
import time
import timeit
from itertools import islice
from pathlib import Path
from subprocess import DEVNULL, Popen

from tabulate import tabulate

import ckconstraints as ck

KERNEL = dict(ck.Catalog().model("gemm").example)
FAULTY = KERNEL | {"tile_m": 192}
TARGETS = "gfx942,gfx908,gfx90a,gfx950,gfx9-4-generic,gfx1100,gfx1101,gfx1151,gfx1200,gfx1201"
HEADER = "library/src/tensor_operation_instance/gpu/gemm_universal/device_gemm_xdl_universal_f16_f16_f16/device_gemm_xdl_universal_f16_f16_f16_mk_nk_mn.hpp"  # noqa: E501
OPEN = [
    "xdl_gemm m_per_block=256 n_per_block=256 k_per_block=256 dtype=fp32",
    "xdl_gemm shuffle_n=10 k_per_block=448",
    "xdl_gemm arch=gfx1100 k_per_block=1280 b_vector_dim=2",
    "xdl_conv_fwd arch=gfx1100 k_per_block=1280",
    "xdl_conv_fwd arch=gfx950 a_src_vector=4 a_dst_vector=7 b_dst_vector=1",
    "conv_bwd_data arch=gfx1100 warp_n=5 vector_size_a=1",
    "gemm_gemm shuffle_m=28 block_size=512",
    "xdl_gemm shuffle_n=4 k_per_block=1280",
    "xdl_conv_fwd shuffle_n=16 bk1=12 a_src_vector=7",
    "xdl_gemm arch=gfx950 m_xdl_per_wave=4 a_dst_vector=7 b_dst_vector=20",
]
"""Partial configurations that are slow to explain."""


def words(values):
    return [f"{name}={value}" for name, value in values.items()]


def wide(lengths):
    values = {"arch": "gfx942", "dtype": "fp16", "layout": "rcr", "pipeline": "mem,compv3,compv4"}
    values |= {"scheduler": "intrawave,interwave", "epilogue": "cshuffle,default"}
    values |= dict.fromkeys(["pad_m", "pad_n", "pad_k", "persistent"], "false,true")
    values |= {f"tile_{x}": lengths for x in "mnk"} | {f"warp_{x}": "1,2,4,8" for x in "mnk"}
    return values | {
        "warp_tile_m": "4,16,32,64",
        "warp_tile_n": "4,16,32,64",
        "warp_tile_k": "8,16,32,64,128",
    }


def write_rows(path, count):
    """Distinct rows, spread over the wide space. In one of ten, tile_m is made too long for the waves to cover."""
    valid = ck.configurations("gemm", wide("16..512:16"))
    step = max(1, valid.count() // count)
    with path.open("w") as file:
        print("model", *valid.domains, sep=",", file=file)
        for index, config in enumerate(islice(valid, 0, count * step, step)):
            config["tile_m"] += 0 if index % 10 else 2
            print("gemm", *config.values(), sep=",", file=file)
    return path


def run(*arguments):
    """Seconds, and the peak MB."""
    start = time.perf_counter()
    with Popen([sys.executable, *map(str, arguments)], stdout=DEVNULL, stderr=DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def measure(*arguments):
    """Units, seconds and MB."""
    runs, units = [], []
    while len(runs) < 3 or (len(runs) < 15 and sum(seconds for seconds, _ in runs) < 6):
        units += [run("-c", "import z3, yaml")[0] for _ in range(3 if len(runs) < 3 else 1)]
        runs.append(run("-m", "ckconstraints", *arguments, "--no-config"))
    seconds, memory = min(runs)
    return seconds / min(units), seconds, memory


def commands(folder, root):
    for size, lengths in (("", "16..512:16"), (" x10", "8..552:8")):
        yield f"count the wide space{size}", ["enumerate", "gemm", *words(wide(lengths)), "--count"]
        yield f"list it as CSV{size}", ["enumerate", "gemm", *words(wide(lengths)), "--format", "csv"]
    yield "count xdl_gemm", ["enumerate", "xdl_gemm", "arch=gfx942", "dtype=fp16", "layout=rcr", "--count"]
    yield "explain", ["explain", "gemm", *words(FAULTY)]
    yield "explain x10", ["explain", "gemm", *words(FAULTY | {"arch": TARGETS})]
    if root:
        yield (
            "lint a header",
            ["lint", Path(root, HEADER), "--arch", "gfx942,gfx950,gfx1201", "--ck", "2026-01-10"],
        )
        yield (
            "lint the library",
            ["lint", Path(root, "library"), "--arch", "gfx942,gfx950,gfx1201", "--ck", "2026-01-10"],
        )
    for count in (100_000, 1_000_000):
        yield f"lint {count:,} rows", ["lint", write_rows(Path(folder, "rows.csv"), count)]


def main(root=None):
    compileall.compile_dir(Path(ck.__file__).parent, quiet=1)  # as pip does, and has done for z3 and yaml
    with tempfile.TemporaryDirectory() as folder:
        rows = [(title, *measure(*arguments)) for title, arguments in commands(folder, root)]
    rows += [(f"explain {each}", *measure("explain", *each.split(), "--arch", "gfx942")) for each in OPEN]
    print(tabulate(rows, ["", "units", "s", "MB"], floatfmt=("", ".1f", ".3f", ".0f")))
    for title, call in (
        ("check, valid", lambda: ck.check("gemm", KERNEL)),
        ("check, invalid", lambda: ck.check("gemm", FAULTY)),
    ):
        print(f"{title}: {min(timeit.repeat(call, number=2000, repeat=9)) / 2000 * 1e6:.1f} microseconds")


if __name__ == "__main__":
    main(*sys.argv[1:])
