"""Each constraint on its own, and the counting that they share."""

import time
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.kinds.text.constraint_cases import CASES, IFEVAL
from tests.kinds.text.grading import grade
from tests.kinds.text.instructing import task_with
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome
from zxdesk.kinds.text.constraints.any_constraint import AnyConstraint
from zxdesk.kinds.text.constraints.passage import COUNTERS, normalised
from zxdesk.kinds.text.task import TextTask

EVERYTHING = task_with(*(constraint for constraint, _, _ in CASES))


def as_in_a_pack(value):
    return [as_in_a_pack(item) for item in value] if isinstance(value, list) else str(value)


@pytest.mark.parametrize(("constraint", "right", "wrong"), CASES, ids=[case[0]["type"] for case in CASES])
def test_a_constraint_passes_and_fails(constraint, right, wrong):
    task = task_with({name: as_in_a_pack(value) for name, value in constraint.items()})
    assert task == task_with(constraint) == TextTask.model_validate_json(task.model_dump_json())
    scores = {reply: grade(task, reply).score for reply in right + wrong}
    assert scores == dict.fromkeys(right, 100) | dict.fromkeys(wrong, 0)


def test_the_cases_cover_every_type_and_all_of_ifeval():
    classes = get_args(get_args(AnyConstraint)[0])
    types = {name for each in classes for name in get_args(each.model_fields["type"].annotation)}
    assert types == {case[0]["type"] for case in CASES}
    assert len({case[0]["type"] for case in IFEVAL}) == 25


@pytest.mark.parametrize(
    ("unit", "text", "count"),
    [
        ("sentences", "Mr. J. Smith paid $3.50 at 9 a.m. on the dot, e.g. in cash. See example.org.", 2),
        ("sentences", "We shut at 5 p.m. Come early. Use gate B. It is near.", 4),
        ("sentences", '"Why?" she asked. "Go!" He went... and came back.', 3),
        ("sentences", "A line that was\nwrapped. Another,\nAnd its end.", 2),
        ("sentences", "Steps\n1. open it\n2. shut it.", 3),
        ("sentences", "他说：“走吧。”真的吗？！好……就这样；不改了。", 3),
        ("sentences", "圆周率约为3.14。对!好.", 3),
        ("words", "1. A well-known fact — it's 3.5%—really.", 6),
        ("words", "用 Python3 写，好吗？", 5),
        ("paragraphs", "a\n\n\n\n---\n\nb\n\u00a0\t\nc", 3),
        ("bullets", "• a\n  - b\n2) c\n一、丁\n3.5 is not\n* * *", 4),
        ("characters", "e\u0301\u200b 好", 2),
    ],
)
def test_counts_are_those_of_a_reader(unit, text, count):
    assert COUNTERS[unit](normalised(text)) == count


PIECES = st.sampled_from([*'*-[]<>"“.。！?,\n\r \u3000\u200b1aZİ好あ{', "***", "```", "Dr.", "\n\n", "1. "])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(PIECES | st.text(max_size=3), max_size=30).map("".join), st.booleans())
def test_any_reply_gets_a_verdict(reply, cut):
    verdict = grade(EVERYTHING, reply, StopReason.TOKEN_LIMIT if cut else StopReason.COMPLETE)
    assert verdict.outcome is Outcome.GRADED
    assert 0 <= verdict.score <= 40
    assert "constraints." not in verdict.reason.text


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(PIECES | st.text(max_size=3), min_size=1, max_size=6).map("".join).filter(normalised))
def test_any_term_finds_itself(term):
    (constraint,) = task_with({"type": "equals", "terms": term}).grader.constraints
    assert constraint.test(normalised(term)).passed


@pytest.mark.parametrize("unit", ["[", "<", "*", ".", "!", "- ", " ", "\n", "a. ", "好。", "A-", "1,"])
def test_no_constraint_slows_down_on_a_long_run(unit):
    started = time.process_time()
    assert grade(EVERYTHING, f"x{unit * (60_000 // len(unit))}x").outcome is Outcome.GRADED
    assert time.process_time() - started < 5
