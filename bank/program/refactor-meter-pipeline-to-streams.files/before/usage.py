"""Turns counters into use."""

from collections import defaultdict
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
    steps = []
    for reading in readings:
        if reading.meter in previous:
            before = previous[reading.meter]
            used = reading.counter - before if reading.counter >= before else reading.counter
            steps.append(Increment(reading.minute, reading.meter, used))
        previous[reading.meter] = reading.counter
    return steps


def summarise(steps, window):
    amounts = defaultdict(list)
    for step in steps:
        amounts[step.minute - step.minute % window, step.meter].append(step.used)
    return [Row(start, meter, sum(used), max(used)) for (start, meter), used in sorted(amounts.items())]
