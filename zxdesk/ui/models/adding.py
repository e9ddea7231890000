"""The ways of adding a model, shared by the first-run page, the wizard and the Models page."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from zxdesk.core.i18n import _
from zxdesk.core.targets import GgufTarget, SavedModel, Target
from zxdesk.providers.gguf.starter import STARTER
from zxdesk.reports import labels
from zxdesk.ui.models.downloads import download
from zxdesk.ui.models.server_dialog import ServerDialog
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.dialogs import choose_files, confirm


class ModelAdder:
    def __init__(
        self, session: Session, parent: QWidget, on_added: Callable[[Sequence[Target]], object]
    ) -> None:
        self._session = session
        self._parent = parent
        self._on_added = on_added

    def connect_server(self, address: str = "") -> None:
        dialog = self._server_dialog()
        if address.strip():
            dialog.connect_to(address)

    def find_servers(self) -> None:
        self._server_dialog().find_local()

    def choose_files(self) -> None:
        folder = self._session.preferences.last_folder
        choose_files(self._parent, _("Add GGUF files"), folder, _("GGUF models"), [".gguf"], self.add_files)

    def add_files(self, paths: Sequence[Path]) -> None:
        self._session.prefer(last_folder=str(paths[0].parent))
        targets = [GgufTarget(path=str(path)) for path in paths]
        self._session.jobs.run(self._parent, partial(self._session.bench.models.add, targets), self._tell)

    def download_starter(self) -> None:
        title = _("Downloading {name}").format(name=STARTER.name)
        start = partial(
            download,
            self._session,
            self._parent,
            title,
            self._session.bench.models.add_starter,
            lambda model: self._tell([model]),
        )
        about = _("{name} is a small open model that runs on any laptop: {size} from Hugging Face.")
        details = about.format(name=STARTER.name, size=labels.size(STARTER.about_bytes))
        confirm(self._parent, _("Download a starter model?"), details, _("Download"), start)

    def _server_dialog(self) -> ServerDialog:
        dialog = ServerDialog(self._session, self._parent, None, self._tell)
        dialog.open()
        return dialog

    def _tell(self, models: Sequence[SavedModel]) -> None:
        self._session.models_changed.emit()
        # The parts of a split model are one model.
        self._on_added(list({model.id: model.target for model in models}.values()))
