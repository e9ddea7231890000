"""A sitting of a run whose batch stops when decided: a block at a time, in step with the other runs."""

from zxdesk.core.paper import Paper
from zxdesk.core.run import Run, RunStatus
from zxdesk.engine import phrases
from zxdesk.engine.agenda import due_chains
from zxdesk.engine.backlog import Backlog
from zxdesk.engine.context import EngineContext
from zxdesk.engine.course import Step
from zxdesk.engine.judge_desk import judge_desk
from zxdesk.engine.referee import Referee
from zxdesk.engine.runner import Runner
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.claims import Claim


class PacedRunner(Runner):
    """All that sit together are made before any starts, or the referee would take the others for stopped."""

    def __init__(
        self, context: EngineContext, run: Run, paper: Paper, ledger: Ledger, claim: Claim, referee: Referee
    ) -> None:
        super().__init__(context, run, paper, ledger, claim)
        self._context = context
        self.referee = referee
        referee.join(run.id, ledger)

    def _work(self) -> None:
        self._finish_judging()
        while self._rest():
            step = self.referee.meet(self.run, self._gate.cancelled)
            if not step.ask:
                self._conclude(step)
                return
            with self._numbering:
                chains = due_chains(self.run, self.ledger)
                self._backlog = Backlog(chain for chain in chains if chain[0].position in step.ask)
            self._open_free_desk()
            super()._work()

    def _rest(self) -> bool:
        """Give up the server, and the judge's, until the next block. False if the sitting is to end."""
        if self._desk:
            self._desk.close()
            self._desk = judge_desk(self._context, self._casebook, self._shift, self._gate.cancelled)
        if self._pause_reason or self._gate.cancelled.is_set():
            return False
        with self._numbering:
            # Open, so that a retry is taken meanwhile. The next block finds it in the ledger.
            self._backlog = Backlog(())
        if self._herald.status is RunStatus.RUNNING:
            self._store.runs.set_status(self.run.id, RunStatus.WAITING)
            self._herald.announce(None, RunStatus.WAITING)
            self._herald.tell_of_wait(phrases.TAKING_TURNS())
        self._lanes.rest(self.run.id)
        return True

    def _conclude(self, step: Step) -> None:
        if step.held_by:
            self._wind_down(step.held_by)
        elif step.decision:
            plan = self.run.plan.but(decision=step.decision)
            self._store.runs.set_plan(self.run.id, plan)
            self.run = self.run.but(plan=plan)

    def _end(self) -> None:
        self.referee.leave(self.run.id)
        super()._end()
