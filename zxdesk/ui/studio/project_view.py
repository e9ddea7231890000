"""One open project: its heading and its tabs."""

from collections.abc import Callable

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices, QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.settings import Selection
from zxdesk.ui.session import Session
from zxdesk.ui.studio.calibration_tab import CalibrationTab
from zxdesk.ui.studio.check_tab import CheckTab
from zxdesk.ui.studio.files_tab import FilesTab
from zxdesk.ui.studio.tasks_tab import TasksTab
from zxdesk.ui.studio.tests_tab import TestsTab
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, ElidedLabel, button, column, frame, row
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tabs import Tabs
from zxdesk.ui.wizard.prefill import Prefill
from zxdesk.workbench.studio import wording
from zxdesk.workbench.studio.shelf import Entry


class ProjectView(QWidget):
    list_wanted = Signal()
    copy_wanted = Signal(str)

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__()
        self._session = session
        workspace = self.workspace = Workspace(session, entry, self)
        self.tasks, self.files = TasksTab(workspace), FilesTab(workspace)
        self.tests, self.check = TestsTab(workspace), CheckTab(workspace)
        self.calibration = CalibrationTab(workspace, self._run_models)
        pages = {_("Tasks"): self.tasks, _("Files"): self.files, _("Tests"): self.tests}
        pages |= {_("Check"): self.check, _("Calibration"): self.calibration}
        self._tabs, self._stack, self._banner = Tabs(_("Parts")), QStackedWidget(), Banner()
        self._tabs.offer(pages)
        self._tabs.currentChanged.connect(self._stack.setCurrentIndex)
        for page in pages.values():
            self._stack.addWidget(page)
        self._stack.setEnabled(False)
        title, self._facts = ElidedLabel("title"), ElidedLabel("quiet")
        title.setText(entry.folder.name)
        if entry.is_bundled:
            place = button(_("Make a copy…"), lambda: self.copy_wanted.emit(entry.folder.name))
        else:
            place = button(
                _("Show folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(entry.folder))
            )
        self._run = button(_("Run models…"), self._run_models)
        heading = column(title, self._facts, gap=0)
        top = row(heading, button(_("All projects"), self._leave), place, self._run, grow=heading)
        tabs = column(self._tabs, frame("rule"), gap=0)
        self.setLayout(column(column(top, tabs, gap=4), self._banner, self._stack, gap=GAP, grow=self._stack))
        FirstFocus(self, lambda: self._tabs)
        self.tasks.test_wanted.connect(self._test_up_to)
        self.check.task_wanted.connect(self._show_task)
        workspace.changed.connect(self._show_state)

    def showEvent(self, event: QShowEvent) -> None:
        self.workspace.watch(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.workspace.watch(False)

    def _show_state(self) -> None:
        workspace, project = self.workspace, self.workspace.project
        place = _("bundled, read-only") if workspace.is_read_only else str(workspace.folder)
        self._facts.setText(wording.project_facts(project, place) if project else place)
        self._banner.say(str(workspace.problem or ""), "error")
        self._stack.setEnabled(project is not None)
        self._run.setEnabled(workspace.problem is None)

    def _turn_to(self, page: QWidget) -> None:
        self._tabs.setCurrentIndex(self._stack.indexOf(page))
        page.setFocus()

    def _test_up_to(self, number: int) -> None:
        self._turn_to(self.tests)
        self.tests.run_up_to(number)

    def _show_task(self, task_id: str) -> None:
        self._turn_to(self.tasks)
        self.tasks.select(task_id)

    def _leave(self) -> None:
        self._save(self.list_wanted.emit)

    def _run_models(self) -> None:
        prefill = Prefill(selection=Selection(files=(str(self.workspace.folder),)))
        self._save(lambda: self._session.wizard_wanted.emit(prefill))

    def _save(self, then: Callable[[], object]) -> None:
        self.tasks.editor.save(lambda: self.calibration.failure.editor.save(then))
