"""An exam, in Chinese, on an invented calendar whose leap day stands outside its week."""

from dataclasses import dataclass, replace
from itertools import accumulate

from zxdesk.catalog.generators.draw import Draw
from zxdesk.catalog.generators.forms import Item, exam_part, listed
from zxdesk.core.record import JsonObject

Date = tuple[int, int, int]


@dataclass(frozen=True)
class Calendar:
    months: list[int]
    leap_month: int
    leap_every: int
    except_every: int

    def lengths(self, year: int) -> list[int]:
        is_leap = year % self.leap_every == 0 and year % self.except_every != 0
        return [days + (is_leap and month == self.leap_month) for month, days in enumerate(self.months, 1)]

    def number(self, year: int, month: int, day: int) -> int:
        """The first day of the year 1 is 0."""
        leaps = (year - 1) // self.leap_every - (year - 1) // self.except_every
        return (year - 1) * sum(self.months) + leaps + sum(self.lengths(year)[: month - 1]) + day - 1

    def dated(self, number: int) -> Date:
        year = number // (sum(self.months) + 1) + 1
        while self.number(year + 1, 1, 1) <= number:
            year += 1
        month = max(each for each in range(1, len(self.months) + 1) if self.number(year, each, 1) <= number)
        return year, month, number - self.number(year, month, 1) + 1


def _said(day: Date) -> str:
    return "{} 年 {} 月 {} 日".format(*day)


def generate(draw: Draw) -> JsonObject:
    week, every = draw.one_of([7, 11, 13]), draw.between(3, 5)
    months = draw.until(lambda: [draw.between(27, 41) for _ in range(9)], lambda days: sum(days) % week)
    real = Calendar(months, draw.between(3, 6), every, every * draw.between(5, 7))
    # Since a leap day has no place in the week, the week runs as if no year had one.
    leapless, unexcepted = replace(real, except_every=every), replace(real, except_every=10**6)
    year = real.except_every * draw.between(8, 14) - every
    start = (year, draw.between(1, 2), draw.between(5, 26))
    soon = (year + 1, draw.between(7, 9), draw.between(2, 26))
    far = (year + draw.between(60, 95), draw.between(7, 9), draw.between(2, 26))
    wait, nth, years, day = (
        draw.between(9000, 16000),
        draw.between(1500, 2600),
        draw.between(46, 75),
        draw.between(8, 22),
    )

    def between(calendar: Calendar, end: Date) -> int:
        return calendar.number(*end) - calendar.number(*start)

    def after(calendar: Calendar, days: int) -> Date:
        return calendar.dated(calendar.number(*start) + days)

    def markets(calendar: Calendar) -> int:
        firsts = (between(calendar, (each, 1, day)) for each in range(year + 1, year + years + 1))
        return sum(
            (first + gone) % week == 0 for first in firsts for gone in accumulate(months[:-1], initial=0)
        )

    form = "按 [年, 月, 日] 的顺序作答。"
    in_year = real.number(year, *soon[1:]) - real.number(year, 1, 1) + 1
    return [
        exam_part(
            f"小说里的雾汀岛使用自己的历法。一年有九个月，平年各月的天数依次是：{listed(months, '、')}。\n"
            f"年份是 {every} 的倍数、但不是 {real.except_every} 的倍数的年是闰年，闰年在 {real.leap_month} 月的末尾多加一天，叫闰日。\n"
            f"灯塔在 {_said(start)}落成。",
            Item("day_of_year", f"{_said((year, *soon[1:]))}是当年的第几天？", in_year, in_year - 1),
            Item(
                "days_later",
                f"{_said(soon)}是落成日之后的第几天（落成次日算第一天）？",
                between(real, soon),
                between(leapless, soon),
            ),
        ),
        exam_part(
            "守塔人从落成次日起每天记一页日志，从不间断。",
            Item(
                "page_date", f"第 {wait} 页是哪一天记的？{form}", after(real, wait), after(unexcepted, wait)
            ),
            Item("page_number", f"{_said(far)}记的是第几页？", between(real, far), between(unexcepted, far)),
        ),
        exam_part(
            f"岛上不用星期，而以 {week} 天为一轮，一轮接一轮，跨月跨年都不中断。只有闰日不入轮：它不占轮里的位置，它的后一天紧接着它的前一天往下数。"
            "灯塔落成那天是一轮的头一天。每轮的头一天逢集，其他日子没有集。",
            Item(
                "place_in_round",
                f"{_said(far)}是一轮里的第几天？",
                between(leapless, far) % week + 1,
                between(real, far) % week + 1,
            ),
            Item(
                "next_market",
                f"{_said(far)}之后（不含当天）最近的集在哪一天？{form}",
                after(leapless, (between(leapless, far) // week + 1) * week),
                far,
            ),
        ),
        exam_part(
            f"落成那天的集算第一个集。如果某月的 {day} 日恰好逢集，就叫大集。",
            Item(
                "market_date",
                f"第 {nth} 个集在哪一天？{form}",
                after(leapless, (nth - 1) * week),
                after(real, (nth - 1) * week),
            ),
            Item(
                "great_markets",
                f"从 {year + 1} 年初到 {year + years} 年末，一共有多少个大集？",
                markets(leapless),
                markets(real),
            ),
        ),
    ][draw.part]
