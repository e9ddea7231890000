"""One row, frozen into an instance."""

from collections import Counter

from pydantic import ValidationError

from zxdesk.catalog.files import other_kinds, phrases
from zxdesk.catalog.files.columns import listed
from zxdesk.catalog.files.graders import GRADERS, FileStyle, Question, infer_graders, specified
from zxdesk.catalog.files.labels import difficulty_of, keyword
from zxdesk.catalog.files.table import Row, is_blank, is_specification
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Heading, Instance
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt, locale_of
from zxdesk.kinds.registry import KINDS, freeze_instance
from zxdesk.scoring.weights import question_weight

# pandas saves a column of whole numbers that has gaps as 512.0.
TOKEN_COUNT = deferred(r"\s*([1-9][0-9]{0,8})(?:\.0+)?\s*")


def heading_of(question: Question, number: int, dimension: str) -> Heading:
    row = question.row
    name = row.text("id").strip() or str(number)
    difficulty = difficulty_of(row.text("difficulty"))
    locale = keyword(row.text("locale"))
    return Heading(
        id=name,
        question=name,
        family=name,
        dimension=dimension,
        title=row.text("title").strip() or excerpt(question.text),
        locale=locale if locale in ("en", "zh") else locale_of(question.text),
        difficulty=difficulty,
        weight=question_weight(difficulty),
    )


def instance_of(heading: Heading, question: Question, style: FileStyle, inferred: Counter[str]) -> Instance:
    """Counts the grader in `inferred` if the row names none."""
    row = question.row
    given = row.cells.get("grader")
    if is_specification(given):
        if other_kinds.is_humaneval(row):
            return _other_instance(heading, question, "humaneval", other_kinds.HUMANEVAL)
        return _specified_instance(heading, question)
    named = "" if is_blank(given) else keyword(row.text("grader"))
    if (other := named or other_kinds.inferred_name(row)) in other_kinds.NAMED:
        inferred.update(() if named else (other,))
        return _other_instance(heading, question, other, other_kinds.NAMED[other])
    if named and named not in GRADERS:
        names = listed((*GRADERS, *other_kinds.NAMED))
        raise row.place.refusal(phrases.UNKNOWN_GRADER, name=excerpt(named, 40), names=names)
    for grader in (named,) if named else infer_graders(question, style):
        try:
            instance = freeze_instance(heading, "text", GRADERS[grader](question, style) | _options(row))
        except ValidationError as error:
            cause = _cause(error)
            continue
        if not named:
            inferred[grader] += 1
        return instance
    raise row.place.refusal(phrases.UNGRADABLE, grader=grader, cause=cause)


def _other_instance(
    heading: Heading, question: Question, name: str, reading: other_kinds.Reading
) -> Instance:
    row, schema = question.row, KINDS[reading.kind].schema
    options = {field: value for field, value in _options(row).items() if field in schema.model_fields}
    try:
        fields = {field: value for field, value in reading.fields(question).items() if value is not None}
        return freeze_instance(heading, reading.kind, options | fields)
    except ValidationError as error:
        where = " › ".join(map(str, error.errors()[0]["loc"]))
        cause = f"{where}: {_cause(error)}" if where else _cause(error)
        raise row.place.refusal(phrases.UNGRADABLE, grader=name, cause=cause) from error
    except (ValueError, BadInput) as error:
        if isinstance(error, BadInput) and "place" in error.message.params:
            raise
        raise row.place.refusal(phrases.UNGRADABLE, grader=name, cause=error) from error


def _specified_instance(heading: Heading, question: Question) -> Instance:
    place, fields = question.row.place, specified(question)
    try:
        return freeze_instance(heading, "text", fields | _options(question.row))
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("grader",) and first["type"] == "union_tag_invalid":
            name, names = first["ctx"]["tag"], first["ctx"]["expected_tags"].replace("'", "")
            raise place.refusal(phrases.UNKNOWN_GRADER, name=excerpt(name, 40), names=names) from error
        path = " › ".join(str(step + 1) if isinstance(step, int) else step for step in first["loc"])
        raise place.refusal(phrases.BAD_SPECIFICATION, field=excerpt(path), cause=_cause(error)) from error


def _cause(error: ValidationError) -> str:
    return excerpt(error.errors()[0]["msg"].removeprefix("Value error, "), 300)


def _options(row: Row) -> JsonObject:
    """The fields of a task that don't depend on its grader."""
    filled = {name for name, value in row.cells.items() if not is_blank(value)}
    fields: JsonObject = {name: row.text(name) for name in filled & {"system", "reference", "answer_line"}}
    fields |= {name: _replies(row, name) for name in filled & {"wrong", "also_right"}}
    if "max_tokens" in filled:
        count = TOKEN_COUNT.fullmatch(row.text("max_tokens"))
        if not count:
            raise row.place.refusal(phrases.BAD_MAX_TOKENS, value=excerpt(row.text("max_tokens"), 40))
        fields["max_tokens"] = int(count[1])
    return fields


def _replies(row: Row, name: str) -> list[str]:
    given = row.cells[name]
    if isinstance(given, list) and all(isinstance(reply, str) for reply in given):
        return [str(reply) for reply in given]
    return [row.text(name)]
