"""One file's diff, unified or side by side."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.reports.diff.rows import CONTEXT
from zxdesk.reports.diff.sheet import Column, Sheet
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.basics import ElidedLabel
from zxdesk.ui.widgets.diff.pane import DiffPane


class Panes(QWidget):
    unfold_wanted = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._move: Callable[[], None] | None = None
        self.old, self.new = DiffPane(theme, _("Before")), DiffPane(theme, _("Changes"))
        self._old_title, self._new_title = ElidedLabel("quiet"), ElidedLabel("quiet")
        self._new_title.setText(_("This answer"))
        self.old.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for one, other in ((self.old, self.new), (self.new, self.old)):
            one.unfold_wanted.connect(self.unfold_wanted)
            one.verticalScrollBar().valueChanged.connect(other.verticalScrollBar().setValue)
            one.horizontalScrollBar().valueChanged.connect(other.horizontalScrollBar().setValue)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for place, widget in enumerate((self._old_title, self._new_title, self.old, self.new)):
            self._grid.addWidget(widget, *divmod(place, 2))
        self._grid.setColumnStretch(1, 1)

    def show_sheet(self, sheet: Sheet, against: str, *, in_place: bool = False) -> None:
        is_split = len(sheet.columns) > 1
        active = self.old if self.old.hasFocus() else self.new
        top, line = self.new.top_line, active.textCursor().blockNumber()
        self._old_title.setText(against)
        for widget in (self._old_title, self._new_title, self.old):
            widget.setVisible(is_split)
        self._grid.setColumnStretch(0, int(is_split))
        for pane in (self.old, self.new):
            # With a bar under only one of them, their lines would part at the end.
            policy = (
                Qt.ScrollBarPolicy.ScrollBarAlwaysOn if is_split else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
            )
            pane.setHorizontalScrollBarPolicy(policy)
        self.old.show_column(sheet.columns[0] if is_split else Column(), wrap=False)
        self.new.show_column(sheet.columns[-1], wrap=not is_split)

        def stay() -> None:
            self.old.scroll_to(top)
            active.put_cursor(line)
            self.new.scroll_to(top)

        self._move = None
        if in_place:
            self._once_filled(max(top, line), stay)
        elif sheet.changes and sheet.changes[0].start + 2 > self.new.lines_in_view:
            self._once_filled(sheet.changes[0].start, lambda: self._scroll_to(sheet.changes[0]))

    def recolour(self, sheet: Sheet) -> None:
        """The same text as is shown."""
        for pane, coloured in zip((self.new, self.old), reversed(sheet.columns), strict=False):
            pane.column = coloured
            pane.restyle()

    def go_to(self, lines: range) -> None:
        for pane in (self.old, self.new):
            pane.marked = lines
            pane.viewport().update()

        def move() -> None:
            self.new.put_cursor(lines.start)
            self._scroll_to(lines)
            self.new.ensureCursorVisible()

        self._once_filled(lines.start, move)

    def _once_filled(self, line: int, move: Callable[[], None]) -> None:
        """Far down a long diff that is a few turns of the event loop later, unless another move is wanted."""
        self._move = move
        if min(self.old.fill_towards(line), self.new.fill_towards(line)):
            move()
        else:
            QTimer.singleShot(0, self, lambda: self._once_filled(line, move) if self._move is move else None)

    def _scroll_to(self, change: range) -> None:
        """In a low panel the context gives way to the change."""
        spare = max(0, self.new.lines_in_view - len(change))
        for pane in (self.old, self.new):
            pane.scroll_to(change.start - min(CONTEXT, max(1, spare // 2)))
