"""What a library really builds and offers: registered lists, their interfaces, wrappers' names, and prune."""

import pytest
from support import REFERENCE, commit, config

import ckconstraints as ck

PRELUDE = """\
template <int... Is> using S = ck::Sequence<Is...>;
using F16 = ck::half_t; using BF16 = ck::bhalf_t; using F32 = float;
using Row = ck::tensor_layout::gemm::RowMajor; using Col = ck::tensor_layout::gemm::ColumnMajor;
using PassThrough = ck::tensor_operation::element_wise::PassThrough;
using Scale = ck::tensor_operation::element_wise::Scale;
"""
FIRST = PRELUDE.count("\n") + 1
OPERATIONS = "PassThrough, PassThrough, PassThrough"
V2 = f"DeviceGemmV2<Row, Col, Row, F16, F16, F16, {OPERATIONS}>"
FUSED = "DeviceGemmMultipleDSplitK<Row, Col, ck::Tuple<>, Row, F16, F16, ck::Tuple<>, F16, PassThrough, PassThrough, Scale>"
RAGGED = {"m": 128, "n": 128, "k": 520}


def line(changes=""):
    return ck.cpp_line("xdl_gemm", config(changes, "xdl_gemm"))


def listed(name, *lines):
    return f"using {name} = std::tuple<\n" + ",\n".join(lines) + ">;\n"


def added(name, interface=V2, test="true"):
    return (
        f"void add_{name}(std::vector<std::unique_ptr<{interface}>>& instances)\n"
        f"{{ if({test}) add_device_operation_instances(instances, {name}{{}}); }}\n"
    )


@pytest.fixture
def library(write):
    return lambda *parts: write("list.cpp", PRELUDE + "".join(parts))


def runs(path, arch="gfx942", **more):
    """Whether the ragged problem has a kernel, by both questions."""
    (found,) = ck.applicable(path, RAGGED | more, arch=arch).problems
    covered = ck.gaps(path, RAGGED | more, arch=arch).result
    assert covered == {"runnable": "covered"}.get(found.result, found.result)
    return found.result


def test_a_dead_list_runs_nothing(library):
    lists = listed("plain", line()) + listed("padded", line("gemm_spec=k_padding")) + added("plain")
    assert runs(library(lists, added("padded"))) == "runnable"
    assert runs(path := library(lists)) == "gap"
    assert [each.findings[0].rule for each in ck.applicable(path, RAGGED, arch="gfx942").instances] == [
        "k-unpadded",
        "not-registered",
    ]
    assert "not counted: 1 more" in ck.gaps(path, RAGGED, arch="gfx942").notes[0]


def test_a_list_is_offered_on_the_devices_that_its_test_lets_through(library):
    path = library(
        listed("padded", line("gemm_spec=k_padding")),
        added("padded", test='ck::get_device_name() == "gfx950"'),
    )
    assert (runs(path, "gfx950"), runs(path, "gfx942")) == ("runnable", "gap")
    assert [(each.kind, each.arch) for each in ck.prune(path, arch="gfx942,gfx950").waste] == [
        ("empty", "gfx942")
    ]


def test_a_fused_kernel_does_not_serve_a_plain_problem(library):
    fused = listed("fused", line("variant=multi_d_v3 elementwise=true gemm_spec=k_padding")) + added(
        "fused", FUSED
    )
    assert runs(library(fused)) == "runnable"
    path = library(fused, listed("plain", line()), added("plain"))
    assert (runs(path), runs(path, elementwise=True)) == ("gap", "runnable")


