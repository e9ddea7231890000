"""The Embedded sandbox's side of the protocol."""

import threading

from zxdesk.core.messages import Message
from zxdesk.sandbox.job import Job, JobResult, Need


class EmbeddedSandbox:
    def obstacle(self, need: Need) -> Message | None:
        raise NotImplementedError

    def run(self, job: Job, cancelled: threading.Event) -> JobResult:
        raise NotImplementedError

    def close(self) -> None:
        pass
