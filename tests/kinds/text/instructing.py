"""Text questions whose grader is a list of constraints."""

from zxdesk.kinds.text.task import TextTask


def task_with(*constraints, **fields):
    grader = {"type": "instructions", "constraints": constraints, **fields}
    return TextTask.model_validate({"prompt": "Write something.", "grader": grader})


def rule(kind, **fields):
    return {"type": kind, **fields}
