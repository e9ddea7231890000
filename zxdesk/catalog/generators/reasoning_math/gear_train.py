"""Tooth counts that give an exact ratio and fit the same two shafts. Any set that does is right."""

from fractions import Fraction
from math import gcd

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, witness_task
from zxdesk.core.record import JsonObject


def generate(draw: Draw) -> JsonObject:
    low, high = draw.between(17, 21), draw.between(84, 96)
    idler = draw.between(13, 19) if draw.difficulty == "adversarial" else 0

    def make() -> tuple[int, int, int, int]:
        a, c, span = (
            draw.between(low, 48),
            draw.between(low, 60),
            draw.between(64, 128, draw.by_difficulty(1, 1, 4, 1)),
        )
        second_span = draw.by_difficulty(draw.between(64, 128), span, 3 * span // 4, span + 2 * idler)
        return a, span - a, c, second_span - c

    def is_good(gears: tuple[int, int, int, int]) -> bool:
        a, b, c, d = gears
        ratio = Fraction(a * c, b * d or 1)
        fits = len(set(gears)) == 4 and low <= min(gears) and max(gears) <= high
        # The ratio must hide the gears, by cancelling, and yet be too fine for a single pair.
        is_hidden = gcd(a * c, b * d) >= 6 and ratio.denominator > high and ratio < 1
        return fits and is_hidden

    a, b, c, d = draw.until(make, is_good)
    ratio = Fraction(a * c, b * d)
    fit = draw.by_difficulty("", "a + b = c + d", "3*(a + b) = 4*(c + d)", f"a + b + {2 * idler} = c + d")
    drive = draw.say("Gear A, on the input shaft, drives gear B.", "输入轴上的齿轮 A 带动齿轮 B。")
    if idler:
        drive = draw.say(
            f"Gear A, on the input shaft, drives an idler of {idler} teeth, which drives gear B.",
            f"输入轴上的齿轮 A 带动一个 {idler} 齿的惰轮，惰轮再带动齿轮 B。",
        )
    rules = bulleted(
        [
            draw.say(
                f"Each of the four has a whole number of teeth from {low} to {high}.",
                f"四个齿轮的齿数都是 {low} 到 {high} 之间的整数（含两端）。",
            ),
            draw.say(
                f"For each turn of the input, the output makes exactly {ratio} of a turn, in either direction.",
                f"输入轴每转一圈，输出轴恰好转 {ratio} 圈，转向不限。",
            ),
            fit
            and draw.say("For the shafts to line up, {}.", "为了让输入轴与输出轴对齐，须满足 {}。").format(
                fit.replace("*", "")
            ),
        ]
    )
    prompt = draw.say(
        f"A clockmaker needs a gear train. {drive} Gear C is fixed to the same shaft as B, and drives gear D on the output shaft. Choose the numbers of teeth a, b, c and d of A, B, C and D.\n\n{rules}",
        f"钟表师傅要配一组齿轮。{drive}齿轮 C 与 B 固定在同一根轴上，C 带动输出轴上的齿轮 D。请确定 A、B、C、D 的齿数 a、b、c、d。\n\n{rules}",
    )
    conditions = [f"{low} <= {name} <= {high}" for name in "abcd"]
    conditions += [f"{ratio.denominator}*a*c = {ratio.numerator}*b*d", *filter(None, [fit])]
    swapped = [(c, d, a, b)] if draw.difficulty in ("easy", "medium") else []
    return witness_task(draw, prompt, conditions, [(a, b, c, d), *swapped], (b, a, d, c))
