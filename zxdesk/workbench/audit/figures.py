"""The stored summary beside the one that the evidence gives."""

import json
import math
from collections.abc import Iterator
from typing import Any

from zxdesk.core.summary import Summary
from zxdesk.core.text import excerpt
from zxdesk.workbench.audit import phrases
from zxdesk.workbench.audit.findings import Difference
from zxdesk.workbench.audit.records import detail_of


def figure_differences(text: Any, fresh: Summary) -> Iterator[Difference]:
    try:
        stored = Summary.model_validate_json(text)
    except ValueError as error:
        yield Difference("summary", phrases.UNPARSABLE(detail=detail_of(error)))
        return
    # A figure that is absent counts as its default, because that is what lists then show.
    old, new = stored.model_dump(mode="json"), fresh.model_dump(mode="json")
    for field in old | new:
        for name, was, now in _departures(field, old.get(field), new.get(field)):
            message = phrases.OTHER_FIGURE(name=name, stored=_shown(was), recomputed=_shown(now))
            yield Difference("summary", message)


def are_alike(first: object, second: object) -> bool:
    """Sums of floats differ in their last digits between versions of Python."""
    if isinstance(first, list | tuple) and isinstance(second, list | tuple):
        return len(first) == len(second) and all(map(are_alike, first, second))
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=1e-9, abs_tol=1e-9)
    return first == second


def _departures(name: str, old: Any, new: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _departures(f"{name}.{key}", old.get(key), new.get(key))
    elif not are_alike(old, new):
        yield name, old, new


def _shown(value: object) -> str:
    short = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 4))
    return excerpt(json.dumps(short, ensure_ascii=False))
