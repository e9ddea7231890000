"""Each question's score in a run, read lightly and remembered, for what looks at hundreds of runs."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pydantic import ValidationError

from zxdesk import __version__
from zxdesk.core.paper import Instance, Paper
from zxdesk.core.record import Record
from zxdesk.core.run import Run
from zxdesk.core.summary import Summary
from zxdesk.kinds.registry import need_of
from zxdesk.reports.view import RunView, load_ledger, load_view
from zxdesk.sandbox.job import Need, Runtime
from zxdesk.scoring.aggregate import question_scores
from zxdesk.scoring.estimate import Scored, Stratum, weighted_score
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.store import Store

_MOST_PAPERS = 12
_MOST_VIEWS = 64
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Outline:
    """A paper by its questions."""

    paper: Paper

    @cached_property
    def questions(self) -> dict[str, list[Instance]]:
        """Those that enter the total, each with its instances."""
        found: dict[str, list[Instance]] = {}
        for instance in self.paper.instances:
            if instance.in_total:
                found.setdefault(instance.question, []).append(instance)
        return found

    @cached_property
    def needs(self) -> dict[int, Need]:
        """By position, for the instances that use a sandbox."""
        return {at: need for at, each in enumerate(self.paper.instances) if (need := need_of(each))}


class Scoresheet(Record):
    state: str
    """Of its run. It holds while that is the same."""
    scores: dict[str, float]
    """By question, for those that count."""
    total: float | None

    def agrees_with(self, summary: Summary) -> bool:
        stored = summary.total
        return stored.counted == len(self.scores) and abs((stored.score or 0) - (self.total or 0)) < _ROUNDING


class _Kept(Record):
    sheets: dict[str, Scoresheet]


class Scoresheets:
    """Safe to share between threads: at worst, two of them read the same run."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._has_news = False
        self._sandboxes: dict[str, tuple[object, set[str]]] = {}
        self._views = lru_cache(maxsize=_MOST_VIEWS)(self._load_view)
        self.outline = lru_cache(maxsize=_MOST_PAPERS)(lambda paper: Outline(store.runs.paper(paper)))

    def of(self, run: Run) -> Scoresheet:
        """Raises Damaged where the light read and the stored summary differ because of damage."""
        state = self._state(run)
        known = self._sheets.get(run.id)
        if known is None or known.state != state:
            known = self._sheets[run.id] = self._read(run, state)
            self._has_news = True
        return known

    def keep(self) -> None:
        """Save what was read for the next process, without the runs that are gone."""
        if self._has_news:
            self._has_news = False
            sheets = {
                run.id: self._sheets[run.id] for run in self._store.runs.all() if run.id in self._sheets
            }
            self._store.scoresheets.write(_Kept(sheets=sheets).model_dump_json().encode())

    def view(self, run: Run) -> RunView:
        """Read in full, as web projects need: their figures rest on more than the scores."""
        return self._views(run.id, self._state(run))

    def sandboxes(self, run: Run) -> set[str]:
        """Where its code really ran, which the setting `auto` leaves open."""
        needs, choice = self.outline(run.paper).needs, run.plan.settings.sandbox
        if run.plan.may_use_host and any(need.runtime is Runtime.WEB for need in needs.values()):
            return {"host_allowed"}
        if not needs or choice != "auto":
            return {choice} if needs else set()
        state = self._state(run)
        known = self._sandboxes.get(run.id)
        if known is None or known[0] != state:
            portable = [at for at, need in needs.items() if need.portable]
            used = self._store.tallies.sandboxes(run.id, portable)
            known = self._sandboxes[run.id] = (
                state,
                used | ({"docker"} if len(portable) < len(needs) else set()),
            )
        return known[1]

    @cached_property
    def _sheets(self) -> dict[str, Scoresheet]:
        try:
            return _Kept.model_validate_json(self._store.scoresheets.read()).sheets
        except ValidationError:
            return {}

    def _load_view(self, run_id: str, state: str) -> RunView:
        run = self._store.runs.get(run_id)
        return load_view(self._store, run, self.outline(run.paper).paper)

    def _state(self, run: Run) -> str:
        total = run.summary and run.summary.total
        return repr((__version__, run.paper, total, self._store.tallies.stamp(run.id)))

    def _read(self, run: Run, state: str) -> Scoresheet:
        paper = self.outline(run.paper).paper
        attempts = self._store.tallies.scores(run.id)
        sheet = _scoresheet(Ledger(paper.instances, run.plan.settings.repeats, attempts), paper, state)
        if run.summary and not sheet.agrees_with(run.summary):
            return _scoresheet(load_ledger(self._store, run, paper), paper, state)
        return sheet


def _scoresheet(ledger: Ledger, paper: Paper, state: str) -> Scoresheet:
    scores: dict[str, float] = {}
    dimensions: dict[str, list[Scored]] = {}
    for first, scored in question_scores(ledger):
        if scored:
            scores[first.question] = scored.score
            dimensions.setdefault(first.dimension, []).append(scored)
    strata = [Stratum(paper.dimension_weights[name], own) for name, own in dimensions.items()]
    return Scoresheet(state=state, scores=scores, total=weighted_score(strata) if strata else None)
