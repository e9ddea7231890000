"""Distinct pumps whose rates add up exactly, where taking the fastest that fits fails. Any such set is right."""

from fractions import Fraction
from itertools import combinations

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, listed, witness_task
from zxdesk.core.record import JsonObject


def _greedy(rate: Fraction, count: int, low: int) -> list[int]:
    chosen: list[int] = []
    for _ in range(count):
        low = max(low, -(-rate.denominator // rate.numerator)) if rate > 0 else low
        chosen.append(low)
        rate, low = rate - Fraction(1, low), low + 1
    return chosen


def generate(draw: Draw) -> JsonObject:
    count = draw.by_difficulty(3, 4, 5, 4)
    low, high = draw.between(7, 10), draw.between(60, 72)
    has_pair, has_drain = draw.difficulty == "medium", draw.difficulty == "adversarial"

    def make() -> tuple[list[int], Fraction]:
        multiple = 360 * draw.by_difficulty(1, 7, 77, 13)
        hours = draw.several_of([n for n in range(low, high + 1) if multiple % n == 0], count)
        if has_pair:
            hours[1] = 2 * hours[0]
        return hours, sum((Fraction(1, n) for n in hours), Fraction(-2 * has_drain, hours[-1]))

    def is_good(hours: list[int], rate: Fraction) -> bool:
        is_fine = (
            rate > 0 and rate.numerator > 6 and rate.denominator > draw.by_difficulty(72, 150, 1000, 200)
        )
        return is_fine and len(set(hours)) == count and max(hours) <= high < max(_greedy(rate, count, low))

    hours, rate = draw.until(make, lambda case: is_good(*case))
    names = "abcde"[:count]
    rules = bulleted(
        [
            has_pair
            * draw.say(
                "Pump b must take exactly twice as long as pump a.",
                "b 号泵单独注满所需的时间必须恰好是 a 号泵的两倍。",
            ),
            draw.say(
                "Pumps a, b and c fill the basin, while pump d is reversed and empties it at its usual rate.",
                "a、b、c 三台往池里注水，d 反接，以同样的流量往外抽水。",
            )
            if has_drain
            else draw.say("All of them fill the basin.", "这几台泵都往池里注水。"),
            draw.say(
                f"Running together from empty, they must fill it in exactly {1 / rate} hours.",
                f"从空池开始同时开动，要恰好用 {1 / rate} 小时注满。",
            ),
        ]
    )
    prompt = draw.say(
        f"A hire shop has one pump of each whole number from {low} to {high}. Pump n, on its own, fills a certain basin in n hours at a steady rate. Choose {count} different pumps, with the numbers {listed(names)}.\n\n{rules}",
        f"泵站有编号从 {low} 到 {high} 的水泵各一台，n 号泵单独工作时匀速注水，n 小时注满蓄水池。请选出 {count} 台不同的泵，编号记为 {listed(names, '、')}。\n\n{rules}",
    )
    total = listed((f"1/{name}" for name in names), " + ").replace("+ 1/d", "- 1/d" if has_drain else "+ 1/d")
    conditions = [f"{low} <= {name} <= {high}" for name in names] + [
        f"{x} != {y}" for x, y in combinations(names, 2)
    ]
    conditions += [f"{total} = {rate}"] + ["b = 2*a"] * has_pair
    swapped = [*hours[:2], hours[3], hours[2]] if has_pair else [hours[1], hours[0], *hours[2:]]
    return witness_task(draw, prompt, conditions, [hours, swapped], _greedy(rate, count, low))
