"""Lines of "minute,meter,counter". A line "!unit kWh" applies to the rest of its feed."""

from typing import NamedTuple

WATT_HOURS = {"Wh": 1, "kWh": 1000}


class Reading(NamedTuple):
    minute: int
    meter: str
    counter: int
    feed: int
    line: int


class BadLine(Exception):
    pass


def _whole_number(text):
    if not (text.isascii() and text.isdigit()):
        raise BadLine("number")
    return int(text)


def _fields(text):
    fields = [field.strip() for field in text.split(",")]
    if len(fields) != 3 or not fields[1]:
        raise BadLine("fields")
    return _whole_number(fields[0]), fields[1].upper(), _whole_number(fields[2])


def _unit(text):
    name = text.removeprefix("!unit").strip()
    if name not in WATT_HOURS:
        raise BadLine("unit")
    return WATT_HOURS[name]


def parse_feed(feed, lines, rejects):
    scale = 1
    for line, text in enumerate(lines, 1):
        text = text.partition("#")[0].strip()
        try:
            if text.startswith("!unit"):
                scale = _unit(text)
            elif text:
                minute, meter, counter = _fields(text)
                yield Reading(minute, meter, counter * scale, feed, line)
        except BadLine as error:
            rejects.append((feed, line, str(error)))
