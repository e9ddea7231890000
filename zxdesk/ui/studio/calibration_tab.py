"""The rounds of calibration, and the loop: see the failure, mark its cause, edit, go on."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.studio.failure_view import FailureView
from zxdesk.ui.studio.parts import split
from zxdesk.ui.studio.work_bar import WorkBar
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, label, row
from zxdesk.ui.widgets.dialogs import choose_save_path, message_dialog
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner, EmptyState
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.wizard.consent import ask_to_run_on_host
from zxdesk.ui.wizard.prefill import Prefill
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.studio.document import result_of, row_of
from zxdesk.workbench.studio.rounds import Round
from zxdesk.workbench.studio.testing import OnProgress

_LOOK_EVERY_MS = 2000


class CalibrationTab(QWidget):
    def __init__(self, workspace: Workspace, run_models: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._session = workspace, workspace.session
        self._loading, self._bar, self._banner = (
            LatestJob(self._session.jobs, self),
            WorkBar(self._session.jobs),
            Banner(),
        )
        self.table = Table[Round](
            _("Rounds"),
            [
                Column("#", lambda each: str(each.number), 30),
                Column(_("Model"), lambda each: each.run.plan.label),
                Column(_("Reached"), _reached, 92, self._colour),
            ],
            dense=True,
        )
        self.table.chosen.connect(self._show_selected)
        self.table.activated.connect(self._open_run)
        self.failure = FailureView(workspace)
        self.failure.marked.connect(self.reload)
        self.failure.going_on_wanted.connect(self._go_on)
        self._facts = label(role="quiet", wrap=True)
        self._headline, self._next_step = label(role="headline", wrap=True), label(role="quiet", wrap=True)
        for line in (self._headline, self._next_step):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._details, self._stack = QStackedWidget(), QStackedWidget()
        self._details.addWidget(self.failure)
        self._details.addWidget(Card(column(STRETCH, self._headline, self._next_step, STRETCH)))
        actions = row(button(_("Open the run"), self._open_run), button(_("Export…"), self.export))
        listing = Card(column(self.table, self._facts, actions, grow=self.table))
        method = _(
            "Where a model fails, see whether it, the description or a test is to blame.\n"
            "Mend that, and go on from the same task. Each round is written down for you."
        )
        first = button(_("Run the first round…"), run_models, "primary")
        self._stack.addWidget(EmptyState(_("Calibrate against real models"), method, first))
        self._stack.addWidget(split((listing, 23), (self._details, 77)))
        self.setLayout(column(self._banner, self._bar, self._stack, gap=GAP, grow=self._stack))
        FirstFocus(self, lambda: self.table if self.table.items else first)
        self._bar.failed.connect(self._banner.complain)
        self._bar.busy_changed.connect(self.failure.setDisabled)
        # A run may belong to the command line, from which no event comes.
        self._ticker = QTimer(self, interval=_LOOK_EVERY_MS)
        self._ticker.timeout.connect(self._look)
        self._ticker.start()
        self._session.bridge.ended.connect(self.reload)
        workspace.changed.connect(self.reload)

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def reload(self) -> None:
        if self.isVisible() and (project := self._workspace.project):
            rounds = partial(self._session.bench.studio.calibration.rounds, self._workspace.folder, project)
            self._loading.run(lambda cancelled: rounds(), self._show_rounds, self._banner.complain)

    def export(self) -> None:
        def write(path: Path) -> None:
            self._session.prefer(last_folder=str(path.parent))
            work = partial(self._session.bench.studio.export, self._workspace.folder, path)
            self._session.jobs.run(self, work, partial(offer, path), must_finish=True)

        def offer(path: Path, warnings: list[Message]) -> None:
            text = "\n\n".join(map(str, (path, *warnings)))
            dialog = message_dialog(self, _("The calibration is saved."), text, _("Open it"), _("Close"))
            dialog.accepted.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
            dialog.open()

        place = Path(self._session.preferences.last_folder or Path.home())
        kinds = {".md": "Markdown", ".pdf": "PDF", ".zip": _("Both, with the evaluation report")}
        suggestion = place / f"{self._workspace.folder.name}-calibration.md"
        self.failure.editor.save(partial(choose_save_path, self, _("Export"), suggestion, kinds, write))

    def _look(self) -> None:
        if not self._loading.busy:
            self.reload()

    def _show_rounds(self, rounds: list[Round]) -> None:
        if rounds == self.table.items:
            return
        known, chosen = {each.run.id for each in self.table.items}, self.table.selected()
        self._stack.setCurrentIndex(bool(rounds))
        self.table.show_items(rounds)
        # A new round comes into view by itself.
        is_kept = chosen and {each.run.id for each in rounds} == known
        self.table.select_where(lambda each: each.run.id == (chosen[0] if is_kept else rounds[-1]).run.id)

    def _show_selected(self) -> None:
        for shown in self.table.selected():
            started = _("Started at {task}").format(task=shown.outcome.started_at)
            facts = (
                shown.run.plan.label,
                labels.moment(shown.run.created_at),
                started,
                result_of(shown),
                row_of(shown)[-1],
            )
            self._facts.setText("\n".join(filter(None, facts)))
            self._details.setCurrentIndex(shown.failure is None)
            if shown.failure:
                self.failure.show_round(shown)
            else:
                headline, next_step = _standing(shown)
                self._headline.setText(headline)
                self._next_step.setText(next_step)

    def _open_run(self) -> None:
        for shown in self.table.selected():
            self._session.run_wanted.emit(shown.run.id)

    def _go_on(self, failed: Round, allow_host: bool = False) -> None:
        def start(
            on_progress: OnProgress, cancelled: threading.Event
        ) -> tuple[NewBatch, Message | None, bool]:
            on_progress(0.1, _("Checking the model and the project…"))
            batch = bench.studio.calibration.going_on(folder, failed, allow_host=allow_host)
            obstacle, wants_consent = bench.obstacle(batch, cancelled)
            if not (obstacle or cancelled.is_set()):
                bench.control.start(batch)
            return batch, obstacle, wants_consent

        def show(found: tuple[NewBatch, Message | None, bool]) -> None:
            batch, obstacle, wants_consent = found
            prefill = Prefill(batch.targets, batch.selection, batch.settings)
            action = _("Set up the run…"), partial(self._session.wizard_wanted.emit, prefill)
            self._banner.say(str(obstacle or ""), "error", action)
            self.reload()
            if wants_consent:
                ask_to_run_on_host(self, partial(self._go_on, failed, allow_host=True))

        bench, folder = self._session.bench, self._workspace.folder
        self._banner.say("")
        self._bar.run(start, show)

    def _colour(self, shown: Round) -> str:
        colours, task = self._session.theme.colours, shown.outcome.stopped_at
        return colours.failed if shown.failure else colours.quiet if task else colours.passed


def _reached(shown: Round) -> str:
    task = shown.outcome.stopped_at
    return f"{'✕' if shown.failure else '…'} {task.id}" if task else "✓ " + _("the end")


def _standing(shown: Round) -> tuple[str, str]:
    """Of a round without a failure: how things stand, and the next step."""
    model, task = shown.run.plan.label, shown.outcome.stopped_at
    if task is None:
        return (
            _("{model} passed every task from {task} on.").format(model=model, task=shown.outcome.started_at),
            _("Try another model, or export the calibration document."),
        )
    if shown.run.status.active:
        return _("{model} is working on {task}.").format(model=model, task=task.id), _(
            "Open the run to watch."
        )
    return (
        _("This round stopped at {task}, through no fault of the model.").format(task=task.id),
        _("Open the run to see why, and resume it there."),
    )
