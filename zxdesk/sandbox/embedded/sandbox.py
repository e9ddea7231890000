"""The embedded sandbox's side of the protocol."""

import threading
import time
from pathlib import Path

from zxdesk.core.errors import EnvironmentFault, Stopped
from zxdesk.core.messages import Message
from zxdesk.core.paths import cache_folder
from zxdesk.sandbox.embedded import phrases
from zxdesk.sandbox.embedded.deno import find_deno
from zxdesk.sandbox.embedded.parts import OnProgress, Parts, pins, shipped_parts
from zxdesk.sandbox.embedded.step import RUNNERS, run_step
from zxdesk.sandbox.embedded.workspace import Workspace
from zxdesk.sandbox.job import Job, JobResult, Need, Runtime, Step

# Offline, each waiting job would otherwise sit through a failed download of its own.
_FAILURE_STANDS_S = 10
_LOOK_EVERY_S = 0.1


class EmbeddedSandbox:
    def __init__(self, home: Path | None = None) -> None:
        """`home` holds the parts. Without it they are an installer's, or in the cache folder."""
        self._home = home
        self._checked: Path | None = None
        self._failure: tuple[float, Message] | None = None
        self._checking = threading.Lock()
        self._closings = 0

    def is_ready(self) -> bool:
        """Whether a job could start without a download."""
        return self._missing_deno() is None and self._parts().are_there()

    def set_up(self, on_progress: OnProgress, cancelled: threading.Event) -> None:
        """Download, check or repair the parts. A job does this by itself when it has to."""
        parts = self._parts()
        try:
            parts.set_up(find_deno(), on_progress, cancelled)
        except EnvironmentFault as fault:
            self._failure = (time.monotonic(), fault.message)
            raise
        self._checked, self._failure = parts.folder, None

    def versions(self) -> dict[str, str]:
        """Deno is left out if there is none."""
        deno = {} if self._missing_deno() else {"deno": find_deno().version}
        return deno | {package: pin["version"] for package, pin in pins().items()}

    def obstacle(self, need: Need) -> Message | None:
        if not need.portable or need.runtime not in (Runtime.PYTHON, Runtime.NODE):
            return phrases.NOT_PORTABLE()
        if self._failure and time.monotonic() - self._failure[0] < _FAILURE_STANDS_S:
            return self._failure[1]
        return self._missing_deno()

    def run(self, job: Job, cancelled: threading.Event) -> JobResult:
        closings = self._closings
        if obstacle := self.obstacle(job.need):
            raise EnvironmentFault(obstacle)
        if not all(map(_is_portable, job.steps)):
            raise EnvironmentFault(phrases.NOT_PORTABLE())

        def is_cancelled() -> bool:
            return cancelled.is_set() or self._closings != closings

        deno, folder = find_deno(), self._checked_folder(job.need, cancelled)
        workspace, results = Workspace(job.files), []
        for step in job.steps:
            if is_cancelled():
                raise Stopped
            try:
                results.append(run_step(deno, folder, step, workspace, is_cancelled))
            except EnvironmentFault as fault:
                if fault.message.code == phrases.FAILED.code:
                    # The parts may have been damaged since they were checked.
                    self._checked = None
                raise
            if step.required and not results[-1].succeeded:
                break
        files, cut = workspace.collect(job.collect)
        image = ", ".join(f"{name} {version}" for name, version in self.versions().items())
        return JobResult(tuple(results), "embedded", image, files, cut)

    def close(self) -> None:
        """Stops the jobs that are running. Nothing is held between jobs."""
        self._closings += 1

    def _parts(self) -> Parts:
        return Parts(self._home) if self._home else shipped_parts() or Parts(cache_folder() / "embedded")

    def _checked_folder(self, need: Need, cancelled: threading.Event) -> Path:
        while not self._checking.acquire(timeout=_LOOK_EVERY_S):
            if cancelled.is_set():
                raise Stopped
        try:
            parts = self._parts()
            if self._checked != parts.folder or not parts.are_there():
                if obstacle := self.obstacle(need):
                    raise EnvironmentFault(obstacle)
                self.set_up(lambda _share, _line: None, cancelled)
            return parts.folder
        finally:
            self._checking.release()

    @staticmethod
    def _missing_deno() -> Message | None:
        try:
            find_deno()
        except EnvironmentFault as fault:
            return fault.message
        return None


def _is_portable(step: Step) -> bool:
    return len(step.argv) > 1 and step.argv[0] in RUNNERS and not step.argv[1].startswith("-")
