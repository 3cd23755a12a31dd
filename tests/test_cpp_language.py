"""The C++ reader gives a kernel the values that a compiler gives it, and passes none over."""

import shutil
import subprocess

import pytest
from generate_cpp import HEAD, STUBS, TAIL, Program

import ckconstraints as ck


def kernel(n):
    return f"{HEAD}{n}{TAIL}"


def read(path, arch="gfx942"):
    """Each line's values of NPerBlock, or its first finding's rule if it has none."""
    report = ck.lint(path, arch=arch)
    assert report.errors == []
    found = {
        (entry.line, (entry.config | case.values)["n_per_block"])
        for entry in report.entries
        for case in entry.cases_for(arch)
    }
    return found | {(each.line, each.findings[0].rule) for each in report.instances if not each.config}


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is the oracle")
@pytest.mark.parametrize(("arch", "seeds"), [("gfx942", range(8)), ("gfx950", range(8, 16))])
def test_generated_programs_read_as_the_compiler_reads_them(write, tmp_path, arch, seeds):
    lines, shown = [], []
    for program in map(Program, seeds):
        shown += [f"show<{name}>({len(lines) + line});" for line, name in program.shown]
        lines += program.lines
    path = write("list.hpp", "\n".join(lines) + "\n")
    main = write("main.cc", f'{STUBS}#include "list.hpp"\nint main() {{ {" ".join(shown)} }}\n')
    subprocess.run(["g++", "-std=c++20", "-w", f"-D__{arch}__", main, "-o", tmp_path / "main"], check=True)
    printed = subprocess.run([tmp_path / "main"], capture_output=True, text=True, check=True).stdout
    expected = {tuple(map(int, line.split())) for line in printed.splitlines()}
    assert len(expected) > 150 and read(path, arch) == expected


CASES = {
    "a macro that nothing defines": (
        "#ifdef SMALL\n#define N 16\n#else\n#define N 128\n#endif\nusing k = @N@;",
        {16, 128},
    ),
    "a macro that is compared": ("#if MODE == 3\nusing k = @16@;\n#endif", {16}),
    "a default": ("#ifndef N\n#define N 16\n#endif\nusing k = @N@;", {16}),
    "a setting that is refused": (
        "#ifdef OLD\n#error no\n#define N 8\n#else\n#define N 16\n#endif\nusing k = @N@;",
        {16},
    ),
    "the file's own define": ("#define CK_USE_WMMA 1\n#ifdef CK_USE_WMMA\nusing k = @16@;\n#endif", {16}),
    "elifdef": ("#ifdef __gfx90a__\nusing k = @32@;\n#elifdef __gfx942__\nusing k = @16@;\n#endif", {16}),
    "a row from a macro": ("#define ROW(N) @N@\nusing k = std::tuple<ROW(16), ROW(32)>;", {16, 32}),
    "a raw string": ('auto doc = R"(a " /* b)";\nusing k = @16@;\n/* end */', {16}),
    "a continued comment": ("// no \\\nconstexpr int N = 8;\nconstexpr int N = 16;\nusing k = @N@;", {16}),
    "a comparison": ("constexpr int N = 2;\nusing k = std::tuple<@N < 3 ? 16 : 128@, @1 << 5@>;", {16, 32}),
    "a member's comparison": (
        "struct C { static const int N = 2; };\nusing k = @C::N < 3 ? 16 : 128@;",
        {16},
    ),
    "a used namespace": ("namespace a { constexpr int N = 16; }\nusing namespace a;\ntypedef @N@ k;", {16}),
    "a base class": ("struct K : @16@ {};", {16}),
    "an object": ("void f() { auto op = @16@{}; all.push_back(std::make_unique<@32@>()); }", {16, 32}),
    "a variable": ("static @16@ op;", {16}),
    "a lambda": ("void f() { auto g = [&](auto n) { @n.value@ op; }; g(ck::Number<16>{}); }", {16}),
    "an array": (
        "constexpr int Ns[] = {16, 32,};\n"
        "void f() { ck::static_for<0, std::size(Ns), 1>{}([&](auto i) { using K = @Ns[i]@; }); }",
        {16, 32},
    ),
    "an array of tuples": (
        "constexpr ck::Tuple<int, int> All[] = {make_tuple(8, 16), make_tuple(32, 64)};\nusing k = @All[1].At(Number<0>{})@;",
        {32},
    ),
    "an array that may change": ("int Ns[] = {16, 32};\nusing k = @Ns[0]@;", {"unresolved-argument"}),
    "beyond an array": ("constexpr int Ns[] = {16, 32};\nusing k = @Ns[2]@;", {"unresolved-argument"}),
    "static_for": ("void f() { ck::static_for<1, 3, 1>{}([&](auto i) { using K = @i * 16@; }); }", {16, 32}),
    "a member template": (
        "struct R { template <int N> static void go() { @N@ op; } };\nvoid f() { R::go<16>(); }",
        {16},
    ),
    "a method": ("template <int N> struct R { void go() { @N@ op; } };\nR<16> r;", {16}),
    "a template as an argument": (
        "template <int N> using K = @N@;\ntemplate <template <int> class T> using L = T<16>;\nusing l = L<K>;",
        {16},
    ),
    "an explicit instantiation": ("template <int N> void f() { @N@ op; }\ntemplate void f<16>();", {16}),
    "if constexpr": (
        "template <int N> void f() { if constexpr(N > 16) { @N@ op; } }\nvoid g() { f<16>(); f<32>(); }",
        {32},
    ),
    "conditional_t": ("using k = std::conditional_t<sizeof(float) == 4, @16@, @32@>;", {16}),
    "a macro that was not read": ("BEGIN(x)\nusing k = @16@;\nEND(x)", {16}),
    "rows alone": ("@16@,\n@32@,", {16, 32}),
    "no constant": ("int N = 16;\nusing k = @N@;", {"unresolved-argument"}),
    "a later declaration": ("using k = @N@;\nconstexpr int N = 16;", {"unresolved-argument"}),
    "an ambiguous name": (
        "namespace a { const int N = 8; }\nconst int N = 16;\nusing namespace a;\nusing k = @N@;",
        {"unresolved-argument"},
    ),
    "a float": ("constexpr float N = 33;\nusing k = @int(N / 2 * 2)@;", {"unresolved-argument"}),
    "an overflow": ("using k = @65536 * 65536 + 16@;", {"unresolved-argument"}),
    "endless recursion": (
        "template <int N> struct R { using k = typename R<N + 1>::k; using o = @16@; };\nR<0> r;",
        {"unresolved-argument"},
    ),
    "an endless loop": ("constexpr int f() { while(true) {} }\nusing k = @f()@;", {"unresolved-argument"}),
    "a list that is not found": (
        'using k = std::tuple<@16@,\n#include "rows.inc"\n>;',
        {16, "unresolved-argument"},
    ),
    "a place that is not followed": ("void f(@16@ op) {}", {"unresolved-argument"}),
}


