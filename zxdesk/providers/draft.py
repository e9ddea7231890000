"""A reply while it arrives, and the limits that are kept on it from our side."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from io import StringIO

from zxdesk.core.evidence import Reply, StopReason, Timings, Usage
from zxdesk.core.text import well_formed
from zxdesk.core.thinking import split_thinking
from zxdesk.providers import phrases
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.tokens import fewest_tokens

LARGEST_REPLY_MB = 8
"""In millions of characters: 128 times what the default budget yields."""
_LONGEST_TICK_S = 2.0
_WAIT_FOR_USAGE_S = 3.0
_WAIT_FOR_CLOSE_S = 0.1
_SUSPICIOUS_SILENCE_S = 30.0


class Enough(Exception):
    """Stop reading: the reply is over, or has spent a budget."""


@dataclass(frozen=True)
class Limits:
    stall_s: float
    time_left_s: float | None = None
    thinking_tokens: int | None = None


class AwakeClock:
    """Seconds since it was made, less any time asleep. Read it often: a long gap is taken for sleep."""

    def __init__(self) -> None:
        self._read_at = time.monotonic()
        self._elapsed = 0.0

    def now(self) -> float:
        previous, self._read_at = self._read_at, time.monotonic()
        self._elapsed += min(self._read_at - previous, _LONGEST_TICK_S)
        return self._elapsed


class Draft:
    """Filled by a dialect, on the event loop's thread."""

    def __init__(
        self, limits: Limits, cancelled: threading.Event, on_text: Callable[[str, str], None]
    ) -> None:
        self.finish_reason: str | None = None
        self.spent_budget: StopReason | None = None
        """Set when we ended the reply ourselves."""
        self.done = False
        """The stream's own end mark has come."""
        self.model: str | None = None
        self.prompt_tokens: int | None = None
        self.completion_tokens: int | None = None
        self.declined = False
        self._limits = limits
        self._cancelled = cancelled
        self._on_text = on_text
        self._content, self._reasoning = StringIO(), StringIO()
        self._pieces = 0
        self._started_at = time.time()
        self._clock = AwakeClock()
        self._first_token_s: float | None = None
        self._last_token_s = 0.0
        self._answering = False

    @property
    def has_text(self) -> bool:
        return self._pieces > 0

    @property
    def ended(self) -> bool:
        return bool(self.finish_reason or self.done or self.spent_budget)

    def add(self, *, content: str = "", reasoning: str = "") -> None:
        if not (content or reasoning):
            return
        now = self._clock.now()
        self._check_time(now)
        self._content.write(content)
        self._reasoning.write(reasoning)
        self._pieces += 1
        self._last_token_s = now
        if self._first_token_s is None:
            self._first_token_s = now
        if self._content.tell() + self._reasoning.tell() > LARGEST_REPLY_MB * 1_000_000:
            raise RequestFailed(Trouble.QUESTION, phrases.ENDLESS(megabytes=LARGEST_REPLY_MB))
        self._on_text(well_formed(content), well_formed(reasoning))
        self._check_thinking()

    def watch(self) -> None:
        """Called several times a second, also while the server is silent."""
        now = self._clock.now()
        silence = now - self._last_token_s
        if self.ended:
            # The reply is whole. Only its usage, or the end of the connection, is still to come.
            if self._cancelled.is_set() or silence > (_WAIT_FOR_CLOSE_S if self.done else _WAIT_FOR_USAGE_S):
                raise Enough
        elif self._cancelled.is_set():
            raise RequestFailed(Trouble.ABANDONED, phrases.ABANDONED())
        elif silence > self._limits.stall_s:
            raise RequestFailed(Trouble.STALL, phrases.STALLED(seconds=round(silence)))
        else:
            self._check_time(now)

    def reply(self, stop_reason: StopReason, clean: Callable[[str], str]) -> Reply:
        return Reply(
            content=clean(self._content.getvalue()),
            reasoning=clean(self._reasoning.getvalue()),
            stop_reason=stop_reason,
            model=clean(self.model[:300]) if self.model else None,
            usage=Usage(prompt_tokens=self.prompt_tokens, completion_tokens=self.completion_tokens),
            timings=Timings(
                started_at=self._started_at,
                # A reply that came in one piece shows neither when it began nor how fast it was written.
                first_token_s=self._first_token_s if self._pieces > 1 else None,
                total_s=self._last_token_s or self._clock.now(),
            ),
        )

    def _check_time(self, now: float) -> None:
        limit = self._limits.time_left_s
        if limit is None or self._first_token_s is None or now - self._first_token_s <= limit:
            return
        silence = now - self._last_token_s
        if silence > _SUSPICIOUS_SILENCE_S:
            raise RequestFailed(Trouble.STALL, phrases.STALLED(seconds=round(silence)))
        self.spent_budget = StopReason.TIME_LIMIT
        raise Enough

    def _check_thinking(self) -> None:
        cap = self._limits.thinking_tokens
        if cap is None or self._answering or self._content.tell() + self._reasoning.tell() <= cap:
            return
        # Each piece is at least one token. Servers that send several at once are counted now and then.
        if self._pieces <= cap and self._pieces % 32:
            return
        thinking, final = split_thinking(self._content.getvalue(), self._reasoning.getvalue())
        self._answering = bool(final)
        if thinking and not final and max(self._pieces, fewest_tokens(thinking)) > cap:
            self.spent_budget = StopReason.THINKING_LIMIT
            raise Enough
