"""Offering other attempts and other models' answers in the diff viewer."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from zxdesk.core.attempt import Trial
from zxdesk.core.blocks import DiffBlock
from zxdesk.reports.evidence import AttemptView
from zxdesk.reports.view import RunView
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.blocks import BlockView
from zxdesk.workbench.versions import Answer, Place, diffs_in, versions_at


class OtherAnswers(QObject):
    def __init__(self, session: Session, blocks: BlockView) -> None:
        super().__init__(blocks)
        self._session, self._blocks = session, blocks
        self._finding = LatestJob(session.jobs, self)
        self._diffs: dict[Place, DiffBlock] = {}
        self._answers: Sequence[Answer] = ()
        blocks.page_shown.connect(self._offer)

    def look_beside(self, view: RunView, trial: Trial, attempt: AttemptView) -> None:
        self._finding.cancel()
        self._diffs, self._answers = diffs_in(attempt.sections), ()
        if self._diffs:
            versions = self._session.bench.history.versions
            self._finding.run(
                lambda cancelled: versions.others(view, trial, attempt.number, cancelled),
                self._on_found,
                # Damage in another run is no reason to keep this one from being read.
                lambda message: None,
            )

    def _on_found(self, answers: Sequence[Answer]) -> None:
        self._answers = answers
        self._offer()

    def _offer(self) -> None:
        for place, block in self._diffs.items():
            if block == self._blocks.shown:
                self._blocks.diff.add_versions(versions_at(place, self._answers))
                return
