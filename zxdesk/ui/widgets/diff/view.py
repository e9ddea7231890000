"""The diff viewer: what to compare with, which file, and the way from change to change."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QPushButton, QSplitter, QWidget

from zxdesk.core.blocks import DiffBlock, Version
from zxdesk.core.i18n import _
from zxdesk.reports.diff.files import FileDiff, Status, compare, summary_of, versions_of
from zxdesk.reports.diff.pieces import Colouring, colouring_of, visible
from zxdesk.reports.diff.rows import Fold
from zxdesk.reports.diff.sheet import Column, Sheet, sheet_of
from zxdesk.reports.plain import patch_lines
from zxdesk.ui.jobs import Jobs, LatestJob
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import ElidedLabel, button, column, holder, label, row
from zxdesk.ui.widgets.diff.panes import Panes
from zxdesk.ui.widgets.diff.tree import FileTree
from zxdesk.ui.widgets.fields import SlimChoice

_WIDE = 800
_MOST_FILES = 2000
_BLANK = Sheet([Column()], (), "")


class DiffView(QWidget):
    """Where it is narrow, a list stands in for the tree, and the diff is unified."""

    def __init__(self, theme: Theme, jobs: Jobs) -> None:
        super().__init__()
        self._jobs, self._comparing, self._laying_out = jobs, LatestJob(jobs, self), LatestJob(jobs, self)
        self._painting = LatestJob(jobs, self)
        self._block: DiffBlock | None = None
        self._versions: Sequence[Version] = ()
        self._wanted_version = ""
        self._all_files: Sequence[FileDiff] = ()
        self._files: Sequence[FileDiff] = ()
        self._file: FileDiff | None = None
        self._colouring: Colouring | None = None
        self._unfolded: frozenset[Fold] = frozenset()
        self._sheet, self._change = _BLANK, -1
        self._is_wide = False

        self.against, self.file_list = SlimChoice[int](_("Compare with")), SlimChoice[int](_("File"))
        self.tree, self.panes = FileTree(theme), Panes(theme)
        self._summary, self._note = ElidedLabel("quiet"), label(role="quiet", wrap=True)
        self._split = button(_("Side by side"), self._lay_out, "chip")
        self._split.setCheckable(True)
        self._split.setChecked(True)
        self._copy = button(_("Copy patch"), self._copy_patch, "chip")
        self._steps = (
            self._stepper("↑", _("Previous change"), ("P", "Shift+F7"), lambda: self._step(-1)),
            self._stepper("↓", _("Next change"), ("N", "F7"), lambda: self._step(1)),
        )
        self.against.activated.connect(self._on_version)
        self.file_list.activated.connect(self._open)
        self.tree.file_chosen.connect(self._open)
        self.panes.unfold_wanted.connect(self._unfold)
        body = QSplitter()
        body.setHandleWidth(10)
        body.addWidget(self.tree)
        body.addWidget(holder(column(self._note, self.panes, gap=4, grow=self.panes)))
        body.setStretchFactor(1, 1)
        body.setSizes([220, 900])
        body.setChildrenCollapsible(False)
        tools = row(self.against, self.file_list, self._summary, gap=6, grow=self._summary)
        tools.addLayout(row(self._split, self._copy, *self._steps, gap=2))
        self.setLayout(column(tools, body, gap=6, grow=body))
        self._arrange()

    def show_diff(self, block: DiffBlock) -> None:
        """The reader's choice of version and file is kept where this diff has them too."""
        if block != self._block:
            self._block, self._versions = block, versions_of(block)
            self._show_sheet(_BLANK)
            self._offer_versions()
            self._compare()

    def add_versions(self, others: Sequence[Version]) -> None:
        """Versions found since, such as other models' answers."""
        if self._block:
            before = self._versions[self.against.currentIndex()]
            self._versions = (*versions_of(self._block), *others)
            self._offer_versions()
            if self._versions[self.against.currentIndex()] != before:
                self._compare()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_wide != (self.width() >= _WIDE):
            self._is_wide = not self._is_wide
            self._arrange()
            self._lay_out()

    def _stepper(self, sign: str, name: str, keys: Sequence[str], step: Callable[[], None]) -> QPushButton:
        widget = button(sign, step, "chip")
        widget.setAccessibleName(name)
        widget.setToolTip(f"{name} ({keys[0]})")
        for key in keys:
            QShortcut(QKeySequence(key), self, step, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        return widget

    def _arrange(self) -> None:
        has_several = len(self._files) > 1
        self._split.setVisible(self._is_wide)
        self._copy.setVisible(self._is_wide or self._sheet.is_cut)
        self.tree.setVisible(self._is_wide and has_several)
        self.file_list.setVisible(not self._is_wide and has_several)
        self._summary.setVisible(self._is_wide or not has_several)
        only = self._files[0] if len(self._files) == 1 else None
        self._summary.setText(_caption(only) if only else summary_of(self._all_files))
        for widget in (*self._steps, self._copy):
            widget.setEnabled(any(file.added or file.removed for file in self._files))

    def _offer_versions(self) -> None:
        names = [version.label for version in self._versions]
        self.against.offer({n: _("vs {version}").format(version=name) for n, name in enumerate(names)})
        self.against.put(names.index(self._wanted_version) if self._wanted_version in names else 0)

    def _on_version(self, index: int) -> None:
        self._wanted_version = self._versions[index].label
        self._compare()

    def _compare(self) -> None:
        if self._block:
            old, new = self._versions[self.against.currentIndex()].files, self._block.files
            self._laying_out.cancel()
            self._painting.cancel()
            self._comparing.run(lambda cancelled: compare(old, new), self._on_compared)

    def _on_compared(self, files: Sequence[FileDiff]) -> None:
        was = self._file.path if self._file else None
        differing = [file for file in files if file.status is not Status.SAME]
        self._all_files, self._files = files, files if len(files) <= _MOST_FILES else differing[:_MOST_FILES]
        self._file = None
        self.tree.show_files(self._files)
        self.file_list.offer({number: _caption(file) for number, file in enumerate(self._files)})
        if self._files:
            ranks = [(file.status is Status.SAME, file.path != was) for file in self._files]
            self._open(ranks.index(min(ranks)))
        else:
            self._show_sheet(_BLANK)

    def _open(self, number: int, at_change: int | None = None) -> None:
        self._file, self._colouring, self._unfolded = self._files[number], None, frozenset()
        self.tree.put(number)
        self.file_list.put(number)
        self._lay_out(at_change=at_change)

    def _unfold(self, fold: Fold) -> None:
        self._unfolded |= {fold}
        self._lay_out(in_place=True)

    def _lay_out(self, *, at_change: int | None = None, in_place: bool = False) -> None:
        file, known, unfolded = self._file, self._colouring, self._unfolded
        if file is None or self._comparing.busy:
            return
        # A file that only one side has would leave half of the room blank.
        split = self._is_wide and self._split.isChecked() and file.status is Status.CHANGED

        def lay_out(colouring: Colouring) -> Sheet:
            return sheet_of(file, colouring, unfolded, side_by_side=split)

        def paint(result: tuple[Colouring, Sheet]) -> None:
            self._colouring, self._sheet = result
            self.panes.recolour(self._sheet)

        def show(sheet: Sheet) -> None:
            self._show_sheet(sheet, in_place=in_place)
            if at_change is not None and sheet.changes:
                self._go_to(at_change % len(sheet.changes))
            if known is None:
                # Colours can take seconds, so the text doesn't wait for them.
                self._painting.run(lambda cancelled: ((found := colouring_of(file)), lay_out(found)), paint)

        self._painting.cancel()
        self._laying_out.run(lambda cancelled: lay_out(known or Colouring()), show)

    def _show_sheet(self, sheet: Sheet, *, in_place: bool = False) -> None:
        self._sheet, self._change = sheet, self._change if in_place else -1
        self.panes.show_sheet(sheet, self._against_name(), in_place=in_place)
        notes = [sheet.note]
        if self._file and self._file.status is Status.SAME and sheet is not _BLANK:
            notes.append(_("This file is the same in both versions."))
        if len(self._files) < len(self._all_files):
            notes.append(_("At most {count:,} files that differ are listed.").format(count=_MOST_FILES))
        self._note.setText(" ".join(filter(None, notes)))
        self._note.setVisible(bool(self._note.text()))
        self._arrange()

    def _against_name(self) -> str:
        index = self.against.currentIndex()
        return self._versions[index].label if 0 <= index < len(self._versions) else ""

    def _step(self, direction: int) -> None:
        """On into the next file that has changes, and round from the last to the first."""
        if self._file is None or self._comparing.busy or self._laying_out.busy:
            return
        if 0 <= self._change + direction < len(self._sheet.changes):
            self._go_to(self._change + direction)
            return
        here, count = self._files.index(self._file), len(self._files)
        for number in ((here + direction * distance) % count for distance in range(1, count + 1)):
            if self._files[number].added or self._files[number].removed:
                if number == here:
                    self._go_to(0 if direction > 0 else len(self._sheet.changes) - 1)
                else:
                    self._open(number, at_change=min(0, direction))
                return

    def _go_to(self, change: int) -> None:
        if self._sheet.changes:
            self._change = change
            self.panes.go_to(self._sheet.changes[change])

    def _copy_patch(self) -> None:
        files = self._all_files
        self._jobs.run(
            self,
            lambda: "".join(line for file in files for line in patch_lines(file)),
            QApplication.clipboard().setText,
        )


def _caption(file: FileDiff) -> str:
    return f"{file.sign} {visible(file.path)}  {file.counts}".rstrip()
