"""A convolution's three layouts, against each other and against its dimensions, in each form that states them."""

import pytest
from support import NEWEST, REFERENCE, config

import ckconstraints as ck

MISMATCHED = {
    "xdl_conv_fwd": "layout-misses-dimensions",
    "xdl_conv_bwd_data": "layout-misread",
    "xdl_conv_bwd_weight": "layout-refused",
}
TILE = """
using Shape = TileGemmShape<sequence<64, 64, 32>, sequence<2, 2, 1>, sequence<32, 32, 16>>;
using Traits = TileGemmUniversalTraits<true, true, true, false, RowMajor, ColumnMajor, RowMajor>;
using Problem = UniversalGemmPipelineProblem<half_t, half_t, float, Shape, Traits, Intrawave, Pass, Pass, half_t, true, 8, 8>;
using Epilogue = CShuffleEpilogue<CShuffleEpilogueProblem<half_t, half_t, tuple<>, float, half_t, tuple<>, RowMajor, Pass,
    64, 64, 2, 2, 32, 32, 16, false, 1, true, 8>>;
using Kernel = GroupedConvolution%sKernel<GroupedConvTraits<%d, Default, %s, %s, tuple<>, %s, 8, 8, 8>, Partitioner,
    GemmPipelineAgBgCrCompV3<Problem>, Epilogue>;
"""
TRANSFER = ((4, 64, 1), (1, 0, 2), (1, 0, 2), 2, 8, 8, 1)
OPERATION = (
    *("F16", "F16", "F32", "F16", (), "F16", *["PassThrough"] * 3, "Default", "MNKPadding"),
    *(256, 128, 128, 32, 8, 8, 32, 32, 2, 2, *TRANSFER * 2, 1, 1, (1, 32, 1, 8), 8, "Intrawave", "v1"),
)


@pytest.fixture
def broken(write):
    def rules(text, name="kernel.cpp"):
        (found,) = ck.lint(write(name, text), arch="gfx942", catalog=REFERENCE).instances
        return [each.rule for each in found.findings if each.effect != "advice"]

    return rules


@pytest.mark.parametrize("model", MISMATCHED)
def test_three_dimensions_are_written_with_their_own_layouts(broken, model):
    line = ck.cpp_line(model, config("ndim_spatial=3", model))
    assert line == ck.cpp_line(model, config("layout=ndhwgc", model))
    assert all(each in line for each in ("<3, ", "NDHWGC", "GKZYXC", "NDHWGK"))
    assert broken(f"using a = {line};") == []


@pytest.mark.parametrize("model", MISMATCHED)
@pytest.mark.parametrize(("layout", "dimensions"), [("nhwgc", ("<2,", "<3,")), ("ndhwgc", ("<3,", "<2,"))])
def test_a_classic_line_with_layouts_of_other_dimensions(broken, model, layout, dimensions):
    line = ck.cpp_line(model, config(f"layout={layout}", model)).replace(*dimensions, 1)
    assert broken(f"using a = {line};") == [MISMATCHED[model]]


@pytest.mark.parametrize("model", [*MISMATCHED, "conv_fwd", "conv_bwd_data", "conv_bwd_weight"])
def test_in_a_list_of_ours_nhwgc_is_channels_last_in_any_dimensions(model):
    found = ck.check(model, config("layout=nhwgc ndim_spatial=3", model), catalog=NEWEST)
    assert found.verdict == "valid"


@pytest.mark.parametrize(
    ("direction", "dimensions", "layouts", "rules"),
    [
        ("Forward", 3, "NDHWGC GKZYXC NDHWGK", []),
        ("Forward", 3, "NHWGC GKYXC NHWGK", ["layout-misses-dimensions"]),
        ("Forward", 2, "NHWGC GKCYX NHWGK", ["layouts-mixed"]),
        ("BackwardData", 3, "NHWGC GKYXC NHWGK", ["layout-misread"]),
        ("BackwardWeight", 2, "NHWGC GKYXC GNHWK", ["layouts-mixed"]),
    ],
)
def test_a_tile_kernel_is_judged_by_all_three(broken, direction, dimensions, layouts, rules):
    assert broken(TILE % (direction, dimensions, *layouts.split())) == rules


@pytest.mark.parametrize("name", ["input_layout", "filter_layout", "output_layout"])
def test_only_grouped_layouts_pass_in_a_tile_kernel(broken, name):
    model = NEWEST.model("conv_fwd")
    others = {key[0]: row for key, row in model.tables[f"{name}s"].rows.items() if row["naming"] != "grouped"}
    assert others
    for other, row in others.items():
        given = model.with_defaults({"ndim_spatial": row["ndim"]}) | {name: other}
        layouts = [given[each].upper() for each in ("input_layout", "filter_layout", "output_layout")]
        expected = "layout-not-channels-last" if row.get("order") == "channels_first" else "layouts-mixed"
        assert broken(TILE % ("Forward", row["ndim"], *layouts)) == [expected], other


