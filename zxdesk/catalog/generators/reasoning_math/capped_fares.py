"""A day of bus rides, under a transfer window that free rides don't renew, and caps that interact."""

from dataclasses import dataclass, replace
from itertools import accumulate

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import whole_number_task
from zxdesk.core.record import JsonObject


@dataclass(frozen=True)
class Tariff:
    local: int
    express: int
    window: int
    most_transfers: int | None
    local_cap: int | None
    """Only what is paid on local buses counts toward it, and only they are then free."""
    renews: bool = False
    """The usual misreading: that every ride starts a new window."""


Rides = list[tuple[int, bool]]
"""The minute of boarding, and whether the bus is an express."""


def total_paid(tariff: Tariff, rides: Rides) -> int:
    total = on_locals = credit = transfers = 0
    opened = -tariff.window - 1
    for minute, is_express in rides:
        fare = tariff.express if is_express else tariff.local
        if minute - opened > tariff.window or transfers == tariff.most_transfers:
            opened, credit, transfers = minute, 0, 0
        else:
            opened, transfers = minute if tariff.renews else opened, transfers + 1
        due = max(0, fare - credit)
        if not is_express and tariff.local_cap is not None:
            due = min(due, tariff.local_cap - on_locals)
            on_locals += due
        total, credit = total + due, credit + due
    return total


def generate(draw: Draw) -> JsonObject:
    def make() -> tuple[Tariff, Rides]:
        local = draw.between(145, 235, 5)
        tariff = Tariff(
            local,
            express=local + draw.between(65, 155, 5),
            window=draw.between(45, 75, 5),
            most_transfers=draw.by_difficulty(None, 2, 2, 2),
            local_cap=draw.by_difficulty(None, None, 1, 1) and 3 * local + draw.between(25, 95, 5),
        )
        gaps = [draw.between(9, 48) for _ in range(draw.by_difficulty(7, 14, 26, 26))]
        minutes = accumulate(gaps, initial=draw.between(330, 380))
        return tariff, [(minute, draw.chance(0.35)) for minute in minutes]

    def misreadings(tariff: Tariff, rides: Rides) -> list[int]:
        tariffs = [
            replace(tariff, renews=True),
            replace(tariff, most_transfers=None),
            replace(tariff, local_cap=None),
        ]
        return [total_paid(each, rides) for each in tariffs if each != tariff]

    tariff, rides = draw.until(
        make, lambda case: case[1][-1][0] < 24 * 60 and total_paid(*case) not in misreadings(*case)
    )
    prompt = _english(tariff, rides) if draw.locale == "en" else _chinese(tariff, rides)
    return whole_number_task(draw, prompt, total_paid(tariff, rides), misreadings(tariff, rides))


def _log(rides: Rides, local: str, express: str) -> str:
    return "\n".join(f"{at // 60:02}:{at % 60:02} {express if fast else local}" for at, fast in rides)


def _english(tariff: Tariff, rides: Rides) -> str:
    rules = [
        f"The fare is {tariff.local} cents on a local bus and {tariff.express} on an express.",
        f"A boarding no more than {tariff.window} minutes after the first boarding of the current journey is a "
        "transfer within that journey. Any other boarding starts a new journey.",
        "A transfer costs its fare less all that has really been paid on that journey so far, and never less "
        "than nothing.",
    ]
    if tariff.most_transfers:
        rules.append(
            f"After {tariff.most_transfers} transfers, the next boarding always starts a new journey."
        )
    if tariff.local_cap:
        rules.append(
            f"The payments made on local buses stop at {tariff.local_cap} cents a day: the one that would pass "
            "that sum is cut to reach it. Payments on an express neither count toward this cap nor are cut by it."
        )
    listed = "\n".join(f"- {rule}" for rule in rules)
    return (
        f"A courier pays for her bus rides by card, under these rules.\n\n{listed}\n\n"
        f"Her boardings on one day:\n\n{_log(rides, 'local', 'express')}\n\n"
        "How many cents did she pay that day?"
    )


def _chinese(tariff: Tariff, rides: Rides) -> str:
    rules = [
        f"普线票价 {tariff.local} 分，快线票价 {tariff.express} 分。",
        f"距本段行程第一次上车不超过 {tariff.window} 分钟的上车算作本段行程内的换乘，否则开始新的一段行程。",
        "换乘时，用该车票价减去本段行程此前实际已付的总额，只补差额；差额为负则不收也不退。",
    ]
    if tariff.most_transfers:
        rules.append(f"一段行程换乘满 {tariff.most_transfers} 次后，再上车一律算新的一段行程。")
    if tariff.local_cap:
        rules.append(
            f"每天在普线车上的扣款以 {tariff.local_cap} 分封顶，将要超出的那一笔只扣到封顶为止。"
            "快线车上的扣款不计入封顶，也不受封顶影响。"
        )
    listed = "\n".join(f"- {rule}" for rule in rules)
    return (
        f"一位跑腿员刷卡乘公交，计费规则如下（金额单位为“分”）。\n\n{listed}\n\n"
        f"她某天的上车记录：\n\n{_log(rides, '普线', '快线')}\n\n这一天她的卡一共被扣了多少分？"
    )
