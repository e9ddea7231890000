"""Importing a file: which column is which, and what the questions then are."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QWidget

from zxdesk.core.i18n import N_, _
from zxdesk.core.paper import Instance
from zxdesk.core.text import excerpt
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, holder, label, row
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import Choice, line_edit
from zxdesk.ui.widgets.notices import ScrollingBanner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.library import Pack, grader_of
from zxdesk.workbench.questions import ImportPreview, expected_of, preview_import

_FIELDS = {
    "question": N_("Question"),
    "answer": N_("Answer"),
    "choices": N_("Options"),
    "grader": N_("Grader"),
    "id": N_("Id"),
    "dimension": N_("Dimension"),
    "difficulty": N_("Difficulty"),
    "system": N_("System prompt"),
}


class ImportDialog(Dialog):
    def __init__(
        self, session: Session, parent: QWidget, path: Path, on_imported: Callable[[Pack], object]
    ) -> None:
        super().__init__(parent, _("Import questions"))
        self._session, self._path, self._on_imported = session, path, on_imported
        self._job = LatestJob(session.jobs, self)
        self._chosen: dict[str, str] = {}
        """Only what the user has changed; the reader works out the rest."""
        self._pickers = {field: Choice[str]() for field in _FIELDS}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (field, picker) in enumerate(self._pickers.items()):
            picker.setAccessibleName(_(_FIELDS[field]))
            picker.setMinimumWidth(170)
            picker.activated.connect(partial(self._choose, field))
            grid.addLayout(column(label(_(_FIELDS[field]), "quiet"), picker, gap=2), *divmod(index, 4))
            grid.setColumnStretch(index % 4, 1)
        self._mapping = holder(column(label(_("Which column holds what"), "strong"), grid, gap=4))
        self.banner, self._count = ScrollingBanner(), label(role="strong")
        self.table = Table[Instance](
            _("Preview"),
            [
                Column(_("Id"), lambda each: each.id, 80),
                Column(_("Question"), lambda each: each.title),
                Column(_("Answer"), lambda each: excerpt(expected_of(each)), 170),
                Column(_("Grader"), grader_of, 100),
                Column(_("Dimension"), lambda each: labels.dimension(each.dimension), 120),
            ],
            dense=True,
        )
        self.table.setMinimumHeight(190)
        heading, self._name = ElidedLabel("heading"), line_edit(name=_("Name of the pack"))
        heading.setText(path.name)
        self._import_button = button(_("Import"), self._import, "primary")
        naming = row(label(_("Name of the pack")), self._name, gap=12)
        content = column(
            heading, self._mapping, self.banner, self._count, self.table, naming, gap=10, grow=self.table
        )
        self.fill(
            content,
            button(_("Cancel"), self.reject),
            self._import_button,
            default=self._import_button,
            width=860,
        )
        self._read()

    def _choose(self, field: str, index: int) -> None:
        self._chosen[field] = self._pickers[field].get()
        self._read()

    def _read(self) -> None:
        self._import_button.setEnabled(False)
        self._count.setText(_("Reading the questions…"))
        read = partial(preview_import, self._path, dict(self._chosen))
        self._job.run(lambda cancelled: read(), self._show, self.banner.complain)

    def _show(self, preview: ImportPreview) -> None:
        # The pickers are left as they are when a choice can't be read, so that it can be taken back.
        self._mapping.setVisible(bool(preview.columns or self._chosen))
        for field, picker in self._pickers.items() if preview.columns else ():
            is_lettered = field == "choices" and "A" in preview.mapping
            picker.offer(
                {"": "A, B, C…" if is_lettered else _("none")}
                | {name: excerpt(name, 22) for name in preview.columns}
            )
            picker.put((preview.mapping | self._chosen).get(field, ""))
        source = preview.source
        self.table.show_items(source.instances if source else ())
        self._count.setText(labels.question_count(source.instances) if source else _("No questions"))
        self._import_button.setEnabled(source is not None)
        lacks_columns = "question" not in preview.mapping or not preview.mapping.keys() & {"answer", "grader"}
        if preview.problem and preview.columns and lacks_columns:
            self.banner.say(_("Choose which column holds the question, and which the answer."), "warning")
        elif preview.problem:
            self.banner.say(labels.notes_on_files([preview.problem], [self._path]), "error")
        elif source:
            self._name.setPlaceholderText(source.name)
            self.banner.say(labels.notes_on_files(source.notes, [self._path]))

    def _import(self) -> None:
        def finish(pack: Pack) -> None:
            self.accept()
            self._on_imported(pack)

        if not self._job.busy:
            keep = partial(
                self._session.library.import_file, self._path, dict(self._chosen), self._name.text().strip()
            )
            self._job.run(lambda cancelled: keep()[0], finish, self.banner.complain)
