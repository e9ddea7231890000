"""The reader's parsers for one value, for a list of values, and for named fields."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from zxdesk.core.patterns import HAN, cue, deferred
from zxdesk.kinds.text.maths.formulas import Formula, formulas
from zxdesk.kinds.text.maths.number_words import parse_number_words
from zxdesk.kinds.text.maths.numbers import decimal_places
from zxdesk.kinds.text.maths.parsing import parse_formula
from zxdesk.kinds.text.maths.question import Question
from zxdesk.kinds.text.maths.units import unit_at
from zxdesk.kinds.text.maths.values import Expression, Fields, Group, Number, Rounded, Value
from zxdesk.kinds.text.reading.mentions import Mention, ValueParser

ARITHMETIC = deferred(r"(?=.*\d ?\)? ?[-+*×·÷/x] ?\(?[\d.])(?:[-+*×·÷/()\d., %]|x(?= ?\d))+")
"""A sum that has not been worked out."""
_NUMBERING_BEFORE = cue(
    r"(?:\b(?:step|part|case|method|question|problem|equation|figure|error) |步骤 ?|[A-Za-z]{2}-?(?<!is))$"
)
_NAME = deferred(r"(?:\(?[A-Za-z]\)?|[A-Za-z](?:_\{?\w{1,3}\}?|\d|\([A-Za-z\d]\)))")
_HAS_SUBSTANCE = deferred(r"[\d\\π∞∅α-ω+^*×<>≤≥{]|pi|inf|[a-z] ?[-/] ?[a-z]")
_EQUALS = deferred(r"[=≈] ?$")
_IDIOM = cue(
    r"one (?:of|way|more|another|can|could|might|must|is|that|who)\b|一[共下些定样起直般致旦切半次步种]"
    r"|十分(?![钟之])|两[者边侧]|[一二三四]、|零[件花钱食售]|[三四五六][角边]形"
)
_WORD_BEFORE = cue(r"(?:\b(?:the|this|that|each|which|no|any|every) |[第唯统万之同每这那哪另进下上周]|星期)$")
# With these, the number beside them is not the value.
_OPERATION_BEFORE = cue(
    r"\b(?:(?:square|cube) root of|(?<!a )half of|twice|minus|plus|divided by) $"
    r"|^ ?(?:a (?:multiple|factor|divisor) of|double|triple) $"
)
_OPERATION_AFTER = cue(
    r" (?:squared|cubed|factorial|to the power|(?:plus|minus|times|divided by) \d)\b| ?的(?:平方|立方|一半)"
    r"|[个点]?半(?!径)| (?:third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|hundredth)s\b"
)
_REMAINDER_AFTER = cue(
    r"(?:,? \(?(?:with )?(?:a )?(?:remainder|rem\.?)(?: of)? | ?r ?"
    r"|,? ?余数?[是为]? ?| ?(?:…{1,2}|\.{6}) ?)[1-9]"
)
_BELOW_ZERO_AFTER = cue(r"(?: (?:celsius|centigrade|fahrenheit|[CF]))? below (?:zero|0(?![\d.]\d))")
_DECIMAL_COMMA = deferred(r"[ :¥€£]*(-?(?:\d{1,20}|\d{1,3}(?:\.\d{3})+),\d\d?)(?: ?[^\W\d]{1,12})?[ .€]*")
_OUT_OF = cue(r" (?:out of|in) ")
_CHANCE_BEFORE = cue(r"\b(?:chance|probability) is $")
_ROUNDING = cue(
    r" ?(?:[a-z]{1,8}(?:\^\{?\d\}?)? ?)??[,(]? ?"
    r"(?:=|(?P<loosely>≈|(?:or |which is )?(?:about|approximately|roughly)|即?约(?:等于|为)?)|or) ?"
)
_LISTING = cue(
    rf"(?: ?[a-z{HAN}°]{{1,10}})??(?:[ ,;、]|\band\b|\bor\b|和|与|及|或者?)+(?:[a-z](?:_?\{{?\d\}}?)? ?= ?)?"
)


class SingleParser(ValueParser[Value]):
    reads_working = True

    def __init__(self, question: Question, *, whole_equations: bool = False) -> None:
        self._question, self._whole_equations = question, whole_equations
        self.wants_money = question.asks_for_money

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Value]]:
        # Where one value is asked for and nothing else is said, `3,5` is no list. In a gold, which is
        # read without a question, it still is.
        if self._question.text and (decimal := _DECIMAL_COMMA.fullmatch(text)):
            start, end = decimal.span(1)
            pointed = decimal[1].replace(".", "").replace(",", ".").rjust(end - start)
            text = text[:start] + pointed + text[end:]
        return self._singles(text, announced)

    def as_dollars(self, value: Value) -> Value:
        return replace(value, after_dollar_sign=True) if isinstance(value, Number) else value

    def same(self, first: Value, second: Value) -> bool:
        return any(_same_form(a, b) for a in forms(first) for b in forms(second))

    def converts(self, first: Value, second: Value) -> bool:
        if not (isinstance(first, Number) and isinstance(second, Number) and first.unit and second.unit):
            return False
        return (
            first.unit[0] == second.unit[0] and first.value * first.unit[1] == second.value * second.unit[1]
        )

    def _singles(self, text: str, announced: bool, *, commas_separate: bool = False) -> list[Mention[Value]]:
        found: list[Mention[Value]] = []
        for formula in formulas(text, whole_equations=self._whole_equations, commas_separate=commas_separate):
            if found and formula.start < found[-1].end:
                continue  # It is the unit of the number before it, as in `54 cm^2`.
            mention = self._mention(text, formula, announced)
            if mention and found and (merged := self._merged(text, found[-1], mention)):
                found[-1] = merged
            elif mention:
                found.append(mention)
        return found

    def _merged(self, text: str, first: Mention[Value], second: Mention[Value]) -> Mention[Value] | None:
        part, whole = first.value, second.value
        is_share = _OUT_OF.fullmatch(text, first.end, second.start) and (
            self._question.asks_for_share or first.follows(_CHANCE_BEFORE, text)
        )
        if is_share and isinstance(part, Number) and isinstance(whole, Number) and whole.value:
            share = Number(part.value / whole.value, text=f"{part.text}/{whole.text}")
            return Mention(first.start, second.end, share)
        return _restated(text, first, second)

    def _mention(self, text: str, formula: Formula, announced: bool) -> Mention[Value] | None:
        written = text[formula.start : formula.end]
        place = Mention(formula.start, formula.end, None)
        if formula.in_words:
            if _IDIOM.match(text, formula.start) or (len(written) < 4 and place.follows(_WORD_BEFORE, text)):
                return None
            value: Value = parse_number_words(written)
        elif written[0].isdigit() and place.follows(_NUMBERING_BEFORE, text):
            return None
        elif _NAME.fullmatch(written) or not _HAS_SUBSTANCE.search(written):
            stands_alone = (
                announced and formula.start < 4 and not text[: formula.start].strip(" :")
            ) or place.follows(_EQUALS, text)
            if not stands_alone or text[formula.end : formula.end + 4].strip(" ."):
                return None
            value = Expression(written)
        else:
            value = parse_formula(written)
        is_inexact = place.precedes(_REMAINDER_AFTER, text) and not self._question.asks_for_quotient
        if is_inexact or place.follows(_OPERATION_BEFORE, text) or place.precedes(_OPERATION_AFTER, text):
            value = Expression(f"{written}…")  # Equal to nothing, yet it still counts as the reply's claim.
        if not isinstance(value, Number):
            return Mention(formula.start, formula.end, value)
        unit, end = unit_at(text, formula.end) or (value.unit, formula.end)
        below_zero = _BELOW_ZERO_AFTER.match(text, end)
        if below_zero or written.startswith("零下"):
            sign = 1 if self._question.asks_how_far_below_zero else -1
            value, end = replace(value, face=sign * abs(value.face)), below_zero.end() if below_zero else end
        following = text[formula.end : formula.end + 30].lower().split()[:2]
        return Mention(
            formula.start,
            end,
            replace(value, unit=unit),
            faint=formula.in_words and not any(character.isdigit() for character in written),
            given=value.face in self._question.givens,
            asked=bool(self._question.counted)
            and any(w.startswith(self._question.counted) for w in following),
        )


class ListParser(SingleParser):
    """Reads `2, 3 and 5` and `x = 2 or x = 3` as one value."""

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Value]]:
        found: list[Mention[Value]] = []
        items: list[Value] = []
        for mention in self._members(text, announced):
            between = text[found[-1].end : mention.start] if found else "."
            if _LISTING.fullmatch(between) and not _are_rivals(items[-1], mention.value, between):
                items.append(mention.value)
                # Alternatives have no order, and don't make a tuple.
                marks = "{}" if re.search("or|或", between) else ""
                are_roots = _are_roots(text[max(0, found[-1].start - 6) : mention.start], len(items))
                found[-1] = Mention(found[-1].start, mention.end, Group(marks, tuple(items[:200]), are_roots))
            else:
                items = [mention.value]
                found.append(Mention(mention.start, mention.end, mention.value, faint=mention.faint))
        return found

    def join(self, first: Value, second: Value) -> Value | None:
        earlier = first.items if isinstance(first, Group) and not first.marks else (first,)
        return Group("", (*earlier[:200], second))

    def _members(self, text: str, announced: bool) -> list[Mention[Value]]:
        """`1,200` is two items, unless the text separates its numbers in another way."""
        return self._singles(text, announced, commas_separate=not re.search(r"\d, |\d ?[、;]", text))


class FieldsParser(ListParser):
    """Reads `x = 3, y = 4` by name, and a bare `(3, 4)` as a list."""

    def __init__(self, question: Question, names: Sequence[str]) -> None:
        super().__init__(question)
        self._names = {name.casefold(): name for name in names}
        spellings = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
        self._field = cue(
            rf"(?<![\w+*/^-])(?<![-+*/] )({spellings})\"? ?(?:=|:|\bis\b|\bare\b|为|是|有)[ \"]*"
        )

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Value]]:
        labels = list(self._field.finditer(text))
        named: dict[str, Value] = {}
        end = 0
        for label, stop in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=False):
            body = text[label.end() : stop]
            values = self._singles(body, announced=True)
            while len(values) > 1 and values[1].follows(_EQUALS, body):
                values.pop(0)
            if not values or (body[: values[0].start].strip(" ¥€£") and not values[0].follows(_EQUALS, body)):
                continue
            name, value = self._names.get(label[1].casefold(), label[1]), values[0].value
            if len(values) > 1 and _LISTING.fullmatch(body, values[0].end, values[1].start):
                value = Group("{}", (value, values[1].value))
            if name in named and not self.same(named[name], value):
                value = Group("{}", (named[name], value))
            named[name], end = value, label.end() + values[0].end
        if not named:
            return [replace(m, faint=not announced) for m in super().mentions(text, announced=announced)]
        return [Mention(labels[0].start(), end, Fields(tuple(named.items())), partial=True)]

    def join(self, first: Value, second: Value) -> Value | None:
        if isinstance(first, Fields) and isinstance(second, Fields):
            return Fields(tuple((dict(first.items) | dict(second.items)).items()))
        return None


def forms(value: Value) -> tuple[Value, ...]:
    return (value.exact, value.decimal) if isinstance(value, Rounded) else (value,)


def _same_form(first: Value, second: Value) -> bool:
    if isinstance(first, Number) and isinstance(second, Number):
        return first.value == second.value
    if isinstance(first, Expression) and isinstance(second, Expression):
        return first.text.replace(" ", "") == second.text.replace(" ", "")
    return first == second


def _are_roots(text: str, count: int) -> bool:
    variables = re.findall(r"(?<![A-Za-z])([a-z]) ?=", text[:2000])
    return len(variables) == count and len(set(variables)) == 1


def _are_rivals(first: Value, second: Value, between: str) -> bool:
    """`{1, 2} or {3, 4}` is a hedge between two sets."""
    return any(isinstance(v, Group) and v.marks == "{}" for v in (first, second)) and bool(
        re.search("or|或", between)
    )


def _restated(text: str, first: Mention[Value], second: Mention[Value]) -> Mention[Value] | None:
    """One mention for `1/3 ≈ 0.33`, and for `18 = 9 × 2`, which shows its working last."""
    link = _ROUNDING.fullmatch(text, first.end, second.start)
    exact, later = first.value, second.value
    if not link or not isinstance(exact, Number | Expression):
        return None
    if isinstance(exact, Number) and isinstance(later, Expression) and ARITHMETIC.fullmatch(later.text):
        is_last = "=" not in text[second.end : second.end + 40]
        return first if is_last and link[0].strip() == "=" else None
    places = decimal_places(later) if isinstance(later, Number) else None
    if not isinstance(later, Number) or places is None:
        return None
    if isinstance(exact, Number):
        half_a_place = Fraction(1, 2 * 10**places) * later.scale
        is_rounding = (places > 0 or link["loosely"]) and 0 < abs(exact.value - later.value) <= half_a_place
        is_rounding = is_rounding and (link["loosely"] or decimal_places(exact) is None)
    else:
        is_rounding = link["loosely"] and not ARITHMETIC.fullmatch(exact.text)
    return Mention(first.start, second.end, Rounded(exact, later)) if is_rounding else None
