from functools import cache

from tests.bank.generators.reading import gold, lines, numbers
from tests.support.generated import tasks_of


def lost_piles(prompt):
    moves, barred, _ = lines("- ", prompt)
    low, high = numbers(prompt)[-2:]

    @cache
    def wins(pile, last):
        legal = [move for move in moves if move <= pile and (barred or move != last)]
        legal = [move for move in legal if not barred or move == pile or (pile - move) % barred[0]]
        return any(not wins(pile - move, move) for move in legal) if legal else "WINS" in prompt

    return [pile for pile in range(high + 1) if not wins(pile, None) and pile >= low]


def test_the_gold_follows_from_playing_the_game_out():
    for _instance, task in tasks_of("reasoning_math", "take-away-game"):
        assert numbers(gold(task)) == lost_piles(task["prompt"])
