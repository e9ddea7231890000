"""Asking whether a model's web code may run outside a sandbox."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.ui.widgets.dialogs import confirm


def ask_to_run_on_host(parent: QWidget, on_yes: Callable[[], object]) -> None:
    """`on_yes` should set `Settings.allow_host`, for the run in hand alone."""
    consequence = _(
        "Without Docker there is no sandbox. What the model writes is built and run with your own rights: "
        "it can read, change and send any of your files. Your answer holds for this run alone, "
        "also when it is resumed."
    )
    confirm(parent, _("Run the model's code on this computer?"), consequence, _("Run it here"), on_yes)
