"""Reading criteria from a cell of a user's file."""

import json
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from zxdesk.core.errors import BadInput
from zxdesk.core.patterns import deferred
from zxdesk.core.record import JsonObject
from zxdesk.kinds.rubric import phrases
from zxdesk.kinds.rubric.task import LONGEST_CRITERION, MOST_CRITERIA

_BULLET = deferred(r"(?:[-*+•·▪]\s+(?:\[[ x]\]\s*)?|•|\(?\d{1,2}[.)]\s+|[(（]?\d{1,2}[、）]\s*|[①-⑳]\s*)")
_SENTENCE_BREAK = deferred(r"[a-z]{2}[.!?] [A-Z]")
_WRAPPED_LINE = 50


def rubric_task(prompt: str, rubric: str | Sequence[str]) -> JsonObject:
    """The fields of a rubric question. Raises BadInput, whose message lacks only the place."""
    criteria = list(dict.fromkeys(filter(None, map(str.strip, _criteria_in(rubric)))))
    if not criteria:
        raise BadInput(phrases.NO_CRITERIA())
    if len(criteria) > MOST_CRITERIA or max(map(len, criteria)) > LONGEST_CRITERION:
        raise BadInput(phrases.RUBRIC_TOO_LARGE(most=MOST_CRITERIA, longest=LONGEST_CRITERION))
    return {"prompt": prompt, "system": None, "criteria": criteria}


def _criteria_in(rubric: str | Sequence[str]) -> Sequence[str]:
    if not isinstance(rubric, str):
        return rubric
    with suppress(ValueError, RecursionError):
        listed = json.loads(rubric)
        if isinstance(listed, list) and all(isinstance(each, str) for each in listed):
            return listed
    lines = [line.strip() for line in rubric.splitlines() if line.strip()]
    if any(map(_BULLET.match, lines)):
        return _bulleted(lines)
    return [" ".join(lines)] if _is_wrapped_prose(lines) else _bulleted([f"- {line}" for line in lines])


def _bulleted(lines: Sequence[str]) -> list[str]:
    """A heading goes with each of its items, because one such as “Must not:” changes what they mean."""
    criteria: list[str] = []
    heading = ""
    for number, line in enumerate(lines, 1):
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        if text.endswith((":", "：")) and number < len(lines):
            heading = f"{text} "
        elif not bullet and criteria and text[0].islower():
            criteria[-1] += f" {text}"
        elif text:
            criteria.append(heading + text if bullet else text)
    return criteria


def _is_wrapped_prose(lines: Sequence[str]) -> bool:
    runs_on = any(
        len(line) > _WRAPPED_LINE and line[-1] not in ".!?;" and after[0].islower()
        for line, after in pairwise(lines)
    )
    return runs_on and (lines[0][0].isupper() or any(map(_SENTENCE_BREAK.search, lines)))
