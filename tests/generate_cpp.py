"""Seeded C++ programs whose kernels take NPerBlock from macros, scopes, templates and constexpr calls."""

import random

from support import config

import ckconstraints as ck

HEAD, _, TAIL = ck.cpp_line("xdl_gemm", config("n_per_block=777", "xdl_gemm")).partition("777")
STUBS = """
#include <cstdio>
#include <tuple>
#include <type_traits>
template <int...> struct S {};
struct Row {}; struct Col {}; struct PassThrough {};
using F16 = short; using F32 = float;
enum class GemmSpecialization { Default };
template <class, class, class, class, class, class, class, class, class, class, class, GemmSpecialization, int, int, int N,
          int, int, int, int, int, int, int, class, class, class, int, int, int, int, class, class, class, int, int, int, int,
          int, int, class, int>
struct DeviceGemm_Xdl_CShuffleV3 { static constexpr int n = N; };
template <class K> void show(int line) { std::printf("%d %d\\n", line, K::n); }
"""
NAMES = ["A", "B", "C"]
OPERATORS = ["+", "-", "*", "&", "|", "^", "<", ">", "<=", "==", "!=", "&&", "||"]
TYPES = ["int", "int", "auto", "long", "unsigned", "bool", "short", "unsigned char", "std::size_t"]


