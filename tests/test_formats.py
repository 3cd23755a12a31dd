"""The table of readers."""

import subprocess
import sys
from importlib import import_module

import pytest
from support import NEWEST, ROOT, SAMPLES

from ckconstraints.readers import formats
from ckconstraints.readers.files import read_file


def test_the_docs_hold_the_table():
    assert formats.markdown() in (ROOT / "docs" / "formats.md").read_text()


def test_every_reader_exists():
    for way in [way for each in formats.FORMATS for way in each.files + each.pasted]:
        module, function = way.reader.split(":")
        assert callable(getattr(import_module(f"ckconstraints.readers.{module}"), function))


@pytest.mark.parametrize("path", sorted(SAMPLES.rglob("*.*")), ids=lambda path: path.name)
def test_the_order_of_the_rows_does_not_matter(path, monkeypatch):
    def read():
        return [(type(each), each.line, getattr(each, "config", None)) for each in read_file(path, NEWEST)]

    before = read()
    monkeypatch.setattr(formats, "FORMATS", formats.FORMATS[::-1])
    assert before and read() == before


def test_only_the_reader_that_is_needed_is_imported():
    script = "import sys, ckconstraints as ck; ck.lint([sys.argv[1]], arch='gfx942'); print(*sys.modules)"
    command = [sys.executable, "-c", script, SAMPLES / "kernels.csv"]
    loaded = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split()
    assert "ckconstraints.readers.own_list" in loaded
    assert not {
        "ckconstraints.readers.aiter",
        "ckconstraints.readers.conv_conf",
        "ckconstraints.readers.cpp.evaluate",
    } & set(loaded)
