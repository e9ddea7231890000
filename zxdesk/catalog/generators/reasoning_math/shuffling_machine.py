"""An exam, in English, on the powers of a shuffle: its cycles, a second shuffle, and congruences with shared factors."""

from itertools import accumulate, pairwise
from math import lcm

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import Item, exam_part, listed
from zxdesk.core.record import JsonObject

_CARDS = 19
Shuffle = tuple[int, ...]
"""For each position, from 0, where its card goes."""


def _cycle(shuffle: Shuffle, start: int) -> list[int]:
    places = [start]
    while shuffle[places[-1]] != start:
        places.append(shuffle[places[-1]])
    return places


def _place(shuffle: Shuffle, start: int, times: int) -> int:
    places = _cycle(shuffle, start)
    return places[times % len(places)]


def _top(shuffle: Shuffle, times: int) -> tuple[int, ...]:
    return tuple(_place(shuffle, place, -times) + 1 for place in range(5))


def _order(shuffle: Shuffle) -> int:
    return lcm(*(len(_cycle(shuffle, place)) for place in range(_CARDS)))


def _is_mixed(shuffle: Shuffle, times: int) -> bool:
    """Whether the last card and most of the top five have left their places."""
    stayed = sum(card == place for place, card in enumerate(_top(shuffle, times), 1))
    return stayed <= 2 and _place(shuffle, _CARDS - 1, times) != _CARDS - 1


def generate(draw: Draw) -> JsonObject:
    def make() -> tuple[Shuffle, int, Shuffle, list[list[int]]]:
        places, cut = draw.shuffled(range(_CARDS)), draw.between(4, 14)
        sizes = draw.one_of([(4, 6, 9), (5, 6, 8), (3, 6, 10), (4, 5, 10), (4, 7, 8)])
        cycles = [places[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
        onward = {place: after for cycle in cycles for place, after in pairwise([*cycle, cycle[0]])}
        with_cut = tuple(onward[place] for place in range(_CARDS))
        return tuple((place + cut) % _CARDS for place in with_cut), cut, with_cut, cycles

    def many(shuffle: Shuffle) -> int:
        """A number of shuffles after which a new deck's top cards would be a poor guess."""
        return draw.until(lambda: draw.between(1000, 9000), lambda times: _is_mixed(shuffle, times))

    machine, cut, with_cut, cycles = draw.until(
        make, lambda case: 25 < _order(case[0]) != _order(case[2]) and _is_mixed(case[0], 3)
    )
    passes, rounds, least = many(machine), many(with_cut), draw.between(2000, 9000)
    cards, hidden = sorted(cycle[0] for cycle in cycles), draw.between(10, 400)
    seen = [machine[_place(with_cut, card, hidden)] for card in cards]

    def fits(moves: int) -> bool:
        places = [_place(with_cut, card, moves // 2) for card in cards]
        return [machine[place] if moves % 2 else place for place in places] == seen

    moves = next(each for each in range(least + 1, least + 999) if fits(each))
    last_top = tuple(
        _place(with_cut, machine.index(place) if moves % 2 else place, -(moves // 2)) + 1
        for place in range(5)
    )
    table = listed(f"{place}→{goal + 1}" for place, goal in enumerate(machine, 1))
    glimpse = listed(
        f"card {card + 1} at position {place + 1}" for card, place in zip(cards, seen, strict=True)
    )
    top = "which are the top five cards, from the top down?"
    return [
        exam_part(
            f"A new deck has {_CARDS} cards, each numbered with its position from the top. A faulty shuffling machine does the same on every pass. "
            f"Below, p→q means that the card at position p goes to position q.\n\n{table}\n\nA new deck gets three passes.",
            Item("top_five", f"After them, {top}", _top(machine, 3), _top(machine, -3)),
            Item(
                "last_card",
                f"At which position is card {_CARDS} then?",
                _place(machine, _CARDS - 1, 3) + 1,
                _place(machine, _CARDS - 1, -3) + 1,
            ),
        ),
        exam_part(
            "The machine is left running on a new deck.",
            Item(
                "first_return",
                "After how many passes is the whole deck first back in its original order?",
                _order(machine),
                _CARDS,
            ),
            Item(
                "top_five_later",
                f"After {passes} passes, {top}",
                _top(machine, passes),
                _top(machine, -passes),
            ),
        ),
        exam_part(
            f"A dealer takes a new deck and plays rounds. A round is one pass and then one cut, which moves the top {cut} cards, in their order, to the bottom.",
            Item(
                "rounds_to_return",
                "After how many whole rounds is the deck first back in its original order?",
                _order(with_cut),
                _order(machine),
            ),
            Item(
                "top_five_with_cuts",
                f"After {rounds} rounds, {top}",
                _top(with_cut, rounds),
                _top(with_cut, -rounds),
            ),
        ),
        exam_part(
            "The dealer starts again with a new deck and plays the same rounds, but may stop between a pass and its cut. Each pass is one move, and so is each cut. "
            f"She stops after more than {least} moves, with {glimpse}.",
            Item(
                "fewest_moves",
                "What is the smallest number of moves that she can have made?",
                moves,
                moves // 2,
            ),
            Item("top_five_at_the_end", f"After that many moves, {top}", last_top, _top(with_cut, moves)),
        ),
    ][draw.part]
