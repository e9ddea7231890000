"""Downloads."""

import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QPushButton, QWidget

from zxdesk.core.i18n import _
from zxdesk.engine.preflight import Finding
from zxdesk.providers.gguf import phrases as gguf_phrases
from zxdesk.providers.gguf.fetch import OnProgress, fetch_llama_cpp
from zxdesk.reports import labels
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import button
from zxdesk.ui.widgets.progress import work_with_progress

T = TypeVar("T")


def download(
    session: Session,
    parent: QWidget,
    title: str,
    work: Callable[[OnProgress, threading.Event], T],
    on_done: Callable[[T], object],
) -> None:
    def in_bytes(on_progress: Callable[[float, str], None], cancelled: threading.Event) -> T:
        def tell(done: int, total: int) -> None:
            if total:
                amount = f"{labels.size(done)} / {labels.size(total)}"
                on_progress(done / total, _("Finishing…") if done == total else amount)

        return work(tell, cancelled)

    work_with_progress(session.jobs, parent, title, in_bytes, on_done)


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
