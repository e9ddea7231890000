"""Times are in minutes. Day 0 starts at minute 0."""

from copy import deepcopy

DEFAULTS = {
    "prefix": "T",
    "manager": "boss",
    "hours": {"urgent": 1, "normal": 8},
    "opens": 9 * 60,
    "closes": 17 * 60,
    "holidays": [],
}


class Settings:
    def __init__(self):
        self._current = deepcopy(DEFAULTS)

    def get(self, name):
        return self._current[name]

    def update(self, changes):
        """All or nothing. `hours` is merged, and the others are replaced."""
        unknown = changes.keys() - DEFAULTS.keys()
        if unknown:
            raise KeyError(min(unknown))
        merged = {**self._current, **deepcopy(changes)}
        merged["hours"] = {**self._current["hours"], **merged["hours"]}
        if not 0 <= merged["opens"] < merged["closes"] <= 24 * 60:
            raise ValueError("the desk must open before it closes")
        self._current.update(merged)
