"""The grader of answers over supplied material: a record of status, value and sources."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from zxdesk.core.record import JsonObject
from zxdesk.core.text import excerpt
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.documents import comparison, phrases
from zxdesk.kinds.text.documents.checks import field_checks, field_failure, unread, whole_check
from zxdesk.kinds.text.documents.comparison import ABSENT, Slot
from zxdesk.kinds.text.documents.json_reply import read_json
from zxdesk.kinds.text.documents.values import Value, as_text, written
from zxdesk.kinds.text.graders.exact import ExactGrader
from zxdesk.kinds.text.graders.grader import Assessment, Grader, bounded
from zxdesk.kinds.text.graders.math import MathGrader
from zxdesk.kinds.text.reading.reader import Source

_KEYS = ("status", "value", "sources")


class GroundedGrader(Grader):
    type: Literal["grounded"]
    status: str = Field(min_length=1)
    value: MathGrader | ExactGrader | None = Field(default=None, discriminator="type")
    """Without one, the reply's value must be null."""
    sources: tuple[str | tuple[str, ...], ...] = ()
    """Each must be cited. Of an inner list, any one will do."""
    supporting: tuple[str, ...] = ()
    """These may be cited."""
    allow_extra: bool = False

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not all(self.sources) or (self.status == "answered" and not (self.value and self.sources)):
            raise ValueError(str(phrases.NEEDS_VALUE()))
        return self

    @property
    def expected(self) -> str:
        return self._record(self.status, self.value.expected if self.value else None)

    def observe(self, source: Source) -> JsonObject | None:
        record = read_json(source).value
        stated = _stated(record.get("value"), source) if isinstance(record, dict) else None
        return self.value.observe(stated) if self.value and stated else None

    def assess(self, source: Source, observation: JsonObject | None) -> Assessment:
        document = read_json(source)
        record = document.value
        if document.failure or not isinstance(record, dict):
            return unread(source, document, self.expected, document.failure or phrases.NOT_A_RECORD())
        status, cited = record.get("status", ABSENT), record.get("sources", ABSENT)
        right_status = isinstance(status, str) and _label(status) == _label(self.status)
        fields = [
            comparison.Field("status", self.status, status, right_status),
            self._value_field(record.get("value", ABSENT), source, observation),
        ]
        if not isinstance(cited, list):
            fields.append(comparison.Field("sources", [group[0] for group in self._needed], cited, False))
        extra = () if self.allow_extra else (name for name in record if name not in _KEYS)
        fields += [comparison.Field(name, ABSENT, record[name], False) for name in extra]

        names = [as_text(each) for each in cited] if isinstance(cited, list) else []
        labels = set(map(_label, names))
        allowed = {_label(name) for group in (*self._needed, self.supporting) for name in group}
        uncited = [group[0] for group in self._needed if labels.isdisjoint(map(_label, group))]
        stray = [name for name in names if _label(name) not in allowed]
        failure = field_failure([field for field in fields if not field.passed][:1])
        if uncited and not failure:
            failure = phrases.UNCITED(sources=_listed(uncited))
        if stray and not failure:
            failure = phrases.MISCITED(sources=_listed(stray))
        needed = _listed(" / ".join(group) for group in self._needed)
        checks = (
            whole_check(source, document, self.expected, passed=not failure),
            *field_checks(fields),
            Check(name=phrases.SOURCES_COVER(), passed=not uncited, expected=needed, got=_listed(names)),
            Check(name=phrases.SOURCES_RELEVANT(), passed=not stray, got=_listed(stray)),
        )
        return Assessment(checks, failure or phrases.GROUNDED())

    def right_reply(self) -> str:
        return self._record(
            self.status, self.value.right_reply().removeprefix("ANSWER: ") if self.value else None
        )

    def wrong_reply(self) -> str:
        return self._record("unanswerable" if _label(self.status) == "answered" else "answered", None)

    @property
    def _needed(self) -> list[tuple[str, ...]]:
        return [(each,) if isinstance(each, str) else each for each in self.sources]

    def _record(self, status: str, value: Value) -> str:
        return written({"status": status, "value": value, "sources": [group[0] for group in self._needed]})

    def _value_field(self, got: Slot, source: Source, observation: JsonObject | None) -> comparison.Field:
        if self.value is None:
            return comparison.Field("value", None, got, got is None)
        stated = None if got is ABSENT else _stated(got, source)
        passed = stated is not None and self.value.assess(stated, observation).correct
        return comparison.Field("value", self.value.expected, got, passed)


def _stated(value: Value, source: Source) -> Source | None:
    """The value as a reply of its own, for the maths or exact rules."""
    if value is None or isinstance(value, dict):
        return None
    return Source(f"ANSWER: {' '.join(as_text(value).split())}", source.prompt)


def _label(text: str) -> str:
    """`[S1]` is `s1`, and `False premise` is `false_premise`."""
    plain = unicodedata.normalize("NFKC", excerpt(text, 500)).casefold().strip("[]【】 ")
    return re.sub(r"[ _-]+", "_", plain)


def _listed(names: Iterable[str]) -> str:
    return bounded(", ".join(names))
