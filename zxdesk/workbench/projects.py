"""Web projects in runs: starting from a saved state, and reading what each try did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from zxdesk.catalog.projects import SavedState
from zxdesk.catalog.select import select
from zxdesk.catalog.source import Source
from zxdesk.catalog.sources import projects_at, read_sources
from zxdesk.core.attempt import Trial
from zxdesk.core.blocks import ImageBlock
from zxdesk.core.errors import BadInput
from zxdesk.core.evidence import Turn
from zxdesk.core.run import Run
from zxdesk.core.settings import REFERENCE_STATE, Selection, Settings, WebOptions
from zxdesk.core.summary import Mark
from zxdesk.core.targets import BaselineTarget, Target
from zxdesk.engine.reopen import environment_errors
from zxdesk.kinds.kind import EarlierPart
from zxdesk.kinds.registry import open_instance
from zxdesk.kinds.web.presenting import pictures_of, shown_in
from zxdesk.kinds.web.prompts import error_of
from zxdesk.kinds.web.state import has_passed, left_by, placed
from zxdesk.kinds.web.task import KIND, Opening, WebTask
from zxdesk.kinds.web.tries import tries_in
from zxdesk.providers.agent import agent_at
from zxdesk.reports.view import RunView
from zxdesk.store.store import Store
from zxdesk.web.phrases import NEEDS_CONSENT, NEEDS_NETWORK
from zxdesk.web.project import Project
from zxdesk.web.results import SpecTest
from zxdesk.workbench import phrases
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.history import History
from zxdesk.workbench.upkeep import require_resumable

__all__ = ["Projects", "TaskRecord", "TryRecord", "agent_at", "has_projects", "projects_at", "wants_consent"]


@dataclass(frozen=True)
class TryRecord:
    reply: str
    before: dict[str, str]
    """The text files that the request showed."""
    after: dict[str, str]
    passed: bool
    error: str
    """What a next try is told. Empty for a pass."""
    tests: tuple[SpecTest, ...]
    screenshots: tuple[ImageBlock, ...]


@dataclass(frozen=True)
class TaskRecord:
    project: str
    id: str
    """As the project's own file has it."""
    number: int
    description: str
    trial: Trial
    mark: Mark
    tries: tuple[TryRecord, ...]


class Projects:
    """Every method may block."""

    def __init__(self, store: Store, history: History) -> None:
        self._store, self._history = store, history

    def read(self, selection: Selection) -> Source:
        """Like `read_sources`, with the saved states that a range of tasks starts from."""
        options = selection.web
        if options.state and (options.first or 1) == 1:
            raise BadInput(phrases.STATE_WITHOUT_RANGE())
        return read_sources(selection.files, selection.seed, options, partial(self._state, options.state))

    def batch(
        self, folder: Path, targets: Sequence[Target], options: WebOptions, settings: Settings, name: str = ""
    ) -> NewBatch:
        """Of the folder as it is now."""
        selection = Selection(files=(str(folder.absolute()),), web=options)
        source = self.read(selection)
        return NewBatch(targets, select(source, selection), source.name, selection, settings, name)

    def runs(self) -> list[Run]:
        """Those with web projects, newest first."""
        return [run for run in self._store.runs.all() if has_projects(run)]

    def allow_host(self, run_id: str) -> None:
        """Record the user's consent to a stopped run's code running on this computer from now on."""
        claim = self._store.claims.claim(run_id)
        try:
            run = self._store.runs.get(run_id)
            require_resumable([run])
            self._store.runs.set_plan(run_id, run.plan.but(settings=run.plan.settings.but(allow_host=True)))
        finally:
            claim.release()

    def frozen(self, view: RunView) -> dict[str, Project]:
        """The projects as the run had them, by name."""
        return {name: _opening(view, chain).project for name, chain in _chains(view)}

    def progress(self, view: RunView, repeat: int = 0) -> list[TaskRecord]:
        records = []
        for name, chain in _chains(view, repeat):
            for trial, part in zip(chain, self._parts(view, chain), strict=True):
                own_id = view.instance(trial).id.removeprefix(f"{name}/")
                task, mark = part.task, Mark.of(view.ledger.shown(trial))
                tries = tuple(_tries(part.turns))
                records.append(TaskRecord(name, own_id, task.number, task.description, trial, mark, tries))
        return records

    def _state(self, wanted: str | None, project: Project, number: int) -> SavedState | None:
        if wanted == REFERENCE_STATE:
            return None
        if wanted is None:
            models = (run for run in self.runs() if _may_hold(run, project.name))
            found = (self._saved(self._history.view(run.id), project, number, alike=True) for run in models)
            return next(filter(None, found), None)
        view = self._history.view(wanted)
        chain = dict(_chains(view)).get(project.name)
        if chain and not _is_models_own(view, chain):
            return None
        if saved := self._saved(view, project, number, alike=False):
            return saved
        raise BadInput(phrases.NO_SAVED_STATE(run=view.run.id, name=project.name, number=number))

    def _saved(self, view: RunView, project: Project, number: int, *, alike: bool) -> SavedState | None:
        """Only code that passed that task, or the next model would inherit another's failure."""
        for repeat in range(view.ledger.repeats):
            chain = dict(_chains(view, repeat)).get(project.name)
            if not (chain and _is_models_own(view, chain)):
                return None
            opening = _opening(view, chain)
            if alike and _descriptions(opening.project, number) != _descriptions(project, number):
                return None
            upto = [trial for trial in chain if _number(view, trial) <= number]
            if opening.saved is not None and _number(view, chain[0]) == number + 1:
                return SavedState(opening.saved, view.run.id)
            if upto and _number(view, upto[-1]) == number and view.ledger.counted(upto[-1]):
                *earlier, last = self._parts(view, upto)
                if has_passed(last.turns) and (task := placed(last.task, earlier)):
                    return SavedState(left_by(task, last.turns), view.run.id)
        return None

    def _parts(self, view: RunView, chain: Sequence[Trial]) -> Iterator[EarlierPart[WebTask]]:
        for trial in chain:
            attempt = view.ledger.shown(trial)
            turns = self._store.attempts.evidence(view.run.id, attempt).turns if attempt else ()
            yield EarlierPart(open_instance(view.instance(trial))[1], turns)


