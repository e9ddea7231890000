"""Turns counters into use."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple


class Increment(NamedTuple):
    minute: int
    meter: str
    used: int


class Row(NamedTuple):
    start: int
    meter: str
    used: int
    peak: int


def increments(readings):
    """A meter's first reading is only a baseline. A counter that fell was reset to zero."""
    previous = {}
    for reading in readings:
        before = previous.get(reading.meter)
        previous[reading.meter] = reading.counter
        if before is None:
            # It adds nothing, but shows that time has moved on.
            continue
        else:
            used = reading.counter - before if reading.counter >= before else reading.counter
            yield Increment(reading.minute, reading.meter, used)


def summarise(steps, window):
    for start, group in groupby(steps, key=lambda step: step.minute - step.minute % window):
        totals = defaultdict(lambda: (0, 0))
        for step in group:
            if step.used is not None:
                used, peak = totals[step.meter]
                totals[step.meter] = used + step.used, max(peak, step.used)
        for meter in sorted(totals):
            yield Row(start, meter, *totals[meter])
