"""Numbers written in English or Chinese words."""

import re
from fractions import Fraction

from zxdesk.kinds.text.maths.values import Number

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth"
_SMALL = {word: n for n, word in enumerate(_ONES.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_LARGE = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_DIVISORS = {word: n for n, word in enumerate(_PARTS.split(), 2)} | {"fourth": 4}
_UNITS = "|".join(_ONES.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_UNITS}))?|{_ONES.replace(' ', '|')})\b"
_BIG = rf" (?:{'|'.join(_LARGE)})\b"
_ENGLISH = (
    rf"(?<![A-Za-z])(?i:(?:minus |negative )?{_BELOW_100}"
    rf"(?:(?:{_BIG}){{1,2}}(?:(?: and)? {_BELOW_100})?){{0,6}}"
    rf"(?: and a half|[- ](?:{'|'.join(_DIVISORS)})s?\b| point(?: {_BELOW_100}){{1,9}})?(?: percent)?"
    r"|negative \d{1,20}(?:\.\d{1,20})?(?![\d/]|,\d))"
)

_DIGITS = {c: n for n, c in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2}
_STEPS = {"千": 1000, "百": 100, "十": 10}
"""Largest first, which is the order in which a number is split."""
_MYRIADS = {"亿": 10**8, "万": 10**4}
_DIGIT = f"[{''.join(_DIGITS)}]"
_WHOLE = rf"(?:{_DIGIT}|十)(?:{_DIGIT}|[十百万亿]|千(?![米克])){{0,30}}"
_PART = rf"(?:{_WHOLE}(?:点{_DIGIT}{{1,20}}[万亿]?)?|\d{{1,20}}(?:\.\d{{1,20}})?)"
_CHINESE = (
    rf"零下{_PART}|负?(?:(?:{_PART}又)?(?:{_PART}|[百千万])分之{_PART}"
    r"|\d{1,8}(?:亿\d{1,4}千?万(?:\d{1,4}千?)?|万\d{1,4}千?)(?![\d.])"
    rf"|(?!\d){_PART})|负{_PART}"
)
NUMBER_WORDS = rf"{_ENGLISH}|{_CHINESE}"


def parse_number_words(text: str) -> Number:
    """`text` is a match of NUMBER_WORDS."""
    words = text.lower()
    unsigned = re.sub("^(?:minus |negative |负|零下)", "", words)
    sign = 1 if unsigned == words else -1
    share = re.sub("^百分之| percent$", "", unsigned)
    size = _english(share) if share[0].isalpha() and share.isascii() else _chinese(share)
    return Number(sign * size, Fraction(1, 1 if share == unsigned else 100), text=text)


def _english(text: str) -> Fraction:
    whole, _, decimals = text.partition(" point ")
    if decimals:
        return _english(whole) + Fraction("0." + "".join(str(_SMALL[w]) for w in re.split("[- ]", decimals)))
    if text.endswith(" and a half"):
        return _english(text.removesuffix(" and a half")) + Fraction(1, 2)
    total = group = Fraction(0)
    for word in re.split("[- ]", text):
        if word in _SMALL:
            group += _SMALL[word]
        elif word in ("hundred", "dozen"):
            group *= _LARGE[word]
        elif word in _LARGE:
            total, group = total + group * _LARGE[word], Fraction(0)
        elif word != "and":
            group /= _DIVISORS[word.removesuffix("s")]
    return total + group


def _chinese(text: str) -> Fraction:
    if "又" in text:
        return sum(map(_chinese, text.split("又")), Fraction(0))
    if "分之" in text:
        bottom, top = map(_chinese, text.split("分之"))
        return top / bottom if bottom else Fraction(0)
    for name, size in (_MYRIADS | _STEPS).items():
        high, found, low = text.partition(name)
        if found and not ("点" in text and name in _STEPS):
            # In 三万五 and 两百五, the last digit takes the next place down.
            rest = _chinese(low) * (size // 10 if len(low) == 1 and low not in _STEPS else 1) if low else 0
            return (_chinese(high) if high else Fraction(1)) * size + rest
    whole, _, decimals = text.partition("点")
    if decimals:
        return _chinese(whole) + Fraction("0." + _in_digits(decimals))
    return Fraction(_in_digits(text) or 0)


def _in_digits(text: str) -> str:
    return "".join(str(_DIGITS.get(character, character)) for character in text)
