"""Classic instance lists in C++."""

import re

import pytest
from support import NEWEST, REFERENCE, config, parameters, rows, words

import ckconstraints as ck

PRELUDE = """\
#pragma once
using Half = ck::half_t;
using RowOrder = ck::tensor_layout::gemm::RowMajor;
template <ck::index_t... Is> using Lengths = ck::Sequence<Is...>;
static constexpr auto Padded = GemmSpecialization::MNKPadding;
"""
FIRST = PRELUDE.count("\n") + 2
GOOD = ck.cpp_line("xdl_gemm", config("", "xdl_gemm"))
BAD = GOOD.replace("S<1, 32, 1, 8>", "S<1, 64, 1, 8>")


def header(*lines, template=""):
    return PRELUDE + f"{template} using list = std::tuple<\n" + "\n".join(lines) + "\n>;\n"


def outcomes(report):
    assert report.errors == []
    return [(each.line - FIRST, each.arch, each.verdict) for each in report.instances]


def test_labelled_rows_read_alike_as_cpp(write):
    for row in rows("xdl_gemm_builds.csv"):
        path = write("a.hpp", header(ck.cpp_line("xdl_gemm", parameters(row))))
        (found,) = ck.lint(path, arch=row["arch"], catalog=REFERENCE).instances
        expected = ck.check("xdl_gemm", parameters(row), catalog=REFERENCE)
        assert (found.config, found.verdict, found.findings) == (
            expected.config,
            expected.verdict,
            expected.findings,
        )


@pytest.mark.parametrize("name", [name for name in NEWEST.names() if name.startswith("xdl")])
def test_enumerated_lines_lint_clean(cli, write, name):
    out = cli("enumerate", name, *words("c_vector=1,2,4,8", name), "--format", "cpp").out
    report = ck.lint(write("a.hpp", header(out.rstrip(",\n"))), arch="gfx942")
    assert [each.config["c_vector"] for each in report.instances if each.verdict == "valid"] == [1, 2, 4, 8]


def test_aliases_constants_comments_and_line_breaks(write):
    spelled = (
        GOOD.replace("F16", "Half")
        .replace("Row,", "RowOrder,")
        .replace("S<", "Lengths<")
        .replace("GemmSpecialization::Default", "Padded")
    )
    spelled = spelled.replace("256,", "/* threads, */ Threads,\n").replace(" 64,", " Threads / 4, // é\n")
    text = header(f"// {BAD},", f"{spelled},", GOOD).replace("#pragma once", "constexpr int Threads = 256;")
    first, second = ck.lint(write("a.hpp", "\ufeff" + text.replace("\n", "\r\n")), arch="gfx942").instances
    assert (first.line, second.line) == (FIRST + 1, FIRST + 4)
    assert first.config == second.config | {"gemm_spec": "mnk_padding"}


def test_conditions_carry_the_targets(write):
    text = header(
        "#if defined(__gfx950__) && !defined(ONE_INSTANCE_PER_LIST)",
        f"{BAD},",
        "#elif 0",
        f"{BAD},",
        "#else",
        f"{GOOD},",
        "#endif",
        "#if MINE",
        GOOD,
        "#endif",
    )
    report = ck.lint(write("a.hpp", text), arch="gfx942,gfx950")
    assert outcomes(report) == [
        (1, "gfx950", "invalid"),
        (5, "gfx942", "valid"),
        (8, "gfx942", "valid"),
        (8, "gfx950", "valid"),
    ]
    assert report.excluded == 1


def test_a_constant_can_differ_by_target(write):
    text = "#if defined(__gfx950__)\nconstexpr int K = 128;\n#else\nconstexpr int K = 64;\n#endif\n"
    report = ck.lint(write("a.hpp", text + header(GOOD.replace(" 64,", " K,"))), arch="gfx942,gfx950")
    assert [each.config["k_per_block"] for each in report.instances] == [64, 128]


def test_cmake_excludes_by_file_name(write):
    report = ck.lint(write("device_gemm_xdl_universal_f8_f8_bf16.cpp", header(GOOD)), arch="gfx90a,gfx942")
    assert outcomes(report) == [(0, "gfx942", "valid")]


def test_an_empty_kernel_fails_only_if_no_target_can_use_it(cli, write):
    path = write("a.hpp", header(GOOD))
    both = cli("lint", path, "--arch", "gfx942,gfx1201", "--ck", "2026-01-10", "--format", "json")
    assert both.status == 0 and both.json["instances"][1]["findings"][0]["effect"] == "unsupported"
    assert cli("lint", path, "--arch", "gfx1201", "--ck", "2026-01-10").status == 1


def test_an_open_parameter_takes_every_value_or_those_of_its_instantiations(write):
    line = GOOD[:-1] + ", Schedule, BlockGemmPipelineVersion::v3>"
    path = write("d/list.hpp", header(line, template="template <BlockGemmPipelineScheduler Schedule>"))
    (alone,) = ck.lint(path, arch="gfx942").instances
    assert alone.verdict == "invalid" and alone.findings[0].message.startswith("With scheduler=interwave")
    write("d/use.cpp", '#include "d/list.hpp"\nvoid add(V& all) { add_instances(all, list<Intrawave>{}); }\n')
    assert outcomes(ck.lint(path.parent, arch="gfx942")) == [(0, "gfx942", "valid")]


