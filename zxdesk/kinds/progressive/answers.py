"""A committed JSON answer, written as the one-line reply that an item's grader reads."""

import re

from zxdesk.core.patterns import deferred
from zxdesk.core.text import well_formed
from zxdesk.kinds.progressive.records import Answer, as_json
from zxdesk.kinds.progressive.task import Item
from zxdesk.kinds.text.graders.exact import ExactGrader
from zxdesk.kinds.text.graders.math import MathGrader
from zxdesk.kinds.text.maths.gold import as_formula, parse_gold
from zxdesk.kinds.text.maths.values import Fields, Group, Value
from zxdesk.kinds.text.reading.reader import Source

# With one backslash, `\frac` and `\times` are valid JSON, but begin with a control character.
_SWALLOWED_BACKSLASH = deferred(r"[\f\b]|\t(?=imes|ext|frac|an|heta)|\r(?=ight|floor|ceil)")
_INTERVAL = deferred(r"\binterval|\brange\b|区间|范围|解集", re.IGNORECASE)


class _WrongShape(Exception):
    """A list or an object where one value is asked for. The grader must not pick from it."""


def source_of(item: Item, answer: Answer) -> Source:
    try:
        line = well_formed(_line(item, answer))
    except _WrongShape:
        line = ""
    return Source(f"ANSWER: {line}" if line.strip() else "", item.question)


def _line(item: Item, answer: Answer) -> str:
    grader = item.grader
    if not isinstance(grader, MathGrader):
        values = answer if isinstance(answer, list) else [answer]
        line_break = " " if isinstance(grader, ExactGrader) else ", "
        return ", ".join(_scalar(value, line_break) for value in values)
    if grader.verifier:
        shape: Value | None = Fields(()) if isinstance(answer, dict) else Group("", ())
    else:
        shape = parse_gold(grader.answer)
    return as_formula(_maths(answer, shape, of_intervals=bool(_INTERVAL.search(item.question))))


def _maths(answer: Answer, shape: Value | None, *, of_intervals: bool) -> str:
    """JSON has only square brackets, so a list takes those of the set or tuple that is asked for."""
    if isinstance(answer, dict) and isinstance(shape, Fields):
        shapes = dict(shape.items)
        return ", ".join(
            f"{_scalar(name)} = {_maths(value, shapes.get(name), of_intervals=of_intervals)}"
            for name, value in answer.items()
        )
    if isinstance(answer, list) and isinstance(shape, Group | Fields):
        inner = shape.items if isinstance(shape, Group) else ()
        first_group = next((each for each in inner if isinstance(each, Group)), None)
        values = ", ".join(_maths(value, first_group, of_intervals=of_intervals) for value in answer)
        marks = shape.marks if isinstance(shape, Group) else ""
        if marks not in ("", "{}", "()") or (marks == "()" and of_intervals):
            marks = "[]"
        return marks[:1] + values + marks[1:] if answer else "∅"
    if isinstance(answer, list) and len(answer) == 1:
        answer = answer[0]
    if isinstance(answer, str):
        answer = _SWALLOWED_BACKSLASH.sub(lambda control: as_json(control[0]).strip('"'), answer)
    return _scalar(answer)


def _scalar(answer: Answer, line_break: str = ", ") -> str:
    """Lines are joined, or a second guess on the next line would pass for a remark."""
    if isinstance(answer, list | dict):
        raise _WrongShape
    text = answer if isinstance(answer, str) else as_json(answer)
    return line_break.join(filter(None, map(str.strip, text.splitlines())))
