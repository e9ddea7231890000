"""The regex grader."""

import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of, turn_of
from tests.support.commands import zxdesk
from tests.support.questions import write_jsonl
from zxdesk.core.evidence import StopReason
from zxdesk.core.verdict import Outcome


@pytest.mark.parametrize(
    ("pattern", "full_match", "reply", "score"),
    [
        (r"\d{4}-\d\d", False, "It was 2031-04, I think.", 100),
        (r"\d{4}-\d\d", True, "It was 2031-04, I think.", 0),
        (r"\d{4}-\d\d", True, " 2031-04\n", 100),
        (r"\p{Han}+", True, "你好", 100),
        ("yes", False, "<think>yes</think>No.", 0),
        (".*", False, "", 0),
    ],
)
def test_matching(pattern, full_match, reply, score):
    assert grade(task_of("regex", pattern, full_match=full_match), reply).score == score


@pytest.mark.parametrize(("reply", "score"), [("It is 12", 0), ("It is 12, as", 100)])
def test_a_match_that_touches_the_cut_fails(reply, score):
    assert grade(task_of("regex", r"\b12\b"), reply, StopReason.TOKEN_LIMIT).score == score


@pytest.mark.parametrize("pattern", ["(a", "", "(" * 5000, "((a{999}){999}){999}"], ids=lambda p: p[:9])
def test_bad_patterns_are_refused(pattern):
    with pytest.raises(ValidationError):
        task_of("regex", pattern)


def test_an_observation_of_another_pattern_is_not_used():
    turn = turn_of("a")
    turn = turn.but(observation=KIND.observe(task_of("regex", "a"), [turn], None))
    assert KIND.grade(task_of("regex", "b"), [turn]).outcome is Outcome.ENVIRONMENT_ERROR


def test_a_pattern_needs_a_written_reference_or_an_example():
    task = task_of("regex", r"\d+")
    assert KIND.examples(task).right == ()
    assert KIND.examples(task.but(reference="12")).right == (("12",),)
    with_example = task_of("regex", r"\d+", example="12")
    assert KIND.examples(with_example).right == (("12",),)
    assert "neither “12” nor" in grade(with_example, "twelve").reason.text


def test_a_missing_reference_spoils_only_the_reference_baseline(tmp_path):
    file = write_jsonl(tmp_path / "q.jsonl", [{"question": "A number?", "answer": r"\d+", "grader": "regex"}])
    right, wrong = zxdesk("run", "--baseline", "reference", "wrong", "--questions", file, "--json").json
    assert (right["results"][0]["outcome"], wrong["score"]) == ("environment_error", 0)
    (problem,) = zxdesk("bank", "check", file, "--json").json["problems"]
    assert "no reference reply" in problem["message"]
