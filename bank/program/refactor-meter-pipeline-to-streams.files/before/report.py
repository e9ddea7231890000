"""The nightly report for the building's manager."""

from collections import Counter

from pipeline import run

HOUR = 60


def _clock(minute):
    return f"{minute // HOUR % 24:02}:{minute % HOUR:02}"


def _energy(watt_hours):
    if watt_hours < 1000:
        return f"{watt_hours} Wh"
    return f"{watt_hours // 1000}.{watt_hours % 1000:03} kWh"


def _totals(rows):
    totals = Counter()
    for row in rows:
        totals[row.meter] += row.used
    return [f"{meter}: {_energy(used)}" for meter, used in sorted(totals.items())]


def _busiest(rows):
    hours = Counter()
    for row in rows:
        hours[row.start] += row.used
    start, used = hours.most_common(1)[0]
    return f"busiest hour: {_clock(start)}, {_energy(used)}"


def nightly(feeds):
    rows, rejects = run(feeds, HOUR)
    lines = [*_totals(rows), _busiest(rows)] if rows else ["no use recorded"]
    if rejects:
        feed, line, reason = rejects[0]
        lines.append(f"{len(rejects)} bad, such as line {line} of feed {feed} ({reason})")
    return lines
