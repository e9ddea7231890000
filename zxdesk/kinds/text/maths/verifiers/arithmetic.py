"""Verifiers of numbers that must make a given sum or product."""

import math
from collections import Counter
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import AfterValidator, Field

from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.maths.numbers import parse_number
from zxdesk.kinds.text.maths.verifiers import phrases
from zxdesk.kinds.text.maths.verifiers.verifier import MOST_DIGITS, Verifier, Witness, miscount, repeat


def _exact(text: str) -> Fraction:
    number = parse_number(text)
    if number is None:
        raise ValueError(str(phrases.NOT_A_NUMBER(text=excerpt(text))))
    return number.value


def _checked(text: str) -> str:
    _exact(text)
    return text


_NumberText: TypeAlias = Annotated[str, AfterValidator(_checked)]


class SubsetSum(Verifier):
    joiners: ClassVar[str] = "+"

    name: Literal["subset_sum"]
    values: tuple[_NumberText, ...] = Field(min_length=1)
    """Each may be used as often as it is listed."""
    total: _NumberText
    size: int | None = Field(default=None, ge=1)

    def fault(self, witness: Witness) -> Message | None:
        if surplus := Counter(witness) - Counter(map(_exact, self.values)):
            return phrases.NOT_OFFERED(number=next(iter(surplus)))
        return miscount(witness, self.size) or _wrong_sum(witness, self.total)


class UnitFractions(Verifier):
    joiners: ClassVar[str] = "+"

    name: Literal["unit_fractions"]
    total: _NumberText
    size: int | None = Field(default=None, ge=1)
    largest_denominator: int | None = Field(default=None, ge=1)

    def fault(self, witness: Witness) -> Message | None:
        for number in witness:
            if number.numerator != 1:
                return phrases.NOT_UNIT(number=number)
            if self.largest_denominator and number.denominator > self.largest_denominator:
                return phrases.DENOMINATOR(number=number, largest=self.largest_denominator)
        return repeat(witness) or miscount(witness, self.size) or _wrong_sum(witness, self.total)


class Factorisation(Verifier):
    joiners: ClassVar[str] = "×*·x"

    name: Literal["factorisation"]
    number: int = Field(ge=4)
    size: int | None = Field(default=None, ge=2)

    def fault(self, witness: Witness) -> Message | None:
        if len(witness) < 2 or any(factor.denominator != 1 or factor < 2 for factor in witness):
            return phrases.TRIVIAL()
        product = math.prod(witness, start=Fraction(1))
        if product != self.number:
            return phrases.PRODUCT(product=_shown(product), wanted=str(self.number))
        return miscount(witness, self.size)


def _wrong_sum(witness: Witness, total: str) -> Message | None:
    found = sum(witness, Fraction(0))
    return None if found == _exact(total) else phrases.SUM(sum=_shown(found), wanted=total)


def _shown(number: Fraction) -> str:
    """Python refuses to print a number of thousands of digits, and nobody would read it."""
    return "…" if max(abs(number.numerator), number.denominator) >= 10**MOST_DIGITS else str(number)
