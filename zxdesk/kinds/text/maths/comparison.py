"""Whether an answer equals the expected value. Only formulas need the worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from zxdesk.kinds.text.maths.latex import fraction_latex, to_latex
from zxdesk.kinds.text.maths.parsers import ARITHMETIC, forms
from zxdesk.kinds.text.maths.parsing import INFINITY, MINUS_INFINITY
from zxdesk.kinds.text.maths.question import Question
from zxdesk.kinds.text.maths.units import DOLLAR, Unit, are_comparable
from zxdesk.kinds.text.maths.values import Expression, Fields, Group, Number, Rounded, Value


@dataclass(frozen=True)
class Comparison:
    question: Question
    formulas_equal: Callable[[str, str], bool]
    """Takes the expected and the given formula, in LaTeX."""
    absolute: Fraction = Fraction(0)
    relative: Fraction = Fraction(0)
    has_parts: bool = False
    """The answer holds several values, which need not all be in the unit that the question names."""

    def equal(self, gold: Value, got: Value) -> bool:
        if isinstance(got, Rounded):
            return any(self.equal(gold, form) for form in reversed(forms(got)))
        if isinstance(gold, Fields):
            return all(self.fields(gold, got).values())
        if isinstance(gold, Group):
            return replace(self, has_parts=True)._groups(gold, got)
        if isinstance(got, Group) and got.marks == "{}" and len(got.items) == 1:
            return self.equal(gold, got.items[0])
        if isinstance(gold, Number) and isinstance(got, Number):
            return self._numbers(gold, got)
        if isinstance(gold, Number | Expression) and isinstance(got, Number | Expression):
            return self._formulas(gold, got)
        return False

    def fields(self, gold: Fields, got: Value) -> dict[str, bool]:
        given = named_values(gold, got)
        parts = replace(self, has_parts=True)
        return {name: name in given and parts.equal(value, given[name]) for name, value in gold.items}

    def _numbers(self, gold: Number, got: Number) -> bool:
        factor = Fraction(1)
        if units := self._units(gold, got):
            wanted, given = units
            if wanted[0] != given[0]:
                return False
            factor = given[1] / wanted[1]
        if gold.scale != got.scale and self._scale_is_understood(gold, got):
            if self._close(gold.face, got.face * factor):
                return True
            if gold.scale == 1 and got.is_percentage and abs(gold.face) > 1:
                return False  # The gold is a number of per cent, so 4500% is not 45.
        if gold.is_percentage:  # A tolerance is in the gold's own terms: percentage points.
            return self._close(gold.face, got.value * factor / gold.scale)
        return self._close(gold.value, got.value * factor)

    def _units(self, gold: Number, got: Number) -> tuple[Unit, Unit] | None:
        """A unit that is only implied, by the question or a dollar sign, counts against one of its kind."""
        if gold.unit and got.unit:
            return gold.unit, got.unit
        wanted = gold.unit or (None if self.has_parts else self.question.unit)
        given = got.unit or (DOLLAR if got.after_dollar_sign else None)
        return (wanted, given) if wanted and given and are_comparable(wanted, given) else None

    def _scale_is_understood(self, gold: Number, got: Number) -> bool:
        """Whether `45` and `45%`, or `3.6` and `3.6万`, are the same answer to this question."""
        if 1 not in (gold.scale, got.scale):
            return False
        if self.question.scale is not None:
            return self.question.scale == gold.scale * got.scale
        return got.is_percentage and abs(gold.face) > 1 and not self.question.asks_for_amount

    def _close(self, gold: Fraction, got: Fraction) -> bool:
        return abs(gold - got) <= max(self.absolute, self.relative * abs(gold))

    def _formulas(self, gold: Number | Expression, got: Number | Expression) -> bool:
        if gold == got or {gold, got} & {INFINITY, MINUS_INFINITY}:
            return gold == got
        expected, given = _latex(gold), _latex(got)
        if expected is None or given is None:
            return False
        if expected.replace(" ", "") == given.replace(" ", ""):
            return True
        # Handing back the question, or a sum still to be done, is equal to the answer but is not one.
        if isinstance(got, Expression) and self.question.contains(got.text):
            return False
        if isinstance(got, Expression) and isinstance(gold, Number) and ARITHMETIC.fullmatch(got.text):
            return False
        return self.formulas_equal(expected, given)

    def _groups(self, gold: Group, got: Value) -> bool:
        if not isinstance(got, Group):
            return gold.marks == "{}" and len(gold.items) == 1 and self.equal(gold.items[0], got)
        if len(gold.items) != len(got.items):
            return False
        is_unordered = self.question.allows_any_order or (got.are_roots and not self.question.asks_for_order)
        if gold.marks in ("{}", "∪") or (not gold.marks and is_unordered):
            return got.marks in ("", "{}", gold.marks) and self._in_any_order(gold.items, got.items)
        # With two items, the kind of bracket tells one interval from another.
        lists = ("", "()", "[]") if len(gold.items) != 2 or not gold.marks else ("", "()")
        same_shape = gold.marks == got.marks or (gold.marks in lists and got.marks in lists)
        return same_shape and all(map(self.equal, gold.items, got.items))

    def _in_any_order(self, wanted: Sequence[Value], given: Sequence[Value]) -> bool:
        left = list(given)
        for item in wanted:
            likeliest_first = sorted(left, key=lambda candidate: candidate != item)
            match = next((candidate for candidate in likeliest_first if self.equal(item, candidate)), None)
            if match is None:
                return False
            left.remove(match)
        return True


def named_values(gold: Fields, got: Value) -> dict[str, Value]:
    """The answer's value for each name. Unnamed values are taken in the gold's order."""
    if isinstance(got, Fields):
        return dict(got.items)
    if isinstance(got, Group) and got.marks in ("", "()", "[]") and len(got.items) == len(gold.items):
        return {name: item for (name, _), item in zip(gold.items, got.items, strict=True)}
    return {}


def _latex(value: Number | Expression) -> str | None:
    if isinstance(value, Expression):
        return to_latex(value.text)
    return fraction_latex(value.value)
