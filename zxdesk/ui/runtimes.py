"""Settings › Runtimes."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar, get_args

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.settings import Preset, Selection
from zxdesk.engine.preflight import Finding
from zxdesk.reports import labels
from zxdesk.sandbox.job import Runtime
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, Card, button, column, label, row
from zxdesk.ui.widgets.dialogs import choose_files, choose_save_path, confirm
from zxdesk.ui.widgets.fields import Choice
from zxdesk.ui.widgets.notices import Banner, FindingList
from zxdesk.ui.widgets.progress import work_with_progress
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.library import Pack
from zxdesk.workbench.questions import read_sources, select
from zxdesk.workbench.runtimes import LANGUAGES, OnProgress, RuntimeState, Survey

T = TypeVar("T")

_HEIGHT_WHILE_EMPTY = 210


def build_images(
    session: Session, parent: QWidget, runtimes: Sequence[Runtime], on_end: Callable[[], object]
) -> None:
    """`on_end` follows a failure or a cancel too, because the earlier images are there all the same."""
    title = _("Building {names}").format(names=", ".join(runtimes))
    work = partial(session.bench.runtimes.build, runtimes)
    work_with_progress(session.jobs, parent, title, work).finished.connect(lambda result: on_end())


class RuntimesCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._survey: Survey | None = None
        self._looking = LatestJob(session.jobs, self)
        self._findings, self.banner = FindingList(self._action_for), Banner()
        self._selection = Choice[Selection]()
        self._selection.setAccessibleName(_("Needed for"))
        self._selection.setMinimumWidth(200)
        self._selection.activated.connect(self._look)
        self.table = Table[RuntimeState](
            _("Runtimes"),
            [
                Column(_("Runtime"), lambda each: each.runtime, 90),
                Column(_("Languages"), lambda each: LANGUAGES[each.runtime]),
                Column(_("Questions"), lambda each: f"{each.questions:,}", 100),
                Column(
                    _("Docker image"), lambda each: self._survey.status(each) if self._survey else "", 130
                ),
                Column(_("Size"), lambda each: labels.size(each.image.size) if each.image else "", 90),
                Column(_("Image id"), lambda each: each.image.id if each.image else ""),
            ],
            many=True,
            dense=True,
        )
        self.table.setFixedHeight(_HEIGHT_WHILE_EMPTY)
        self.table.chosen.connect(self._enable)
        self._build = button("", lambda: build_images(session, self, self._to_build, self._look))
        self._export, self._import = (
            button(_("Export…"), self._ask_export),
            button(_("Import…"), self._ask_import),
        )
        self._remove = button(_("Remove…"), self._ask_remove)
        about = _("Where the model's code runs. One file of Python or JavaScript needs no Docker.")
        words = column(label(_("Runtimes"), "heading"), label(about, "quiet", wrap=True), gap=2)
        top = row(words, label(_("Needed for"), "quiet"), self._selection, grow=words)
        refresh = button(_("Look again"), self._look, "link")
        actions = row(self._build, self._export, self._import, self._remove, STRETCH, refresh)
        self.fill(column(top, self._findings, self.table, self.banner, actions))
        self._enable()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._session.jobs.run(self, self._session.library.packs, self._offer)

    def _offer(self, packs: Sequence[Pack]) -> None:
        presets = {Selection(preset=name): labels.preset(name) for name in reversed(get_args(Preset))}
        kept = self._selection.get() if self._selection.count() else Selection()
        self._selection.offer(presets | {Selection(files=(str(pack.path),)): pack.name for pack in packs})
        self._selection.put(kept)
        self._look()

    def _look(self) -> None:
        selection, runtimes = self._selection.get(), self._session.bench.runtimes

        def survey(cancelled: threading.Event) -> Survey:
            return runtimes.survey(select(read_sources(selection.files), selection).instances)

        self._looking.run(survey, self._show, self.banner.complain)

    def _show(self, survey: Survey) -> None:
        self._survey = survey
        self._findings.show_findings([survey.docker, survey.embedded])
        self.table.show_items(survey.runtimes)
        self.table.fit_height()
        self._enable()

    @property
    def _to_build(self) -> list[Runtime]:
        chosen = [each.runtime for each in self.table.selected()]
        return chosen or (self._survey.missing if self._survey else [])

    @property
    def _built(self) -> list[Runtime]:
        """Of the selected rows, or else of all."""
        return [each.runtime for each in self.table.selected() or self.table.items if each.image]

    def _enable(self) -> None:
        has_docker, chosen = bool(self._survey and self._survey.engine_version), self.table.selected()
        self._build.setText(_("Build the selected") if chosen else _("Build what is missing"))
        self._build.setEnabled(has_docker and bool(self._to_build))
        self._export.setEnabled(bool(self._built))
        self._import.setEnabled(has_docker)
        self._remove.setEnabled(bool(chosen and self._built))

    def _action_for(self, finding: Finding) -> QPushButton | None:
        if self._survey is None or finding is not self._survey.embedded or self._survey.embedded_is_ready:
            return None
        work = self._session.bench.runtimes.set_up_embedded
        title = _("Setting up the embedded sandbox")
        return button(_("Set it up now"), lambda: self._carry_out(title, work, lambda result: ""))

    def _carry_out(
        self, title: str, work: Callable[[OnProgress, threading.Event], T], outcome: Callable[[T], str]
    ) -> None:
        self.banner.say("")
        dialog = work_with_progress(
            self._session.jobs, self, title, work, lambda result: self.banner.say(outcome(result))
        )
        dialog.finished.connect(self._look)

    def _ask_export(self) -> None:
        def export(path: Path) -> None:
            said = _("Saved as {path}, with the SHA-256 {sha256}.")
            work = partial(self._session.bench.runtimes.export, runtimes, path)
            self._carry_out(title, work, lambda sha256: said.format(path=path, sha256=sha256))

        runtimes, title = self._built, _("Export runtimes")
        suggestion = Path(self._session.preferences.last_folder or Path.home()) / "zxdesk-runtimes.zip"
        choose_save_path(self, title, suggestion, {".zip": _("Runtime archives")}, export)

    def _ask_import(self) -> None:
        def take_in(paths: list[Path]) -> None:
            said = _("Imported and checked: {names}.")
            work = partial(self._session.bench.runtimes.take_in, paths[0])
            self._carry_out(title, work, lambda taken: said.format(names=", ".join(taken)))

        title, folder = _("Import runtimes"), self._session.preferences.last_folder
        choose_files(self, title, folder, _("Runtime archives"), [".zip"], take_in)

    def _ask_remove(self) -> None:
        def remove() -> None:
            work = partial(self._session.bench.runtimes.remove, runtimes)
            self._session.jobs.run(self, work, lambda result: self._look(), self.banner.complain)

        runtimes = self._built
        question = _("Remove {names}?").format(names=", ".join(runtimes))
        confirm(self, question, _("You can build them again. No run is changed."), _("Remove"), remove)
