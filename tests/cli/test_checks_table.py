"""A verdict's checks in the terminal."""

from zxdesk.cli.output import checks_table
from zxdesk.core.verdict import Check
from zxdesk.kinds.world.phrases import NAMED


def test_values_of_several_lines_stay_in_their_columns():
    check = Check(name=NAMED(name="out"), passed=False, expected="one\ntwo", got="1\n\n" + "x" * 70)
    head, *lines = checks_table([check])
    expected, got = head.index("Expected"), head.index("Got")
    assert [(line[expected:got].strip(), line[got:]) for line in lines] == [
        ("one", "1"),
        ("two", ""),
        ("", "x" * 60),
        ("", "x" * 10),
    ]
