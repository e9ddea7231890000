"""What every sandbox does, and the narrower view of them that a kind of question gets."""

import threading
from typing import Protocol

from zxdesk.core.messages import Message
from zxdesk.sandbox.job import Job, JobResult, Need


class Sandbox(Protocol):
    """Making one is free, and touches nothing. Its methods may be called from several threads at once."""

    def obstacle(self, need: Need) -> Message | None:
        """Why it can't run such a job now, with the remedy."""

    def run(self, job: Job, cancelled: threading.Event) -> JobResult:
        """Whatever the job's code does is a result. Only the sandbox's own failure is an EnvironmentFault.

        Raises Stopped within a second of a cancel.
        """

    def close(self) -> None: ...


class Executor(Protocol):
    def run(self, job: Job, *, remember: bool = False) -> JobResult:
        """With `remember`, an equal job isn't run twice. That is for references, never for a model's code."""
