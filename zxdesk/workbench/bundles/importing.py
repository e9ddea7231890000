"""Taking a bundle's runs into the data folder."""

import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Origin, Run
from zxdesk.core.settings import MAX_MODELS
from zxdesk.reports.as_json import message_json
from zxdesk.store.snapshot import snapshot_of
from zxdesk.store.store import Store
from zxdesk.workbench.audit.phrases import OTHER_GRADER
from zxdesk.workbench.bundles.reading import Arrival, read_bundle
from zxdesk.workbench.history import tidy_name


class Imported(NamedTuple):
    run: Run
    original_id: str
    is_new: bool
    fingerprint: str
    notes: Sequence[Message]

    @property
    def text(self) -> str:
        if not self.is_new:
            text = _("{model} is here already, as run {run}.")
        elif self.run.id != self.original_id:
            text = _("Imported {model} as run {run}, because another run here has the id {original}.")
        else:
            text = _("Imported {model} as run {run}.")
        return text.format(model=tidy_name(self.run.plan.label), run=self.run.id, original=self.original_id)

    @property
    def as_json(self) -> JsonObject:
        return {
            "run": self.run.id,
            "model": self.run.plan.label,
            "original_id": self.original_id,
            "new": self.is_new,
            "fingerprint": self.fingerprint,
            "notes": [message_json(note) for note in self.notes],
        }


def import_bundle(store: Store, path: Path) -> list[Imported]:
    """All of its runs or none. What is here already is not imported twice, and nothing is overwritten."""
    arrivals = read_bundle(path)
    # Or two imports of one bundle could each find that it is not here yet.
    claim = store.claims.wait_for("import")
    try:
        return _take_in(store, arrivals)
    finally:
        claim.release()


def _take_in(store: Store, arrivals: Sequence[Arrival]) -> list[Imported]:
    here = store.runs.all()
    taken = {run.id for run in here}
    # New batches, so that resuming one of the user's own never takes a stranger's run along.
    batches: dict[object, str] = defaultdict(lambda: secrets.token_hex(6))
    sizes: Counter[tuple[str, str]] = Counter()
    results, added = [], []
    for run, stored, audit in arrivals:
        notes = [note for note in audit.notes if note.code == OTHER_GRADER.code]
        if twin := _twin(store, here, run, audit.fingerprint):
            results.append(Imported(twin, run.id, False, audit.fingerprint, ()))
            continue
        first_id = run.plan.imported.run if run.plan.imported else run.id
        origin = Origin(run=first_id, fingerprint=audit.fingerprint, at=time.time())
        new = run.but(
            id=secrets.token_hex(4) if run.id in taken else run.id,
            batch=batches[
                run.batch, run.paper, run.plan.settings.repeats, sizes[run.batch, run.paper] // MAX_MODELS
            ],
            name=tidy_name(run.name),
            plan=run.plan.but(imported=origin),
            summary=audit.summary,
        )
        sizes[run.batch, run.paper] += 1
        added.append((new, stored))
        results.append(Imported(new, run.id, True, audit.fingerprint, notes))
    if added:
        store.runs.add_whole(added)
    return results


def _twin(store: Store, here: Sequence[Run], run: Run, fingerprint: str) -> Run | None:
    """The same run with the same evidence: imported before, or the user's own that has come back."""
    for each in here:
        if (each.created_at, each.plan.label) == (run.created_at, run.plan.label):
            if each.plan.imported and each.plan.imported.fingerprint == fingerprint:
                return each
            with snapshot_of(store.folder) as snapshot:
                if snapshot.run(each.id).fingerprint == fingerprint:
                    return each
    return None
