"""The records `{"item": …, "answer": …}` by which a model commits its answers."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from zxdesk.core.text import well_formed
from zxdesk.kinds.progressive.scanning import Span, record_spans

LONGEST_ANSWER = 4000
"""Characters of JSON. Answers are sent again with every later part, so one must not fill the context."""
_DEEPEST_ANSWER = 8
PLACEHOLDERS = {"en": "<answer>", "zh": "<答案>"}
_NOT_ANSWERS = frozenset({*PLACEHOLDERS.values(), "...", "…"})


class Numeral(str):
    """A JSON number as it was written, so that it never passes through a float."""


Answer: TypeAlias = "str | bool | list[Answer] | dict[str, Answer] | None"


@dataclass(frozen=True)
class Commitment:
    answer: Answer
    span: Span
    """Of the whole record."""


def committed(text: str, names: Sequence[str]) -> dict[str, Commitment]:
    """The last complete, valid record of each named item, in the order of the names."""
    wanted = {name.casefold(): name for name in names}
    found: dict[str, Commitment] = {}
    for start, end in reversed(record_spans(text)):
        try:
            record = _DECODER.decode(text[start:end])
        except (ValueError, RecursionError):
            continue
        item, answer = record["item"], record["answer"]
        name = wanted.get(item.strip().casefold()) if isinstance(item, str) else None
        if name is not None and name not in found and is_answer(answer):
            found[name] = Commitment(answer, (start, end))
            if len(found) == len(wanted):
                break
    return {name: found[name] for name in names if name in found}


def is_answer(answer: Answer) -> bool:
    if isinstance(answer, str) and answer.strip() in _NOT_ANSWERS:
        return False
    return _is_within(answer, _DEEPEST_ANSWER) and len(as_json(answer)) <= LONGEST_ANSWER


def as_records(answers: Iterable[tuple[str, Answer]]) -> str:
    """One record a line, with nothing in it but the item and its answer."""
    return "\n".join(as_json({"item": item, "answer": answer}) for item, answer in answers)


def as_json(answer: Answer) -> str:
    if isinstance(answer, Numeral):
        return str(answer)
    if isinstance(answer, list):
        return f"[{', '.join(map(as_json, answer))}]"
    if isinstance(answer, dict):
        return "{" + ", ".join(f"{as_json(key)}: {as_json(value)}" for key, value in answer.items()) + "}"
    # An escape can spell half a surrogate pair, which could be neither stored nor sent.
    return well_formed(json.dumps(answer, ensure_ascii=False))


def _is_within(answer: Answer, depth: int) -> bool:
    if not isinstance(answer, list | dict):
        return True
    inner = answer.values() if isinstance(answer, dict) else answer
    return depth > 0 and len(inner) <= LONGEST_ANSWER and all(_is_within(each, depth - 1) for each in inner)


def _without_repeats(pairs: list[tuple[str, Answer]]) -> dict[str, Answer]:
    """Two `answer` keys are a hedge, which a parser would quietly settle for the model."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("repeated key")
    return fields


# NaN and Infinity, which this decoder would take, never get past the scan.
_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_float=Numeral, parse_int=Numeral)
