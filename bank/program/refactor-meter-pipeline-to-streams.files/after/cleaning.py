"""Makes one ordered series out of several gateways' readings."""

import heapq


def in_time_order(readings, rejects):
    """A gateway's clock never runs backwards, so such a reading is corrupt."""
    latest = 0
    for reading in readings:
        if reading.minute < latest:
            rejects.append((reading.feed, reading.line, "late"))
        else:
            latest = reading.minute
            yield reading


def merge(feeds):
    return heapq.merge(*feeds, key=lambda reading: reading.minute)


def without_repeats(readings):
    """Two gateways may hear one meter. The first reading of a minute counts."""
    latest = {}
    for reading in readings:
        if latest.get(reading.meter) != reading.minute:
            latest[reading.meter] = reading.minute
            yield reading
