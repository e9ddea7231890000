"""Small parts, and replies put through observe and grade as the engine does."""

import json

from tests.kinds.text.grading import turn_of
from zxdesk.core.evidence import StopReason
from zxdesk.kinds.progressive.kind import ProgressiveKind
from zxdesk.kinds.progressive.task import ProgressiveTask

KIND = ProgressiveKind()


def item(name, answer, kind="math", points=1, question="What is it?", **grader):
    grader = {"type": kind, "answer": answer, **grader}
    return {"name": name, "question": question, "points": points, "grader": grader}


def part(*items, prompt="Work these out.", **fields):
    return ProgressiveTask.model_validate({"prompt": prompt, "items": items, **fields})


def record(name, answer, **extra):
    return json.dumps({"item": name, "answer": answer, **extra}, ensure_ascii=False)


def grade(task, content, stop_reason=StopReason.COMPLETE, reasoning=""):
    turn = turn_of(content, stop_reason, reasoning)
    return KIND.grade(task, [turn.but(observation=KIND.observe(task, [turn], None))])
