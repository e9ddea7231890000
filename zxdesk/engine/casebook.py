"""Adding judgements and decisions to a run's attempts. Only the run's owner does, one change at a time."""

from dataclasses import dataclass

from zxdesk.core.attempt import Attempt
from zxdesk.core.evidence import Ask, Reply
from zxdesk.core.review import Entry
from zxdesk.core.run import Plan, Run
from zxdesk.core.verdict import Outcome, Verdict
from zxdesk.judge.request import ask_for
from zxdesk.judge.verdicts import is_for_judge, open_statements, settle
from zxdesk.kinds.registry import prompt_of
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.reviews import Amendment
from zxdesk.store.store import Store


@dataclass(frozen=True)
class Casebook:
    store: Store
    run: Run
    ledger: Ledger

    def answered(self) -> list[Attempt]:
        shown = map(self.ledger.shown, self.ledger.trials())
        return [attempt for attempt in shown if attempt and attempt.is_answered]

    def unjudged(self, *, or_in_review: bool = False) -> list[Attempt]:
        """Those that the judge has not been asked about, or did not answer."""
        return [
            attempt
            for attempt in self.answered()
            if (attempt.oversight and (attempt.oversight.awaits_judge or attempt.oversight.judge_was_silent))
            or (or_in_review and attempt.outcome is Outcome.NEEDS_REVIEW)
        ]

    def ask_about(self, attempt: Attempt) -> Ask | None:
        """None where a judge has no say."""
        rules, reply = self._case(attempt)
        if reply is None or not is_for_judge(rules, reply):
            return None
        question = prompt_of(self.ledger.instances[attempt.trial.position])
        return ask_for(question, open_statements(rules), reply.final)

    def add(self, attempt: Attempt, entry: Entry) -> None:
        self._commit([self._amendment(attempt, self.run.plan, entry)])

    def change_plan(self, plan: Plan) -> None:
        """What the earlier judge ruled stops counting at once, so that one run never mixes two judges."""
        concerned = [
            attempt
            for attempt in self.answered()
            if (attempt.oversight or attempt.score != 100) and is_for_judge(*self._case(attempt))
        ]
        self._commit([self._amendment(attempt, plan) for attempt in concerned], plan)

    def _case(self, attempt: Attempt) -> tuple[Verdict, Reply | None]:
        turns = self.store.attempts.evidence(self.run.id, attempt).turns
        return self.store.attempts.rule_verdict(self.run.id, attempt), turns[-1].reply if turns else None

    def _amendment(self, attempt: Attempt, plan: Plan, entry: Entry | None = None) -> Amendment:
        entries = [*self.store.reviews.of(self.run.id, attempt), *filter(None, [entry])]
        verdict = settle(*self._case(attempt), plan.judge_name, entries)
        version = plan.grader_versions[self.ledger.instances[attempt.trial.position].kind]
        return Amendment(attempt.settled(verdict, attempt.effort), verdict, version, entry)

    def _commit(self, amendments: list[Amendment], plan: Plan | None = None) -> None:
        self.store.reviews.add(self.run.id, amendments, plan)
        for amendment in amendments:
            self.ledger.record(amendment.attempt)
