"""Writes names and values as SQL."""

import math
import re
from datetime import date


def identifier(name):
    return '"' + name.replace('"', '""') + '"'


def like_pattern(text):
    return "%" + re.sub(r"[%_!]", r"!\g<0>", text) + "%"


def literal(value):
    if value is None:
        return "NULL"
    if isinstance(value, bool):
        return "1" if value else "0"
    if isinstance(value, date):
        value = value.isoformat()
    if isinstance(value, str):
        return "'" + value.replace("'", "''") + "'"
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return repr(value)
    raise TypeError(f"cannot be stored: {value!r}")
