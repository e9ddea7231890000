"""What the maths grader needs from a verifier, and the checks that several of them share."""

from abc import abstractmethod
from collections import Counter
from fractions import Fraction
from typing import ClassVar, TypeAlias

from pydantic import ConfigDict

from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.kinds.text.maths.verifiers import phrases

MOST_NUMBERS = 100
MOST_DIGITS = 100

Witness: TypeAlias = tuple[Fraction, ...]


class Verifier(Record):
    """Its fields are its part of the question file. It is exact, and quick on any witness within bounds."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    joiners: ClassVar[str] = ""
    """Signs that may stand between the numbers in place of commas."""

    @property
    def field_names(self) -> tuple[str, ...]:
        """The names by which the numbers may be given, if they have any."""
        return ()

    @abstractmethod
    def fault(self, witness: Witness) -> Message | None:
        """The first thing that is wrong, as a clause; None for a valid witness."""


def miscount(witness: Witness, wanted: int | None) -> Message | None:
    return None if wanted in (None, len(witness)) else phrases.COUNT(count=len(witness), wanted=wanted)


def out_of_range(witness: Witness, last: int) -> Message | None:
    strays = (number for number in witness if number.denominator != 1 or not 1 <= number <= last)
    return next((phrases.OUT_OF_RANGE(number=number, last=last) for number in strays), None)


def repeat(witness: Witness) -> Message | None:
    return next((phrases.REPEATED(number=n) for n, count in Counter(witness).items() if count > 1), None)
