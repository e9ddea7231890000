"""A reply while it arrives, and the limits that are kept on it from our side."""

import threading
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from io import StringIO

from zxdesk.core.evidence import Reply, StopReason, Timings, Usage
from zxdesk.core.text import well_formed
from zxdesk.core.thinking import split_thinking
from zxdesk.providers import phrases
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.tokens import estimate_tokens, fewest_tokens
from zxdesk.providers.tools.passback import Passback
from zxdesk.providers.tools.pieces import CallPieces, Fragment

LARGEST_REPLY_MB = 8
"""In millions of characters: 128 times what the default budget yields."""
LARGEST_STREAM_MB = 16
STREAM_BYTES_PER_TOKEN = 2000
"""Allowed on top, for each token asked for. A token's event takes about 250."""
_SPARE_PIECES = 256
_LONGEST_TICK_S = 2.0
_WAIT_FOR_USAGE_S = 3.0
_WAIT_FOR_CLOSE_S = 0.1
_SUSPICIOUS_SILENCE_S = 12.0
_WAIT_FOR_A_BREAK_S = 2.0
"""Past the time limit, so that a server which has just died shows it and isn't taken for a slow model."""


class Enough(Exception):
    """Stop reading: the reply is over, or has spent a budget."""


@dataclass(frozen=True)
class Limits:
    tokens: int
    stall_s: float
    time_left_s: float | None
    thinking_tokens: int | None
    concurrency: int
    cap: int
    """The tokens that the request asks for, which can be fewer than the budget in `tokens`."""


@dataclass
class Traffic:
    """What one server has sent to all requests, which shows that a silent one is only in its queue."""

    pieces: int = 0
    replies: int = 0


class AwakeClock:
    """Seconds since it was made, less any time asleep. Read it often: a long gap is taken for sleep."""

    def __init__(self) -> None:
        # Not `monotonic`, which moves in steps of 16 ms on Windows.
        self._read_at = time.perf_counter()
        self._elapsed = 0.0

    def now(self) -> float:
        previous, self._read_at = self._read_at, time.perf_counter()
        self._elapsed += min(self._read_at - previous, _LONGEST_TICK_S)
        return self._elapsed


