from functools import cache

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


def total_by_doubling(prompt, count):
    start, *rules = lines("- ", prompt)

    def step(term, other):
        if len(rules) == 1:
            return other, (term * other + rules[0][-2]) % rules[0][-1]
        if len(rules) == 3 and other == 0:
            return (term + rules[0][-2]) % rules[0][-1], 1
        factor, shift, modulus = rules[-2][-3:]
        return (factor * term + shift) % modulus if term % 2 else term // 2 + rules[-1][-1], (other + 1) % 3

    @cache
    def run(state, steps):
        if steps == 1:
            return step(*state), state[0]
        middle, first = run(state, steps // 2)
        end, second = run(middle, steps - steps // 2)
        return end, first + second

    return run((start[1], start[3] if len(rules) == 1 else 1), count)[1]


def test_the_gold_follows_without_looking_for_a_loop():
    for instance, task in tasks_of("reasoning_math", "looping-sequence"):
        prompt = task["prompt"]
        count = numbers(prompt)[-1]
        before = total_by_doubling(prompt, count - 1) if instance.difficulty == "easy" else 0
        assert gold(task) == str(total_by_doubling(prompt, count) - before)
