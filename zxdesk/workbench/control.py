"""Starting, pausing, resuming and retrying runs."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import repeat
from pathlib import PurePath
from typing import NamedTuple

from zxdesk import __version__
from zxdesk.catalog.select import without
from zxdesk.core.attempt import Trial
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Paper
from zxdesk.core.run import Plan, Run, RunStatus
from zxdesk.core.settings import MAX_MODELS, Selection, Settings
from zxdesk.core.targets import AnswersTarget, GgufTarget, JudgeTarget, ServerTarget, Target
from zxdesk.engine.agenda import is_finished
from zxdesk.engine.casebook import Casebook
from zxdesk.engine.context import EngineContext
from zxdesk.engine.paced_runner import PacedRunner
from zxdesk.engine.preflight import Finding
from zxdesk.engine.referee import Referee
from zxdesk.engine.reopen import environment_errors, reopen
from zxdesk.engine.runner import Runner
from zxdesk.kinds.registry import KINDS
from zxdesk.reports import labels
from zxdesk.reports.view import load_ledger
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.claims import Claim
from zxdesk.store.reuse import Reuse
from zxdesk.workbench import phrases
from zxdesk.workbench.extending import earlier_run_of, reuse_of
from zxdesk.workbench.history import History, tidy_name
from zxdesk.workbench.models import withhold_keys
from zxdesk.workbench.stopping import resolving_power, why_not_stoppable
from zxdesk.workbench.upkeep import require_resumable

_LOOK_AGAIN_S = 0.02


@dataclass(frozen=True)
class NewBatch:
    targets: Sequence[Target]
    paper: Paper
    paper_name: str
    selection: Selection
    settings: Settings
    name: str = ""
    judge: JudgeTarget | None = None
    extends: Sequence[Run] = ()
    """An earlier batch. A model that was in it is not asked again what it answered there."""

    def __post_init__(self) -> None:
        if len(self.targets) > MAX_MODELS:
            raise BadInput(phrases.TOO_MANY_MODELS(most=MAX_MODELS, count=len(self.targets)))
        if self.settings.stop_margin and (obstacle := why_not_stoppable(self.paper, len(self.targets))):
            raise BadInput(obstacle)

    def resolving_power(self) -> list[Finding]:
        """Nothing for a single model, which has no gap to show."""
        if len(self.targets) < 2:
            return []
        return resolving_power(self.paper, len(self.targets), self.selection.seed, self.settings.stop_margin)

    def accepting(self, context: int | None) -> "NewBatch":
        """The same batch, with this context as the budget of all its models."""
        return replace(self, settings=self.settings.but(accepted_context=context))

    def leaving_out(self, questions: Sequence[str]) -> "NewBatch":
        selection = self.selection.but(left_out=(*self.selection.left_out, *questions))
        return replace(self, paper=without(self.paper, questions), selection=selection)

    @property
    def question_count(self) -> int:
        return len({instance.question for instance in self.paper.instances})

    @property
    def default_name(self) -> str:
        return default_name(self.targets, self.paper_name, self.selection)


def default_name(targets: Sequence[Target], paper_name: str, selection: Selection) -> str:
    models = [labels.model(target) for target in targets]
    who = models[0] if len(models) == 1 else f"{models[0]} +{len(models) - 1}"
    return tidy_name(labels.joined(who, paper_name if selection.files else labels.preset(selection.preset)))


class _Held(NamedTuple):
    """A run that is claimed, and about to sit."""

    run: Run
    paper: Paper
    ledger: Ledger
    claim: Claim


class Control:
    """The runs that this process owns. Methods may block, so the window calls them off its thread."""

    def __init__(self, context: EngineContext, history: History) -> None:
        self._context = context
        self._store = context.store
        self._history = history
        self._runners: dict[str, Runner] = {}
        self._starting = threading.Lock()

    def start(self, batch: NewBatch) -> list[Runner]:
        runs, reused = self.plan(batch)
        self._store.prepare_for_run()
        with self._starting, ExitStack() as on_failure:
            # Claimed before they are stored, so that no other process sees them without an owner.
            claims = []
            for run in runs:
                claims.append(self._store.claims.claim(run.id))
                on_failure.callback(claims[-1].release)
            self._store.runs.add(batch.paper, runs, reused)
            ledgers = [self._first_ledger(run, batch.paper) for run in runs]
            on_failure.pop_all()
            return self._launch(list(map(_Held, runs, repeat(batch.paper), ledgers, claims)))

    def plan(self, batch: NewBatch) -> tuple[list[Run], dict[str, Reuse]]:
        """The runs that the batch would make, and what each would take over. Nothing is stored."""
        runs, reused = [], {}
        for run in _runs_of(batch):
            if earlier := earlier_run_of(run.plan, batch.extends):
                reuse = reused[run.id] = reuse_of(self._history, earlier, run.plan, batch.paper)
                plan = run.plan.but(extends=earlier.id, reused=len(reuse.positions))
                # With the earlier facts, the run is held to the same model and file.
                runs.append(run.but(plan=plan, facts=earlier.facts))
            else:
                runs.append(run)
        return runs, reused

    def resume(self, run_id: str) -> Runner:
        """Go on with all that is unfinished, environment errors included."""
        return self.retry(run_id)

    def resume_all(self, run_ids: Iterable[str]) -> list[Runner]:
        """A batch that awaits its decision goes on as a whole, so there may be more runners than ids."""
        runners: dict[str, Runner] = {}
        for run_id in run_ids:
            if run_id not in runners:
                runners |= self._go_on(run_id, None)
        return list(runners.values())

    def retry(self, run_id: str, trials: Sequence[Trial] | None = None) -> Runner:
        """Ask these trials again, and no others of a stopped run. With none, the same as `resume`."""
        run_id = self._store.runs.get(run_id).id
        return self._go_on(run_id, trials)[run_id]

    def carry_on(self, run_ids: Iterable[str]) -> list[Runner]:
        """Resume, and ask the whole paper. An undecided batch gives up its test, so all its runs go on."""
        with self._starting:
            ids = list(dict.fromkeys(each for run_id in run_ids for each in self._in_step_with(run_id)))
            require_resumable(map(self._store.runs.get, ids))
            with self._holding(ids) as held:
                for index, each in enumerate(held):
                    if each.run.plan.awaits_decision or each.run.plan.stays_stopped:
                        self._store.runs.set_plan(each.run.id, each.run.plan.but(to_the_end=True))
                        held[index] = each._replace(run=self._store.runs.get(each.run.id))
                    reopen(self._store, each.run.id, each.ledger, environment_errors(each.ledger))
            return self._launch(held)

    def judge(self, run_id: str, judge: JudgeTarget | None) -> Runner:
        """Put a stopped run's saved replies to its judge, or to this one instead."""
        with self._starting:
            with self._holding([run_id]) as [held]:
                run = held.run
                if judge is not None and judge != run.plan.judge:
                    Casebook(self._store, run, held.ledger).change_plan(run.plan.but(judge=judge))
                    run = self._store.runs.get(run_id)
            return self._launch([held._replace(run=run)], Runner.only_judge)[0]

    def amend(self, run_id: str, change: Callable[[Casebook], Trial]) -> None:
        """Change a verdict as the run's owner: through its runner, or else under a claim of our own."""
        while True:
            with self._starting:
                runner = self._runners.get(run_id)
                if runner is None or runner.wait(0):
                    return self._amend_stopped(run_id, change)
                if runner.amend(change):
                    return None
            runner.wait()

    def active(self) -> list[Runner]:
        """Never blocks, and neither do a runner's pause, cancel and interrupt."""
        return [runner for runner in list(self._runners.values()) if not runner.wait(0)]

    def stop_all(self, timeout_s: float = 10) -> None:
        """Hang up, and leave every run ready to resume."""
        with self._starting:
            runners = self.active()
        for runner in reversed(runners):
            runner.interrupt()
        deadline = time.monotonic() + timeout_s
        for runner in runners:
            runner.wait(max(0, deadline - time.monotonic()))

    def _first_ledger(self, run: Run, paper: Paper) -> Ledger:
        ledger = load_ledger(self._store, run, paper)
        if run.plan.extends:
            reopen(self._store, run.id, ledger, environment_errors(ledger))
        return ledger

    def _in_step_with(self, run_id: str) -> list[str]:
        """The run itself, or all of a batch that awaits its decision."""
        run = self._store.runs.get(run_id)
        if not run.plan.awaits_decision:
            return [run.id]
        batch = self._store.runs.batch(run.batch)
        return [each.id for each in batch if each.plan.awaits_decision or each.id == run.id]

    def _go_on(self, run_id: str, trials: Sequence[Trial] | None) -> dict[str, Runner]:
        def chosen(ledger: Ledger) -> Iterable[Trial]:
            return environment_errors(ledger) if trials is None else trials

        while True:
            with self._starting:
                ids = self._in_step_with(run_id) if trials is None else [run_id]
                require_resumable(map(self._store.runs.get, ids))
                going = {runner.run.id: runner for runner in self.active() if runner.run.id in ids}
                if all(
                    (trials is not None or each.unpause()) and each.retry(chosen) for each in going.values()
                ):
                    taken_up = self._take_up([each for each in ids if each not in going], chosen, only=trials)
                    going |= {runner.run.id: runner for runner in taken_up}
                    return {each: going[each] for each in ids}
            # A sitting, or its block, is ending. Another thread may start the next one first, so look again.
            time.sleep(_LOOK_AGAIN_S)

    def _take_up(
        self,
        run_ids: Sequence[str],
        chosen: Callable[[Ledger], Iterable[Trial]],
        only: Sequence[Trial] | None,
    ) -> list[Runner]:
        with self._holding(run_ids) as held:
            for each in held:
                reopen(self._store, each.run.id, each.ledger, chosen(each.ledger))
        return self._launch(held, None if only is None else partial(Runner.keep_to, trials=only))

    @contextmanager
    def _holding(self, run_ids: Sequence[str]) -> Iterator[list[_Held]]:
        """Claims and loads all of these stopped runs, or none. The claims are kept unless the body fails."""
        with ExitStack() as on_failure:
            held = []
            for run_id in run_ids:
                if any(runner.run.id == run_id for runner in self.active()):
                    raise BadInput(phrases.STILL_RUNNING(run=run_id))
                claim = self._store.claims.claim(run_id)
                on_failure.callback(claim.release)
                held.append(_Held(*self._load(run_id), claim))
            yield held
            on_failure.pop_all()

    def _amend_stopped(self, run_id: str, change: Callable[[Casebook], Trial]) -> None:
        claim = self._store.claims.claim(run_id)
        try:
            run, paper, ledger = self._load(run_id)
            change(Casebook(self._store, run, ledger))
            summary = aggregate(ledger, paper.dimension_weights)
            if is_finished(ledger, summary):
                self._store.runs.set_status(run.id, RunStatus.FINISHED, None, summary)
            else:
                status = RunStatus.PAUSED if run.status.active else run.status
                self._store.runs.set_status(run.id, status, run.pause_reason, summary)
        finally:
            claim.release()

    def _load(self, run_id: str) -> tuple[Run, Paper, Ledger]:
        run = self._store.runs.get(run_id)
        self._store.prepare_for_run()
        paper = self._history.paper(run.paper)
        return run, paper, load_ledger(self._store, run, paper)

    def _launch(self, held: Sequence[_Held], narrow: Callable[[Runner], None] | None = None) -> list[Runner]:
        plans = [each.run.plan for each in held]
        withhold_keys(target for plan in plans for target in (plan.target, plan.judge) if target)
        runners = []
        for each in held:
            if each.run.plan.awaits_decision and not narrow:
                runner: Runner = PacedRunner(self._context, *each, self._referee_of(each))
            else:
                runner = Runner(self._context, *each)
            if narrow:
                narrow(runner)
            # Ended runners are dropped, because each holds a paper and its ledger.
            self._runners = {other.run.id: other for other in (*self.active(), runner)}
            runners.append(runner)
        for runner in runners:
            runner.start()
        return runners

    def _referee_of(self, held: _Held) -> Referee:
        paced = (runner for runner in self.active() if isinstance(runner, PacedRunner))
        shared = next((runner.referee for runner in paced if runner.run.batch == held.run.batch), None)
        return shared or Referee(self._store, held.paper)


