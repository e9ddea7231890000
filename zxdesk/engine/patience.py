"""How often, and how long, a failed request is tried again."""

import random
import threading
import time

from zxdesk.core.attempt import Trial
from zxdesk.core.errors import RunFault
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.phrases import RATE_LIMITED

# With 30% of requests failing, twelve tries lose fewer than one question in a million.
TRIES = 12
STALLED_TRIES = 5
CROWDED_RETRIES = 3
FIRST_DELAY_S = 0.1
LONGEST_DELAY_S = 2.0
RATE_LIMIT_FACTOR = 2.5
"""Limits are mostly counted by the minute, so they take longer to pass than a hiccup."""
WAIT_FOR_RETURN_S = 25.0
WAIT_FOR_LOADING_S = 900.0
POLL_S = 0.5
GIVE_UPS_BEFORE_PAUSE = 3
OUTAGE_S = 40.0


class Patience:
    """For one request."""

    def __init__(self) -> None:
        self.failures = 0
        self._crowdings = 0
        self._stalls = 0
        self._first_seen: dict[Trouble, float] = {}

    def delay_after(self, failure: RequestFailed) -> float:
        """Seconds until the next try. Raises the failure to give the question up, or RunFault to pause."""
        trouble = failure.trouble
        if trouble in (Trouble.UNREACHABLE, Trouble.LOADING):
            waited_s = time.monotonic() - self._first_seen.setdefault(trouble, time.monotonic())
            if waited_s < (WAIT_FOR_LOADING_S if trouble is Trouble.LOADING else WAIT_FOR_RETURN_S):
                return POLL_S
            raise RunFault(failure.message)
        if trouble is Trouble.RUN:
            raise RunFault(failure.message)
        self._first_seen.clear()
        if trouble is Trouble.ELSEWHERE:
            return 0.0
        if trouble is Trouble.CROWDED and self._crowdings < CROWDED_RETRIES:
            # Other replies have to end first, and those that failed together should not return together.
            self._crowdings += 1
            return LONGEST_DELAY_S * self._crowdings * random.uniform(0.5, 1)
        self.failures += 1
        self._stalls += trouble is Trouble.STALL
        may_pass = trouble in (Trouble.PASSING, Trouble.STALL)
        if not may_pass or self.failures >= TRIES or self._stalls >= STALLED_TRIES:
            raise failure
        backoff_s = min(FIRST_DELAY_S * 2.0 ** (self.failures - 1), LONGEST_DELAY_S) * random.uniform(0.5, 1)
        if failure.message.code == RATE_LIMITED.code:
            backoff_s *= RATE_LIMIT_FACTOR
        return max(backoff_s, failure.retry_after_s or 0)


class Breaker:
    """Tells a server that fails everything from a few questions that fail on a healthy one."""

    def __init__(self) -> None:
        self.successes = 0
        self.failed: set[Trial] = set()
        """The trials of which a request has failed in this sitting."""
        self.has_tripped = False
        self._give_ups = 0
        self._failing_since: float | None = None
        self._lock = threading.Lock()

    @property
    def in_outage(self) -> bool:
        """Whether the server has sent nothing but errors for a long time."""
        since = self._failing_since
        return since is not None and time.monotonic() - since >= OUTAGE_S

    def note_life(self) -> None:
        self._failing_since = None

    def note_failure(self, trial: Trial, failure: RequestFailed) -> None:
        self.failed.add(trial)
        if failure.trouble is Trouble.PASSING:
            self._failing_since = self._failing_since or time.monotonic()
        elif failure.trouble is Trouble.LOADING:
            self.note_life()

    def note_success(self) -> None:
        self.note_life()
        with self._lock:
            self.successes += 1
            self._give_ups = 0

    def trips_on(self, failure: RequestFailed, successes_at_first_try: int) -> bool:
        with self._lock:
            is_the_questions = failure.trouble in (Trouble.QUESTION, Trouble.CROWDED)
            if not is_the_questions and self.successes == successes_at_first_try:
                self._give_ups += 1
            self.has_tripped |= self._give_ups >= GIVE_UPS_BEFORE_PAUSE
            return self._give_ups >= GIVE_UPS_BEFORE_PAUSE
