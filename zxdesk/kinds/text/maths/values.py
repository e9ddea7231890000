"""The shapes of a mathematical answer."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from zxdesk.kinds.text.maths.units import Unit


@dataclass(frozen=True)
class Number:
    face: Fraction
    """As written, before a percent sign or a word such as 万 or million is applied."""
    scale: Fraction = Fraction(1)
    unit: Unit | None = None
    """None when there is none, or it is not one that we know."""
    text: str = field(default="", compare=False)
    after_dollar_sign: bool = field(default=False, compare=False)
    """Less sure than a unit, as the sign may have opened a formula."""

    @property
    def value(self) -> Fraction:
        return self.face * self.scale

    @property
    def is_percentage(self) -> bool:
        return self.scale == Fraction(1, 100)


@dataclass(frozen=True)
class Expression:
    text: str


@dataclass(frozen=True)
class Rounded:
    """`1/3 ≈ 0.33`: one answer, given both ways."""

    exact: Number | Expression
    decimal: Number


@dataclass(frozen=True)
class Group:
    """A tuple, list, interval, set, ratio or union, told apart by `marks`: `()`, `[)`, `{}`, `:`, `∪`…

    A list without brackets has no marks.
    """

    marks: str
    items: tuple[Value, ...]
    are_roots: bool = False
    """The items were given as values of one variable, `x = 2, x = 3`, and so have no order."""


@dataclass(frozen=True)
class Fields:
    items: tuple[tuple[str, Value], ...]


Value: TypeAlias = Number | Expression | Rounded | Group | Fields


def written(value: Value) -> str:
    if isinstance(value, Rounded):
        return f"{value.exact.text} ≈ {value.decimal.text}"
    if isinstance(value, Fields):
        return ", ".join(f"{name} = {written(item)}" for name, item in value.items)
    if isinstance(value, Group) and len(value.marks) == 1:
        return value.marks.join(map(written, value.items))
    if isinstance(value, Group):
        return value.marks[:1] + ", ".join(map(written, value.items)) + value.marks[1:]
    return value.text
