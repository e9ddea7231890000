"""Puts a reply through the text kind's observe and grade, as the engine does."""

from zxdesk.core.evidence import Ask, Exchange, Reply, StopReason, Turn
from zxdesk.kinds.text.kind import TextKind
from zxdesk.kinds.text.task import TextTask

KIND = TextKind()


def task_of(kind, answer, prompt="Solve the problem.", answer_line=False, **fields):
    grader = {"type": kind, "answer": answer, **fields}
    return TextTask.model_validate({"prompt": prompt, "grader": grader, "answer_line": answer_line})


def turn_of(content, stop_reason=StopReason.COMPLETE, reasoning=""):
    reply = Reply(content=content, reasoning=reasoning, stop_reason=stop_reason)
    return Turn(exchange=Exchange(ask=Ask(messages=()), reply=reply))


def grade(task, content, stop_reason=StopReason.COMPLETE, reasoning=""):
    turn = turn_of(content, stop_reason, reasoning)
    return KIND.grade(task, [turn.but(observation=KIND.observe(task, [turn], None))])
