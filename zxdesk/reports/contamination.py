"""Finding and wording the comparison of a fresh paper with the released one."""

from dataclasses import dataclass

from zxdesk.core.i18n import _, sentences
from zxdesk.core.record import JsonObject
from zxdesk.core.run import Run
from zxdesk.core.settings import RELEASED_SEED
from zxdesk.reports import labels
from zxdesk.reports.view import RunView, load_ledger
from zxdesk.scoring.contamination import SeedGap, seed_gap
from zxdesk.store.store import Store

_FREE_TO_DIFFER = {"concurrency", "stall_timeout_s", "sandbox", "sampling_seed"}


@dataclass(frozen=True)
class Contamination:
    released_run: str
    figures: SeedGap

    @property
    def text(self) -> str:
        figures = self.figures
        measured = _(
            "On generated questions ({count:,}), it scores {released} with the released seed (run {run}) and "
            "{fresh} with a fresh one: a drop of {gap:.1f} (95% interval {low:.1f} to {high:.1f})."
        ).format(
            count=figures.questions,
            released=labels.score(figures.released),
            fresh=labels.score(figures.fresh),
            run=self.released_run,
            gap=figures.gap,
            low=figures.interval[0],
            high=figures.interval[1],
        )
        if figures.is_suspect:
            return sentences(
                measured, _("That is more than chance: it may have trained on the released bank.")
            )
        return sentences(measured, _("That is no sign that it trained on the released bank."))

    @property
    def as_json(self) -> JsonObject:
        figures = self.figures
        return {
            "released_run": self.released_run,
            "questions": figures.questions,
            "released": round(figures.released, 2),
            "fresh": round(figures.fresh, 2),
            "drop": round(figures.gap, 2),
            "interval": [round(bound, 2) for bound in figures.interval],
            "suspect": figures.is_suspect,
        }


def contamination_of(store: Store, fresh: RunView) -> Contamination | None:
    """Against the run that it extends, or else the newest of this model, settings and released seed."""
    if all(each.seed in (None, RELEASED_SEED) for each in fresh.paper.instances):
        return None
    alike = [run for run in store.runs.all() if _is_released_twin(run, fresh.run)]
    for run in sorted(alike, key=lambda run: run.id != fresh.run.plan.extends):
        if figures := seed_gap(load_ledger(store, run, store.runs.paper(run.paper)), fresh.ledger):
            return Contamination(run.id, figures)
    return None


def _is_released_twin(run: Run, fresh: Run) -> bool:
    first, second = (
        (each.target, each.selection.files, each.settings.model_dump(exclude=_FREE_TO_DIFFER))
        for each in (run.plan, fresh.plan)
    )
    return run.plan.selection.seed == RELEASED_SEED and first == second
