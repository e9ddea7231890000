"""Awkward replies, with the verdict that a model gave each as its label."""

import json
from pathlib import Path

import pytest

from tests.support.code_questions import graded
from zxdesk.kinds.code.imported import python_task

LINES = (Path(__file__).parent / "cases" / "replies.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["id"])
def test_a_reply_is_graded_as_labelled(case, in_each):
    verdict = graded(python_task("Write it.", case["gold"]), case["reply"], in_each)
    assert verdict.score == (100 if case["correct"] else 0), case["why"]
