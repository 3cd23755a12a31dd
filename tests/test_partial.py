"""Answers about partial configurations hold."""

from random import Random

import pytest
from support import DATA, NEWEST, REFERENCE, parameters, rows, values

import ckconstraints as ck
from ckconstraints.reports.as_json import instance_data
from ckconstraints.reports.text import explanation_lines
from ckconstraints.search.conflict import Completer


def explained(model, given):
    return ck.explain(model, values(f"arch=gfx942 {given}"))[0]


@pytest.mark.parametrize(
    ("model", "given"),
    [
        ("xdl_conv_bwd_data", "b_src_vector=3 ak1=32"),
        ("xdl_gemm", "b_cluster=4x128x1"),
        ("gemm_layernorm", "a_access=0x2x1"),
        ("gemm_layernorm", "block_size=128"),
        ("fmha_fwd", "wm1=16 bk1=48 bm0=32"),
    ],
)
def test_a_completion_of_unusual_values_stays_near_the_usual_ones(model, given):
    found = explained(model, given)
    assert ck.check(model, found.config | found.completion).verdict == "valid"
    usual = [
        value in NEWEST.model(model).parameters[name].alternatives for name, value in found.completion.items()
    ]
    assert usual.count(False) <= 2


@pytest.mark.parametrize(
    ("model", "given", "conflict", "repair", "shown"),
    [
        ("xdl_gemm", "c_vector=3", ["c_vector"], {"c_vector": 4}, "c_vector=3 must divide"),
        (
            "xdl_conv_fwd",
            "n_xdl_per_wave=4 a_vector_dim=3",
            ["a_vector_dim"],
            {"a_vector_dim": 2},
            "vector_dim=3",
        ),
        ("gemm", "dtype=fp16 warp_tile_k=100", ["warp_tile_k"], {"warp_tile_k": 32}, "100"),
    ],
)
def test_a_conflict_is_shown_with_the_numbers_of_a_near_miss(model, given, conflict, repair, shown):
    found = explained(model, given)
    assert (found.verdict, list(found.conflict.choices), found.conflict.minimal) == (
        "invalid",
        conflict,
        True,
    )
    assert repair in found.repairs and shown in found.findings[0].message
    assert explained(
        model, " ".join(f"{key}={each}" for key, each in (values(given) | repair).items())
    ).completion


@pytest.mark.parametrize(
    ("model", "given", "rule"),
    [
        ("xdl_gemm", "ak1=12", "pack-vector-not-modelled"),
        ("shuffle_conv2d", "a_src_vector=14", "a-load-vector-not-modelled"),
        ("gemm_gemm", "b_dst_vector=20", "b-store-vector-not-modelled"),
    ],
)
def test_values_that_only_an_unmodelled_kernel_can_have_are_not_called_invalid(model, given, rule):
    found = explained(model, given)
    assert (found.verdict, found.completion) == ("unknown", None)
    assert rule in [each.rule for each in found.findings] and found.conflict.findings == found.findings


@pytest.mark.parametrize(
    ("model", "given", "unlisted"),
    [
        ("elementwise", "inputs=3", "in_vectors=8x8x8"),
        ("xdl_conv_bwd_weight", "variant=v3 m_per_block=16 a_src_vector=8", "a_cluster=4x2x1"),
        ("elementwise", "outputs=2", "out_vectors=8x1"),
    ],
)
def test_values_that_need_an_unlisted_shape_are_not_called_invalid(model, given, unlisted):
    found = explained(model, given)
    assert (found.verdict, found.completion) == ("unknown", None)
    assert values(unlisted).keys() <= set(found.conflict.shapes)
    assert "Only the usual shapes were tried for" in "".join(explanation_lines(found))
    whole = explained(model, f"{given} {unlisted}")
    assert ck.check(model, whole.config | whole.completion).verdict == "valid"


