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
    heads = [next(feed, None) for feed in feeds]
    while live := [head for head in heads if head]:
        first = heapq.nsmallest(1, live, key=lambda head: (head.minute, head.feed))[0]
        yield first
        heads[first.feed] = next(feeds[first.feed], None)


def without_repeats(readings):
    """Two gateways may hear one meter. The first reading of a minute counts."""
    latest = {}
    for reading in readings:
        if latest.get(reading.meter) != reading.minute:
            latest[reading.meter] = reading.minute
            yield reading
