"""Telling standard error how runs and downloads are getting on."""

import sys
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from zxdesk.cli.output import tell, width
from zxdesk.cli.signals import stop_signal
from zxdesk.core.i18n import _
from zxdesk.core.summary import Mark
from zxdesk.core.text import excerpt
from zxdesk.engine.events import Event, Progress, Waiting
from zxdesk.reports import labels, web

T = TypeVar("T")


class StatusLine:
    """Rewritten in place on a terminal; in a log, repeated now and then."""

    def __init__(self) -> None:
        self._in_place = sys.stderr.isatty()
        self._due_at = time.monotonic() + self._interval_s
        self._length = 0
        self._lock = threading.Lock()

    @property
    def _interval_s(self) -> float:
        return 0.2 if self._in_place else 5.0

    def update(self, text: str) -> None:
        if time.monotonic() >= self._due_at:
            self._due_at = time.monotonic() + self._interval_s
            self._write(text, keep=not self._in_place)

    def say(self, text: str) -> None:
        self._write(text, keep=True)

    def clear(self) -> None:
        if self._length:
            self._write("", keep=False)

    def _write(self, text: str, keep: bool) -> None:
        with self._lock:
            erase = f"\r{' ' * self._length}\r" if self._length else ""
            tell(text, start=erase, end="\n" if keep else "")
            self._length = 0 if keep else width(text)


def with_progress(work: Callable[[Callable[[float, str], None], threading.Event], T]) -> T:
    line = StatusLine()
    try:
        with stop_signal() as cancelled:
            return work(lambda share, text: line.update(f"{share:4.0%}  {excerpt(text, 70)}"), cancelled)
    finally:
        line.clear()


class RunProgress:
    def __init__(self) -> None:
        self.line = StatusLine()
        self._told: set[tuple[str, str]] = set()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Progress):
            summary = event.summary
            done = summary.trials - summary.marks[Mark.PENDING]
            text = _("{run}: {done:,} of {total:,}, score {score}")
            projects = web.only_web(summary)
            score = web.in_brief(projects.total) if projects else labels.score(summary.total.score)
            self.line.update(text.format(run=event.run, done=done, total=summary.trials, score=score))
        elif isinstance(event, Waiting):
            is_long = (event.seconds or 0) >= 5
            if is_long or (event.run, event.cause.code) not in self._told:
                self._told.add((event.run, event.cause.code))
                self.line.say(f"{event.run}: {labels.wait(event.cause, event.seconds)}")
