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


class Pacer:
    """Used on the network's thread only."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._streams = 0

    @contextmanager
    def stream(self) -> Iterator[Callable[[], float]]:
        """Gives a function to call after each piece, which says how long to rest before the next."""
        first_piece_at: float | None = None

        def rest_s() -> float:
            nonlocal first_piece_at
            now = self._clock()
            first_piece_at = now if first_piece_at is None else first_piece_at
            if self._streams <= MOST_READ_AT_ONCE:
                return 0
            WINDOW.give_way()
            beat = next((each for each in _BEATS_S if each <= (now - first_piece_at) * _SHARE_OF_ITS_AGE), 0)
            return beat and beat - now % beat

        self._streams += 1
        try:
            yield rest_s
        finally:
            self._streams -= 1


PACER = Pacer()
