"""The wizard: its steps, and the way through them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.engine.runner import Runner
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, button, column, fill_page, label, row
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.wizard.budgets_step import BudgetsStep
from zxdesk.ui.wizard.check_step import CheckStep
from zxdesk.ui.wizard.models_step import ModelsStep
from zxdesk.ui.wizard.prefill import Prefill
from zxdesk.ui.wizard.questions_step import QuestionsStep
from zxdesk.ui.wizard.step import Step
from zxdesk.workbench.batch import NewBatch


class Wizard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._is_starting = False
        self._has_draft = False
        self._left_out: tuple[str, ...] = ()
        self._allows_host = False
        self._extends: Sequence[Run] = ()
        self.models, self.questions = ModelsStep(session), QuestionsStep(session)
        self.budgets, self.check = BudgetsStep(session), CheckStep(session)
        self._steps: tuple[Step, ...] = (self.models, self.questions, self.budgets, self.check)
        self._stack = QStackedWidget()
        self._crumbs = []
        for index, (step, name) in enumerate(
            zip(self._steps, (_("Models"), _("Questions"), _("Budgets"), _("Check")), strict=True)
        ):
            self._stack.addWidget(step)
            step.changed.connect(self._update)
            self._crumbs.append(button(f"{index + 1}  {name}", partial(self.go_to, index), "step"))
            self._crumbs[-1].setCheckable(True)
        self.check.context_accepted.connect(self._accept_context)
        self.check.text_protocol_chosen.connect(self._use_text_protocol)
        self.check.host_allowed.connect(self._allow_host)
        self.check.rest_chosen.connect(self._leave_out)
        self.check.name.returnPressed.connect(self.go_on)
        self._back = button(_("Back"), lambda: self.go_to(self._stack.currentIndex() - 1))
        self._next = button("", self.go_on, "primary")
        self._next.setMinimumWidth(110)
        keys = QKeySequence("Ctrl+Return")
        QShortcut(keys, self).activated.connect(self.go_on)
        self._next.setToolTip(keys.toString(QKeySequence.SequenceFormat.NativeText))
        FirstFocus(self, lambda: self.models)
        self._obstacle = label(role="quiet")
        top = row(label(_("New run"), "title"), STRETCH, *self._crumbs, gap=2)
        bottom = row(button(_("Cancel"), self._abandon), STRETCH, self._obstacle, 4, self._back, self._next)
        fill_page(self, column(top, self._stack, bottom, gap=GAP, grow=self._stack))

    def begin(self, prefill: Prefill | None) -> None:
        """With no prefill, a run that was left half made is taken up again."""
        if prefill is None and self._has_draft:
            self.models.tick(self.models.targets)
            self.go_to(0)
            return
        prefill, self._has_draft = prefill or Prefill(), True
        self._is_starting = False
        self.check.earlier_paper, self._extends = prefill.earlier_paper, prefill.extends
        self.models.tick(prefill.targets)
        self.questions.put(prefill.selection)
        self.budgets.put(prefill.settings)
        self.budgets.offer_judges(prefill.judge)
        self.check.name.setText(prefill.name)
        self.go_to(0)

    def go_to(self, index: int) -> None:
        self.check.stop()
        self._left_out, self._allows_host = (), False
        self._stack.setCurrentIndex(index)
        self._steps[index].setFocus()
        if self._steps[index] in (self.budgets, self.check) and (paper := self.questions.paper):
            self.budgets.stopping.show_batch(paper, len(self.models.targets), self.questions.selection.seed)
        if self._steps[index] is self.check:
            self.check.check(self._batch())
        self._update()

    def go_on(self) -> None:
        if not self._next.isEnabled():
            return
        if self._stack.currentWidget() is not self.check:
            self.go_to(self._stack.currentIndex() + 1)
            return
        self._is_starting = True
        self._update()
        self._session.jobs.run(
            self,
            partial(self._session.bench.control.start, self._batch()),
            self._on_started,
            self._on_failure,
        )

    def _abandon(self) -> None:
        self._has_draft = False
        self.check.stop()
        self._session.home_wanted.emit()

    def _batch(self) -> NewBatch:
        paper, source = self.questions.paper, self.questions.source
        assert paper is not None and source is not None
        selection, settings = (
            self.questions.selection,
            self.budgets.settings.but(allow_host=self._allows_host),
        )
        name, judge = self.check.name.text(), self.budgets.judge
        batch = NewBatch(
            self.models.targets, paper, source.name, selection, settings, name, judge, self._extends
        )
        return batch.leaving_out(self._left_out)

    def _use_text_protocol(self) -> None:
        self.budgets.tools.put("text")
        self.check.check(self._batch())

    def _allow_host(self) -> None:
        self._allows_host = True
        self.check.check(self._batch())

    def _leave_out(self, questions: tuple[str, ...]) -> None:
        self._left_out += questions
        self.check.check(self._batch())

    def _accept_context(self, context: int) -> None:
        self.budgets.numbers["accepted_context"].put(context)
        self.check.check(self._batch())

    def _on_started(self, runners: list[Runner]) -> None:
        self._has_draft = False
        self._session.run_wanted.emit(runners[0].run.id)

    def _on_failure(self, message: Message) -> None:
        self._is_starting = False
        self._update()
        self._session.jobs.failed.emit(message)

    def _update(self) -> None:
        at = self._stack.currentIndex()
        obstacles = [step.obstacle for step in self._steps]
        for index, crumb in enumerate(self._crumbs):
            crumb.setChecked(index == at)
            crumb.setEnabled(all(obstacle is None for obstacle in obstacles[:index]))
        blocking = next((obstacle for obstacle in obstacles[: at + 1] if obstacle is not None), None)
        self._obstacle.setText(blocking or "")
        self._back.setEnabled(at > 0)
        self._next.setText(_("Start") if self._steps[at] is self.check else _("Next"))
        self._next.setEnabled(blocking is None and not self._is_starting)
