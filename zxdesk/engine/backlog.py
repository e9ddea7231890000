"""The chains that a run has still to work on."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from zxdesk.core.attempt import Trial

Chain: TypeAlias = tuple[Trial, ...]


class Backlog:
    """It closes for good once it is empty and nobody is working. No two workers ever hold one chain."""

    def __init__(self, chains: Iterable[Chain]) -> None:
        self._changed = threading.Condition()
        self._waiting = deque(chains)
        self._in_hand: set[Chain] = set()
        self._again: set[Chain] = set()
        self._holds = 0
        self._closed = False

    def __len__(self) -> int:
        return 0 if self._closed else len(self._waiting)

    def waiting(self) -> list[Chain]:
        with self._changed:
            return list(self._waiting)

    def keep_only(self, is_wanted: Callable[[Chain], bool]) -> None:
        with self._changed:
            self._waiting = deque(filter(is_wanted, self._waiting))

    def wait_for_work(self) -> bool:
        with self._changed:
            self._changed.wait_for(
                lambda: self._closed or self._waiting or not (self._in_hand or self._holds)
            )
            if not self._waiting:
                self.close()
            return not self._closed

    def take(self) -> Chain | None:
        with self._changed:
            while self._waiting and not self._closed:
                chain = self._waiting.popleft()
                if chain not in self._in_hand:
                    self._in_hand.add(chain)
                    return chain
                self._again.add(chain)
            return None

    def finish(self, chain: Chain) -> None:
        with self._changed:
            self._in_hand.remove(chain)
            if chain in self._again:
                self._again.remove(chain)
                self._waiting.appendleft(chain)
            self._changed.notify_all()

    @contextmanager
    def held_open(self) -> Iterator[bool]:
        """Keep it from closing by itself while work is added. Yields whether it is still open."""
        with self._changed:
            self._holds += 1
            is_open = not self._closed
        try:
            yield is_open
        finally:
            with self._changed:
                self._holds -= 1
                self._changed.notify_all()

    def put_first(self, chains: Iterable[Chain]) -> None:
        with self._changed:
            self._waiting.extendleft(reversed(list(chains)))
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
