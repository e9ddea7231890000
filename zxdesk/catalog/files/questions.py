"""A question file, read into instances."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from zxdesk.catalog.files import phrases
from zxdesk.catalog.files.columns import listed, rows_by_field
from zxdesk.catalog.files.formats import bare_name
from zxdesk.catalog.files.graders import FileStyle, Question
from zxdesk.catalog.files.incidental import drop_lookalikes
from zxdesk.catalog.files.instances import heading_of, instance_of
from zxdesk.catalog.files.labels import usual_spellings
from zxdesk.catalog.files.other_kinds import drop_unused_columns
from zxdesk.catalog.files.question_table import read_question_table
from zxdesk.catalog.files.table import Place, Row, Table, is_blank
from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.text import excerpt


def read_question_file(path: Path, columns: Mapping[str, str] | None = None) -> Source:
    """`columns` names the column of a field, in place of the automatic choice; an empty name means none."""
    table, layout = read_question_table(path, columns)
    questions = [Question.of(row) for row in _question_rows(table, rows_by_field(table, layout))]
    if not questions:
        raise BadInput(phrases.EMPTY(place=table.file))
    name = bare_name(path)
    drop_unused_columns(questions, table)
    style = FileStyle.of(questions, table)
    drop_lookalikes(questions, layout.incidental - set(layout.chosen), style, table)
    inferred: Counter[str] = Counter()
    places: dict[str, Place] = {}
    instances = []
    dimensions = _dimensions(questions, name, table)
    for number, (question, dimension) in enumerate(zip(questions, dimensions, strict=True), 1):
        heading, place = heading_of(question, number, dimension), question.row.place
        if heading.id in places:
            raise place.refusal(phrases.DUPLICATE_ID, id=excerpt(heading.id), other=places[heading.id].said)
        places[heading.id] = place
        instances.append(instance_of(heading, question, style, inferred))
    counted = {"place": table.file, "total": len(instances)}
    return Source(
        name=name,
        instances=tuple(instances),
        dimension_weights=dict.fromkeys(dimensions, 1.0),
        # What can change an expected answer comes first.
        notes=(
            *(note for note in table.notes if note.code == phrases.GUESSED_ENCODING.code),
            *(remark(count=n, **counted) for remark, n in style.remarks.items()),
            *(note for note in table.notes if note.code != phrases.GUESSED_ENCODING.code),
            *(phrases.INFERRED_GRADER(grader=grader, count=n, **counted) for grader, n in inferred.items()),
        ),
        numbered=any(is_blank(question.row.cells.get("id")) for question in questions),
        rows={
            instance.id: question.row.cells
            for question, instance in zip(questions, instances, strict=True)
            if instance.kind != "text"
        },
    )


def _question_rows(table: Table, rows: list[Row]) -> list[Row]:
    if not table.is_grid:
        return rows
    tidied = [Row(row.place, {name: _tidy(cell) for name, cell in row.cells.items()}) for row in rows]
    # A sheet is often numbered further down than it is filled in.
    return [
        row
        for row, whole in zip(tidied, table.rows, strict=True)
        if any(cell for name, cell in row.cells.items() if name != "id") or _holds_more(whole, row)
    ]


def _tidy(cell: object) -> str:
    return str(cell).replace("\r\n", "\n").replace("\r", "\n").strip()


def _holds_more(whole: Row, used: Row) -> bool:
    """Whether anything but a number or the id stands in the row, which may be a question that slipped."""
    texts = map(_tidy, whole.cells.values())
    return any(text and not text.isdigit() and text != used.cells.get("id") for text in texts)


def _dimensions(questions: list[Question], default: str, table: Table) -> list[str]:
    written = [question.row.text("dimension").strip() or default for question in questions]
    usual = usual_spellings(written)
    if strays := [spelling for spelling in usual if usual[spelling] != spelling]:
        table.notes.append(phrases.MERGED_DIMENSIONS(place=table.file, names=listed(strays)))
    return [usual[spelling] for spelling in written]
