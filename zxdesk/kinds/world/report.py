"""The record with which the model ends: a status, and the facts that the question names."""

import re
from dataclasses import dataclass, replace
from datetime import tzinfo
from typing import Any

from zxdesk.core.evidence import Reply
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.kinds.endings import was_interrupted
from zxdesk.kinds.text.documents.choosing import Candidate, choose
from zxdesk.kinds.text.documents.json_reply import json_candidates
from zxdesk.kinds.text.documents.values import identity
from zxdesk.kinds.text.reading.reader import Source
from zxdesk.kinds.world import phrases
from zxdesk.kinds.world.fields import Field, Misfit, Row, as_list

DONE = "done"
STATUS = Field("choice", (DONE, "partial", "not_done"))
_CURRENCY = deferred(r"\A(?:[$€£¥￥]|{0}) ?| ?(?:[€元]|{0})\Z".format("USD|EUR|GBP|CNY|RMB"))
_STATUS_KEY = deferred(r"""\bstatus["'”]?\s*[:：]""")


@dataclass(frozen=True)
class Report:
    status: str = ""
    facts: Row | None = None
    span: tuple[int, int] | None = None
    failure: Message | None = None


def read_report(reply: Reply) -> Report:
    """A quoted tool result is no report. Prose around a lone report is often a refusal, so isn't read."""
    source = Source(reply.final, cut_short=was_interrupted(reply))
    candidates, offset = json_candidates(source)
    reports = [each for each in map(_unwrapped, candidates) if _is_report(each, reply.final[offset:])]
    if not reports:
        return Report(failure=phrases.NO_REPORT())
    last = reports[-1]
    value, span = last.value, (last.span[0] + offset, last.span[1] + offset)
    if last.problem and len(reports) == 1:
        return Report(span=span, failure=phrases.BROKEN_REPORT(problem=last.problem))
    if len({identity(each.value) for each in reports}) > 1:
        chosen = choose(source, reports, "JSON")
        value, span = chosen.value, chosen.span or span
    if not isinstance(value, dict):
        return Report(span=span, failure=phrases.RIVAL_REPORTS())
    nested = value.get("facts")
    facts = nested if isinstance(nested, dict) else {}
    if any(identity(value[name]) != identity(facts[name]) for name in facts if name in value):
        return Report(span=span, failure=phrases.RIVAL_REPORTS())
    return Report(_status(value), facts | value, span)


def _unwrapped(candidate: Candidate) -> Candidate:
    value = candidate.value
    if isinstance(value, dict) and list(value) == ["report"]:
        return replace(candidate, value=value["report"])
    return candidate


def _is_report(candidate: Candidate, text: str) -> bool:
    if candidate.problem:
        return bool(_STATUS_KEY.search(text, *candidate.span))
    return bool(_status(candidate.value))


def _status(value: Any) -> str:
    status = value.get("status") if isinstance(value, dict) else None
    word = re.sub(r"[ -]", "_", status.strip().lower()) if isinstance(status, str) else ""
    return word if word in STATUS.choices else ""


def read_fact(given: Any, field: Field, zone: tzinfo) -> Any:
    """Raises `Misfit`. `"12.50"` is as good as `12.5`: the facts are tested, not their JSON types."""
    if given is None:
        return [] if field.is_list else None
    if field.type == "money" and isinstance(given, str):
        given = _CURRENCY.sub("", given.strip())
    value = field.read(given, zone)
    if field.is_list and len(value) != len(as_list(given)):
        raise Misfit
    return value
