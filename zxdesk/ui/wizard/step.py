"""What the wizard asks of each of its steps."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class Step(QWidget):
    changed = Signal()

    @property
    def obstacle(self) -> str | None:
        """Why the user can't go on yet; None when they can."""
        return None
