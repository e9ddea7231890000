"""The grader of replies that must match a regular expression."""

from typing import Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.timed_patterns import compiled, find
from zxdesk.kinds.text.graders.grader import Assessment, Grader, bounded
from zxdesk.kinds.text.phrases import ANSWER
from zxdesk.kinds.text.reading.reader import Source


class RegexGrader(Grader):
    type: Literal["regex"]
    answer: str = Field(min_length=1)
    full_match: bool = False
    example: str | None = None
    """A reply that fits, shown to people in place of the pattern."""

    @model_validator(mode="after")
    def _compiles(self) -> Self:
        compiled(self.answer)
        return self

    @property
    def expected(self) -> str:
        return self.example or self.answer

    def observe(self, source: Source) -> JsonObject:
        span = find(self.answer, source.text, whole=self.full_match) if source.text else None
        return {"pattern": self.answer, "full_match": self.full_match, "span": list(span) if span else None}

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        seen = observation or {}
        if (seen.get("pattern"), seen.get("full_match")) != (self.answer, self.full_match):
            raise EnvironmentFault(phrases.NOT_OBSERVED())
        span = (seen["span"][0], seen["span"][1]) if seen["span"] else None
        # A match that touches the cut might not have survived the next character.
        passed = span is not None and not (source.cut_short and span[1] == len(source.text))
        got, pattern = source.text[slice(*span)] if span else source.text, excerpt(self.answer)
        check = Check(
            name=ANSWER(), passed=passed, expected=bounded(self.expected), got=bounded(got), span=span
        )
        if self.example:
            like, unlike = (
                phrases.LIKE_EXAMPLE(got=excerpt(got)),
                phrases.UNLIKE_EXAMPLE(example=excerpt(self.example)),
            )
            return Assessment((check,), like if passed else unlike, answered=passed)
        if passed:
            return Assessment((check,), phrases.MATCHED(got=excerpt(got), pattern=pattern))
        phrase = phrases.NOT_FULLY_MATCHED if self.full_match else phrases.NOT_MATCHED
        return Assessment((check,), phrase(pattern=pattern), answered=False)

    def right_reply(self) -> str | None:
        """Only a pattern that is plain text is its own example."""
        is_plain = set(self.answer).isdisjoint("\\^$*+?{}[]|()") and self.answer == self.answer.strip()
        return self.example or (self.answer if is_plain else None)

    def wrong_reply(self) -> str:
        """An empty reply never passes, whatever the pattern, and needs no search to prove it."""
        return ""
