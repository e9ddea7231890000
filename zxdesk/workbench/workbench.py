"""One data folder, with everything that can be done in it."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from zxdesk.core.messages import Message
from zxdesk.core.paper import Instance
from zxdesk.core.settings import MAX_MODELS
from zxdesk.engine.context import EngineContext
from zxdesk.engine.events import Listener
from zxdesk.engine.preflight import Finding, Level, Preflight
from zxdesk.providers.gguf.program import find_program
from zxdesk.store.errors import Damaged
from zxdesk.store.store import Store, set_aside
from zxdesk.workbench import phrases
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.comparing import Comparing
from zxdesk.workbench.control import Control
from zxdesk.workbench.export import ExportFormat, chart_titles, export
from zxdesk.workbench.history import History
from zxdesk.workbench.judging import Judging
from zxdesk.workbench.models import Models
from zxdesk.workbench.play import Play
from zxdesk.workbench.preferences import load_preferences
from zxdesk.workbench.project_readiness import project_readiness
from zxdesk.workbench.projects import Projects
from zxdesk.workbench.review import Review
from zxdesk.workbench.runtimes import OnProgress, Readiness, Runtimes
from zxdesk.workbench.studio.calibration import Calibration
from zxdesk.workbench.studio.studio import Studio
from zxdesk.workbench.upkeep import Upkeep

__all__ = ["Damaged", "Workbench", "set_aside"]


class Workbench:
    def __init__(self, folder: Path, listener: Listener = lambda event: None) -> None:
        self.folder = folder
        self._store = Store(folder)
        self.history = History(self._store)
        self.comparing = Comparing(self._store, self.history)
        self._context = EngineContext(self._store, listener, self.find_llama_server)
        self.control = Control(self._context, self.history)
        self.judging = Judging(self._context, self.control)
        self.review = Review(self._store, self.history, self.control)
        self.models = Models(self._store)
        self.projects = Projects(self._store, self.history)
        self.upkeep = Upkeep(self._context, self.projects.read)
        self.runtimes = Runtimes(self._context.sandboxes)
        self.studio = Studio(
            Calibration(folder, self.history, self.projects), self._context.sandboxes, self.export
        )

    def check(self, batch: NewBatch, cancelled: threading.Event) -> list[list[Finding]]:
        """Each model's findings. Raises Stopped when cancelled."""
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
        return found.with_that_of(project_readiness(self._context.sandboxes, batch, cancelled, on_progress))

    def obstacle(self, batch: NewBatch, cancelled: threading.Event) -> tuple[Message | None, bool]:
        """The first reason why it can't start, and whether it needs consent to run code on the host."""
        findings = [each for model in self.check(batch, cancelled) for each in model]
        readiness, blocking = self.readiness(batch, cancelled), (Level.BLOCKER, Level.NOT_YET)
        causes = (each.message for each in (*findings, *readiness.findings) if each.level in blocking)
        return next(causes, None), readiness.wants_consent

    def play(self, instance: Instance, among: Sequence[Instance]) -> Play:
        return Play(instance, among, self._context.sandboxes)

    def find_llama_server(self) -> Path:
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
        self.control.stop_all()
        self._context.sandboxes.close()
        self._store.close()
