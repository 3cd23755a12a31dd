"""The templates of docs/other-kernels.md, as C++ lines."""

import pytest
from support import REFERENCE

import ckconstraints as ck

OPS = "PassThrough, PassThrough, PassThrough"
SPEC = "GemmSpecialization::Default"
LOAD = "S<4, 32, 1>, S<1, 0, 2>, S<1, 0, 2>, 2, 8, 8, true"
DL = "S<8, 1, 1, 2>, S<2, 1, 128, 1>, S<1, 2, 0, 3>, S<1, 2, 0, 3>, S<4, 1, 1, 2>, S<1, 2, 0, 3>, S<1, 1, 1, 2>"
DIRECT = "S<4, 16, 4>, S<1, 0, 2>, 2, 2, 0"
LINES = {
    "patches-miss-tile": f"DeviceGemmDl<F16, F16, F16, F32, Row, Col, Row, {OPS}, {SPEC}, 256, 128, 128, 16, 2, [4|2], 4, 1, "
    f"S<8, 2>, S<8, 2>, {DL}, {DL}, S<0, 1, 2, 3, 4, 5>, 5, 4>",
    "dpp-waves-miss-block": f"DeviceGemmDpp<F16, F16, F16, F32, Row, Col, Row, {OPS}, {SPEC}, 128, 32, 32, 64, 8, 8, 16, 16, "
    f"[1|2], 1, {LOAD}, {LOAD}, 5, 1>",
    "threads-miss-waves": f"DeviceGemmWmma_CShuffle<Row, Col, Row, F16, F16, F16, F32, F16, {OPS}, {SPEC}, 1, [128|256], 128, "
    f"64, 64, 8, 16, 16, 4, 2, {LOAD}, {LOAD}, 1, 1, S<1, 32, 1, 4>, 8>",
    "direct-pipeline-absent": f"DeviceGemm_Xdl_CShuffle_LdsDirectLoad<Row, Col, Row, F16, F16, F16, F32, F16, {OPS}, {SPEC}, "
    f"[2|3], 256, 64, 64, 32, 8, 8, 32, 32, 1, 1, {DIRECT}, {DIRECT}, 1, 1, S<1, 32, 1, 8>, 4>",
    "store-vector-misfit": "DeviceConv2dFwdXdl_C_Shuffle_Input_N_Hi_Wi_C_Weight_K_Y_X_C_Output_N_Ho_Wo_K<F16, F16, F16, F32, "
    f"{OPS}, ConvolutionForwardSpecialization::Default, 128, 64, 64, 4, 8, 32, 32, 1, 2, {LOAD}, {LOAD}, 1, 1, "
    "S<1, 1, 32, 1, 1, 4>, [8|16]>",
    "second-k-refused": f"DeviceBatchedGemmGemm_Xdl_CShuffle<Row, Col, Row, Row, F16, F16, F16, F16, F32, F16, {OPS}, "
    f"PassThrough, PassThrough, {SPEC}, 1, 128, 64, 64, 32, 64, [32|48], 8, 8, 2, 32, 32, 1, 2, 2, {LOAD}, {LOAD}, "
    "S<8, 16, 1>, S<0, 2, 1>, S<0, 2, 1>, 1, 4, 2, false, 1, 2, S<1, 16, 1, 8>, 8>",
    "scale-vector-splits-slice": "DeviceBatchNormFwdImpl<F16, F16, F32, F16, F16, F32, PassThrough, 4, 3, false, 256, 128, 2, "
    "2, 2, 0, 2, 2, [2|4], 2, 2>",
    "slice-is-no-vector": "DeviceNormalizationBwdDataImpl<F16, F16, F16, F16, F32, F16, 2, 1, 256, 1, 256, 1, 4, true, 4, true, "
    "[4|2], true, 4, false, 1, true, 4>",
    "rows-unpooled": "DeviceAvgPool2dBwd_NHWC_NHWC<F32, F32, F32, [256|128], 256, 1, 2, 2, 2>",
    "input-vectors-misfit": "DeviceElementwiseImpl<Tuple<F16, F16>, Tuple<F16>, Add, 2, 256, 64, 64, 4, 4, S<1, 0>, "
    "S<4, [2|8]>, S<4>>",
}
"""By the rule that the second value in the brackets breaks."""


@pytest.mark.parametrize("rule", LINES)
def test_a_planted_fault_is_caught_on_its_line(write, rule):
    before, rest = LINES[rule].split("[")
    values, after = rest.split("]")
    lines = ",\n".join(before + each + after for each in values.split("|"))
    path = write(
        "list.hpp",
        f"template <int... I> using S = ck::Sequence<I...>;\nusing list = std::tuple<\n{lines}>;\n",
    )
    arch = "gfx1100" if any(word in before for word in ("Dl<", "Dpp", "Wmma")) else "gfx942"
    good, bad = ck.lint(path, arch=arch, catalog=REFERENCE).instances
    assert (good.verdict, bad.verdict, bad.line) == ("valid", "invalid", 4)
    assert [each.rule for each in bad.findings if each.effect != "advice"] == [rule]
