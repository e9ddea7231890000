from fractions import Fraction

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


def works(prompt, reply):
    a, b, c, d = gears = numbers(reply)
    (low, high), ratio, *fit = lines("- ", prompt)
    figures = fit[0] if fit else []
    left, right = figures if len(figures) == 2 else (1, 1)
    lines_up = not fit or left * (a + b) + (figures[0] if len(figures) == 1 else 0) == right * (c + d)
    return lines_up and low <= min(gears) <= max(gears) <= high and Fraction(a, b) * c / d == Fraction(*ratio)


def test_the_prompt_allows_the_right_gears_and_not_the_wrong():
    for _instance, task in tasks_of("reasoning_math", "gear-train"):
        assert all(works(task["prompt"], reply) for reply in [gold(task), *task["also_right"]])
        assert not works(task["prompt"], task["wrong"][0])
