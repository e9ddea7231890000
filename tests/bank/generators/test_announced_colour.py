from collections import Counter
from fractions import Fraction
from itertools import product

from tests.bank.generators.reading import gold, numbers
from tests.support.generated import tasks_of


def sixths_of_the_clue(hand, difficulty):
    held = Counter(hand)
    wanted = {"hard": max(held.values()), "adversarial": min(held.values())}.get(difficulty)
    nameable = [colour for colour, count in held.items() if wanted in (None, count)]
    if difficulty == "easy":
        return "r" in hand
    return ("r" in nameable) * 6 // len(nameable) * (held["b"] if difficulty == "hard" else 1)


def test_the_gold_follows_from_drawing_bead_by_bead():
    for instance, task in tasks_of("reasoning_math", "announced-colour"):
        *bag, size = numbers(task["prompt"])
        ways = Counter({"": 1})
        for _ in range(size):
            before, ways = ways, Counter()
            for (hand, count), (colour, stock) in product(before.items(), zip("rbg", bag, strict=True)):
                ways["".join(sorted(hand + colour))] += count * (stock - hand.count(colour))
        weights = {
            hand: count * sixths_of_the_clue(hand, instance.difficulty) for hand, count in ways.items()
        }
        green = sum(weight for hand, weight in weights.items() if "g" in hand)
        assert Fraction(gold(task)) == Fraction(green, sum(weights.values()))
