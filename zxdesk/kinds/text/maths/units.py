"""The units that can be told apart and converted. Any other word after a number is ignored."""

from fractions import Fraction

from zxdesk.core.patterns import deferred

# Each row: what is measured, the size in that measure's base unit, and the spellings.
_ROWS = (
    ("length", "1/1000", "mm millimeter millimetre 毫米"),
    ("length", "1/100", "cm centimeter centimetre 厘米"),
    ("length", "1/10", "dm 分米"),
    ("length", "1", "m meter metre 米"),
    ("length", "1000", "km kilometer kilometre 千米 公里"),
    ("length", "0.0254", "inch inches 英寸"),
    ("length", "0.3048", "ft foot feet 英尺"),
    ("length", "0.9144", "yd yard"),
    ("length", "1609.344", "mi mile 英里"),
    ("mass", "1/1000", "mg milligram 毫克"),
    ("mass", "1", "g gram 克"),
    ("mass", "500", "斤"),
    ("mass", "1000", "kg kilogram 千克 公斤"),
    ("mass", "1000000", "tonne 吨"),
    ("mass", "453.59237", "lb"),
    ("mass", "28.349523125", "oz ounce"),
    ("time", "1/1000", "ms millisecond 毫秒"),
    ("time", "1", "s sec second 秒"),
    ("time", "60", "min minute 分钟"),
    ("time", "3600", "h hr hour 小时 个小时"),
    ("time", "86400", "day 天"),
    ("time", "604800", "week 周"),
    ("calendar", "1", "month 个月"),
    ("calendar", "12", "year 年"),
    ("length^3", "1/1000000", "ml mL milliliter millilitre 毫升"),
    ("length^3", "1/1000", "L liter litre 升"),
    ("length/time", "0.44704", "mph"),
    ("dollars", "1", "dollar USD 美元"),
    ("dollars", "1/100", "cent ¢ 美分"),
    ("yuan", "1", "yuan RMB CNY 元"),
    ("yuan", "1/10", "角"),
    ("euros", "1", "euro EUR 欧元"),
    ("angle", "1", "° degree 度"),
    ("force", "1", "N newton"),
    ("energy", "1", "J joule"),
    ("power", "1", "W watt"),
    ("voltage", "1", "V volt"),
)
_SIZES = {name: (measure, Fraction(size)) for measure, size, names in _ROWS for name in names.split()}
_NAME = "|".join(sorted(_SIZES, key=len, reverse=True))
_UNIT = deferred(
    rf" ?(?P<shape>square |sq\.? |cubic |平方|立方)?(?P<name>{_NAME})(?:(?<=[a-z]{{2}})s)?(?:(?<=°) ?[CF])?"
    r"(?:(?<![A-Za-z])|(?![A-Za-z]))(?:\^\{?(?P<power>[23])\}?)?"
    rf"(?:(?: ?/ ?| per |每)(?P<per>{_NAME})(?![A-Za-z])(?:\^\{{?2\}}?)?)?"
)

Unit = tuple[str, Fraction]
"""What is measured, and the unit's size."""
DOLLAR: Unit = _SIZES["dollar"]


def are_comparable(first: Unit, second: Unit) -> bool:
    """They measure the same kind of thing, though months can't be converted into days."""
    return first[0] == second[0] or {first[0], second[0]} == {"time", "calendar"}


def unit_at(text: str, position: int) -> tuple[Unit, int] | None:
    """The unit that is written at a position, and where it ends."""
    found = _UNIT.match(text, position)
    if not found:
        return None
    measure, size = _SIZES[found["name"]]
    power = int(found["power"] or 0) or (
        3 if found["shape"] in ("cubic ", "立方") else 2 if found["shape"] else 1
    )
    if power > 1:
        measure, size = f"{measure}^{power}", size**power
    # Only speeds keep their divisor: in `18 dollars per day` it is a remark.
    if found["per"] and measure == "length":
        per_measure, per_size = _SIZES[found["per"]]
        measure, size = f"{measure}/{per_measure}", size / per_size
    return (measure, size), found.end()
