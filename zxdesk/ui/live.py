"""The one bridge from the engine's threads to the window."""

import time
from collections import Counter, deque
from dataclasses import dataclass, field
from io import StringIO
from itertools import islice

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.messages import Message
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Summary
from zxdesk.engine.events import (
    Asking,
    Event,
    Executing,
    Progress,
    Settled,
    StatusChanged,
    TextArrived,
    Waiting,
)
from zxdesk.providers.tokens import estimate_tokens
from zxdesk.ui.hurry import hurry

_BATCH_MS = 50
_CHANGES_KEPT = 32
SPEED_HISTORY_S = 120
# Few servers put more than one token into a piece this short.
_ONE_TOKEN_CHARACTERS = 12


@dataclass
class Stream:
    content: StringIO = field(default_factory=StringIO)
    reasoning: StringIO = field(default_factory=StringIO)
    is_executing: bool = False


class LiveRun:
    """What the events have told of one sitting of a run. Used on the window's thread only."""

    def __init__(self) -> None:
        self.status = RunStatus.WAITING
        self.reason: Message | None = None
        self.pausing = False
        self.summary: Summary | None = None
        self.waiting: Waiting | None = None
        self.streams: dict[Trial, Stream] = {}
        self.settled: dict[Trial, Attempt | None] = {}
        self.cell_changes = 0
        self._changed_last: deque[Trial] = deque(maxlen=_CHANGES_KEPT)
        self.times_settled: Counter[Trial] = Counter()
        self._first_ask_at: float | None = None
        self._answered = 0
        self._tokens_by_second: Counter[int] = Counter()

    def apply(self, event: Event) -> None:
        match event:
            case TextArrived():
                self._add_text(event)
            case Asking():
                self._first_ask_at = self._first_ask_at or time.monotonic()
                self.streams[event.trial] = Stream()
                self._note_change(event.trial)
                if self.waiting and self.waiting.seconds is None:
                    self.waiting = None
            case Executing():
                self.streams.setdefault(event.trial, Stream()).is_executing = True
                self._note_change(event.trial)
            case Settled():
                self._answered += self.streams.pop(event.trial, None) is not None
                self.settled[event.trial] = event.shown
                self.times_settled[event.trial] += 1
                self._note_change(event.trial)
            case Waiting():
                self.waiting = event
            case Progress():
                self.summary = event.summary
            case StatusChanged():
                self.status, self.reason, self.pausing = event.status, event.reason, event.pausing

    def changed_since(self, cell_changes: int) -> set[Trial] | None:
        """None where they are too many to have been kept."""
        count = self.cell_changes - cell_changes
        return set(islice(reversed(self._changed_last), count)) if count <= _CHANGES_KEPT else None

    def seconds_left(self, unanswered: int) -> float | None:
        if self._first_ask_at is None or self._answered < 2:
            return None
        return (time.monotonic() - self._first_ask_at) / self._answered * unanswered

    def speed_history(self) -> list[int]:
        """Tokens in each whole second so far, over all streams, oldest first."""
        now = int(time.monotonic())
        start = max(now - SPEED_HISTORY_S, int(self._first_ask_at or now))
        for second in [second for second in self._tokens_by_second if second < start]:
            del self._tokens_by_second[second]
        return [self._tokens_by_second[second] for second in range(start, now)]

    def _note_change(self, trial: Trial) -> None:
        self.cell_changes += 1
        self._changed_last.append(trial)

    def _add_text(self, event: TextArrived) -> None:
        if stream := self.streams.get(event.trial):
            stream.content.write(event.content)
            stream.reasoning.write(event.reasoning)
        piece = event.content + event.reasoning
        tokens = 1 if len(piece) <= _ONE_TOKEN_CHARACTERS else estimate_tokens(piece[:1000])
        self._tokens_by_second[int(time.monotonic())] += tokens
        self.waiting = None


class Bridge(QObject):
    """Collects events from any thread, and hands them to the window about twenty times a second."""

    changed = Signal(object)
    """The ids of the runs of which there is news."""
    ended = Signal(str, object)
    """A run's id and its LiveRun, when a sitting is over."""
    _arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.runs: dict[str, LiveRun] = {}
        self.last_reasons: dict[str, Message | None] = {}
        """Why each run last stopped, which a full disk may have kept out of the database."""
        self._events: deque[Event] = deque()
        self._is_scheduled = False
        self._timer = QTimer(self, singleShot=True, interval=_BATCH_MS)
        self._timer.timeout.connect(self._drain)
        self._arrived.connect(self._timer.start, Qt.ConnectionType.QueuedConnection)

    def listen(self, event: Event) -> None:
        self._events.append(event)
        if not self._is_scheduled:
            self._is_scheduled = True
            self._arrived.emit()

    def _drain(self) -> None:
        hurry()
        self._is_scheduled = False
        touched, ended = set(), []
        for _ in range(len(self._events)):
            event = self._events.popleft()
            live = self.runs.get(event.run) or self.runs.setdefault(event.run, LiveRun())
            live.apply(event)
            touched.add(event.run)
            if not live.status.active:
                self.last_reasons[event.run] = live.reason
                ended.append((event.run, self.runs.pop(event.run)))
        for run_id, live in ended:
            self.ended.emit(run_id, live)
        self.changed.emit(touched)
