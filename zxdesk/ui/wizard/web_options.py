"""How web projects are put to the models: attempts, which tasks, and from which code."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.run import Run
from zxdesk.core.settings import MAX_TRIES, REFERENCE_STATE, WebOptions
from zxdesk.core.targets import BaselineTarget
from zxdesk.core.text import excerpt
from zxdesk.reports import conclusion, labels
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, column, holder, label, row, tool_tip
from zxdesk.ui.widgets.fields import Choice, Number
from zxdesk.web.tasks import MOST_TASKS

_MOST_RUNS = 30


class WebOptionsForm(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.attempts, self.first = Number(1, MAX_TRIES), Number(1, MOST_TASKS)
        self.last = Number(0, MOST_TASKS, unset=_("end"))
        self.go_on, self.state = QCheckBox(_("Go on after a failure")), Choice[str | None]()
        self.go_on.setToolTip(tool_tip(_("For diagnosis: ask the later tasks even when one has failed.")))
        for field, name in (
            (self.attempts, _("Attempts at each task")),
            (self.first, _("First task")),
            (self.last, _("Last task")),
        ):
            field.setAccessibleName(name)
            field.setFixedWidth(54)
            field.setKeyboardTracking(False)
            field.valueChanged.connect(self._on_change)
        self.state.setAccessibleName(_("Start from"))
        self.state.setFixedWidth(260)
        self.state.activated.connect(self._on_change)
        self.go_on.clicked.connect(self._on_change)
        self._start = holder(row(label(_("Start from")), STRETCH, self.state))
        self.setLayout(
            column(
                row(label(_("Attempts at each task")), STRETCH, self.attempts),
                row(label(_("Tasks")), STRETCH, self.first, label("–", "quiet"), self.last),
                self._start,
                self.go_on,
            )
        )
        self._show(WebOptions())

    def get(self) -> WebOptions:
        first = int(self.first.value())
        return WebOptions(
            attempts=int(self.attempts.value()),
            go_on=self.go_on.isChecked(),
            first=first if first > 1 else None,
            last=int(self.last.value()) or None,
            state=self.state.get() if first > 1 else None,
        )

    def put(self, options: WebOptions) -> None:
        self._show(options)
        self._session.jobs.run(
            self, self._session.bench.projects.runs, lambda runs: self._offer(runs, self.state.get())
        )

    def _show(self, options: WebOptions) -> None:
        numbers = ((self.attempts, options.attempts), (self.first, options.first), (self.last, options.last))
        for field, value in numbers:
            with QSignalBlocker(field):
                field.put(value)
        self.go_on.setChecked(options.go_on)
        self._offer([], options.state)
        self._start.setVisible(self.first.value() > 1)

    def _offer(self, runs: list[Run], chosen: str | None) -> None:
        models = [run for run in runs if not isinstance(run.plan.target, BaselineTarget)][:_MOST_RUNS]
        states: dict[str | None, str] = {None: _("The newest run that fits")}
        for run in models:
            names = (excerpt(conclusion.model_name(run), 30), excerpt(run.plan.paper_name, 20))
            states[run.id] = labels.joined(*names, labels.moment(run.created_at))
        states[REFERENCE_STATE] = _("The finished src/ (not scored)")
        states.setdefault(chosen, chosen or "")
        self.state.offer(states)
        self.state.put(chosen)

    def _on_change(self) -> None:
        self._start.setVisible(self.first.value() > 1)
        self.changed.emit()
