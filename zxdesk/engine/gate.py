"""The model's slots, and the switch that pauses or stops a run."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from zxdesk.core.errors import Stopped

T = TypeVar("T")

# Long enough that a quick check of a reply that came just before the cancel is still used.
_LOOK_EVERY_S = 0.4


class Gate:
    """Pausing lets the replies in flight finish, and closes the gate once they have. Closing is final."""

    def __init__(self) -> None:
        self.cancelled = threading.Event()
        """Set when whatever is in flight is to hang up."""
        self._changed = threading.Condition()
        self._free_slots = 0
        self._asking = 0
        self._pausing = False
        self._closed = False

    @property
    def is_open(self) -> bool:
        return not (self._closed or self._pausing)

    @property
    def idle_slots(self) -> int:
        return self._free_slots if self.is_open else 0

    def set_slots(self, slots: int) -> None:
        """While none is taken."""
        with self._changed:
            self._free_slots = slots
            self._changed.notify_all()

    def pause(self) -> None:
        with self._changed:
            self._pausing = True
            self._close_if_drained()

    def unpause(self) -> bool:
        """False when it is too late, because the gate has closed."""
        with self._changed:
            self._pausing = False
            self._changed.notify_all()
            return not self._closed

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def cancel(self) -> None:
        self.close()
        self.cancelled.set()

    def take_slot(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or (self._free_slots > 0 and not self._pausing))
            if self._closed:
                raise Stopped
            self._free_slots -= 1
            self._asking += 1

    def return_slot(self) -> None:
        with self._changed:
            self._free_slots += 1
            self._asking -= 1
            self._close_if_drained()
            self._changed.notify_all()

    def back_off(self, seconds: float) -> None:
        """Wait, keeping one's slot so that a struggling server gets a rest. A pause doesn't wait for this."""
        with self._changed:
            self._asking -= 1
            self._close_if_drained()
            self._changed.wait_for(lambda: self._closed, seconds)
            self._changed.wait_for(lambda: self._closed or not self._pausing)
            self._asking += 1
            if self._closed:
                raise Stopped

    def unless_cancelled(self, work: Callable[[], T]) -> T:
        """Wait for work that can't be interrupted. A cancel leaves it behind, with its result unused."""
        result: Future[T] = Future()

        def carry_out() -> None:
            try:
                result.set_result(work())
            except Exception as error:  # noqa: BLE001 (raised in the thread that waits)
                result.set_exception(error)

        threading.Thread(target=carry_out, name="observe", daemon=True).start()
        while not wait([result], _LOOK_EVERY_S).done:
            if self.cancelled.is_set():
                raise Stopped
        return result.result()

    def _close_if_drained(self) -> None:
        if self._pausing and not self._asking:
            self.cancel()


class Slot:
    """One worker's hold on a slot. Taking it twice, or returning it twice, does nothing."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._held = False

    def take(self) -> None:
        if not self._held:
            self._gate.take_slot()
            self._held = True

    def give_back(self) -> None:
        if self._held:
            self._held = False
            self._gate.return_slot()
