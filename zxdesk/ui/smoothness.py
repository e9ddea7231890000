"""What keeps the window responsive while other threads work."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from PySide6.QtCore import QTimer

from zxdesk.core.courtesy import WINDOW
from zxdesk.ui.garbage import collecting_on_this_thread
from zxdesk.ui.session import Session

LOADED_LATER = (
    "zxdesk.ui.run.page",
    "zxdesk.ui.run.result",
    "zxdesk.ui.wizard.page",
    "zxdesk.workbench.control",
    "zxdesk.ui.compare.page",
    "zxdesk.ui.leaderboard.page",
    "zxdesk.ui.review.page",
    "zxdesk.ui.questions.page",
    "zxdesk.ui.studio.page",
    "zxdesk.ui.models.page",
    "zxdesk.ui.settings",
    "zxdesk.kinds.text.kind",
    "pyqtgraph",
)
"""Imported on another thread once the window is up. None may make a Qt object as it is imported."""
_LOAD_AFTER_MS = 300
# The window's thread waits this long for Python's lock each time that Qt calls it, many times in a frame.
_SWITCH_S = 0.0005


@contextmanager
def kept_smooth(session: Session) -> Iterator[None]:
    usual_s = sys.getswitchinterval()
    sys.setswitchinterval(_SWITCH_S)
    is_over = threading.Event()
    loader = threading.Thread(target=_load, args=(is_over, session.pages_loaded.emit), name="loader")
    timer = QTimer(singleShot=True, interval=_LOAD_AFTER_MS)
    timer.timeout.connect(loader.start)
    timer.start()
    try:
        with collecting_on_this_thread(lambda: bool(session.bridge.runs)):
            yield
    finally:
        timer.stop()
        is_over.set()
        if loader.is_alive():
            loader.join()
        sys.setswitchinterval(usual_s)


def _load(is_over: threading.Event, on_done: Callable[[], None]) -> None:
    for name in LOADED_LATER:
        if not is_over.is_set():
            WINDOW.give_way()
            import_module(name)
    on_done()
