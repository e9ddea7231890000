"""Reading the expected answer of a maths question."""

import re
from dataclasses import replace

from zxdesk.core.patterns import HAN, deferred
from zxdesk.kinds.text.maths.grammar import has_huge_tower, is_broken
from zxdesk.kinds.text.maths.latex import to_latex
from zxdesk.kinds.text.maths.numbers import parse_number
from zxdesk.kinds.text.maths.parsers import FieldsParser, ListParser, SingleParser
from zxdesk.kinds.text.maths.question import Question
from zxdesk.kinds.text.maths.units import DOLLAR
from zxdesk.kinds.text.maths.values import Expression, Fields, Group, Number, Rounded, Value
from zxdesk.kinds.text.reading.plain import Plain

_FIELD_NAME = deferred(r"(?:^|[,;、]| and ) ?([^\W\d][\w ]{0,40}?) ?(?:=|:)")
_VARIABLE = deferred(r"^[A-Za-z](?:_?\{?\d\}?|\([a-z]\))? ?[=∈] ?")
_UNIT_WORDS = deferred(rf"[A-Za-z{HAN} /.°]{{0,24}}(?:\^\{{?\d\}}?)?")
# As a sum, 2031-05-03 would equal 2031-03-05.
_DATE_OR_CODE = deferred(r"\d+(?:[-/]\d+)+")
_PLAIN_NUMBER = deferred(r"-?(?:\d+/\d+|(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+)?%?)", re.ASCII)
_NO_QUESTION = Question("")


def plain_number(answer: str) -> Number | None:
    """Most golds are bare numbers, and a large file loads far faster if they skip the reader."""
    return parse_number(answer) if _PLAIN_NUMBER.fullmatch(answer) else None


def parse_gold(answer: str) -> Value | None:
    """None unless the whole text is one value, with at most a variable before it and a unit after."""
    if number := plain_number(answer):
        return number
    text = " ".join(Plain(as_formula(answer)).text.split())
    names = _FIELD_NAME.findall(text)
    if len({re.sub(r"_?\d$", "", name) for name in names}) > 1:
        fields = _whole(text, FieldsParser(_NO_QUESTION, names))
        return fields if isinstance(fields, Fields) and len(fields.items) == len(names) else None
    text = _VARIABLE.sub("", text)
    for parser in (
        SingleParser(_NO_QUESTION),
        ListParser(_NO_QUESTION),
        SingleParser(_NO_QUESTION, whole_equations=True),
    ):
        if (value := _whole(text, parser)) is not None:
            if isinstance(value, Number) and not value.unit and answer.count("$") == 1:
                return replace(value, unit=DOLLAR)
            return value
    return None


def is_too_large(value: Value) -> bool:
    """It holds a tower of powers that no comparison could work out."""
    if isinstance(value, Group):
        return any(map(is_too_large, value.items))
    if isinstance(value, Fields):
        return any(is_too_large(item) for _, item in value.items)
    return isinstance(value, Expression) and has_huge_tower(to_latex(value.text) or "")


def as_formula(answer: str) -> str:
    """On one line, and between dollar signs if it ends in a factorial, which would pass for punctuation."""
    line = " ".join(answer.split())
    return f"${line}$" if line.endswith("!") else line


def parser_for(gold: Value, question: Question) -> SingleParser:
    """Only the gold's shape and field names are passed on, as the question itself gives them away."""
    if isinstance(gold, Fields):
        return FieldsParser(question, [name for name, _ in gold.items])
    if isinstance(gold, Group):
        return ListParser(question)
    return SingleParser(question, whole_equations=isinstance(gold, Expression) and "=" in gold.text)


def _whole(text: str, parser: SingleParser) -> Value | None:
    found = parser.mentions(text, announced=True)
    if len(found) != 1 or found[0].start > 0 or not _UNIT_WORDS.fullmatch(text, found[0].end):
        return None
    value = found[0].value
    if isinstance(value, Group) and "=" in text and not value.marks:
        value = Group("{}", value.items)  # `x = 2, x = 3` lists solutions.
    return value if _is_comparable(value) else None


def _is_comparable(value: Value) -> bool:
    if isinstance(value, Group):
        return all(map(_is_comparable, value.items))
    if isinstance(value, Fields):
        return all(_is_comparable(item) for _, item in value.items)
    if isinstance(value, Expression):
        latex = to_latex(value.text)
        return latex is not None and not is_broken(latex) and not _DATE_OR_CODE.fullmatch(value.text)
    return not isinstance(value, Rounded)
