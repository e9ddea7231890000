"""Typed cells, from spreadsheets and Parquet, as the text that their author would have written."""

import datetime
import math
from decimal import Decimal

from zxdesk.core.written import Number


def float_text(value: float, digits: int | None = None) -> str | None:
    """The shortest digits that give this float, or so many significant ones. NaN is an empty cell."""
    if not math.isfinite(value):
        return None if math.isnan(value) else str(value)
    exact = Decimal(repr(value) if digits is None else f"{value:.{digits}g}").normalize()
    return Number(f"{exact:f}" if abs(exact.adjusted()) < 30 else f"{exact:e}")


def moment_text(value: datetime.date | datetime.time | datetime.timedelta) -> str:
    """ISO 8601, without the parts that are zero because nobody typed them."""
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        sign = "-" if value.total_seconds() < 0 else ""
        return f"{sign}{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    if isinstance(value, datetime.datetime):
        day = value.date().isoformat()
        return day if value.time() == datetime.time() else f"{day} {moment_text(value.timetz())}"
    if isinstance(value, datetime.time):
        return value.isoformat("auto" if value.second or value.microsecond else "minutes")
    return value.isoformat()
