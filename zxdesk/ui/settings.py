"""The Settings page."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import LANGUAGES, _
from zxdesk.engine.preflight import Finding, Level
from zxdesk.ui.audit import actions
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.downloads import fetch_button, fetch_llama
from zxdesk.ui.runtimes import RuntimesCard
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import (
    GAP,
    STRETCH,
    Card,
    ElidedLabel,
    button,
    column,
    fill_page,
    holder,
    label,
    row,
    scrolled,
)
from zxdesk.ui.widgets.dialogs import choose_files
from zxdesk.ui.widgets.fields import Choice, Form, line_edit
from zxdesk.ui.widgets.notices import FindingList
from zxdesk.workbench.doctor import examine


class SettingsPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._examining = LatestJob(session.jobs, self)
        system, preferences = _("Follow the system"), session.preferences
        self.theme = Choice({"system": system, "light": _("Light"), "dark": _("Dark")})
        self.language = Choice[str | None]({None: system} | dict(LANGUAGES.items()))
        self.theme.put(preferences.theme)
        self.language.put(preferences.language)
        self.theme.activated.connect(self._change_theme)
        self.language.activated.connect(self._change_language)
        self._program = line_edit(
            _("Automatic: the one that ZxDesk fetched, or else the system's"), "llama-server"
        )
        self._program.setText(preferences.llama_server or "")
        self._program.editingFinished.connect(self._change_program)
        folder = ElidedLabel("quiet")
        folder.setText(str(session.folder))

        form = Form()
        for name, choice in ((_("Appearance"), self.theme), (_("Language"), self.language)):
            choice.setFixedWidth(200)
            form.add(name, choice)
        fetch = button(_("Fetch llama.cpp"), lambda: fetch_llama(session, self, self._on_fetched))
        form.add(
            "llama-server", holder(row(self._program, button(_("Choose…"), self._choose_program), fetch))
        )
        show_folder = button(
            _("Open the folder"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(session.folder))
        )
        form.add(_("Data"), holder(row(folder, show_folder, grow=folder)))
        upkeep = (
            button(_("Back up…"), lambda: actions.back_up(session, self.window())),
            button(_("Restore…"), lambda: actions.restore(session, self.window())),
            button(_("Audit all runs…"), lambda: actions.audit(session, self)),
        )
        form.add("", holder(row(*upkeep, STRETCH)))

        self.findings = FindingList(lambda finding: fetch_button(session, self, finding, self._on_fetched))
        self._examine_button = button(_("Run the check-up"), self._examine)
        about = label(
            _("Looks over the data, keyring, llama.cpp, sandboxes and models. It spends no tokens."),
            "quiet",
            wrap=True,
        )
        words = column(label(_("Check-up"), "heading"), about, gap=2)
        doctor = Card(column(row(words, self._examine_button, grow=words), self.findings))
        self.runtimes = RuntimesCard(session)
        content = scrolled(column(Card(form), self.runtimes, doctor, STRETCH, gap=GAP))
        fill_page(self, column(label(_("Settings"), "title"), content, gap=GAP, grow=content))

    def _change_theme(self) -> None:
        self._session.prefer(theme=self.theme.get())
        self._session.theme.choose(self.theme.get())

    def _change_language(self) -> None:
        self._session.prefer(language=self.language.get())
        self._session.language_changed.emit()

    def _change_program(self) -> None:
        self._session.prefer(llama_server=self._program.text().strip() or None)

    def _choose_program(self) -> None:
        def use(paths: list[Path]) -> None:
            self._program.setText(str(paths[0]))
            self._change_program()

        choose_files(self, "llama-server", "", "", (), use)

    def _on_fetched(self) -> None:
        self._program.clear()
        self._examine()

    def _examine(self) -> None:
        def show(findings: list[Finding]) -> None:
            self._examine_button.setText(_("Run the check-up"))
            self.findings.show_findings(findings)

        self._examine_button.setText(_("Checking…"))
        self._examining.run(
            partial(examine, self._session.folder),
            show,
            lambda message: show([Finding(Level.BLOCKER, message)]),
        )
