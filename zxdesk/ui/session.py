"""What every page shares."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from zxdesk.core.errors import ZxDeskError
from zxdesk.core.lazy import lazy
from zxdesk.core.messages import Message
from zxdesk.providers.makes import USUAL_PORTS
from zxdesk.ui import phrases
from zxdesk.ui.jobs import Jobs
from zxdesk.ui.live import Bridge
from zxdesk.ui.theme import Theme
from zxdesk.workbench.logs import log_file
from zxdesk.workbench.preferences import change_preferences, load_preferences
from zxdesk.workbench.workbench import Workbench

if TYPE_CHECKING:
    from zxdesk.workbench.library import Library

log = logging.getLogger(__name__)


class Session(QObject):
    """Pages ask for other pages through its signals, so that none needs to know another."""

    run_wanted = Signal(str)
    """Show this run's batch."""
    wizard_wanted = Signal(object)
    """Open the wizard with this Prefill."""
    home_wanted = Signal()
    review_wanted = Signal()
    trial_wanted = Signal(str, object)
    """Show the evidence of this run's Trial."""
    compare_wanted = Signal(object)
    """Compare the runs with these ids, against the first."""
    verdicts_changed = Signal()
    models_changed = Signal()
    language_changed = Signal()
    pages_loaded = Signal()
    """The code of the other pages has been imported."""
    restore_wanted = Signal(object)
    """Close the data, and carry out this Restore."""

    bench: Workbench

    def __init__(self, app: QApplication, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.discovery_ports = USUAL_PORTS
        self.preferences = load_preferences(folder)
        self.theme = Theme(app, self.preferences.theme, self)
        self.jobs = Jobs(self.explain, self)
        self.bridge = Bridge(self)

    @lazy
    def library(self) -> "Library":
        from zxdesk.workbench.library import Library

        return Library(self.folder)

    def open_data(self) -> None:
        """Raises a ZxDeskError where the data folder can't be used."""
        self.bench = Workbench(self.folder, self.bridge.listen)

    def close(self) -> None:
        self.jobs.finish()
        self.bench.close()

    def prefer(self, **changes: object) -> None:
        self.preferences = self.preferences.but(**changes)
        try:
            change_preferences(self.folder, **changes)
        except ZxDeskError as error:
            log.warning("preferences were not saved: %s", error)

    def reload_preferences(self) -> None:
        self.preferences = load_preferences(self.folder)
        self.theme.choose(self.preferences.theme)

    def explain(self, error: BaseException) -> Message:
        """Log what nobody expected, and word it for the user."""
        log.error("unexpected failure", exc_info=error)
        return phrases.UNEXPECTED(detail=type(error).__name__, log=log_file(self.folder))
