"""Deadlines, counted in working time."""

DAY = 24 * 60


def allowance(settings, priority):
    hours = settings.get("hours")
    if priority not in hours:
        raise ValueError(f"unknown priority: {priority}")
    return hours[priority] * 60


def _working_spans(settings, start):
    day = start // DAY
    while True:
        opens, closes = (day * DAY + settings.get(name) for name in ("opens", "closes"))
        if day not in settings.get("holidays") and start < closes:
            yield max(start, opens), closes
        day += 1


def deadline(settings, start, priority):
    left = allowance(settings, priority)
    for begin, end in _working_spans(settings, start):
        if left <= end - begin:
            return begin + left
        left -= end - begin
