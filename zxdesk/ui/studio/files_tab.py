"""The project's files, to read here and to change in the user's editor."""

from pathlib import Path, PurePosixPath

from PySide6.QtWidgets import QWidget

from zxdesk.core.blocks import CodeBlock, TextBlock
from zxdesk.core.i18n import _
from zxdesk.ui.studio.parts import split
from zxdesk.ui.studio.workspace import Workspace
from zxdesk.ui.widgets.basics import GAP, Card, ElidedLabel, button, column, row
from zxdesk.ui.widgets.dialogs import choose_files
from zxdesk.ui.widgets.document import Document
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.web.files import Files
from zxdesk.workbench.studio.shelf import files_of


class FilesTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, session = workspace, workspace.session
        self._files: Files = {}
        self.table = Table[str](_("Files"), [Column("", str)], dense=True)
        self.table.chosen.connect(self._show_file)
        self.table.activated.connect(self._open)
        self._name, self._text = ElidedLabel("heading"), Document(session.theme, _("File"), session.jobs)
        actions = (
            button(_("Open in editor"), self._open, "link"),
            button(_("Choose editor…"), self._choose_editor, "link"),
        )
        reading = Card(column(row(self._name, *actions, gap=GAP, grow=self._name), self._text))
        for action in actions:
            action.setHidden(workspace.is_read_only)
        self.setLayout(column(split((Card(column(self.table)), 30), (reading, 70))))
        FirstFocus(self, lambda: self.table)
        workspace.changed.connect(self._show_files)

    def _show_files(self) -> None:
        if project := self._workspace.project:
            self._files, chosen = files_of(project), self.table.selected()
            if list(self._files) != self.table.items:
                self.table.show_items(list(self._files))
                wanted = chosen[0] if chosen and chosen[0] in self._files else self.table.items[0]
                self.table.select_where(lambda name: name == wanted)
            self._show_file()

    def _show_file(self) -> None:
        for name in self.table.selected():
            content, language = self._files.get(name), PurePosixPath(name).suffix[1:]
            self._name.setText(name)
            if isinstance(content, str):
                self._text.show_blocks([CodeBlock(text=content, language=language)])
            else:
                self._text.show_blocks([TextBlock(text=_("This file is not text."))])

    def _open(self) -> None:
        for name in () if self._workspace.is_read_only else self.table.selected():
            self._workspace.open_file(name)

    def _choose_editor(self) -> None:
        def take(paths: list[Path]) -> None:
            self._workspace.session.prefer(editor=str(paths[0]))
            self._open()

        choose_files(self, _("Choose your editor's program"), "", "", (), take)
