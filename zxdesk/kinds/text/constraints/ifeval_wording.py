"""IFEval's instructions about words, letters and set phrases, under their published names and parameters."""

import re
from typing import Literal

from pydantic import Field

from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.constraints import phrases
from zxdesk.kinds.text.constraints.constraint import (
    Bounds,
    Constraint,
    Counting,
    Finding,
    Text,
    Texts,
    end_of,
    start_of,
)
from zxdesk.kinds.text.constraints.ifeval_form import Relation, bounds_of
from zxdesk.kinds.text.constraints.languages import language_of
from zxdesk.kinds.text.constraints.passage import UNSPACED, normalised
from zxdesk.kinds.text.constraints.shape import case_finding
from zxdesk.kinds.text.constraints.wording import absence

_LETTER = rf"[^\W{UNSPACED}]"
_WORD = deferred(rf"{_LETTER}++(?:[-'’./]{_LETTER}++)*+")
_SET_ANSWERS = ("My answer is yes.", "My answer is no.", "My answer is maybe.")


class Keywords(Constraint):
    type: Literal["keywords:existence"]
    keywords: Texts

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES["includes"]()

    @property
    def expected(self) -> str:
        return ", ".join(self.keywords)

    def test(self, text: str) -> Finding:
        lowered = text.lower()
        found = [keyword for keyword in self.keywords if keyword.lower() in lowered]
        return Finding(len(found) == len(self.keywords), ", ".join(found))


class ForbiddenWords(Constraint):
    type: Literal["keywords:forbidden_words"]
    forbidden_words: Texts

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES["excludes"]()

    @property
    def expected(self) -> str:
        return " | ".join(self.forbidden_words)

    def test(self, text: str) -> Finding:
        words = "|".join(map(_whole_word, self.forbidden_words))
        return absence(re.search(words, text, re.IGNORECASE))


def _whole_word(word: str) -> str:
    start = f"(?<!{_LETTER})" if re.match(_LETTER, word[0]) else ""
    return start + re.escape(word) + (f"(?!{_LETTER})" if re.match(_LETTER, word[-1]) else "")


class KeywordFrequency(Counting):
    type: Literal["keywords:frequency"]
    keyword: Text
    relation: Relation
    frequency: int = Field(ge=1)

    @property
    def rule(self) -> Message:
        return phrases.OCCURRENCES(term=self.keyword)

    @property
    def bounds(self) -> Bounds:
        return bounds_of(self.relation, self.frequency)

    def count(self, text: str) -> int:
        return text.lower().count(self.keyword.strip().lower())


class LetterFrequency(Counting):
    type: Literal["keywords:letter_frequency"]
    letter: str = Field(pattern=r"^\S$")
    let_relation: Relation
    let_frequency: int = Field(ge=1)

    @property
    def rule(self) -> Message:
        return phrases.OCCURRENCES(term=self.letter)

    @property
    def bounds(self) -> Bounds:
        return bounds_of(self.let_relation, self.let_frequency)

    def count(self, text: str) -> int:
        return text.lower().count(self.letter.lower())


class CapitalWords(Counting):
    type: Literal["change_case:capital_word_frequency"]
    capital_relation: Relation
    capital_frequency: int = Field(ge=1)

    @property
    def rule(self) -> Message:
        return phrases.CAPITAL_WORDS()

    @property
    def bounds(self) -> Bounds:
        return bounds_of(self.capital_relation, self.capital_frequency)

    def count(self, text: str) -> int:
        return sum(word[0].isupper() for word in _WORD.finditer(text))


class EnglishCase(Constraint):
    type: Literal["change_case:english_capital", "change_case:english_lowercase"]

    @property
    def rule(self) -> Message:
        return phrases.ENGLISH_UPPER_CASE() if self._is_upper else phrases.ENGLISH_LOWER_CASE()

    @property
    def expected(self) -> str:
        return "en, A–Z" if self._is_upper else "en, a–z"

    def test(self, text: str) -> Finding:
        finding = case_finding(text, upper=self._is_upper)
        if not finding.passed:
            return finding
        language = language_of(text, "en")
        return Finding(language == "en", language)

    @property
    def _is_upper(self) -> bool:
        return self.type == "change_case:english_capital"


class NoComma(Constraint):
    type: Literal["punctuation:no_comma"]

    @property
    def rule(self) -> Message:
        return phrases.NO_CHARACTERS()

    @property
    def expected(self) -> str:
        return ", ，"

    def test(self, text: str) -> Finding:
        return absence(re.search("[,，]", text))


class Postscript(Constraint):
    type: Literal["detectable_content:postscript"]
    postscript_marker: Text

    @property
    def rule(self) -> Message:
        return phrases.POSTSCRIPT()

    @property
    def expected(self) -> str:
        return self.postscript_marker

    def test(self, text: str) -> Finding:
        # P.S. may be written P. S.
        marker = re.sub(r"(?<=\.)(?=\w)", r"\\s?", re.escape(self.postscript_marker.strip()))
        match = re.search(marker, text, re.IGNORECASE)
        return Finding(bool(match), start_of(text[match.start() :]) if match else "")


class SetAnswer(Constraint):
    type: Literal["detectable_format:constrained_response"]

    @property
    def rule(self) -> Message:
        return phrases.SET_ANSWER()

    @property
    def expected(self) -> str:
        return " | ".join(_SET_ANSWERS)

    def test(self, text: str) -> Finding:
        # An echo of the prompt gives all three, which is no answer.
        given = [answer for answer in _SET_ANSWERS if answer in text]
        return Finding(len(given) == 1, " ".join(given) or start_of(text))


class RepeatPrompt(Constraint):
    type: Literal["combination:repeat_prompt"]
    prompt_to_repeat: Text

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES["starts_with"]()

    @property
    def expected(self) -> str:
        return self.prompt_to_repeat

    def test(self, text: str) -> Finding:
        request = normalised(self.prompt_to_repeat)
        return Finding(text.lower().startswith(request.lower()), text[: len(request)])


class EndPhrase(Constraint):
    type: Literal["startend:end_checker"]
    end_phrase: Text

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES["ends_with"]()

    @property
    def expected(self) -> str:
        return self.end_phrase

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        # The whole reply may have to stand in quotation marks as well.
        ending = normalised(self.end_phrase).lower()
        passed = any(form.lower().endswith(ending) for form in (text, text.rstrip('"”')))
        return Finding(passed, end_of(text))
