"""The grader of replies that must state certain words, and avoid others."""

import re
from typing import Literal, Self

from pydantic import model_validator

from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.graders.grader import Assessment, Grader, bounded
from zxdesk.kinds.text.graders.terms import Finding, Prose, term_pattern
from zxdesk.kinds.text.phrases import ANSWER, BLANK_ANSWER
from zxdesk.kinds.text.reading.plain import Plain, Span
from zxdesk.kinds.text.reading.reader import Source


class ContainsGrader(Grader):
    type: Literal["contains"]
    answer: str
    also: tuple[str, ...] = ()
    all_of: tuple[str, ...] = ()
    none_of: tuple[str, ...] = ()
    case_sensitive: bool = False

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not all(term.strip() for term in (self.answer, *self.also, *self.all_of, *self.none_of)):
            raise ValueError(str(BLANK_ANSWER()))
        for term in self.none_of:
            if self._pattern(term).search(Plain(self.right_reply()).text):
                raise ValueError(str(phrases.CONTRADICTORY_TERMS(term=excerpt(term))))
        return self

    @property
    def expected(self) -> str:
        return " + ".join([" / ".join([self.answer, *self.also]), *self.all_of])

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        def check(name: Message, term: str, span: Span | None, *, passed: bool) -> Check:
            got = bounded(source.text[slice(*span)]) if span else ""
            return Check(name=name, passed=passed, expected=bounded(term), got=got, span=span)

        prose = Prose(source)
        answer = prose.find(self._pattern(self.answer, *self.also), is_answer=True)
        findings = [(self.answer, answer)]
        findings += [(term, prose.find(self._pattern(term), is_answer=False)) for term in self.all_of]
        parts = [
            check(phrases.MENTIONS(term=excerpt(term)), term, found.span, passed=found.asserted)
            for term, found in findings
        ]
        failures = [_failure(term, found) for term, found in findings if not found.asserted]
        for term in self.none_of:
            span = prose.anywhere(self._pattern(term))
            parts.append(check(phrases.AVOIDS(term=excerpt(term)), "", span, passed=span is None))
            if span:
                failures.append(phrases.FORBIDDEN(term=excerpt(term)))
        whole = check(ANSWER(), self.expected, answer.span, passed=not failures)
        reason = failures[0] if failures else phrases.STATED(term=excerpt(whole.got))
        return Assessment((whole, *parts) if parts[1:] else (whole,), reason, answered=answer.asserted)

    def right_reply(self) -> str:
        return "\n\n".join(" ".join(term.split()) for term in (*self.all_of, self.answer))

    def wrong_reply(self) -> str:
        return "" if self._pattern(self.answer, *self.also).search("Pass.") else "Pass."

    def _pattern(self, *terms: str) -> re.Pattern[str]:
        return term_pattern(terms, case_sensitive=self.case_sensitive)


def _failure(term: str, finding: Finding) -> Message:
    if finding.overruled_by:
        return phrases.TAKEN_BACK(term=excerpt(term), later=excerpt(finding.overruled_by))
    return (phrases.NOT_ASSERTED if finding.span else phrases.NOT_STATED)(term=excerpt(term))
