"""The Docker sandbox's side of the protocol, and its warm containers."""

import concurrent.futures
import contextlib
import threading
from collections import defaultdict
from collections.abc import Iterator

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.messages import Message
from zxdesk.sandbox.docker import ownership
from zxdesk.sandbox.docker.container import Container, Lost
from zxdesk.sandbox.docker.engine import Engine
from zxdesk.sandbox.docker.images import Images
from zxdesk.sandbox.job import Job, JobResult, Need, Runtime
from zxdesk.sandbox.waiting import LOOK_EVERY_S, unless_cancelled

_KILLED_OR_TERMINATED = (137, 143)
_CLOSING_S = 5


class DockerSandbox:
    def __init__(self, address: str | None = None) -> None:
        self.engine = Engine(address)
        self.images = Images(self.engine, self._release)
        self._containers: list[Container] = []
        self._warm: defaultdict[Runtime, list[Container]] = defaultdict(list)
        self._swept = False
        self._running = 0
        self._lock = threading.Condition()

    def obstacle(self, need: Need) -> Message | None:
        try:
            self.images.require(need.runtime)
        except EnvironmentFault as fault:
            return fault.message
        return None

    def run(self, job: Job, cancelled: threading.Event) -> JobResult:
        with self._turn(cancelled):
            # A machine that shuts down may signal the job before the supervisor. So we believe an ending
            # by such a signal, like the loss of a container, only when it happens again in a new one.
            with contextlib.suppress(Lost):
                result = self._run(job, self._take(job.need.runtime, cancelled), cancelled)
                if not _was_signalled(result):
                    return result
            return self._run(job, self._start(job.need.runtime, cancelled), cancelled)

    def close(self) -> None:
        """Ends every container. Using the sandbox again starts new ones."""
        with self._lock:
            containers, self._containers = self._containers, []
            self._warm.clear()
        _end(containers)
        self.engine.close()

    def _release(self, runtime: Runtime) -> None:
        with self._lock:
            containers = self._warm.pop(runtime, [])
        _end(containers)

    @contextlib.contextmanager
    def _turn(self, cancelled: threading.Event) -> Iterator[None]:
        with self._lock:
            while self._running >= self.engine.capacity:
                self._lock.wait(LOOK_EVERY_S)
                if cancelled.is_set():
                    raise Stopped
            self._running += 1
        try:
            yield
        finally:
            with self._lock:
                self._running -= 1
                self._lock.notify()

    def _run(self, job: Job, container: Container, cancelled: threading.Event) -> JobResult:
        try:
            result = container.run(job, cancelled)
        except BaseException:
            container.dismiss()
            raise
        if _was_signalled(result):
            container.dismiss()
        else:
            with self._lock:
                self._warm[job.need.runtime].append(container)
        return result

    def _take(self, runtime: Runtime, cancelled: threading.Event) -> Container:
        """A container that has served a job says that it is ready only if it could clear all traces."""
        while container := self._pop(runtime):
            with contextlib.suppress(Lost):
                return _ready(container, cancelled)
        return self._start(runtime, cancelled)

    def _pop(self, runtime: Runtime) -> Container | None:
        with self._lock:
            warm = self._warm[runtime] = [one for one in self._warm[runtime] if not one.gone.done()]
            return warm.pop() if warm else None

    def _start(self, runtime: Runtime, cancelled: threading.Event) -> Container:
        container = Container(self.engine, unless_cancelled(lambda: self._prepare(runtime), cancelled))
        with self._lock:
            self._containers = [*(one for one in self._containers if not one.gone.done()), container]
        return _ready(container, cancelled)

    def _prepare(self, runtime: Runtime) -> str:
        if not self._swept:
            with self.engine.api() as api:
                ownership.sweep(api)
            self._swept = True
        return self.images.require(runtime).id


def _ready(container: Container, cancelled: threading.Event) -> Container:
    try:
        container.wait_until_ready(cancelled)
    except BaseException:
        container.dismiss()
        raise
    return container


def _was_signalled(result: JobResult) -> bool:
    return any(step.exit_code in _KILLED_OR_TERMINATED for step in result.steps)


def _end(containers: list[Container]) -> None:
    for container in containers:
        container.dismiss()
    concurrent.futures.wait([container.gone for container in containers], _CLOSING_S)
