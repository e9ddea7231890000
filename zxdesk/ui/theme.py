"""Light and dark."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from zxdesk.core.paths import resource
from zxdesk.core.summary import Mark


@dataclass(frozen=True)
class Colours:
    page: str
    card: str
    line: str
    edge: str
    hover: str
    text: str
    quiet: str
    faint: str
    accent: str
    accent_hover: str
    accent_soft: str
    on_accent: str
    bar: str
    found: str
    warning_soft: str
    error_soft: str
    passed: str
    partial: str
    failed: str
    environment: str
    review: str
    pending: str
    added_line: str
    added_word: str
    removed_line: str
    removed_word: str
    syntax_keyword: str
    syntax_string: str
    syntax_number: str
    syntax_comment: str
    syntax_name: str
    syntax_builtin: str

    def of_syntax(self, role: str) -> str:
        return str(getattr(self, f"syntax_{role}", self.text))

    def of(self, mark: Mark) -> str:
        return {
            Mark.PASS: self.passed,
            Mark.PARTIAL: self.partial,
            Mark.FAIL: self.failed,
            Mark.ENVIRONMENT: self.environment,
            Mark.REVIEW: self.review,
            Mark.PENDING: self.pending,
            Mark.UNREACHED: self.faint,
        }[mark]


@cache
def _colours(name: str) -> Colours:
    return Colours(**json.loads(resource("themes", f"{name}.json").read_text(encoding="utf-8")))


class Theme(QObject):
    changed = Signal()

    def __init__(self, app: QApplication, choice: str, parent: QObject) -> None:
        super().__init__(parent)
        self.colours = _colours("light")
        self._app = app
        self._choice = choice
        app.setStyle("Fusion")
        if QFontDatabase.hasFamily("Inter"):
            font = app.font()
            font.setFamilies(["Inter", font.family()])
            app.setFont(font)
        app.styleHints().colorSchemeChanged.connect(self._apply)
        self.choose(choice)

    def choose(self, choice: str) -> None:
        """`light`, `dark` or `system`."""
        self._choice = choice
        # So that the title bar and native dialogs go along.
        forced = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
        self._app.styleHints().setColorScheme(forced.get(choice, Qt.ColorScheme.Unknown))
        self._apply()

    def _apply(self) -> None:
        system = "dark" if self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
        self.colours = _colours(system if self._choice == "system" else self._choice)
        template = Template(resource("themes", "window.qss").read_text(encoding="utf-8"))
        self._app.setPalette(_palette(self.colours))
        self._app.setStyleSheet(template.substitute(asdict(self.colours), icons=resource("icons").as_posix()))
        self.changed.emit()


def _palette(colours: Colours) -> QPalette:
    """For what the style sheet doesn't reach, such as Qt's own file dialog."""
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.page))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), colours.card),
        ((role.AlternateBase,), colours.hover),
        ((role.Text, role.WindowText, role.ButtonText, role.ToolTipText), colours.text),
        ((role.PlaceholderText,), colours.quiet),
        ((role.Highlight, role.Link, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
