"""Shadows that several lamps throw on a wall. In Chinese the screens are slanted, so a shadow's ends can swap."""

from fractions import Fraction
from itertools import pairwise

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, fraction_task, listed
from zxdesk.core.record import JsonObject

Point = tuple[int, int]
Screen = tuple[Point, Point]


def dim_length(length: int, lamps: list[Point], screens: list[Screen], most_lamps: int) -> Fraction:
    shadows = [
        [
            sorted(x + Fraction((end_x - x) * y, y - end_y) for end_x, end_y in screen)
            for screen in screens
            if screen[0][1] < y
        ]
        for x, y in lamps
    ]
    ends = {end for own in shadows for shadow in own for end in shadow if 0 < end < length}
    return Fraction(
        sum(
            right - left
            for left, right in pairwise(sorted({Fraction(0), Fraction(length), *ends}))
            if sum(not any(low <= left < high for low, high in own) for own in shadows) <= most_lamps
        )
    )


def generate(draw: Draw) -> JsonObject:
    is_hard = draw.difficulty in ("hard", "adversarial")
    length, most_lamps = draw.between(44, 52), int(is_hard)

    def make() -> tuple[list[Point], list[Screen], Fraction]:
        heights = draw.shuffled([8, 12, 14] if is_hard else [9, 12])
        lamps = list(zip(sorted(draw.several_of(range(8, 40), len(heights))), heights, strict=True))
        screens = []
        for start in range(4, 40, 9 if is_hard else 12):
            x, (y, other) = start + draw.between(0, 2), draw.several_of(range(2, 7), 2)
            screens.append(((x, y), (x + draw.between(3, 6), draw.say(y, other))))
        if is_hard:
            x = draw.between(14, 30)
            screens.append(((x, 10), (x + draw.between(1, 3), 10)))
        return lamps, screens, dim_length(length, lamps, screens, most_lamps)

    lamps, screens, answer = draw.until(
        make, lambda case: case[2].denominator > 2 and 4 < case[2] < length - 8
    )
    rows = bulleted(draw.say(f"from {one} to {other}", f"从 {one} 到 {other}") for one, other in screens)
    prompt = draw.say(
        f"In the plan of a gallery, a wall runs along the x-axis from x = 0 to x = {length}. Lamps, which are points and shine in all directions, stand at {listed(lamps)}. "
        f"These straight, thin screens block light, and nothing reflects it:\n\n{rows}\n\n"
        f"What total length of the wall is lit by {'fewer than two lamps' if is_hard else 'no lamp'}?",
        f"展厅平面图上，一面墙沿 x 轴从 x = 0 延伸到 x = {length}。灯可看作向四周发光的点，位于 {listed(lamps, '、')}。"
        f"厅里有下列不透光的挡板，每块都是一条线段，不考虑反光：\n\n{rows}\n\n"
        f"墙上{'能照到的灯不足两盏' if is_hard else '任何一盏灯都照不到'}的部分，总长是多少？",
    )
    return fraction_task(
        draw, prompt, answer, [dim_length(length, lamps, screens, 1 - most_lamps), length - answer]
    )
