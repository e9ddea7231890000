"""One attempt: a loop of turns, each step of which is on disk before the next starts."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from zxdesk.core.attempt import Attempt, Effort
from zxdesk.core.courtesy import WINDOW
from zxdesk.core.errors import EnvironmentFault, RunFault, Stopped
from zxdesk.core.evidence import Ask, ChatMessage, Evidence, Exchange, FailedRequest, Turn
from zxdesk.core.messages import Message
from zxdesk.core.settings import Settings
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.engine import phrases
from zxdesk.engine.events import Asking, Executing, Listener, TextArrived, Waiting
from zxdesk.engine.gate import Gate, Slot
from zxdesk.engine.patience import OUTAGE_S, POLL_S, Breaker, Patience
from zxdesk.engine.responders import Responder
from zxdesk.judge.verdicts import is_for_judge, settle
from zxdesk.kinds.kind import EarlierPart, Kind
from zxdesk.kinds.registry import KINDS, open_instance
from zxdesk.providers.chat import Call
from zxdesk.providers.failure import RequestFailed, Trouble
from zxdesk.providers.phrases import FAILS_EVERYTHING
from zxdesk.sandbox.sandbox import Executor
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bench:
    """What all attempts of one sitting of a run share."""

    run_id: str
    settings: Settings
    store: Store
    ledger: Ledger
    responder: Responder | None
    """None while stored replies are caught up with, for which no model is needed."""
    executor: Executor
    gate: Gate
    breaker: Breaker
    emit: Listener
    wind_down: Callable[[Message], None]
    """Start no more questions, for this reason."""
    judge: str | None
    send_to_judge: Callable[[Attempt], None]


class NeedsModel(Stopped):
    """The attempt has gone as far as its stored replies take it."""


class AttemptRun:
    """Makes an attempt, or goes on with one from its stored evidence."""

    def __init__(self, bench: Bench, attempt: Attempt, slot: Slot) -> None:
        self._bench = bench
        self._attempt = attempt
        self._slot = slot
        self._instance = bench.ledger.instances[attempt.trial.position]
        self._turns: list[Turn] = []
        self._failures: list[FailedRequest] = []
        self._pauses_afterwards: RunFault | None = None

    def run(self) -> None:
        """Ends with a stored verdict, or raises Stopped or RunFault and leaves the attempt open.

        A project's task whose server is gone has both: an environment error, and then the RunFault.
        """
        bench, attempt = self._bench, self._attempt
        is_stored = attempt in bench.ledger.attempts(attempt.trial)
        if is_stored:
            stored = bench.store.attempts.evidence(bench.run_id, attempt)
            self._turns, self._failures = list(stored.turns), list(stored.failures)
        try:
            verdicts = self._with_wait_for_judge(self._verdict())
            settled = attempt.settled(verdicts[-1], self._effort())
            version = KINDS[self._instance.kind].version
            bench.store.attempts.add_verdicts(bench.run_id, settled, verdicts, version)
        except Exception:
            # The ledger holds only what is stored, so that the summary equals the rows.
            if is_stored or self._turns or self._failures:
                bench.ledger.record(attempt._replace(effort=self._effort()))
            raise
        bench.ledger.record(settled)
        if settled.oversight:
            bench.send_to_judge(settled)
        if self._pauses_afterwards:
            raise self._pauses_afterwards

    def _with_wait_for_judge(self, rules: Verdict) -> list[Verdict]:
        """The wait is stored with the rules' verdict, so that a crash can't let a reply skip the judge."""
        judge, reply = self._bench.judge, self._turns[-1].reply if self._turns else None
        if judge is None or not is_for_judge(rules, reply):
            return [rules]
        return [rules, settle(rules, reply, judge, ())]

    def _verdict(self) -> Verdict:
        try:
            return self._play()
        except (Stopped, RunFault):
            raise
        except EnvironmentFault as fault:
            return Verdict(outcome=Outcome.ENVIRONMENT_ERROR, reason=fault.message)
        except Exception as error:
            log.exception("attempt at %s of run %s failed", self._instance.id, self._bench.run_id)
            return Verdict(
                outcome=Outcome.ENVIRONMENT_ERROR, reason=phrases.OUR_BUG(detail=type(error).__name__)
            )
        finally:
            self._slot.give_back()

    def _play(self) -> Verdict:
        kind, task = open_instance(self._instance)
        earlier = self._earlier_parts()
        task = kind.following(task, earlier)
        observation_is_old = bool(self._turns) and self._turns[-1].observation is not None
        while True:
            if self._turns and self._turns[-1].observation is None:
                self._observe(kind, task)
            ask = kind.ask(task, self._turns, earlier)
            if ask is None:
                verdict = kind.grade(task, self._turns)
                if verdict.outcome is not Outcome.ENVIRONMENT_ERROR or not observation_is_old:
                    return verdict
                # The observation recorded the fault itself, so keeping it would make the fault last for ever.
                self._turns[-1], observation_is_old = self._turns[-1].but(observation=None), False
                continue
            if (responder := self._bench.responder) is None:
                raise NeedsModel
            observation_is_old = False
            if not self._turns and (prepare := kind.preparation(task, self._bench.executor)):
                self._slot.give_back()
                self._bench.gate.unless_cancelled(prepare)
            # The slot is kept until the reply is stored, so a crash loses no more than what is in flight.
            self._slot.take()
            exchange = self._exchange(responder, _with_system(ask, self._bench.settings.system))
            self._bench.store.attempts.add_exchange(
                self._bench.run_id, self._attempt, len(self._turns), exchange
            )
            self._turns.append(Turn(exchange=exchange))

    def _observe(self, kind: Kind[Any], task: Any) -> None:
        bench = self._bench
        self._slot.give_back()
        WINDOW.give_way()
        if not kind.observes(task):
            return
        if kind.need(task):
            bench.emit(Executing(bench.run_id, self._attempt.trial))
        observation = bench.gate.unless_cancelled(
            partial(kind.observe, task, tuple(self._turns), bench.executor)
        )
        if observation is not None:
            bench.store.attempts.add_observation(bench.run_id, self._attempt, observation)
            self._turns[-1] = self._turns[-1].but(observation=observation)

    def _earlier_parts(self) -> list[EarlierPart[Any]]:
        bench = self._bench
        return [
            EarlierPart(
                open_instance(bench.ledger.instances[attempt.trial.position])[1],
                bench.store.attempts.evidence(bench.run_id, attempt).turns,
            )
            for attempt in bench.ledger.earlier(self._attempt.trial) or ()
        ]

    def _exchange(self, responder: Responder, ask: Ask) -> Exchange:
        bench, trial = self._bench, self._attempt.trial

        def on_text(content: str, reasoning: str) -> None:
            bench.breaker.note_life()
            bench.emit(TextArrived(bench.run_id, trial, content, reasoning))

        limit_s = min(filter(None, (bench.settings.time_limit_s, ask.time_limit_s)), default=None)
        time_left_s = None if limit_s is None else limit_s - self._time_used_s()
        call = Call(ask, trial.repeat, time_left_s, bench.gate.cancelled, on_text)
        patience, successes = Patience(), bench.breaker.successes
        began_in_outage = bench.breaker.in_outage
        while True:
            WINDOW.give_way()
            bench.store.require_room()
            bench.emit(Asking(bench.run_id, trial))
            try:
                exchange = responder.respond(self._instance, len(self._turns), call)
            except RequestFailed as failure:
                self._keep(failure)
                bench.breaker.note_failure(trial, failure)
                if failure.trouble is Trouble.PASSING and bench.breaker.in_outage:
                    self._end_in_outage(failure, patience, began_in_outage)
                self._wait_after(failure, patience, successes)
            else:
                bench.breaker.note_success()
                return exchange

    def _end_in_outage(self, failure: RequestFailed, patience: Patience, began_in_it: bool) -> None:
        """Only a fresh question that fails too shows that the server is at fault, and not a few questions."""
        ledger, breaker = self._bench.ledger, self._bench.breaker
        others_wait = any(trial not in breaker.failed and ledger.is_due(trial) for trial in ledger.trials())
        if began_in_it or (others_wait and breaker.has_tripped):
            raise RunFault(FAILS_EVERYTHING(seconds=round(OUTAGE_S), cause=failure.message))
        if not others_wait and patience.failures > 1:
            raise failure

    def _wait_after(self, failure: RequestFailed, patience: Patience, successes_at_first_try: int) -> None:
        bench = self._bench
        if failure.trouble is Trouble.ABANDONED:
            raise Stopped
        try:
            delay_s = patience.delay_after(failure)
        except RequestFailed:
            if bench.breaker.trips_on(failure, successes_at_first_try):
                bench.wind_down(phrases.KEEPS_FAILING(cause=failure.message))
            raise
        except RunFault as fault:
            if not (self._instance.stage and failure.trouble is Trouble.UNREACHABLE):
                raise
            # A project's later tasks are all pending, so the one at which it broke off must say why.
            self._pauses_afterwards = fault
            raise failure from fault
        bench.emit(Waiting(bench.run_id, failure.message, delay_s))
        bench.gate.back_off(delay_s)
        if failure.trouble is Trouble.PASSING and patience.failures > 1 and bench.breaker.in_outage:
            # Let a spare worker put a fresh question to the server.
            self._slot.give_back()
            bench.gate.cancelled.wait(POLL_S)
            self._slot.take()

    def _keep(self, failure: RequestFailed) -> None:
        record = failure.record
        # Polling a server that is down would otherwise store the same line twice a second.
        is_poll = failure.trouble in (Trouble.UNREACHABLE, Trouble.LOADING)
        if is_poll and any(known.cause == record.cause for known in self._failures):
            return
        self._bench.store.attempts.add_failure(self._bench.run_id, self._attempt, record)
        self._failures.append(record)

    def _time_used_s(self) -> float:
        return sum(turn.reply.timings.writing_s for turn in self._turns if turn.reply.timings)

    def _effort(self) -> Effort:
        evidence = Evidence(turns=tuple(self._turns), failures=tuple(self._failures))
        return Effort.of(evidence, self._attempt.carried_turns)


def _with_system(ask: Ask, system: str | None) -> Ask:
    """Many chat templates take one system message only, so the run's is joined to the question's."""
    if not system:
        return ask
    own = [message.content for message in ask.messages if message.role == "system"]
    joined = ChatMessage(role="system", content="\n\n".join([system, *own]))
    return ask.but(messages=(joined, *(message for message in ask.messages if message.role != "system")))
