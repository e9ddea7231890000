"""One file's diff, unified or side by side."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.reports.diff.rows import CONTEXT
from zxdesk.reports.diff.sheet import Column, Sheet
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import ElidedLabel, column, holder, row
from zxdesk.ui.widgets.diff.pane import DiffPane


class Panes(QWidget):
    unfold_wanted = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.old, self.new = DiffPane(theme, _("Before")), DiffPane(theme, _("Changes"))
        self._old_title, self._new_title = ElidedLabel("quiet"), ElidedLabel("quiet")
        self._new_title.setText(_("This answer"))
        self._left = holder(column(self._old_title, self.old, gap=3))
        self._left.hide()
        self.old.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for one, other in ((self.old, self.new), (self.new, self.old)):
            one.unfold_wanted.connect(self.unfold_wanted)
            one.verticalScrollBar().valueChanged.connect(other.verticalScrollBar().setValue)
            one.horizontalScrollBar().valueChanged.connect(other.horizontalScrollBar().setValue)
        layout = row(gap=6)
        layout.addWidget(self._left, 1)
        layout.addWidget(holder(column(self._new_title, self.new, gap=3)), 1)
        self.setLayout(layout)
        self.setFocusProxy(self.new)

    def show_sheet(self, sheet: Sheet, against: str, *, in_place: bool = False) -> None:
        is_split = len(sheet.columns) > 1
        active = self.old if self.old.hasFocus() else self.new
        top, line = self.new.top_line, active.textCursor().blockNumber()
        self._old_title.setText(against)
        self._left.setVisible(is_split)
        self._new_title.setVisible(is_split)
        for pane in (self.old, self.new):
            # With a bar under only one of them, their lines would part at the end.
            policy = (
                Qt.ScrollBarPolicy.ScrollBarAlwaysOn if is_split else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            )
            pane.setHorizontalScrollBarPolicy(policy)
        self.old.show_column(sheet.columns[0] if is_split else Column(), wrap=False)
        self.new.show_column(sheet.columns[-1], wrap=not is_split)
        if in_place:
            active.put_cursor(line)
            self.new.scroll_to(top)

    def recolour(self, sheet: Sheet) -> None:
        """The same text as is shown."""
        for pane, coloured in zip((self.new, self.old), reversed(sheet.columns), strict=False):
            pane.column = coloured
            pane.restyle()

    def go_to(self, lines: range) -> None:
        for pane in (self.old, self.new):
            pane.marked = lines
            pane.viewport().update()
        self.new.put_cursor(lines.start)
        self.new.scroll_to(lines.start - CONTEXT)
        self.new.ensureCursorVisible()
