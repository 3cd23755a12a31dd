"""What a reviewer sees: text, SARIF and GitHub annotations."""

import sys
from urllib.parse import unquote

import pytest
from support import UNSAID

ODD_NAME = "a,b: 100%\n::error::x \x1b[2J{0}[l](u)é.csv"


def test_the_offending_value_is_marked(cli, tree):
    lines = cli("lint", "instances.hpp", *UNSAID).out.splitlines()
    (index,) = [index for index, line in enumerate(lines) if "^" in line]
    assert (
        "".join(a for a, b in zip(lines[index - 1], lines[index], strict=False) if b == "^")
        == "S<1, 64, 1, 8>"
    )


def test_like_findings_are_grouped_and_unknowns_counted(cli, tree):
    out = cli("lint", ".", *UNSAID).out
    assert out.count("[shuffle-step-misfit], 4 times") == 1 and "17 valid, 12 invalid, 1 unknown" in out


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour(cli, tree, monkeypatch, terminal, no_color, coloured):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[" in cli("lint", "kernels.csv", *UNSAID).out) == coloured


def test_sarif_places_each_finding_and_its_fix_works(cli, tree):
    (run,) = cli("lint", "instances.hpp", "missing.csv", *UNSAID, "--format", "sarif").json["runs"]
    (result,) = run["results"]
    assert (
        run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "c-cluster-too-large"
    )
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "instances.hpp"},
        "region": {"startLine": 9},
    }
    assert run["invocations"][0]["executionSuccessful"] is False
    lines = (tree / "instances.hpp").read_text().split("\n")
    for each in reversed(result["fixes"][0]["artifactChanges"][0]["replacements"]):
        region, line = each["deletedRegion"], lines[each["deletedRegion"]["startLine"] - 1]
        lines[region["startLine"] - 1] = (
            line[: region["startColumn"] - 1]
            + each["insertedContent"]["text"]
            + line[region["endColumn"] - 1 :]
        )
    (tree / "instances.hpp").write_text("\n".join(lines))
    assert cli("lint", "instances.hpp", *UNSAID).status == 0


def test_a_file_name_stays_text_in_every_format(cli, tree):
    (tree / "kernels.csv").rename(ODD_NAME)
    (result,) = cli("lint", ODD_NAME, *UNSAID, "--format", "sarif").json["runs"][0]["results"]
    uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert unquote(uri) == ODD_NAME and uri.isascii() and not set(uri) & set(": \n{[")
    annotation, summary = cli("lint", ODD_NAME, *UNSAID, "--format", "github").out.splitlines()
    assert annotation.startswith("::error file=a%2Cb%3A 100%25%0A%3A%3Aerror") and not summary.startswith(":")
    out = cli("lint", ODD_NAME, *UNSAID).out
    assert "\x1b" not in out + annotation and "\n::error" not in out


def test_a_message_stays_text_in_every_format(cli, tree, write):
    write(
        "rules/house.yaml",
        "format: 1\nextends: gemm\nrules:\n"
        '  - {id: house, effect: unsupported, require: tile_m < 192, message: "[a](b) 5% \\e[2J"}\n',
    )
    options = (
        "lint",
        "kernels.csv",
        *UNSAID,
        "--models",
        "rules",
        "--ignore",
        "shuffle-step-misfit",
        "--format",
    )
    (result,) = [
        each for each in cli(*options, "sarif").json["runs"][0]["results"] if each["ruleId"] == "house"
    ]
    assert r"\[a\](b)" in result["message"]["text"]
    out = cli(*options, "github").out
    assert "5%25" in out and "\x1b" not in out
