"""Editing one task."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.text import excerpt
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, row
from zxdesk.ui.widgets.dialogs import confirm
from zxdesk.ui.widgets.fields import SlimChoice
from zxdesk.ui.widgets.notices import Banner
from zxdesk.web.project import Level, Task
from zxdesk.workbench.studio.phrases import CHANGED_MEANWHILE
from zxdesk.workbench.studio.task_file import save_task
from zxdesk.workbench.studio.wording import level_names


class TaskEditor(QWidget):
    """What was typed is saved on leaving, and is never replaced by a change from outside."""

    stayed = Signal(str)
    """With this task, because its changes could not be saved."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.task: Task | None = None
        self._as_shown = ("", "")
        self._waiting: list[Callable[[], object]] | None = None
        self._if_refused: Callable[[Message], object] | None = None
        self._title, self._banner = ElidedLabel("heading"), Banner()
        self.level, self.description = SlimChoice[Level](_("Level")), QPlainTextEdit()
        self.level.offer(level_names())
        self.level.setEnabled(not workspace.is_read_only)
        self.description.setAccessibleName(_("Description"))
        self.description.setTabChangesFocus(True)
        self.description.setReadOnly(workspace.is_read_only)
        self.description.setMinimumHeight(50)
        self._for_changes = (button(_("Revert"), self._revert, "link"), button(_("Save"), self.save, "link"))
        self.description.textChanged.connect(self._update)
        self.level.currentIndexChanged.connect(self._update)
        keys = QKeySequence(QKeySequence.StandardKey.Save)
        QShortcut(keys, self, self.save, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        top = row(self._title, *self._for_changes, self.level, gap=12, grow=self._title)
        self.setLayout(column(top, self._banner, self.description, gap=6, grow=self.description))
        workspace.changed.connect(self._follow)
        self._show(None)

    @property
    def changes(self) -> dict[str, str]:
        """Against what the fields first held, since a text box alters some spaces by itself."""
        fields = zip(("description", "level"), self._typed, self._as_shown, strict=True)
        return {name: typed for name, typed, shown in fields if typed != shown} if self.task else {}

    def show_task(self, task_id: str) -> None:
        """It stays with a task whose changes can't be saved."""
        if not (self.task and self.task.id == task_id):
            self.save(lambda: self._show(self._on_disk(task_id)))

    def save(self, then: Callable[[], object] = lambda: None, *, overwrite: bool = False) -> None:
        """`then` follows once nothing is left unsaved."""
        if self._waiting is not None:
            self._waiting.append(then)
            return
        if not (self.task and self.changes):
            then()
            return
        task, changes, typed, self._waiting = self.task, self.changes, self._typed, [then]

        def saved(result: None) -> None:
            waiting, self._waiting, self._as_shown = self._waiting or [], None, typed
            self.task, self._if_refused = self.task and self.task.but(**changes), None
            self._banner.say("")
            self._update()
            self._workspace.reload()
            for each in waiting:
                self._workspace.reload(partial(self.save, each))

        work = partial(save_task, self._workspace.folder, task, changes, overwrite=overwrite)
        self._workspace.session.jobs.run(self, work, saved, self._on_refusal, must_finish=True)

    def save_or_discard(self, then: Callable[[], object]) -> None:
        """Before the editor is destroyed. What can't be saved is given up only on the user's word."""

        def discard() -> None:
            self._revert()
            then()

        def ask(cause: Message) -> None:
            question = _("Your changes to {task} can't be saved. Discard them?")
            confirm(self.window(), question.format(task=task_id), str(cause), _("Discard"), discard)

        task_id, self._if_refused = excerpt(self.task.id, 30) if self.task else "", ask
        self.save(then)

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()

    @property
    def _typed(self) -> tuple[str, str]:
        return self.description.toPlainText().rstrip(), self.level.get()

    def _on_disk(self, task_id: str) -> Task | None:
        tasks = self._workspace.project.tasks if self._workspace.project else ()
        return next((task for task in tasks if task.id == task_id), None)

    def _show(self, task: Task | None) -> None:
        self.task, text = task, task.description.rstrip() if task else ""
        self._title.setText(task.id if task else _("No task"))
        if text != self._typed[0]:
            self.description.setPlainText(text)
        self.level.put(task.level if task else "easy")
        self._as_shown = self._typed
        self._banner.say("")
        self.setEnabled(task is not None)
        self._update()

    def _follow(self) -> None:
        if self.task and self._waiting is None:
            now = self._on_disk(self.task.id)
            if not self.changes:
                self._show(now)
            elif now and any(
                getattr(now, n).rstrip() != getattr(self.task, n).rstrip() for n in self.changes
            ):
                self._offer_choice()

    def _revert(self) -> None:
        self._show(self._on_disk(self.task.id) if self.task else None)

    def _on_refusal(self, message: Message) -> None:
        self._waiting = None
        if message.code == CHANGED_MEANWHILE.code:
            self._offer_choice()
            self._workspace.reload()
        else:
            self._banner.complain(message)
        if self.task:
            self.stayed.emit(self.task.id)
        if_refused, self._if_refused = self._if_refused, None
        if if_refused:
            if_refused(message)
        elif not self.isVisible():
            self._workspace.session.jobs.failed.emit(message)

    def _offer_choice(self) -> None:
        text = _("This task was also changed in the file. “Revert” takes the file's version.")
        self._banner.say(text, "warning", (_("Keep mine"), partial(self.save, overwrite=True)))

    def _update(self) -> None:
        for action in self._for_changes:
            action.setVisible(bool(self.changes))
