"""The studio's use cases that need the data folder or a browser."""

import io
import tempfile
import threading
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from zxdesk.core.errors import BadInput, EnvironmentFault
from zxdesk.core.messages import Message
from zxdesk.sandbox.choice import Sandboxes
from zxdesk.web.project import Project
from zxdesk.web.reading import read_project
from zxdesk.web.tester import Tester
from zxdesk.workbench.export import ExportFormat, write_document
from zxdesk.workbench.studio import phrases
from zxdesk.workbench.studio.calibration import Calibration, round_numbered
from zxdesk.workbench.studio.document import calibration_document
from zxdesk.workbench.studio.rounds import Round
from zxdesk.workbench.studio.testing import authors_tester
from zxdesk.workbench.writing import refuse_database, write_whole

DocumentFormat: TypeAlias = Literal["md", "pdf", "zip"]
ExportRuns: TypeAlias = Callable[[Sequence[str], ExportFormat, Path], list[Message]]

SUFFIXES: dict[str, DocumentFormat] = {".md": "md", ".markdown": "md", ".pdf": "pdf", ".zip": "zip"}


class Studio:
    def __init__(self, calibration: Calibration, sandboxes: Sandboxes, export_runs: ExportRuns) -> None:
        self.calibration = calibration
        self._sandboxes, self._export_runs = sandboxes, export_runs

    def tester(self, cancelled: threading.Event) -> Tester:
        return authors_tester(self._sandboxes, cancelled)

    def export(
        self, folder: Path, path: Path, kind: DocumentFormat | None = None, runs: Sequence[str] = ()
    ) -> list[Message]:
        """Returns warnings. `runs` are those of a zip's evaluation report."""
        kind = kind or SUFFIXES.get(path.suffix.lower())
        if kind is None:
            raise BadInput(phrases.UNKNOWN_FORMAT(path=path))
        project = read_project(folder)
        rounds = self.calibration.rounds(folder, project)
        round_numbered(rounds, None)
        if kind != "zip":
            return _write_calibration(project, rounds, kind, path)
        refuse_database(path)
        warnings: list[Message] = []
        if not runs:
            runs, is_current = _evaluation(project, rounds)
            warnings += [] if is_current else [phrases.NO_WHOLE_EVALUATION()]
        with tempfile.TemporaryDirectory(prefix="zxdesk-") as name:
            staged = Path(name)
            _write_calibration(project, rounds, "md", staged / "calibration.md")
            try:
                warnings += _write_calibration(project, rounds, "pdf", staged / "calibration.pdf")
            except EnvironmentFault as fault:
                # A server may have no Qt, and the rest is still worth having.
                warnings.append(fault.message)
            warnings += self._export_runs(runs, "html", staged / "evaluation-report.html")
            self._export_runs(runs, "json", staged / "evaluation-report.json")
            write_whole(path, [_zipped(staged)])
        return warnings


def _write_calibration(
    project: Project, rounds: Sequence[Round], kind: Literal["md", "pdf"], path: Path
) -> list[Message]:
    # A pull request's page doesn't show pictures that are inside the Markdown.
    return write_document(calibration_document(project, rounds, with_pictures=kind == "pdf"), kind, path)


def _evaluation(project: Project, rounds: Sequence[Round]) -> tuple[list[str], bool]:
    """The latest batch that was given every task, and whether it had the project as it is now."""
    settled = [each for each in rounds if each.failure or not each.outcome.stopped_at]
    whole = [each for each in settled if each.outcome.total == len(each.outcome.project.scored_tasks)]
    current = [each for each in whole if each.outcome.project == project]
    batch = (current or rounds)[-1].run.batch
    return [each.run.id for each in rounds if each.run.batch == batch], bool(current)


def _zipped(folder: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.iterdir()):
            archive.write(file, file.name)
    return data.getvalue()
