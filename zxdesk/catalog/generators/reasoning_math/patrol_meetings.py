"""When two shuttling carts are level for the nth time, overtaking included. They have a slope, or in Chinese rests."""

from fractions import Fraction
from itertools import pairwise
from math import lcm

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import fraction_task
from zxdesk.core.record import JsonObject

Cart = tuple[int, int, int]
"""The minutes that it takes outward and back, and that it rests at each end."""
_LEGS = (3, 4, 5, 6, 8, 9, 10, 12, 15, 18, 20, 24, 30, 36, 40)


def _round_trip(length: int, cart: Cart) -> list[int]:
    """Its distance from its own start at each whole minute."""
    out, back, rest = cart
    return [
        *range(0, length, length // out),
        *[length] * rest,
        *range(length, 0, -length // back),
        *[0] * rest,
    ]


def _meetings(length: int, one: Cart, other: Cart) -> tuple[int, list[Fraction], list[Fraction]]:
    """The period, its meetings, and those that are head-on. None, if the carts are ever together at an end."""
    first, second = _round_trip(length, one), [length - at for at in _round_trip(length, other)]
    period = lcm(len(first), len(second))
    if period > 300:
        return period, [], []
    places = [(first[minute % len(first)], second[minute % len(second)]) for minute in range(period + 1)]
    if (0, 0) in places or (length, length) in places:
        return period, [], []
    times, head_on = [], []
    for minute, ((a, b), (next_a, next_b)) in enumerate(pairwise(places)):
        if a != b and (a - b) * (next_a - next_b) <= 0:
            times.append(minute + Fraction(a - b, a - b - next_a + next_b))
            head_on += times[-1:] * ((next_a - a) * (next_b - b) < 0)
    return period, times, head_on


def _on_a_slope(draw: Draw) -> list[Cart]:
    a, b, c, d = draw.several_of(_LEGS, 4)
    return [(a, b, 0), (c, d, 0)]


def _with_rests(draw: Draw) -> list[Cart]:
    """A leg and its rest last a multiple of one unit for both carts, which keeps the period short."""
    unit = draw.between(3, 7)
    legs = draw.shuffled([draw.one_of(_LEGS[:6]), draw.one_of(_LEGS[7:])])
    return [(leg, leg, unit - leg % unit) for leg in legs]


def generate(draw: Draw) -> JsonObject:
    length = 360 * draw.between(2, 7)
    is_hard = draw.difficulty in ("hard", "adversarial")

    def make() -> tuple[list[Cart], int, Fraction, Fraction] | None:
        carts = draw.say(_on_a_slope, _with_rests)(draw)
        count = draw.between(150, 400) if is_hard else draw.between(5, 7)
        period, times, head_on = _meetings(length, *carts)
        if not (head_on and (8 if is_hard else 5) <= len(times) <= (18 if is_hard else 40)):
            return None
        right, wrong = (
            (count - 1) // len(each) * period + each[(count - 1) % len(each)] for each in (times, head_on)
        )
        return (carts, count, right, wrong) if right != wrong and right.denominator > 2 else None

    case = draw.until(make, bool)
    assert case
    (one, other), count, answer, wrong = case
    prompt = draw.say(
        f"Two inspection carts shuttle on parallel rails up and down a slope {length} metres long, turning at each end without delay. They start together, one from the bottom and one from the top.\n\n"
        f"- The cart from the bottom climbs at {length // one[0]} and descends at {length // one[1]} metres a minute.\n"
        f"- The cart from the top descends at {length // other[0]} and climbs at {length // other[1]} metres a minute.\n\n"
        f"A meeting is any moment at which they are level with each other, whichever way each is going. How many minutes after the start is meeting number {count}?",
        f"一条隧道长 {length} 米，甲、乙两辆巡检车同时从东、西两端出发，在并排的轨道上不停地往返。\n\n"
        f"- 甲每分钟行 {length // one[0]} 米，每次到达任何一端都停 {one[2]} 分钟再掉头。\n"
        f"- 乙每分钟行 {length // other[0]} 米，每次到达任何一端都停 {other[2]} 分钟再掉头。\n\n"
        f"两车只要处在隧道的同一位置就算相遇一次，不论行驶方向。第 {count} 次相遇发生在出发后多少分钟？",
    )
    return fraction_task(draw, prompt, answer, [wrong])