def test_a_kernel_that_is_not_modelled_serves_its_lists_kind_at_most(library):
    novel = (
        listed("plain", line())
        + added("plain")
        + listed("novel", "DeviceGemm_Xdl_Novel<F16, 256, 128, 128, 32>")
    )
    wanted = {"dtype": "fp16", "layout": "rcr"}
    assert runs(library(novel, added("novel")), **wanted) == "undecided"
    assert runs(library(novel, added("novel", V2.replace("F16", "BF16"))), **wanted) == "gap"
    assert runs(library(novel, added("novel", "DeviceMaxPoolBwd<F16, int, F16>")), **wanted) == "gap"
    assert runs(library(novel), **wanted) == "gap"


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("Row, Col", "Row, Row", "BLayout"),
        ("F16, F16, F16", "F16, F16, BF16", "CDataType"),
        ("PassThrough>", "Scale>", "CElementwiseOperation"),
    ],
)
def test_a_kernel_must_fit_its_list(library, old, new, name):
    assert not ck.lint(library(listed("a", line()), added("a")), arch="gfx942").failed()
    (found,) = ck.lint(
        library(listed("a", line()), added("a", V2.replace(old, new))), arch="gfx942"
    ).instances
    assert (found.verdict, found.line) == ("invalid", FIRST + 1)
    assert [(each.rule, each.effect, each.message.split()[0]) for each in found.findings] == [
        ("list-mismatch", "compile-error", name)
    ]


def test_prune(cli, library):
    same = line().removesuffix(">") + ", BlockGemmPipelineScheduler::Intrawave>"
    path = library(
        listed("used", line(), same, line("gemm_spec=k_padding")),
        listed("dead", line("gemm_spec=m_padding")),
        "template <GemmSpecialization Spec> "
        + listed("open", line().replace("GemmSpecialization::Default", "Spec")),
        added("used"),
    )
    run = cli("prune", path, "--arch", "gfx942,gfx1030", "--format", "json")
    found = {(each["arch"], each["line"] - FIRST): each["kind"] for each in run.json["waste"]}
    assert found == {
        ("gfx942", 2): "duplicate",
        **{("gfx1030", each): "empty" for each in (1, 2, 3)},
        **{(arch, each): "unused" for arch in ("gfx942", "gfx1030") for each in (5, 7)},
    }
    assert run.status == 0 and run.json["targets"]["gfx942"] == {
        "kernels": 5,
        "unused": 2,
        "duplicate": 1,
        "empty": 0,
    }
    assert f"It is the kernel of {path}:{FIRST + 1}." in " ".join(
        cli("prune", path, "--arch", "gfx942").out.split()
    )


def test_a_list_that_a_wrapper_takes_is_used_but_not_offered(library):
    wrapped = "void add_other(Convolutions& instances) { add_wrapped<padded>(instances); }\n"
    path = library(
        listed("plain", line()), listed("padded", line("gemm_spec=k_padding")), added("plain"), wrapped
    )
    assert runs(path) == "gap" and not ck.prune(path, arch="gfx942").waste


def test_prune_finds_equal_rows_of_any_list(cli, tree):
    text = (tree / "kernels.csv").read_text()
    (tree / "kernels.csv").write_text(text + text.splitlines()[1] + "\n")
    (found,) = ck.prune("kernels.csv", arch="gfx942").waste
    assert (found.kind, found.line, found.same_as) == ("duplicate", 4, ("kernels.csv", 2))


@pytest.mark.parametrize(("given", "rules"), [(128, []), (64, ["misnamed-kernel"]), (100, None)])
def test_a_wrapped_kernel_stands_where_its_numbers_are(write, given, rules):
    whole = line("m_xdl_per_wave=2")
    assert ", 256, 128, 128, " in whole
    wrapper = whole.replace(", 256, 128, 128, ", ", Threads, M, N, ").replace(
        ", 32, 32, 2, ", ", 32, 32, Repeat, "
    )
    write(
        "common.h", PRELUDE + f"template <int Threads, int M, int N, int Repeat> using Helper = {wrapper};\n"
    )
    values = config("", "xdl_gemm")
    name = "gemm_256x128x128x{k_per_block}_32x32_2x2_{a_cluster}_{b_cluster}_{c_cluster}_8x8x1_1x1_intrawave_v1".format(
        **values
    )
    path = write(
        "a.hip",
        f'#include "common.h"\nvoid {name}()\n{{\n    run(Helper<256, {given}, 128, {given // 64}>{{}});\n}}\n',
    )
    (found,) = ck.lint(path.parent, arch="gfx942").instances
    assert (found.path, found.line, found.verdict) == (str(path), 4, "invalid" if rules is None else "valid")
    assert rules is None or [each.rule for each in found.findings] == rules


