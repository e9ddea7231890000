"""Connecting to a server and choosing its models, or editing one that is saved."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from zxdesk.core.errors import BadInput
from zxdesk.core.i18n import _, ngettext
from zxdesk.core.messages import Message
from zxdesk.core.targets import SavedModel, ServerTarget
from zxdesk.providers.makes import MAKES
from zxdesk.providers.probe import ServerInfo
from zxdesk.reports import conclusion, labels
from zxdesk.ui import phrases
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.server_form import ServerForm
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, button, column, frame, holder, row
from zxdesk.ui.widgets.dialogs import Dialog
from zxdesk.ui.widgets.fields import Choice, line_edit
from zxdesk.ui.widgets.notices import Banner
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.workbench.models import FoundServer, find_local_servers, inspect_server, suited_to


class ServerDialog(Dialog):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        editing: SavedModel | None,
        on_saved: Callable[[Sequence[SavedModel]], object],
    ) -> None:
        super().__init__(parent, _("Edit model") if editing else _("Connect a server"))
        self._session = session
        self._editing = editing
        self._on_saved = on_saved
        self._job = LatestJob(session.jobs, self)
        self._listed: tuple[str, ...] | None = None
        self._ticked: set[str] = set()
        self._found: list[FoundServer] = []

        self.form, self.banner = ServerForm(), Banner()
        self.name = line_edit(_("Filter the list, or type a model's name"), _("Model name"))
        self.name.textChanged.connect(self._show_models)
        self.models = Table[str](_("Models"), [Column("", str)], tickable=True, dense=True)
        self.models.setMinimumHeight(110)
        self.models.chosen.connect(self._note_ticks)
        self._servers = Choice[int]()
        self._servers.setAccessibleName(_("Servers found"))
        self._servers.activated.connect(lambda index: self._use_found(self._found[index]))
        self._servers.hide()
        self.form.address.textEdited.connect(self._forget_list)
        self.form.preset.activated.connect(self._forget_list)
        self._connect_button = button(_("Connect"), self._connect)
        self._save_button = button(_("Save") if editing else _("Add"), self._save, "primary")

        actions = row(
            self._connect_button, button(_("Find local servers"), self.find_local), self._servers, STRETCH
        )
        panels, tabs = QStackedWidget(), QTabBar()
        panels.addWidget(holder(column(self.form.basics, actions, self.name, self.models, grow=self.models)))
        panels.addWidget(self.form.extras)
        tabs.setExpanding(False)
        tabs.addTab(_("Server and model"))
        tabs.addTab(_("Advanced"))
        tabs.currentChanged.connect(panels.setCurrentIndex)
        content = column(column(tabs, frame("rule"), gap=0), 2, panels, self.banner, grow=panels)
        self.fill(
            content,
            button(_("Cancel"), self.reject),
            self._save_button,
            default=self._connect_button,
            width=620,
        )
        self.finished.connect(self._job.cancel)
        self.form.address.setFocus()
        if editing and isinstance(editing.target, ServerTarget):
            self.form.put(editing.target)
            self.name.setText(editing.target.model)

    def connect_to(self, address: str) -> None:
        self.form.address.setText(address)
        self._connect()

    def find_local(self) -> None:
        self.banner.say(_("Looking on this computer…"))
        self._job.run(
            partial(find_local_servers, self._session.discovery_ports), self._show_found, self._complain
        )

    def _connect(self) -> None:
        try:
            target = self.form.target(self.name.text() if self._editing else "")
        except BadInput as error:
            self._complain(error.message)
            return
        self.banner.say(_("Connecting to {url}…").format(url=target.urls[0]))
        work = partial(inspect_server, target, self.form.typed_key)
        self._job.run(work, lambda infos: self._show_connected(target, infos[0]), self._complain)

    def _show_connected(self, target: ServerTarget, info: ServerInfo) -> None:
        # A protocol that the user chose, by a preset or by saving it, is left alone.
        is_unchosen = target.preset is None and self._editing is None
        self.form.put_address(suited_to(target, info) if is_unchosen else target.but(urls=(info.url,)))
        facts = (f"{name}: {value}" for name, value in conclusion.server_rows(info.facts))
        self._offer(info.models, labels.joined(*facts))

    def _show_found(self, found: list[FoundServer]) -> None:
        self._found = found
        names = [labels.joined(_make_name(each.target), each.target.urls[0]) for each in found]
        self._servers.offer(dict(enumerate(names)))
        self._servers.setVisible(len(found) > 1)
        if found:
            self._use_found(found[0])
        else:
            self.banner.say(
                _("No model server was found on this computer. Start one, or type its address."), "warning"
            )

    def _use_found(self, found: FoundServer) -> None:
        self.form.put_address(found.target)
        self._offer(found.models, "")

    def _offer(self, models: tuple[str, ...] | None, facts: str) -> None:
        self._listed = models
        self._ticked = set(models) if models and len(models) == 1 and not self._editing else set()
        self._show_models()
        if models:
            count = ngettext(
                "Connected. It lists {count} model.", "Connected. It lists {count} models.", len(models)
            )
            self.banner.say(f"{count.format(count=len(models))} {facts}")
        else:
            self.banner.say(_("Connected, but it lists no models. Load one, or type its name."), "warning")
        self._save_button.setDefault(True)

    def _forget_list(self) -> None:
        self._job.cancel()
        self._listed, self._ticked = None, set()
        self._show_models()
        self.banner.say("")
        self._connect_button.setDefault(True)

    def _show_models(self) -> None:
        typed = "" if self._editing else self.name.text().strip().casefold()
        self.models.show_items(
            [name for name in self._listed or () if typed in name.casefold()], self._ticked
        )

    def _note_ticks(self) -> None:
        newly = set(self.models.ticked()) - self._ticked
        self._ticked = (self._ticked - set(self.models.items)) | set(self.models.ticked())
        if self._editing and newly:
            self._ticked = newly
            self.name.setText(next(iter(newly)))
            self._show_models()

    def _save(self) -> None:
        try:
            targets = [self.form.target(name) for name in self._chosen_names()]
        except BadInput as error:
            self._complain(error.message)
            return
        if not targets:
            self._complain(phrases.NO_MODEL_NAME())
            return
        models, key, editing = self._session.bench.models, self.form.typed_key, self._editing

        def save(cancelled: object) -> list[SavedModel]:
            return [models.update(editing.id, targets[0], key)] if editing else models.add(targets, key)

        self._job.run(save, self._finish, self._complain)

    def _chosen_names(self) -> list[str]:
        """Typed text filters the list. It is a name only where there is no list, or the user says so."""
        typed = self.name.text().strip()
        if self._editing or not self._listed or (typed and self.form.unlisted.isChecked()):
            return [typed] if typed else []
        in_view = list(self.models.items)
        if typed and not self.models.ticked():
            return in_view if len(in_view) == 1 else []
        return [name for name in self._listed if name in self._ticked]

    def _finish(self, saved: list[SavedModel]) -> None:
        self.accept()
        self._on_saved(saved)

    def _complain(self, message: Message) -> None:
        self.banner.complain(message)


def _make_name(target: ServerTarget) -> str | None:
    return MAKES[target.preset].name if target.preset in MAKES else None
