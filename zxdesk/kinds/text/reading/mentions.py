"""What the reader asks of a grader: where a piece of text mentions a possible answer."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, Self, TypeVar

ValueT = TypeVar("ValueT")

_NEARBY = 60


@dataclass(frozen=True)
class Mention(Generic[ValueT]):
    start: int
    end: int
    value: ValueT
    faint: bool = False
    """It may be an ordinary word (`one`, a letter in passing), so it needs a label or a conclusion."""
    partial: bool = False
    """It is asserted as one part of the answer (`A is correct`, `x = 3`), and others may follow."""
    given: bool = False
    """The question itself supplies this value."""
    asked: bool = False
    """It counts the thing that the question asks about."""

    def moved(self, by: int) -> Self:
        return replace(self, start=self.start + by, end=self.end + by)

    def follows(self, pattern: re.Pattern[str], text: str) -> bool:
        return bool(pattern.search(text, max(0, self.start - _NEARBY), self.start))

    def precedes(self, pattern: re.Pattern[str], text: str) -> bool:
        return bool(pattern.match(text, self.end, self.end + _NEARBY))


class ValueParser(ABC, Generic[ValueT]):
    """Knows the shape of an answer and the question's wording, but not the expected value."""

    reads_working: ClassVar[bool] = False
    """Values take part in calculations, so `=` separates working from result and `A:` is a label."""
    any_text: ClassVar[bool] = False
    """Every sentence is a possible value, so a later one does not replace an earlier one by itself."""

    wants_money: bool = False
    """The question asks for a sum of money, which a dollar sign then points out."""

    @abstractmethod
    def mentions(self, text: str, *, announced: bool) -> list[Mention[ValueT]]:
        """The values in a statement, in order. `announced` text is the body of a label or a box."""

    def holds_together(self, text: str, space: int) -> bool:
        """Whether the space after a full stop is inside a value, as in `J. K. Rowling` or `B. Rome`."""
        return False

    def as_dollars(self, value: ValueT) -> ValueT:
        """The value, given that a dollar sign stood before it. Plain text has lost those."""
        return value

    def same(self, first: ValueT, second: ValueT) -> bool:
        return first == second

    def converts(self, first: ValueT, second: ValueT) -> bool:
        """Whether two values are one amount in different units."""
        return False

    def join(self, first: ValueT, second: ValueT) -> ValueT | None:
        """The answer that two parts make together, or None if they are rivals."""
        return None
