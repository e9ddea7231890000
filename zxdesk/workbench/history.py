"""Reading, renaming and deleting runs."""

from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING

from zxdesk.core.attempt import Trial
from zxdesk.core.errors import BadInput
from zxdesk.core.lazy import lazy
from zxdesk.core.paper import Paper
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.summary import Summary
from zxdesk.core.targets import Target
from zxdesk.core.text import excerpt, well_formed
from zxdesk.reports.conclusion import model_name, paper_name
from zxdesk.reports.contamination import Contamination, contamination_of
from zxdesk.reports.stopping import decision_stands
from zxdesk.reports.view import RunView, load_view
from zxdesk.store.store import Store
from zxdesk.workbench import phrases

if TYPE_CHECKING:
    from zxdesk.reports.evidence import TrialView
    from zxdesk.workbench.versions import Versions

LONGEST_NAME = 200


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Papers never change, and the runs of a batch share one.
        self.paper = lru_cache(maxsize=2)(store.runs.paper)

    @lazy
    def versions(self) -> "Versions":
        from zxdesk.workbench.versions import Versions

        return Versions(self._store)

    def runs(self) -> list[tuple[Run, Summary]]:
        """Newest first."""
        runs = map(self._as_it_is, self._store.runs.all())
        return [(run, run.summary or self._view(run).summary) for run in runs]

    def run(self, reference: str) -> Run:
        return self._as_it_is(self._store.runs.get(reference))

    def batch(self, batch_id: str) -> list[Run]:
        return [self._as_it_is(run) for run in self._store.runs.batch(batch_id)]

    def view(self, reference: str) -> RunView:
        return self._view(self.run(reference))

    def evidence(self, view: RunView, trial: Trial) -> "TrialView":
        """As it is now, which may be later than the view."""
        from zxdesk.reports.evidence import trial_view

        attempts = [
            a for part in view.ledger.chain(trial) for a in self._store.attempts.of_trial(view.run.id, part)
        ]
        return trial_view(self._store, view.run.id, view.ledger.with_only(attempts), trial)

    def decision_stands(self, run: Run) -> bool | None:
        return decision_stands(self._store, run)

    def contamination(self, view: RunView) -> Contamination | None:
        return contamination_of(self._store, view)

    def evidence_json(self, view: RunView, trial: Trial) -> JsonObject:
        from zxdesk.reports.as_json import detailed_result_json

        return detailed_result_json(self._store, view, trial)

    def last_summary_of(self, target: Target) -> Summary | None:
        runs = (run for run in self._store.runs.all() if run.plan.target == target)
        return next((run.summary for run in runs if run.summary and run.summary.tokens_per_s), None)

    def rename(self, reference: str, name: str) -> None:
        """The runs of a batch share their name."""
        if not name.strip():
            raise BadInput(phrases.EMPTY_NAME())
        self._store.runs.rename(self.run(reference).batch, tidy_name(name))

    def delete(self, reference: str) -> None:
        run = self.run(reference)
        if run.status.active:
            raise BadInput(phrases.STILL_RUNNING(run=run.id))
        claim = self._store.claims.claim(run.id)
        try:
            self._store.runs.delete(run.id)
        finally:
            claim.release()

    def _view(self, run: Run) -> RunView:
        view = load_view(self._store, run, self.paper(run.paper))
        if run.summary and run.summary.marks != view.summary.marks:
            # Either the run went on meanwhile, or damage hides some of its rows.
            self._store.check_integrity()
        return view

    def _as_it_is(self, run: Run) -> Run:
        if not run.status.active or self._store.claims.is_claimed(run.id):
            return run
        # Its owner may have ended it properly between our two looks.
        run = self._store.runs.get(run.id)
        return run.but(status=RunStatus.INTERRUPTED) if run.status.active else run


def tidy_name(name: str) -> str:
    return excerpt(well_formed(name), LONGEST_NAME)


def trials_of(run: Run, paper: Paper, ids: Collection[str]) -> list[Trial]:
    """Every repeat of the instances with these ids. A question's id stands for all of its instances."""
    trials = []
    for name in ids:
        positions = [
            p for p, instance in enumerate(paper.instances) if name in (instance.id, instance.question)
        ]
        if not positions:
            raise BadInput(phrases.NO_SUCH_INSTANCE(run=run.id, id=name))
        trials += [
            Trial(position, repeat) for position in positions for repeat in range(run.plan.settings.repeats)
        ]
    return trials


def matches(run: Run, search: str) -> bool:
    """Whether each word occurs in the run's id, name, model or questions."""
    text = " ".join((run.id, run.name, run.plan.label, model_name(run), paper_name(run))).casefold()
    return all(word in text for word in search.casefold().split())
