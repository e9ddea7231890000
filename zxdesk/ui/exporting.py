"""Asking what kind of file is wanted and where it goes, and writing it."""

import re
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import shiboken6
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.core.run import Run
from zxdesk.core.settings import MAX_MODELS
from zxdesk.reports.conclusion import model_name
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, label
from zxdesk.ui.widgets.dialogs import Dialog, choose_save_path, message_dialog
from zxdesk.ui.widgets.fields import Choice
from zxdesk.workbench.export import FOR_READING, SUFFIXES, ExportFormat, format_of


def export_runs(session: Session, parent: QWidget, runs: Sequence[Run]) -> None:
    """Several are compared with the first."""
    ids = [run.id for run in runs]

    def choose_file(export_format: ExportFormat, chart: str | None) -> None:
        name = re.sub(r"[^\w-]+", "-", runs[0].name)[:60].strip("-") or "report"
        name += f"-{chart}" if export_format == "png" else ""
        suffix = SUFFIXES[export_format]
        suggestion = Path(session.preferences.last_folder or Path.home()) / f"{name}{suffix}"
        kinds = {suffix: _formats()[export_format][0]}

        def write(path: Path) -> None:
            _write(session, parent, ids, format_of(path) or export_format, path, chart)

        choose_save_path(parent, _("Export"), suggestion, kinds, write)

    dialog = ExportDialog(parent, runs, choose_file)
    dialog.open()
    if len(runs) <= MAX_MODELS:
        session.jobs.run(dialog, partial(session.bench.chart_titles, ids), dialog.offer_charts)


def _formats() -> dict[ExportFormat, tuple[str, str]]:
    return {
        "html": ("HTML", _("To explore: charts and all the evidence in one file that works offline")),
        "pdf": ("PDF", _("To hand on or print: the conclusion, charts and figures")),
        "md": ("Markdown", _("To paste into a wiki or a pull request")),
        "csv": ("CSV", _("For spreadsheets: a row for each answer")),
        "json": ("JSON", _("For scripts: every figure, with all the evidence")),
        "bundle": (_("Bundle"), _("For another ZxDesk to import and audit")),
        "png": (_("Chart as PNG"), ""),
    }


class ExportDialog(Dialog):
    def __init__(
        self, parent: QWidget, runs: Sequence[Run], on_chosen: Callable[[ExportFormat, str | None], object]
    ) -> None:
        super().__init__(parent, _("Export"))
        self._charts = Choice[str | None]({None: _("No chart to choose")})
        self._charts.setAccessibleName(_("Chart"))
        self._charts.setMinimumWidth(200)
        self._charts.setEnabled(False)
        self._buttons: dict[ExportFormat, QRadioButton] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(20)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(1, 1)
        for row, (name, (title, use)) in enumerate(_formats().items()):
            choice = self._buttons[name] = QRadioButton(title)
            choice.setAccessibleDescription(use)
            choice.setEnabled(name != "png" and (len(runs) <= MAX_MODELS or name not in FOR_READING))
            grid.addWidget(choice, row, 0)
            grid.addWidget(label(use, "quiet") if use else self._charts, row, 1)
        self._charts.activated.connect(lambda: self._buttons["png"].setChecked(True))
        first = next(choice for choice in self._buttons.values() if choice.isEnabled())
        first.setChecked(True)

        heading = ngettext("Export {count} run", "Export {count} runs", len(runs)).format(count=len(runs))
        about = ElidedLabel("quiet")
        about.setText(_about(runs))
        save = button(_("Save as…"), self.accept, "primary")
        content = column(label(heading, "heading"), about, 6, grid)
        self.fill(content, button(_("Cancel"), self.reject), save, default=save, width=620)
        self.accepted.connect(lambda: on_chosen(self._chosen(), self._charts.get()))
        first.setFocus(Qt.FocusReason.OtherFocusReason)

    def offer_charts(self, titles: dict[str, str]) -> None:
        if titles:
            self._charts.offer({name: title for name, title in titles.items()})  # noqa: C416 (widens the keys)
            self._charts.setEnabled(True)
            self._buttons["png"].setEnabled(True)

    def _chosen(self) -> ExportFormat:
        return next(name for name, choice in self._buttons.items() if choice.isChecked())


def _about(runs: Sequence[Run]) -> str:
    if len(runs) > MAX_MODELS:
        return _("A report compares at most {most} runs. Data files hold any number.").format(most=MAX_MODELS)
    name = model_name(runs[0])
    return name if len(runs) == 1 else _("The others are compared with {model}.").format(model=name)


def _write(
    session: Session,
    parent: QWidget,
    ids: Sequence[str],
    export_format: ExportFormat,
    path: Path,
    chart: str | None,
) -> None:
    session.prefer(last_folder=str(path.parent))
    cancelled = threading.Event()
    stop = None if export_format == "bundle" else _("Stop")
    waiting = message_dialog(parent, _("Writing the report…"), str(path), accept=stop, dismiss=_("Hide"))
    waiting.accepted.connect(cancelled.set)
    waiting.open()

    def stop_waiting() -> None:
        if shiboken6.isValid(waiting):
            waiting.reject()

    def fail(problem: Message) -> None:
        stop_waiting()
        session.jobs.failed.emit(problem)

    def offer(warnings: Sequence[Message]) -> None:
        stop_waiting()
        text = "\n\n".join(map(str, [path, *warnings]))
        accept = None if export_format == "bundle" else _("Open it")
        dialog = message_dialog(parent, _("The report is saved."), text, accept=accept, dismiss=_("Close"))
        dialog.accepted.connect(lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        dialog.open()

    work = partial(session.bench.export, ids, export_format, path, chart, cancelled)
    session.jobs.run(parent, work, offer, fail, must_finish=True)
