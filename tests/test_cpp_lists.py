"""Lists that other files instantiate, the build around them, and the checkout that they are in."""

import os
import re

import pytest
from generate_cpp import HEAD, TAIL
from support import config

import ckconstraints as ck
from ckconstraints.readers.cpp.headers import FOLDER
from ckconstraints.readers.cpp.templates import template

ARCH = ("--arch", "gfx942")
GOOD = f"{HEAD}128{TAIL}"
BAD = GOOD.replace("S<1, 32, 1, 8>", "S<1, 64, 1, 8>")
LIST = f"template <int N>\nusing list = std::tuple<{HEAD}N{TAIL}>;\n"


def use(write, name, number, comment=""):
    return write(f"d/{name}.cpp", f'#include "l.hpp"\nusing {name} = list<{number}>;{comment}\n')


@pytest.fixture
def folder(write):
    use(write, "a", "0x80")
    use(write, "b", 16)
    return write("d/l.hpp", LIST).parent


def test_a_baseline_holds_for_one_instantiation(cli, write, folder, tmp_path):
    cli("lint", folder, *ARCH, "--write-baseline", tmp_path / "base.json")
    assert cli("lint", folder, *ARCH, "--baseline", tmp_path / "base.json").status == 0
    use(write, "c", 1024)
    assert cli("lint", folder, *ARCH, "--baseline", tmp_path / "base.json").status == 1


def test_a_comment_silences_one_instantiation(cli, write, folder):
    rules = ",".join(each.rule for each in ck.lint(folder, arch="gfx942").instances[0].findings)
    use(write, "b", 16, f" // ckconstraints: ignore[{rules}]")
    assert cli("lint", folder, *ARCH).status == 0
    use(write, "c", 1024)
    assert cli("lint", folder, *ARCH).status == 1


def test_an_instantiation_that_is_not_resolved_hides_no_other(write, folder):
    use(write, "c", "elsewhere()")
    assert ck.lint(folder, arch="gfx942").summary == {"valid": 0, "invalid": 1, "unknown": 1}


def test_a_sequence_means_in_each_unit_what_that_unit_declares(write):
    write("d/l.hpp", f"template <int... I> using S = Sequence<I...>;\n{LIST}")
    for name in "ac":
        use(write, name, 128 if name == "a" else "0x80")
    doubled = "template <int A, int... I> using Sequence = ck::Seq<2 * A, I...>;\n"
    folder = write("d/b.cpp", doubled + '#include "l.hpp"\nusing b = list<128>;\n').parent
    (entry,) = ck.lint(folder, arch="gfx942").entries
    assert {case.values["c_cluster"] for case in entry.cases} == {"1x32x1x8", "2x32x1x8"}


def test_a_fault_in_one_of_many_instantiations_is_found(write):
    write("d/l.hpp", LIST)
    for index, number in enumerate([128, 256, 64, 16, 128]):
        folder = use(write, f"u{index}", number).parent
    (instance,) = ck.lint(folder, arch="gfx942").instances
    assert (instance.verdict, instance.config["n_per_block"]) == ("invalid", 16)


def test_a_fix_changes_the_instantiation_and_not_the_list(cli, folder):
    assert cli("lint", folder / "l.hpp", folder / "b.cpp", *ARCH, "--fix").status == 0
    assert (folder / "l.hpp").read_text() == LIST and "list<16>" not in (folder / "b.cpp").read_text()


def test_a_header_that_was_not_named_is_judged_and_not_edited(cli, write):
    header = write("d/l.hpp", f"using list = {BAD};\n")
    run = cli("lint", write("d/a.cpp", '#include "l.hpp"\n'), *ARCH, "--fix")
    assert run.status == 1 and "l.hpp:1" in run.out and BAD in header.read_text()


def test_a_fix_keeps_comments_macros_and_hard_links(cli, write):
    line = GOOD.replace("S<1, 32, 1, 8>", "S<1, 64 /* tuned */, 1, 8>")
    path = write("a.hpp", f"using a = {line};\n#define ROW {BAD}\nusing b = ROW;\n")
    os.link(path, other := path.with_name("other"))
    assert cli("lint", path, *ARCH, "--fix").status == 1
    assert [each.verdict for each in ck.lint(path, arch="gfx942").instances] == ["valid", "invalid"]
    assert "/* tuned */" in other.read_text() and f"ROW {BAD}" in other.read_text() and path.samefile(other)


def test_a_fix_leaves_what_is_kept(cli, write):
    path = write("a.hpp", f"using a = {BAD};\n")
    assert cli("lint", path, *ARCH, "--fix", "--keep", "c_clusterr").status == 2
    cli("lint", path, *ARCH, "--fix", "--keep", "c_cluster")
    assert "S<1, 64, 1, 8>" in path.read_text()


def test_the_hook_judges_what_includes_a_changed_header(cli, write, monkeypatch):
    write("d/ckconstraints.toml", 'arch = ["gfx942"]\npaths = ["."]\n')
    write("d/other.hpp", "constexpr int M = 16;\n")
    write("d/l.cpp", f'#include "c.hpp"\nusing k = {HEAD}N{TAIL};\n')
    monkeypatch.chdir(write("d/c.hpp", "constexpr int N = 16;\n").parent)
    assert [cli("lint", "--changed", name).status for name in ("c.hpp", "other.hpp")] == [1, 0]


