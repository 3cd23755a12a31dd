"""Classic CK: faults that users have met, and what changed upstream after the reference tree."""

import pytest

import ckconstraints as ck

REFERENCE = "2026-01-10"
FP8 = "variant=multi_d_v3 dtype=fp8 c_dtype=bf16 ak1=16 bk1=16 a_cluster=4x64x1 b_cluster=4x64x1"
LARGE = f"{FP8} arch=gfx950 m=699904 n=2048 k=1024"
SPLIT_K = "m_per_xdl=16 n_per_xdl=16 c_vector=4 " + " ".join(
    f"{x}_cluster=1x8x32x1 {x}_arrange=0x2x1x3 {x}_access=0x2x1x3 {x}_vector_dim=3" for x in "ab"
)
WMMA_512 = (
    "variant=wmma_v3 arch=gfx1201 block_size=512 m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=2 n_xdl_per_wave=2 "
    "c_cluster=1x64x1x8"
)
CONV = "n=4 c=64 k=64 hi=28 wi=28 y=3 x=3"
CATALOGS = {}


def broken(model, changes, date=None):
    """The rules that the model's example breaks with these changes, with their effects."""
    catalog = CATALOGS.get(date) or CATALOGS.setdefault(date, ck.Catalog(ck=date))
    config = dict(catalog.model(model).example) | dict(each.split("=") for each in changes.split())
    findings = ck.check(model, config, catalog=catalog).findings
    return {each.rule: each.effect for each in findings if each.effect != "advice"}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ("layout=rrr", {"b-src-vector-strided": "wrong-result"}),
        ("layout=ccr", {"a-src-vector-strided": "wrong-result"}),
        ("layout=rrr b_src_vector=1", {}),
        ("layout=rrr b_vector_dim=1 b_src_vector=4", {}),
        ("layout=rrr variant=multiple_d", {"vector-axis-refused": "unsupported"}),
        ("layout=rrr variant=multiple_d b_src_vector=1", {"vector-axis-refused": "unsupported"}),
        ("variant=contraction a_vector_dim=1 a_src_vector=4", {}),
    ],
)
def test_a_line_copied_between_layouts(changes, expected):
    assert broken("xdl_gemm", changes) == expected


def test_split_k_is_empty_on_gfx11_and_its_grouped_form_does_not_build():
    assert broken("xdl_gemm", f"variant=split_k arch=gfx1100 {SPLIT_K}") == {"compiled-out": "unsupported"}
    assert broken("xdl_gemm", f"variant=split_k arch=gfx1201 {SPLIT_K}") == {}
    grouped = broken("xdl_gemm", f"variant=grouped_split_k arch=gfx1100 {SPLIT_K}")
    assert grouped == {"k-pack-misfit": "compile-error"}


def test_multi_d_refuses_a_large_tensor_until_it_partitions_rows():
    refused = {"classic-tensor-refused": "unsupported"}
    assert broken("xdl_gemm", LARGE, REFERENCE) == refused
    assert broken("xdl_gemm", LARGE) == {}
    assert broken("xdl_gemm", f"{LARGE} layout=ccr a_src_vector=1") == refused
    assert broken("xdl_gemm", f"{LARGE} m=256 n=2097152") == refused


@pytest.mark.parametrize(
    ("problem", "rule"),
    [
        ("k=12", "k-tail-dropped"),
        ("k=16", None),
        ("k=4", None),
        ("k=12 g=2", None),
        ("k=12 k_batch=2", None),
        ("k=12 stride_h=2", None),
        ("k=12 stride_h=2 dilation_h=2", "k-tail-dropped"),
        ("n=64 hi=1024 wi=1024", "flat-path-partial"),
    ],
)
def test_backward_data_of_one_group_takes_a_plain_gemm(problem, rule):
    changes = f"arch=gfx950 a_src_vector=1 {CONV} {problem}"
    assert broken("xdl_conv_bwd_data", changes) == ({rule: "wrong-result"} if rule else {})
    assert broken("xdl_conv_bwd_data", changes, REFERENCE) == {}


def test_strided_backward_data_was_wrong_for_some_weeks():
    assert broken("xdl_conv_bwd_data", f"{CONV} stride_h=2", "2026-05-01") == {
        "flat-path-partial": "wrong-result"
    }
    assert broken("xdl_conv_bwd_data", f"{CONV} stride_h=2", "2026-06-01") == {}


def test_512_threads_can_be_launched_since_the_bound_follows_the_block():
    assert broken("xdl_conv_fwd", WMMA_512, REFERENCE) == {"launch-bound": "unsupported"}
    assert broken("xdl_conv_fwd", WMMA_512) == {}


def test_too_much_lds_was_an_error_and_is_now_an_empty_kernel():
    changes = f"{WMMA_512} k_per_block=128"
    assert broken("xdl_conv_fwd", changes, REFERENCE)["classic-lds-overflow"] == "compile-error"
    assert broken("xdl_conv_fwd", changes) == {"lds-guard": "unsupported"}


def test_a_32x32_instance_is_retiled_for_a_wave_of_32():
    assert broken("xdl_gemm", "arch=gfx1201", REFERENCE) == {"compiled-out": "unsupported"}
    assert broken("xdl_gemm", "arch=gfx1201") == {}
    assert broken("xdl_gemm", "arch=gfx1201 variant=contraction", REFERENCE) == {}


@pytest.mark.parametrize(
    ("changes", "empty"),
    [
        ("arch=gfx1100 version=v3 k_per_block=32 a_cluster=4x64x1 b_cluster=4x64x1", False),
        ("arch=gfx1100 version=v3 k_per_block=64", True),
        ("arch=gfx942 minimum_occupancy=4", False),
        ("arch=gfx942 minimum_occupancy=5", True),
    ],
)
def test_the_guard_leaves_out_a_kernel_with_too_many_registers(changes, empty):
    assert broken("xdl_gemm", changes) == ({"compiled-out": "unsupported"} if empty else {})


@pytest.mark.parametrize(
    "other", ["b_dtype=fp8", "c_dtype=fp32 c_vector=4", "elementwise=true", "variant=grouped"]
)
def test_an_instance_of_another_operation_covers_nothing(other, cli, write):
    example = ck.Catalog().model("xdl_gemm").example
    plain = {name: value for name, value in ck.check("xdl_gemm", example).config.items() if name in example}
    plain = {name: value for name, value in plain.items() if name not in ("arch", "m", "n", "k")}
    padded = plain | {"gemm_spec": "mnk_padding"} | dict(each.split("=") for each in other.split())
    columns = list(padded)
    lines = [
        ",".join([model, *(spelled(row.get(name, "")) for name in columns)])
        for model, row in [
            ("model", {name: name for name in columns}),
            ("xdl_gemm", plain),
            ("xdl_gemm", padded),
        ]
    ]
    path = write("a.csv", "\n".join(lines) + "\n")
    asked = ("--arch", "gfx942", "dtype=fp16", "m=128", "n=128", "--format", "json")
    assert cli("gaps", path, *asked, "k=128").json["result"] == "covered"
    assert cli("gaps", path, *asked, "k=136").json["result"] == "gap"


def spelled(value):
    return "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
