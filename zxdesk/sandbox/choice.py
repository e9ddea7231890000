"""Which sandbox runs a job."""

import os
import threading
from collections import OrderedDict
from typing import TYPE_CHECKING

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.lazy import lazy
from zxdesk.core.messages import Message
from zxdesk.core.settings import SandboxChoice
from zxdesk.sandbox.job import Job, JobResult, Need
from zxdesk.sandbox.sandbox import Executor, Sandbox
from zxdesk.sandbox.waiting import LOOK_EVERY_S, unless_cancelled

if TYPE_CHECKING:
    from zxdesk.sandbox.docker.sandbox import DockerSandbox
    from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox

_REMEMBERED_JOBS = 64


class Sandboxes:
    """One for a process, so that its runs share the warm containers and the processors."""

    def __init__(self) -> None:
        # More jobs than processors would slow each other into their time limits.
        self.processors = threading.BoundedSemaphore(os.cpu_count() or 1)

    @lazy
    def docker(self) -> "DockerSandbox":
        from zxdesk.sandbox.docker.sandbox import DockerSandbox

        return DockerSandbox()

    @lazy
    def embedded(self) -> "EmbeddedSandbox":
        from zxdesk.sandbox.embedded.sandbox import EmbeddedSandbox

        return EmbeddedSandbox()

    def pick(self, need: Need, choice: SandboxChoice) -> Sandbox | Message:
        """The sandbox for this need, or why there is none."""
        if choice == "embedded":
            return self.embedded.obstacle(need) or self.embedded
        obstacle = self.docker.obstacle(need)
        if obstacle and choice == "auto" and need.portable:
            return self.embedded.obstacle(need) or self.embedded
        return obstacle or self.docker

    def executor(
        self,
        choice: SandboxChoice = "auto",
        cancelled: threading.Event | None = None,
        *,
        unsandboxed: bool = False,
    ) -> Executor:
        """`unsandboxed` is the user's consent to a web project's code running on this computer."""
        return SandboxExecutor(self, choice, cancelled or threading.Event(), unsandboxed)

    def close(self) -> None:
        for name in ("docker", "embedded"):
            if sandbox := vars(self).get(name):
                sandbox.close()


class SandboxExecutor:
    """Keeps to the sandbox that it first picked, so that an answer and its control meet the same one."""

    def __init__(
        self, sandboxes: Sandboxes, choice: SandboxChoice, cancelled: threading.Event, unsandboxed: bool
    ) -> None:
        self.unsandboxed = unsandboxed
        self.sandboxes, self.choice, self.cancelled = sandboxes, choice, cancelled
        self._picked: dict[Need, Sandbox] = {}
        self._remembered: OrderedDict[tuple[object, ...], JobResult] = OrderedDict()
        self._lock = threading.Lock()

    def run(self, job: Job, *, remember: bool = False) -> JobResult:
        if not remember:
            return self._run(job)
        key = (job.need, tuple(job.files.items()), job.steps, job.collect)
        with self._lock:
            known = self._remembered.get(key)
        result = known or self._run(job)
        # A time-out may be the machine's passing load.
        if all(step.exit_code is not None for step in result.steps):
            with self._lock:
                self._remembered[key] = result
                self._remembered.move_to_end(key)
                if len(self._remembered) > _REMEMBERED_JOBS:
                    self._remembered.popitem(last=False)
        return result

    def _run(self, job: Job) -> JobResult:
        sandbox = self._picked.get(job.need) or unless_cancelled(
            lambda: self.sandboxes.pick(job.need, self.choice), self.cancelled
        )
        if isinstance(sandbox, Message):
            raise EnvironmentFault(sandbox)
        sandbox = self._picked.setdefault(job.need, sandbox)
        while not self.sandboxes.processors.acquire(timeout=LOOK_EVERY_S):
            if self.cancelled.is_set():
                raise Stopped
        try:
            return sandbox.run(job, self.cancelled)
        finally:
            self.sandboxes.processors.release()
