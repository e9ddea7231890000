"""Any text at all gets a verdict."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of, turn_of
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome

TASKS = {
    "number": task_of("math", "77"),
    "set": task_of("math", "{77, 78}"),
    "fields": task_of("math", "x=77, y=78"),
    "choice": task_of("choice", "C", choices={"A": "one", "B": "1.5", "C": "(never"}),
    "exact": task_of("exact", "never said"),
}
PIECES = (
    *(
        "Answer:",
        "答案是",
        "\\boxed{",
        "\\text{",
        "\\frac",
        "\\",
        "**",
        "$",
        "####",
        " or ",
        " not ",
        "if ",
        "Wait, ",
    ),
    *(
        "0",
        "1",
        "12",
        "000",
        "1.5",
        "e9",
        "万",
        "分之",
        "十",
        "点",
        "又",
        "one ",
        "half",
        "km",
        "x",
        "y",
        "A",
        "B",
        "²",
        "½",
    ),
    *" \n\r.,:;=≈<>()[]{}/^-+±%!?|。٣İ",
)
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=16).map("".join)
QUICK = settings(max_examples=150, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("name", TASKS)
@QUICK
@given(text=TEXTS, stop=st.sampled_from([StopReason.COMPLETE, StopReason.TOKEN_LIMIT]))
def test_reading_never_crashes_and_its_span_is_in_the_reply(name, text, stop):
    turn = turn_of(text, stop)
    for check in KIND.grade(TASKS[name], [turn]).checks:
        start, end = check.span or (0, 0)
        assert 0 <= start <= end <= len(turn.reply.final)


@pytest.mark.parametrize("kind", ["math", "choice", "exact"])
@QUICK
@given(gold=TEXTS)
def test_a_gold_is_refused_or_can_be_answered(kind, gold):
    try:
        task = task_of(kind, gold)
    except ValidationError:
        return
    examples = KIND.examples(task)
    assert [grade(task, script[0]).score for script in (*examples.right, *examples.wrong)] == [100, 0]


FLOODS = {
    "prose": "So 3 + 4 = 7, and option A holds. " * 150_000,
    "brackets": "Answer: " + "(" * 10_000 + "1" + ")" * 10_000,
    "boxes": "\\boxed{" * 10_000 + "1" + "}" * 10_000,
    "digits": "Answer: " + "9" * 5_000_000,
    "list": "Answer: " + "1, " * 20_000,
    "lines": "1\n" * 50_000,
    "alternatives": "1 or " * 20_000,
    "spaces": "Answer:" + " " * 200_000 + "1",
    "exponent": "Answer: 1e999999999",
}


@pytest.mark.parametrize("flood", FLOODS)
@pytest.mark.parametrize("name", ["number", "choice", "exact"])
def test_a_flood_fails_with_a_short_reason(name, flood):
    verdict = grade(TASKS[name], FLOODS[flood])
    assert (verdict.outcome, verdict.score) == (Outcome.GRADED, 0)
    assert len(verdict.model_dump_json()) < 1500
