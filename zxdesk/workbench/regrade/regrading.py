"""Working out a regrade, which stores nothing, and applying it."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from zxdesk.catalog.source import Source
from zxdesk.core.attempt import Attempt
from zxdesk.core.errors import BadInput, Stopped
from zxdesk.core.paper import Paper, freeze_paper
from zxdesk.core.regrading import Regraded
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.settings import Selection
from zxdesk.core.summary import Summary
from zxdesk.engine.agenda import is_finished
from zxdesk.engine.context import EngineContext
from zxdesk.kinds.registry import KINDS
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.regrades import NewVerdicts
from zxdesk.store.snapshot import snapshot_of
from zxdesk.workbench.audit.auditing import require_none, stored_differences
from zxdesk.workbench.audit.records import Records
from zxdesk.workbench.phrases import STILL_RUNNING
from zxdesk.workbench.regrade import phrases
from zxdesk.workbench.regrade.answers import Part, Regrader
from zxdesk.workbench.regrade.proposal import Move, Proposal
from zxdesk.workbench.regrade.today import Standing, chains_of, matches


@dataclass(frozen=True)
class Terms:
    questions: tuple[str, ...] = ()
    """Where the questions are today, if not where the run found them."""
    frozen: bool = False
    """Keep the run's own copy of them."""
    execute: bool = False
    """The user allows an imported run's replies to be executed."""


def propose(
    context: EngineContext,
    read: Callable[[Selection], Source],
    reference: str,
    terms: Terms,
    on_progress: Callable[[float, str], None],
    cancelled: threading.Event,
) -> Proposal:
    with snapshot_of(context.store.folder) as snapshot:
        records = Records(snapshot.run(reference))
    require_none(records.stored.head["id"], stored_differences(records))
    run, paper = records.run, records.paper
    assert run and paper
    if run.status.active and context.store.claims.is_claimed(run.id):
        raise BadInput(STILL_RUNNING(run=run.id))
    source = _todays_questions(read, run, terms)
    may_execute = terms.execute or not run.plan.is_foreign
    executor = context.sandboxes.executor(run.plan.settings.sandbox, cancelled) if may_execute else None
    regrader, found = Regrader(records, run, executor), matches(paper.instances, (source or paper).instances)
    parts: dict[int, Part] = {}

    def regrade(chain: list[int]) -> None:
        if cancelled.is_set():
            raise Stopped
        parts.update(regrader.chain({position: found[position] for position in chain}))
        on_progress(len(parts) / len(found), paper.instances[chain[0]].id)

    with ThreadPoolExecutor(os.cpu_count() or 1, thread_name_prefix="regrade") as pool:
        list(pool.map(regrade, chains_of(paper.instances)))
    in_order = [parts[position] for position in sorted(parts)]
    weights = (source or paper).dimension_weights
    weights = weights | {name: each for name, each in paper.dimension_weights.items() if name not in weights}
    new_paper = freeze_paper((part.match.instance for part in in_order), weights)
    return _proposal(records, run, paper, new_paper, in_order, terms, kept_frozen=source is None)


def apply(context: EngineContext, proposal: Proposal) -> None:
    if proposal.is_empty:
        return
    store, run = context.store, proposal.new_run
    record = Regraded(at=time.time(), score_before=proposal.summary.total.score)
    run = run.but(plan=run.plan.but(regradings=(*run.plan.regradings, record)), summary=proposal.new_summary)
    claim = store.claims.claim(run.id)
    try:
        store.regrades.add(run, proposal.new_paper, proposal.changes, proposal.opened, proposal.seal)
    finally:
        claim.release()


def _todays_questions(read: Callable[[Selection], Source], run: Run, terms: Terms) -> Source | None:
    """None for the frozen ones. The files that a bundle names are never read."""
    selection = run.plan.selection
    if terms.frozen or (run.plan.imported and selection.files and not terms.questions):
        return None
    try:
        return read(selection.but(files=terms.questions or selection.files))
    except BadInput as error:
        raise BadInput(phrases.NO_QUESTIONS(cause=error.message)) from error


def _proposal(
    records: Records,
    run: Run,
    paper: Paper,
    new_paper: Paper,
    parts: Sequence[Part],
    terms: Terms,
    kept_frozen: bool,
) -> Proposal:
    attempts, repeats = [case.attempt for case in records.cases.values()], run.plan.settings.repeats
    before, after = (Ledger(each.instances, repeats, attempts) for each in (paper, new_paper))
    changes = [change for part in parts for change in part.changes]
    for attempt, _regrading, verdicts in changes:
        after.record(attempt.settled(verdicts[-1], attempt.effort) if verdicts else attempt)
    opened = list(_reopened(after, changes))
    summary = aggregate(after, new_paper.dimension_weights)
    plan = run.plan.but(
        grader_versions={name: KINDS[name].version for name in sorted({i.kind for i in new_paper.instances})},
        selection=run.plan.selection.but(files=terms.questions or run.plan.selection.files),
    )

    def ids(standing: Standing) -> list[str]:
        return [part.match.instance.id for part in parts if part.match.standing is standing]

    return Proposal(
        run=run,
        summary=aggregate(before, paper.dimension_weights),
        new_run=run.but(paper=new_paper.hash, plan=plan, status=_status(run, after, summary)),
        new_summary=summary,
        new_paper=new_paper,
        changes=changes,
        opened=opened,
        seal=records.stored.head["seal"],
        moves=list(_moves(before, after)),
        adopted=[new.id for old, new in zip(paper.instances, new_paper.instances, strict=True) if old != new],
        ask_again=ids(Standing.ASK_AGAIN),
        withdrawn=ids(Standing.WITHDRAWN),
        kept_frozen=kept_frozen,
    )


def _reopened(ledger: Ledger, changes: Sequence[NewVerdicts]) -> Iterator[Attempt]:
    """A fresh attempt, because resuming would otherwise carry a void one's replies over."""
    for trial in dict.fromkeys(change.attempt.trial for change in changes):
        latest = ledger.latest(trial)
        if latest and latest.reason and latest.reason.code == phrases.VOID.code:
            attempt = ledger.next_attempt(trial)
            ledger.record(attempt)
            yield attempt


def _moves(before: Ledger, after: Ledger) -> Iterator[Move]:
    for trial in before.trials():
        old, new = (ledger.shown(trial) or Attempt(trial, 0) for ledger in (before, after))
        if (old.outcome, old.score) != (new.outcome, new.score):
            yield Move(before.instances[trial.position].id, old, new)


def _status(run: Run, ledger: Ledger, summary: Summary) -> RunStatus:
    if is_finished(ledger, summary):
        return RunStatus.FINISHED
    return RunStatus.PAUSED if run.status.active or run.status is RunStatus.FINISHED else run.status
