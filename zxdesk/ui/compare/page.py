"""Which runs are compared, and against which base."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.settings import MAX_MODELS
from zxdesk.reports.comparison import conditions, wording
from zxdesk.reports.comparison.model import Comparison
from zxdesk.ui.compare.picker import Listed, RunPicker
from zxdesk.ui.exporting import export_runs
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, ElidedLabel, button, column, fill_page, holder, label, row
from zxdesk.ui.widgets.fields import SlimChoice
from zxdesk.ui.widgets.notices import EmptyState

if TYPE_CHECKING:
    from zxdesk.ui.compare.view import ComparisonView


class ComparePage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.comparison: Comparison | None = None
        self.view: ComparisonView | None = None
        self._session = session
        self._loading = LatestJob(session.jobs, self)
        self._ids: list[str] = []
        self._base_id: str | None = None
        self._title, self._subtitle = ElidedLabel("title"), ElidedLabel("quiet")
        self._base = SlimChoice[str](_("Base"))
        self._base.setMaximumWidth(240)
        self._base.activated.connect(self._on_base)
        self._tools = holder(
            row(
                label(_("Base"), "quiet"),
                self._base,
                button(_("Add or remove runs…"), self._pick),
                button(_("Export…"), self.export),
            )
        )
        self._choose = button(_("Choose runs…"), self._pick, "primary")
        self._new_run = button(_("New run"), lambda: session.wizard_wanted.emit(None), "primary")
        self._empty = EmptyState("", "", self._choose, self._new_run)
        self._faces = QStackedLayout()
        self._faces.addWidget(self._empty)
        heading = column(self._title, self._subtitle, gap=1)
        fill_page(
            self, column(row(heading, self._tools, grow=heading), self._faces, gap=GAP, grow=self._faces)
        )
        self._say("", "")
        session.verdicts_changed.connect(self._refresh)
        session.bridge.ended.connect(self._refresh)

    def open(self, ids: Sequence[str]) -> None:
        self._ids, self._base_id = list(dict.fromkeys(ids)), None
        self._say(_("Comparing…"), "")
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Not a focus proxy, with which Tab would skip the controls that come before it."""
        if self.view and self.comparison:
            self.view.differences.view.setFocus()

    def export(self) -> None:
        if found := self.comparison:
            export_runs(self._session, self, [found.base.run, *(pair.other.run for pair in found.pairs)])

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        bench, wanted, base = self._session.bench, self._ids, self._base_id

        def load(cancelled: object) -> Comparison | int:
            """Or, where there is nothing to compare, how many runs there are to choose from."""
            stored = {run.id for run, _summary in bench.history.runs()}
            ids = [each for each in wanted if each in stored]
            if len(ids) < 2:
                return len(stored)
            found = bench.comparing.compare(ids, base if base in ids else None)
            # Worked out here, off the window's thread.
            assert found.pairs
            return found

        self._loading.run(load, self._show, self._on_failure)

    def _show(self, found: Comparison | int) -> None:
        if isinstance(found, int):
            self._invite(found)
            return
        if self.view is None:
            from zxdesk.ui.compare.view import ComparisonView

            self.view = ComparisonView(self._session)
            self._faces.addWidget(self.view)
        is_new, self.comparison = self.comparison is None, found
        self._title.setText(wording.title(found))
        self._subtitle.setText(conditions.subtitle(found))
        self._base.offer({entry.run.id: entry.short_name for entry in found.entries})
        self._base.put(found.base.run.id)
        self._tools.show()
        self.view.show_comparison(found)
        self._faces.setCurrentWidget(self.view)
        if is_new and self.isVisible():
            self.view.differences.view.setFocus()

    def _invite(self, runs: int) -> None:
        if runs < 2:
            text = _(
                "Put the same questions to two or more models, and see here which is better, and how surely."
            )
            self._say(_("A comparison needs two runs"), text, self._new_run)
        else:
            text = _("Choose 2 to {most} runs. You can also select them under Runs or on the leaderboard.")
            self._say(_("Which runs do you want to compare?"), text.format(most=MAX_MODELS), self._choose)

    def _on_failure(self, message: Message) -> None:
        self._say(message.text, message.remedy, self._choose)

    def _say(self, title: str, text: str, action: QWidget | None = None) -> None:
        self.comparison = None
        self._title.setText(_("Compare"))
        self._subtitle.setText("")
        self._tools.hide()
        self._empty.say(title, text)
        for each in (self._choose, self._new_run):
            each.setVisible(each is action)
        self._faces.setCurrentWidget(self._empty)
        if action and self.hasFocus():
            action.setFocus()

    def _on_base(self) -> None:
        self._base_id = self._base.get()
        self._refresh()

    def _pick(self) -> None:
        def offer(runs: list[Listed]) -> None:
            picker = RunPicker(self, runs, self._ids)
            picker.picked.connect(self._on_picked)
            picker.open()

        self._session.jobs.run(self, self._session.bench.history.runs, offer)

    def _on_picked(self, ids: list[str]) -> None:
        self._ids = ids
        self._refresh()