def has_projects(run: Run) -> bool:
    return KIND in run.plan.grader_versions


def wants_consent(view: RunView) -> bool:
    """Whether a task is held up by something that running it on this computer would get past."""
    plan = view.run.plan
    if (
        not has_projects(view.run)
        or plan.may_use_host
        or plan.is_foreign
        or plan.settings.sandbox == "docker"
    ):
        return False
    held_up = (view.ledger.shown(trial) for trial in environment_errors(view.ledger))
    codes = {attempt.reason.code for attempt in held_up if attempt and attempt.reason}
    return not codes.isdisjoint((NEEDS_CONSENT.code, NEEDS_NETWORK.code))


def _chains(view: RunView, repeat: int = 0) -> Iterator[tuple[str, tuple[Trial, ...]]]:
    places = {each.dimension: at for at, each in enumerate(view.paper.instances) if each.stage}
    return ((name, view.ledger.chain(Trial(at, repeat))) for name, at in places.items())


def _opening(view: RunView, chain: Sequence[Trial]) -> Opening:
    opening: Opening = open_instance(view.instance(chain[0]))[1].opening
    return opening


def _number(view: RunView, trial: Trial) -> int:
    stage = view.instance(trial).stage
    return stage.number if stage else 0


def _descriptions(project: Project, number: int) -> list[str]:
    return [task.description for task in project.tasks if task.number <= number]


def _may_hold(run: Run, name: str) -> bool:
    """Without loading its paper. A stranger's code is never started from unasked."""
    figures = run.summary and run.summary.web
    is_own = not (isinstance(run.plan.target, BaselineTarget) or run.plan.imported)
    return is_own and (not figures or name in figures.projects)


def _is_models_own(view: RunView, chain: Sequence[Trial]) -> bool:
    """Otherwise its code came from `src/`."""
    return (
        not isinstance(view.run.plan.target, BaselineTarget) and _opening(view, chain).origin != "reference"
    )


def _tries(turns: Sequence[Turn]) -> Iterator[TryRecord]:
    for number, (turn, seen) in enumerate(zip(turns, tries_in(turns), strict=False), 1):
        yield TryRecord(
            reply=turn.reply.final,
            before=shown_in(turn),
            after=shown_in(turn) | seen.delivery.files,
            passed=seen.passed,
            error="" if seen.passed else error_of(turn),
            tests=seen.result.tests if seen.result else (),
            screenshots=tuple(pictures_of(number, seen)),
        )
