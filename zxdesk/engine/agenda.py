"""What is left to do in a run, and in which order."""

from collections.abc import Iterable

from zxdesk.catalog.order import stratified_groups
from zxdesk.core.attempt import Trial
from zxdesk.core.run import Run
from zxdesk.core.summary import Summary
from zxdesk.core.verdict import Outcome
from zxdesk.engine.backlog import Chain
from zxdesk.scoring.ledger import Ledger


def due_chains(run: Run, ledger: Ledger) -> list[Chain]:
    """A question's repeats go out together, so that a stopped run has whole questions."""
    chains: list[Chain] = []
    for group in stratified_groups(ledger.instances, run.plan.selection.seed):
        trials = (Trial(position, repeat) for position in group for repeat in range(ledger.repeats))
        chains += dict.fromkeys(ledger.chain(trial) for trial in trials if ledger.is_due(trial))
    if run.plan.stays_stopped:
        # What is being retried is finished, and nothing new is begun.
        chains = [chain for chain in chains if any(map(ledger.attempts, chain))]
    # After a fault, an attempt that is still open is one that met it.
    spoiled = (Outcome.ENVIRONMENT_ERROR, Outcome.PENDING if run.pause_reason else None)

    def times_spoiled(chain: Chain) -> int:
        return sum(attempt.outcome in spoiled for trial in chain for attempt in ledger.attempts(trial))

    # What has failed goes last, or a few questions that always fail would pause every sitting.
    return sorted(chains, key=times_spoiled)


def with_kept_replies(chains: Iterable[Chain], ledger: Ledger) -> list[Trial]:
    latest = (ledger.latest(trial) for chain in chains for trial in chain)
    return [each.trial for each in latest if each and each.outcome is Outcome.PENDING and each.has_replies]


def is_finished(ledger: Ledger, summary: Summary) -> bool:
    """Nothing is left that resuming would do, other than trying failures again."""
    return not (ledger.has_work() or summary.oversight.awaiting_judge)