def test_processes_that_share_a_tree_give_one_processs_report(cli, write, monkeypatch):
    monkeypatch.setattr("ckconstraints.readers.files._MANY_FILES", 2)
    write("src/common.hpp", PRELUDE)
    for index in range(6):
        lines = (
            line(f"c_vector={8 if index % 2 else 3}"),
            line(),
            "DeviceGemm_Xdl_Novel<F16, 256, 128, 128, 32>",
        )
        write(f"include/list{index}.hpp", '#include "../src/common.hpp"\n' + listed(f"list{index}", *lines))
        folder = write(
            f"src/add{index}.cpp", f'#include "list{index}.hpp"\n' + added(f"list{index}")
        ).parent.parent
    write("src/broken.cpp", "using a = std::tuple<DeviceGemm_Xdl_CShuffleV3<Row,")
    write("rows.csv", "model,arch,tile_m\ngemm,gfx942,64\n")
    for form in ("text", "json", "sarif"):
        one, three = (
            cli("lint", folder, "--arch", "gfx942,gfx1201", "--format", form, "--jobs", each)
            for each in (1, 3)
        )
        assert one == three and one.status == 2 and "list4.hpp" in one.out


def test_processes_keep_the_numbers_that_a_header_elsewhere_writes(write, monkeypatch):
    monkeypatch.setattr("ckconstraints.readers.files._MANY_FILES", 2)
    wrapper = line().replace(", 256, 128, 128, 64, ", ", Threads, M, N, K, ")
    rows = write(
        "rows/tiles.inc", "using a = Helper<256, 128, 128, 64>;\nusing b = Helper<256, 100, 128, 64>;\n"
    )
    helper = f"template <int Threads, int M, int N, int K> using Helper = {wrapper};\n"
    write("src/a.cpp", PRELUDE + helper + '#include "../rows/tiles.inc"\n')
    for jobs in (1, 2):
        found = ck.lint(rows.parent.parent, arch="gfx942", jobs=jobs).instances
        assert [(each.path, each.line, each.verdict) for each in found] == [
            (str(rows), 1, "valid"),
            (str(rows), 2, "invalid"),
        ]


def test_a_list_that_is_offered_only_on_another_target_fails_no_run(library):
    wide = listed("wide", line("ak1=32 bk1=32 k_per_block=128 a_cluster=4x64x1 b_cluster=4x64x1"))
    (plain,) = ck.lint(library(wide, added("wide")), arch="gfx942").instances
    assert (plain.findings[0].rule, plain.fails()) == ("compiled-out", True)
    guarded = added("wide", test='ck::get_device_name() == "gfx950"')
    (found,) = ck.lint(library(wide, guarded), arch="gfx942").instances
    assert (found.verdict, found.fails()) == ("invalid", False)


@pytest.mark.parametrize(
    ("model", "changes", "arch", "fails"),
    [
        ("dpp_gemm", "", "gfx942", False),
        ("dl_gemm", "", "gfx942", False),
        ("xdl_gemm", "", "gfx1100", False),
        (
            "xdl_gemm",
            "m_per_xdl=16 n_per_xdl=16 m_xdl_per_wave=2 n_xdl_per_wave=4 shuffle_n=2",
            "gfx942",
            True,
        ),
    ],
)
def test_the_library_is_built_for_targets_that_cannot_use_all_of_it(write, model, changes, arch, fails):
    text = PRELUDE + listed("all", ck.cpp_line(model, config(changes, model)))
    write("ck/include/ck/ck.hpp", "")
    for path, expected in (("ck/library/list.cpp", fails), ("ck/example/list.cpp", True)):
        (found,) = ck.lint(write(path, text), arch=arch, catalog=REFERENCE).instances
        assert (found.verdict, found.fails()) == ("invalid", expected), path


