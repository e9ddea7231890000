"""A verdict's checks, each with what was expected and what was got."""

from collections.abc import Sequence

from zxdesk.core.i18n import _
from zxdesk.core.verdict import Check
from zxdesk.ui.theme import Theme
from zxdesk.ui.widgets.tables import Column, Table

_MOST_IN_VIEW = 4


class ChecksTable(Table[Check]):
    def __init__(self, theme: Theme) -> None:
        def of_sign(check: Check) -> str:
            return theme.colours.passed if check.passed else theme.colours.failed

        def of_value(check: Check) -> str | None:
            return None if check.passed else theme.colours.failed

        columns: list[Column[Check]] = [
            Column(" ", lambda check: "✓" if check.passed else "✕", 26, of_sign),
            Column(_("Check"), lambda check: check.name.text),
            Column(_("Expected"), lambda check: check.expected),
            Column(_("Got"), lambda check: check.got, colour=of_value),
        ]
        super().__init__(_("Checks"), columns)
        self.hide()

    def show_checks(self, checks: Sequence[Check]) -> None:
        """In a long list, what failed comes first, so that it is in view."""
        is_long = len(checks) > _MOST_IN_VIEW
        self.show_items(sorted(checks, key=lambda check: check.passed) if is_long else checks)
        self.setVisible(bool(checks))
        rows = min(len(checks), _MOST_IN_VIEW)
        self.setFixedHeight(self.header().sizeHint().height() + rows * self.sizeHintForRow(0) + 2)
