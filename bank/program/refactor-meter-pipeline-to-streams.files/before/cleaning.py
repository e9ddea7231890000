"""Makes one ordered series out of several gateways' readings."""


def in_time_order(readings, rejects):
    """A gateway's clock never runs backwards, so such a reading is corrupt."""
    accepted = []
    for reading in readings:
        if accepted and reading.minute < accepted[-1].minute:
            rejects.append((reading.feed, reading.line, "late"))
        else:
            accepted.append(reading)
    return accepted


def merge(feeds):
    everything = [reading for readings in feeds for reading in readings]
    return sorted(everything, key=lambda reading: reading.minute)


def without_repeats(readings):
    """Two gateways may hear one meter. The first reading of a minute counts."""
    seen = set()
    kept = []
    for reading in readings:
        if (reading.minute, reading.meter) not in seen:
            seen.add((reading.minute, reading.meter))
            kept.append(reading)
    return kept
