"""--fix and --diff."""

import os
import subprocess

import pytest
from support import UNSAID, csv_text, tile_engine_config

import ckconstraints as ck

REPAIRS = {
    "kernels.csv": ("cshuffle,192,", "default,192,"),
    "kernels.jsonl": ('"cshuffle", "tile_m": 192', '"default", "tile_m": 192'),
    "gemm_kernel_list.txt": (
        "cshuffle_intrawave_False_False_False_False_192x64x32_2x2x1_32x32x16|192x64x32_2x2x1_32x32x16|compv3_cshuffle",
        "default_intrawave_False_False_False_False_192x64x32_2x2x1_32x32x16|192x64x32_2x2x1_32x32x16|compv3_default",
    ),
    "space.json": ("[128, 192]", "[128]"),
    "conv_fwd.json": ('"vector_size_a": 3', '"vector_size_a": 4'),
    "conv_fwd.conf": ("NHWGK,4,2,3,", "NHWGK,4,2,4,"),
    "instances.hpp": ("S<1, 64, 1, 8>", "S<1, 32, 1, 8>"),
    "ck_gemm_a8w8/gemm_a8w8_common.py": ("Interwave", "Intrawave"),
}
SAVED = {"plain": str, "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip()}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", REPAIRS)
def test_a_fix_changes_the_value_and_no_other_byte(cli, tree, name, saved):
    before = SAVED[saved]((tree / name).read_text())
    (tree / name).write_bytes(before.encode())
    assert cli("lint", name, *UNSAID).status == 1
    assert cli("lint", name, *UNSAID, "--fix").status == 0
    assert (tree / name).read_bytes() == before.replace(*REPAIRS[name]).encode()


@pytest.mark.parametrize("saved", SAVED)
def test_the_diff_is_a_patch_that_does_what_fix_does(cli, tree, saved):
    before = {name: SAVED[saved]((tree / name).read_text()) for name in REPAIRS}
    for name, text in before.items():
        (tree / name).write_bytes(text.encode())
    run = cli("lint", *REPAIRS, *UNSAID, "--diff")
    assert run.status == 1
    assert all((tree / name).read_bytes() == text.encode() for name, text in before.items())
    subprocess.run(["git", "apply", "-p0", "--whitespace=nowarn"], input=run.out.encode(), check=True)
    assert all(
        (tree / name).read_bytes() == text.replace(*REPAIRS[name]).encode() for name, text in before.items()
    )


def test_a_fix_holds_on_every_target(cli, tree, write):
    text = (
        (tree / "kernels.csv").read_text().replace("192,64,32,2,2,1,32,32,16", "512,256,256,2,2,1,32,32,16")
    )
    path = write("kernels.csv", text)
    cli("lint", path, "--arch", "gfx950,gfx942", "--fix")
    assert ck.lint(path, arch=["gfx950", "gfx942"]).summary == {"valid": 4, "invalid": 0, "unknown": 0}


def test_a_fix_makes_no_duplicate_if_it_can_help_it(cli, write):
    path = write("a.csv", csv_text("tile_m=192 epilogue=default", "tile_m=192"))
    cli("lint", path, "--fix")
    assert [(each.verdict, each.findings) for each in ck.lint(path).instances][1][0] == "valid"
    assert len(set(path.read_text().splitlines())) == 3


def test_an_empty_space_gets_another_value(cli, write):
    path = write("a.json", tile_engine_config(warp_tile_k=[64]))
    assert cli("lint", path, *UNSAID, "--fix").status == 0
    assert ck.lint(path, arch="gfx942", dtype="fp16", layout="rcr").spaces[0].valid == 1


def test_a_failed_write_leaves_the_file_as_it_was(cli, tree, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    before, names = (tree / "kernels.csv").read_bytes(), os.listdir()
    run = cli("lint", "kernels.csv", *UNSAID, "--fix")
    assert run.status == 2 and "kernels.csv: cannot write it, so it is unchanged: No space" in run.err
    assert ((tree / "kernels.csv").read_bytes(), os.listdir()) == (before, names)


def test_a_file_that_changed_meanwhile_is_not_patched(tree):
    (patch,) = ck.patches(ck.lint("kernels.csv", arch="gfx942"))
    (tree / "kernels.csv").write_text("something else")
    with pytest.raises(ck.InputError):
        patch.apply()
    assert (tree / "kernels.csv").read_text() == "something else"


def test_a_link_and_the_permissions_survive(cli, tree):
    (tree / "kernels.csv").chmod(0o640)
    (tree / "link.csv").symlink_to("kernels.csv")
    assert cli("lint", "link.csv", *UNSAID, "--fix").status == 0
    assert (tree / "link.csv").is_symlink() and (tree / "kernels.csv").stat().st_mode & 0o777 == 0o640


def test_what_cannot_be_written_still_fails(cli, tree):
    before = (tree / "a8w8_tuned_gemm.csv").read_bytes()
    assert cli("lint", "a8w8_tuned_gemm.csv", "--fix").status == 1
    assert (tree / "a8w8_tuned_gemm.csv").read_bytes() == before
