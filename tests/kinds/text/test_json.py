"""The JSON reader and grader. The cases in document_cases/ are model-written and model-labelled."""

import json
from pathlib import Path

import pytest
from pydantic import ValidationError

from tests.kinds.text.grading import KIND, grade, task_of
from zxdesk.core.evidence import StopReason

CASES = [
    json.loads(line)
    for name in ("replies", "json", "reviewed")
    for line in (Path(__file__).parent / f"document_cases/{name}.jsonl").read_text("utf-8").splitlines()
]
RECORD = '{"name": "Ada", "age": 36, "tags": ["x", "y"], "fax": null}'


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    verdict = grade(task_of("json", json.dumps(case["gold"])), case["reply"])
    assert verdict.score == (100 if case["correct"] else 0), verdict.reason.text


def test_checks_show_the_span_and_each_field():
    reply = 'Sure: {"name": "Ada", "age": 63, "tags": ["x", "y"]} Done.'
    verdict = grade(task_of("json", RECORD), reply)
    assert reply[slice(*verdict.checks[0].span)] == reply[6:-6]
    failed = [(c.name.text, c.expected, c.got) for c in verdict.checks[1:] if not c.passed]
    assert failed == [("Field age", "36", "63"), ("Field fax", "null", "")]
    assert verdict.reason.text == "2 of 5 fields fail, and first: age is 63, but should be 36."


def test_checks_are_bounded_and_keep_the_failure():
    verdict = grade(task_of("json", json.dumps(list(range(500)))), json.dumps([*range(499), 0]))
    assert len(verdict.checks) < 70
    assert [c.name.text for c in verdict.checks[1:] if not c.passed] == ["Field [499]"]


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        (RECORD, 100),
        (RECORD.replace("36", "37"), 32),
        ("", 0),
        ("{}", 0),
        ('{"name": "Bo", "age": 1, "tags": ["q", "r"], "fax": null}', 0),
    ],
)
def test_checkpoints(reply, score):
    assert grade(task_of("json", RECORD, checkpoints=True), reply).score == score


def test_the_prompts_own_example_earns_nothing():
    example = '{"name": "Ada", "age": 0, "tags": [], "fax": null}'
    assert grade(task_of("json", RECORD, f"Reply like {example}", checkpoints=True), example).score == 0


@pytest.mark.parametrize(
    ("gold", "reply", "options", "score"),
    [
        ("[1, 2, 2]", "[2, 1, 2]", {}, 0),
        ("[1, 2, 2]", "[2, 1, 2]", {"unordered": True}, 100),
        ("[1, 2, 2]", "[2, 1, 1]", {"unordered": True}, 0),
        ("[1, 2]", "[2, 1, 3]", {"unordered": True}, 0),
        ("[1, 0]", "[false, true]", {"unordered": True}, 0),
        ('{"a": [1, 2], "b": [1, 2]}', '{"a": [2, 1], "b": [1, 2]}', {"unordered": ["a"]}, 100),
        ('{"a": [1, 2], "b": [1, 2]}', '{"a": [1, 2], "b": [2, 1]}', {"unordered": ["a"]}, 0),
        ('{"a": 1}', '{"a": 1, "b": 2}', {"allow_extra": True}, 100),
        (
            '[{"a": 1}, {"a": 1, "b": 2}]',
            '[{"a": 1, "b": 2}, {"a": 1, "b": 3}]',
            {"allow_extra": True, "unordered": True},
            100,
        ),
    ],
)
def test_options(gold, reply, options, score):
    assert grade(task_of("json", gold, **options), reply).score == score


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (f"```json\n{RECORD}\n```\nThe age comes fr", "already given is right"),
        (f"{RECORD}\n{RECORD}\n{RECORD[:20]}", "already given is right"),
        (RECORD[:-1], "before the model finished"),
        (f"So far I have {RECORD} and next I", "before the model finished"),
        (RECORD.replace("36", "9") + "\nBecause", "age is 9"),
    ],
)
def test_cut_short(reply, words):
    verdict = grade(task_of("json", RECORD), reply, StopReason.TOKEN_LIMIT)
    assert words in verdict.reason.text
    assert verdict.score == (100 if "right" in words else 0)


@pytest.mark.parametrize("gold", [RECORD, "[]", "{}", '"wrong"', "7", "null", '{"a": "</think>"}'])
def test_made_up_examples(gold):
    task = task_of("json", gold, checkpoints=True)
    examples = KIND.examples(task)
    assert (grade(task, examples.right[0][0]).score, grade(task, examples.wrong[0][0]).score) == (100, 0)


@pytest.mark.parametrize(
    ("gold", "options"),
    [("{a: 1}", {}), ('{"a": 1, "a": 2}', {}), ("NaN", {}), (RECORD, {"unordered": ["tag"]})],
)
def test_bad_questions_are_refused(gold, options):
    with pytest.raises(ValidationError):
        task_of("json", gold, **options)
