"""Attention kernels: the faults that were reported upstream, and the sizes that the source gives."""

import pytest
from support import REFERENCE_DATE, advice, config, faults

import ckconstraints as ck


def forward(changes, ck_date=None):
    return faults(changes, ck_date, "fmha_fwd")


def test_async_head_step_longer_than_key_step():
    """rocm-libraries 8424"""
    tile = "dtype=bf16 bk0max=256 bn1=256 bn0=32 bk1=32"
    assert faults(f"{tile} bk0=64", model="fmha_batch_prefill") == {
        "fmha-async-step-too-long": "wrong-result"
    }
    assert faults(f"{tile} bk0=32", model="fmha_batch_prefill") == {}


@pytest.mark.parametrize(
    ("head", "racing"), [(64, False), (96, True), (128, False), (192, True), (256, False)]
)
def test_async_buffer_race_ends_with_the_barrier(head, racing):
    """rocm-libraries 4742"""
    tile = f"pipeline=qr_async bn0=128 bn1=128 bk0max={head}"
    assert forward(tile, "2026-02-19") == ({"fmha-async-buffer-race": "wrong-result"} if racing else {})
    assert forward(tile, "2026-02-20") == {}


def test_one_wave_cannot_race():
    assert forward("pipeline=qr_async bn0=128 bk0max=96 bm0=32 rm0=1 rm1=1", REFERENCE_DATE) == {}


@pytest.mark.parametrize("arch", ["gfx942", "gfx950"])
def test_second_gemm_with_a_long_warp_tile(arch):
    """rocm-libraries 12011"""
    tile = f"arch={arch} wm0=16 wn0=16 wk0=32 wm1=16 wn1=16"
    assert forward(f"{tile} wk1=32") == {"fmha-scores-mispaired": "wrong-result"}
    assert forward(f"{tile} wk1=16") == {}


def test_transposed_loads_read_the_long_warp_tile_in_halves():
    assert (
        forward("arch=gfx950 pipeline=qr_async_trload bm0=64 wm0=16 wn0=16 wk0=32 wm1=16 wn1=16 wk1=32") == {}
    )


def test_small_pages():
    """rocm-libraries 12342"""
    assert faults("pagedkv=true page_size=16", model="fmha_fwd_splitkv") == {
        "fmha-page-refused": "unsupported"
    }
    assert faults("pagedkv=false page_size=16", model="fmha_fwd_splitkv") == {}
    prefill = "page_block_size=16 page_size=16"
    assert faults(prefill, REFERENCE_DATE, "fmha_batch_prefill") == {
        "fmha-prefill-page-too-small": "compile-error"
    }
    assert faults(prefill, None, "fmha_batch_prefill") == {}


def test_gfx11_needs_the_swap_of_scores():
    tile = "arch=gfx1100 wm0=16 wn0=16 wm1=16 wn1=16"
    assert forward(tile, REFERENCE_DATE) == {"fmha-scores-count-misfit": "compile-error"}
    assert forward(tile) == {}


def test_one_key_step_is_right_only_for_one_tile_of_keys():
    tile = "pipeline=qr_async bn0=32"
    assert forward(tile) == {} and "fmha-async-one-key-tile" in advice(tile, model="fmha_fwd")
    assert forward(f"{tile} seqlen_k=64") == {"fmha-async-v-not-advanced": "wrong-result"}


@pytest.mark.parametrize(
    ("changes", "ck_date", "served"),
    [
        ("pipeline=qr", None, range(1, 65)),
        ("pipeline=qr dpad=false dvpad=false", None, [64]),
        ("pipeline=qr_hpad", None, range(8, 65, 8)),
        ("pipeline=qr_async", REFERENCE_DATE, range(8, 65, 8)),
        ("pipeline=qr_async", None, range(1, 65)),
    ],
)
def test_head_sizes_that_a_kernel_serves(changes, ck_date, served):
    assert [head for head in range(1, 130) if not forward(f"{changes} hdim_q={head}", ck_date)] == list(
        served
    )


@pytest.mark.parametrize("changes", ["pipeline=qr_tdm", "dtype=mxfp4", "arch=gfx1250"])
def test_what_was_not_read_is_unknown(changes):
    assert ck.check("fmha_fwd", config(changes, "fmha_fwd")).verdict == "unknown"
