"""A verdict's checks, each with what was expected and what was got."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from zxdesk.core.blocks import Block, TableBlock
from zxdesk.core.i18n import _
from zxdesk.core.verdict import Check
from zxdesk.reports.labels import check_name, check_sign
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.tables import Column, Table

_MOST_IN_VIEW = 3
_SHARE_OF_THE_PANEL = 0.2
_SHARE_OF_A_VALUE = 0.26


def checks_in_full(checks: Sequence[Check]) -> tuple[Block, ...]:
    """For a page that has room for what the table cuts short."""
    return tuple(
        TableBlock(
            label=f"{check_sign(each)} {check_name(each)}",
            rows=((_("Expected"), each.expected), (_("Got"), each.got)),
        )
        for each in checks
    )


class ChecksTable(Table[Check]):
    def __init__(self, theme: Theme) -> None:
        def of_name(check: Check) -> str | None:
            return theme.colours.quiet if check.advisory else None

        def of_sign(check: Check) -> str:
            return of_name(check) or (theme.colours.passed if check.passed else theme.colours.failed)

        def of_value(check: Check) -> str | None:
            return None if check.passed else of_sign(check)

        columns: list[Column[Check]] = [
            Column(" ", check_sign, 26, of_sign),
            Column(_("Check"), check_name, colour=of_name),
            Column(_("Expected"), lambda check: check.expected, 100),
            Column(_("Got"), lambda check: check.got, 100, of_value),
        ]
        super().__init__(_("Checks"), columns, dense=True)
        self._is_low = False
        self.hide()

    def show_checks(self, checks: Sequence[Check]) -> None:
        """In a long list, what failed comes first, so that it is in view."""
        is_long = len(checks) >= _MOST_IN_VIEW
        self.show_items(
            sorted(checks, key=lambda check: (check.advisory, check.passed)) if is_long else checks
        )
        self.setVisible(bool(checks))
        self.keep_low(False)

    def keep_low(self, is_low: bool) -> None:
        """For where something else needs the room."""
        self._is_low = is_low
        heading, line = self.header().sizeHint().height() + 2, max(0, self.sizeHintForRow(0))
        panel = self.parentWidget()
        fitting = (round(panel.height() * _SHARE_OF_THE_PANEL) - heading) // line if panel and line else 0
        rows = min(len(self.items), max(_MOST_IN_VIEW - is_low, fitting))
        # In a low window it scrolls, and leaves room for the text above it.
        self.setMinimumHeight(heading + min(rows, 1) * line)
        self.setMaximumHeight(heading + rows * line)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), min(self.maximumHeight(), 400))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.keep_low(self._is_low)
        for section in (2, 3):
            self.header().resizeSection(section, round(self.width() * _SHARE_OF_A_VALUE))
