"""Questions and messages. None runs an event loop of its own, so nothing can change under a caller's feet."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QLineEdit, QPushButton, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.messages import Message
from zxdesk.ui.widgets.basics import GAP, STRETCH, button, column, label, row
from zxdesk.ui.widgets.focus import take_tab_step


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return take_tab_step(self, partial(super().focusNextPrevChild, forward))

    def fill(self, content: QLayout, *buttons: QPushButton, default: QPushButton, width: int = 460) -> None:
        layout = column(content, 4, row(STRETCH, *buttons), gap=GAP, grow=content)
        layout.setContentsMargins(20, 18, 20, 16)
        self.setLayout(layout)
        self.setMinimumWidth(width)
        self.resize(width, layout.totalHeightForWidth(width) if layout.hasHeightForWidth() else 0)
        for each in self.findChildren(QPushButton):
            # Enter presses the button that has the focus, and otherwise the default.
            each.setAutoDefault(True)
        default.setDefault(True)


def message_dialog(
    parent: QWidget | None, heading: str, text: str, accept: str | None = None, dismiss: str = ""
) -> Dialog:
    """With `accept`, a question whose safe answer is the default."""
    dialog = Dialog(parent, "ZxDesk")
    words = column(
        label(heading, "heading", wrap=True, selectable=True), label(text, wrap=True, selectable=True)
    )
    no = button(dismiss or (_("Cancel") if accept else _("OK")), dialog.reject)
    dialog.fill(words, *((no, button(accept, dialog.accept, "primary")) if accept else (no,)), default=no)
    no.setFocus()
    return dialog


def show_problem(parent: QWidget, message: Message) -> Dialog:
    dialog = message_dialog(parent, message.text, message.remedy)
    dialog.open()
    return dialog


def confirm(
    parent: QWidget, question: str, consequence: str, accept: str, on_yes: Callable[[], object]
) -> None:
    dialog = message_dialog(parent, question, consequence, accept)
    dialog.accepted.connect(on_yes)
    dialog.open()


def ask_text(parent: QWidget, title: str, text: str, accept: str, on_text: Callable[[str], object]) -> None:
    dialog = Dialog(parent, title)
    field = QLineEdit(text)
    field.setAccessibleName(title)
    field.selectAll()
    ok = button(accept, dialog.accept, "primary")
    field.textChanged.connect(lambda typed: ok.setEnabled(bool(typed.strip())))
    dialog.fill(column(label(title, "heading"), field), button(_("Cancel"), dialog.reject), ok, default=ok)
    dialog.accepted.connect(lambda: on_text(field.text()))
    dialog.open()
    field.setFocus()


def choose_files(
    parent: QWidget,
    title: str,
    folder: str,
    kind: str,
    suffixes: Sequence[str],
    on_chosen: Callable[[list[Path]], object],
) -> None:
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    dialog.setNameFilters([f"{kind} ({patterns})"] * bool(suffixes) + [_("All files") + " (*)"])
    dialog.accepted.connect(lambda: on_chosen([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()


def choose_folder(parent: QWidget, title: str, folder: str, on_chosen: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, folder)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.accepted.connect(lambda: on_chosen(Path(dialog.selectedFiles()[0])))
    dialog.open()


def choose_save_path(
    parent: QWidget, title: str, suggestion: Path, kinds: dict[str, str], on_chosen: Callable[[Path], object]
) -> None:
    """`kinds` maps each suffix to its name. A name typed with no suffix gets the chosen kind's."""
    dialog = _file_dialog(parent, title, str(suggestion.parent))
    suffixes = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.accepted.connect(lambda: on_chosen(Path(dialog.selectedFiles()[0])))
    dialog.open()


def _file_dialog(parent: QWidget, title: str, folder: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, folder or str(Path.home()))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
