"""Telling our optional fields from other people's columns of the same name.

`reference` may cite a page, and `title` may name the article that many questions come from.
Such a column is ignored, with a note.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.graders import FileStyle, Question
from zxdesk.catalog.files.instances import TOKEN_COUNT, heading_of, instance_of
from zxdesk.catalog.files.table import Table, is_blank
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.kinds.registry import open_instance
from zxdesk.kinds.text.reading.reader import Source

_REFERENCES_TRIED = 20


def drop_lookalikes(
    questions: list[Question], fields: Collection[str], style: FileStyle, table: Table
) -> None:
    """`fields` are those whose columns were found by name alone."""
    # References come last, because trying one freezes its row with all the other fields.
    for field in sorted(fields, key=lambda name: (name == "reference", name)):
        having = [question for question in questions if not is_blank(question.row.cells.get(field))]
        if having and (note := _objection(field, having, style, table.file)):
            table.notes.append(note)
            for question in having:
                del question.row.cells[field]


def _objection(field: str, questions: Sequence[Question], style: FileStyle, file: str) -> Message | None:
    values = [question.row.cells[field] for question in questions]
    if not all(_has_shape(field, value) for value in values):
        return phrases.IGNORED_COLUMNS(place=file, names=field)
    if field == "title" and len(set(values)) < len(values):
        return phrases.SHARED_TITLES(place=file)
    if field == "reference":
        right = [_has_right_reference(question, style) for question in islice(questions, _REFERENCES_TRIED)]
        if 2 * sum(right) < len(right):
            return phrases.OTHER_REFERENCES(place=file)
    return None


def _has_shape(field: str, value: object) -> bool:
    if field == "wrong" and isinstance(value, list):
        return all(isinstance(reply, str) for reply in value)
    return isinstance(value, str) and (field != "max_tokens" or bool(TOKEN_COUNT.fullmatch(value)))


def _has_right_reference(question: Question, style: FileStyle) -> bool:
    trial = instance_of(heading_of(question, 1, ""), question, replace(style, remarks=Counter()), Counter())
    if trial.kind != "text":
        # Only a sandbox or a judge could tell.
        return True
    _kind, task = open_instance(trial)
    try:
        return bool(task.grader.assess(Source(task.reference.strip(), task.prompt), None).correct)
    except EnvironmentFault:
        # Its check needs a time limit, which reading a file does not wait for.
        return True
