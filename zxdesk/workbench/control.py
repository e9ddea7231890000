"""Starting, pausing, resuming and retrying runs."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import repeat
from typing import NamedTuple

from zxdesk.core.attempt import Trial
from zxdesk.core.errors import BadInput
from zxdesk.core.paper import Paper
from zxdesk.core.run import Run, RunStatus
from zxdesk.core.targets import JudgeTarget
from zxdesk.engine.agenda import is_finished
from zxdesk.engine.casebook import Casebook
from zxdesk.engine.context import EngineContext
from zxdesk.engine.paced_runner import PacedRunner
from zxdesk.engine.referee import Referee
from zxdesk.engine.reopen import environment_errors, reopen
from zxdesk.engine.runner import Runner
from zxdesk.providers.keys import withhold_keys
from zxdesk.reports.view import load_ledger
from zxdesk.scoring.aggregate import aggregate
from zxdesk.scoring.ledger import Ledger
from zxdesk.store.claims import Claim
from zxdesk.store.reuse import Reuse
from zxdesk.workbench import phrases
from zxdesk.workbench.batch import NewBatch, runs_of
from zxdesk.workbench.extending import earlier_run_of, reuse_of
from zxdesk.workbench.history import History
from zxdesk.workbench.upkeep import require_resumable

_LOOK_AGAIN_S = 0.02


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
        for run in runs_of(batch):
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
