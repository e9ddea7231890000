from fractions import Fraction
from itertools import pairwise

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def crosses(a, b, c, d):
    return turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0


def test_the_gold_follows_from_tracing_rays():
    for instance, task in tasks_of("reasoning_math", "lit-wall"):
        opening, rows, *_ = task["prompt"].split("\n\n")
        _, length, *figures = numbers(opening)
        lamps = list(zip(figures[::2], figures[1::2], strict=True))
        screens = [(row[:2], row[2:]) for row in lines("- ", rows)]
        cuts = {
            Fraction(ex * y - x * ey, y - ey) for x, y in lamps for screen in screens for ex, ey in screen
        }
        dim = 0
        for left, right in pairwise(sorted({0, length} | {cut for cut in cuts if 0 < cut < length})):
            spot = (float(left + right) / 2, 0)
            lit = sum(not any(crosses(lamp, spot, *screen) for screen in screens) for lamp in lamps)
            dim += (right - left) * (lit <= (instance.difficulty == "hard"))
        assert Fraction(gold(task)) == dim
