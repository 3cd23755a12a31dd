"""Settings, and the pre-commit hook's selection of files."""

import shlex

import pytest
import yaml
from support import ROOT

SETTINGS = 'arch = ["gfx942", "MI355X"]\npaths = ["kernels.csv"]\n'


def targets(run):
    return [each["arch"] for each in run.json["instances"]]


@pytest.mark.parametrize(
    ("name", "head"), [("ckconstraints.toml", ""), ("pyproject.toml", "[tool.ckconstraints]\n")]
)
def test_the_nearest_settings_serve_from_any_folder(cli, tree, monkeypatch, name, head):
    (tree / name).write_text(head + SETTINGS)
    monkeypatch.chdir(tree / "ck_gemm_a8w8")
    assert targets(cli("lint", "--format", "json")) == ["gfx942", "gfx950"] * 2
    assert targets(cli("lint", "--arch", "gfx90a", "--format", "json")) == ["gfx90a"] * 2
    assert cli("lint", "--no-config").status == 2


def test_ignore_exclude_and_strict(cli, tree):
    settings = 'arch = "gfx942"\npaths = ["kernels.csv", "profiler.log"]\nignore = ["shuffle-step-misfit"]\n'
    for more, status in [("", 0), ("strict = true", 1), ('strict = true\nexclude = ["*.log"]', 0)]:
        (tree / "ckconstraints.toml").write_text(settings + more)
        assert cli("lint").status == status


def test_the_date_and_the_models(cli, tree, write):
    write(
        "rules/house.yaml",
        "format: 1\nextends: gemm\nrules:\n  - {id: house-tile, effect: unsupported, require: tile_m < 128, message: no}\n",
    )
    write("ckconstraints.toml", SETTINGS + 'ck = 2026-01-10\nmodels = ["rules"]\n')
    assert "house-tile" in cli("lint").out
    assert cli("explain", "gemm", "arch=gfx1250", "dtype=fp16", "layout=rcr").status == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('ignor = ["x"]', "ignore"),
        ('ignore = ["lds-overflw"]', "lds-overflow"),
        ('dtype = "fp116"', "fp16"),
        ('ck = "January"', "YYYY-MM-DD"),
        ('strict = "yes"', "true or false"),
        ("baseline = 3", "text"),
        ("strict = = true", "TOML"),
    ],
)
def test_a_bad_setting_names_its_line(cli, tree, line, cause):
    (tree / "ckconstraints.toml").write_text(SETTINGS + line + "\n")
    run = cli("lint")
    assert run.status == 2 and "ckconstraints.toml:3" in run.err and cause in run.err


@pytest.fixture
def hook(cli, tree):
    (entry,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    return lambda *files: cli(*shlex.split(entry["entry"])[1:], *files)


def test_the_hook_judges_the_lists_that_the_settings_cover(hook, write):
    write("ckconstraints.toml", SETTINGS)
    assert hook("kernels.jsonl").status == 0
    assert hook("kernels.jsonl", "kernels.csv").status == 1


def test_the_hook_passes_over_files_that_are_no_lists(hook, write):
    write("ckconstraints.toml", 'arch = "gfx942"')
    others = [
        write("setup.py", "print(1)\n"),
        write("package.json", '{"a": 1}'),
        write("main.cpp", "int main() {}\n"),
    ]
    assert (
        hook(*others, write("CMakeLists.txt", "project(a)\n"), write("prices.csv", "a,b\n1,2\n")).status == 0
    )


def test_the_hook_judges_a_list_when_the_file_that_instantiates_it_changes(hook, tree, write):
    text = (tree / "instances.hpp").read_text().replace("S<1, 64, 1, 8>", "S<1, 32, 1, 8>")
    write(
        "lib/list.hpp",
        text.replace("using gemm_", "template <ck::index_t N>\nusing gemm_").replace(
            "256, 128, 128", "256, 128, N"
        ),
    )
    write("ckconstraints.toml", 'arch = "gfx942"\npaths = ["lib"]')
    for value, status in [(128, 0), (96, 1)]:
        user = write(
            "lib/use.cpp",
            f'#include "list.hpp"\nvoid add() {{ add_instances(all, gemm_instances<{value}>{{}}); }}\n',
        )
        assert hook(user).status == status
