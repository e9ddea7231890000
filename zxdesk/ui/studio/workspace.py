"""The project that is open, kept up with its folder."""

import threading
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from zxdesk.core.errors import BadInput
from zxdesk.core.messages import Message
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.web.project import Project
from zxdesk.web.reading import read_project
from zxdesk.workbench.studio.editors import open_in_editor
from zxdesk.workbench.studio.shelf import Entry, Stamp, stamp_of

LOOK_EVERY_MS = 1000


class Workspace(QObject):
    changed = Signal()

    def __init__(self, session: Session, entry: Entry, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.folder, self.is_read_only = session, entry.folder, entry.is_bundled
        self.project: Project | None = None
        """As it was last readable, so that a file saved halfway doesn't empty the page."""
        self.problem: Message | None = None
        self._stamp: Stamp | None = None
        self._afterwards: list[Callable[[], object]] = []
        self._reading = LatestJob(session.jobs, self)
        self._timer = QTimer(self, interval=LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    def watch(self, wanted: bool) -> None:
        (self._timer.start if wanted else self._timer.stop)()
        if wanted:
            self._look()

    def reload(self, then: Callable[[], object] = lambda: None) -> None:
        """After a change of our own, which a coarse file clock might not show."""
        self._afterwards.append(then)
        self._read(unless=None)

    def open_file(self, name: str) -> None:
        editor = self.session.preferences.editor
        self.session.jobs.run(self, partial(open_in_editor, self.folder / name, editor))

    def _look(self) -> None:
        if not self._reading.busy:
            self._read(unless=self._stamp)

    def _read(self, unless: Stamp | None) -> None:
        def read(cancelled: threading.Event) -> tuple[Stamp, Project | Message | None]:
            # The stamp first, so that a change during the reading is seen the next time.
            stamp = stamp_of(folder)
            try:
                return stamp, None if stamp == unless else read_project(folder)
            except BadInput as error:
                return stamp, error.message

        folder = self.folder
        self._reading.run(read, self._take)

    def _take(self, found: tuple[Stamp, Project | Message | None]) -> None:
        self._stamp, read = found
        if read and read != (self.problem or self.project):
            self.project, self.problem = (self.project, read) if isinstance(read, Message) else (read, None)
            self.changed.emit()
        waiting, self._afterwards = self._afterwards, []
        for then in waiting:
            then()