def test_a_conflict_that_rests_on_a_shape_has_its_repairs_in_json():
    found = instance_data(explained("xdl_moe", "block_size=320"))
    assert (found["verdict"], found["conflict"]["shapes"]) == ("unknown", ["a_cluster"])
    assert {"block_size": 256} in found["repairs"]


def test_a_value_that_is_hard_to_rule_out_hides_no_repair():
    found = explained("xdl_gemm", "dtype=fp32 m_per_block=256 n_per_block=256 k_per_block=256")
    assert found.repairs[0] == {"k_per_block": 32} and "too many registers" in found.findings[0].message


@pytest.mark.parametrize(
    ("model", "given"),
    [("xdl_conv_bwd_data", "a_src_vector=5"), ("xdl_conv_bwd_weight", "a_dst_vector=128 b_src_vector=16")],
)
def test_only_odd_completions_are_found_without_z3(model, given, monkeypatch):
    monkeypatch.delattr(Completer, "_solved")
    found = explained(model, given)
    assert ck.check(model, found.config | found.completion).verdict == "valid"


@pytest.mark.parametrize(
    ("model", "given", "rule"),
    [
        ("direct_gemm", "k_per_block=512 n_per_block=256", "classic-lds-overflow"),
        ("fmha_fwd_splitkv", "rn1=8 bn0=1280", "fmha-lds-overflow"),
        ("xdl_conv_fwd", "n_xdl_per_wave=28 arch=gfx1100", "wave-exceeds-tile"),
    ],
)
def test_a_hard_question_is_settled_without_z3(model, given, rule, monkeypatch):
    monkeypatch.delattr(Completer, "_solved")
    found = explained(model, given)
    assert not found.undecided and rule in [each.rule for each in found.conflict.findings]


@pytest.mark.parametrize(
    ("model", "given", "conflict"),
    [
        ("xdl_gemm", "dtype=fp16 block_size=136", ["block_size"]),
        ("xdl_moe", "dtype=fp8 n_per_block=168", ["n_per_block"]),
        ("gemm", "tile_m=1000 tile_n=1000 tile_k=1000", ["tile_m", "tile_n"]),
    ],
)
def test_a_conflict_is_minimal_within_its_steps(model, given, conflict):
    found = explained(model, given).conflict
    assert (list(found.choices), found.minimal) == (conflict, True)


def test_a_conflict_that_runs_out_of_steps_is_not_called_minimal(monkeypatch):
    for name in ("_ALL_STEPS", "_SHRINK_STEPS", "_GLANCE"):
        monkeypatch.setattr(f"ckconstraints.search.conflict.{name}", 0)
    found = explained("xdl_gemm", "dtype=fp16 block_size=136")
    assert (
        found.verdict == "invalid" and "block_size" in found.conflict.choices and not found.conflict.minimal
    )


def test_a_repair_of_four_changes_needs_no_z3(monkeypatch):
    monkeypatch.delattr("ckconstraints.search.repair.all_repairs")
    found = explained(
        "xdl_conv_bwd_weight", "a_arrange=2x0x1 a_dst_vector=16 b_cluster=1x32x1 a_access=0x2x1"
    )
    assert set(found.repairs[0]) == {"a_arrange", "a_dst_vector", "b_cluster", "a_access"}


def test_no_part_of_a_valid_kernel_is_invalid():
    random, valid = Random(0), {}
    for row in [row for path in sorted(DATA.glob("*_builds.csv")) for row in rows(path.name)]:
        if (found := ck.check(row["model"], parameters(row), catalog=REFERENCE)).verdict == "valid":
            valid.setdefault(found.model, []).append(found.config)
    assert valid
    for model, configs in valid.items():
        needed = [each for each in REFERENCE.model(model).lacking({}) if each != "arch"]
        for whole in random.sample(configs, min(3, len(configs))):
            hidden = random.sample(needed, len(needed) // 2)
            part = {key: value for key, value in whole.items() if key not in hidden}
            assert ck.explain(model, part, catalog=REFERENCE)[0].verdict != "invalid", (model, part)
