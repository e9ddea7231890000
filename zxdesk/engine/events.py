"""What a running run tells its listener. Events come from worker threads, and are immutable."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.messages import Message
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Summary


@dataclass(frozen=True, slots=True)
class StatusChanged:
    run: str
    status: RunStatus
    reason: Message | None = None
    pausing: bool = False
    """Nothing new is asked, and the replies in flight are being waited for."""


@dataclass(frozen=True, slots=True)
class Asking:
    """A request goes out. Any text that came earlier for this trial is superseded."""

    run: str
    trial: Trial


@dataclass(frozen=True, slots=True)
class TextArrived:
    run: str
    trial: Trial
    content: str
    reasoning: str


@dataclass(frozen=True, slots=True)
class Executing:
    """The reply is in, and a sandbox has it. A web project's tests can take minutes."""

    run: str
    trial: Trial


@dataclass(frozen=True, slots=True)
class Waiting:
    """Something holds the run up. With `seconds`, the next try is that far off."""

    run: str
    cause: Message
    seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Settled:
    """A trial is no longer being worked on, and this attempt now stands for it."""

    run: str
    trial: Trial
    shown: Attempt | None


@dataclass(frozen=True, slots=True)
class Progress:
    run: str
    summary: Summary


Event: TypeAlias = StatusChanged | Asking | TextArrived | Executing | Waiting | Settled | Progress
Listener: TypeAlias = Callable[[Event], None]
"""Must return at once: it may be called on the thread that reads every stream."""
