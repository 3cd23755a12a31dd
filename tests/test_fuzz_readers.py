"""The readers that have no file in tests/samples: damaged input, and input as editors save it."""

from random import Random

import pytest
import test_inductor_readers as inductor
import test_pasted_readers as pasted
import test_registered as library
import test_tile_quant_readers as quantized
import test_tile_structs as tile
from test_fuzz import ROUNDS, assert_clear, damaged, one_catalog  # noqa: F401

KEY = "128-28-30-3x3-256-14-15-32-1x1-2x2-1x1-0-NHWC-NHWC-NHWC-BF16-F_g2"
LIST = library.PRELUDE + library.listed("a", library.line(), library.line("c_vector=3")) + library.added("a")
FILES = {
    "configs.hpp": ("lint", tile.CONFIGS),
    "main.cpp": ("lint", tile.RUNNER.replace('#include "configs.hpp"\n', tile.CONFIGS)),
    "test.cpp": ("lint", tile.SUITE),
    "list.cpp": ("lint", LIST),
    "pruned.cpp": ("prune", LIST),
    "ops.py": (
        "lint",
        f"TILES = [(128, 128, 32), (192, 64, 32)]\ndef ops():\n    return [{inductor.TILE} {inductor.LOOPS}]\n",
    ),
    "gfx942130.db.txt": ("lint", f"{KEY}=ConvAsm1x1U:1,8,1;{inductor.FORWARD % 'Filter1x1Pad0'}\n"),
    "names.txt": ("lint", f"{quantized.BLOCKSCALE}\n{quantized.FLAT}\n"),
    "tuned_fmoe.csv": (
        "lint",
        quantized.MOE_HEADER + "gfx950,64,4096,512,8,2,32,0,cktile_a8w4_bm32,cktile_a8w4_bm32\n",
    ),
    "build.log": ("explain", pasted.log(pasted.CROWDED)),
}
SAVED = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip(),
    "trailing spaces and empty lines": lambda text: text.replace("\n", "  \n") + "\n\n",
}


@pytest.fixture
def run(cli, write):
    def judged(name, text, *more):
        return cli(FILES[name][0], write(name, text), "--arch", "gfx942,gfx950", "--timeout", "0", *more)

    return judged


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_as_saved(run, name, saved):
    clean, other = (run(name, change(FILES[name][1]), "--format", "json") for change in (str, SAVED[saved]))
    assert clean.status in (0, 1) and any(clean.json["summary"].values())
    assert (other.status, other.json["summary"]) == (clean.status, clean.json["summary"])


@pytest.mark.parametrize("name", FILES)
def test_damaged(run, name):
    random = Random(name)
    for _ in range(ROUNDS):
        assert_clear(run(name, text := damaged(FILES[name][1], random)), text)
