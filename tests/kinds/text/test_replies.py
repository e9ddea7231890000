"""Awkward replies, each with the verdict of a fair reader. The cases are model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from tests.kinds.text.grading import KIND, grade, task_of, turn_of
from tests.support.public_data import public_file

TASK_FIELDS = ("prompt", "choices", "also", "case_sensitive")
CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
]


def task_for(case):
    return task_of(case["kind"], case["gold"], **{name: case[name] for name in TASK_FIELDS if name in case})


@pytest.mark.parametrize("case", CASES)
def test_the_verdict_is_a_fair_readers(case):
    verdict = grade(task_for(case), case["reply"])
    assert verdict.score == (100 if case["correct"] else 0), f"{case['reply']!r}: {verdict.reason}"


def test_gsm8k_solutions_get_their_published_labels():
    path = public_file("gsm8k", "example_model_solutions.jsonl")
    agreements = []
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        task = task_of("math", row.pop("ground_truth").rpartition("A:")[2].strip(), row.pop("question"))
        for model in row.values():
            verdict = KIND.grade(task, [turn_of(model["solution"])])
            verdict = verdict if verdict.score is not None else grade(task, model["solution"])
            agreements.append(verdict.content_correct == model["is_correct"])
    assert len(agreements) == 5276
    assert all(agreements)
