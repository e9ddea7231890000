"""A tab that runs something in the browser and then shows what came of it."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.studio.work_bar import WorkBar
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, ElidedLabel, button, column, row, set_tone
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import EmptyState, ScrollingBanner
from zxdesk.web.project import Project


class OutcomeTab(QWidget):
    def __init__(
        self, workspace: Workspace, action: str, purpose: str, method: str, *options: QWidget
    ) -> None:
        super().__init__()
        self.workspace = workspace
        self.tested: Project | None = None
        """The project as the outcome in view found it."""
        self.bar, self._banner, self._headline = (
            WorkBar(workspace.session.jobs),
            ScrollingBanner(),
            ElidedLabel("heading"),
        )
        self._start = button(action, self.start, "primary")
        self._stack = QStackedWidget()
        self._stack.addWidget(EmptyState(purpose, method))
        top = row(*options, self._start, 4, self._headline, self.bar, grow=self._headline)
        top.setStretchFactor(self.bar, 1)
        self.setLayout(column(top, self._banner, self._stack, gap=GAP, grow=self._stack))
        FirstFocus(self, lambda: self._start)
        self.bar.busy_changed.connect(self._on_busy)
        self.bar.failed.connect(self._on_failure)
        workspace.changed.connect(self._note_age)

    def start(self) -> None:
        raise NotImplementedError

    def hold(self, outcome: QWidget) -> None:
        self._stack.addWidget(outcome)

    def conclude(self, project: Project, headline: str, is_good: bool) -> None:
        self.tested = project
        self._headline.setText(f"{'✓' if is_good else '✕'}  {headline}")
        set_tone(self._headline, "pass" if is_good else "fail")
        self._stack.setCurrentIndex(1)
        self.workspace.reload(self._note_age)

    def _on_busy(self, busy: bool) -> None:
        self._start.setEnabled(not busy)
        self._headline.setVisible(not busy)
        self._banner.say("")
        if busy:
            # An earlier outcome must not pass for this run's, should it be stopped.
            self.tested = None
            self._headline.setText("")
            self._stack.setCurrentIndex(0)

    def _on_failure(self, message: object) -> None:
        self._banner.say(str(message), "error")

    def _note_age(self) -> None:
        if self.tested:
            is_old = self.tested != self.workspace.project
            self._banner.say(_("The project has changed since this ran.") if is_old else "", "warning")
