"""The option to stop a batch when it is decided, and the gap that the chosen questions can resolve."""

from PySide6.QtWidgets import QCheckBox

from zxdesk.core.i18n import _
from zxdesk.core.paper import Paper
from zxdesk.core.settings import MAX_MARGIN, MIN_MARGIN, RELEASED_SEED
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, Card, column, label, row
from zxdesk.ui.widgets.fields import Number
from zxdesk.ui.widgets.notices import FindingList
from zxdesk.workbench.stopping import resolving_power, why_not_stoppable

_USUAL_MARGIN = 5


class StoppingCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._paper: Paper | None = None
        self._models, self._seed = 0, RELEASED_SEED
        self._estimating = LatestJob(session.jobs, self)
        self.wanted = QCheckBox(_("Stop when decided"))
        self.points = Number(MIN_MARGIN, MAX_MARGIN, 1)
        self.points.setSingleStep(1)
        self.points.setAccessibleName(_("Margin in points"))
        self.advice, self.power = label(role="quiet", wrap=True), FindingList()
        choices = row(
            self.wanted, GAP, label(_("Margin in points")), self.points, self.advice, gap=12, grow=self.advice
        )
        self.fill(column(choices, self.power))
        self.put(None)
        self.wanted.toggled.connect(self._update)
        self.points.valueChanged.connect(self._update)

    @property
    def margin(self) -> float | None:
        return self.points.get() if self.wanted.isChecked() and self.wanted.isEnabled() else None

    def put(self, margin: float | None) -> None:
        self.points.put(margin or _USUAL_MARGIN)
        self.wanted.setChecked(margin is not None)

    def show_batch(self, paper: Paper, models: int, seed: int) -> None:
        self._paper, self._models, self._seed = paper, models, seed
        self._update()

    def _update(self) -> None:
        paper, models, seed = self._paper, self._models, self._seed
        if paper is None:
            return
        obstacle = why_not_stoppable(paper, models)
        self.wanted.setEnabled(obstacle is None)
        # Not `margin`, whose reading of the field would rewrite a number that is half typed.
        margin = self.points.value() if self.wanted.isChecked() and obstacle is None else None
        self.points.setEnabled(margin is not None)
        what = _("Ends once one model is better, or they are within the margin. Such runs are not ranked.")
        self.advice.setText(obstacle.text if obstacle else what)
        self._estimating.run(
            lambda cancelled: resolving_power(paper, models, seed, margin), self.power.show_findings
        )
