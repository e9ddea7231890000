"""Keeping the computer from sleeping while a model is being asked."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)

# A run that is over by then needn't pay for talking to the desktop.
_AFTER_S = 5.0


@contextmanager
def kept_awake() -> Iterator[None]:
    """Best effort, and on a thread of its own: a desktop that is slow to answer must not hold a run up."""
    over = threading.Event()
    threading.Thread(target=_hold, args=(over,), name="keep-awake", daemon=True).start()
    try:
        yield
    finally:
        over.set()


def _hold(over: threading.Event) -> None:
    if over.wait(_AFTER_S):
        return
    try:
        from wakepy import keep

        with keep.running(on_fail="pass"):
            over.wait()
    except Exception:
        log.warning("the computer could not be kept awake", exc_info=True)