class Draft:
    """Filled by a dialect, on the event loop's thread."""

    def __init__(
        self,
        limits: Limits,
        traffic: Traffic,
        cancelled: threading.Event,
        on_text: Callable[[str, str], None],
        tools: Collection[str] = (),
    ) -> None:
        self.calls = CallPieces(tools)
        self.passback = Passback()
        self.finish_reason: str | None = None
        self.spent_budget: StopReason | None = None
        """Set when we ended the reply ourselves."""
        self.done = False
        """The stream's own end mark has come."""
        self.looks_unstreamed = False
        self.model: str | None = None
        self.prompt_tokens: int | None = None
        self.completion_tokens: int | None = None
        self.declined = False
        self._limits = limits
        self._traffic = traffic
        self._traffic_seen = replace(traffic)
        self._cancelled = cancelled
        self._on_text = on_text
        self._content, self._reasoning = StringIO(), StringIO()
        self._pieces = 0
        self._bytes = 0
        self._started_at = time.time()
        self._clock = AwakeClock()
        self._first_token_s: float | None = None
        self._last_token_s = 0.0
        self._last_progress_s = 0.0
        self._went_on_after_finish = False
        self._answering = False
        self._count_thinking_at = 0
        self._count_all_at = 0

    @property
    def has_text(self) -> bool:
        return self._pieces > 0

    @property
    def has_time_limit(self) -> bool:
        return self._limits.time_left_s is not None

    @property
    def ended(self) -> bool:
        # Some gateways put a finish reason on every chunk. Only their end mark says anything.
        finished = self.finish_reason and not self._went_on_after_finish
        return bool(finished or self.done or self.spent_budget)

    @property
    def usage(self) -> Usage:
        """Some servers write 0 for a count that they don't keep."""
        completion = self.completion_tokens or (None if self.has_text else self.completion_tokens)
        return Usage(prompt_tokens=self.prompt_tokens or None, completion_tokens=completion)

    @property
    def most_tokens(self) -> int:
        """More than the text can have taken."""
        written = self._reasoning.getvalue() + self._content.getvalue() + self.calls.text
        return max(self._pieces, 2 * estimate_tokens(written))

    @property
    def least_tokens(self) -> int:
        """Fewer than the text can have taken. Some servers send the thinking in both fields."""
        content, reasoning = self._content.getvalue() + self.calls.text, self._reasoning.getvalue()
        return fewest_tokens(content if reasoning.strip() in content else f"{reasoning} {content}")

    def count_bytes(self, size: int) -> None:
        """Comments and empty events can be endless too."""
        self._bytes += size
        most = LARGEST_STREAM_MB * 1_000_000 + STREAM_BYTES_PER_TOKEN * self._limits.tokens
        if self._bytes > most:
            raise RequestFailed(Trouble.QUESTION, phrases.ENDLESS(megabytes=most // 1_000_000))

    def add(self, *, content: str = "", reasoning: str = "", call: Fragment | None = None) -> None:
        if not (content or reasoning or (call and call != Fragment(index=call.index))):
            return
        now = self._clock.now()
        self._went_on_after_finish |= self.finish_reason is not None
        # Only a token shows that the model used the time up, and not a server that has hung.
        if self._is_overdue(now):
            self.spent_budget = StopReason.TIME_LIMIT
            raise Enough
        self._content.write(content)
        self._reasoning.write(reasoning)
        if call:
            self.calls.add(call)
            content, self._answering = (f"\n{call.name} " if call.name else "") + call.arguments, True
        self._pieces += 1
        self._traffic.pieces += 1
        self._last_token_s = self._last_progress_s = now
        if self._first_token_s is None:
            self._first_token_s = now
            self._traffic.replies += 1
        size = self._content.tell() + self._reasoning.tell() + self.calls.size
        if size > LARGEST_REPLY_MB * 1_000_000:
            raise RequestFailed(Trouble.QUESTION, phrases.ENDLESS(megabytes=LARGEST_REPLY_MB))
        self._on_text(well_formed(content), well_formed(reasoning))
        self._check_thinking(size)
        self._check_cap(size)

    def finish(self, reason: str) -> None:
        """Gateways append a "stop" of their own, which must not hide the real reason."""
        if reason and self.finish_reason is None:
            self._last_progress_s = self._clock.now()
        if reason and self.finish_reason in (None, "stop"):
            self.finish_reason = reason

    def watch(self) -> None:
        """Called several times a second, also while the server is silent."""
        now = self._clock.now()
        if self._queue_has_moved():
            self._last_progress_s = now
        silence = now - self._last_progress_s
        if self.ended:
            # The reply is whole. Only its usage, or the end of the connection, is still to come.
            if self._cancelled.is_set() or silence > (_WAIT_FOR_CLOSE_S if self.done else _WAIT_FOR_USAGE_S):
                raise Enough
        elif self._cancelled.is_set():
            raise RequestFailed(Trouble.ABANDONED, phrases.ABANDONED())
        elif silence > self._limits.stall_s or (silence > _SUSPICIOUS_SILENCE_S and self._is_overdue(now)):
            raise RequestFailed(Trouble.STALL, phrases.STALLED(seconds=round(silence)))
        elif self._is_overdue(now - _WAIT_FOR_A_BREAK_S):
            self.spent_budget = StopReason.TIME_LIMIT
            raise Enough

    def reply(self, stop_reason: StopReason, clean: Callable[[str], str]) -> Reply:
        return Reply(
            content=clean(self._content.getvalue()),
            reasoning=clean(self._reasoning.getvalue()),
            stop_reason=stop_reason,
            model=clean(self.model)[:300] if self.model else None,
            usage=self.usage,
            timings=Timings(
                started_at=self._started_at,
                # A reply that came in one piece shows neither when it began nor how fast it was written.
                first_token_s=self._first_token_s if self._pieces > 1 else None,
                total_s=self._last_token_s or self._clock.now(),
            ),
        )

    def discard(self) -> None:
        """A failure's traceback keeps the draft alive until the next garbage collection."""
        self._content.close()
        self._reasoning.close()

    def _queue_has_moved(self) -> bool:
        """A request that has been passed by more than can be ahead of it is not in the queue."""
        seen, traffic = self._traffic_seen, self._traffic
        moved, seen.pieces = traffic.pieces > seen.pieces, traffic.pieces
        may_be_queued = traffic.replies - seen.replies < self._limits.concurrency
        return moved and may_be_queued and not (self.has_text or self.ended)

    def _is_overdue(self, now: float) -> bool:
        limit = self._limits.time_left_s
        return limit is not None and self._first_token_s is not None and now - self._first_token_s > limit

    def _check_cap(self, size: int) -> None:
        """The pieces alone prove nothing, as some gateways stream letter by letter."""
        cap = self._limits.cap
        if self._pieces > 2 * cap + _SPARE_PIECES and size >= self._count_all_at:
            self._count_all_at = size + size // 32
            if self.least_tokens > cap:
                raise RequestFailed(Trouble.REJECTED, phrases.CAP_IGNORED(tokens=cap))

    def _check_thinking(self, size: int) -> None:
        cap = self._limits.thinking_tokens
        if cap is None or self._answering or size <= cap:
            return
        # Counting reads the whole text, so it is done now and then, and when the pieces reach the cap.
        if size < self._count_thinking_at and self._pieces != cap + 1:
            return
        self._count_thinking_at = size + size // 32
        thinking, final = split_thinking(self._content.getvalue(), self._reasoning.getvalue())
        self._answering = bool(final)
        # A piece is at least one token, except from gateways that stream letter by letter.
        pieces = self._pieces if self._pieces <= 2 * estimate_tokens(thinking) else 0
        if not final and max(pieces, fewest_tokens(thinking)) > cap:
            self.spent_budget = StopReason.THINKING_LIMIT
            raise Enough
