"""Conditions such as seats=4, seats__above=4 and tags__has="quiet"."""

import operator

OPERATORS = {
    "above": operator.gt,
    "below": operator.lt,
    "has": operator.contains,
}


def _holds(row, name, wanted):
    column, _, suffix = name.partition("__")
    value = row.get(column)
    if not suffix:
        return value == wanted
    if suffix not in OPERATORS:
        raise ValueError(f"unknown condition: {suffix}")
    return value is not None and OPERATORS[suffix](value, wanted)


def matches(row, conditions):
    return all(_holds(row, name, wanted) for name, wanted in conditions.items())
