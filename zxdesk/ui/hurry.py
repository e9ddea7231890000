"""Putting the window before the other threads, for one frame."""

from PySide6.QtCore import QTimer

from zxdesk.core.courtesy import WINDOW


def hurry() -> None:
    """Until the event in hand, and the layout and painting that follow from it, are done."""
    if WINDOW.frame_begins():
        # Not the dispatcher's own signals: GLib's says that it is awake after the work.
        QTimer.singleShot(1, WINDOW.frame_ends)
