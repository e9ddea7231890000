"""The Web projects page: the list of projects, or the one that is open."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.studio.new_project import NewProjectDialog
from zxdesk.ui.studio.project_view import ProjectView
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, fill_page, holder, label, row
from zxdesk.ui.widgets.dialogs import choose_folder
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.studio.creating import TEMPLATE
from zxdesk.workbench.studio.shelf import Entry, entries_at, shelf, with_recent
from zxdesk.workbench.studio.wording import task_count


class StudioPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._listing = session, LatestJob(session.jobs, self)
        self._views: dict[Path, ProjectView] = {}
        """Kept, so that tests go on and nothing typed is lost while another project is in view."""
        self._checkout: Path | None = None
        self.banner = Banner()
        self.table = Table[Entry](
            _("Web projects"),
            [
                Column(_("Project"), lambda entry: entry.folder.name, 220),
                Column(_("Holds"), _contents, 130),
                Column(
                    _("Where"), lambda e: _("bundled, read-only") if e.is_bundled else str(e.folder.parent)
                ),
            ],
        )
        self.table.activated.connect(self._open_selected)
        self.table.chosen.connect(self._offer_actions)
        self._open = button(_("Open"), self._open_selected, "primary")
        self._copy = button(_("Make a copy…"), lambda: self._new(self.table.selected()[0].folder.name))
        self._forget = button(_("Remove from list"), self._forget_selected)
        purpose = _(
            "A model builds a web project task after task, and a real browser tests each step. "
            "Start your own from the tutorial, or open a project or a Web-Bench checkout."
        )
        adding = (button(_("Open a folder…"), self._choose), button(_("New project…"), self._new))
        listing = Card(
            column(self.table, row(self._open, self._copy, self._forget, STRETCH), grow=self.table)
        )
        top = row(label(_("Web projects"), "title"), STRETCH, *adding)
        self._stack = QStackedWidget()
        self._stack.addWidget(
            holder(
                column(top, label(purpose, "quiet", wrap=True), self.banner, listing, gap=GAP, grow=listing)
            )
        )
        fill_page(self, column(self._stack))
        FirstFocus(self, lambda: self.view or self.table)
        self._offer_actions()

    @property
    def view(self) -> ProjectView | None:
        shown = self._stack.currentWidget()
        return shown if isinstance(shown, ProjectView) else None

    def showEvent(self, event: QShowEvent) -> None:
        if not (event.spontaneous() or self.view or self._listing.busy):
            self._show_list()

    def open(self, path: Path) -> None:
        """A project, or a checkout, whose projects are then listed."""

        def show(entries: list[Entry]) -> None:
            is_one = len(entries) == 1
            folder = entries[0].folder if is_one else path
            if not entries[0].is_bundled:
                self._session.prefer(
                    recent_projects=with_recent(self._session.preferences.recent_projects, folder)
                )
            if is_one:
                self._show_project(entries[0])
            else:
                self._checkout = path
                self._show_entries(entries)

        self._listing.run(lambda cancelled: entries_at(path), show, self._session.jobs.failed.emit)

    def _show_project(self, entry: Entry) -> None:
        if entry.folder not in self._views:
            view = self._views[entry.folder] = ProjectView(self._session, entry)
            view.list_wanted.connect(self._show_list)
            view.copy_wanted.connect(self._new)
            self._stack.addWidget(view)
        self._turn_to(self._views[entry.folder], self._views[entry.folder])

    def _turn_to(self, page: QWidget | None, focus: QWidget) -> None:
        self._stack.setCurrentIndex(self._stack.indexOf(page) if page else 0)
        focus.setFocus()

    def _show_list(self) -> None:
        if self._checkout:
            checkout = self._checkout
            self._listing.run(
                lambda cancelled: entries_at(checkout), self._show_entries, lambda gone: self._go_home()
            )
        else:
            recent = self._session.preferences.recent_projects
            self._listing.run(lambda cancelled: shelf(recent), self._show_entries)

    def _go_home(self) -> None:
        self._checkout = None
        self._show_list()

    def _show_entries(self, entries: Sequence[Entry]) -> None:
        text = _("The projects in {path}").format(path=self._checkout) if self._checkout else ""
        self.banner.say(text, action=(_("Back to your projects"), self._go_home))
        self.table.show_items(entries)
        self.table.select_where(lambda entry: entry is entries[0])
        self._offer_actions()
        self._turn_to(None, self.table)

    def _offer_actions(self) -> None:
        entry = next(iter(self.table.selected()), None)
        self._open.setEnabled(entry is not None)
        self._copy.setVisible(bool(entry and entry.is_bundled))
        self._forget.setVisible(bool(entry and not entry.is_bundled and not self._checkout))

    def _open_selected(self) -> None:
        for entry in self.table.selected():
            self.open(entry.folder)

    def _forget_selected(self) -> None:
        gone = {str(entry.folder) for entry in self.table.selected()}
        self._session.prefer(
            recent_projects=[e for e in self._session.preferences.recent_projects if e not in gone]
        )
        self._show_list()

    def _choose(self) -> None:
        choose_folder(
            self, _("Open a web project or a checkout"), self._session.preferences.last_folder, self.open
        )

    def _new(self, template: str = TEMPLATE) -> None:
        NewProjectDialog(self._session, self, template, self.open).open()


def _contents(entry: Entry) -> str:
    if entry.tasks is not None:
        return task_count(entry.tasks)
    if entry.projects > 1:
        return _("{count:,} projects").format(count=entry.projects)
    return _("can't be read") if entry.projects else _("not found")
