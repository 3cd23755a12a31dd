"""Shared inputs and shorthands."""

import csv
import json
import subprocess
from pathlib import Path

import ckconstraints as ck

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
SAMPLES = ROOT / "tests" / "samples"
"""A small file in each format that we read. Most have a valid entry, and then an invalid one."""
UNSAID = ("--arch", "gfx942", "--dtype", "fp16", "--layout", "rcr")
REFERENCE_DATE = "2026-01-10"
NEWEST = ck.Catalog()
REFERENCE = NEWEST.at(REFERENCE_DATE)


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True)


def commit(folder):
    """Commit all of the folder. A new repository starts on the branch main."""
    for command in ("init -b main", "add -A", "commit -m change"):
        git(folder, *command.split())


def values(text):
    return dict(word.split("=") for word in text.split())


def config(changes="", model="gemm"):
    """The model's example with some `name=value` changes, and its problem if they name a size."""
    loaded, given = NEWEST.model(model), values(changes)
    return loaded.example | ({} if loaded.problem.isdisjoint(given) else loaded.example_problem) | given


def words(changes="", model="gemm"):
    return [f"{name}={value}" for name, value in config(changes, model).items()]


def faults(changes="", ck_date=None, model="gemm"):
    """Rule id to effect, without advice."""
    found = ck.check(model, config(changes, model), catalog=NEWEST.at(ck_date))
    return {each.rule: each.effect for each in found.findings if each.effect != "advice"}


def advice(changes="", ck_date=None, model="gemm"):
    found = ck.check(model, config(changes, model), catalog=NEWEST.at(ck_date))
    return {each.rule for each in found.findings if each.effect == "advice"}


def rows(name):
    with (DATA / name).open(newline="") as file:
        return [{key: cell for key, cell in row.items() if cell} for row in csv.DictReader(file)]


def parameters(row):
    return {key: cell for key, cell in row.items() if key != "model" and not key.startswith("_")}


def csv_text(*changes, model="gemm", separator=","):
    configs = [{"model": model} | config(each, model) for each in changes]
    names = list(dict.fromkeys(name for each in configs for name in each))
    lines = [names, *([str(each.get(name, "")) for name in names] for each in configs)]
    return "".join(separator.join(line) + "\n" for line in lines)


def tile_engine_config(bare=False, **changes):
    """A search space in Tile Engine's format, or with the dispatcher's bare arrays."""
    tile = {"tile_m": [128], "tile_n": [128], "tile_k": [32], "warp_m": [2], "warp_n": [2], "warp_k": [1]}
    tile |= {"warp_tile_m": [32], "warp_tile_n": [32], "warp_tile_k": [16]}
    traits = {"pipeline": ["compv3"], "scheduler": ["intrawave"], "epilogue": ["cshuffle"]}
    traits |= {name: [False] for name in ("pad_m", "pad_n", "pad_k", "persistent")}
    for name, given in changes.items():
        (tile if name in tile else traits)[name] = given
    sections = {"tile_config": tile, "trait_config": traits}
    return json.dumps(
        {
            key: {
                name: each if bare or isinstance(each, dict) else {"values": each}
                for name, each in part.items()
            }
            for key, part in sections.items()
        },
        indent=1,
    )
