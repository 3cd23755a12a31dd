"""The models still say what they said of the pinned cases."""

import pins
import pytest
from support import NEWEST, values

from ckconstraints.questions.examples import read_example


@pytest.mark.parametrize("name", NEWEST.names())
def test_pinned_cases(name):
    rows = pins.read(name)
    assert rows, "run: python tests/mutation/pin.py"
    for row in rows:
        example = read_example(f"{name} {row['case']}", NEWEST, name)
        found = pins.row(row["case"], example, values(row["values"]))
        assert found == row, "if the change is meant, run python tests/mutation/pin.py, and read the diff"
