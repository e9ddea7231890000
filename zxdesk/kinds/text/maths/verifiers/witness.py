"""Reading a reply's witness, and putting it to a verifier."""

import re
from dataclasses import replace
from fractions import Fraction

from zxdesk.core.messages import Message
from zxdesk.core.patterns import cue, deferred
from zxdesk.kinds.text.maths.parsers import FieldsParser, ListParser
from zxdesk.kinds.text.maths.question import Question
from zxdesk.kinds.text.maths.values import Expression, Fields, Group, Number, Value
from zxdesk.kinds.text.maths.verifiers import phrases
from zxdesk.kinds.text.maths.verifiers.verifier import MOST_DIGITS, MOST_NUMBERS, Verifier
from zxdesk.kinds.text.reading.mentions import Mention

# Unlike the roots of an equation, a witness's numbers are never joined by `or`: that is a hedge.
_SEPARATOR = cue(r"(?:[ ,;、]|\band\b|\bthen\b|和|与|及)+")
_POWER = deferred(r"(\d{1,20}) ?\^ ?\{?([1-9]\d?)\}?")


class WitnessParser(ListParser):
    """Reads `3, 1, 2`, `3 → 1 → 2`, `17 × 23` or `x = 3, y = 4` as one value, as the verifier allows."""

    def __init__(self, question: Question, verifier: Verifier) -> None:
        super().__init__(question)
        names, signs = verifier.field_names, re.escape(verifier.joiners)
        self._fields = FieldsParser(question, names) if names else None
        self._joiner = re.compile(rf"(?<=[\d}})]) ?[{signs}]{{1,2}} ?(?=[\d\\(])") if signs else None

    def mentions(self, text: str, *, announced: bool) -> list[Mention[Value]]:
        named = self._fields.mentions(text, announced=announced) if self._fields else []
        if any(isinstance(mention.value, Fields) for mention in named):
            return named
        if self._joiner:  # The text keeps its length, and so the mentions their places.
            text = self._joiner.sub(lambda sign: "、".ljust(len(sign[0])), text)
        runs: list[list[Mention[Value]]] = []
        for mention in self._members(text, announced):
            if runs and _SEPARATOR.fullmatch(text, runs[-1][-1].end, mention.start):
                runs[-1].append(mention)
            else:
                runs.append([mention])
        return [_listed(run) for index, run in enumerate(runs) if not _is_total(text, runs, index)]

    def join(self, first: Value, second: Value) -> Value | None:
        if self._fields and isinstance(first, Fields):
            return self._fields.join(first, second)
        return super().join(first, second)


def fault_of(verifier: Verifier, value: Value) -> Message | None:
    """The size is checked first, so that no verifier has to guard against a hostile answer."""
    items = _items(verifier, value)
    numbers: list[Fraction] = []
    for item in items:
        if isinstance(item, Number):
            numbers.append(item.value)
        elif isinstance(item, Expression) and (power := _POWER.fullmatch(item.text)):
            base, exponent = Fraction(power[1]), int(power[2])
            # Among factors, 2^3 is three of them.
            numbers += [base] * exponent if "×" in verifier.joiners else [base**exponent]
        else:
            return phrases.NOT_NUMBERS()
    if not numbers:
        return phrases.NOT_NUMBERS()
    largest = max(max(abs(number.numerator), number.denominator) for number in numbers)
    if len(numbers) > MOST_NUMBERS or largest >= 10**MOST_DIGITS:
        return phrases.TOO_LARGE(numbers=MOST_NUMBERS, digits=MOST_DIGITS)
    return verifier.fault(tuple(numbers))


def _items(verifier: Verifier, value: Value) -> tuple[Value, ...]:
    if isinstance(value, Fields):
        given = dict(value.items)
        return tuple(given[name] for name in verifier.field_names if name in given)
    return value.items if isinstance(value, Group) and value.marks in ("", "()", "[]", "{}") else (value,)


def _listed(run: list[Mention[Value]]) -> Mention[Value]:
    if len(run) == 1:
        return replace(run[0], given=False, asked=False)
    return Mention(run[0].start, run[-1].end, Group("", tuple(mention.value for mention in run)))


def _is_total(text: str, runs: list[list[Mention[Value]]], index: int) -> bool:
    """The 391 of `17 × 23 = 391` or of `391 = 17 × 23`, which only restates the question."""
    neighbours = (runs[max(index - 1, 0) : index + 1], runs[index : index + 2])
    return len(runs[index]) == 1 and any(
        len(pair) == 2 and max(map(len, pair)) > 1 and text[pair[0][-1].end : pair[1][0].start].strip() == "="
        for pair in neighbours
    )
