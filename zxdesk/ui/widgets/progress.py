"""Long work, with progress and a way out."""

import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.ui.jobs import Jobs, LatestJob
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, label
from zxdesk.ui.widgets.dialogs import Dialog

T = TypeVar("T")

_STEPS = 1000


def work_with_progress(
    jobs: Jobs,
    parent: QWidget,
    title: str,
    work: Callable[[Callable[[float, str], None], threading.Event], T],
    on_done: Callable[[T], object] = lambda result: None,
) -> Dialog:
    """From any thread, `work` tells the share that is done and what is happening."""
    dialog, bar, status = Dialog(parent, title), QProgressBar(), ElidedLabel("quiet")
    bar.setRange(0, _STEPS)
    bar.setTextVisible(False)
    bar.setAccessibleName(title)
    latest = [(0.0, _("Starting…"))]

    def note_progress(share: float, text: str) -> None:
        latest[0] = (share, text)

    def show_progress() -> None:
        share, text = latest[0]
        bar.setValue(round(share * _STEPS))
        status.setText(text)

    def finish(result: T) -> None:
        dialog.accept()
        on_done(result)

    def fail(message: Message) -> None:
        dialog.reject()
        jobs.failed.emit(message)

    job, timer = LatestJob(jobs, dialog), QTimer(dialog, interval=100)
    cancel = button(_("Cancel"), dialog.reject)
    show_progress()
    timer.timeout.connect(show_progress)
    timer.start()
    dialog.rejected.connect(lambda: job.cancel())  # noqa: PLW0108 (the lambda keeps the job alive)
    dialog.fill(column(label(title, "heading", wrap=True), bar, status), cancel, default=cancel)
    dialog.open()
    job.run(lambda cancelled: work(note_progress, cancelled), finish, fail)
    return dialog
