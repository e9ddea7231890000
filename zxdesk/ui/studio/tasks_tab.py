"""The list of tasks, with the chosen one's description above its spec."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.blocks import CodeBlock, TextBlock
from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt
from zxdesk.ui.studio.parts import split
from zxdesk.ui.studio.task_editor import TaskEditor
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, ElidedLabel, button, column, holder, row
from zxdesk.ui.widgets.dialogs import confirm
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.web.project import Task
from zxdesk.workbench.studio.task_file import add_task, move_task, remove_task
from zxdesk.workbench.studio.testing import no_spec
from zxdesk.workbench.studio.wording import level_names


class TasksTab(QWidget):
    test_wanted = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, session = workspace, workspace.session
        self.table = Table[Task](
            _("Tasks"),
            [
                Column("#", lambda task: str(task.number), 34),
                Column(_("Task"), lambda task: excerpt(task.description, 200)),
                Column(_("Level"), lambda task: level_names()[task.level], 92),
            ],
            dense=True,
        )
        self.table.chosen.connect(self._on_chosen)
        self.editor = TaskEditor(workspace)
        self.editor.stayed.connect(self.select)
        self._spec, self._spec_name = Document(session.theme, _("Spec"), session.jobs), ElidedLabel("heading")
        self._add = button(_("Add a task"), self._add_task)
        self._up, self._down = button("↑", partial(self._move, -1)), button("↓", partial(self._move, 1))
        for arrow, name in ((self._up, _("Move up")), (self._down, _("Move down"))):
            arrow.setAccessibleName(name)
            arrow.setToolTip(name)
        self._remove = button(_("Remove…"), self._remove_task)
        self._open = button(_("Open in editor"), lambda: workspace.open_file(self._spec_name.text()), "link")
        self._test = button(_("Test up to here"), self._test_up_to_here, "link")
        changing = holder(row(self._add, self._up, self._down, STRETCH, self._remove))
        changing.setHidden(workspace.is_read_only)
        above_spec = row(self._spec_name, self._open, self._test, gap=GAP, grow=self._spec_name)
        details = column(Card(column(self.editor)), Card(column(above_spec, self._spec)), gap=GAP)
        details.setStretch(0, 2)
        details.setStretch(1, 3)
        listing = Card(column(self.table, changing, grow=self.table))
        self.setLayout(column(split((listing, 42), (holder(details), 58))))
        FirstFocus(self, lambda: self.table)
        workspace.changed.connect(self._show_tasks)

    def select(self, task_id: str) -> None:
        self.table.clearSelection()
        self.table.select_where(lambda task: task.id == task_id)

    def _show_tasks(self) -> None:
        if project := self._workspace.project:
            chosen = self.table.selected()
            if project.tasks != self.table.items:
                self.table.show_items(project.tasks)
                ids = [task.id for task in project.tasks]
                self.select(chosen[0].id if chosen and chosen[0].id in ids else ids[0])
            self._show_spec()

    def _on_chosen(self) -> None:
        for task in self.table.selected():
            self.editor.show_task(task.id)
            self._show_spec()

    def _show_spec(self) -> None:
        project = self._workspace.project
        for task in self.table.selected() if project else ():
            assert project
            spec = project.specs.get(task.number)
            self._spec_name.setText(spec or _("Spec"))
            self._open.setVisible(bool(spec) and not self._workspace.is_read_only)
            self._test.setVisible(bool(spec))
            code = CodeBlock(text=str(project.harness[spec]), language="javascript") if spec else None
            self._spec.show_blocks([code or TextBlock(text=str(no_spec(task.number)))])
            self._up.setEnabled(task.number > 1)
            self._down.setEnabled(0 < task.number < len(project.scored_tasks))

    def _test_up_to_here(self) -> None:
        for task in self.table.selected():
            self.test_wanted.emit(task.number)

    def _add_task(self) -> None:
        def start_typing() -> None:
            self.editor.description.setFocus()
            self.editor.description.selectAll()

        level = self.table.items[-1].level
        self._change(partial(add_task, self._workspace.folder, level, _("Say what to build.")), start_typing)

    def _move(self, step: int) -> None:
        for task in self.table.selected():
            self._change(partial(move_task, self._workspace.folder, task.id, step))

    def _remove_task(self) -> None:
        for task in self.table.selected():
            confirm(
                self,
                _("Remove {task}?").format(task=task.id),
                _("Its description is deleted. Its spec gets the ending .removed, and later tasks move up."),
                _("Remove"),
                partial(self._change, partial(remove_task, self._workspace.folder, task.id)),
            )

    def _change(self, change: Callable[[], Task | None], then: Callable[[], object] = lambda: None) -> None:
        """One at a time: ids follow positions, so a second quick click would name another task."""

        def show(task: Task | None) -> None:
            self.setEnabled(True)
            if task:
                self.select(task.id)
            self.table.setFocus()
            then()

        def refuse(message: object) -> None:
            self.setEnabled(True)
            jobs.failed.emit(message)

        def start() -> None:
            self.setEnabled(False)
            reload = self._workspace.reload
            jobs.run(self, change, lambda task: reload(partial(show, task)), refuse, must_finish=True)

        jobs = self._workspace.session.jobs
        self.editor.save(start)
