"""Constraints on a reply's length, layout, language and form."""

import json
import re
from typing import ClassVar, Literal, Self

from pydantic import model_validator

from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.constraints import phrases
from zxdesk.kinds.text.constraints.constraint import Constraint, Finding, Ranged, Text, start_of
from zxdesk.kinds.text.constraints.languages import LANGUAGES, language_of
from zxdesk.kinds.text.constraints.passage import (
    COUNTERS,
    PARTS,
    Part,
    Unit,
    plain_forms,
    without_list_markers,
)
from zxdesk.kinds.text.documents.timed_patterns import compiled, find

_NOT_ALPHANUMERIC = deferred(r"[\W_]+")
_INITIAL = deferred(r"[^\W_]")
_FENCE_OPENING = deferred(r"\A```(?:json)?", re.IGNORECASE)


class Count(Ranged):
    measures_length: ClassVar[bool] = True

    type: Literal["count"]
    unit: Unit

    @property
    def rule(self) -> Message:
        return phrases.UNITS[self.unit]()

    def count(self, text: str) -> int:
        return COUNTERS[self.unit](text)


class Distinct(Constraint):
    type: Literal["distinct"]
    part: Part

    @property
    def rule(self) -> Message:
        return phrases.DISTINCT(part=phrases.PARTS[self.part]())

    @property
    def expected(self) -> str:
        return ""

    def test(self, text: str) -> Finding:
        seen = set()
        for part in PARTS[self.part](without_list_markers(text) if self.part == "line" else text):
            substance = _NOT_ALPHANUMERIC.sub("", plain_forms(part).casefold())
            if substance in seen:
                return Finding(False, start_of(part))
            if substance:
                seen.add(substance)
        return Finding(True, "")


class Acrostic(Constraint):
    type: Literal["acrostic"]
    part: Part = "line"
    spells: Text

    @property
    def rule(self) -> Message:
        return phrases.ACROSTIC(part=phrases.PARTS[self.part]())

    @property
    def expected(self) -> str:
        return self.spells

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        wanted = "".join(plain_forms(self.spells).split()).casefold()
        parts = PARTS[self.part](text)[: len(wanted) + 1]
        initials = (_INITIAL.search(without_list_markers(part)) for part in parts)
        spelt = "".join(initial[0] if initial else "?" for initial in initials)
        return Finding(plain_forms(spelt).casefold() == wanted, spelt)


class Case(Constraint):
    type: Literal["case"]
    case: Literal["upper", "lower"]

    @property
    def rule(self) -> Message:
        return phrases.UPPER_CASE() if self.case == "upper" else phrases.LOWER_CASE()

    @property
    def expected(self) -> str:
        return "A–Z" if self.case == "upper" else "a–z"

    def test(self, text: str) -> Finding:
        return case_finding(text, upper=self.case == "upper")


def case_finding(text: str, *, upper: bool) -> Finding:
    if text.isupper() if upper else text.islower():
        return Finding(True, "")
    stray = next(filter(str.islower if upper else str.isupper, text), "")
    position = text.find(stray)
    return Finding(False, text[max(0, position - 10) : position + 30])


class Language(Constraint):
    type: Literal["language", "language:response_language"]
    language: str

    @model_validator(mode="after")
    def _is_known(self) -> Self:
        if self.language not in LANGUAGES:
            codes = " ".join(sorted(LANGUAGES))
            raise ValueError(str(phrases.UNKNOWN_LANGUAGE(code=self.language[:20], codes=codes)))
        return self

    @property
    def rule(self) -> Message:
        return phrases.LANGUAGE()

    @property
    def expected(self) -> str:
        return self.language

    def test(self, text: str) -> Finding:
        found = language_of(text, self.language)
        return Finding(found == self.language, found)


class Json(Constraint):
    type: Literal["json", "detectable_format:json_format"]

    @property
    def rule(self) -> Message:
        return phrases.JSON()

    @property
    def expected(self) -> str:
        return "JSON"

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        try:
            # `int` refuses NaN and Infinity, which are not JSON; `str` takes an integer of any length.
            json.loads(_FENCE_OPENING.sub("", text).removesuffix("```"), parse_int=str, parse_constant=int)
        except (ValueError, RecursionError):
            return Finding(False, start_of(text))
        return Finding(True, start_of(text))


class Pattern(Constraint):
    needs_time_limit: ClassVar[bool] = True

    type: Literal["pattern"]
    pattern: Text
    full_match: bool = False
    absent: bool = False

    @model_validator(mode="after")
    def _compiles(self) -> Self:
        compiled(self.pattern)
        return self

    @property
    def rule(self) -> Message:
        return phrases.NO_PATTERN() if self.absent else phrases.PATTERN()

    @property
    def expected(self) -> str:
        return self.pattern

    @property
    def needs_end(self) -> bool:
        return not self.absent and (self.full_match or bool(re.search(r"(?<!\\)\$|\\[Zz]", self.pattern)))

    def test(self, text: str) -> Finding:
        span = find(self.pattern, text, whole=self.full_match)
        got = text[slice(*span)] if span else "" if self.absent else text
        return Finding((span is None) == self.absent, start_of(got))
