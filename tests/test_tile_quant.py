"""CK Tile's quantized, flat and MoE kernels: the public incidents, and the questions."""

import pytest
from support import NEWEST, config, faults

import ckconstraints as ck

EIGHT_WAVES = "arch=gfx950 quant=abquant tile_m=192 tile_n=256 tile_k=128 warp_m=4 warp_n=2 warp_tile_k=128"
MXFP4_DOWN = (
    "arch=gfx950 checked=false stage=2 dtype=bf16 b_dtype=fp4 tile_n=256 warp_tile_k=32 model_dim=6144"
)
SHUFFLED_SCALES = "quant=aquant preshuffle_quant=true"
GROUPED = "arch=gfx1250 variant=grouped tile_m=64"


@pytest.mark.parametrize(
    ("model", "ck_date", "kernel", "failing", "passing", "rule"),
    [
        pytest.param(
            "quant_gemm",
            None,
            EIGHT_WAVES,
            "group_n=1",
            "group_n=128",
            "eight-waves-one-b-scale",
            id="rocm-libraries 11725",
        ),
        pytest.param(
            "quant_gemm",
            "2025-08-01",
            SHUFFLED_SCALES,
            "tile_m=64",
            "tile_m=16",
            "preshuffled-a-scales-one-warp-tile",
            id="CK 2700",
        ),
        pytest.param(
            "quant_gemm",
            None,
            f"{GROUPED} quant=abquant",
            "warp_tile_k=16",
            "warp_tile_k=64",
            "instruction-absent",
            id="rocm-libraries 10873",
        ),
        pytest.param(
            "quant_gemm",
            None,
            f"{GROUPED} quant=rowcol warp_tile_k=128",
            "warp_m=2",
            "warp_m=1",
            "grouped-eight-waves-gfx1250",
            id="rocm-libraries 11693",
        ),
        pytest.param(
            "mx_gemm", "2026-04-01", "", "k=768", "k=1024", "comp-async-three-loops", id="rocm-libraries 6663"
        ),
        pytest.param(
            "mx_gemm",
            "2026-04-01",
            "",
            "k_batch=2",
            "k_batch=1",
            "mx-gemm-split-k",
            id="rocm-libraries 6663, split",
        ),
        pytest.param(
            "mx_gemm",
            None,
            "dtype=fp4 n=6144 k=6144",
            "m=16",
            "m=32",
            "mx-gemm-few-rows",
            id="rocm-libraries 11774",
        ),
    ],
)
def test_an_incident(model, ck_date, kernel, failing, passing, rule):
    assert list(faults(f"{kernel} {failing}", ck_date, model)) == [rule]
    assert faults(f"{kernel} {passing}", ck_date, model) == {}


@pytest.mark.parametrize(
    ("model", "changes"),
    [("mx_gemm", "k=768"), ("mx_gemm", "k_batch=2"), ("quant_gemm", f"{SHUFFLED_SCALES} tile_m=64")],
)
def test_a_fixed_incident_is_gone(model, changes):
    assert faults(changes, None, model) == {}


def test_the_widths_of_aiter_5233():
    wrong = [
        width
        for width in range(128, 769, 128)
        if faults(f"{MXFP4_DOWN} inter_dim={width}", None, "moe_flatmm")
    ]
    assert wrong == [128, 384, 640]


def test_an_fp8_tensor_may_have_more_than_2_to_the_31_elements():
    assert faults("m=131072 n=7168 k=18432", None, "quant_gemm") == {}
    assert list(faults("m=262144 n=7168 k=18432", None, "quant_gemm")) == ["offsets-overflow"]


def test_a_repair_keeps_the_groups(cli):
    words = [f"{name}={value}" for name, value in config("tile_k=64", "quant_gemm").items()]
    fixes = next(line for line in cli("explain", "quant_gemm", *words).out.splitlines() if "Fix with" in line)
    assert "tile_k=128" in fixes and "group_k" not in fixes


@pytest.mark.parametrize("model", ["quant_gemm", "flatmm", "mx_flatmm", "mx_gemm", "moe_flatmm"])
def test_a_count_is_that_of_the_valid_kernels(cli, model):
    sizes = range(16, 273, 16)
    fixed = {
        name: value for name, value in NEWEST.model(model).example.items() if name not in ("tile_m", "tile_n")
    }
    valid = sum(
        ck.check(model, fixed | {"tile_m": m, "tile_n": n}).verdict == "valid" for m in sizes for n in sizes
    )
    words = [f"{name}={value}" for name, value in fixed.items()]
    counted = cli("enumerate", model, *words, "tile_m=16..272:16", "tile_n=16..272:16", "--count")
    assert 0 < valid < len(sizes) ** 2 and int(counted.out) == valid
