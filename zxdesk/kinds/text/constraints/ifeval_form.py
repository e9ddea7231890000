"""IFEval's instructions about length and layout, under their published names and parameters.

They count as IFEval does, even where a reader would not, so that scores can be set beside published ones.
"""

import re
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.constraints import phrases
from zxdesk.kinds.text.constraints.constraint import (
    Bounds,
    Constraint,
    Counting,
    Finding,
    Natural,
    Text,
    end_of,
    start_of,
)
from zxdesk.kinds.text.constraints.passage import HAN, UNSPACED, matches_in, plain_forms, sentences

Relation: TypeAlias = Literal["at least", "less than"]
_Positive = Annotated[int, Field(ge=1)]

_WORD = deferred(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")
_BULLET = deferred(r"^[^\S\n]*+(?:-|\*[^*])", re.MULTILINE)
_PLACEHOLDER = deferred(r"\[[^\[\]\n]*+\]")
_HIGHLIGHTS = (deferred(r"\*([^*\n]*+)\*"), deferred(r"\*\*([^*\n]*+)\*\*"))
_FIRST_WORD = deferred(r"""['"]*+([^\s.,?!'"。、]*+)""")


def bounds_of(relation: Relation, number: int) -> Bounds:
    return Bounds(number) if relation == "at least" else Bounds(0, number - 1)


def _divided(text: str, divider: str) -> list[str]:
    """The pieces between dividers. A divider at either end makes no piece; two in a row make an empty one."""
    pieces = [piece.strip() for piece in text.split(divider)]
    return pieces[0 if pieces[0] else 1 : None if pieces[-1] else -1]


class Words(Counting):
    measures_length: ClassVar[bool] = True

    type: Literal["length_constraints:number_words"]
    relation: Relation
    num_words: _Positive

    @property
    def rule(self) -> Message:
        return phrases.UNITS["words"]()

    @property
    def bounds(self) -> Bounds:
        return bounds_of(self.relation, self.num_words)

    def count(self, text: str) -> int:
        return matches_in(_WORD, text)


class Sentences(Counting):
    measures_length: ClassVar[bool] = True

    type: Literal["length_constraints:number_sentences"]
    relation: Relation
    num_sentences: _Positive

    @property
    def rule(self) -> Message:
        return phrases.UNITS["sentences"]()

    @property
    def bounds(self) -> Bounds:
        return bounds_of(self.relation, self.num_sentences)

    def count(self, text: str) -> int:
        return len(sentences(text, end_with_lines=False))


class Paragraphs(Constraint):
    type: Literal["length_constraints:number_paragraphs"]
    num_paragraphs: _Positive

    @property
    def rule(self) -> Message:
        return phrases.DIVIDED_PARAGRAPHS()

    @property
    def expected(self) -> str:
        return str(self.num_paragraphs)

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        pieces = _divided(text, "***")
        return Finding(len(pieces) == self.num_paragraphs and all(pieces), _tally(pieces))


def _tally(pieces: list[str]) -> str:
    empty = pieces.count("")
    return f"{len(pieces) - empty} + {empty} ∅" if empty else str(len(pieces))


class FirstWord(Constraint):
    type: Literal["length_constraints:nth_paragraph_first_word"]
    num_paragraphs: _Positive
    nth_paragraph: _Positive
    first_word: Text

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if self.nth_paragraph > self.num_paragraphs:
            raise ValueError(str(phrases.NO_SUCH_PARAGRAPH()))
        return self

    @property
    def rule(self) -> Message:
        return phrases.FIRST_WORD(number=self.nth_paragraph)

    @property
    def expected(self) -> str:
        return f"{self.num_paragraphs}, {self.first_word}"

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        paragraphs = list(filter(None, map(str.strip, text.split("\n\n"))))
        chosen = "".join(paragraphs[self.nth_paragraph - 1 : self.nth_paragraph])
        match, wanted = _FIRST_WORD.match(plain_forms(chosen[:200])), self.first_word.strip().lower()
        word = match[1].lower() if match else ""
        starts_right = word.startswith(wanted) if re.match(f"[{HAN}]", wanted[-1]) else word == wanted
        passed = starts_right and len(paragraphs) == self.num_paragraphs
        return Finding(passed, f"{len(paragraphs)}, {start_of(word)}")


class Bullets(Counting):
    measures_length: ClassVar[bool] = True

    type: Literal["detectable_format:number_bullet_lists"]
    num_bullets: Natural

    @property
    def rule(self) -> Message:
        return phrases.UNITS["bullets"]()

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.num_bullets, self.num_bullets)

    def count(self, text: str) -> int:
        return matches_in(_BULLET, text)


class Placeholders(Counting):
    type: Literal["detectable_content:number_placeholders"]
    num_placeholders: Natural

    @property
    def rule(self) -> Message:
        return phrases.PLACEHOLDERS()

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.num_placeholders)

    def count(self, text: str) -> int:
        return matches_in(_PLACEHOLDER, plain_forms(text))


class Highlights(Counting):
    type: Literal["detectable_format:number_highlighted_sections"]
    num_highlights: Natural

    @property
    def rule(self) -> Message:
        return phrases.HIGHLIGHTS()

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.num_highlights)

    def count(self, text: str) -> int:
        return sum(bool(inside.strip()) for pattern in _HIGHLIGHTS for inside in pattern.findall(text))


class Sections(Counting):
    type: Literal["detectable_format:multiple_sections"]
    section_spliter: Text
    num_sections: Natural

    @property
    def rule(self) -> Message:
        return phrases.SECTIONS(word=self.section_spliter)

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.num_sections)

    def count(self, text: str) -> int:
        return matches_in(re.compile(rf"{re.escape(self.section_spliter.strip())}\s?\d"), text)


class Title(Constraint):
    type: Literal["detectable_format:title"]

    @property
    def rule(self) -> Message:
        return phrases.TITLE()

    @property
    def expected(self) -> str:
        return "<<…>>"

    def test(self, text: str) -> Finding:
        for line in text.split("\n"):
            inside = line.partition("<<")[2].rpartition(">>")[0]
            if inside.lstrip("<").rstrip(">").strip():
                return Finding(True, f"<<{start_of(inside)}>>")
        return Finding(False, "")


class TwoResponses(Constraint):
    type: Literal["combination:two_responses"]

    @property
    def rule(self) -> Message:
        return phrases.TWO_RESPONSES()

    @property
    def expected(self) -> str:
        return "2"

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        pieces = _divided(text, "******")
        if len(pieces) == 2 and pieces[0] == pieces[1]:
            return Finding(False, "1 × 2")
        return Finding(len(pieces) == 2 and all(pieces), _tally(pieces))


class Quotation(Constraint):
    type: Literal["startend:quotation"]

    @property
    def rule(self) -> Message:
        return phrases.QUOTATION()

    @property
    def expected(self) -> str:
        return '"…"'

    @property
    def needs_end(self) -> bool:
        return True

    def test(self, text: str) -> Finding:
        is_quoted = len(text) > 1 and text[0] + text[-1] in ('""', "“”")
        return Finding(is_quoted, text[:20] + end_of(text[20:]))
