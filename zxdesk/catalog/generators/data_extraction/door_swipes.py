"""An exam, in Chinese, on time at work from two door readers, with claims, borrowed cards and a fast clock."""

from dataclasses import dataclass, replace
from itertools import product

from zxdesk.catalog.generators.data_extraction.forms import staged_exam
from zxdesk.catalog.generators.draw import Draw
from zxdesk.core.record import JsonObject

_STAFF = ("韦宁", "卫凝", "尚可", "祁连")
_DAYS = ("周一", "周二", "周三")


@dataclass(frozen=True)
class Swipe:
    day: str
    minute: int
    who: str
    door: str
    counts: bool

    def __str__(self) -> str:
        return f"{self.day} {self.minute // 60:02}:{self.minute % 60:02} {self.who} {self.door}"


def _minutes(swipes: list[Swipe], days: tuple[str, ...] = _DAYS) -> dict[str, int]:
    totals = dict.fromkeys(_STAFF, 0)
    for who, day in product(_STAFF, days):
        times = [each.minute for each in swipes if each.counts and each.who == who and each.day == day]
        totals[who] += max(times) - min(times)
    return totals


def _exam(draw: Draw) -> tuple[list[str], list[dict[str, int]]]:
    swipes = []
    for day, who in product(_DAYS, _STAFF):
        times = [
            (draw.between(490, 560), True),
            (draw.between(700, 800), True),
            (draw.between(1020, 1110), True),
        ]
        if day == "周一" or draw.chance(0.4):
            times.append((draw.one_of((draw.between(470, 489), draw.between(1111, 1130))), False))
        swipes += [Swipe(day, minute, who, draw.one_of(("南门", "北门")), counts) for minute, counts in times]
    swipes.sort(key=lambda each: (each.door, _DAYS.index(each.day), each.minute))
    claims = [
        Swipe(
            day,
            draw.one_of((draw.between(450, 530), draw.between(1060, 1180))),
            who,
            "补卡",
            draw.chance(0.65),
        )
        for day, who in draw.several_of(product(_DAYS, _STAFF), 7)
    ]
    one, two, three, four = draw.shuffled(_STAFF)
    swaps = {("周二", one): two, ("周二", two): one, ("周三", three): four, ("周三", four): three}
    owned = [
        replace(each, who=swaps.get((each.day, each.who), each.who))
        if each.day == "周二" or each.minute > 840
        else each
        for each in swipes
    ]
    fast, flipped = draw.between(13, 29), draw.between(0, 6)
    timed = [
        replace(each, minute=each.minute - fast) if each.door == "北门" and each.day != "周一" else each
        for each in owned
    ]
    reviewed = [replace(each, counts=each.counts != (n == flipped)) for n, each in enumerate(claims)]
    log = "\n".join(f"{each} {'通过' if each.counts else '识别失败'}" for each in swipes)
    forms = "\n".join(
        f"单{n} {each} {draw.one_of(('已批准', '先被退回，补材料后批准') if each.counts else ('被驳回', '还在等主管审批'))}"
        for n, each in enumerate(claims, 1)
    )
    prompts = [
        f"下面是两台门禁机导出的记录，姓名是卡主。一个人某天的在岗分钟数，等于当天最晚与最早两条有效记录的时间差，不分哪个门，不扣午休。识别失败的记录无效。\n\n{log}\n\n先只统计周一。",
        f"人事又收到几张补卡单。获批的补卡算作本人的一条有效记录，原有记录照旧保留；未获批的不算。\n\n{forms}\n\n从现在起统计周一到周三的合计。",
        f"保安查监控发现：周二全天，{one}和{two}互相拿错了卡；周三 14:00 以后，{three}和{four}互相拿错了卡。门禁记录应算给实际刷卡的人，补卡单不受影响。请重新统计三天合计。",
        f"最后还有两处更正：北门那台机器从周二零点起快了 {fast} 分钟，南门和补卡单上的时间都准；单{flipped + 1} 经复核{'改为批准' if reviewed[flipped].counts else '改为驳回'}。此前查明的情况不变，请重新统计三天合计。",
    ]
    careless = _minutes([replace(each, counts=True) for each in swipes], _DAYS[:1])
    return prompts, [
        careless,
        _minutes(swipes, _DAYS[:1]),
        *map(_minutes, (swipes + claims, owned + claims, timed + reviewed)),
    ]


def generate(draw: Draw) -> JsonObject:
    return staged_exam(draw, _exam, "按本轮的统计范围，{}在岗多少分钟？填整数。")
