"""Upstream failures that need a convolution, a problem size or a certain CK. Each has a near miss."""

import pytest
from support import NEWEST, REFERENCE_DATE, advice, config, faults, words

import ckconstraints as ck

WEIGHT = "conv_bwd_weight"


def test_compv6_with_too_few_k_loops():
    """https://github.com/ROCm/rocm-libraries/pull/7936"""
    one, three, four = (f"pipeline=compv6 n=4 hi=10 wi=10 k_batch={k_batch}" for k_batch in (8, 3, 2))
    assert faults(one, "2026-05-15", WEIGHT) == {"compv6-one-loop": "wrong-result"}
    assert faults(one, None, WEIGHT) == faults(three, None, WEIGHT) == {"compv6-few-loops": "unsupported"}
    assert faults(four, "2026-05-15", WEIGHT) == faults(four, None, WEIGHT) == {}
    assert faults(four, REFERENCE_DATE, WEIGHT) == {"pipeline-unfit": "compile-error"}


def test_split_image_left_unset():
    assert faults("split_image=true", "2026-05-15", "conv_fwd") == {"split-image-unset": "wrong-result"}
    assert faults("split_image=true", None, "conv_fwd") == faults("", "2026-05-15", "conv_fwd") == {}


@pytest.mark.parametrize(
    ("pieces", "covers"),
    [
        ("num_h_pieces=2 piece_h=13", True),
        ("num_h_pieces=4", True),
        ("num_h_pieces=3 piece_h=8 last_piece_h=10", True),
        ("num_h_pieces=2 piece_h=12", False),
        ("num_h_pieces=2 piece_h=14", False),
        ("num_h_pieces=27", False),
    ],
)
def test_pieces_cover_the_output_exactly(pieces, covers):
    found = faults(f"split_image=true n=1 {pieces}", None, "conv_fwd")
    assert found == ({} if covers else {"pieces-miss-height": "wrong-result"})


def test_fixed_vector_sizes():
    """https://github.com/ROCm/composable_kernel/pull/3344"""
    assert faults("vector_size_a=2", "2025-11-15", "conv_fwd") == {"a-fixed-vector-ignored": "wrong-result"}
    assert faults("", "2025-11-15", "conv_fwd") == faults("vector_size_a=2", REFERENCE_DATE, "conv_fwd") == {}
    assert faults("vector_size_a=16", REFERENCE_DATE, "conv_fwd") == {
        "a-vector-exceeds-share": "compile-error"
    }


def test_compv4_with_three_loops_and_split_k():
    """https://github.com/ROCm/composable_kernel/pull/3307"""
    three = "pipeline=compv4 k=192 k_batch=2"
    assert faults(three, "2025-11-01") == {"compv4-three-loops": "wrong-result"}
    assert faults(three, REFERENCE_DATE) == faults("pipeline=compv4 k=96", "2025-11-01") == {}
    assert faults("pipeline=compv4 k=256 k_batch=2", "2025-11-01") == {}


def test_a_row_wider_than_a_wave():
    """https://github.com/ROCm/rocm-libraries/pull/7528"""
    wide = "tile_m=128 vector_size_a=1"
    assert faults(wide, REFERENCE_DATE, WEIGHT) == {"a-row-too-wide": "compile-error"}
    assert faults(wide, "2026-05-01", WEIGHT) == {"a-row-partly-loaded": "wrong-result"}
    for near, day in (
        (wide, None),
        ("tile_m=128 vector_size_a=2", "2026-05-01"),
        ("vector_size_a=1", "2026-05-01"),
    ):
        assert faults(near, day, WEIGHT) == {}


def test_element_space_beyond_int32():
    """https://github.com/ROCm/rocm-libraries/pull/10043"""
    large = "n=240 c=1024 k=1024 hi=162 wi=92"
    assert faults(large, None, WEIGHT) == {"element-space-overflow": "wrong-result"}
    assert faults(f"{large} large_tensor=true", None, WEIGHT) == faults(f"{large} n=120", None, WEIGHT) == {}


