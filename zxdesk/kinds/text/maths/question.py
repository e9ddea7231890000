"""What a question's wording says about how its answer will be written."""

import re
from fractions import Fraction
from functools import cached_property, lru_cache

from zxdesk.core.patterns import HAN, cue, deferred
from zxdesk.kinds.text.maths.number_words import NUMBER_WORDS, parse_number_words
from zxdesk.kinds.text.maths.numbers import SCALES, parse_number
from zxdesk.kinds.text.maths.units import Unit, unit_at
from zxdesk.kinds.text.reading.plain import plain_prompt

_NUMBER_WORDS = deferred(NUMBER_WORDS, re.ASCII)
_COUNTED = cue(rf"\bhow many (?:more |total )?([a-z]{{3,}}?)e?s?\b|(?:多少|几)([{HAN}])")
_PERCENTAGE = cue(
    r"\bwhat percent|\bpercentage\b|\b(?:in|as a|many|nearest|the) percent\b|in %|\(%\)"
    r"|百分之(?:几|多少)|百分[比数率]"
)
_SHARE = cue(r"\b(?:probability|fraction|chance|proportion)\b")
_MONEY = cue(r"\bhow (?:many dollars|much (?:money|in dollars|.{0,60}\b(?:cost|pay|earn|spend|make|save)))")
_AMOUNT = cue(r"\bhow (?:many|much|long|far|old)\b|多少[个元人米]")
_IN_SCALE = cue(
    r"\b(?:in|how many) (thousand|million|billion)s?\b|(?:多少|几|单位[:为是]? ?|以|\()(万亿|万|亿)"
)
_ASKING = cue(
    r"\bhow many(?: more| fewer| total| full| whole)?(?= )|多少|几"
    r"|\b(?:how (?:much|long|far|old)|what|find|calculate)\b"
)
_IN_UNIT = cue(r"\bin(?= [a-z]{1,12}(?: [a-z]{1,12})?[,.?)])")
_BELOW_ZERO = cue(r"\bhow (?:many|far)(?: [a-z]{1,10}){0,2} below\b|零下(?:多少|几)")
_QUOTIENT = cue(r"\b(?:quotient|how many (?:full|whole|complete))\b|商[是为]|最多")
_ANY_ORDER = cue(
    r"\b(?:solve (?:for|the equation)|roots|solutions|zeros|find all|all (?:possible )?values|any order)\b"
    r"|解方程|的[根解]|所有|顺序不限"
)
_ORDER = cue(r"(?<!any )\border|\b(?:sort|respectively|ascending|descending)|排序|排列|依次|分别|从[大小]到")


@lru_cache(maxsize=64)
def question_of(prompt: str) -> "Question":
    return Question(plain_prompt(prompt))


class Question:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def givens(self) -> frozenset[Fraction]:
        numbers = [parse_number(digits) for digits in re.findall(r"\d[\d,]*(?:[./]\d+)?(?<!,)", self.text)]
        numbers += [parse_number_words(words) for words in _NUMBER_WORDS.findall(self.text)]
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

    @cached_property
    def unit(self) -> Unit | None:
        """The unit in which the answer is asked for: `how many hours`, `what is it in km?`, 多少分钟."""
        asks = [found.end() for found in _ASKING.finditer(self.text)]
        if not asks:
            return None
        places = [asks[-1], *(found.end() for found in _IN_UNIT.finditer(self.text, asks[-1]))]
        named = {found[0] for place in places if (found := unit_at(self.text, place))}
        return named.pop() if len(named) == 1 else None

    @cached_property
    def asks_how_far_below_zero(self) -> bool:
        return bool(_BELOW_ZERO.search(self.text))

    @cached_property
    def asks_for_quotient(self) -> bool:
        return bool(_QUOTIENT.search(self.text))

    @property
    def asks_for_amount(self) -> bool:
        return bool(_AMOUNT.search(self.text))

    @cached_property
    def asks_for_money(self) -> bool:
        return bool(_MONEY.search(self.text))

    @cached_property
    def asks_for_share(self) -> bool:
        return bool(_SHARE.search(self.text))

    @property
    def allows_any_order(self) -> bool:
        return bool(_ANY_ORDER.search(self.text)) and not self.asks_for_order

    @property
    def asks_for_order(self) -> bool:
        return bool(_ORDER.search(self.text))

    def contains(self, formula: str) -> bool:
        return _bare(formula) in _bare(self.text)


def _bare(text: str) -> str:
    return re.sub(r"[\s{}]", "", text)
