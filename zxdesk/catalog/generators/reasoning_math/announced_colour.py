"""A conditional probability that depends on how the clue was chosen, and not only on its being true."""

from collections.abc import Callable
from fractions import Fraction
from math import comb, prod

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import fraction_task
from zxdesk.core.record import JsonObject

Hand = tuple[int, int, int]
"""Red, blue and green."""


def _has_red(hand: Hand) -> Fraction:
    return Fraction(hand[0] > 0)


def _any_colour(hand: Hand) -> Fraction:
    return _has_red(hand) / sum(held > 0 for held in hand)


def _commonest_then_blue(hand: Hand) -> Fraction:
    return Fraction(hand[0] == max(hand), hand.count(max(hand))) * Fraction(hand[1], sum(hand) - 1)


def _scarcest(hand: Hand) -> Fraction:
    fewest = min(held for held in hand if held)
    return Fraction(hand[0] == fewest, hand.count(fewest))


def chance_of_green(bag: list[int], size: int, likelihood: Callable[[Hand], Fraction]) -> Fraction:
    hands = [(red, blue, size - red - blue) for red in range(size + 1) for blue in range(size + 1 - red)]
    weights = {hand: prod(map(comb, bag, hand)) * likelihood(hand) for hand in hands}
    return Fraction(sum(weight for hand, weight in weights.items() if hand[2]), sum(weights.values()))


def generate(draw: Draw) -> JsonObject:
    size = draw.by_difficulty(3, 4, 6, 5)
    likelihood = draw.by_difficulty(_has_red, _any_colour, _commonest_then_blue, _scarcest)
    bag = draw.until(
        lambda: [draw.between(5, 11), draw.between(4, 10), draw.between(3, 6)],
        lambda bag: chance_of_green(bag, size, likelihood).denominator > 40,
    )
    red, blue, green = bag
    opening = draw.say(
        f"A pouch holds {red} red, {blue} blue and {green} green beads. Mara takes {size} at random, all at once, and looks at them without showing you.",
        f"布袋里有 {red} 颗红珠、{blue} 颗蓝珠、{green} 颗绿珠。小岚一次随机抓出 {size} 颗，自己看了，不给你看。",
    )
    clue = draw.by_difficulty(
        draw.say(
            "You ask whether she has any red bead, and she truthfully says yes.",
            "你问她手里有没有红珠，她如实回答“有”。",
        ),
        draw.say(
            'By agreement she names one of the colours that she holds, each such colour being equally likely however many beads it has. She says "red".',
            "按约定，她从手里出现的几种颜色中等可能地挑一种报出来，与各色的颗数无关。她报的是“红”。",
        ),
        draw.say(
            'By agreement she names the colour of which she holds most, settling a tie by a fair lot. She says "red", and puts one red bead aside. Then she shows one of her other beads, picked at random. It is blue.',
            "按约定，她报出手里颗数最多的颜色，若有并列，就在并列的颜色中等可能地挑一种。她报的是“红”，随即把一颗红珠放到一边，再从手里剩下的珠子中随机亮出一颗，是蓝的。",
        ),
        draw.say(
            'By agreement she names, of the colours that she holds, the one of which she holds fewest, settling a tie by a fair lot. If she holds a single colour, she names that. She says "red".',
            "按约定，她在手里出现的颜色中报出颗数最少的一种，若有并列就等可能地挑一种；只有一种颜色就报这一种。她报的是“红”。",
        ),
    )
    question = draw.say(
        "Given all this, what is the probability that she took at least one green bead?",
        "在此条件下，她抓出的珠子里至少有一颗绿珠的概率是多少？",
    )
    wrong = [chance_of_green(bag, size, _has_red), chance_of_green(bag, size, lambda hand: Fraction(1))]
    return fraction_task(
        draw, f"{opening}\n\n{clue}\n\n{question}", chance_of_green(bag, size, likelihood), wrong
    )
