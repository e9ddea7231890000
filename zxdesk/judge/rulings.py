"""Reading the judge's reply. Nothing is repaired or guessed."""

import json
from typing import Any, NamedTuple

from zxdesk.core.evidence import Reply
from zxdesk.core.messages import Message
from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.judge import phrases
from zxdesk.kinds.endings import was_interrupted

_FENCE = deferred(r"(?is)(?:[^\n`{]{1,200}[:：]\s*)?```(?:json)?(.*)```\s*")
"""One line may announce it. Nothing may follow, because that could take it back."""


class Ruling(NamedTuple):
    met: bool
    quote: str
    why: str


def read_rulings(reply: Reply, count: int) -> list[Ruling] | Message:
    """One for each criterion in order, or why there are none."""
    if was_interrupted(reply):
        return phrases.CUT_OFF()
    # An object in the midst of prose is not looked for: it may be one that the judge cites from the reply.
    fenced = _FENCE.fullmatch(reply.final)
    text = fenced[1] if fenced else reply.final
    try:
        # Not strict, because judges copy a quote's line breaks as they are.
        document = json.loads(text, object_pairs_hook=_without_repeats, strict=False)
    except (ValueError, RecursionError):
        return phrases.NOT_JSON()
    if not isinstance(document, dict):
        return phrases.NOT_JSON()
    listed = document.get("rulings")
    if not (isinstance(listed, list) and all(map(_is_ruling, listed))):
        return phrases.NO_RULING()
    listed.sort(key=lambda each: each["criterion"])
    if [each["criterion"] for each in listed] != list(range(1, count + 1)):
        return phrases.NO_RULING()
    return [
        Ruling(each["met"], well_formed(each["quote"] or "").strip(), well_formed(str(each.get("why") or "")))
        for each in listed
    ]


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return fields


def _is_ruling(given: object) -> bool:
    return (
        isinstance(given, dict)
        and type(given.get("criterion")) is int
        and isinstance(given.get("met"), bool)
        and isinstance(given.get("quote", 0), str | None)
    )
