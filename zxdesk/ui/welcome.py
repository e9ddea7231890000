"""The first-run page."""

from PySide6.QtWidgets import QLayout, QWidget

from zxdesk.core.i18n import _
from zxdesk.core.settings import Settings
from zxdesk.core.targets import BASELINES, BaselineTarget
from zxdesk.engine.runner import Runner
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.adding import ModelAdder
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import GAP, STRETCH, Card, button, column, fill_page, holder, label, row
from zxdesk.ui.widgets.fields import line_edit
from zxdesk.ui.wizard.prefill import Prefill
from zxdesk.workbench.batch import NewBatch
from zxdesk.workbench.questions import first_look, read_sources, select


class Welcome(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._starting = LatestJob(session.jobs, self)
        adder = ModelAdder(session, self, lambda targets: session.wizard_wanted.emit(Prefill(targets)))
        self.address = line_edit(_("Its address, such as localhost:8080"), _("Address"))
        connect = button(_("Connect"), lambda: adder.connect_server(self.address.text()), "primary")
        self.address.returnPressed.connect(connect.click)
        content = holder(
            column(
                label(_("Which model should you use?"), "hero"),
                label(
                    _("Put the same questions to your models, and see the evidence for every score."),
                    "quiet",
                    wrap=True,
                ),
                8,
                _way(
                    _("Connect a model server"),
                    _("llama.cpp, Ollama, LM Studio, vLLM, SGLang, or a hosted service."),
                    row(self.address, connect, button(_("Find local servers"), adder.find_servers)),
                ),
                _way(
                    _("Use model files"),
                    _("Drop GGUF files on this window, and ZxDesk runs them one after another."),
                    row(
                        button(_("Add GGUF files…"), adder.choose_files),
                        button(_("Download a starter model…"), adder.download_starter),
                        STRETCH,
                    ),
                ),
                _way(
                    _("Look around first"),
                    _("Built-in right, wrong and empty answers go through the real grading."),
                    row(button(_("Try it without a model"), self._try_baselines), STRETCH),
                ),
                gap=GAP,
            )
        )
        content.setFixedWidth(640)
        fill_page(self, column(STRETCH, row(STRETCH, content, STRETCH), STRETCH))

    def _try_baselines(self) -> None:
        name, control = _("Trying it without a model"), self._session.bench.control

        def start(cancelled: object) -> list[Runner]:
            source = read_sources(())
            selection = first_look(source)
            targets = [BaselineTarget(name=baseline) for baseline in BASELINES]
            return control.start(
                NewBatch(targets, select(source, selection), source.name, selection, Settings(), name)
            )

        if not self._starting.busy:
            self._starting.run(start, lambda runners: self._session.run_wanted.emit(runners[0].run.id))


def _way(title: str, text: str, actions: QLayout) -> Card:
    return Card(column(label(title, "heading"), label(text, "quiet", wrap=True), 6, actions, gap=3))