@pytest.mark.parametrize(
    ("model", "given", "layouts", "rules"),
    [
        ("xdl_conv_fwd", "", "G_NHW_C KYXGC G_NHW_K", []),
        ("xdl_conv_fwd", "", "NHWC KYXC NHWK", ["layout-has-no-descriptor"]),
        ("xdl_conv_fwd", "", "NHWGC GKYXC NHWK", ["layout-has-no-descriptor"]),
        ("xdl_conv_fwd", "a_vector_dim=1 a_src_vector=1", "NHWGC KYXGC NHWGK", ["vector-axis-refused"]),
        ("xdl_conv_fwd", "", "NGCHW KYXC NGKHW", ["mixed-layouts-not-modelled"]),
        ("xdl_conv_bwd_data", "", "G_NHW_C GKYXC NHWGK", ["layout-refused"]),
        ("xdl_conv_bwd_data", "", "NHWGC KYXGC NHWGK", ["layout-has-no-descriptor"]),
        ("xdl_conv_bwd_weight", "", "G_NHW_C G_K_YX_C G_NHW_K", ["mixed-layouts-refused"]),
        ("xdl_conv_bwd_weight", "", "NHWGC KYXC NHWGK", ["mixed-layouts-refused"]),
        ("dl_conv", "", "G_NHW_C G_K_YX_C G_NHW_K", []),
        ("dl_conv", "", "NHWC KYXC NHWK", ["layout-has-no-descriptor"]),
        ("dl_conv", "", "NDHWGC GKZYXC NDHWGK", ["layout-misses-dimensions"]),
        ("dl_conv", "", "NGCHW GKYXC NGKHW", ["dl-channels-first-misfit"]),
    ],
)
def test_a_classic_template_takes_only_some_names_of_layouts(broken, model, given, layouts, rules):
    names = dict(
        zip(["input_layout", "filter_layout", "output_layout"], layouts.lower().split(), strict=True)
    )
    line = ck.cpp_line(model, config(f"arch=gfx942 {given}", model))
    for usual, other in zip(["NHWGC", "GKYXC", "NHWGK"], layouts.split(), strict=True):
        line = line.replace(f" {usual},", f" {other},")
    assert broken(f"using a = {line};") == rules
    assert all(
        f" {each.upper()}," in ck.cpp_line(model, config(given, model) | names) for each in names.values()
    )


@pytest.mark.parametrize(
    ("dimensions", "layouts", "rules"),
    [
        (2, "NHWGC GKYXC NHWGK", []),
        (2, "NGCHW GKCYX NGKHW", []),
        (2, "NGCHW GKYXC NGKHW", ["filter-layout-misfit"]),
        (3, "NHWGC GKYXC NHWGK", ["layout-misses-dimensions"]),
    ],
)
def test_an_operation_of_inductor_is_judged_by_all_three(broken, dimensions, layouts, rules):
    source, weights, result = layouts.split()
    call = f"CKGroupedConvFwdOp{(dimensions, source, weights, (), result, *OPERATION)}"
    assert broken(f"op = {call}", "ops.py") == rules


def test_a_template_whose_check_is_not_modelled_still_refuses_a_strided_input():
    line = config("variant=wmma_v1 arch=gfx1100 input_layout=g_nhw_c", "xdl_conv_bwd_data")
    assert "layout-refused" in [each.rule for each in ck.check("xdl_conv_bwd_data", line).findings]


@pytest.mark.parametrize("model", [*MISMATCHED, "dl_conv"])
def test_a_list_with_open_layouts_is_not_blamed_for_those_of_other_dimensions(broken, model):
    line = ck.cpp_line(model, config("arch=gfx942", model))
    line = line.replace(" NHWGC,", " In,").replace(" GKYXC,", " Wei,").replace(" NHWGK,", " Out,")
    assert broken(f"template <class In, class Wei, class Out> using list = std::tuple<{line}>;") == []


def test_a_layout_that_contradicts_the_written_one_is_not_passed_over():
    found = ck.check("conv_fwd", config("layout=ndhwgc input_layout=nhwgc ndim_spatial=2", "conv_fwd"))
    assert (found.verdict, found.findings[0].rule) == ("unknown", "input-layout-not-modelled")
