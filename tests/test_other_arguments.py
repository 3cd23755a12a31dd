"""The arguments of a C++ line that are no tile or transfer: D tensors, LDS types, and those that a template ignores."""

import pytest
from support import REFERENCE, config

import ckconstraints as ck

ROWWISE = ck.cpp_line("xdl_gemm", config("variant=multi_d_v3 d_tensors=2", "xdl_gemm"))
TWO = "ck::Tuple<F32, F32>"


@pytest.fixture
def judged(write):
    def judge(line, arch="gfx942"):
        path = write("l.cpp", f"using a = {line};")
        (found,) = ck.lint(path, arch=arch, catalog=REFERENCE).instances
        return found

    return judge


def rowwise(layouts, types, vectors="S<8, 8, 1>"):
    return ROWWISE.replace("DsLayout", layouts).replace("DsDataType", types).replace("S<8, 8, 8>", vectors)


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        (rowwise("ck::Tuple<Row, Col>", TWO), []),
        (rowwise("ck::Tuple<Row>", TWO), ["d-tuples-differ"]),
        (rowwise("ck::Tuple<Row, Col>", TWO, "S<8, 8>"), ["shuffle-vectors-too-few"]),
        (rowwise("ck::Tuple<>", "ck::Tuple<>"), []),
    ],
)
def test_each_d_has_a_layout_and_a_vector(judged, line, rules):
    assert [each.rule for each in judged(line).findings] == rules


def test_tuples_that_are_declared_elsewhere_are_not_counted(judged):
    found = judged(ROWWISE)
    assert found.verdict == "valid"
    assert (found.config["d_tensors"], found.config["shuffle_vectors"]) == (0, 3)


def test_a_column_major_d_is_refused_where_only_rows_are_taken(judged):
    line = ck.cpp_line("xdl_gemm", config("variant=multiple_d d_tensors=1", "xdl_gemm"))
    line = line.replace("DsDataType", "ck::Tuple<F16>")
    assert judged(line.replace("DsLayout", "ck::Tuple<Row>")).verdict == "valid"
    (finding,) = judged(line.replace("DsLayout", "ck::Tuple<ck::tensor_layout::gemm::ColumnMajor>")).findings
    assert finding.rule == "d-layout-refused"


def test_a_wide_lds_type_can_overflow(judged):
    kernel = config("variant=multi_d_v3 k_per_block=128", "xdl_gemm")
    assert judged(ck.cpp_line("xdl_gemm", kernel)).verdict == "valid"
    found = judged(ck.cpp_line("xdl_gemm", kernel | {"a_lds_dtype": "fp32"}))
    assert [each.rule for each in found.findings] == ["classic-lds-overflow"]


def test_an_order_that_the_template_ignores_is_no_fault(judged):
    line = ck.cpp_line("shuffle_conv2d", config("", "shuffle_conv2d"))
    assert line.count("S<1, 0, 2>") == 4
    assert judged(line.replace("S<1, 0, 2>", "S<0, 2, 1, 3>")).verdict == "valid"


def test_the_dl_weight_gradient_multiplies_the_input_by_the_output():
    line = ck.cpp_line("dl_conv", config("variant=bwd_weight dtype=bf16 c_dtype=fp32", "dl_conv"))
    assert ", BF16, F32, BF16, F32, " in line
