from fractions import Fraction

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


def legs(length, figures, has_rests, sign, until):
    """Each as its start, its end, and the line of position against time."""
    speeds, rest = ([figures[0]] * 2, figures[1]) if has_rests else (figures, 0)
    now = turns = 0
    while now < until:
        speed = speeds[turns % 2]
        yield now, now + length // speed, sign * speed, (0 if sign > 0 else length) - sign * speed * now
        now, turns, sign = now + length // speed + rest, turns + 1, -sign


def test_the_gold_follows_from_crossing_the_legs():
    for instance, task in tasks_of("reasoning_math", "patrol-meetings"):
        length, *_, count = numbers(task["prompt"])
        answer, times = Fraction(gold(task)), []
        one, other = (
            legs(length, figures, instance.locale == "zh", sign, int(answer) + 30)
            for figures, sign in zip(lines("- ", task["prompt"]), (1, -1), strict=True)
        )
        a, b = next(one), next(other)
        while a and b:
            if a[2] != b[2] and max(a[0], b[0]) <= (b[3] - a[3]) / (a[2] - b[2]) <= min(a[1], b[1]):
                times.append(Fraction(b[3] - a[3], a[2] - b[2]))
            a, b = (next(one, None), b) if a[1] < b[1] else (a, next(other, None))
        assert times[count - 1] == answer
