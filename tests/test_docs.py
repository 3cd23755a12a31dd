"""The examples in the README and docs/ are what the product prints."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import NEWEST, ROOT, SAMPLES, commit

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n)?```(\w+)\n(.*?)```", re.DOTALL)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def pages_with(text):
    return [pytest.param(page, id=page.name) for page in PAGES if text in page.read_text()]


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    shutil.copytree(SAMPLES, tmp_path / "tests" / "samples")
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", pages_with("```console"))
def test_commands(cli, write, page):
    if "--since" in page.read_text():
        commit(Path.cwd())
    for name, language, text in BLOCK.findall(page.read_text()):
        if name:
            write(name, text)
        for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:] if language == "console" else []:
            command, _, expected = example.partition("\n")
            run = cli(*shlex.split(command)[1:])
            printed = run.out + re.sub(r"(?m)^.*: \d+%\n", "", run.err)
            assert run.status in (0, 1), (command, run.err)
            assert doctest.OutputChecker().check_output(expected, printed, LOOSELY), f"{command}\n{printed}"


@pytest.mark.parametrize("page", pages_with("```pycon"))
def test_python(page):
    failed, tried = doctest.testfile(str(page), module_relative=False)
    assert tried and not failed


@pytest.mark.parametrize("page", pages_with("]("))
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text())
            assert anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings]


def test_the_reference_is_current(cli, write):
    def pages(folder):
        paths = [folder / "reference.md", *(folder / "reference").rglob("*.md")]
        return {path.relative_to(folder): path.read_text() for path in paths}

    stale = write("new/reference/gone.md", (ROOT / "docs" / "reference.md").read_text())
    notes = write("new/reference/notes.md", "Ours.")
    assert cli("reference", "--write", "new").status == 0
    assert not stale.exists() and notes.read_text() == "Ours."
    notes.unlink()
    written = pages(notes.parent.parent)
    current = written == pages(ROOT / "docs")
    assert current, "run: ckconstraints reference --write docs"
    assert max(text.count("\n") for text in written.values()) <= 800
    places = {rule.place for name in NEWEST.names() for rule in NEWEST.model(name).all_rules.values()}
    assert sum(text.count("\n- Requires: ") for text in written.values()) == len(places)