class Program:
    """`lines` is the program. Each of `shown` is a kernel's line, and the name by which `main` can print it."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.space = f"p{seed}"
        self.lines = [f"namespace {self.space} {{", "constexpr int A = 3, B = 5; constexpr int C{7};"]
        self.shown, self.outer, self.count = [], [], 0
        self.macro()
        for _ in range(12):
            self.random.choice(
                [self.macro, self.namespace, self.struct, self.function, self.alias, self.local, self.enum]
            )()
            self.kernel(self.space)
        self.lines += ["#undef M", "#undef F", "}"]

    def fresh(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def value(self, names=NAMES, depth=2, outer=True):
        pick = self.random.choice
        if not depth:
            literals = [
                "1",
                "2",
                "9",
                "0x1F",
                "010",
                "0b11",
                "4u",
                "6L",
                "1'0",
                "true",
                "sizeof(float)",
                "sizeof(double)",
            ]
            return pick(
                pick([literals, names, names, *([self.outer or names, ["M", "F(2, A)"]] if outer else [])])
            )
        a, b, c = (self.value(names, self.random.randrange(depth), outer) for _ in range(3))
        return pick(
            [
                f"({a} {pick(OPERATORS)} {b} {pick(OPERATORS)} {c}) % 50",
                f"({a} < {b} ? {b} : {c})",
                f"({a}) / 3",
                f"(-({a})) % 7",
                f"(({a}) & 15) << 2",
                f"(({a}) >> 1) % 99",
                f"static_cast<{pick(['bool', 'int', 'unsigned char'])}>({a})",
                f"(int){a}",
                f"std::conditional_t<({a}) % 2 == 0, std::integral_constant<int, 4>, std::true_type>::value",
            ]
        ).join("()")

    def small(self, names=NAMES, outer=True):
        return f"({self.value(names, outer=outer)} & 63)"

    def kernel(self, scope, names=NAMES):
        self.lines.append(f"using {(name := self.fresh('k'))} = {HEAD}{self.small(names)} + 1{TAIL};")
        self.shown.append((len(self.lines), f"{scope}::{name}"))

    def macro(self):
        test = self.random.choice(
            ["defined(__gfx942__)", "defined __gfx950__ || 0", "1 << 3 > 7", "-1 < 0u", "defined(M) && 2"]
        )
        self.lines += [f"#if {test}", "#undef M", "#define M 1 + 2", "#elif defined(__gfx950__)", "#undef M"]
        self.lines += [
            "#define M \\",
            "  (A /* spliced */ * 2)",
            "#else",
            "#undef M",
            "#define M B",
            "#endif",
            "#undef F",
        ]
        self.lines.append(
            "#define " + self.random.choice(["F(x, y) (x * y + M)", "F(x, ...) (x##1 + __VA_ARGS__)"])
        )

    def constant(self, name, prefix=""):
        value = self.value([f"{self.space}::{name}"], outer=False)
        return f"{prefix}constexpr {self.random.choice(TYPES)} {name} = ({value}) & 63;"

    def namespace(self):
        name, hidden = self.fresh("n"), self.random.choice(NAMES)
        self.lines.append(f"namespace {name} {{")
        self.kernel(f"{self.space}::{name}")
        self.lines += [self.constant(hidden), "}", f"namespace {name}::inner {{"]
        self.kernel(f"{self.space}::{name}::inner")
        self.lines += ["}", f"namespace {name}u {{ using {name}::{hidden};"]
        self.kernel(f"{self.space}::{name}u")
        self.lines.append("}")
        self.outer.append(f"{name}::{hidden}")

    def struct(self):
        base, derived, hidden = self.fresh("Base"), self.fresh("Derived"), self.random.choice(NAMES)
        argument = self.random.choice(["N", "4"])  # a base that depends on N is not searched
        self.lines += [
            f"template <int N, class T = float> struct {base} {{ static constexpr int {hidden} = N + sizeof(T); }};",
            f"template <class T> struct {base}<2, T> {{ {self.constant(hidden, 'static ')} }};",
            f"template <int N> struct {derived} : public {base}<{argument}> {{",
        ]
        instance = f"{derived}<{self.random.randrange(4)}>"
        self.kernel(f"{self.space}::{instance}", [*NAMES, "N"])
        self.lines += ["};", f"using {self.fresh('use')} = {instance};"]
        self.outer.append(f"{instance}::{hidden}")

    def function(self):
        name, names = self.fresh("f"), ["x", "N", *NAMES]
        body = self.random.choice(
            [
                f"if constexpr(N > 1) return {self.small(names)}; else {{ constexpr int A = 11; return A + x; }}",
                f"int sum = 0; for(int i = 0; i < N + 2; ++i) {{ if(i == 1) continue; sum += {self.small(names)}; }} return sum;",
                "switch(N) { case 0: x++; case 1: break; default: return x * N + A; } return x;",
                f"return x > 3 ? {name}<N>(x - 2) + 1 : x;",
            ]
        )
        self.lines.append(f"template <int N> constexpr int {name}(int x = 6) {{ {body} }}")
        self.outer.append(f"{name}<{self.random.randrange(4)}>({self.random.choice(['', '9', 'B'])})")

    def alias(self):
        one, many, numbers = self.fresh("One"), self.fresh("Many"), self.random.sample(range(9), 2)
        self.lines.append(f"template <int A, int B = A + 1> using {one} = {HEAD}{self.small()} + 1{TAIL};")
        self.shown += [(len(self.lines), f"{self.space}::{one}<{each} * 2>") for each in numbers]
        self.lines.append(f"template <int... Ns> using {many} = std::tuple<{one}<Ns * 2>...>;")
        self.lines.append(f"using {self.fresh('use')} = {many}<{numbers[0]}, {numbers[1]}>;")

    def local(self):
        name = self.fresh("g")
        self.lines += [
            f"template <int N> auto {name}() {{",
            self.constant("A"),
            f"{{ {self.constant('B')} (void)B; }}",
        ]
        self.lines.append(f"using K = {HEAD}{self.small([*NAMES, 'N'])} + 1{TAIL};")
        self.shown.append((len(self.lines), f"decltype({self.space}::{name}<5>())"))
        self.lines += ["return K{}; }", f"inline void {name}call() {{ {name}<5>(); }}"]

    def enum(self):
        name = self.fresh("E")
        self.lines.append(
            f"enum {{ {name}a, {name}b = {self.small(outer=False)}, {name}c }}; enum class {name} {{ A, B = 8, C }};"
        )
        self.outer += [f"int({name}c)", f"static_cast<int>({name}::C)"]
