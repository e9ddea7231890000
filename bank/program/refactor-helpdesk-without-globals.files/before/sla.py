"""Deadlines, counted in working time."""

from functools import cache

import settings

DAY = 24 * 60


@cache
def allowance(priority):
    hours = settings.get("hours")
    if priority not in hours:
        raise ValueError(f"unknown priority: {priority}")
    return hours[priority] * 60


def _working_spans(start):
    day = start // DAY
    while True:
        opens, closes = (day * DAY + settings.get(name) for name in ("opens", "closes"))
        if day not in settings.get("holidays") and start < closes:
            yield max(start, opens), closes
        day += 1


def deadline(start, priority):
    left = allowance(priority)
    for begin, end in _working_spans(start):
        if left <= end - begin:
            return begin + left
        left -= end - begin
