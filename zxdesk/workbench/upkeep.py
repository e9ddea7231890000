"""Repairing, regrading and importing runs. What each needs is loaded on first use."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from zxdesk.catalog.source import Source
from zxdesk.core.errors import BadInput
from zxdesk.core.run import Plan, Run
from zxdesk.core.settings import Selection
from zxdesk.engine.context import EngineContext
from zxdesk.kinds.registry import KINDS
from zxdesk.workbench.archive_phrases import FOREIGN
from zxdesk.workbench.audit import phrases as _audit_phrases  # noqa: F401 - so that every code is worded
from zxdesk.workbench.bundles.adopting import adopt, with_own_models
from zxdesk.workbench.regrade.phrases import GRADER_CHANGED

if TYPE_CHECKING:
    from zxdesk.workbench.bundles.importing import Imported
    from zxdesk.workbench.regrade.proposal import Proposal
    from zxdesk.workbench.regrade.regrading import Terms


class Upkeep:
    def __init__(self, context: EngineContext, read_questions: Callable[[Selection], Source]) -> None:
        self._read_questions = read_questions
        self._context = context
        self._store = context.store

    def repair(self, run_id: str, backup: Path | None = None) -> Path | None:
        from zxdesk.workbench.audit.auditing import repair

        return repair(self._store, run_id, backup)

    def propose_regrade(
        self,
        reference: str,
        terms: "Terms",
        on_progress: Callable[[float, str], None],
        cancelled: threading.Event,
    ) -> "Proposal":
        from zxdesk.workbench.regrade.regrading import propose

        return propose(self._context, self._read_questions, reference, terms, on_progress, cancelled)

    def apply_regrade(self, proposal: "Proposal") -> None:
        from zxdesk.workbench.regrade.regrading import apply

        apply(self._context, proposal)

    def import_bundle(self, path: Path) -> list["Imported"]:
        from zxdesk.workbench.bundles.importing import import_bundle

        return import_bundle(self._store, path)

    def with_own_models(self, run: Run) -> Plan:
        """What `adopt` would make of its plan."""
        return with_own_models(run, self._store.saved_models.all())

    def adopt(self, reference: str) -> Plan:
        """Let an imported run go on, with the user's saved models of the same names."""
        adopt(self._store, reference)
        return self._store.runs.get(reference).plan


def require_resumable(runs: Iterable[Run]) -> None:
    for run in runs:
        if run.plan.is_foreign:
            raise BadInput(FOREIGN(run=run.id))
        for name, found in run.plan.grader_versions.items():
            if name in KINDS and (today := KINDS[name].version) != found:
                raise BadInput(GRADER_CHANGED(run=run.id, kind=name, found=found, today=today))
