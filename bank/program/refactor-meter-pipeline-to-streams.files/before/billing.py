"""Prices rows by the time of day at which their window starts."""

from bisect import bisect_right
from collections import Counter

DAY = 24 * 60


class Tariff:
    def __init__(self, bands):
        """`bands` maps a minute of the day to the cents for a kWh from then on."""
        if not bands or not all(0 <= minute < DAY for minute in bands):
            raise ValueError("bands start within the day")
        self._starts = sorted(bands)
        self._prices = [bands[start] for start in self._starts]

    def price_at(self, minute):
        # Before the first band, yesterday's last one still applies.
        return self._prices[bisect_right(self._starts, minute % DAY) - 1]

    def bill(self, rows):
        """Each meter's cents, rounded once."""
        thousandths = Counter()
        for row in rows:
            thousandths[row.meter] += row.used * self.price_at(row.start)
        return {meter: (amount + 500) // 1000 for meter, amount in thousandths.items()}
