"""A run with everything that is needed to show it."""

from dataclasses import dataclass
from functools import cached_property

from zxdesk.core.attempt import Trial
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.run import Run
from zxdesk.core.summary import Summary
from zxdesk.reports.equipment import Equipment, equipment_of, traits_in
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.breakdown import Breakdown, break_down
from zxdesk.scoring.ledger import Ledger
from zxdesk.scoring.web import as_questions
from zxdesk.store.store import Store


@dataclass(frozen=True)
class RunView:
    run: Run
    paper: Paper
    ledger: Ledger
    summary: Summary
    """Computed from the ledger's rows, never taken from the stored one."""

    @cached_property
    def by_dimension(self) -> dict[str, list[Trial]]:
        """The total's dimensions, and then the web projects."""
        groups: dict[str, list[Trial]] = {name: [] for name in self.summary.dimensions}
        for trial in self.ledger.trials():
            groups.setdefault(self.instance(trial).dimension, []).append(trial)
        return groups

    @cached_property
    def seeds(self) -> set[int | None]:
        return {instance.seed for instance in self.paper.instances}

    @cached_property
    def breakdown(self) -> Breakdown:
        """Slow on a large paper."""
        return break_down(self.ledger, self.paper.dimension_weights, traits_in(self.paper))

    @cached_property
    def equipment(self) -> Equipment:
        """Slow on a large paper."""
        return equipment_of(self.paper)

    @cached_property
    def ranked(self) -> tuple[Ledger, dict[str, float]]:
        """What it is compared on, with the weights: its total, or for web projects alone, their Pass@k."""
        if self.paper.dimension_weights:
            return self.ledger, self.paper.dimension_weights
        ledger = as_questions(self.ledger)
        return ledger, {each.dimension: 1.0 for each in ledger.instances if each.in_total}

    @property
    def is_settled(self) -> bool:
        """All is graded, or the rest was left out on purpose."""
        return self.summary.scoring_complete or self.run.stopped_early

    def instance(self, trial: Trial) -> Instance:
        return self.paper.instances[trial.position]


def load_ledger(store: Store, run: Run, paper: Paper) -> Ledger:
    return Ledger(paper.instances, run.plan.settings.repeats, store.attempts.of_run(run.id))


def load_view(store: Store, run: Run, paper: Paper) -> RunView:
    ledger = load_ledger(store, run, paper)
    return RunView(run, paper, ledger, aggregate(ledger, paper.dimension_weights))