@pytest.mark.parametrize("name", CASES)
def test_every_use_is_judged_or_counted(write, name):
    text, expected = CASES[name]
    parts = text.split("@")
    path = write(
        "a.cpp", "".join(kernel(each) if index % 2 else each for index, each in enumerate(parts)) + "\n"
    )
    assert {value for _, value in read(path)} == expected


def test_a_local_alias_follows_the_names_that_it_uses(write):
    text = f"""
    template <int N> struct Of {{ static constexpr int value = N; }};
    using Both = std::tuple<Of<2>, Of<4>>;
    void add() {{
        static_for<0, 2, 1>{{}}([&](auto i) {{ static_for<0, 2, 1>{{}}([&](auto j) {{
            using outer = std::tuple_element_t<i.value, Both>;
            using inner = std::tuple_element_t<j.value, Both>;
            using sum = Of<outer::value * 8 + inner::value>;
            using op = {kernel("sum::value")};
        }}); }});
    }}"""
    assert read(write("a.cpp", text)) == {(9, each) for each in (18, 20, 34, 36)}


def test_a_header_is_the_one_beside_its_includer_and_differs_by_target(write):
    write("d/a/common.hpp", "constexpr int N = 128;")
    write("d/b/common.hpp", "#ifdef __gfx942__\nconstexpr int N = 16;\n#else\nconstexpr int N = 32;\n#endif")
    path = write("d/b/list.cpp", f'#include "common.hpp"\nusing k = {kernel("N")};')
    assert read(path.parent.parent) == read(path) == {(2, 16)}
    assert read(path, "gfx950") == {(2, 32)}


def test_a_fragment_takes_its_values_from_each_includer(write):
    write("d/rows.inl", kernel("N"))
    for n in (16, 32):
        path = write(f"d/{n}.cpp", f'constexpr int N = {n};\nusing k = std::tuple<\n#include "rows.inl"\n>;')
    assert read(path.parent) == {(1, 16), (1, 32)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (" 64,", "", "arguments, and this has 39"),
        (", 8>@", ", 8" + ", 1" * 20 + ">", "and this has 60"),
        (" 64,", " 64, 64,", "is an argument missing, or one too many?"),
        (" 64,", " 64", "comma is missing"),
        (" 64,", " ,", "is empty"),
    ],
)
def test_a_line_that_cannot_be_cpp_is_a_compile_error(write, old, new, message):
    line = (kernel(128) + "@").replace(old, new, 1).rstrip("@")
    (found,) = ck.lint(write("a.hpp", f"using k = {line};"), arch="gfx942").instances
    assert (found.verdict, found.findings[0].effect) == ("invalid", "compile-error")
    assert message in found.findings[0].message


@pytest.mark.parametrize(
    "text",
    ['#include "a.hpp"\n', "#define A(x) x x x x x x x x\n" + "A(" * 9 + "1" + ")" * 9 + ";\n"],
    ids=["include", "macro"],
)
def test_text_without_end_is_an_error(write, text):
    (error,) = ck.lint(write("a.hpp", f"{text}using k = {kernel(128)};"), arch="gfx942").errors
    assert "without end" in error.message
