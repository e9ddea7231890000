"""From the gateways' lines to each meter's use in each window."""

from cleaning import in_time_order, merge, without_repeats
from parsing import parse_feed
from usage import increments, summarise


def run(feeds, window):
    """Returns the rows, and the rejected lines as (feed, line number, reason)."""
    if not isinstance(window, int) or window < 1:
        raise ValueError("the window is a whole number of minutes, 1 or more")
    rejects = []
    parsed = [parse_feed(number, lines, rejects) for number, lines in enumerate(feeds)]
    ordered = [in_time_order(readings, rejects) for readings in parsed]
    readings = without_repeats(merge(ordered))
    return summarise(increments(readings), window), rejects
