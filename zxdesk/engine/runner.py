"""One sitting of one run: from being started or resumed until it ends or pauses."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterable

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.errors import Stopped, ZxDeskError
from zxdesk.core.messages import Message
from zxdesk.core.paper import Paper
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.summary import Summary
from zxdesk.engine import phrases
from zxdesk.engine.agenda import due_chains, is_finished, with_kept_replies
from zxdesk.engine.attempt import Bench
from zxdesk.engine.backlog import Backlog
from zxdesk.engine.casebook import Casebook
from zxdesk.engine.context import EngineContext
from zxdesk.engine.crew import Crew, Shift
from zxdesk.engine.events import Progress
from zxdesk.engine.gate import Gate
from zxdesk.engine.herald import Herald
from zxdesk.engine.judge_desk import judge_desk
from zxdesk.engine.lanes import lanes_of_judge, takes_turns_with_judge
from zxdesk.engine.patience import Breaker
from zxdesk.engine.reopen import reopen
from zxdesk.engine.responders import Responder, open_responder
from zxdesk.engine.served import Sitting
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.claims import Claim

log = logging.getLogger(__name__)

SPARE_WORKERS = 2
"""Workers beyond the slots, so that a slot is used while others observe and grade."""
GRACE_S = 20.0
"""How long the replies in flight may take once a fault has paused the run."""
_PROGRESS_EVERY_S = 0.25


class Runner:
    """Owns the claim on its run until it ends. Its methods may be called from any thread."""

    def __init__(self, context: EngineContext, run: Run, paper: Paper, ledger: Ledger, claim: Claim) -> None:
        self.run = run
        """Once the sitting has ended, with its status and reason, even if they could not be stored."""
        self._pause_reason: Message | None = None
        self._store, self._lanes, self._emit = context.store, context.lanes, context.emit
        self._find_llama_server = context.find_llama_server
        self._sandboxes = context.sandboxes
        self.paper = paper
        self.ledger = ledger
        self._claim = claim
        self._gate = Gate()
        self._herald = Herald(run.id, ledger, context.emit)
        self._backlog = Backlog(due_chains(run, ledger))
        self._numbering = threading.Lock()
        """Held while an attempt gets its number, which a retry and a worker must not both give out."""
        self._shift = Shift(self._numbering, self._herald.tell_of, self._halt)
        self._casebook = Casebook(self._store, run, ledger)
        self._desk = judge_desk(context, self._casebook, self._shift, self._gate.cancelled)
        self._for_judge = self._casebook.unjudged()
        self._is_ending = False
        self._cancelled_by_user = False
        self._hang_up_at: float | None = None
        self._ended = threading.Event()

    def keep_to(self, trials: Iterable[Trial]) -> None:
        """Before `start`: work on these and their chains alone, and leave the rest of the run as it is."""
        self._backlog = Backlog(dict.fromkeys(map(self.ledger.chain, trials)))

    def only_judge(self) -> None:
        """Before `start`: ask the model nothing, and put all that is in review to the judge again."""
        self.keep_to(())
        self._for_judge = self._casebook.unjudged(or_in_review=True)

    def start(self) -> None:
        self._lanes.join(self.run)
        self._herald.announce(self._pause_reason)
        threading.Thread(target=self._sit, name=f"run-{self.run.id}", daemon=True).start()

    def pause(self) -> None:
        self._herald.announce(self._pause_reason, pausing=True)
        self._gate.pause()

    def unpause(self) -> bool:
        """Take back a pause whose replies are still coming in. False once this sitting is ending."""
        if not self._gate.unpause():
            return False
        self._herald.announce(self._pause_reason)
        return True

    def cancel(self) -> None:
        self._cancelled_by_user = True
        self.interrupt()

    def interrupt(self) -> None:
        """Hang up at once and leave the run paused, as when the app closes."""
        self._gate.cancel()

    def retry(self, chosen: Callable[[Ledger], Iterable[Trial]]) -> bool:
        """Ask the chosen trials again next. False once this sitting is pausing or ending."""
        with self._numbering, self._backlog.held_open() as is_open:
            if not (is_open and self._gate.is_open):
                return False
            reopened = reopen(self._store, self.run.id, self.ledger, chosen(self.ledger))
            self._herald.tell_of(reopened)
            self._backlog.put_first(dict.fromkeys(map(self.ledger.chain, reopened)))
        return True

    def amend(self, change: Callable[[Casebook], Trial]) -> bool:
        """Let a decision be added while the run goes on. False once this sitting is ending."""
        with self._numbering:
            if not self._is_ending:
                self._herald.tell_of([change(self._casebook)])
            return not self._is_ending

    def wait(self, timeout_s: float | None = None) -> bool:
        return self._ended.wait(timeout_s)

    def summary(self) -> Summary:
        return aggregate(self.ledger, self.paper.dimension_weights)

    def _sit(self) -> None:
        try:
            self._store.runs.set_status(self.run.id, RunStatus.WAITING)
            for attempt in self._for_judge:
                self._send_to_judge(attempt)
            self._open_free_desk()
            self._catch_up()
            self._work()
        except Exception as error:  # noqa: BLE001 (_halt logs and reports it)
            self._halt(error)
        finally:
            self._end()

    def _work(self) -> None:
        if self._backlog.wait_for_work():
            self._ask()
        self._finish_judging()

    def _open_free_desk(self) -> None:
        """A judge that is on no local server has no turn to wait for."""
        if self._desk and not lanes_of_judge(self.run.plan):
            self._desk.open()

    def _catch_up(self) -> None:
        """Execute and grade the replies that are stored already, whether or not the model can be reached."""
        if trials := with_kept_replies(self._backlog.waiting(), self.ledger):
            self._begin()
            crew = Crew(self._bench(None), Backlog((trial,) for trial in trials), self._shift)
            self._supervise(crew, os.cpu_count() or 1)
            self._backlog.keep_only(lambda chain: any(map(self.ledger.is_due, chain)))

    def _ask(self) -> None:
        run, cancelled = self.run, self._gate.cancelled
        self._lanes.wait_for_turn(run.id, cancelled)
        self._begin()
        if self._desk and not takes_turns_with_judge(run.plan):
            self._desk.open()
        sitting = Sitting(run, self.paper, cancelled, self._herald.tell_of_wait, self._find_llama_server)
        with open_responder(sitting) as responder:
            self._store.runs.set_facts(run.id, responder.facts)
            self.run = run.but(facts=responder.facts)
            wanted = run.plan.settings.concurrency
            slots = min(wanted, (responder.facts and responder.facts.slots) or wanted)
            self._gate.set_slots(slots)
            self._supervise(Crew(self._bench(responder), self._backlog, self._shift), slots + SPARE_WORKERS)

    def _finish_judging(self) -> None:
        if self._desk and self._desk.has_work and not self._gate.cancelled.is_set():
            if lanes_of_judge(self.run.plan):
                self._lanes.wait_for_turn(self.run.id, self._gate.cancelled)
            self._begin()
            self._herald.tell_of_wait(phrases.JUDGING(judge=self.run.plan.judge_name))
            self._desk.open()
            self._watch(self._desk.wait)

    def _send_to_judge(self, attempt: Attempt) -> None:
        if self._desk:
            self._desk.submit(attempt)

    def _begin(self) -> None:
        if self._herald.status is not RunStatus.RUNNING:
            self._store.runs.set_status(self.run.id, RunStatus.RUNNING)
            self._herald.announce(self._pause_reason, RunStatus.RUNNING)

    def _bench(self, responder: Responder | None) -> Bench:
        settings = self.run.plan.settings
        return Bench(
            self.run.id,
            settings,
            self._store,
            self.ledger,
            responder,
            self._sandboxes.executor(
                settings.sandbox, self._gate.cancelled, unsandboxed=self.run.plan.may_use_host
            ),
            self._gate,
            Breaker(),
            self._emit,
            self._wind_down,
            self.run.plan.judge_name,
            self._send_to_judge,
        )

    def _supervise(self, crew: Crew, workers: int) -> None:
        crew.hire(workers)
        self._watch(crew.wait)

    def _watch(self, is_over_within: Callable[[float], bool]) -> None:
        interval_s = _PROGRESS_EVERY_S
        while not is_over_within(interval_s):
            if self._hang_up_at is not None and time.monotonic() > self._hang_up_at:
                self._gate.cancel()
            if not self._gate.cancelled.is_set():
                # A large paper is summed less often, so that summing stays a small share of the time.
                interval_s = max(_PROGRESS_EVERY_S, 20 * self._herald.report_progress(self.summary))

    def _wind_down(self, reason: Message) -> None:
        self._pause_reason = self._pause_reason or reason
        self._backlog.close()

    def _halt(self, error: Exception) -> None:
        if isinstance(error, ZxDeskError):
            self._wind_down(error.message)
        elif not isinstance(error, Stopped):
            log.error("run %s failed", self.run.id, exc_info=error)
            self._wind_down(phrases.OUR_BUG(detail=type(error).__name__))
        self._hang_up_at = self._hang_up_at or time.monotonic() + GRACE_S
        self._backlog.close()
        self._gate.close()

    def _end(self) -> None:
        # A retry that is being stored must be in the summary, and on disk before the claim goes.
        with self._numbering:
            self._backlog.close()
            self._is_ending = True
        self._gate.cancel()
        summary = None
        status = RunStatus.CANCELLED if self._cancelled_by_user else RunStatus.PAUSED
        status = RunStatus.DECIDED if self.run.plan.stays_stopped else status
        try:
            if self._desk:
                self._desk.close()
            summary = self.summary()
            if is_finished(self.ledger, summary):
                status, self._pause_reason = RunStatus.FINISHED, None
            self._emit(Progress(self.run.id, summary))
            self._store.runs.set_status(self.run.id, status, self._pause_reason, summary)
        except Exception as error:  # noqa: BLE001 (_halt logs and reports it)
            self._halt(error)
        finally:
            self.run = self.run.but(status=status, pause_reason=self._pause_reason, summary=summary)
            self._lanes.leave(self.run.id)
            self._claim.release()
            self._herald.announce(self._pause_reason, status)
            self._ended.set()
