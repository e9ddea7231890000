"""Step 1: who answers."""

from collections.abc import Sequence
from pathlib import Path

from zxdesk.core.i18n import _
from zxdesk.core.settings import MAX_MODELS
from zxdesk.core.targets import BASELINES, AnswersTarget, BaselineTarget, SavedModel, Target
from zxdesk.reports import labels
from zxdesk.ui.jobs import LatestJob
from zxdesk.ui.models.adding import ModelAdder
from zxdesk.ui.session import Session
from zxdesk.ui.widgets.basics import STRETCH, Card, button, column, label, row
from zxdesk.ui.widgets.dialogs import ask_text, choose_files
from zxdesk.ui.widgets.focus import FirstFocus
from zxdesk.ui.widgets.tables import Column, Table
from zxdesk.ui.wizard.step import Step
from zxdesk.workbench.projects import agent_at
from zxdesk.workbench.questions import QUESTION_FILE_SUFFIXES


class ModelsStep(Step):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading = LatestJob(session.jobs, self)
        self.table = Table[Target](
            _("Models"),
            [
                Column(_("Model"), labels.model),
                Column(_("Kind"), labels.kind_of, 150),
                Column(_("Where"), labels.whereabouts),
            ],
            tickable=True,
        )
        FirstFocus(self, lambda: self.table)
        self.table.chosen.connect(self.changed)
        adder = ModelAdder(session, self, self.tick_as_well)
        actions = row(
            button(_("Connect a server…"), adder.connect_server),
            button(_("Add GGUF files…"), adder.choose_files),
            button(_("Grade saved replies…"), self._choose_answers),
            button(_("Outside agent…"), self._add_agent),
            STRETCH,
        )
        advice = _("Tick up to {most}. Each gets the same questions and budgets.").format(most=MAX_MODELS)
        heading = column(label(_("Who answers?"), "heading"), label(advice, "quiet"), gap=2)
        self.setLayout(column(Card(column(heading, self.table, actions, grow=self.table))))

    @property
    def targets(self) -> list[Target]:
        return self.table.ticked()

    @property
    def obstacle(self) -> str | None:
        if self._loading.busy:
            return ""
        if len(self.targets) > MAX_MODELS:
            return _("A batch holds at most {most} models.").format(most=MAX_MODELS)
        return None if self.targets else _("Tick at least one model.")

    def tick(self, wanted: Sequence[Target]) -> None:
        def show(saved: list[SavedModel]) -> None:
            models = [model.target for model in saved]
            baselines: list[Target] = [BaselineTarget(name=name) for name in BASELINES]
            unsaved = [target for target in wanted if target not in models + baselines]
            self.table.show_items(models + unsaved + baselines, wanted or models[-1:] or baselines[:1])
            self.changed.emit()

        self._loading.run(lambda cancelled: self._session.bench.models.all(), show)
        self.changed.emit()

    def tick_as_well(self, added: Sequence[Target]) -> None:
        """A baseline that was ticked for want of a model gives way to a real one."""
        kept = [each for each in self.targets if each not in added and not isinstance(each, BaselineTarget)]
        self.tick([*kept, *added])

    def _add_agent(self) -> None:
        def add(address: str) -> None:
            self._session.jobs.run(self, lambda: [agent_at(address)], self.tick_as_well)

        ask_text(self, _("The address of an agent for web projects"), "http://localhost:", _("Add"), add)

    def _choose_answers(self) -> None:
        def add(paths: list[Path]) -> None:
            self.tick_as_well([AnswersTarget(path=str(path)) for path in paths])

        folder = self._session.preferences.last_folder
        choose_files(
            self, _("Grade saved replies"), folder, _("Saved replies"), sorted(QUESTION_FILE_SUFFIXES), add
        )
