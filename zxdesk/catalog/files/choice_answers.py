"""Which options a row's answer names: by letter, by number or by text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple, Self

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.options import Options
from zxdesk.catalog.files.table import Place
from zxdesk.core.patterns import deferred
from zxdesk.core.text import excerpt
from zxdesk.core.written import Number

_BETWEEN = deferred(r"\s*(?:[,;/|&、，；和]|\band\b)\s*|\s+")
_LETTER = deferred(r"[(（]?([A-Za-z])[.)）．]?")
_LETTER_AND_TEXT = deferred(r"[(（]?([A-Za-z])[.)）．、:：]\s*(.+)", re.DOTALL)
_INDEX = deferred(r"([0-9]{1,2})(?:\.0+)?")
_MAX_LETTERS_LENGTH = 200


class Reading(NamedTuple):
    letters: str
    by_index: bool = False


def letters_in(answer: str, valid: Iterable[str] = ascii_uppercase) -> str | None:
    """`A,C` from “a, c”, “AC”, “(A) and (C)” or “['A', 'C']”."""
    if len(answer) > _MAX_LETTERS_LENGTH:
        return None
    if answer.startswith("[") and answer.endswith("]"):
        answer = re.sub("['\"]", "", answer[1:-1])
    is_run = answer.isalpha() and answer.isupper()
    parts = list(answer) if is_run else [part for part in _BETWEEN.split(answer) if part]
    letters = [match[1].upper() for part in parts if (match := _LETTER.fullmatch(part))]
    if not letters or not len(parts) == len(letters) == len(set(letters)) or not set(letters) <= set(valid):
        return None
    return ",".join(sorted(letters))


@dataclass(frozen=True)
class Habits:
    """What a file's plain answers show about those that could be read two ways."""

    names_texts: bool
    """Some answer can only be an option's text, or is one in quotes while none can only be an index."""
    counts_from_zero: bool
    """Some answer is 0, and no option says 0."""

    @classmethod
    def of(cls, rows: Iterable[tuple[object, Options]], marks_numbers: bool) -> Self:
        names_texts = counts_from_zero = quotes_a_text = uses_positions = False
        for answer, options in rows:
            if isinstance(answer, str):
                text = answer.strip()
                number, by_text = _number(text), _by_text(text, options)
                is_position = number is not None and number <= len(options.texts)
                names_texts |= bool(by_text) and not is_position and not letters_in(text, options.texts)
                counts_from_zero |= number == 0 and not by_text
                quotes_a_text |= (
                    marks_numbers and is_position and bool(by_text) and not isinstance(answer, Number)
                )
                uses_positions |= is_position and not by_text
        return cls(names_texts or (quotes_a_text and not uses_positions), counts_from_zero)


def read_choice(answer: object, options: Options, habits: Habits, place: Place) -> Reading:
    if not isinstance(answer, list):
        return _read_one(answer, options, habits, place)
    readings = [_read_one(item, options, habits, place) for item in answer]
    letters = sorted({letter for reading in readings for letter in reading.letters.split(",")})
    return Reading(",".join(letters), any(reading.by_index for reading in readings))


def _read_one(answer: object, options: Options, habits: Habits, place: Place) -> Reading:
    if not isinstance(answer, str):
        raise place.refusal(phrases.NOT_TEXT, field="answer")
    text = answer.strip()
    by_letter = letters_in(text, options.texts) or _by_letter_and_text(text, options)
    if by_letter and len(by_letter) == 1:
        return Reading(by_letter)
    by_text = _by_text(text, options)
    number = _number(text)
    if number is None:
        meanings, by_index = [by_letter, *by_text], False
    else:
        meanings, by_index = _number_meanings(number, by_text, options, habits)
    found = list(dict.fromkeys(filter(None, meanings)))
    if not found:
        raise place.refusal(phrases.NOT_AN_OPTION, value=excerpt(text, 40), last=max(options.texts))
    if len(found) > 1:
        raise place.refusal(
            phrases.AMBIGUOUS_OPTION, value=excerpt(text, 40), first=found[0], second=found[1]
        )
    return Reading(found[0], by_index)


def _number_meanings(
    number: int, by_text: list[str], options: Options, habits: Habits
) -> tuple[list[str | None], bool]:
    """Every option that a whole number may mean, and whether it counts from 0."""

    def counted_from(first: int) -> str | None:
        return ascii_uppercase[number - first] if 0 <= number - first < len(options.texts) else None

    if options.first_number == 1:
        return [counted_from(1), *by_text], False
    if options.first_number == 0 or habits.counts_from_zero:
        index = counted_from(0)
        if index is None:
            # One past the end may be a count from 1.
            return [*by_text, counted_from(1) if by_text and not habits.names_texts else None], False
        # A number is an index into a list, unless this file is seen to give its answers as text.
        return [index, *(by_text if habits.names_texts else [])], True
    if by_text and habits.names_texts:
        return [*by_text], False
    return [*by_text, counted_from(0), counted_from(1)] if by_text or counted_from(0) else [], number == 0


def _number(text: str) -> int | None:
    match = _INDEX.fullmatch(text)
    return int(match[1]) if match else None


def _by_text(text: str, options: Options) -> list[str]:
    exact = [letter for letter, option in options.texts.items() if option == text]
    return exact or [letter for letter, option in options.texts.items() if option.lower() == text.lower()]


def _by_letter_and_text(text: str, options: Options) -> str | None:
    match = _LETTER_AND_TEXT.fullmatch(text)
    return match[1].upper() if match and match[1].upper() in _by_text(match[2], options) else None