def _runs_of(batch: NewBatch) -> list[Run]:
    batch_id = secrets.token_hex(6)
    versions = {name: KINDS[name].version for name in sorted({each.kind for each in batch.paper.instances})}
    return [
        Run(
            id=secrets.token_hex(4),
            batch=batch_id,
            name=tidy_name(batch.name.strip() or batch.default_name),
            paper=batch.paper.hash,
            created_at=time.time(),
            plan=Plan(
                label=label,
                target=target,
                settings=batch.settings,
                selection=batch.selection,
                paper_name=batch.paper_name,
                grader_versions=versions,
                app_version=__version__,
                judge=batch.judge,
            ),
        )
        for target, label in zip(batch.targets, distinct_labels(batch.targets), strict=True)
    ]


def distinct_labels(targets: Sequence[Target]) -> list[str]:
    """Models of one name are told apart by where they are, or else by a number."""
    uses = Counter(target.label for target in targets)
    placed = [each.label if uses[each.label] == 1 else f"{each.label} ({_place(each)})" for each in targets]
    uses = Counter(placed)
    return [
        label if uses[label] == 1 else f"{target.label} ({number})"
        for number, (target, label) in enumerate(zip(targets, placed, strict=True), 1)
    ]


def _place(target: Target) -> str:
    if isinstance(target, ServerTarget):
        return target.urls[0].partition("://")[2].partition("/")[0]
    return PurePath(target.path).parent.name if isinstance(target, GgufTarget | AnswersTarget) else ""
