"""From the gateways' lines to each meter's use in each window."""

from cleaning import in_time_order, merge, without_repeats
from parsing import parse_feed
from usage import increments, summarise


def stream(feeds, window, rejects):
    if not isinstance(window, int) or window < 1:
        raise ValueError("the window is a whole number of minutes, 1 or more")
    ordered = [in_time_order(parse_feed(number, lines, rejects), rejects) for number, lines in enumerate(feeds)]
    return summarise(increments(without_repeats(merge(ordered))), window)


def run(feeds, window):
    """Returns the rows, and the rejected lines as (feed, line number, reason)."""
    rejects = []
    rows = list(stream(feeds, window, rejects))
    return rows, sorted(rejects, key=lambda reject: (reject[2] == "late", reject))
