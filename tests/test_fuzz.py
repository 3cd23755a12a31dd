"""Damaged input gets a verdict or a clear error, and nothing else. FUZZ_ROUNDS=5000 makes it a long run."""

import os
import re
from random import Random

import pytest
from support import DATA, NEWEST, ROOT, SAMPLES, UNSAID, words

import ckconstraints as ck
from ckconstraints.cli import main

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 25))
LISTS = sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.rglob("*.*") if path.suffix != ".pyc")
PIECES = [
    *"<>()[]{},;:|\"'\\#=-+*/%_x.&!? \t\n\r\0\x1b\x85\u2028\xa0²٣İ\U0001f600",
    *[
        "0",
        "-1",
        "1.5",
        "1e9",
        "2147483648",
        "9" * 5000,
        "0x10",
        "010",
        "null",
        "true",
        "[]",
        "{}",
        '""',
        "..",
        "::",
    ],
    *[
        "/*",
        "//",
        "\n#if ",
        "\n#endif\n",
        "\\ud800",
        "$(x)",
        "&a ",
        "*a",
        "= ",
        "missing",
        "S<>",
        "(" * 200,
        "<" * 200,
    ],
]
TOKEN = re.compile(r"\w+|.", re.DOTALL)
MODEL = "\n".join(
    [
        "changes: {later: {date: 2026-02-01, title: A change, source: here}}",
        "tables: {kinds: {key: name, columns: [size], rows: [{name: [a, b], size: 2}, {name: c, like: a, since: later}]}}",
        "model: toy",
        "parameters:",
        "  kind: {table: kinds, role: fixed, default: a}",
        "  tile: {range: 1..64, search: 4..16:4}",
        "  cluster: {shapes: [1|2x4], default: 1x4}",
        "  wide: {type: bool, default: = tile > 8}",
        "  n: {range: 1..99, role: problem}",
        "order: [kind, [tile, cluster]]",
        "derived: {each: {value: 'tile / cluster[1] * kind.size', doc: text}}",
        "example: tile=8 n=8",
        "rules:",
        "  - {id: one, effect: compile-error, when: not wide, require: 'gcd(each, 4) > 2', message: 'It is {each}.'}",
        "  - {id: two, effect: unsupported, after: one, until: later, require: n % tile == 0, message: No, fails: toy n=9}",
    ]
)
DRIVER = "MIOpenDriver convfp16 -n 2 -c 16 -H 14 -W 14 -k 32 -y 3 -x 3 -u 1 -p 1 -g 2 -F 1 --in_layout NHWC\n"
OTHERS = {
    "problems.csv": (
        "dtype,n,c,k,hi,wi,y,x,stride_h\nfp16,2,16,32,14,14,3,3,2\n",
        ["applicable", "conv_fwd.json", "--arch", "gfx942", "--timeout", "0", "--problems", "problems.csv"],
    ),
    "driver.log": (
        DRIVER,
        ["applicable", "conv_fwd.json", "--arch", "gfx942", "--timeout", "0", "--problems", "driver.log"],
    ),
    "base.json": (
        (DATA / "baseline_format_1.json").read_text(),
        ["lint", "space.json", *UNSAID, "--timeout", "0", "--baseline", "base.json"],
    ),
    "ckconstraints.toml": (
        'arch = ["gfx942"]\nck = 2026-01-10\npaths = ["kernels.csv"]\nstrict = true\n',
        ["lint"],
    ),
    "mine/toy.yaml": (
        MODEL,
        ["enumerate", "toy", "--models", "mine", "n=8", "--limit", "9", "--timeout", "1"],
    ),
}


def damaged(text, random):
    tokens = TOKEN.findall(text)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(tokens) + 1)
        new = random.choice(
            [[], [random.choice(PIECES)], [random.choice(PIECES)], random.sample(TOKEN.findall(text), 1)]
        )
        tokens[at : at + random.choice([0, 1, 1, 1, 5, 40])] = new
    return "".join(tokens)


@pytest.fixture(autouse=True)
def one_catalog(monkeypatch):
    """Loading the models again for each round would take most of the time."""
    monkeypatch.setattr(
        main, "Catalog", lambda day, models: ck.Catalog(day, models) if models else NEWEST.at(day)
    )


def assert_clear(run, text):
    assert run.status in (0, 1, 3) or "error: " in run.err, text
    assert all(line.isprintable() and len(line) < 2000 for line in run.err.split("\n")), text


@pytest.mark.parametrize("name", LISTS)
def test_lists(cli, tree, name):
    clean, random = (tree / name).read_text(), Random(name)
    for number in range(ROUNDS):
        (tree / name).write_text(text := damaged(clean, random))
        output = [["--format", "text"], ["--format", "sarif"], ["--format", "json"], ["--fix"]][number % 4]
        run = cli("lint", name, *UNSAID, "--timeout", "0", *output)
        assert_clear(run, text)
        assert run.status != 2 or f"error: {name}:" in run.err, text


@pytest.mark.parametrize("name", OTHERS)
def test_other_files(cli, tree, write, name):
    (clean, command), random = OTHERS[name], Random(name)
    write(name, clean)
    assert cli(*command).status in (0, 1)
    for _ in range(ROUNDS):
        write(name, text := damaged(clean, random))
        assert_clear(cli(*command), text)


def test_expressions(cli):
    random, model = Random(0), NEWEST.model("gemm")
    rules = [rule.written[1] for rule in model.kernel_rules]
    for _ in range(ROUNDS * 2):
        text = damaged(random.choice(rules), random)
        assert_clear(
            cli("enumerate", "gemm", *words("tile_m=64,128"), "--timeout", "0", f"--where={text}"), text
        )


def test_arguments(cli):
    random, name = Random(0), (ROOT / "tests/samples/gemm_kernel_list.txt").read_text().split("|")[0]
    for _ in range(ROUNDS * 2):
        subject = random.choice(
            [["gemm", *words()], [name, "arch=gfx942"], [str(SAMPLES / "kernels.csv:2"), "arch=gfx942"]]
        )
        subject[at] = damaged(subject[at := random.randrange(len(subject))], random)
        assert_clear(cli("explain", "--timeout", "0", *subject), subject)
