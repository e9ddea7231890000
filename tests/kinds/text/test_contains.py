"""The contains grader. The cases in document_cases/ are model-written and model-labelled."""

import json
from pathlib import Path

import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of
from zxdesk.core.evidence import StopReason

LINES = (Path(__file__).parent / "document_cases/contains.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["id"])
def test_case(case):
    verdict = grade(task_of("contains", case["gold"]), case["reply"])
    assert verdict.score == (100 if case["correct"] else 0), verdict.reason.text


@pytest.mark.parametrize(
    ("reply", "options", "reason"),
    [
        ("Mumbai (or Bombay).", {"also": ["Bombay"]}, "as expected"),
        ("Mumbai, in India.", {"all_of": ["India"]}, "as expected"),
        ("Mumbai.", {"all_of": ["India"]}, "does not contain “India”"),
        ("Mumbai, not Delhi.", {"none_of": ["Delhi"]}, "contains “Delhi”, which it must not"),
        ("Mumbai, Pune, Indoor.", {"all_of": ["Pune", "Indoor"]}, "as expected"),
        ("mumbai", {"case_sensitive": True}, "does not contain “Mumbai”"),
    ],
)
def test_options(reply, options, reason):
    verdict = grade(task_of("contains", "Mumbai", **options), reply)
    assert reason in verdict.reason.text
    assert verdict.score == (100 if reason == "as expected" else 0)


def test_the_span_is_in_the_original_reply():
    reply = "## Result\n\nIt is **Mumbai**."
    assert reply[slice(*grade(task_of("contains", "mumbai"), reply).checks[0].span)] == "Mumbai"


def test_an_echo_of_the_prompt_fails():
    prompt = "Mumbai is a port. Name the port."
    assert grade(task_of("contains", "Mumbai", prompt), prompt).score == 0


@pytest.mark.parametrize(("reply", "score"), [("It is 12", 0), ("It is 12. That is beca", 100)])
def test_cut_short(reply, score):
    assert grade(task_of("contains", "12"), reply, StopReason.TOKEN_LIMIT).score == score


@pytest.mark.parametrize(
    "answer", ["to be or not to be", "-3", "O(n log n)", "Why?", "50%", "pass", "→", "3/4"]
)
def test_made_up_examples(answer):
    task = task_of("contains", answer)
    examples = KIND.examples(task)
    assert (grade(task, examples.right[0][0]).score, grade(task, examples.wrong[0][0]).score) == (100, 0)


@pytest.mark.parametrize("options", [{"also": [" "]}, {"none_of": ["York"]}])
def test_bad_questions_are_refused(options):
    with pytest.raises(ValidationError):
        task_of("contains", "New York", **options)


@pytest.mark.parametrize(
    ("later", "score"), [("It is not Lisbon.", 0), ("If it were not Lisbon, I'd say so.", 100)]
)
def test_a_later_denial_takes_a_mention_back(later, score):
    assert grade(task_of("contains", "Lisbon"), f"Lisbon comes to mind. {later}").score == score