def test_a_wrapped_kernel_is_judged_and_fixed_where_its_numbers_are(cli, write):
    body = re.sub(r"256, 128, 128, 64,", "T, M, N, K,", GOOD)
    body = (
        re.sub(r"S<\d+, \d\d, 1>", "Load", body)
        .replace("S<1, 32, 1, 8>", "Store")
        .replace("S<1, 0, 2>", "Order")
    )
    write(
        "d/common.h",
        "using Order = S<1, 0, 2>;\n"
        f"template <int T, int M, int N, int K, class Load, class Store> using Kernel = {body};\n"
        "template <class Op> void launch(int k) { Op op; }\n"
        "template <int T, int M, int N, int K, class Load, class Store>\n"
        "void run(int k) { launch<Kernel<T, M, N, K, Load, Store>>(k); }\n",
    )
    load = re.search(r"S<\d+, \d\d, 1>", GOOD)[0]
    call = f'#include "common.h"\nvoid f(int k) {{\n  run<256, 128, 128, 64,\n  {load}, S<1, 64, 1, 8>>(k);\n}}\n'
    path = write("d/k.hip", call)
    (found,) = ck.lint(path.parent, arch="gfx942").instances
    assert (found.path, found.line, found.verdict) == (str(path), 3, "invalid")
    assert cli("lint", path, *ARCH, "--fix").status == 0 and path.read_text() == call.replace(
        "1, 64, 1", "1, 32, 1"
    )
    write("d/k.hip", call.replace("128, 128", "128"))
    assert ck.lint(path, arch="gfx942").instances[0].findings[0].effect == "compile-error"


def test_an_example_is_judged_for_the_targets_that_cmake_builds_it_for(write):
    write("e/CMakeLists.txt", 'if(NOT GPU_TARGETS MATCHES "gfx11")\n  add_subdirectory(gemm)\nendif()\n')
    write(
        "e/gemm/CMakeLists.txt",
        "add_example_executable(a a_wmma.cpp) # add_example_executable(b b.cpp)\n"
        "list(APPEND gpu_list gfx942 gfx1100)\nset(target 0)\nforeach(gpu IN LISTS GPU_TARGETS)\n"
        "  if(gpu IN_LIST gpu_list AND target EQUAL 0)\n    add_example_executable(b b.cpp)\n    set(target 1)\n"
        "  endif()\nendforeach()\n",
    )
    for name in ("a_wmma", "b"):
        path = write(f"e/gemm/{name}.cpp", f"using k = {GOOD};")
    report = ck.lint(path.parent, arch="gfx942,gfx950,gfx1100,gfx1201")
    assert [(os.path.basename(each.path), each.arch) for each in report.instances] == [
        ("a_wmma.cpp", "gfx1201"),
        ("b.cpp", "gfx942"),
    ]


@pytest.fixture
def checkout(write):
    """Its template has gained a parameter in mid-list."""
    slots = template("DeviceGemm_Xdl_CShuffleV3", ck.Catalog("2026-01-10")).slots
    words = [f"auto {each.name}" + (f" = {each.default}" if each.default else "") for each in slots]
    words[12:12] = ["bool Novel"]
    write("ck/include/ck/ck.hpp", "")
    write("ck/include/ck_tile/core.hpp", "")
    write(
        f"ck/{FOLDER}/v3.hpp",
        "\ntemplate <" + ",\n".join(words) + ">\nstruct DeviceGemm_Xdl_CShuffleV3 : Base {};",
    )
    return lambda line, head="": ck.lint(
        write("ck/library/l.hpp", f"{head} using list = {line.replace(' 256,', ' true, 256,', 1)};"),
        arch="gfx942",
    ).instances[0]


def test_arguments_are_bound_by_the_names_in_the_checkout(checkout):
    assert checkout(BAD).findings[0].rule == "c-cluster-too-large"
    found = checkout(GOOD)
    assert found.verdict == "unknown" and "Novel is 1" in found.findings[0].message


def test_a_list_that_the_checkout_never_instantiates_does_not_fail(checkout, write):
    assert "nothing in the checkout" in checkout(BAD, "template <class T>").findings[0].message
    write("ck/library/use.cpp", "using a = list<int>;")
    assert checkout(BAD, "template <class T>").verdict == "invalid"


def test_a_dead_list_is_not_blamed_for_a_value_that_was_only_guessed(checkout, write):
    line = ck.cpp_line("xdl_gemm", config("variant=preshuffle_v3 version=v2", "xdl_gemm"))
    text = "template <auto V> using list = " + line.replace("BlockGemmPipelineVersion::v2", "V") + ";"
    (found,) = ck.lint(write("ck/library/l.hpp", text), arch="gfx942").instances
    assert found.verdict == "valid" and found.config["version"] != "v3"


def test_a_dead_list_is_dead_for_a_date_too(checkout, write):
    path = write("ck/library/l.hpp", f"template <class T> using list = {BAD};")
    (found,) = ck.lint(path, arch="gfx942", catalog=ck.Catalog("2026-01-10")).instances
    assert found.verdict == "unknown" and "nothing in the checkout" in found.findings[0].message


def test_a_user_adds_a_template(write):
    slots = template("DeviceGemm_Xdl_CShuffleV3", ck.Catalog()).slots
    arguments = " ".join(each.name for each in slots if not each.default)
    row = f"{{name: OurGemm, model: xdl_gemm, variant: v3, arguments: {arguments}}}"
    models = write(
        "mine/t.yaml", f"extends: formats/templates\ntables:\n  templates:\n    rows: [{row}]\n"
    ).parent
    path = write("a.hpp", f"using k = {BAD.replace('DeviceGemm_Xdl_CShuffleV3', 'OurGemm')};")
    assert ck.lint(path, arch="gfx942", catalog=ck.Catalog(models=models)).instances[0].verdict == "invalid"
