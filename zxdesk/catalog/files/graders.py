"""From a row to the fields of its task. A new grader is one function and one line in `GRADERS`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Self

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.choice_answers import Habits, letters_in, read_choice
from zxdesk.catalog.files.dates import DateOrder, asks_for_spelling, spellings, written_date
from zxdesk.catalog.files.json_text import json_text_of, value_in_cell
from zxdesk.catalog.files.limits import MAX_DIGITS
from zxdesk.catalog.files.numerals import (
    Notation,
    check_not_a_date,
    has_decimal_comma,
    is_maths,
    without_spacing,
)
from zxdesk.catalog.files.options import Options, lists_options, options_of
from zxdesk.catalog.files.prompts import with_options
from zxdesk.catalog.files.table import Row, Table, is_blank, is_specification
from zxdesk.core.messages import Phrase
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt

_GSM8K_ENDING = deferred(r"####[ \t]*(-?[0-9][0-9,]*(?:\.[0-9]+)?)")

# SQuAD and TriviaQA keep facts about an answer in an object. No model is meant to write that object.
_ANSWER_RECORDS = ({"text", "answer_start"}, {"value", "aliases"})


@dataclass(frozen=True, slots=True)
class Question:
    row: Row
    text: str
    options: Options | None

    @classmethod
    def of(cls, row: Row) -> Self:
        text = row.text("question")
        if is_blank(text):
            raise row.place.refusal(phrases.MISSING_VALUE, field="question")
        return cls(row, text, None if is_specification(row.cells.get("grader")) else options_of(row))

    def answers(self) -> list[str]:
        given = self.row.cells.get("answer")
        if isinstance(given, str) and (text := given.strip()):
            return [text]
        items = given if isinstance(given, list) and given else [given]
        if any(map(is_blank, items)):
            raise self.row.place.refusal(phrases.MISSING_VALUE, field="answer")
        if not all(isinstance(item, str) for item in items):
            raise self.row.place.refusal(phrases.NOT_TEXT, field="answer")
        return [str(item).strip() for item in items]

    def answer(self) -> str:
        first, *others = self.answers()
        if others:
            raise self.row.place.refusal(phrases.SEVERAL_ANSWERS)
        return first


@dataclass
class FileStyle:
    """What only the whole file can tell about a row, and a count of the readings that the user should see."""

    notation: Notation
    habits: Habits
    date_order: DateOrder
    remarks: Counter[Phrase] = field(default_factory=Counter)

    @classmethod
    def of(cls, questions: Sequence[Question], table: Table) -> Self:
        answers = [(question.row.cells.get("answer"), question.options) for question in questions]
        texts = (
            without_spacing(text.strip())
            for text, options in answers
            if isinstance(text, str) and not options
        )
        return cls(
            Notation.of(texts, table.separator),
            Habits.of(((text, options) for text, options in answers if options), table.marks_numbers),
            DateOrder.of(
                (text, question.text)
                for question, (text, options) in zip(questions, answers, strict=True)
                if isinstance(text, str) and not options
            ),
        )


def _math(question: Question, style: FileStyle) -> JsonObject:
    answer = question.answer()
    fields: JsonObject = {"prompt": question.text}
    if gold := _gsm8k_gold(answer):
        style.remarks[phrases.GSM8K_ANSWERS] += 1
        fields["reference"], answer = answer, gold
    else:
        written, answer = answer, _standard_number(question, style)
        if "," in written and "," not in answer:
            style.remarks[phrases.DECIMAL_COMMAS] += 1
        elif has_decimal_comma(answer):
            style.remarks[phrases.COMMAS_KEPT] += 1
    if len(answer) > MAX_DIGITS and sum(map(str.isdigit, answer)) > MAX_DIGITS:
        raise question.row.place.refusal(phrases.TOO_MANY_DIGITS, limit=MAX_DIGITS)
    return fields | {"grader": {"type": "math", "answer": answer}}


def _choice(question: Question, style: FileStyle) -> JsonObject:
    answers, options, place = question.answers(), question.options, question.row.place
    if options is None:
        letters = letters_in(",".join(answers))
        if letters is None:
            raise place.refusal(phrases.NO_OPTIONS, value=excerpt(", ".join(answers), 40))
        return {"prompt": question.text, "grader": {"type": "choice", "answer": letters}}
    letters, by_index = read_choice(answers, options, style.habits, place)
    if by_index:
        style.remarks[phrases.INDEX_ANSWERS] += 1
    return {
        "prompt": with_options(question.text, options.texts, several="," in letters),
        "grader": {"type": "choice", "answer": letters, "choices": options.texts},
    }


def _exact(question: Question, style: FileStyle) -> JsonObject:
    answer, *also = question.answers()
    if is_blank(question.row.cells.get("grader")):
        also += _other_spellings(answer, question, style)
        if has_decimal_comma(answer):
            style.remarks[phrases.COMMAS_KEPT] += 1
    return {"prompt": question.text, "grader": {"type": "exact", "answer": answer, "also": also}}


def _other_spellings(answer: str, question: Question, style: FileStyle) -> list[str]:
    written = written_date(answer, question.text)
    if written is None:
        return []
    if asks_for_spelling(written, question.text):
        style.remarks[phrases.DATES_KEPT] += 1
        return []
    date = style.date_order.settled(written, answer, question.row.place)
    if written.readings[1:]:
        style.remarks[phrases.DAY_FIRST if date == written.readings[0] else phrases.MONTH_FIRST] += 1
    return [form for form in spellings(date) if form != answer]


def _contains(question: Question, style: FileStyle) -> JsonObject:
    answer, *also = question.answers()
    return {"prompt": question.text, "grader": {"type": "contains", "answer": answer, "also": also}}


def _regex(question: Question, style: FileStyle) -> JsonObject:
    given = question.row.cells.get("answer")
    # A space at either end is part of a pattern, but the line break that ends a YAML block is not.
    pattern = given.strip("\r\n") if isinstance(given, str) and given.strip() else question.answer()
    return {"prompt": question.text, "grader": {"type": "regex", "answer": pattern}}


def _json(question: Question, style: FileStyle) -> JsonObject:
    given = question.row.cells.get("answer")
    answer = json_text_of(given) if isinstance(given, dict | list) else question.answer()
    return {"prompt": question.text, "grader": {"type": "json", "answer": answer}}


def specified(question: Question) -> JsonObject:
    """The task of a row whose grader is given whole, as in a pack."""
    place, given = question.row.place, question.row.cells["grader"]
    grader = value_in_cell(given, place) if isinstance(given, str) else given
    if not isinstance(grader, dict):
        raise place.refusal(phrases.UNKNOWN_GRADER, name=excerpt(str(given), 40), names=", ".join(GRADERS))
    if grader.get("type") == "json" and isinstance(grader.get("answer"), dict | list):
        grader = grader | {"answer": json_text_of(grader["answer"])}
    return {"prompt": question.text, "grader": grader}


GRADERS: dict[str, Callable[[Question, FileStyle], JsonObject]] = {
    "math": _math,
    "choice": _choice,
    "exact": _exact,
    "contains": _contains,
    "regex": _regex,
    "json": _json,
}


def infer_graders(question: Question, style: FileStyle) -> tuple[str, ...]:
    """The graders to try, in order; the first whose schema takes the answer is used."""
    if question.options:
        return ("choice",)
    if _has_object_answer(question.row):
        return ("json",)
    written = ",".join(question.answers())
    if not written[0].isdigit() and letters_in(written) and letters_in(written, lists_options(question.text)):
        return ("choice",)
    if _gsm8k_gold(question.answer()):
        return ("math",)
    number = _standard_number(question, style)
    check_not_a_date(number, question.text, question.row.place)
    return ("math", "exact") if is_maths(number, question.text) else ("exact",)


def _has_object_answer(row: Row) -> bool:
    given = row.cells.get("answer")
    if isinstance(given, str) and given.lstrip().startswith("{"):
        given = value_in_cell(given, row.place)
    return isinstance(given, dict) and bool(given) and not any(map(set(given).issuperset, _ANSWER_RECORDS))


def _standard_number(question: Question, style: FileStyle) -> str:
    return style.notation.standard(without_spacing(question.answer()), question.row.place)


def _gsm8k_gold(answer: str) -> str | None:
    ending = _GSM8K_ENDING.fullmatch(answer, max(answer.rfind("####"), 0))
    return ending[1] if ending else None
