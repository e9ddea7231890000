import re
from itertools import islice
from operator import itemgetter

from tests.bank.generators.reading import exams, numbers


def decks(sources):
    """The deck after each move, where a move lists the position from which each place is filled."""
    deck = tuple(range(1, 20))
    while True:
        for move in sources:
            yield deck
            deck = itemgetter(*move)(deck)


def test_the_golds_follow_from_moving_every_card():
    for texts, golds in exams("shuffling-machine"):
        goals = [int(goal) for goal in re.findall(r"→(\d+)", texts[0])]
        (passes,), (cut, rounds), (least, *seen) = map(numbers, texts[1:])
        machine = [goals.index(place) for place in range(1, 20)]
        plain = list(islice(decks([machine]), passes + 1))
        dealt = list(islice(decks([machine, [*range(cut, 19), *range(cut)]]), max(2 * rounds, least) + 999))
        moves = next(
            n for n in range(least + 1, len(dealt)) if [dealt[n][at - 1] for at in seen[1::2]] == seen[::2]
        )
        expected = [
            [plain[3][:5], plain[3].index(19) + 1],
            [plain.index(plain[0], 1), plain[passes][:5]],
            [dealt[::2].index(dealt[0], 1), dealt[2 * rounds][:5]],
            [moves, dealt[moves][:5]],
        ]
        assert golds == [list(map(str, part)) for part in expected]
        assert plain[3][-1] != 19
        assert (1, 2, 3, 4, 5) not in (plain[3][:5], plain[passes][:5], dealt[2 * rounds][:5])
