"""The review queue, and a person's decisions."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.errors import BadInput
from zxdesk.core.review import LONGEST_REASON, Decision
from zxdesk.core.run import Run
from zxdesk.core.summary import Mark
from zxdesk.core.text import well_formed
from zxdesk.core.verdict import PASS_MARK, Outcome
from zxdesk.engine.casebook import Casebook
from zxdesk.judge import phrases
from zxdesk.reports.view import RunView
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store
from zxdesk.workbench.control import Control
from zxdesk.workbench.history import History, trials_of


class Case(NamedTuple):
    view: RunView
    attempt: Attempt

    @property
    def key(self) -> tuple[str, Trial, int]:
        return self.view.run.id, self.attempt.trial, self.attempt.number


class Review:
    def __init__(self, store: Store, history: History, control: Control) -> None:
        self._store, self._history, self._control = store, history, control

    def queue(self, reference: str | None = None) -> list[Case]:
        """Of one run, or of all, newest first."""
        runs = (
            [self._history.run(reference)] if reference else filter(_may_have_cases, self._store.runs.all())
        )
        views = (self._history.view(run.id) for run in runs)
        return [Case(view, each) for view in views for each in _waiting(view.ledger, view.run.status.active)]

    def count(self) -> int:
        """Cheap enough to ask every few seconds. What runs in another process is counted once it stops."""
        ours = {runner.run.id: runner.ledger for runner in self._control.active()}
        count = sum(1 for ledger in ours.values() for _attempt in _waiting(ledger, is_active=True))
        for run in filter(_may_have_cases, self._store.runs.all()):
            if run.id not in ours and (run.summary or not self._history.run(run.id).status.active):
                count += (run.summary or self._history.view(run.id).summary).marks[Mark.REVIEW]
        return count

    def decide(
        self, run_id: str, trial: Trial, score: float | None, reason: str, number: int | None = None
    ) -> None:
        """With no score, the earlier decision is taken back. `number` is the attempt that the person read."""
        reason = well_formed(reason).strip()
        if score is not None and not 0 <= score <= 100:
            raise BadInput(phrases.BAD_SCORE(score=f"{score:g}"))
        if len(reason) > LONGEST_REASON or (score is not None and not reason):
            raise BadInput(phrases.NEEDS_REASON(longest=LONGEST_REASON))

        def write(casebook: Casebook) -> Trial:
            attempt, name = casebook.ledger.shown(trial), casebook.ledger.instances[trial.position].id
            if attempt is None or not attempt.is_answered:
                raise BadInput(phrases.NOTHING_TO_DECIDE(id=name))
            if number not in (None, attempt.number):
                raise BadInput(phrases.ASKED_AGAIN(id=name))
            earlier = attempt.oversight if attempt.oversight and attempt.oversight.decided else None
            if score is None and earlier is None:
                raise BadInput(phrases.NOT_DECIDED(id=name))
            before = earlier.score_before if earlier else attempt.score
            casebook.add(attempt, Decision(at=time.time(), score=score, reason=reason, score_before=before))
            return trial

        self._control.amend(run_id, write)


def failing_score(attempt: Attempt | None) -> float:
    """Failing an answer's wording doesn't take away the partial credit that the rules gave it."""
    earned = attempt and (attempt.oversight.rule_score if attempt.oversight else attempt.score)
    return earned if earned and earned < PASS_MARK else 0


def one_trial(view: RunView, name: str, repeat: int | None) -> Trial:
    """`repeat` counts from 1."""
    trials = [each for each in trials_of(view.run, view.paper, [name]) if repeat in (None, each.repeat + 1)]
    trials = [each for each in trials if view.instance(each).id == name] or trials
    if len(trials) != 1:
        raise BadInput(phrases.WHICH_ONE(id=name, count=len(trials), run=view.run.id))
    return trials[0]


def _may_have_cases(run: Run) -> bool:
    return run.summary is None or run.summary.marks[Mark.REVIEW] > 0


def _waiting(ledger: Ledger, is_active: bool) -> Iterator[Attempt]:
    """While a run goes on, what its judge has yet to see is not for a person."""
    for attempt in map(ledger.shown, ledger.trials()):
        is_judges = is_active and attempt and attempt.oversight and attempt.oversight.awaits_judge
        if attempt and attempt.outcome is Outcome.NEEDS_REVIEW and not is_judges:
            yield attempt
