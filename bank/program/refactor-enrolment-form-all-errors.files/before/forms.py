"""校验的入口。"""

from containers import ListOf, Optional, Record
from errors import Invalid
from scalars import Choice, Day, Integer, Text

__all__ = ["Choice", "Day", "Integer", "Invalid", "ListOf", "Optional", "Record", "Text", "clean"]


def clean(rule, data):
    """返回清洗后的值，不修改 data。"""
    return rule.clean(data)
