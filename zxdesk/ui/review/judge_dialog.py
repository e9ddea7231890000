"""Putting a run's saved replies to its judge, or to another."""

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.core.targets import JudgeTarget, SavedModel
from zxdesk.reports import conclusion, labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, label
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import Choice
from zxdesk.ui.widgets.notices import Banner


class JudgeDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, run: Run) -> None:
        super().__init__(parent, _("Judge the saved replies"))
        self._session, self._run = session, run
        self._judges: list[JudgeTarget] = []
        self._starting = LatestJob(session.jobs, self)
        subject = ElidedLabel("quiet")
        subject.setText(labels.joined(conclusion.model_name(run), conclusion.paper_name(run)))
        self.choice = Choice[int]()
        self.choice.setAccessibleName(_("Judge"))
        self.choice.currentIndexChanged.connect(self._explain)
        self._consequence, self._notice = label(role="quiet", wrap=True), Banner()
        self._start = button(_("Start judging"), self._judge, "primary")
        self._start.setEnabled(False)
        content = column(
            label(self.windowTitle(), "heading"), subject, self.choice, self._consequence, self._notice
        )
        self.fill(content, button(_("Cancel"), self.reject), self._start, default=self._start, width=520)
        self.finished.connect(self._starting.cancel)
        session.jobs.run(self, session.bench.models.all, self._offer, self._on_failure)

    def _offer(self, saved: list[SavedModel]) -> None:
        current = None if self._run.plan.is_foreign else self._run.plan.judge
        others = [
            each.target for each in saved if isinstance(each.target, JudgeTarget) and each.target != current
        ]
        self._judges = [*filter(None, [current]), *others]
        names = (labels.joined(each.label, labels.whereabouts(each)) for each in self._judges)
        self.choice.offer(dict(enumerate(names)))
        self.choice.setVisible(bool(self._judges))
        self.choice.setFocus()
        self._explain()

    def _explain(self) -> None:
        self._starting.cancel()
        if not self._judges:
            text = _("There is no model to choose yet. Add one on the Models page, then come back.")
        elif self._judges[self.choice.currentIndex()].label == self._run.plan.judge_name:
            text = _("This is the run's judge. It is asked again about the answers that are in review.")
        else:
            text = _(
                "It must first tell known right and wrong examples apart. Then it becomes the run's judge, "
                "and rules on every reply that needs one. The model is not asked again, and your own "
                "verdicts stand."
            )
        self._consequence.setText(text)
        self._say("")

    def _judge(self) -> None:
        judging, run_id, judge = self._session.bench.judging, self._run.id, self._judges[self.choice.get()]
        self._starting.run(
            lambda cancelled: judging.start(run_id, judge, cancelled),
            lambda runner: self.accept(),
            self._on_failure,
        )
        self._say(_("Trying the judge on known examples…"))

    def _on_failure(self, message: Message) -> None:
        self._say(str(message), "error")

    def _say(self, text: str, tone: str = "") -> None:
        self._notice.say(text, tone)
        self._start.setEnabled(bool(self._judges) and not self._starting.busy)
        if layout := self.layout():
            layout.activate()
            self.resize(self.width(), layout.totalHeightForWidth(self.width()))
