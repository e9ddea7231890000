"""Putting a reply to a code question through a real sandbox."""

import threading

from zxdesk.core.evidence import Ask, Exchange, Reply, Turn
from zxdesk.kinds.code.kind import CodeKind

KIND = CodeKind()


class OneSandbox:
    """An executor that keeps every job, for a test to look into."""

    def __init__(self, sandbox):
        self.sandbox, self.jobs, self._remembered = sandbox, [], {}

    def run(self, job, *, remember=False):
        self.jobs.append(job)
        key = (job.need, tuple(job.files.items()), job.steps)
        if remember and key in self._remembered:
            return self._remembered[key]
        result = self.sandbox.run(job, threading.Event())
        if remember:
            self._remembered[key] = result
        return result


def task_of(fields):
    """As a paper stores it and gives it back."""
    return KIND.schema.model_validate_json(KIND.schema.model_validate(fields).model_dump_json())


def turn_of(task, reply, executor):
    reply = Reply(content=reply) if isinstance(reply, str) else reply
    turn = Turn(exchange=Exchange(ask=Ask(messages=()), reply=reply))
    return Turn.model_validate_json(
        turn.but(observation=KIND.observe(task, [turn], executor)).model_dump_json()
    )


def graded(fields, reply, executor):
    task = task_of(fields)
    return KIND.grade(task, [turn_of(task, reply, executor)])


def block(code, language="python"):
    return f"```{language}\n{code.strip(chr(10))}\n```"
