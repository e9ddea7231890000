"""More room for something that lives in a narrow panel."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.widgets.basics import Card, button, column, holder
from zxdesk.ui.widgets.dialogs import Dialog

_MARGIN = 16


class LargeView:
    """The content itself moves to a window of its own and back, so the reader keeps their place."""

    def __init__(self, owner: QWidget, title: str, focus: Callable[[], None]) -> None:
        self._focus = focus
        self._owner, self._title = owner, title
        self._home = column()
        self._content: QWidget | None = None
        self._dialog: Dialog | None = None
        self.button = button(_("Large view"), self._toggle, "link")

    def home_of(self, content: QLayout) -> QWidget:
        """The widget to put in the panel."""
        self._content = holder(content)
        self._home.addWidget(self._content)
        return holder(self._home)

    def close(self) -> None:
        if self._dialog:
            self._dialog.reject()

    def _toggle(self) -> None:
        if self._dialog or not self._content:
            self.close()
            return
        dialog = self._dialog = Dialog(self._owner, self._title)
        dialog.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        layout = column(Card(column(self._content)))
        layout.setContentsMargins(10, 10, 10, 10)
        dialog.setLayout(layout)
        dialog.setGeometry(self._owner.window().geometry().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN))
        dialog.finished.connect(self._take_back)
        self.button.setText(_("Close"))
        # Not `open`, which on macOS makes a sheet that can't be moved.
        dialog.setModal(True)
        dialog.show()
        self._focus()

    def _take_back(self) -> None:
        self._dialog = None
        self.button.setText(_("Large view"))
        if self._content:
            self._home.addWidget(self._content)
            self._focus()
