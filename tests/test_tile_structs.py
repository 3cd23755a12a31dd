"""CK Tile kernels in C++: config structs, test tuples and kernels that are written out."""

import pytest
from support import NEWEST, config

import ckconstraints as ck

CONFIGS = """\
struct Base
{
    static constexpr bool kPadM = false, kPadN = false, kPadK = false;
    static constexpr auto Scheduler = ck_tile::GemmPipelineScheduler::Intrawave;
    static constexpr auto Pipeline = ck_tile::GemmPipeline::COMPUTE_V3;
    static constexpr ck_tile::index_t M_Warp = 2, N_Warp = 2, K_Warp = 1;
};
template <typename T>
struct Wide : public Base
{
    static constexpr ck_tile::index_t M_Tile = 128;
    static constexpr ck_tile::index_t N_Tile = 128;
    static constexpr ck_tile::index_t K_Tile = 64 / sizeof(T);
    static constexpr ck_tile::index_t M_Warp_Tile = 32, N_Warp_Tile = 32;
    static constexpr ck_tile::index_t K_Warp_Tile = ck_tile::get_k_warp_tile<T, M_Warp_Tile>();
};
"""
KERNEL = """\
    using Row = ck_tile::tensor_layout::gemm::RowMajor;
    using Col = ck_tile::tensor_layout::gemm::ColumnMajor;
    using Shape = ck_tile::TileGemmShape<ck_tile::sequence<{m}, {n}, {k}>, ck_tile::sequence<2, 2, 1>,
        ck_tile::sequence<32, 32, 16>>;
    using Traits = ck_tile::TileGemmUniversalTraits<false, false, false, false, Row, Col, Row>;
    using Problem = ck_tile::UniversalGemmPipelineProblem<T, T, float, Shape, Traits>;
    using Epilogue = ck_tile::CShuffleEpilogue<ck_tile::CShuffleEpilogueProblem<
        T, T, ck_tile::tuple<>, float, ck_tile::half_t, ck_tile::tuple<>, Row, Pass, {m}, {n}, 2, 2, 32, 32, 16, false>>;
    using Kernel = ck_tile::GemmKernel<Partitioner<Shape>, ck_tile::GemmPipelineAgBgCrCompV3<Problem>, Epilogue>;
    launch(Kernel{{}});
"""
RUNNER = (
    '#include "configs.hpp"\ntemplate <typename C, typename T, typename L>\nvoid run(const L)\n{\n'
    + KERNEL.format(m="C::M_Tile", n="C::N_Tile", k="C::K_Tile")
    + "}\nint main() { run<Wide<ck_tile::half_t>, ck_tile::half_t>(Tag{}); run<Wide<ck_tile::fp8_t>, ck_tile::fp8_t>(Tag{}); }\n"
)
SUITE = (
    "template <class Tuple, class Derived> struct Fixture : ::testing::Test {\n"
    "    void Run() { static_cast<Derived*>(this)->template go<std::tuple_element_t<0, Tuple>>(); }\n};\n"
    "template <class Tuple> struct Gemm : Fixture<Tuple, Gemm<Tuple>> {\n  template <class T> void go() {\n"
    + KERNEL.format(m="std::tuple_element_t<1, Tuple>::value", n=128, k=32)
    + """}};
using I128 = ck_tile::number<128>;
using I192 = ck_tile::number<192>;
using All = ::testing::Types<
    std::tuple<ck_tile::half_t, I128>,
    std::tuple<ck_tile::half_t, I192>>;
TYPED_TEST_SUITE(Gemm, All);
TYPED_TEST(Gemm, Small) { this->Run(); }
"""
)


def judged(path, arch="gfx942"):
    found = ck.lint(path, arch=arch)
    assert not found.errors
    return [
        (
            each.path.rpartition("/")[2],
            each.line,
            each.verdict,
            [one.rule for one in each.findings if one.fails()],
        )
        for each in found.instances
    ]


def test_a_struct_is_judged_for_each_type_that_a_kernel_gives_it(write):
    header, folder = write("configs.hpp", CONFIGS), write("main.cpp", RUNNER).parent
    assert judged(folder) == [("configs.hpp", 9, "valid", [])]
    assert {
        each.config["tile_k"]
        for each in ck.applicable(folder, {"m": 256, "n": 256, "k": 256}, arch="gfx942").instances
    } == {32, 64}
    header.write_text(CONFIGS.replace("M_Tile = 128", "M_Tile = 192"))
    assert set(map(str, judged(folder))) == {
        str(("configs.hpp", 9, ck.Verdict.INVALID, ["shuffle-step-misfit"]))
    }


