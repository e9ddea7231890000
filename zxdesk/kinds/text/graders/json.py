"""The grader of JSON that is compared field by field."""

from decimal import Decimal
from typing import Literal, Self

from pydantic import model_validator

from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.checks import field_checks, field_failure, unread, whole_check
from zxdesk.kinds.text.documents.comparison import Comparison, fields_earned, list_paths
from zxdesk.kinds.text.documents.json_reply import read_json
from zxdesk.kinds.text.documents.values import Value, parse_gold, written
from zxdesk.kinds.text.graders.grader import Assessment, Grader
from zxdesk.kinds.text.reading.reader import Source


class FieldGrader(Grader):
    """The options of a grader that compares documents."""

    unordered: bool | tuple[str, ...] = False
    allow_extra: bool = False
    checkpoints: bool = False
    """A reply that is partly right earns part of the checkpoint credit."""

    @property
    def _comparison(self) -> Comparison:
        return Comparison(self.unordered, self.allow_extra)

    def _check_unordered(self, gold: Value) -> None:
        named = () if isinstance(self.unordered, bool) else self.unordered
        if unknown := set(named) - set(list_paths(gold)):
            raise ValueError(str(phrases.NOT_A_LIST(path=excerpt(min(unknown)))))


class JsonGrader(FieldGrader):
    type: Literal["json"]
    answer: str

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        self._check_unordered(self._gold)
        return self

    @property
    def expected(self) -> str:
        return self.answer.strip()

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        document = read_json(source)
        if document.failure:
            return unread(source, document, self.expected, document.failure)
        fields = self._comparison.fields(self._gold, document.value)
        failure = field_failure(fields)
        checks = (whole_check(source, document, self.expected, passed=not failure), *field_checks(fields))
        earned = fields_earned(fields) if self.checkpoints and not document.copied else 0
        return Assessment(
            checks, failure or phrases.ALL_RIGHT(format="JSON"), share_earned=earned / len(fields)
        )

    def right_reply(self) -> str:
        return written(self._gold)

    def wrong_reply(self) -> str:
        return written(spoiled(self._gold))

    @property
    def _gold(self) -> Value:
        return parse_gold(self.answer, "answer")


def spoiled(value: Value) -> Value:
    """The same shape with every value wrong."""
    if isinstance(value, dict):
        return {name: spoiled(item) for name, item in value.items()} if value else "wrong"
    if isinstance(value, list):
        return [spoiled(item) for item in value] or "wrong"
    return Decimal(-1) if value == "wrong" else "wrong"
