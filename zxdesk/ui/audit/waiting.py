"""Work on a file that can't be cancelled halfway."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import shiboken6
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import message_dialog

T = TypeVar("T")


def wait_for(
    session: Session,
    parent: QWidget,
    heading: str,
    path: Path,
    work: Callable[[], T],
    on_done: Callable[[T], object],
    on_failed: Callable[[Message], object] | None = None,
) -> None:
    waiting = message_dialog(parent, heading, str(path), dismiss=_("Hide"))
    waiting.open()

    def stop_waiting() -> None:
        if shiboken6.isValid(waiting):
            waiting.accept()

    def done(result: T) -> None:
        stop_waiting()
        on_done(result)

    def failed(message: Message) -> None:
        stop_waiting()
        (on_failed or session.jobs.failed.emit)(message)

    session.jobs.run(parent, work, done, failed, must_finish=True)
