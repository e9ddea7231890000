"""Downloads, with progress and a way out."""

import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QPushButton, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.engine.preflight import Finding
from zxdesk.providers.gguf import phrases as gguf_phrases
from zxdesk.providers.gguf.fetch import OnProgress, fetch_llama_cpp
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import button, column, label
from zxdesk.ui.widgets.dialogs import Dialog

T = TypeVar("T")

_STEPS = 1000


def download(
    session: Session,
    parent: QWidget,
    title: str,
    work: Callable[[OnProgress, threading.Event], T],
    on_done: Callable[[T], object],
) -> None:
    dialog, bar, amount = Dialog(parent, title), QProgressBar(), label(_("Starting…"), "quiet")
    bar.setRange(0, _STEPS)
    bar.setTextVisible(False)
    bar.setAccessibleName(title)
    progress = [(0, 0)]

    def note_progress(done: int, total: int) -> None:
        progress[0] = (done, total)

    def show_progress() -> None:
        done, total = progress[0]
        if total:
            bar.setValue(done * _STEPS // total)
            amount.setText(
                _("Finishing…") if done == total else f"{labels.size(done)} / {labels.size(total)}"
            )

    def finish(result: T) -> None:
        dialog.accept()
        on_done(result)

    def fail(message: Message) -> None:
        dialog.reject()
        session.jobs.failed.emit(message)

    job, timer, cancel = (
        LatestJob(session.jobs, dialog),
        QTimer(dialog, interval=100),
        button(_("Cancel"), dialog.reject),
    )
    timer.timeout.connect(show_progress)
    timer.start()
    dialog.rejected.connect(lambda: job.cancel())  # noqa: PLW0108 (the lambda keeps the job alive)
    dialog.fill(column(label(title, "heading", wrap=True), bar, amount), cancel, default=cancel)
    dialog.open()
    job.run(lambda cancelled: work(note_progress, cancelled), finish, fail)


def fetch_llama(session: Session, parent: QWidget, on_done: Callable[[], object]) -> None:
    def use_it(path: object) -> None:
        session.prefer(llama_server=None)
        on_done()

    download(session, parent, _("Fetching llama.cpp from conda-forge"), fetch_llama_cpp, use_it)


def fetch_button(
    session: Session, parent: QWidget, finding: Finding, on_done: Callable[[], object]
) -> QPushButton | None:
    """For a finding that fetching llama.cpp would settle."""
    if finding.message.code not in (gguf_phrases.NO_LLAMA_CPP.code, gguf_phrases.BAD_PROGRAM.code):
        return None
    return button(_("Fetch llama.cpp"), lambda: fetch_llama(session, parent, on_done))
