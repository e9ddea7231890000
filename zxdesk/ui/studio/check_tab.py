"""Checking the project by every rule."""

import threading

from PySide6.QtCore import Signal

from zxdesk.core.i18n import _
from zxdesk.ui.studio.outcome_tab import OutcomeTab
from zxdesk.ui.studio.parts import split
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import STRETCH, Card, button, column, label, row, scrolled
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.web.project import Project
from zxdesk.web.reading import read_project
from zxdesk.workbench.studio import wording
from zxdesk.workbench.studio.checking import check_project
from zxdesk.workbench.studio.report import CheckReport, Remark
from zxdesk.workbench.studio.testing import OnProgress


class CheckTab(OutcomeTab):
    task_wanted = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(
            workspace,
            _("Check the project"),
            _("Are the tests fair?"),
            _(
                "The reference must pass three times over, and each task must fail on the starting code.\n"
                "No test may pass without an assertion, or look for a name that the model was never told."
            ),
        )
        self.table = Table[Remark](
            _("Findings"),
            [
                Column("", wording.remark_sign, 28, self._colour),
                Column(_("Task"), lambda remark: remark.task or "", 72),
                Column(_("Finding"), lambda remark: " ".join(remark.message.text.split())),
            ],
        )
        self.table.chosen.connect(self._show_remark)
        self._text = label(wrap=True, selectable=True)
        self._remedy = label(role="quiet", wrap=True, selectable=True)
        self._open, self._edit = (
            button(_("Open in editor"), self._open_file),
            button(_("Go to the task"), self._go),
        )
        details = scrolled(column(self._text, self._remedy, 4, row(self._open, self._edit, STRETCH), STRETCH))
        self.hold(split((Card(column(self.table)), 66), (Card(column(details)), 34)))

    def start(self) -> None:
        def work(on_progress: OnProgress, cancelled: threading.Event) -> tuple[Project, CheckReport]:
            project = read_project(folder)
            return project, check_project(project, folder, studio.tester(cancelled), on_progress)

        folder, studio = self.workspace.folder, self.workspace.session.bench.studio
        self.bar.run(work, lambda found: self._show_report(*found))

    def _show_report(self, project: Project, report: CheckReport) -> None:
        self.conclude(project, wording.check_headline(report), not report.problems)
        self.table.show_items(report.remarks)
        self.table.select_where(lambda remark: remark is report.remarks[0])
        self._show_remark()

    def _show_remark(self) -> None:
        remark = next(iter(self.table.selected()), None)
        self._text.setText(remark.message.text if remark else _("There is nothing to mend."))
        self._remedy.setText(remark.message.remedy if remark else "")
        self._open.setVisible(bool(remark and remark.file) and not self.workspace.is_read_only)
        tasks = self.tested.tasks if self.tested else ()
        self._edit.setVisible(any(remark and remark.task == task.id for task in tasks))

    def _open_file(self) -> None:
        for remark in self.table.selected():
            self.workspace.open_file(remark.file)

    def _go(self) -> None:
        for remark in self.table.selected():
            self.task_wanted.emit(remark.task)

    def _colour(self, remark: Remark) -> str:
        colours = self.workspace.session.theme.colours
        return colours.failed if remark.is_problem else colours.partial
