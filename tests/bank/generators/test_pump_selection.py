from fractions import Fraction

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of


def works(prompt, reply):
    low, high, count, numerator, denominator = numbers(prompt)
    pumps = numbers(reply)
    filled = [Fraction(numerator, denominator) / pump for pump in pumps]
    level = sum(filled[:3]) - filled[3] if "reversed" in prompt else sum(filled)
    is_paired = "twice" not in prompt or pumps[1] == 2 * pumps[0]
    return level == 1 and is_paired and len(set(pumps) & set(range(low, high + 1))) == count


def test_the_prompt_allows_the_right_pumps_and_not_the_wrong():
    for _instance, task in tasks_of("reasoning_math", "pump-selection"):
        assert all(works(task["prompt"], reply) for reply in [gold(task), *task["also_right"]])
        assert not works(task["prompt"], task["wrong"][0])
