"""The grader of short answers that must match word for word."""

import re
import unicodedata
from typing import Literal, Self

from pydantic import model_validator

from zxdesk.core.patterns import HAN, cue, deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.core.thinking import split_thinking
from zxdesk.kinds.text import phrases
from zxdesk.kinds.text.graders.grader import Assessment, Grader
from zxdesk.kinds.text.graders.wording import WordingParser
from zxdesk.kinds.text.reading.plain import Plain
from zxdesk.kinds.text.reading.reader import READ_LIMIT, Reading, Source, read_answer

_QUOTES = {'"': '"', "'": "'", "「": "」", "『": "』", "《": "》", "«": "»"}
_SPACE_BY_HAN = deferred(rf"(?<=[{HAN}]) | (?=[{HAN}])")
_LABEL = cue(r"\s*answer ?[:：]\s*")
_CHEMICAL = deferred(r"(?: ?[A-Z][a-z]?(?:_\d+|_\{\d+\})?){1,20}")
_TYPESET = deferred(r"[₀-₉$\\]")
_MARKUP = "*_$`#~"


class ExactGrader(Grader):
    type: Literal["exact"]
    answer: str
    also: tuple[str, ...] = ()
    case_sensitive: bool = False

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        if not all(answer.strip() for answer in (self.answer, *self.also)):
            raise ValueError(str(phrases.BLANK_ANSWER()))
        if split_thinking(self.right_reply()) != ("", self.right_reply()):
            raise ValueError(str(phrases.TAGGED_ANSWER(answer=excerpt(self.answer))))
        return self

    @property
    def expected(self) -> str:
        return self.answer

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        # A reply that is nothing but the answer needs no reading, whatever words or lines it is made of.
        text = source.text
        label = _LABEL.match(text)
        for start in (label.end() if label else 0, 0):
            if not source.cut_short and len(text) <= READ_LIMIT and self._matches(text[start:], text):
                return self._assessment(source, Reading(text[start:], (start, len(text))), right=True)
        reading = read_answer(source, WordingParser(source.prompt))
        right = reading.value is not None and any(self._matches(form, text) for form in reading.value)
        return self._assessment(source, reading, right=right)

    def right_reply(self) -> str:
        return f"ANSWER: {' '.join(self.answer.split())}"

    def wrong_reply(self) -> str:
        longest = max((self.answer, *self.also), key=len)
        return f"ANSWER: none{'-x' * len(longest) if self._matches('none', 'none') else ''}"

    def _matches(self, given: str, reply: str) -> bool:
        normal = self._normal(given)
        # Brackets kept from a format line such as `ANSWER: [word]`.
        forms = {normal, normal[1:-1]} if normal[:1] + normal[-1:] in ("[]", "<>") else {normal}
        # Subscripts that are typeset, as in H₂O. A bare `AB_2` is not `AB2`.
        formula = _CHEMICAL.fullmatch(given.strip(" .")) if "_" in given else None
        if formula and _TYPESET.search(reply):
            forms.add(self._normal(re.sub(r"[ _{}]", "", formula[0])))
        # In `__init__` or `a*`, what looks like markdown is part of the answer.
        return any(
            self._normal(answer) in forms
            and all(mark in reply for mark in _MARKUP if mark in answer.strip("$"))
            for answer in (self.answer, *self.also)
        )

    def _normal(self, text: str) -> str:
        # The prefix keeps a leading `>` or `-` from being taken for a quote or a bullet.
        plain = Plain(" ".join(["=", *text.split()])).text[1:].strip() or text
        plain = _SPACE_BY_HAN.sub("", " ".join(unicodedata.normalize("NFKC", plain).split()))
        for _ in range(3):
            plain = re.sub(r"(?<=[^.!])[.。!]$", "", plain).strip()
            if len(plain) > 2 and _QUOTES.get(plain[0]) == plain[-1]:
                plain = plain[1:-1]
        return plain if self.case_sensitive else plain.casefold()