@pytest.fixture
def header(write):
    """A library's list, of which the scheduler is open, and the one file that instantiates it."""

    def make(scheduler, changes="", end=""):
        write("ck/include/ck/ck.hpp", "")
        write("ck/include/ck_tile/core.hpp", "")
        call = added("all").replace("all{}", f"all<BlockGemmPipelineScheduler::{scheduler}>{{}}")
        write("ck/library/src/all.cpp", f'#include "all.hpp"\n{call}{end}')
        kernel = line(f"version=v3 {changes}").replace("BlockGemmPipelineScheduler::Intrawave", "Scheduler")
        return write(
            "ck/library/include/all.hpp", f"{PRELUDE}template <auto Scheduler>\n{listed('all', kernel)}"
        )

    return make


def failing(path):
    report = ck.lint(path, arch="gfx942", catalog=REFERENCE)
    assert {each.path for each in report.instances} == {str(path)}
    return [one.rule for each in report.instances for one in each.findings if one.fails()]


def test_a_list_of_a_library_is_not_blamed_for_a_value_that_the_library_never_gives_it(header, write):
    assert failing(path := header("Intrawave")) == []
    assert failing(write("elsewhere/all.hpp", path.read_text())) == ["pipeline-unavailable"]
    assert failing(header("Interwave")) == ["pipeline-unavailable"]
    assert failing(header("Intrawave", "a_src_vector=3")) == ["a-src-vector-misfit"]


@pytest.mark.parametrize(("scheduler", "verdict"), [("Intrawave", "valid"), ("Interwave", "invalid")])
def test_a_line_of_a_library_is_explained_as_the_library_instantiates_it(header, scheduler, verdict):
    (found,) = ck.explain(f"{header(scheduler)}:{FIRST + 2}", arch="gfx942", catalog=REFERENCE)
    assert (found.verdict, found.config["scheduler"]) == (verdict, scheduler.lower())


def test_a_library_that_cannot_be_read_excuses_no_list(header):
    assert failing(header("Intrawave", end="#if 1")) == ["pipeline-unavailable"]


@pytest.mark.parametrize(("scheduler", "verdict"), [("Intrawave", "valid"), ("Interwave", "invalid")])
def test_a_list_that_has_not_changed_has_its_library_s_verdict_and_fails_no_run(
    header, tmp_path, scheduler, verdict
):
    path = header(scheduler)
    commit(tmp_path / "ck" / "library")
    report = ck.lint(path, arch="gfx942", catalog=REFERENCE, since="HEAD")
    assert [each.verdict for each in report.instances] == [verdict] and not report.failed()


def test_a_fix_of_a_list_leaves_the_rest_of_its_library_alone(header):
    for scheduler, changes, edits in [("Interwave", "", 0), ("Intrawave", "a_src_vector=3", 1)]:
        path = header(scheduler, changes)
        found = ck.patches(ck.lint(path, arch="gfx942", catalog=REFERENCE))
        assert {each.path for each in found} <= {str(path)} and len(found) >= edits


@pytest.mark.parametrize("name", ["more.def", "more.inc", "more", "more.txt"])
def test_an_included_list_keeps_its_fault_whatever_its_file_is_called(header, write, name):
    header("Intrawave")
    template, arguments = line("a_src_vector=3").split("<", 1)
    write(f"ck/library/src/{name}", PRELUDE + listed("more", f"KERNEL<{arguments}"))
    path = write("ck/library/src/more.cpp", f'#define KERNEL {template}\n#include "{name}"\nmore kernels;\n')
    report = ck.lint(path, arch="gfx942", catalog=REFERENCE)
    assert [each.verdict for each in report.instances] == ["invalid"] and report.failed()
