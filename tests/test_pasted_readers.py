"""Text that is pasted or piped: source lines, printed types and a compiler's log."""

import io
import sys

import pytest
from support import SAMPLES

import ckconstraints as ck

GEMM, PASS = "ck::tensor_layout::gemm", "ck::tensor_operation::element_wise::PassThrough"
HEAD = f"{GEMM}::RowMajor, {GEMM}::ColumnMajor, {GEMM}::RowMajor, _Float16, _Float16"
TRANSFER = "ck::Sequence<8, 32, 1>, ck::Sequence<1, 0, 2>, ck::Sequence<1, 0, 2>, 2, 8, 8"
PRINTED = (
    f"ck::tensor_operation::device::DeviceGemm_Xdl_CShuffleV3<{HEAD}, _Float16, float, _Float16, {PASS}, {PASS}, {PASS}, "
    f"(ck::tensor_operation::device::GemmSpecialization)3, 256, 128, 128, 64, 8, 8, 32, 32, 2, 2, {TRANSFER}, false, {TRANSFER}, false, "
    "1, 1, ck::Sequence<1, 32, 1, 8>, 8, (ck::BlockGemmPipelineScheduler)0, (ck::BlockGemmPipelineVersion)2>"
)
CROWDED = PRINTED.replace("1, 32, 1, 8", "1, 64, 1, 8")
GRIDWISE = (
    f"ck::GridwiseGemm_xdl_cshuffle_v3<{HEAD}, float, _Float16, _Float16, {PASS}, {PASS}, {PASS}, (ck::GemmSpecialization)0, 256, 64, 64, 512, "
    f"8, 8, 32, 32, 1, 1, {TRANSFER}, false, 0, {TRANSFER}, false, 0, 1, 1, ck::Sequence<1, 32, 1, 8>, 8>"
)


def log(kernel, target="gfx942"):
    return (
        "\x1b[1ma.hpp:6:2: \x1b[31merror: \x1b[0mstatic assertion failed\n"
        f"b.hpp:7:1: note: in instantiation of member function '{kernel}::Invoker::Run' requested here\n"
        f"tuple:9:1: note: in instantiation of 'std::tuple<{PRINTED}, {CROWDED}>' requested here\n"
    ) * 2 + f"2 errors generated when compiling for {target}.\n"


