"""One question on its own: read from a form, and written back as a row of a file."""

import json
from collections import Counter
from collections.abc import Mapping

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.graders import FileStyle, Question
from zxdesk.catalog.files.instances import heading_of, instance_of
from zxdesk.catalog.files.json_text import value_in_cell
from zxdesk.catalog.files.table import Place, Row, Table
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Instance
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt, locale_of

_FORM = Place("", phrases.THIS_QUESTION, 1)
_FORM_WORDING = {
    phrases.MISSING_VALUE.code: phrases.FORM_MISSING_VALUE,
    phrases.UNGRADABLE.code: phrases.FORM_UNGRADABLE,
    phrases.NO_OPTIONS.code: phrases.FORM_NO_OPTIONS,
}


def read_question_row(row: Mapping[str, object], dimension: str) -> Instance:
    """The keys are the fields' own names. `dimension` is for a row that names none. Raises `BadInput`."""
    # Through JSON, so that the row means here what it will mean once it is saved.
    cells = value_in_cell(json.dumps(dict(row), default=str), _FORM)
    given = Row(_FORM, cells if isinstance(cells, dict) else {})
    try:
        question = Question.of(given)
        style = FileStyle.of([question], Table("", list(given.cells), [given], marks_numbers=True))
        heading = heading_of(question, 1, given.text("dimension").strip() or dimension)
        return instance_of(heading, question, style, Counter())
    except BadInput as error:
        if phrase := _FORM_WORDING.get(error.message.code):
            raise BadInput(phrase(**error.message.params)) from error
        raise


def question_row(instance: Instance) -> JsonObject:
    """A text question as a row of JSONL, with its grader given whole and without its dimension.

    Read back, every row is its own family, so a question from a pack leaves its family and chain behind.
    """
    task = json.loads(instance.task)
    prompt = task.pop("prompt")
    row = {
        "id": instance.id,
        "title": instance.title != excerpt(prompt) and instance.title,
        "question": prompt,
        "difficulty": instance.difficulty,
        "locale": instance.locale != locale_of(prompt) and instance.locale,
        **task,
    }
    return {name: value for name, value in row.items() if value}