def test_split_k_in_bf16_is_advice():
    """https://github.com/ROCm/rocm-libraries/issues/8029"""
    split = "dtype=bf16 k_batch=64"
    assert (faults(split, None, WEIGHT), advice(split, None, WEIGHT)) == ({}, {"split-k-in-bf16"})
    assert advice(f"{split} two_stage=true vector_size_c=4", None, WEIGHT) == set()


def test_ragged_k_that_the_check_lets_through():
    assert faults("k=130", REFERENCE_DATE) == {"k-tail-unmasked": "wrong-result"}
    assert faults("k=136", REFERENCE_DATE) == {"a-k-ragged": "unsupported"}
    assert faults("k=128", REFERENCE_DATE) == faults("k=136 pad_k=true", REFERENCE_DATE) == {}


def test_a_finding_names_the_change_that_ends_it(cli):
    run = cli("explain", "conv_fwd", *words("split_image=true", "conv_fwd"), "--ck", "2026-05-15")
    assert "Ends with the CK of 2026-06-01" in run.out and "pull/7936" in run.out


@pytest.mark.parametrize(
    ("variant", "eligible"),
    [
        ("variant=v1 k0_per_block=4", False),
        ("variant=v3 k0_per_block=16", True),
        ("variant=two_stage k_per_block=32", False),
    ],
)
def test_split_k_offset_block_size_depends_on_the_variant(variant, eligible):
    problem = "specialization=filter1x1_stride1_pad0 m_per_block=64 n_per_block=64 k1=8 y=1 x=1 n=2 hi=4 wi=4 k_batch=2"
    given = {"arch": "gfx942", "dtype": "fp16", "c": 64, "k": 64} | dict(
        word.split("=") for word in f"{problem} {variant}".split()
    )
    found = ck.check("xdl_conv_bwd_weight", given)
    assert found.properties == {"split_k_offset": eligible}
    reasons = [each.message for each in found.findings if each.rule == "offset-k-padded"]
    assert reasons == (
        []
        if eligible
        else ["No split-K offset: n * ho * wo = 32 is no multiple of k_block_size * k_batch = 32 * 2."]
    )


def test_a_property_is_null_without_a_problem():
    found = ck.check("xdl_conv_bwd_weight", config("", "xdl_conv_bwd_weight"), catalog=NEWEST)
    assert (found.verdict, found.properties) == ("valid", {"split_k_offset": None})


def test_classic_gemm_with_unpadded_k():
    """https://github.com/ROCm/composable_kernel/issues/512"""
    ragged = "variant=cshuffle a_src_vector=1 b_src_vector=1 k=133"
    assert faults(ragged, "2022-10-01", "xdl_gemm") == {"k-tail-dropped": "wrong-result"}
    assert faults(ragged, None, "xdl_gemm") == {"k-unpadded": "unsupported"}
    for day in ("2022-10-01", None):
        assert faults(f"{ragged} gemm_spec=mnk_padding", day, "xdl_gemm") == {}


def test_classic_backward_data_with_unequal_k1():
    """https://github.com/ROCm/composable_kernel/pull/2943"""
    unequal, model = "bk1=4 b_dst_vector=4 k_batch=2", "xdl_conv_bwd_data"
    assert faults(unequal, "2025-09-01", model) == {"split-k-unequal-k1": "wrong-result"}
    assert faults(unequal, REFERENCE_DATE, model) == faults(f"{unequal} k_batch=1", "2025-09-01", model) == {}


def test_a_pipeline_that_a_later_ck_gains_names_the_change():
    found = ck.check(WEIGHT, config("pipeline=compv6", WEIGHT), catalog=NEWEST.at(REFERENCE_DATE))
    assert found.findings[0].ends == NEWEST.model(WEIGHT).changes["conv_bwd_weight_pipelines"]
