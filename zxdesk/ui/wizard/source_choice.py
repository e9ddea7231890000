"""Where the questions come from: the bank, the user's files and packs, or web projects."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QRadioButton, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.settings import Preset, Selection
from zxdesk.reports import labels
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, ElidedLabel, button, column, row
from zxdesk.ui.widgets.dialogs import choose_files, choose_folder
from zxdesk.ui.widgets.fields import Choice
from zxdesk.workbench.library import Pack
from zxdesk.workbench.questions import QUESTION_FILE_SUFFIXES
from zxdesk.workbench.studio.creating import bundled_projects


class SourceChoice(QWidget):
    chosen = Signal(object)
    """The paths; none for the bank."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown = Selection()
        self._last_files: tuple[str, ...] = ()
        self._are_projects = False
        self._bank, self._own = QRadioButton(_("The ZxDesk bank")), QRadioButton(_("My own files"))
        self._web = QRadioButton(_("Web projects"))
        self._bank.clicked.connect(lambda: self.chosen.emit(()))
        self._own.clicked.connect(lambda: self._use_again(self._choose_files, are_projects=False))
        self._web.clicked.connect(lambda: self._use_again(self._choose_folder, are_projects=True))
        self.preset = Choice[Preset]({name: labels.preset(name) for name in get_args(Preset)})
        self.preset.setAccessibleName(_("How much of the bank"))
        self._packs, self._bundled = self._list(_("Your packs")), self._list(_("Bundled web projects"))
        self._file_names = ElidedLabel("quiet")
        self.setLayout(
            column(
                row(self._bank, STRETCH, self.preset),
                row(self._own, STRETCH, self._packs, button(_("Choose files…"), self._choose_files)),
                row(self._web, STRETCH, self._bundled, button(_("Open…"), self._choose_folder)),
                self._file_names,
            )
        )

    def look_for_offers(self) -> None:
        self._session.jobs.run(self, self._session.library.packs, self._offer_packs)
        self._session.jobs.run(self, bundled_projects, self._offer_bundled)

    def show_selection(self, selection: Selection, are_projects: bool | None = None) -> None:
        """What its paths hold is known only once they have been read."""
        self._shown, self._last_files = selection, selection.files or self._last_files
        if selection.files and are_projects is not None:
            self._are_projects = are_projects
        own = self._web if self._are_projects else self._own
        (own if selection.files else self._bank).setChecked(True)
        self.preset.setEnabled(not selection.files)
        names = ", ".join(Path(file).name for file in self._last_files)
        if selection.ids:
            names = labels.joined(names, _("only the questions that were picked"))
        self._file_names.setText(names or _("JSONL, CSV, Excel and more; or drop them here."))

    def use_files(self, paths: Sequence[Path]) -> None:
        self._session.prefer(last_folder=str(paths[0].parent))
        self.chosen.emit(tuple(map(str, paths)))

    def _list(self, name: str) -> Choice[Path | None]:
        def use() -> None:
            if path := choice.get():
                choice.put(None)
                self.chosen.emit((str(path),))

        choice = Choice[Path | None]()
        choice.setAccessibleName(name)
        choice.setFixedWidth(128)
        choice.activated.connect(use)
        return choice

    def _use_again(self, choose_others: Callable[[], None], *, are_projects: bool) -> None:
        if self._last_files and self._are_projects == are_projects:
            self.chosen.emit(self._last_files)
        else:
            self.show_selection(self._shown)
            choose_others()

    def _choose_files(self) -> None:
        folder, suffixes = self._session.preferences.last_folder, sorted(QUESTION_FILE_SUFFIXES)
        choose_files(self, _("Choose question files"), folder, _("Question files"), suffixes, self.use_files)

    def _choose_folder(self) -> None:
        title = _("Choose a web project, or a Web-Bench checkout")
        choose_folder(
            self, title, self._session.preferences.last_folder, lambda folder: self.use_files([folder])
        )

    def _offer_packs(self, packs: list[Pack]) -> None:
        self._packs.offer({None: _("Your packs…")} | {pack.path: pack.name for pack in packs})
        self._packs.setVisible(bool(packs))

    def _offer_bundled(self, bundled: dict[str, Path]) -> None:
        every = {folder.parent: _("All of them") for folder in bundled.values() if len(bundled) > 1}
        self._bundled.offer({None: _("Bundled…")} | {path: name for name, path in bundled.items()} | every)
