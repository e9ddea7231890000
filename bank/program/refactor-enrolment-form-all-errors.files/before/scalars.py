"""单个值的规则。"""

import re
import unicodedata
from datetime import date

from errors import Invalid


def _text(value):
    """全角字符转半角，去掉两端的空白。"""
    if not isinstance(value, str):
        raise Invalid("type")
    return unicodedata.normalize("NFKC", value).strip()


class Text:
    def __init__(self, longest=50, pattern=None):
        self.longest = longest
        self.pattern = pattern

    def clean(self, value):
        text = _text(value)
        if not text:
            raise Invalid("blank")
        if len(text) > self.longest:
            raise Invalid("length")
        if self.pattern and not re.fullmatch(self.pattern, text):
            raise Invalid("pattern")
        return text


class Integer:
    def __init__(self, least, most):
        self.least = least
        self.most = most

    def clean(self, value):
        if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}", _text(value)):
            value = int(_text(value))
        if type(value) is not int:
            raise Invalid("type")
        if not self.least <= value <= self.most:
            raise Invalid("range")
        return value


class Day:
    def clean(self, value):
        try:
            return date.fromisoformat(_text(value))
        except ValueError:
            raise Invalid("pattern") from None


class Choice:
    def __init__(self, *options):
        self.options = options

    def clean(self, value):
        text = _text(value)
        if text not in self.options:
            raise Invalid("choice")
        return text
