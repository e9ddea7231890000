from fractions import Fraction

import pytest

from tests.bank.generators.reading import exams, lines, numbers


def expected_by_iteration(landing, tools):
    values = [0.0] * 8
    for _ in range(900):
        values = [
            1 + min(sum(values[landing[at + face]] for face in tool) / len(tool) for tool in tools)
            for at in range(7)
        ] + [0]
    return [values[0], values[3]]


def test_the_golds_follow_from_listing_throws_and_from_iteration():
    for texts, golds in exams("bouncing-token"):
        opening, _, (top, foot), *_ = lines(".", texts[0])
        die, coin = opening[3:], numbers(texts[3])[:2]
        landing = [foot if square == top else square for square in [*range(8), 6, 5, 4]]
        places = [[0]]
        for _ in range(5):
            places.append([landing[at + face] for at in places[-1] if at != 7 for face in die])
        ends = [each.count(7) / 6**turn for turn, each in enumerate(places)]
        expected = [places[2].count(foot) / 36, places[2].count(3) / 36, sum(ends[:4]), ends[5]]
        expected += expected_by_iteration(landing, [die]) + expected_by_iteration(landing, [die, coin])
        assert [float(Fraction(each)) for part in golds for each in part] == pytest.approx(expected, rel=1e-9)
