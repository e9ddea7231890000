"""Declarative rules about a document's content. They hold no code."""

import operator
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal, localcontext
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from zxdesk.core.messages import Message
from zxdesk.core.record import Record
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.formats import NUMERAL
from zxdesk.kinds.text.documents.paths import NoValue, Path, select
from zxdesk.kinds.text.documents.values import Value, identity, parse_gold, written
from zxdesk.kinds.text.graders.grader import bounded

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_EXACT_DIGITS = 4000
Breach: TypeAlias = tuple[str, str] | None
"""What was needed, and what was found."""


@dataclass(frozen=True)
class _Scope:
    node: Value
    root: Value
    textual: bool
    """The format has no numbers of its own, so numerals count as numbers."""

    def all(self, path: str) -> list[Value]:
        return [self.typed(value) for value in select(path, self.node, self.root)]

    def one(self, path: str) -> Value:
        found = self.all(path)
        if len(found) != 1:
            raise NoValue(path)
        return found[0]

    def within(self, path: str) -> "list[_Scope]":
        return [_Scope(node, self.root, self.textual) for node in self.all(path)]

    def typed(self, value: Value) -> Value:
        return (
            Decimal(value) if self.textual and isinstance(value, str) and NUMERAL.fullmatch(value) else value
        )


def _number(value: Value, path: str) -> Decimal:
    if not isinstance(value, Decimal):
        raise NoValue(path)
    return value


def _holds(left: Value, op: str, right: Value) -> bool:
    if op in _ORDERS:
        return type(left) is type(right) and isinstance(left, str | Decimal) and _ORDERS[op](left, right)
    return (identity(left) == identity(right)) == (op == "==")


class _Rule(Record):
    rule: str
    path: Path
    each: Path = "$"
    """The rule holds inside every value at this path, and there must be one."""

    def check(self, document: Value, *, textual: bool) -> tuple[Check, Message | None]:
        """The check, and the reason if it failed."""
        name = excerpt(f"{self.rule}({self.path if self.each == '$' else f'{self.each} › {self.path}'})")
        try:
            scopes = _Scope(document, document, textual).within(self.each)
            if not scopes:
                raise NoValue(self.each)
            breach = next(filter(None, map(self._breach, scopes)), None)
        except NoValue as lack:
            return Check(name=phrases.RULE(rule=name), passed=False), phrases.LACKS_DATA(rule=name, path=lack)
        expected, got = map(bounded, breach or ("", ""))
        check = Check(name=phrases.RULE(rule=name), passed=not breach, expected=expected, got=got)
        reason = phrases.BREAKS_RULE(rule=name, expected=excerpt(expected), got=excerpt(got))
        return check, reason if breach else None

    @abstractmethod
    def _breach(self, scope: _Scope) -> Breach: ...


class _WithOperand(_Rule):
    value: str | None = None
    """JSON text."""
    other: Path | None = None

    @model_validator(mode="after")
    def _has_one_operand(self) -> Self:
        if (self.value is None) == (self.other is None):
            raise ValueError(str(phrases.ONE_OPERAND()))
        if self.value is not None:
            parse_gold(self.value, "value")
        return self

    def _operands(self, scope: _Scope) -> list[Value]:
        if self.other:
            return scope.all(self.other)
        value = parse_gold(self.value or "", "value")
        return [scope.typed(item) for item in (value if isinstance(value, list) else [value])]


class _Comparing(_WithOperand):
    op: Literal["==", "!=", "<", "<=", ">", ">="] = "=="

    def _against(self, left: Value, scope: _Scope) -> Breach:
        right = scope.one(self.other) if self.other else scope.typed(parse_gold(self.value or "", "value"))
        return None if _holds(left, self.op, right) else (f"{self.op} {written(right)}", written(left))


class Compare(_Comparing):
    rule: Literal["compare"]

    def _breach(self, scope: _Scope) -> Breach:
        if not (values := scope.all(self.path)):
            raise NoValue(self.path)
        return next(filter(None, (self._against(value, scope) for value in values)), None)


class Count(_Comparing):
    rule: Literal["count"]

    def _breach(self, scope: _Scope) -> Breach:
        return self._against(Decimal(len(scope.all(self.path))), scope)


class Sum(_Comparing):
    rule: Literal["sum"]
    times: Path | None = None
    """As many factors as there are values: `path: lines[*].qty`, `times: lines[*].price`."""

    def _breach(self, scope: _Scope) -> Breach:
        terms = [_number(value, self.path) for value in scope.all(self.path)]
        factors = [_number(value, self.times) for value in scope.all(self.times)] if self.times else None
        if factors is not None and len(factors) != len(terms):
            raise NoValue(self.times)
        with localcontext(prec=_EXACT_DIGITS):
            total = sum(map(operator.mul, terms, factors) if factors else terms, Decimal(0))
        return self._against(total, scope)


class Sorted(_Rule):
    rule: Literal["sorted"]
    by: tuple[Path, ...] = ()
    """Keys inside each value; `-` in front of one means descending. Without any, the values ascend."""

    def _breach(self, scope: _Scope) -> Breach:
        orders = [">" if key.startswith("-") else "<" for key in self.by] or ["<"]
        rows = [
            [item.one(key.removeprefix("-")) for key in self.by] or [item.node]
            for item in scope.within(self.path)
        ]
        for first, second in pairwise(rows):
            deciding = [
                each for each in zip(first, orders, second, strict=True) if _holds(each[0], "!=", each[2])
            ]
            if deciding and not _holds(*deciding[0]):
                return f"{written(second)} → {written(first)}", f"{written(first)} → {written(second)}"
        return None


class Unique(_Rule):
    rule: Literal["unique"]

    def _breach(self, scope: _Scope) -> Breach:
        values = scope.all(self.path)
        counts = Counter(map(identity, values))
        repeated = (
            (written(value), counts[identity(value)]) for value in values if counts[identity(value)] > 1
        )
        return next(((f"1 × {value}", f"{count} × {value}") for value, count in repeated), None)


class RefersTo(_WithOperand):
    rule: Literal["refers_to"]

    def _breach(self, scope: _Scope) -> Breach:
        targets = self._operands(scope)
        known = set(map(identity, targets))
        strays = [value for value in scope.all(self.path) if identity(value) not in known]
        return (f"∈ {written(targets)}", written(strays[0])) if strays else None


class SameItems(_WithOperand):
    rule: Literal["same_items"]

    def _breach(self, scope: _Scope) -> Breach:
        wanted, found = self._operands(scope), scope.all(self.path)
        same = Counter(map(identity, wanted)) == Counter(map(identity, found))
        return None if same else (written(wanted), written(found))


Rule: TypeAlias = Annotated[
    Compare | Count | Sum | Sorted | Unique | RefersTo | SameItems, Field(discriminator="rule")
]
