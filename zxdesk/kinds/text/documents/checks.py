"""From a document and its compared fields to the checks and the reason that a person reads."""

from collections.abc import Sequence

from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt, well_formed
from zxdesk.core.verdict import Check
from zxdesk.kinds.text.documents import phrases
from zxdesk.kinds.text.documents.choosing import Document
from zxdesk.kinds.text.documents.comparison import ABSENT, Field, Slot
from zxdesk.kinds.text.documents.values import written
from zxdesk.kinds.text.graders.grader import Assessment, bounded
from zxdesk.kinds.text.phrases import ANSWER
from zxdesk.kinds.text.reading.reader import Source

MOST_FIELD_CHECKS = 60


def whole_check(source: Source, document: Document, expected: str, *, passed: bool) -> Check:
    got = bounded(source.text[slice(*document.span)]) if document.span else ""
    return Check(name=ANSWER(), passed=passed, expected=bounded(expected), got=got, span=document.span)


def unread(source: Source, document: Document, expected: str, failure: Message) -> Assessment:
    return Assessment((whole_check(source, document, expected, passed=False),), failure, answered=False)


def field_checks(fields: Sequence[Field]) -> tuple[Check, ...]:
    """In the document's order. Where there are too many, failures are kept first and the rest summed up."""
    ranked = sorted(range(len(fields)), key=lambda index: fields[index].passed)
    shown = [fields[index] for index in sorted(ranked[:MOST_FIELD_CHECKS])]
    checks = tuple(
        Check(
            name=phrases.FIELD(path=excerpt(field.path)),
            passed=field.passed,
            expected=bounded(_shown(field.expected)),
            got=bounded(_shown(field.got)),
        )
        for field in shown
    )
    if rest := [fields[index].passed for index in ranked[MOST_FIELD_CHECKS:]]:
        checks += (Check(name=phrases.OTHER_FIELDS(count=len(rest)), passed=all(rest)),)
    return checks


def field_failure(fields: Sequence[Field]) -> Message | None:
    failed = [field for field in fields if not field.passed]
    if not failed:
        return None
    field = failed[0]
    path, expected, got = excerpt(field.path), excerpt(_shown(field.expected)), excerpt(_shown(field.got))
    if field.got is ABSENT:
        first = phrases.MISSING_FIELD(path=path, expected=expected)
    elif field.expected is ABSENT:
        first = phrases.EXTRA_FIELD(path=path, got=got)
    else:
        first = phrases.WRONG_FIELD(path=path, expected=expected, got=got)
    return phrases.SEVERAL_WRONG(count=len(failed), total=len(fields), first=first) if failed[1:] else first


def _shown(slot: Slot) -> str:
    return "" if slot is ABSENT else well_formed(written(slot))
