"""Where a model failed: description, diff, failing test and screenshot, all in view together."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from zxdesk.core.blocks import CodeBlock, DiffBlock, Picture, Version
from zxdesk.core.i18n import _
from zxdesk.core.text import excerpt
from zxdesk.ui.studio.parts import Screenshot, split
from zxdesk.ui.studio.task_editor import TaskEditor
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, caption, column, label, row, tool_tip
from zxdesk.ui.widgets.diff.view import DiffView
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.fields import Choice, SlimChoice, line_edit
from zxdesk.ui.widgets.large_view import LargeView
from zxdesk.workbench.studio import wording
from zxdesk.workbench.studio.calibration import LONGEST_NOTE
from zxdesk.workbench.studio.document import cause_names
from zxdesk.workbench.studio.rounds import Cause, Round


class FailureView(QWidget):
    marked = Signal()
    going_on_wanted = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, session = workspace, workspace.session
        self._round: Round | None = None
        self._as_stored: tuple[Cause | None, str] = (None, "")
        self._marks: deque[Callable[[], None]] = deque()
        self._writing = threading.Lock()
        self.editor, self.diff = TaskEditor(workspace), DiffView(session.theme, session.jobs)
        self._since = label(_("Changed since this round."), "quiet")
        self._tests, self._test = (
            SlimChoice[int](_("Failing test")),
            Document(session.theme, _("Test"), session.jobs),
        )
        self._tests.activated.connect(self._show_test)
        self._open = button(_("Open in editor"), self._open_spec, "link")
        self.screenshot, self._whose = Screenshot(session.theme), SlimChoice[Picture | None](_("Whose page"))
        self._whose.activated.connect(lambda: self.screenshot.show_picture(self._whose.get()))
        self.cause = Choice[Cause | None]({None: _("Mark the cause…")} | dict(cause_names().items()))
        self.cause.setAccessibleName(_("Cause"))
        self.cause.setFixedWidth(190)
        self.note = line_edit(_("A note for the document"), _("Note"))
        self.note.setMaxLength(LONGEST_NOTE)
        self.cause.activated.connect(self._mark)
        self.note.editingFinished.connect(self._mark)
        self._go_on = button("", self._want_going_on, "primary")
        description = Card(column(self.editor, self._since, gap=4))
        code = self._enlargeable(label(_("The model's changes"), "heading"), _("Diff"), self.diff)
        test = Card(column(row(self._tests, STRETCH, self._open), self._test, gap=6))
        page = self._enlargeable(self._whose, _("Screenshot"), self.screenshot)
        halves = (split((description, 40), (code, 60)), 48), (split((test, 55), (page, 45)), 52)
        quarters = split(*halves, upright=True)
        actions = row(self.cause, self.note, self._go_on, grow=self.note)
        self.setLayout(column(quarters, actions, gap=GAP, grow=quarters))

    def show_round(self, shown: Round) -> None:
        before, failure = self._round, shown.failure
        assert failure
        is_new = before is None or (before.run.id, before.failure) != (shown.run.id, failure)
        if is_new:
            self._mark()
        self._round = shown
        self.editor.show_task(failure.id)
        now = (
            {task.id: task.description for task in self._workspace.project.tasks}
            if self._workspace.project
            else {}
        )
        self._since.setVisible(now.get(failure.id) != failure.description)
        self._since.setToolTip(tool_tip(failure.description))
        if is_new:
            self._show_failure(shown, failure.id)

    def hideEvent(self, event: QHideEvent) -> None:
        self._mark()

    def _enlargeable(self, heading: QWidget, title: str, content: QWidget) -> Card:
        large = LargeView(self, title, content.setFocus)
        top = row(heading, STRETCH, large.button)
        return Card(column(large.home_of(column(top, content, gap=6, grow=content))))

    def _show_failure(self, shown: Round, task_id: str) -> None:
        before, after = shown.model_code
        self.diff.show_diff(
            DiffBlock(files=after, against=(Version(label=_("Before the task"), files=before),))
        )
        titles = (f"✕ {wording.spec_name(test.spec)} › {test.title}" for test in shown.failing_tests)
        self._tests.offer(dict(enumerate(titles)) or {0: _("No test ran.")})
        self._show_test()
        self._as_stored = (shown.diagnosis.cause, shown.diagnosis.note) if shown.diagnosis else (None, "")
        self.cause.put(self._as_stored[0])
        self.note.setText(self._as_stored[1])
        self.note.setEnabled(shown.diagnosis is not None)
        self._go_on.setText(caption(_("Go on from {task}").format(task=excerpt(task_id, 30))))

    def _show_test(self) -> None:
        assert self._round and self._round.failure
        tests, tries = self._round.failing_tests, self._round.failure.tries
        test = tests[self._tests.get()] if tests else None
        if test:
            self._test.show_blocks(wording.test_blocks(self._round.outcome.project, test))
        else:
            self._test.show_blocks([CodeBlock(text=each.error) for each in tries[-1:]])
        self._open.setVisible(test is not None and not self._workspace.is_read_only)
        pictures: dict[Picture | None, str] = {each: each.label for each in self._round.pictures(test)}
        self._whose.offer(pictures or {None: _("Screenshot")})
        self.screenshot.show_picture(self._whose.get())

    def _open_spec(self) -> None:
        if self._round:
            self._workspace.open_file(self._round.failing_tests[self._tests.get()].spec)

    def _mark(self) -> None:
        """One write after another, so that the last choice is the one that stays."""
        wanted = self.cause.get(), self.note.text()
        self.note.setEnabled(wanted[0] is not None)
        if self._round and wanted != self._as_stored:
            self._as_stored = wanted
            self._marks.append(
                partial(self._workspace.session.bench.studio.calibration.mark, self._round, *wanted)
            )
            self._workspace.session.jobs.run(
                self, self._write_mark, lambda result: self.marked.emit(), must_finish=True
            )

    def _write_mark(self) -> None:
        with self._writing:
            self._marks.popleft()()

    def _want_going_on(self) -> None:
        self._mark()
        self.editor.save(partial(self.going_on_wanted.emit, self._round))
