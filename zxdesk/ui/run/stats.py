"""The four figures above the grid."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.reports import labels, web
from zxdesk.ui.run.state import RunState
from zxdesk.ui.widgets.basics import GAP, Card, ElidedLabel, button, column, label, row


class _Stat(Card):
    def __init__(self, *footer: QWidget) -> None:
        self.name, self.note = ElidedLabel("quiet"), ElidedLabel("quiet")
        self.figure, self.beside = label(role="figure"), ElidedLabel("beside")
        line = row(self.figure, self.beside, gap=7, grow=self.beside)
        line.setAlignment(self.beside, Qt.AlignmentFlag.AlignBottom)
        super().__init__(column(self.name, line, self.note, *footer, gap=1))

    def put(self, name: str, figure: str, note: str, beside: str = "") -> None:
        self.name.setText(name)
        self.figure.setText(figure)
        self.beside.setText(beside)
        self.note.setText(note)
        self.setAccessibleName(f"{name}: {figure} {beside} {note}")


class Stats(QWidget):
    def __init__(self, on_see_faults: Callable[[], object]) -> None:
        super().__init__()
        self._see_faults = button(_("See why and retry"), on_see_faults, "link")
        self.score, self.answered, self.speed, self.faults = (
            _Stat(),
            _Stat(),
            _Stat(),
            _Stat(self._see_faults),
        )
        layout = row(gap=GAP)
        for stat in (self.score, self.answered, self.speed, self.faults):
            layout.addWidget(stat, 1)
        self.setLayout(layout)

    def show_run(self, state: RunState) -> None:
        summary = state.summary
        unfinished = _("Score so far") if state.status.active else _("Provisional score")
        if projects := web.only_web(summary):
            self.score.put(*web.leading(projects.total), web.beside_leading(projects.total))
        else:
            self.score.put(
                _("Score") if summary.scoring_complete else unfinished,
                labels.score(summary.total.score),
                labels.joined(_("95% interval"), _("retried") if summary.retried else None),
                labels.interval(summary.total) if summary.total.interval else "",
            )
        self.answered.put(
            _("Answered"),
            f"{summary.graded + summary.marks[Mark.REVIEW]:,} / {summary.trials:,}",
            _progress_note(state),
        )
        first_token = _("first token {time}").format(time=labels.duration(summary.first_token_s))
        self.speed.put(_("Speed"), labels.speed(summary.tokens_per_s), first_token)
        faults = summary.marks[Mark.ENVIRONMENT]
        self.faults.put(_("Not the model’s fault"), f"{faults:,}", _("these never cost a point"))
        self.faults.note.setVisible(not faults)
        self._see_faults.setVisible(bool(faults))
        self._see_faults.setFixedHeight(self.speed.note.sizeHint().height())


def _progress_note(state: RunState) -> str:
    live = state.live
    if state.status is not RunStatus.RUNNING or live is None:
        return labels.status(state.status)
    seconds = live.seconds_left(state.summary.marks[Mark.PENDING])
    if seconds is None:
        return _("working out the time left")
    return _("about {time} left").format(time=labels.duration(max(seconds, 10)))
