"""One container, which runs jobs one after another for as long as it stays clean."""

import contextlib
import json
import queue
import threading
import time
from itertools import zip_longest
from typing import Any

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.sandbox.docker import confinement, ownership, phrases, wire
from zxdesk.sandbox.docker.channel import Channel
from zxdesk.sandbox.docker.engine import Engine
from zxdesk.sandbox.job import Ending, Job, JobResult, StepResult
from zxdesk.sandbox.waiting import LOOK_EVERY_S, in_background

# The supervisor keeps the time limits. This much silence beyond one means that the engine hangs.
_PATIENCE_S = 60
_WARM_S = 300


class Lost(EnvironmentFault):
    """The container ended, which another one may not."""


class _Starved(Lost):
    """The supervisor was killed at the container's limit on memory."""


class Container:
    def __init__(self, engine: Engine, image: str) -> None:
        """It starts at once, in the background."""
        self._engine, self._image = engine, image
        self._id = ""
        self._channel: Channel | None = None
        self._dismissed = threading.Event()
        self._messages: queue.SimpleQueue[dict[str, Any] | Exception] = queue.SimpleQueue()
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.gone = in_background(self._live)
        """Done once it has ended and the engine has been told to remove it."""

    def wait_until_ready(self, cancelled: threading.Event) -> None:
        self._next(0, cancelled)

    def run(self, job: Job, cancelled: threading.Event) -> JobResult:
        self._requests.put(wire.request(job))
        steps: list[StepResult] = []
        longest_s = max((step.timeout_s for step in job.steps), default=0)
        while True:
            since = time.monotonic()
            try:
                message = self._next(longest_s, cancelled)
            except _Starved:
                return self._starved(job, steps, time.monotonic() - since)
            if "files" in message:
                files = wire.entries(message["files"])
                return JobResult(tuple(steps), "docker", self._image, files, message["cut"])
            if "waiting" not in message:
                steps.append(wire.step_result(message["step"]))

    def dismiss(self) -> None:
        self._dismissed.set()
        self._requests.put(None)
        if self._channel:
            self._channel.close()

    def _starved(self, job: Job, steps: list[StepResult], seconds: float) -> JobResult:
        """The code held so much memory that the supervisor went down too, and with it the files."""
        starved = StepResult(Ending.OUT_OF_MEMORY, None, b"", b"", seconds)
        results = []
        for step, result in zip_longest(job.steps, steps):
            results.append(result or starved)
            if step.required and not results[-1].succeeded:
                break
        return JobResult(tuple(results), "docker", self._image, files_cut=bool(job.collect))

    def _ran_out_of_memory(self) -> bool:
        with contextlib.suppress(EnvironmentFault), self._engine.api() as api:
            # The engine may hear of it a moment after we do.
            soon = int(ownership.engine_time(api)) + 2
            wanted = {"container": self._id, "event": ["oom", "kill"]}
            events = api.events(since=1, until=soon, filters=wanted, decode=True)
            return {event["Action"] for event in events} == {"oom"}
        return False

    def _next(self, work_s: float, cancelled: threading.Event) -> dict[str, Any]:
        # Counting looks, not reading the clock, leaves out the time that the computer slept.
        for _ in range(int((work_s + _PATIENCE_S) / LOOK_EVERY_S)):
            if cancelled.is_set():
                raise Stopped
            with contextlib.suppress(queue.Empty):
                message = self._messages.get(timeout=LOOK_EVERY_S)
                if isinstance(message, Exception):
                    # It is the last message, and every later wait must meet it too.
                    self._messages.put(message)
                    raise message
                return message
        raise EnvironmentFault(phrases.NOT_ANSWERING())

    def _live(self) -> None:
        try:
            self._converse(self._start())
        except Exception as error:  # noqa: BLE001 - the thread that waits for a message raises it
            self._messages.put(error)
        self.dismiss()
        if self._id:
            self._remove()

    def _start(self) -> Channel:
        with self._engine.api() as api:
            self._id = api.create_container(self._image, **confinement.settings(api))["Id"]
            streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1, "detachKeys": "ctrl-@"}
            self._channel = Channel(api.attach_socket(self._id, streams))
            if self._dismissed.is_set():
                raise Lost(phrases.LOST(detail=""))
            api.start(self._id)
        return self._channel

    def _converse(self, channel: Channel) -> None:
        """One thread writes and reads in turn, since neither TLS nor a named pipe is safe with two."""
        working = False
        # Each transport reports a broken connection with errors of its own.
        with contextlib.suppress(Exception):
            channel.send(wire.supervisor())
            for line in channel.lines():
                self._messages.put(message := json.loads(line))
                working = "step" in message or "waiting" in message
                if "ready" in message:
                    if (request := self._requests.get(timeout=_WARM_S)) is None:
                        break
                    channel.send(request)
                    working = True
        last_words = channel.complaint.decode(errors="replace").strip().rpartition("\n")[2]
        # A supervisor that could still say why it ended was not killed.
        killed = working and not last_words and not self._dismissed.is_set()
        raise (_Starved if killed and self._ran_out_of_memory() else Lost)(phrases.LOST(detail=last_words))

    def _remove(self) -> None:
        from docker.errors import APIError, NotFound

        with contextlib.suppress(EnvironmentFault), self._engine.api() as api, contextlib.suppress(NotFound):
            try:
                api.remove_container(self._id, force=True)
            except APIError:
                # The engine has begun to remove it by itself.
                with contextlib.suppress(APIError):
                    api.wait(self._id, timeout=_PATIENCE_S, condition="removed")
