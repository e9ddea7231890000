"""What every constraint has: a test, the part of the reply that it applies to, and its worth."""

import time
from abc import abstractmethod
from typing import Annotated, ClassVar, NamedTuple, Self, cast

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.record import Record
from zxdesk.kinds.text.constraints import phrases
from zxdesk.kinds.text.constraints.passage import PARTS, Part, normalised

_PART = "paragraph|line|sentence|bullet"
_NUMBER = "[1-9][0-9]{0,5}"
_SCOPE = deferred(rf"(last|each|some) ({_PART})|({_PART}) ({_NUMBER})(?:-({_NUMBER}))?")
_TIME_FOR_ALL_PARTS_S = 4.0


def _visible(text: str) -> str:
    if not normalised(text):
        raise ValueError(str(phrases.BLANK_TEXT()))
    return text


Text = Annotated[str, AfterValidator(_visible)]
Texts = Annotated[
    tuple[Text, ...],
    BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    Field(min_length=1),
]
Natural = Annotated[int, Field(ge=0)]


class Finding(NamedTuple):
    passed: bool
    got: str
    unknown: bool = False
    """It fails only because the reply was cut short before that could be told."""


class Scope(NamedTuple):
    which: str
    """`last`, `each`, `some`, or empty for the parts from `first` to `last`."""
    part: Part
    first: int
    last: int

    @classmethod
    def read(cls, text: str) -> Self:
        match = _SCOPE.fullmatch(text)
        first, last = (int(match[4] or 1), int(match[5] or match[4] or 1)) if match else (1, 0)
        if not match or last < first:
            raise ValueError(str(phrases.BAD_SCOPE(scope=text[:40])))
        return cls(match[1] or "", cast(Part, match[2] or match[3]), first, last)

    def wording(self, rule: Message) -> Message:
        part = phrases.PARTS[self.part]()
        if self.which:
            return phrases.SCOPES[self.which](rule=rule, part=part)
        numbers = str(self.first) if self.first == self.last else f"{self.first}–{self.last}"
        return phrases.IN_NUMBERED(rule=rule, part=part, numbers=numbers)


class Constraint(Record):
    needs_time_limit: ClassVar[bool] = False

    within: str | None = None
    """`paragraph 2`, `line 2-4`, `last sentence`, `each bullet` or `some line`. None is the whole reply."""
    weight: float = Field(default=1, gt=0, le=1000)
    id: Text | None = None
    needs: tuple[str, ...] = ()
    """The ids of earlier constraints without which this one earns nothing."""
    label: Text | None = None
    """Shown in place of the made-up name."""

    @model_validator(mode="after")
    def _has_readable_scope(self) -> Self:
        if self.within is not None:
            Scope.read(self.within)
        return self

    @property
    @abstractmethod
    def rule(self) -> Message:
        """What is checked, in a few words."""

    @property
    @abstractmethod
    def expected(self) -> str: ...

    @abstractmethod
    def test(self, text: str) -> Finding:
        """`text` is normalised, and may be empty."""

    @property
    def needs_end(self) -> bool:
        """Whether it is about the end or the greatest length, which an unfinished text doesn't show."""
        return False

    @property
    def name(self) -> Message:
        if self.label:
            return phrases.LABEL(label=self.label)
        return Scope.read(self.within).wording(self.rule) if self.within else self.rule

    def find(self, reply: str, *, cut_short: bool) -> Finding:
        if self.within is None:
            return self._test_part(reply, unfinished=cut_short)
        scope = Scope.read(self.within)
        parts = PARTS[scope.part](reply)
        if len(parts) < scope.last:
            return Finding(False, "")
        if scope.which == "last":
            finding = self.test(parts[-1])
            return Finding(False, finding.got, unknown=True) if cut_short else finding
        numbers = range(len(parts)) if scope.which else range(scope.first - 1, scope.last)
        return self._find_among(parts, numbers, one_is_enough=scope.which == "some", cut_short=cut_short)

    def _find_among(
        self, parts: list[str], numbers: range, *, one_is_enough: bool, cut_short: bool
    ) -> Finding:
        deadline, seen = time.monotonic() + _TIME_FOR_ALL_PARTS_S, set()
        finding = Finding(False, "")
        for number in numbers:
            unfinished = cut_short and number == len(parts) - 1
            if parts[number] in seen and not unfinished:  # A model in a loop repeats one line without end.
                continue
            seen.add(parts[number])
            finding = self._test_part(parts[number], unfinished=unfinished)
            if finding.passed == one_is_enough:
                return finding._replace(got=f"#{number + 1}: {finding.got}") if len(numbers) > 1 else finding
            if self.needs_time_limit and time.monotonic() > deadline:
                raise EnvironmentFault(phrases.TOO_SLOW(name=self.name))
        return finding if len(numbers) == 1 else Finding(finding.passed, "", finding.unknown)

    def _test_part(self, text: str, *, unfinished: bool) -> Finding:
        finding = self.test(text)
        if finding.passed and unfinished and self.needs_end:
            return Finding(False, finding.got, unknown=True)
        return finding


class Bounds(NamedTuple):
    least: int = 0
    most: int | None = None

    def __str__(self) -> str:
        if self.most is None:
            return f"≥ {self.least}"
        if self.least == self.most:
            return str(self.most)
        return f"{self.least}–{self.most}" if self.least else f"≤ {self.most}"


class Counting(Constraint):
    """A constraint on how many there are of something."""

    measures_length: ClassVar[bool] = False

    @property
    @abstractmethod
    def bounds(self) -> Bounds: ...

    @abstractmethod
    def count(self, text: str) -> int: ...

    @property
    def expected(self) -> str:
        return str(self.bounds)

    @property
    def needs_end(self) -> bool:
        return self.measures_length and self.bounds.most is not None

    def test(self, text: str) -> Finding:
        count, (least, most) = self.count(text), self.bounds
        return Finding(least <= count and (most is None or count <= most), str(count))


class Ranged(Counting):
    min: Natural | None = None
    max: Natural | None = None
    exactly: Natural | None = None

    @model_validator(mode="after")
    def _can_be_met_and_missed(self) -> Self:
        least, most = self.bounds
        says_twice = self.exactly is not None and (self.min, self.max) != (None, None)
        if says_twice or (least == 0 if most is None else most < least):
            raise ValueError(str(phrases.BAD_BOUNDS()))
        return self

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.min or 0, self.max) if self.exactly is None else Bounds(self.exactly, self.exactly)


def start_of(text: str) -> str:
    return text[:60]


def end_of(text: str) -> str:
    return text if len(text) <= 60 else f"…{text[-59:]}"