@pytest.mark.parametrize("with_kernel", [True, False])
def test_a_fix_edits_the_struct_and_not_its_base(cli, write, with_kernel):
    header = write("configs.hpp", CONFIGS.replace("N_Tile = 128", "N_Tile = 100"))
    if with_kernel:
        write("main.cpp", RUNNER)
    assert cli("lint", header.parent, "--arch", "gfx942").status == 1
    assert cli("lint", header.parent, "--arch", "gfx942", "--fix").status == 0
    assert header.read_text() in (CONFIGS, CONFIGS.replace("N_Tile = 128", "N_Tile = 64"))


def test_a_kernel_that_is_written_out(write):
    text = "using T = ck_tile::half_t;\nvoid run()\n{\n" + KERNEL + "}\n"
    text = text.replace("\n{\n", "\n{{\n").replace(";\n}\n", ";\n}}\n")
    assert judged(write("a.cpp", text.format(m=128, n=128, k=32))) == [("a.cpp", 6, "valid", [])]
    assert judged(write("a.cpp", text.format(m=192, n=128, k=32))) == [
        ("a.cpp", 6, "invalid", ["shuffle-step-misfit"])
    ]


def test_each_tuple_of_a_typed_test_has_its_own_line(write):
    first = SUITE.count("\n") - 3
    assert judged(write("test.cpp", SUITE)) == [
        ("test.cpp", first, "valid", []),
        ("test.cpp", first + 1, "invalid", ["shuffle-step-misfit"]),
    ]


def test_a_struct_that_is_named_for_a_target(write):
    path = write(
        "configs.hpp",
        CONFIGS + CONFIGS[CONFIGS.index("template") :].replace("Wide", "Wide_WMMA").replace("= 32", "= 16"),
    )
    assert judged(path, "gfx942") == [("configs.hpp", 9, "valid", [])]
    assert judged(path, "gfx1201") == [("configs.hpp", 18, "valid", [])]


@pytest.mark.parametrize(
    "name", [name for name in NEWEST.names() if "tile_m" in NEWEST.model(name).parameters]
)
def test_a_written_struct_reads_back(write, name):
    model = NEWEST.model(name)
    (found,) = ck.lint(write("a.hpp", ck.cpp_line(name, model.example)), arch=model.example["arch"]).instances
    assert (found.model, found.verdict) == (name, "valid")
    assert model.with_defaults(found.config) == model.with_defaults(model.example)


def test_enumerate_writes_structs_that_differ_in_name(cli, write):
    words = [f"{name}={value}" for name, value in config("tile_m=64,128 pad_m=true,false").items()]
    out = cli("enumerate", "gemm", *words, "--format", "cpp").out
    assert len({line for line in out.splitlines() if line.startswith("struct")}) == 4
    assert [each[2] for each in judged(write("a.hpp", out))] == ["valid"] * 4


def test_an_attention_kernel_is_written_as_its_shape():
    assert ck.cpp_line("fmha_fwd", config("vlayout=col", "fmha_fwd")).replace("ck_tile::", "") == (
        "TileFmhaShape<sequence<128, 64, 32, 64, 32, 64>, sequence<4, 1, 1>, sequence<32, 32, 16>, "
        "sequence<4, 1, 1>, sequence<32, 32, 16>, false>"
    )


def test_a_fault_that_ck_ships_fails_no_run_and_another_does(cli, write):
    write("include/ck/ck.hpp", "")
    known = (
        CONFIGS.replace("COMPUTE_V3", "COMPUTE_V4").replace("= 128", "= 256").replace("64 / sizeof(T)", "64")
    )
    known = known.replace("template <typename T>\n", "using T = ck_tile::half_t;\n").replace(
        "{\n", "{\n    using ADataType = ck_tile::half_t;\n", 1
    )
    path = write("example/ck_tile/03_gemm/gemm_utils.hpp", known)
    run = cli("lint", path, "--arch", "gfx942")
    assert run.status == 0 and "1 invalid" in run.out and "known in CK's own files" in run.out
    assert cli("lint", path, "--arch", "gfx942", "--ck", "2026-01-10").status == 0
    assert cli("lint", write("example/mine.hpp", known), "--arch", "gfx942").status == 1
    path.write_text(known.replace("K_Tile = 64", "K_Tile = 128"))
    assert cli("lint", path, "--arch", "gfx942").status == 1
