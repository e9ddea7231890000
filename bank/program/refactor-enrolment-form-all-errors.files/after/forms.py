"""校验的入口。"""

from containers import ListOf, Optional, Record, visit
from errors import Invalid
from scalars import Choice, Day, Integer, Text

__all__ = ["Choice", "Day", "Integer", "Invalid", "ListOf", "Optional", "Record", "Text", "check", "clean"]


def check(rule, data):
    errors = []
    value = visit(rule, data, "", errors)
    return None if errors else value, errors


def clean(rule, data):
    """返回清洗后的值，不修改 data。"""
    value, errors = check(rule, data)
    if errors:
        raise Invalid(errors[0][1])
    return value
