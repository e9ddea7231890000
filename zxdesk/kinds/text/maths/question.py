"""What a question's wording says about how its answer will be written."""

import re
from fractions import Fraction
from functools import cached_property

from zxdesk.kinds.text.maths.formulas import formulas
from zxdesk.kinds.text.maths.number_words import parse_number_words
from zxdesk.kinds.text.maths.numbers import SCALES, parse_number
from zxdesk.kinds.text.reading.cues import HAN, cue
from zxdesk.kinds.text.reading.plain import Plain

_READ_LIMIT = 4000
_COUNTED = cue(rf"\bhow many (?:more |total )?([a-z]{{3,}}?)e?s?\b|(?:多少|几)([{HAN}])")
_PERCENTAGE = cue(
    r"\bwhat percent|\bpercentage\b|\b(?:in|as a|many|nearest|the) percent\b|百分之(?:几|多少)|百分[比数率]|in %|\(%\)"
)
_AMOUNT = cue(r"\bhow (?:many|much|long|far|old)\b|多少[个元人米]")
_IN_SCALE = cue(
    r"\b(?:in|how many) (thousand|million|billion)s?\b|(?:多少|几|单位[:为是]? ?|以|\()(万亿|万|亿)"
)
_ANY_ORDER = cue(
    r"\b(?:solve|roots|solutions|zeros|find all|all (?:possible )?values|any order)\b|解方程|的[根解]|所有|顺序不限"
)
_ORDER = cue(r"(?<!any )\border|\b(?:sort|respectively|ascending|descending)|排序|排列|依次|分别|从[大小]到")


class Question:
    def __init__(self, prompt: str) -> None:
        self._prompt = prompt[-_READ_LIMIT:]

    @cached_property
    def text(self) -> str:
        return Plain(self._prompt).text

    @cached_property
    def givens(self) -> frozenset[Fraction]:
        numbers = [parse_number(digits) for digits in re.findall(r"\d[\d,]*(?:[./]\d+)?(?<!,)", self.text)]
        numbers += [parse_number_words(self.text[f.start : f.end]) for f in formulas(self.text) if f.in_words]
        return frozenset(number.face for number in numbers if number)

    @cached_property
    def counted(self) -> str:
        """The `apple` of `How many apples…`, or the 个 of 多少个; empty when the question names nothing."""
        found = _COUNTED.findall(self.text)
        return "".join(found[-1]).lower() if found else ""

    @cached_property
    def scale(self) -> Fraction | None:
        """The scale in which the answer is asked for: `what percentage`, `in millions`, 多少万元."""
        if named := _IN_SCALE.search(self.text):
            return SCALES[(named[1] or named[2]).lower()]
        return SCALES["%"] if _PERCENTAGE.search(self.text) else None

    @property
    def asks_for_amount(self) -> bool:
        return bool(_AMOUNT.search(self.text))

    @property
    def allows_any_order(self) -> bool:
        return bool(_ANY_ORDER.search(self.text)) and not _ORDER.search(self.text)

    def contains(self, formula: str) -> bool:
        return _bare(formula) in _bare(self.text)


def _bare(text: str) -> str:
    return re.sub(r"[\s{}]", "", text)
