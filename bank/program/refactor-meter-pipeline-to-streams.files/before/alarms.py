"""Finds meters that never rest, which suggests a fault or a heater left on."""

from collections import Counter


def always_on(rows, window, floor, windows):
    """Yields (start, meter) when a meter has used more than `floor` in so many windows running."""
    streak = Counter()
    last_start = {}
    for row in rows:
        if last_start.get(row.meter) != row.start - window:
            streak[row.meter] = 0
        last_start[row.meter] = row.start
        streak[row.meter] = streak[row.meter] + 1 if row.used > floor else 0
        if streak[row.meter] == windows:
            yield row.start, row.meter
