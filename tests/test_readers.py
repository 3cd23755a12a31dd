"""Files as people save them read like clean ones; broken ones are named with their line."""

import pytest
from support import csv_text, tile_engine_config

import ckconstraints as ck

CSV = csv_text("", "tile_m=192")
TRAITS = "compv3_cshuffle_intrawave_False_False_False_False"
TILES = ["128x128x32_2x2x1_32x32x16", "192x128x32_2x2x1_32x32x16"]
KERNELS = "".join(f"gemm_universal_fp16_rcr_{TRAITS}_{tile}|{tile}|{TRAITS}\n" for tile in TILES)
SPACE = tile_engine_config(tile_m=[128, 192])
SAVED = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "upper": lambda text: text.upper(),
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t").replace("|", "\t"),
    "spaces": lambda text: text.replace(",", " , ").replace("|", " | "),
    "empty rows": lambda text: text.replace("\n", "\n\n,,,\n"),
    "title": lambda text: "Kernels for the next release\n\n" + text,
    "no last newline": str.rstrip,
}


def read(path):
    return ck.lint(path, arch="gfx942", dtype="fp16", layout="rcr")


def outcome(path):
    report = read(path)
    assert report.errors == []
    return [(each.verdict, each.config) for each in [*report.instances, *report.spaces]]


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize(("name", "text"), [("a.csv", CSV), ("k.txt", KERNELS)], ids=["csv", "kernels"])
def test_saved_otherwise(write, name, text, how):
    clean = outcome(write(name, text))
    assert [verdict for verdict, _ in clean] == ["valid", "invalid"]
    assert outcome(write(name, SAVED[how](text))) == clean


def test_kernel_list_and_csv_say_the_same(write):
    assert outcome(write("a.csv", CSV)) == outcome(write("k.txt", KERNELS))


@pytest.mark.parametrize(
    "text",
    [
        tile_engine_config(bare=True, tile_m=[128, 192]),
        tile_engine_config(tile_m={"min": 128, "max": 192, "step": 64}),
        tile_engine_config(tile_m=["128", "192"], pad_m=["False"]),
        "\ufeff" + SPACE.replace("\n", "\r\n"),
    ],
    ids=["dispatcher", "range", "strings", "windows"],
)
def test_spellings_of_a_space(write, text):
    assert read(write("c.json", text)).spaces == read(write("c.json", SPACE)).spaces != []


@pytest.mark.parametrize(
    ("traits", "expected"),
    [
        ("comp_tdm_tdm_intrawave_False_False_False_False", ("comp_tdm", "tdm", "intrawave")),
        ("comp_tdm_v2_tdm_intrawave_False_False_False_False", ("comp_tdm_v2", "tdm", "intrawave")),
        ("preshufflev2_default_default_False_False_False_False", ("preshufflev2", "default", "default")),
    ],
)
def test_names_with_underscores(write, traits, expected):
    (found,) = read(write("k.txt", f"gemm_universal_fp16_rcr_{traits}_{TILES[0]}")).instances
    assert tuple(found.config[name] for name in ("pipeline", "epilogue", "scheduler")) == expected


@pytest.mark.parametrize(
    ("name", "content", "line", "message"),
    [
        ("a.csv", "", 1, "empty"),
        ("a.csv", CSV.splitlines()[0], 1, "empty"),
        ("a.csv", CSV[:-20], 3, "cells"),
        ("a.csv", CSV.replace("tile_n", "tile_nn", 1), 1, "did you mean 'tile_n'"),
        ("a.csv", CSV.replace("tile_n", "tile_m", 1), 1, "twice"),
        ("a.csv", CSV.replace("model,", ""), 1, "'model' column"),
        ("a.csv", CSV.encode("utf-16"), 1, "UTF-8"),
        ("a.jsonl", '{"model": "gemm", "arch": "gfx942"}\n{"model": ', 2, "not valid JSON"),
        ("k.txt", KERNELS[:-9], 2, "cut off|true or false"),
        ("k.txt", KERNELS.replace("|192", "|256"), 2, "its columns have 256"),
        ("c.json", SPACE[:200], SPACE[:200].count("\n") + 1, "not valid JSON"),
        ("c.json", SPACE.replace("192", "0"), 6, "legal range"),
        ("c.json", SPACE.replace("tile_m", "tilem", 1), 3, "did you mean 'tile_m'"),
        ("c.json", tile_engine_config(tile_m={"min": 64, "max": 128, "step": 0}), 3, "step"),
        ("c.json", tile_engine_config(tile_m=[]), 3, "no value"),
    ],
    ids=lambda each: str(each)[:12],
)
def test_broken_files(write, name, content, line, message):
    path = write(name, content)
    (error,) = read(path).errors
    assert (error.path, error.line) == (str(path), line)
    assert any(part in error.message for part in message.split("|"))


def test_a_missing_file(cli, tmp_path):
    run = cli("lint", tmp_path / "none.csv")
    assert run.status == 2 and "none.csv: cannot read it" in run.err


def test_tile_engines_other_operations_are_unknown(write):
    path = write("ops/reduce/configs/default.json", '{"tile_config": {"fixed": []}}')
    assert ck.lint(path, arch="gfx942").summary == {"valid": 0, "invalid": 0, "unknown": 1}
