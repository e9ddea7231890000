"""Constraints on the words and characters that a reply has, or must not have."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Literal, Self, TypeAlias

from pydantic import model_validator

from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.kinds.text.constraints import phrases
from zxdesk.kinds.text.constraints.constraint import Constraint, Finding, Ranged, Texts, end_of, start_of
from zxdesk.kinds.text.constraints.passage import HAN, UNSPACED, matches_in, normalised, plain_forms

_LETTER = rf"[^\W_{UNSPACED}]"
_PIECE = deferred(rf"{_LETTER}+|\s+|.")
_IS_LETTER = deferred(_LETTER)
_IS_UNSPACED = deferred(f"[{UNSPACED}、。【】《》「」]")

CharacterClass: TypeAlias = Literal["digits", "latin", "chinese", "commas", "exclamation_marks", "emoji"]
_CLASSES: dict[CharacterClass, str] = {
    "digits": r"\d",
    "latin": "A-Za-zÀ-ÖØ-öø-ɏＡ-Ｚａ-ｚ",
    "chinese": HAN,
    "commas": ",，﹐،",
    "exclamation_marks": "!！﹗‼❗",
    "emoji": "\U0001f000-\U0001faff\u2600-\u27bf\u2b50\u2b55\u231a\u231b\u23e9-\u23fa\ufe0f",
}


@lru_cache(maxsize=1024)
def _pattern(terms: tuple[str, ...], case_sensitive: bool, ending: str = "") -> re.Pattern[str]:
    """Any of the terms, as whole words and numbers."""
    bodies = "|".join(_whole(term) for term in sorted(terms, key=len, reverse=True))
    return re.compile(f"(?:{bodies}){ending}", 0 if case_sensitive else re.IGNORECASE)


def _whole(written: str) -> str:
    term = plain_forms(normalised(written))
    is_chinese = bool(_IS_UNSPACED.search(term))
    pieces: list[str] = _PIECE.findall(term)
    body = re.escape(pieces[0])
    for before, piece in pairwise(pieces):
        # Chinese is written with or without a space round digits, Latin words and ASCII punctuation.
        if piece.isspace():
            body += r"\s*+" if is_chinese else r"\s++"
        else:
            has_gap = is_chinese and not (_IS_UNSPACED.match(before) and _IS_UNSPACED.match(piece))
            body += (" ?" if has_gap else "") + re.escape(piece)
    # Case makes no difference to what is a letter, and ignoring it there triples the time to compile.
    start = f"(?<!(?-i:{_LETTER}))" if _IS_LETTER.match(term[0]) else ""
    end = f"(?!(?-i:{_LETTER}))" if _IS_LETTER.match(term[-1]) else ""
    # 30 is not in 1.30 or 30,000, but it is in 30kg.
    if term[0].isdigit():
        start += r"(?<!\d[.:])(?!(?<=\d,)\d{3}(?!\d))"
    if term[-1].isdigit():
        end = r"(?!\d|[.:]\d|,\d{3}(?!\d))"
    return start + body + end


class _Terms(Constraint):
    terms: Texts
    case_sensitive: bool = False

    @property
    def expected(self) -> str:
        return " | ".join(self.terms)

    def _searched(self, text: str) -> str:
        """Bold type changes no word, unless the terms are themselves about asterisks."""
        return plain_forms(text if any("*" in term for term in self.terms) else text.replace("**", ""))


class Includes(_Terms):
    type: Literal["includes", "includes_any", "includes_in_order"]

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES[self.type]()

    @property
    def expected(self) -> str:
        joiner = {"includes": ", ", "includes_any": " | ", "includes_in_order": " → "}[self.type]
        return joiner.join(self.terms)

    def test(self, text: str) -> Finding:
        searched = self._searched(text)
        if self.type == "includes_any":
            match = _pattern(self.terms, self.case_sensitive).search(searched)
            return Finding(bool(match), start_of(match[0]) if match else "")
        matches = ((_pattern((term,), self.case_sensitive).search(searched), term) for term in self.terms)
        firsts = [(match.start(), term) for match, term in matches if match]
        if self.type == "includes":
            return Finding(len(firsts) == len(self.terms), ", ".join(term for _, term in firsts))
        order = tuple(term for _, term in sorted(firsts))
        return Finding(order == self.terms, " → ".join(order))


class Excludes(_Terms):
    type: Literal["excludes"]

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES[self.type]()

    def test(self, text: str) -> Finding:
        match = _pattern(self.terms, self.case_sensitive).search(self._searched(text))
        return Finding(not match, start_of(match[0]) if match else "")


class Occurrences(Ranged, _Terms):
    type: Literal["occurrences"]

    @property
    def rule(self) -> Message:
        return phrases.OCCURRENCES(term=" | ".join(self.terms))

    def count(self, text: str) -> int:
        return matches_in(_pattern(self.terms, self.case_sensitive), self._searched(text))


class Anchored(_Terms):
    """The text starts with, ends with or is one of the terms."""

    type: Literal["starts_with", "ends_with", "equals"]

    @property
    def rule(self) -> Message:
        return phrases.TERM_RULES[self.type]()

    @property
    def needs_end(self) -> bool:
        return self.type != "starts_with"

    def test(self, text: str) -> Finding:
        pattern = _pattern(self.terms, self.case_sensitive, r"\Z" if self.needs_end else "")
        if self.type == "ends_with":
            return Finding(bool(pattern.search(self._searched(text))), end_of(text))
        return Finding(bool(pattern.match(self._searched(text))), start_of(text))


class NoCharacters(Constraint):
    """Unlike terms, `characters` are taken exactly, so that `,` can be barred and `，` allowed."""

    type: Literal["no_characters"]
    characters: str = ""
    classes: tuple[CharacterClass, ...] = ()

    @model_validator(mode="after")
    def _bars_something(self) -> Self:
        if not self.characters and not self.classes:
            raise ValueError(str(phrases.NO_CHARACTERS_NAMED()))
        return self

    @property
    def rule(self) -> Message:
        return phrases.NO_CHARACTERS()

    @property
    def expected(self) -> str:
        return " ".join([*self.classes, *self.characters])

    def test(self, text: str) -> Finding:
        barred = re.escape(self.characters) + "".join(_CLASSES[name] for name in self.classes)
        return absence(re.search(f"[{barred}]", text))


def absence(match: re.Match[str] | None) -> Finding:
    """Passes without a match; with one, shows it among its neighbours."""
    if match is None:
        return Finding(True, "")
    return Finding(False, match.string[max(0, match.start() - 15) : match.end() + 15])
