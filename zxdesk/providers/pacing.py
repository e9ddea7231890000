"""Reading many streams in batches, as waking for every token of each would keep a processor busy."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from zxdesk.core.courtesy import WINDOW

MOST_READ_AT_ONCE = 8
# Streams rest until the next beat, so that one waking serves them all.
_BEATS_S = (0.05, 0.025, 0.0125)
# A rest can hide a reply's end for so long, and so adds at most this share to its measured time.
_SHARE_OF_ITS_AGE = 0.02
# Waiting for the window holds up every stream, so the thread then works for twice as long.
_LONGEST_WAIT_S = 0.025
_WORK_FOR_A_WAIT = 2


class Pacer:
    """Used on the network's thread only."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock = clock
        self._streams = self._against_the_clock = 0
        self._works_until = 0.0

    @contextmanager
    def stream(self, *, has_time_limit: bool) -> Iterator[Callable[[], float]]:
        """Gives a function to call after each piece, which says how long to rest before the next.

        A token that is read late could miss a time limit, so nothing is put off while one runs.
        """
        first_piece_at: float | None = None

        def rest_s() -> float:
            nonlocal first_piece_at
            first_piece_at = self._clock() if first_piece_at is None else first_piece_at
            if self._streams <= MOST_READ_AT_ONCE or self._against_the_clock:
                return 0
            now = self._give_way()
            beat = next((each for each in _BEATS_S if each <= (now - first_piece_at) * _SHARE_OF_ITS_AGE), 0)
            return beat and beat - now % beat

        self._streams += 1
        self._against_the_clock += has_time_limit
        try:
            yield rest_s
        finally:
            self._streams -= 1
            self._against_the_clock -= has_time_limit

    def _give_way(self) -> float:
        """Returns the time afterwards."""
        now = self._clock()
        if now >= self._works_until and WINDOW.give_way(_LONGEST_WAIT_S):
            began, now = now, self._clock()
            self._works_until = now + _WORK_FOR_A_WAIT * (now - began)
        return now


PACER = Pacer()
