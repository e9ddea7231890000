"""Asking where a new project goes."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, button, column, holder, label, row
from zxdesk.ui.widgets.dialogs import Dialog, choose_folder
from zxdesk.ui.widgets.fields import Form, line_edit
from zxdesk.ui.widgets.notices import Banner
from zxdesk.workbench.studio.creating import TEMPLATE, new_project


class NewProjectDialog(Dialog):
    def __init__(
        self, session: Session, parent: QWidget, template: str, on_made: Callable[[Path], object]
    ) -> None:
        super().__init__(parent, _("New project"))
        self._session, self._template, self._on_made = session, template, on_made
        self._name, self._place, self._banner = line_edit(), line_edit(name=_("Parent folder")), Banner()
        self._name.setText("my-project" if template == TEMPLATE else f"my-{template}")
        self._place.setText(session.preferences.last_folder or str(Path.home()))
        form = Form()
        form.add(_("Name"), self._name)
        form.add(_("In the folder"), holder(row(self._place, button(_("Browse…"), self._browse))))
        self._create = button(_("Create"), self._make, "primary")
        about = _("It starts as a copy of “{name}”, which passes every check as it is.").format(name=template)
        content = column(
            label(_("New project"), "heading"), label(about, "quiet", wrap=True), form, self._banner, gap=GAP
        )
        self.fill(content, button(_("Cancel"), self.reject), self._create, default=self._create, width=560)
        for field in (self._name, self._place):
            field.textChanged.connect(self._update)
        self._name.selectAll()
        self._name.setFocus()

    def _update(self) -> None:
        self._create.setEnabled(bool(self._name.text().strip() and self._place.text().strip()))

    def _browse(self) -> None:
        choose_folder(self, _("New project"), self._place.text(), lambda path: self._place.setText(str(path)))

    def _make(self) -> None:
        def make() -> Path:
            folder = Path(os.path.expanduser(place), name).absolute()  # noqa: PTH111 (Path's raises on `~draft`)
            new_project(folder, self._template)
            return folder

        def done(folder: Path) -> None:
            self._session.prefer(last_folder=str(folder.parent))
            self.accept()
            self._on_made(folder)

        def refuse(message: Message) -> None:
            self._update()
            self._banner.complain(message)

        place, name = self._place.text().strip(), self._name.text().strip()
        self._create.setEnabled(False)
        self._session.jobs.run(self, make, done, refuse, must_finish=True)
