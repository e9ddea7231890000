"""Values as a file wrote them. They stay text, so that `no`, `007` and `1:30` mean what they say."""

from decimal import Decimal
from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator

from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt


class Number(str):
    """A value that its format marks as a number, kept as digits because a float would round it."""

    __slots__ = ()


class Boolean(str):
    """`true` or `false` without quotes. It is text like any other, except inside an answer that is JSON."""

    __slots__ = ()


def typed(value: Any) -> Any:
    """JSON data, in which unquoted numbers and booleans are numbers and booleans."""
    if isinstance(value, Boolean):
        return value.lower() == "true"
    if isinstance(value, Number):
        return int(value) if value.lstrip("-").isdecimal() else _fraction(value)
    if isinstance(value, dict):
        return {key: typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [typed(item) for item in value]
    return value


def _fraction(digits: str) -> float:
    number = float(digits)
    try:
        is_exact = Decimal(repr(number)) == Decimal(digits)
    except ArithmeticError:
        is_exact = False
    if not is_exact:
        raise ValueError(_("{number} would be rounded, so put it in quotes").format(number=excerpt(digits)))
    return number


TypedData: TypeAlias = Annotated[Any, BeforeValidator(typed)]
"""A field of a task that holds data, where `1` and `"1"` differ."""
