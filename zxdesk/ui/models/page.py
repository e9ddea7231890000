"""The Models page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from zxdesk.core.i18n import _, ngettext, sentences
from zxdesk.core.targets import GgufTarget, SavedModel, ServerTarget
from zxdesk.engine.preflight import Finding, Level
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.adding import ModelAdder
from zxdesk.ui.models.file_dialog import edit_file_options
from zxdesk.ui.models.server_dialog import ServerDialog
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, fill_page, label, row
from zxdesk.ui.widgets.dialogs import confirm
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.notices import Banner, EmptyState
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.wizard.prefill import Prefill
from zxdesk.workbench.doctor import check_model


class ModelsPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading, self._testing = LatestJob(session.jobs, self), LatestJob(session.jobs, self)
        adder = ModelAdder(session, self, lambda targets: None)
        self.banner = Banner()
        self.table = Table[SavedModel](
            _("Models"),
            [
                Column(_("Model"), lambda model: model.target.label),
                Column(_("Kind"), lambda model: labels.kind_of(model.target), 150),
                Column(_("Where"), lambda model: labels.whereabouts(model.target)),
            ],
            many=True,
        )
        FirstFocus(self, lambda: self.table)
        self.table.chosen.connect(self._update)
        self.table.activated.connect(self._edit)
        self._for_one = [button(_("Test"), self._test), button(_("Edit…"), self._edit)]
        self._for_any = [button(_("Run these"), self._run), button(_("Remove…"), self._remove)]
        actions = row(self._for_any[0], *self._for_one, STRETCH, self._for_any[1])
        self._faces = QStackedWidget()
        self._faces.addWidget(Card(column(self.table, actions, grow=self.table)))
        advice = _("Connect a server, drop GGUF files on this window, or download a starter model.")
        self._faces.addWidget(
            EmptyState(
                _("No models yet"), advice, button(_("Find local servers"), adder.find_servers, "primary")
            )
        )
        top = row(
            label(_("Models"), "title"),
            STRETCH,
            button(_("Connect a server…"), adder.connect_server),
            button(_("Add GGUF files…"), adder.choose_files),
            button(_("Download a starter model…"), adder.download_starter),
        )
        fill_page(self, column(top, self.banner, self._faces, gap=GAP, grow=self._faces))
        session.models_changed.connect(self._reload)
        self._update()

    def showEvent(self, event: QShowEvent) -> None:
        self.banner.say("")
        self._reload()

    def _reload(self) -> None:
        self._loading.run(lambda cancelled: self._session.bench.models.all(), self._show)

    def _show(self, models: list[SavedModel]) -> None:
        selected = {model.id for model in self.table.selected()} or {model.id for model in models[:1]}
        self.table.show_items(models)
        self.table.select_where(lambda model: model.id in selected)
        self._faces.setCurrentIndex(0 if models else 1)
        self._update()

    def _update(self) -> None:
        count = len(self.table.selected())
        for action in self._for_one:
            action.setEnabled(count == 1)
        for action in self._for_any:
            action.setEnabled(count > 0)

    def _run(self) -> None:
        self._session.wizard_wanted.emit(Prefill([model.target for model in self.table.selected()]))

    def _test(self) -> None:
        def show(finding: Finding) -> None:
            self.banner.say(str(finding.message), "" if finding.level is Level.OK else "error")

        self.banner.say(_("Checking…"))
        self._testing.run(partial(check_model, self.table.selected()[0].target), show)

    def _edit(self) -> None:
        models = self._session.bench.models
        model = next(iter(self.table.selected()), None)
        if model and isinstance(model.target, GgufTarget):
            edit_file_options(
                self, model.target, lambda target: self._change(partial(models.update, model.id, target))
            )
        elif model:
            ServerDialog(self._session, self, model, lambda saved: self._session.models_changed.emit()).open()

    def _remove(self) -> None:
        ids, models = [model.id for model in self.table.selected()], self._session.bench.models
        question = ngettext(
            "Remove {count} model from the list?", "Remove {count} models from the list?", len(ids)
        )
        consequence = _("Runs and model files stay.")
        targets = [model.target for model in self.table.selected()]
        if any(isinstance(target, ServerTarget) and target.key_id for target in targets):
            loss = _(
                "The stored API key is deleted, unless another model uses it. "
                "Paused or cancelled runs that need the key can't be resumed without it."
            )
            consequence = sentences(consequence, loss)

        def remove() -> None:
            for model_id in ids:
                models.remove(model_id)

        confirm(
            self, question.format(count=len(ids)), consequence, _("Remove"), partial(self._change, remove)
        )

    def _change(self, work: Callable[[], object]) -> None:
        self._session.jobs.run(self, work, lambda result: self._session.models_changed.emit())
