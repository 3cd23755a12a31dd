"""Search spaces whose rules are written once, as Python text, for every contestant."""

import ast
from dataclasses import dataclass, field, replace
from math import prod


@dataclass(frozen=True)
class Space:
    """`domains` is in an order that suits a search. `sample` is a part of it, for contestants too slow for all."""

    domains: dict
    rules: list
    sample: dict = field(default_factory=dict)
    groups: tuple = ()

    @property
    def points(self):
        return prod(map(len, self.domains.values()))

    def only(self, values):
        return replace(self, domains=self.domains | values)

    def names(self, rule):
        named = {node.id for node in ast.walk(ast.parse(rule)) if isinstance(node, ast.Name)}
        return [name for name in self.domains if name in named]


def _covers(length):
    """A wave covers whole rows of a K-major fp16 tile, in loads of 16 bytes, 8 bytes or one element."""
    loads = f"{length} * tile_k % ({{}} * warp_m * warp_n * warp_k) == 0"
    vector = f"(8 if {loads.format(512)} else 4 if {loads.format(256)} else 1)"
    return f"64 % (tile_k // {vector}) == 0"


TILE_ENGINE = [
    "(warp_m, warp_n, warp_k) in {(1, 4, 1), (2, 2, 1), (4, 1, 1)}",
    "(warp_tile_m, warp_tile_n, warp_tile_k) in {(32, 32, 8), (32, 32, 16), "
    "(16, 16, 16), (16, 16, 32), (4, 64, 16), (64, 4, 16)}",
    "warp_m * warp_tile_m <= tile_m",
    "warp_n * warp_tile_n <= tile_n",
    "warp_k * warp_tile_k <= tile_k",
    "tile_m % (warp_m * warp_tile_m) == 0",
    "tile_n % (warp_n * warp_tile_n) == 0",
    "tile_k % (warp_k * warp_tile_k) == 0",
    _covers("tile_m"),
    _covers("tile_n"),
    "(tile_m + tile_n) * tile_k * 2 <= 32768",
    "pipeline == 'mem' or scheduler == 'intrawave'",
]
"""Tile Engine's filter for fp16 rcr on gfx942. It judges the LDS of every tile as compv4's."""


def tile_space(lengths, warps, warp_tile_m, warp_tile_n, sample):
    domains = dict.fromkeys(["warp_m", "warp_n", "warp_k"], warps)
    domains |= {"warp_tile_m": warp_tile_m, "warp_tile_n": warp_tile_n, "warp_tile_k": [8, 16, 32, 64, 128]}
    domains |= dict.fromkeys(["tile_k", "tile_m", "tile_n"], lengths)
    domains |= {"pipeline": ["mem", "compv3", "compv4"], "scheduler": ["intrawave", "interwave"]}
    domains |= {"epilogue": ["cshuffle", "default"]}
    domains |= {name: [False, True] for name in ("pad_m", "pad_n", "pad_k", "persistent")}
    return Space(domains, TILE_ENGINE, sample)


def _transfer(x, length):
    return [
        f"{x}_threads_k * {x}_threads <= block_size",
        f"k_per_block // k1 % {x}_threads_k == 0",
        f"{length} % {x}_threads == 0",
        f"k1 % {x}_vector == 0",
    ]


_LENGTHS, _THREADS, _VECTORS = [32, 64, 128, 256], [8, 16, 32, 64], [2, 4, 8]
_GROUPS = {
    "c": {"c_rows": _THREADS, "c_columns": [2, 4, 8, 16], "c_vector": _VECTORS},
    "a": {"a_threads_k": [4, 8, 16], "a_threads": _THREADS, "a_vector": _VECTORS, "a_extra": [0, 1]},
    "b": {"b_threads_k": [4, 8, 16], "b_threads": _THREADS, "b_vector": _VECTORS, "b_extra": [0, 1]},
}
CLASSIC = Space(
    {"block_size": [64, 128, 256], "xdl": [16, 32], "m_repeat": [1, 2, 4], "n_repeat": [1, 2, 4]}
    | {"m_per_block": _LENGTHS, "n_per_block": _LENGTHS, "k1": [4, 8], "k_per_block": [32, 64, 128]}
    | {name: values for group in _GROUPS.values() for name, values in group.items()},
    [
        "m_per_block % (m_repeat * xdl) == 0",
        "n_per_block % (n_repeat * xdl) == 0",
        "m_per_block * n_per_block * 64 == block_size * m_repeat * n_repeat * xdl * xdl",
        "c_rows * c_columns == block_size",
        "m_per_block // m_repeat % c_rows == 0",
        "n_per_block // n_repeat % (c_columns * c_vector) == 0",
        *_transfer("a", "m_per_block"),
        *_transfer("b", "n_per_block"),
        "(m_per_block + a_extra + n_per_block + b_extra) * k_per_block * 2 <= 65536",
    ],
    {
        "block_size": [128],
        "xdl": [32],
        "m_repeat": [2],
        "n_repeat": [2],
        "k1": [8],
        "k_per_block": [32],
        "m_per_block": [64],
    },
    tuple(map(list, _GROUPS.values())),
)
"""A classic GEMM's waves, transfers, shuffle and LDS, cut down until the peers can list it."""

_WIDE = ([1, 2, 4, 8], [4, 16, 32, 64], [4, 16, 32, 64])
_UNPADDED = {name: [False] for name in ("pad_m", "pad_n", "pad_k")}
SPACES = {
    "default": tile_space(range(64, 257, 64), [1, 2, 4], [4, 16, 32], [16, 32, 64], {}).only(
        {"warp_k": [1]} | _UNPADDED
    ),
    "wide": tile_space(range(16, 513, 16), *_WIDE, {"tile_m": [128]}),
    "classic": CLASSIC,
    "wide x10": tile_space(range(8, 553, 8), *_WIDE, {"tile_m": [128], "tile_k": [32, 40]}),
}