@pytest.fixture
def piped(cli, monkeypatch):
    def run(text, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return cli("explain", "-", *options)

    return run


def test_a_demangled_type():
    (found,) = ck.explain(f"typeinfo for {PRINTED}::Argument", arch="gfx942")
    assert (found.verdict, found.config["version"], found.config["gemm_spec"]) == ("valid", "v3", "k_padding")


def test_a_source_line_with_a_lists_own_names(piped):
    line = (SAMPLES / "instances.hpp").read_text().split("\n")[8]
    for spec in ("GemmSpec", "GemmMNKPadding"):
        words = line.split(",")
        run = piped(",".join([*words[:11], spec, *words[12:]]), "--arch", "gfx942")
        assert run.status == 1 and "c-cluster-too-large" in run.out


def test_a_piped_list(piped):
    run = piped((SAMPLES / "kernels.csv").read_text(), "--arch", "gfx942", "--format", "json")
    assert [each["verdict"] for each in run.json["instances"]] == ["valid", "invalid"]


@pytest.mark.parametrize(
    ("text", "message"), [("", "empty"), ("no\nkernel", "no kernel"), (PRINTED[:-30], "cut off")]
)
def test_text_with_no_whole_kernel(piped, text, message):
    run = piped(text, "--arch", "gfx942")
    assert run.status == 2 and message in run.err


def test_a_log_gives_each_kernel_once_on_its_target(piped):
    found = piped(log(CROWDED) + log(CROWDED, "gfx950"), "--format", "json").json["instances"]
    assert [(each["arch"], each["findings"][0]["rule"], each["compiler"]) for each in found] == [
        (target, "c-cluster-too-large", "static assertion failed") for target in ("gfx942", "gfx950")
    ]


def test_a_log_gives_the_line_to_change(write):
    written = CROWDED.replace("_Float16", "F16").replace(
        "(ck::tensor_operation::device::GemmSpecialization)3", "GemmSpecialization::KPadding"
    )
    written = (
        written.partition(", (ck::Block")[0]
        + ", BlockGemmPipelineScheduler::Intrawave, BlockGemmPipelineVersion::v3>"
    )
    path = write(
        "list.cpp", f"using l = std::tuple<\n{written.replace('1, 64, 1, 8', '1, 128, 1, 8')},\n{written}>;"
    )
    (found,) = ck.explain(f"In file included from {path}:1:\n{log(CROWDED)}")
    assert (found.path, found.line) == (str(path), 3) and "F16" in found.repair_lines[0]


def test_the_code_generator_names_only_the_gridwise_type():
    text = f"a.hpp:3:5: error: local memory (131072) exceeds limit (65536) in 'void ck::kernel<{GRIDWISE}, true>()'"
    (found,) = ck.explain(text, arch="gfx942", catalog=ck.Catalog("2026-01-10"))
    assert (found.findings[0].rule, found.derived["lds_bytes"]) == ("classic-lds-overflow", 131072)


@pytest.mark.parametrize("kernel", [PRINTED, "Other<1>"])
def test_an_error_that_no_rule_explains_is_unknown(kernel):
    assert [each.verdict for each in ck.explain(log(kernel))] == ["unknown"]


def tile_kernel(warp_tile="32, 32, 16", traits="", name="GemmKernel"):
    shape = f"ck_tile::TileGemmShape<ck_tile::sequence<128, 128, 32>, ck_tile::sequence<2, 2, 1>, ck_tile::sequence<{warp_tile}>>"
    layouts = ", ".join(f"ck_tile::tensor_layout::gemm::{each}Major" for each in ("Row", "Column", "Row"))
    problem = f"_Float16, _Float16, float, {shape}, ck_tile::TileGemmUniversalTraits<true, false, false, false, {layouts}{traits}>"
    pipeline = f"ck_tile::GemmPipelineAgBgCrMem<ck_tile::UniversalGemmPipelineProblem<{problem}, (ck_tile::GemmPipelineScheduler)2>>"
    store = f"_Float16, _Float16, ck_tile::tuple<>, float, _Float16, ck_tile::tuple<>, RowMajor, PassThrough, 128, 128, 2, 2, {warp_tile}, false"
    epilogue = f"ck_tile::CShuffleEpilogue<ck_tile::CShuffleEpilogueProblem<{store}>>"
    return (
        f"ck_tile::{name}<ck_tile::GemmTile1DPartitioner<{shape}>, {pipeline}, {epilogue}>"
        if name
        else pipeline
    )


def test_a_ck_tile_kernels_type():
    (found,) = ck.explain(tile_kernel(name="BatchedGemmKernel"), arch="gfx942")
    expected = {
        "variant": "batched",
        "pipeline": "mem",
        "scheduler": "interwave",
        "layout": "rcr",
        "pad_m": True,
    }
    assert found.verdict == "valid" and found.config.items() >= expected.items()


@pytest.mark.parametrize("name", ["GemmKernel", ""])
def test_a_ck_tile_kernel_or_its_pipeline_in_a_log(name):
    (found,) = ck.explain(log(tile_kernel("16, 16, 8", name=name)))
    assert found.findings[0].rule == "warp-tile-absent" and {"warp_tile_k": 16} in found.repairs


@pytest.mark.parametrize(
    "text",
    [tile_kernel(traits=", false, true"), tile_kernel().replace("128, 128, 2, 2", "128, 128, 4, 1")],
    ids=["sparse", "parts disagree"],
)
def test_a_ck_tile_kernel_that_is_not_quite_the_models_is_not_valid(text):
    (found,) = ck.explain(text, arch="gfx942")
    assert found.verdict == "unknown" and "Not modelled" in found.findings[-1].message
