"""One data folder, with everything that can be done in it."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from zxdesk.core.errors import ZxDeskError
from zxdesk.core.lazy import lazy
from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.settings import MAX_MODELS
from zxdesk.engine.events import Listener
from zxdesk.providers.keys import withhold_keys
from zxdesk.store.errors import Damaged
from zxdesk.store.store import Store, set_aside
from zxdesk.workbench import phrases
from zxdesk.workbench.export import ExportFormat, chart_titles, export
from zxdesk.workbench.history import History
from zxdesk.workbench.preferences import load_preferences

if TYPE_CHECKING:
    from zxdesk.engine.context import EngineContext
    from zxdesk.engine.preflight import Finding
    from zxdesk.workbench.batch import NewBatch
    from zxdesk.workbench.comparing import Comparing
    from zxdesk.workbench.control import Control
    from zxdesk.workbench.judging import Judging
    from zxdesk.workbench.models import Models
    from zxdesk.workbench.play import Play
    from zxdesk.workbench.projects import Projects
    from zxdesk.workbench.review import Review
    from zxdesk.workbench.runtimes import OnProgress, Readiness, Runtimes
    from zxdesk.workbench.studio.studio import Studio
    from zxdesk.workbench.upkeep import Upkeep

__all__ = ["Damaged", "Workbench", "set_aside"]


class Workbench:
    """Its parts are imported when they are first used, so that a start pays only for what it needs."""

    def __init__(self, folder: Path, listener: Listener = lambda event: None) -> None:
        self.folder = folder
        self._listener = listener
        self._store = Store(folder)
        self.history = History(self._store)
        withhold_keys()
        # A damaged list is reported when it is asked for, and must not keep the runs out of reach.
        with suppress(ZxDeskError, ValueError):
            withhold_keys(model.target for model in self._store.saved_models.all())

    @lazy
    def comparing(self) -> Comparing:
        from zxdesk.workbench.comparing import Comparing

        return Comparing(self._store, self.history)

    @lazy
    def control(self) -> Control:
        from zxdesk.workbench.control import Control

        return Control(self._context, self.history)

    @lazy
    def judging(self) -> Judging:
        from zxdesk.workbench.judging import Judging

        return Judging(self._context, self.control)

    @lazy
    def review(self) -> Review:
        from zxdesk.workbench.review import Review

        return Review(self._store, self.history, self.control)

    @lazy
    def models(self) -> Models:
        from zxdesk.workbench.models import Models

        return Models(self._store)

    @lazy
    def projects(self) -> Projects:
        from zxdesk.workbench.projects import Projects

        return Projects(self._store, self.history)

    @lazy
    def upkeep(self) -> Upkeep:
        from zxdesk.workbench.upkeep import Upkeep

        return Upkeep(self._context, self.projects.read)

    @lazy
    def runtimes(self) -> Runtimes:
        from zxdesk.workbench.runtimes import Runtimes

        return Runtimes(self._context.sandboxes)

    @lazy
    def studio(self) -> Studio:
        from zxdesk.workbench.studio.calibration import Calibration
        from zxdesk.workbench.studio.studio import Studio

        calibration = Calibration(self.folder, self.history, self.projects)
        return Studio(calibration, self._context.sandboxes, self.export)

    @lazy
    def _context(self) -> EngineContext:
        from zxdesk.engine.context import EngineContext

        return EngineContext(self._store, self._listener, self.find_llama_server)

    def check(self, batch: NewBatch, cancelled: threading.Event) -> list[list[Finding]]:
        """Each model's findings. Raises Stopped when cancelled."""
        from zxdesk.engine.preflight import Finding, Level, Preflight

        preflight = Preflight(batch.paper, batch.settings, self.find_llama_server, cancelled)
        last_runs = map(self.history.last_summary_of, batch.targets)
        with ThreadPoolExecutor(MAX_MODELS, thread_name_prefix="preflight") as pool:
            findings = list(pool.map(preflight.check, batch.targets, last_runs))
        for own, run in zip(findings, self.control.plan(batch)[0], strict=True):
            if run.plan.extends:
                counts = {"count": run.plan.reused, "total": len(batch.paper.instances)}
                own.append(Finding(Level.OK, phrases.REUSES(run=run.plan.extends, **counts)))
        return findings

    def readiness(
        self, batch: NewBatch, cancelled: threading.Event, on_progress: OnProgress = lambda share, text: None
    ) -> Readiness:
        """Whether its code can be run. Raises Stopped when cancelled."""
        others = [each for each in batch.paper.instances if each.stage is None]
        found = self.runtimes.readiness(others, batch.settings.sandbox, cancelled)
        if len(others) == len(batch.paper.instances):
            return found
        from zxdesk.workbench.project_readiness import project_readiness

        return found.with_that_of(project_readiness(self._context.sandboxes, batch, cancelled, on_progress))

    def obstacle(self, batch: NewBatch, cancelled: threading.Event) -> tuple[Message | None, bool]:
        """The first reason why it can't start, and whether it needs consent to run code on the host."""
        from zxdesk.engine.preflight import Level

        findings = [each for model in self.check(batch, cancelled) for each in model]
        readiness, blocking = self.readiness(batch, cancelled), (Level.BLOCKER, Level.NOT_YET)
        causes = (each.message for each in (*findings, *readiness.findings) if each.level in blocking)
        return next(causes, None), readiness.wants_consent

    def play(self, instance: Instance, among: Sequence[Instance]) -> Play:
        from zxdesk.workbench.play import Play

        return Play(instance, among, self._context.sandboxes)

    def find_llama_server(self) -> Path:
        from zxdesk.providers.gguf.program import find_program

        return find_program(load_preferences(self.folder).llama_server)

    def export(
        self,
        references: Sequence[str],
        export_format: ExportFormat,
        path: Path,
        chart: str | None = None,
        cancelled: threading.Event | None = None,
    ) -> list[Message]:
        """Several runs are compared with the first. Returns warnings about the file."""
        ids = list(dict.fromkeys(self.history.run(reference).id for reference in references))
        return export(self._store, list(map(self.history.view, ids)), export_format, path, chart, cancelled)

    def chart_titles(self, run_ids: Sequence[str]) -> dict[str, str]:
        """Of the charts that can be exported, by their names."""
        return chart_titles(list(map(self.history.view, run_ids)))

    def close(self) -> None:
        if "control" in vars(self):
            self.control.stop_all()
        if "_context" in vars(self):
            self._context.sandboxes.close()
        self._store.close()
