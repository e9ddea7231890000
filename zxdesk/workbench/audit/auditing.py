"""An audit from start to end, and the one repair that follows from it."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from zxdesk.core.attempt import Attempt
from zxdesk.core.errors import EnvironmentFault
from zxdesk.core.summary import Summary
from zxdesk.reports import labels
from zxdesk.scoring.aggregate import aggregate
from zxdesk.store.snapshot import snapshot_of
from zxdesk.store.store import Store
from zxdesk.workbench.audit import phrases
from zxdesk.workbench.audit.figures import figure_differences
from zxdesk.workbench.audit.findings import Audit, Difference
from zxdesk.workbench.audit.hashes import hash_differences
from zxdesk.workbench.audit.records import Records
from zxdesk.workbench.audit.verdicts import Recount


def audit_runs(
    folder: Path, references: Sequence[str] | None, cancelled: threading.Event | None = None
) -> Iterator[Audit]:
    """With None, of every run. It never writes, and needs no store to be open."""
    with snapshot_of(folder) as snapshot:
        ids = snapshot.run_ids() if references is None else [snapshot.run_id(each) for each in references]
        damage, missing = snapshot.damage(), snapshot.missing_triggers()
        of_file = [Difference("database", phrases.FILE_DAMAGED(detail=damage))] if damage else []
        notes = [phrases.NO_TRIGGERS(count=len(missing))] if missing else []
        for run_id in dict.fromkeys(ids):
            stored = snapshot.run(run_id)
            found = examine(Records(stored), cancelled)
            unsealed = [phrases.NO_JOURNAL(format=snapshot.format)] * (stored.journal is None)
            yield replace(
                found, differences=[*of_file, *found.differences], notes=[*found.notes, *unsealed, *notes]
            )


def examine(records: Records, cancelled: threading.Event | None = None) -> Audit:
    stored, run = records.stored, records.run
    differences, notes, summary, recomputed = stored_differences(records), [], None, 0
    if run:
        recount = Recount(records, run.plan, cancelled)
        differences += recount.differences
        notes += [*recount.notes(), *[phrases.IMPORTED()] * bool(run.plan.imported)]
        summary, recomputed = _summary_of(records, recount.attempts), recount.recomputed
    order = {instance.id: index for index, instance in enumerate(records.instances.values())}
    differences.sort(key=lambda each: (order.get(each.id or "", -1), each.repeat or 0, each.attempt or 0))
    if summary is None:
        differences.append(Difference("paper", phrases.NO_FIGURES()))
    elif stored.head.get("summary") is None:
        notes.append(phrases.NO_SUMMARY())
    else:
        differences += figure_differences(stored.head["summary"], summary)
    rows = len(stored.rows) + len(stored.paper.bodies)
    name = labels.joined(run.name, run.plan.label) if run else ""
    return Audit(
        str(stored.head["id"]), differences, notes, summary, stored.fingerprint, rows, recomputed, name
    )


def stored_differences(records: Records) -> list[Difference]:
    """Those that need no grading: what is not as it was stored, or can't be read."""
    return [*hash_differences(records), *records.problems]


def require_none(run_id: str, differences: Sequence[Difference]) -> None:
    """Whatever gives a run new hashes must not vouch for one that was altered."""
    for first in differences:
        place = labels.joined(first.id, first.where)
        raise EnvironmentFault(phrases.NOT_SOUND(run=run_id, place=place, difference=first.message))


def repair(store: Store, run_id: str, backup: Path | None = None) -> Path | None:
    """Mend a stale summary. Returns the backup that was made first, or None if all was well.

    `backup` is that of the repair before, since a copy of the database for each run could fill the disk.
    """
    claim = store.claims.claim(run_id)
    try:
        (found,) = audit_runs(store.folder, [run_id])
        if found.is_clean:
            return None
        if not (found.is_repairable and found.summary):
            raise EnvironmentFault(phrases.NOT_ONLY_SUMMARY(run=run_id))
        if backup is None:
            with snapshot_of(store.folder) as snapshot:
                backup = snapshot.keep_copy(f"before-repair-{run_id}")
        store.runs.set_summary(run_id, found.summary)
        return backup
    finally:
        claim.release()


def _summary_of(records: Records, attempts: Sequence[Attempt]) -> Summary | None:
    ledger = records.ledger(attempts)
    try:
        return aggregate(ledger, records.paper.dimension_weights) if ledger and records.paper else None
    except (LookupError, ArithmeticError, ValueError):
        # Weights that were tampered with.
        return None
