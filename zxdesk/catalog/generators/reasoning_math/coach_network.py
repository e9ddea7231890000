"""A cheapest route whose costs depend on the legs before. Changing carrier costs a fee, or in Chinese is a must."""

from collections import defaultdict
from heapq import heappop, heappush

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import bulleted, whole_number_task
from zxdesk.core.record import JsonObject

Link = tuple[int, int, str, int]
"""Two towns, the carrier and the fare."""


def cheapest(links: list[Link], goal: int, fee: int | None, has_discount: bool) -> int:
    """0 where there is no route. Without a fee, no carrier may run two legs in a row."""
    ways = defaultdict(list)
    for one, other, carrier, fare in links:
        ways[one].append((other, carrier, fare))
        ways[other].append((one, carrier, fare))
    queue, seen = [(0, 1, "", 0)], set()
    while queue:
        paid, town, last, legs = heappop(queue)
        if town == goal:
            return paid
        if (town, last, legs) in seen:
            continue
        seen.add((town, last, legs))
        for onward, carrier, fare in ways[town]:
            if fee is not None or carrier != last:
                due = fare // 5 if has_discount and legs == 2 else fare
                due += (fee or 0) * (last not in ("", carrier))
                heappush(queue, (paid + due, onward, carrier, (legs + 1) % 3))
    return 0


def generate(draw: Draw) -> JsonObject:
    has_discount = draw.difficulty in ("hard", "adversarial")
    towns = 14 if has_discount else 11
    fee = draw.say(draw.between(31, 59), None)

    def make() -> tuple[list[Link], int, list[int]]:
        pairs = [(town, town + 1) for town in range(1, towns)]
        pairs += draw.several_of(
            [(town, town + gap) for gap in (2, 3) for town in range(1, towns + 1 - gap)], towns - 1
        )
        links = [
            (a, b, draw.one_of("PQR"), 5 * draw.between(7 * (b - a), 22 * (b - a))) for a, b in sorted(pairs)
        ]
        wrong = [cheapest(links, towns, 0, has_discount)]
        wrong += [cheapest(links, towns, fee, False)] if has_discount else []
        return links, cheapest(links, towns, fee, has_discount), wrong

    def is_good(links: list[Link], answer: int, wrong: list[int]) -> bool:
        # With a fee, the route with the lowest fares must not simply be the best one too.
        return answer > 0 and answer not in wrong and not (fee and (answer - wrong[0]) % fee == 0)

    links, answer, wrong = draw.until(make, lambda case: is_good(*case))
    table = "\n".join(f"{a}–{b} | {carrier} | {fare}" for a, b, carrier, fare in links)
    rules = bulleted(
        [
            draw.say(
                f"Whenever a leg is run by another company than the leg just before, you pay a fee of {fee}.",
                "相邻的两段不能由同一家承运商承运。",
            ),
            has_discount
            * draw.say(
                "The third leg of your trip, the sixth, the ninth and so on cost only a fifth of their fare. Fees are never reduced.",
                "全程的第三段、第六段、第九段……只收表中运费的五分之一。",
            ),
            draw.say(
                "You may use a town or a link more than once, and pay each time.",
                "站点和线路都可以重复经过，每走一段都要计费。",
            ),
        ]
    )
    prompt = draw.say(
        f"You travel by coach from town 1 to town {towns}. Each link below is one leg, and runs both ways at the same fare.\n\nLink | Company | Fare\n{table}\n\n{rules}\n\nWhat is the least that the trip can cost?",
        f"一件货物要从 1 号站运到 {towns} 号站。下表每条线路算一段，双向通行，运费相同。\n\n线路 | 承运商 | 运费（元）\n{table}\n\n{rules}\n\n总运费最少是多少元？",
    )
    return whole_number_task(draw, prompt, answer, wrong)
