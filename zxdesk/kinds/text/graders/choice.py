"""The grader of multiple-choice questions, with one right option or several."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.kinds.text import phrases
from zxdesk.kinds.text.graders.grader import Assessment, Grader
from zxdesk.kinds.text.graders.options import OptionParser, options_in
from zxdesk.kinds.text.reading.plain import Plain
from zxdesk.kinds.text.reading.reader import Source, read_answer

_SEPARATORS = deferred(r"\band\b|[\s,;、和()\[\].]")


class ChoiceGrader(Grader):
    type: Literal["choice"]
    answer: str
    choices: dict[str, str] = Field(default_factory=dict)
    """Option text by letter. When empty, the options are looked for in the prompt."""

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        letters = "".join(self._letters)
        in_order = list(letters) == sorted(set(letters))
        is_word = (
            len(letters) > 1 and self.answer.strip().isalpha() and not (in_order and self.answer.isupper())
        )
        if is_word or not re.fullmatch("[A-Z]+", letters) or len(set(letters)) < len(letters):
            raise ValueError(str(phrases.UNREADABLE_CHOICE(answer=excerpt(self.answer))))
        if len(self._options) < len(self.choices) or not all(re.fullmatch("[A-Z]", k) for k in self._options):
            raise ValueError(str(phrases.UNREADABLE_OPTIONS()))
        if self.choices and not set(letters) <= set(self._options):
            raise ValueError(
                str(phrases.UNKNOWN_OPTION(answer=self.answer, letters=", ".join(self._options)))
            )
        return self

    @property
    def expected(self) -> str:
        return ", ".join(sorted(self._letters))

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        reading = read_answer(source, OptionParser(self._options or options_in(source.prompt), source.prompt))
        return self._assessment(source, reading, right=reading.value == frozenset(self._letters))

    def right_reply(self) -> str:
        return f"ANSWER: {self.expected}"

    def wrong_reply(self) -> str:
        others = [letter for letter in self._options or "ABCD" if letter not in self._letters]
        return f"ANSWER: {others[0] if others else 'none'}"

    @property
    def _letters(self) -> list[str]:
        return list(_SEPARATORS.sub("", Plain(self.answer).text).upper())

    @property
    def _options(self) -> dict[str, str]:
        return {letter.strip().upper(): text for letter, text in self.choices.items()}