def test_what_cannot_be_resolved_or_is_not_modelled_is_unknown(cli, write):
    path = write(
        "a.hpp",
        header(
            GOOD.replace("256,", "threads_for<Half>(),") + ",", "DeviceGemmNovel<Half, 256, 128, 128, 16>"
        ),
    )
    run = cli("lint", path, "--arch", "gfx942", "--format", "json")
    assert run.status == 0 and run.json["summary"]["unknown"] == 2
    assert "BlockSize is 'threads_for<Half>()'" in run.json["instances"][0]["findings"][0]["message"]
    assert run.json["not_modelled"]["DeviceGemmNovel"] == 1


def test_a_duplicate_is_advice(write):
    report = ck.lint(write("a.hpp", header(f"{GOOD},", GOOD.replace(", ", ",  "))), arch="gfx942")
    assert [[each.rule for each in found.findings] for found in report.instances] == [
        [],
        ["duplicate-instance"],
    ]
    assert not report.failed(strict=True)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (header(f"{GOOD},", GOOD)[:-40], FIRST + 1, "never close"),
        (header(f"{GOOD},", GOOD)[: -len(GOOD) - 4], FIRST - 1, "cut off"),
        ("#if 1\n" + header(GOOD), 1, "no #endif"),
        ("namespace a {\n" + header(GOOD), 1, "does not parse"),
    ],
    ids=["in an instance", "between instances", "if", "brace"],
)
def test_a_broken_file_hides_no_other(write, text, line, message):
    write("d/good.hpp", header(GOOD))
    write("d/plain.cpp", "int main() { return 0; }")
    path = write("d/broken.hpp", text)
    report = ck.lint(path.parent, arch="gfx942")
    (error,) = report.errors
    assert error.path == str(path) and message in error.message and error.line >= line
    assert report.instances[-1].path.endswith("good.hpp")


def test_explain_names_the_arguments_and_repairs_the_line(write):
    path = write("a.hpp", header(BAD))
    (found,) = ck.explain(f"{path}:{FIRST}", {"arch": "gfx942"})
    assert found.arguments["NPerBlock"] == "128" and found.findings[0].rule == "c-cluster-too-large"
    assert found.repair_lines
    for line in found.repair_lines:
        assert outcomes(ck.lint(write("b.hpp", header(line)), arch="gfx942")) == [(0, "gfx942", "valid")]


def test_a_pinned_value_stays_and_the_rest_is_repaired(write):
    path = write("a.hpp", header(GOOD))
    (found,) = ck.explain(f"{path}:{FIRST}", {"arch": "gfx942", "NPerBlock": 32})
    (repaired,) = ck.lint(write("b.hpp", header(found.repair_lines[0])), arch="gfx942").instances
    assert (repaired.verdict, repaired.config["n_per_block"]) == ("valid", 32)


def test_applicable_judges_each_instantiation(write):
    text = header(
        GOOD.replace("GemmSpecialization::Default", "Spec"), template="template <GemmSpecialization Spec>"
    )
    path = write("a.cpp", text + "using a = list<GemmSpecialization::Default>;\nusing b = list<Padded>;\n")
    report = ck.applicable(path, {"m": 128, "n": 128, "k": 200}, arch="gfx942")
    assert [(each.config["gemm_spec"], each.verdict) for each in report.instances] == [
        ("default", "invalid"),
        ("mnk_padding", "valid"),
    ]


@pytest.mark.parametrize("name", [name for name in NEWEST.names() if name.startswith("xdl")])
def test_a_written_line_holds_no_name_of_a_template_parameter(name):
    for variant in set(NEWEST.model(name).parameters["variant"].legal) - {
        "reduce",
        "wmma_reduce",
    }:  # their operations are the user's
        line = ck.cpp_line(name, config(f"variant={variant} k_per_block=32", name))
        line = re.sub("DsLayout|DsDataType|CDEElementOp", "", line) if name == "xdl_moe" else line  # likewise
        assert not re.search(r"[< ]\w*(DataType|ComputeType\w*|Operation|Op|Layout)[,>]", line), line


@pytest.mark.parametrize(
    ("model", "changes", "written", "edited", "expected"),
    [
        ("xdl_gemm", "", "F32", "F16", ["accumulator-type-misfit"]),
        ("xdl_gemm", "", "F32", "DeclaredElsewhere", ["unresolved-argument"]),
        ("xdl_conv_fwd", "", "NHWGK", "NGKHW", ["mixed-layouts-not-modelled"]),
        ("xdl_conv_bwd_data", "", "GKYXC", "GKCYX", ["mixed-layouts-not-modelled"]),
        ("xdl_conv_bwd_weight", "", "NHWGK", "GNHWK", ["mixed-layouts-refused"]),
        ("xdl_conv_fwd", "", "GKYXC", "GKCYX", ["filter-layout-misfit"]),
        ("xdl_conv_fwd", "", "GKYXC", "G_K_YX_C", []),
        ("xdl_conv_fwd", "variant=v3 layout=ngchw", "GKCYX", "GKYXC", ["filter-layout-misfit"]),
    ],
)
def test_a_type_that_has_a_default_is_judged_or_unknown(write, model, changes, written, edited, expected):
    line = ck.cpp_line(model, config(changes, model))
    assert written in line
    (found,) = ck.lint(write("a.hpp", header(line.replace(written, edited, 1))), arch="gfx942").instances
    assert [each.rule for each in found.findings if each.effect != "advice"] == expected
