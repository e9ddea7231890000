"""The dialog in which a person gives a verdict."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.review import LONGEST_REASON
from zxdesk.core.verdict import PASS_MARK
from zxdesk.reports import conclusion, labels
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, label
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import Form, Number, line_edit
from zxdesk.ui.widgets.notices import Banner
from zxdesk.workbench.review import Case, failing_score


class DecisionDialog(Dialog):
    """It stays open until the decision is on disk, so that a failure loses nothing that was typed."""

    def __init__(self, session: Session, parent: QWidget, case: Case, score: float | None) -> None:
        """With no `score`, the person types one."""
        super().__init__(parent, _("Give your verdict"))
        self._session, self._case, self._is_saving = session, case, False
        view, attempt = case
        subject = ElidedLabel("quiet")
        subject.setText(labels.joined(conclusion.model_name(view.run), view.instance(attempt.trial).title))
        self.score = Number(0, 100, decimals=2)
        self.score.setSingleStep(10)
        self.score.put(attempt.score if score is None else score)
        self.reason = line_edit(_("What you saw, in a few words"))
        self.reason.setMaxLength(LONGEST_REASON)
        self.reason.textChanged.connect(self._update)
        form = Form()
        form.setColumnMinimumWidth(0, 60)
        form.add(_("Score"), self.score, _("From 0 to 100. It passes at {mark}.").format(mark=PASS_MARK))
        form.add(_("Reason"), self.reason)
        self._problem = Banner()
        kept = _("The earlier verdict is kept, and reports say that a person gave this one.")
        words = (label(self.windowTitle(), "heading"), subject, 4, form, label(kept, "quiet", wrap=True))
        self._save = button(_("Save"), lambda: self._decide(self.score.get()), "primary")
        buttons = [button(_("Cancel"), self.reject), self._save]
        if attempt.oversight and attempt.oversight.decided:
            buttons.insert(0, button(_("Take my verdict back"), partial(self._decide, None)))
        self.fill(column(*words, self._problem), *buttons, default=self._save, width=540)
        self._update()
        (self.score if score is None else self.reason).setFocus()
        self.score.selectAll()

    def _update(self) -> None:
        self._save.setEnabled(bool(self.reason.text().strip()) and not self._is_saving)

    def _decide(self, score: float | None) -> None:
        if not self._is_saving:
            self._is_saving = True
            self._update()
            decide(self._session, self._case, score, self.reason.text(), self, self.accept, self._on_failure)

    def _on_failure(self, message: Message) -> None:
        self._is_saving = False
        self._update()
        self._problem.complain(message)
        self.adjustSize()


def decide(
    session: Session,
    case: Case,
    score: float | None,
    reason: str,
    owner: QWidget,
    on_done: Callable[[], object],
    on_failure: Callable[[Message], None] | None = None,
) -> None:
    run_id, trial, number = case.key

    def write() -> None:
        session.bench.review.decide(run_id, trial, score, reason, number)
        session.verdicts_changed.emit()

    session.jobs.run(owner, write, lambda result: on_done(), on_failure, must_finish=True)


def override(session: Session, parent: QWidget, state: RunState, trial: Trial) -> None:
    """Offers the opposite of how it stands, which is what one usually came for."""
    if attempt := state.shown(trial):
        opposite = 100 if (attempt.score or 0) < PASS_MARK else failing_score(attempt)
        DecisionDialog(
            session, parent, Case(state.view, attempt), None if attempt.score is None else opposite
        ).open()
