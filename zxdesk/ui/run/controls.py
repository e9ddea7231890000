"""The buttons that act on a batch."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QApplication, QWidget

from zxdesk.core.attempt import Trial
from zxdesk.core.i18n import _
from zxdesk.core.run import RunStatus
from zxdesk.core.summary import Mark
from zxdesk.engine.runner import Runner
from zxdesk.ui.audit.actions import audit, regrade, with_consent
from zxdesk.ui.exporting import export_runs
from zxdesk.ui.review.judge_dialog import JudgeDialog
from zxdesk.ui.run.state import RunState
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import button, restyle, row
from zxdesk.ui.widgets.dialogs import confirm
from zxdesk.ui.wizard.consent import ask_to_run_on_host
from zxdesk.ui.wizard.prefill import run_again
from zxdesk.workbench.projects import wants_consent


class Controls(QWidget):
    """Pause, resume and cancel act on the whole batch: pausing one run would only start the next."""

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__()
        self._session = session
        self._page = page
        self._states: Sequence[RunState] = ()
        self._in_view: Sequence[RunState] = ()
        # One button, so that it keeps the keyboard's focus when its meaning changes.
        self._toggle = button("", self._pause_or_resume)
        self._offers_resume = False
        self._toggled_at = 0.0
        self._cancel = button(_("Cancel"), self._cancel_all)
        self._to_the_end = button(_("Carry on to the end…"), self._carry_on)
        self._on_host = button(_("Run without a sandbox…"), self._allow_host)
        self._on_host.hide()
        self._again = button(_("Run again"), lambda: run_again(session, self._states[0].run))
        self._judge = button(_("Judge…"), lambda: JudgeDialog(session, page, self._in_view[0].run).open())
        self._audit = button(_("Audit…"), lambda: audit(session, page, [each.run for each in self._in_view]))
        self._regrade = button(_("Regrade…"), lambda: regrade(session, page, [s.run for s in self._states]))
        self.setLayout(
            row(
                self._toggle,
                self._to_the_end,
                self._on_host,
                self._cancel,
                self._judge,
                self._audit,
                self._regrade,
                self._again,
                button(_("Export…"), self.export),
            )
        )

    def show_runs(self, states: Sequence[RunState], in_view: Sequence[RunState]) -> None:
        self._states, self._in_view = states, in_view
        ours = [state.live for state in states if state.is_ours and state.live]
        resumable, can_pause = self._resumable(), any(not live.pausing for live in ours)
        is_stopped_in_view = all(state.run.id in resumable for state in in_view)
        self._offers_resume = bool(resumable) and (is_stopped_in_view or not can_pause)
        self._toggle.setText(_("Resume") if self._offers_resume else _("Pause"))
        restyle(self._toggle, "role", "primary" if self._offers_resume else "")
        self._toggle.setVisible(self._offers_resume or can_pause)
        self._cancel.setVisible(bool(ours))
        self._to_the_end.setVisible(any(map(_stops_short, in_view)))
        self._on_host.setVisible(bool(self._wanting_consent()))
        self._again.setVisible(not ours)
        self._audit.setVisible(not ours)
        self._regrade.setVisible(not any(state.status.active for state in states))
        self._judge.setVisible(len(in_view) == 1 and not in_view[0].status.active)

    def export(self) -> None:
        export_runs(self._session, self._page, [state.run for state in self._in_view])

    def retry_faults(self, state: RunState) -> None:
        self._go_on([state], lambda: self._session.bench.control.retry(state.run.id))

    def retry_one(self, state: RunState, trial: Trial) -> None:
        def retry() -> None:
            self._go_on([state], lambda: self._session.bench.control.retry(state.run.id, [trial]))

        if state.mark(trial) is Mark.ENVIRONMENT:
            retry()
            return
        consequence = _(
            "The new answer counts, better or worse, and the run is marked as retried. The old one is kept."
        )
        confirm(self._page, _("Ask this question again?"), consequence, _("Ask again"), retry)

    def _resumable(self) -> list[str]:
        stopped = (RunStatus.PAUSED, RunStatus.CANCELLED, RunStatus.INTERRUPTED)
        return [
            s.run.id for s in self._states if s.status in stopped or (s.is_ours and s.live and s.live.pausing)
        ]

    def _runners(self) -> list[Runner]:
        """Last first, so that none gets its turn when the one before it stops."""
        by_id = {runner.run.id: runner for runner in self._session.bench.control.active()}
        return [by_id[state.run.id] for state in reversed(self._states) if state.run.id in by_id]

    def _pause_or_resume(self) -> None:
        # The second half of a double click would undo the first.
        if time.monotonic() - self._toggled_at < QApplication.doubleClickInterval() / 1000:
            return
        self._toggled_at = time.monotonic()
        if self._offers_resume:
            self._resume_all()
        else:
            for runner in self._runners():
                runner.pause()

    def _cancel_all(self) -> None:
        for runner in self._runners():
            runner.cancel()

    def _resume_all(self) -> None:
        run_ids, control = self._resumable(), self._session.bench.control
        self._go_on([s for s in self._states if s.run.id in run_ids], lambda: control.resume_all(run_ids))

    def _go_on(self, states: Sequence[RunState], work: Callable[[], object]) -> None:
        runs = [state.run for state in states]
        with_consent(self._session, self._page, runs, lambda: self._session.jobs.run(self, work))

    def _wanting_consent(self) -> list[str]:
        held_up = (s for s in self._in_view if not s.status.active and s.summary.marks[Mark.ENVIRONMENT])
        return [state.run.id for state in held_up if wants_consent(state.view)]

    def _allow_host(self) -> None:
        def go_on() -> None:
            for run_id in run_ids:
                bench.projects.allow_host(run_id)
            bench.control.resume_all(run_ids)

        run_ids, bench = self._wanting_consent(), self._session.bench
        ask_to_run_on_host(self._page, lambda: self._session.jobs.run(self, go_on))

    def _carry_on(self) -> None:
        run_ids, control = [state.run.id for state in self._in_view], self._session.bench.control
        confirm(
            self._page,
            _("Ask the rest of the paper?"),
            _("It won't stop early again. A run that is complete can be ranked."),
            _("Carry on"),
            lambda: self._go_on(self._in_view, lambda: control.carry_on(run_ids)),
        )


def _stops_short(state: RunState) -> bool:
    is_held = state.run.plan.awaits_decision and state.pause_reason is not None
    return state.status is RunStatus.DECIDED or (is_held and state.status is RunStatus.PAUSED)
