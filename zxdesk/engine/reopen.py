"""Retrying: a new attempt beside the old, which is kept."""

from collections.abc import Iterable, Sequence

from zxdesk.core.attempt import Attempt, Trial
from zxdesk.core.evidence import Turn
from zxdesk.core.verdict import Outcome
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store


def environment_errors(ledger: Ledger) -> list[Trial]:
    shown = ((trial, ledger.shown(trial)) for trial in ledger.trials())
    return [trial for trial, attempt in shown if attempt and attempt.outcome is Outcome.ENVIRONMENT_ERROR]


def reopen(store: Store, run_id: str, ledger: Ledger, trials: Iterable[Trial]) -> list[Trial]:
    """Store an open attempt for each trial that has ended, so that the wish to retry outlives a crash.

    After an environment error the finished replies are carried over, so they are not asked for again.
    """
    opened: list[tuple[Attempt, Sequence[Turn]]] = []
    for trial in dict.fromkeys(trials):
        latest = ledger.latest(trial)
        if latest is None or latest.outcome is Outcome.PENDING:
            continue
        was_spoiled = latest.outcome is Outcome.ENVIRONMENT_ERROR
        turns = store.attempts.evidence(run_id, latest).turns if was_spoiled else ()
        # It follows what the turns followed, even if a worker has just graded the part before anew.
        attempt = ledger.next_attempt(trial)._replace(follows=latest.follows, carried_turns=len(turns))
        opened.append((attempt, turns))
    if opened:
        store.attempts.open(run_id, opened)
    for attempt, _ in opened:
        ledger.record(attempt)
    return [attempt.trial for attempt, _ in opened]
