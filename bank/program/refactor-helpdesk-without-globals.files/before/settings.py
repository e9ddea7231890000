"""Times are in minutes. Day 0 starts at minute 0."""

from copy import deepcopy

_current = {
    "prefix": "T",
    "manager": "boss",
    "hours": {"urgent": 1, "normal": 8},
    "opens": 9 * 60,
    "closes": 17 * 60,
    "holidays": [],
}


def get(name):
    return _current[name]


def update(changes):
    """All or nothing. `hours` is merged, and the others are replaced."""
    unknown = changes.keys() - _current.keys()
    if unknown:
        raise KeyError(min(unknown))
    merged = {**_current, **deepcopy(changes)}
    merged["hours"] = {**_current["hours"], **merged["hours"]}
    if not 0 <= merged["opens"] < merged["closes"] <= 24 * 60:
        raise ValueError("the desk must open before it closes")
    _current.update(merged)
