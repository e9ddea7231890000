"""SQLite's functions that would tell the real time, or could work for long inside one step."""

import sqlite3
from functools import partial
from typing import Any

from zxdesk.core.patterns import deferred

TOO_SLOW = "the query took too long"
_MOST_FUNCTION_CALLS = 50_000
_MOST_COMPARISONS = 200_000_000
"""Of characters, at worst, by all the searches of text in a call."""
_LEAST_COST = _MOST_COMPARISONS // _MOST_FUNCTION_CALLS
_HUGE_WIDTH = deferred(r"%[-+ #!,.\d]{0,20}(?:\*|\d{4}|[-+ #!,.\d]{20})")
_DATE_FUNCTIONS = ("date", "time", "datetime", "julianday", "unixepoch", "strftime", "timediff")
_SEARCHES = (
    *(("like", 2), ("like", 3), ("glob", 2), ("instr", 2), ("replace", 3)),
    *(("trim", 2), ("ltrim", 2), ("rtrim", 2)),
)


class Functions:
    """Stand-ins for some built-in functions, which pass vetted arguments to the real ones in `helper`."""

    def __init__(self, helper: sqlite3.Connection, now: str) -> None:
        self._helper, self._now = helper, now
        self._calls = self._comparisons = 0
        self.error = ""
        """Why a stand-in failed. SQLite itself would only say that one did."""

    def install(self, db: sqlite3.Connection) -> None:
        for name in _DATE_FUNCTIONS:
            db.create_function(name, -1, partial(self._dated, name), deterministic=True)
        for name, same_as in (("date", "date"), ("time", "time"), ("timestamp", "datetime")):
            db.create_function(f"current_{name}", 0, partial(self._dated, same_as), deterministic=True)
        for name in ("printf", "format"):
            db.create_function(name, -1, self._printf, deterministic=True)
        for name, count in _SEARCHES:
            db.create_function(name, count, partial(self._search, name), deterministic=True)

    def _search(self, name: str, *values: Any) -> Any:
        """Its work is the product of two lengths, and no limit of steps or time can end it midway."""
        self._comparisons += max(_LEAST_COST, len(str(values[0])) * len(str(values[1])))
        self._spend(self._comparisons > _MOST_COMPARISONS)
        return self._call(name, list(values))

    def _spend(self, is_spent: bool) -> None:
        if is_spent:
            self.error = TOO_SLOW
            raise OverflowError

    def _dated(self, name: str, *given: Any) -> Any:
        """`now` is the world's local time, whatever the computer's clock and zone."""
        words = [(str(each).lower(), each) for each in given]
        values = [
            self._now if word == "now" else each for word, each in words if word not in ("localtime", "utc")
        ]
        at = int(name == "strftime")
        if len(values) == at or (values[at:] and str(values[at]).lower().startswith("subsec")):
            values.insert(at, self._now)
        return self._real(name, values)

    def _printf(self, pattern: Any, *values: Any) -> Any:
        """`%.2000000000c` would take seconds inside one step."""
        if _HUGE_WIDTH.search(str(pattern)):
            raise OverflowError
        return self._real("printf", [pattern, *values])

    def _real(self, name: str, values: list[Any]) -> Any:
        self._calls += 1
        self._spend(self._calls > _MOST_FUNCTION_CALLS)
        return self._call(name, values)

    def _call(self, name: str, values: list[Any]) -> Any:
        query = f"SELECT {name}({', '.join('?' * len(values))})"
        try:
            return self._helper.execute(query, values).fetchone()[0]
        except sqlite3.Error as error:
            self.error = str(error)
            raise
