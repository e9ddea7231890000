"""Choosing the runs to compare."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.run import Run
from zxdesk.core.settings import MAX_MODELS
from zxdesk.core.summary import Summary
from zxdesk.reports import conclusion, labels
from zxdesk.ui.widgets.basics import Card, button, column, label, row, set_tone
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import line_edit
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.history import matches

Listed = tuple[Run, Summary]


class RunPicker(Dialog):
    picked = Signal(object)
    """The ids, in the order in which they were ticked."""

    def __init__(self, parent: QWidget, runs: Sequence[Listed], chosen: Sequence[str]) -> None:
        super().__init__(parent, _("Choose runs to compare"))
        self._runs = runs
        self._chosen = [each for each in chosen if any(run.id == each for run, _summary in runs)]
        self._search = line_edit(_("Search runs"))
        self._search.textChanged.connect(self._filter)
        self._table = Table[Listed](
            _("Runs"),
            [
                Column(_("Model"), lambda each: conclusion.model_name(each[0])),
                Column(_("Name"), lambda each: each[0].name),
                Column(_("Questions"), lambda each: conclusion.paper_name(each[0]), 130),
                Column(_("Score"), lambda each: conclusion.qualified_score(each[1], each[0]), 150),
                Column(_("Started"), lambda each: labels.moment(each[0].created_at), 140),
            ],
            tickable=True,
        )
        self._table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._table.setMinimumHeight(340)
        self._table.chosen.connect(self._on_ticked)
        self._count = label(role="quiet")
        self._ok = button(_("Compare"), self.accept, "primary")
        card = Card(column(self._table))
        content = column(row(self._count, self._search, grow=self._count), card, grow=card)
        self.fill(content, button(_("Cancel"), self.reject), self._ok, default=self._ok, width=900)
        self.accepted.connect(lambda: self.picked.emit(self._chosen))
        self._filter()
        self._table.setFocus()

    def _filter(self) -> None:
        shown = [each for each in self._runs if matches(each[0], self._search.text())]
        self._table.show_items(shown, [each for each in shown if each[0].id in self._chosen])
        self._on_ticked()

    def _on_ticked(self) -> None:
        """A run that the search hides stays ticked."""
        ticked = [run.id for run, _summary in self._table.ticked()]
        unticked = {run.id for run, _summary in self._table.items} - set(ticked)
        self._chosen = [each for each in dict.fromkeys([*self._chosen, *ticked]) if each not in unticked]
        count = len(self._chosen)
        self._count.setText(_("Tick 2 to {most} runs. Ticked: {count}.").format(most=MAX_MODELS, count=count))
        set_tone(self._count, "error" if count > MAX_MODELS else "")
        self._ok.setEnabled(2 <= count <= MAX_MODELS)
