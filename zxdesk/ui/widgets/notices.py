"""Telling the user how things stand: banners, empty states and lists of findings."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QWidget

from zxdesk.core.messages import Message
from zxdesk.engine.preflight import Finding, Level
from zxdesk.ui.widgets.basics import STRETCH, Card, button, clear, column, label, row, scrolled, set_tone

_USUAL_LINE_LENGTH = 80
_MOST_LINES = 6
_LINE_HEIGHT = 20
_SIGNS = {
    Level.OK: ("✓", "ok"),
    Level.WARNING: ("!", "warning"),
    Level.NOT_YET: ("✕", "error"),
    Level.BLOCKER: ("✕", "error"),
}


class Banner(QFrame):
    """A sentence across the page, with at most one thing to do about it. Hidden while it is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._action: Callable[[], object] = lambda: None
        self._text = label(wrap=True, selectable=True)
        self._button = button("", lambda: self._action(), "link")  # noqa: PLW0108 (the action changes)
        words = self._hold(self._text)
        layout = row(words, self._button, gap=16, grow=words)
        layout.setContentsMargins(14, 9, 14, 9)
        self.setLayout(layout)
        self.hide()

    def _hold(self, text: QLabel) -> QWidget:
        return text

    @property
    def text(self) -> str:
        return self._text.text()

    def say(self, text: str, tone: str = "", action: tuple[str, Callable[[], object]] | None = None) -> None:
        self._text.setText(text)
        set_tone(self, tone)
        self._button.setVisible(action is not None)
        if action:
            self._button.setText(action[0])
            self._action = action[1]
        self.setVisible(bool(text))

    def complain(self, message: Message) -> None:
        self.say(str(message), "error")


class ScrollingBanner(Banner):
    """For notes of which none may be left out, however many there are."""

    def _hold(self, text: QLabel) -> QWidget:
        self._area = scrolled(column(text))
        return self._area

    def say(self, text: str, tone: str = "", action: tuple[str, Callable[[], object]] | None = None) -> None:
        super().say(text, tone, action)
        lines = sum(1 + len(line) // _USUAL_LINE_LENGTH for line in text.splitlines())
        self._area.setFixedHeight(min(lines, _MOST_LINES) * _LINE_HEIGHT)


class EmptyState(Card):
    def __init__(self, title: str, text: str, *actions: QPushButton) -> None:
        heading, explanation = label(title, "headline", wrap=True), label(text, "quiet", wrap=True)
        for line in (heading, explanation):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        super().__init__(column(STRETCH, heading, explanation, 6, row(STRETCH, *actions, STRETCH), STRETCH))
        self._heading, self._explanation = heading, explanation

    def say(self, title: str, text: str) -> None:
        self._heading.setText(title)
        self._explanation.setText(text)


class FindingList(QWidget):
    """A handful of findings, each with its remedy and, where there is one, the button that applies it."""

    def __init__(self, action_for: Callable[[Finding], QPushButton | None] = lambda finding: None) -> None:
        super().__init__()
        self._action_for = action_for
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)
        self._grid.setColumnMinimumWidth(0, 14)
        self._grid.setColumnStretch(1, 1)

    def show_findings(self, findings: Sequence[Finding]) -> None:
        clear(self._grid)
        for index, finding in enumerate(findings):
            text, tone = _SIGNS[finding.level]
            sign = label(text, "strong")
            set_tone(sign, tone)
            words = column(label(finding.message.text, wrap=True, selectable=True), gap=2)
            if finding.message.remedy:
                words.addWidget(label(finding.message.remedy, "quiet", wrap=True, selectable=True))
            self._grid.addWidget(sign, index, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addLayout(words, index, 1, Qt.AlignmentFlag.AlignTop)
            if action := self._action_for(finding):
                self._grid.addWidget(action, index, 2, Qt.AlignmentFlag.AlignTop)
